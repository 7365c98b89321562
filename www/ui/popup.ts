// A button that opens a small panel of controls over the page.
import { html, nothing, type TemplateResult } from "lit";
import { folded } from "./folded.ts";

interface Popup {
  /** What the button shows. */
  face: unknown;
  /** Its name, if the face is only an icon. */
  label?: string;
  className?: string;
  /** Whether a click on one of its buttons closes it. */
  closes?: boolean;
}

/** Only one is open at a time. It is held weakly, since its lab may leave the page while it is open. */
let opened: WeakRef<HTMLDetailsElement> | undefined;

function closeFromOutside(event: Event): void {
  const popup = opened?.deref();
  if (popup && !event.composedPath().includes(popup)) popup.open = false;
}

/** While it is open, a press elsewhere or a move of the focus to elsewhere closes it. */
function onToggle(event: Event): void {
  const popup = event.target as HTMLDetailsElement;
  if (!popup.open) return;
  closeFromOutside(event);
  opened = new WeakRef(popup);
  // Adding the same listener again does nothing.
  addEventListener("pointerdown", closeFromOutside, true);
  popup.getRootNode().addEventListener("focusin", closeFromOutside, true);
}

function close(popup: HTMLDetailsElement): void {
  popup.open = false;
  popup.querySelector("summary")!.focus();
}

function onKey(event: KeyboardEvent): void {
  const popup = event.currentTarget as HTMLDetailsElement;
  if (event.key !== "Escape" || !popup.open) return;
  event.stopPropagation();
  close(popup);
}

/** It closes before the button acts, so that a dialog which opens returns the focus to something visible. */
const closeOnButton = {
  capture: true,
  handleEvent: ({ target }: Event) =>
    (target as Element).closest("button") && close((target as Element).closest("details")!),
};

export const popup = ({ face, label, className = "", closes }: Popup, body: () => unknown): TemplateResult =>
  html`<details class="popup ${className}" @toggle=${onToggle} @keydown=${onKey}>
    <summary aria-label=${label ?? nothing} title=${label ?? nothing}>${face}</summary>
    <div class="sheet" @click=${closes ? closeOnButton : undefined}>${folded(body)}</div>
  </details>`;
