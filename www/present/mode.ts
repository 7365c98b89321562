// Present mode: the lab is laid out for a small screen and magnified, so that everything in it grows alike.
import type { LabHost } from "../ui/host.ts";
import type { Action } from "../ui/actions.ts";
import { requestHistoryWrite } from "../ui/history-limit.ts";
import { text } from "../text/catalogue.ts";
import { stepBounds } from "./bounds.ts";
import presentStyles from "./present.css";

/** The least width and height, in CSS pixels, that the lab is laid out in. */
const SMALL_SCREEN = [680, 470] as const;
/** The same, with a lesson's column beside the pictures. */
const SMALL_SCREEN_WITH_LESSON = [800, 530] as const;
/** Set while presenting. Aborting it undoes everything. */
let presentation: AbortController | undefined;

export const isPresenting = (): boolean => presentation !== undefined;

export function stopPresenting(): void {
  presentation?.abort();
  presentation = undefined;
}

export const toggleControls = (lab: LabHost): void => void lab.toggleAttribute("all-controls");

export function present(lab: LabHost): void {
  if (presentation) return;
  presentation = new AbortController();
  const { signal } = presentation;
  // A lesson may open or close meanwhile.
  const watcher = new MutationObserver(() => magnify(lab));
  watcher.observe(lab.shadowRoot!, { childList: true, subtree: true });
  const undo = [restyle(lab), swapActions(lab), () => watcher.disconnect()];
  magnify(lab);
  markAddress();
  addEventListener("resize", () => magnify(lab), { signal });
  // Back and Forward reach addresses from before the mode changed.
  addEventListener("popstate", markAddress);
  fillScreen(signal);
  signal.addEventListener("abort", () => {
    for (const step of undo) step();
    queueMicrotask(markAddress);
    if (document.fullscreenElement) void document.exitFullscreen();
  });
}

function magnify(lab: LabHost): void {
  const [width, height] = lab.shadowRoot!.querySelector(".course") ? SMALL_SCREEN_WITH_LESSON : SMALL_SCREEN;
  const scale = Math.max(1, Math.min(innerWidth / width, innerHeight / height));
  lab.style.setProperty("--magnification", String(scale));
}

function restyle(lab: LabHost): () => void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(presentStyles);
  const root = lab.shadowRoot!;
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  lab.toggleAttribute("presenting", true);
  return () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    for (const name of ["presenting", "all-controls"]) lab.removeAttribute(name);
  };
}

function swapActions(lab: LabHost): () => void {
  const usual = lab.actions;
  const offer = (actions: Action[]) => {
    lab.actions = actions;
    lab.requestUpdate();
  };
  offer([
    {
      label: () => text("present-bounds"),
      icon: "dashes",
      direct: true,
      run: ({ model }) => stepBounds(model),
    },
    {
      label: () => text("present-all-controls"),
      icon: "sliders",
      direct: true,
      iconOnly: true,
      run: () => toggleControls(lab),
    },
    ...usual
      .filter(({ inLectures }) => inLectures)
      .map((action) => ({ ...action, iconOnly: true, rare: false, primary: false })),
    { label: () => text("present-stop"), icon: "close", direct: true, iconOnly: true, run: stopPresenting },
  ]);
  // The button that was pressed now stands for something else.
  (lab.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  return () => offer(usual);
}

function markAddress(): void {
  const address = new URL(location.href);
  if (address.searchParams.has("present") === isPresenting()) return;
  const wait = requestHistoryWrite();
  if (wait > 0) return void setTimeout(markAddress, wait);
  address.searchParams.delete("present");
  if (isPresenting()) address.search += address.search ? "&present" : "present";
  history.replaceState(history.state, "", address);
}

/** Browsers grant the full screen only to a click or a key, so after a link it waits for the first. */
function fillScreen(signal: AbortSignal): void {
  if (!document.fullscreenEnabled) return;
  let granted = false;
  const ask = () => {
    if (granted || signal.aborted || navigator.userActivation?.isActive === false) return;
    granted = true;
    document.documentElement.requestFullscreen().catch(() => (granted = false));
  };
  ask();
  for (const type of ["click", "keyup"]) addEventListener(type, ask, { signal });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || stopPresenting(), {
    signal,
  });
}
