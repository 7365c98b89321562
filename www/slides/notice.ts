// "Add as slide": it adds the picture, and says so without taking the lecturer out of the lab.
import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { text } from "../text/catalogue.ts";
import type { LabHost } from "../ui/host.ts";
import { iconButton } from "../ui/icons.ts";
import { Modal } from "../ui/modal.ts";
import { editSlides } from "./editor.ts";
import { session } from "./session.ts";

const SHOWN_MILLISECONDS = 8000;

class Notice extends LitElement {
  static override styles = [
    ...Modal.styles,
    css`
      :host {
        position: fixed;
        inset: auto 0 1.2em;
        pointer-events: none;
      }
      .added {
        display: flex;
        align-items: center;
        gap: 0.7em;
        max-width: min(40em, 100% - 1em);
        margin: auto;
        padding: 0.5em 0.5em 0.5em 1em;
        border: 1px solid var(--accent);
        border-radius: 0.6em;
        background: var(--paper);
        box-shadow: 0 0.3em 1.2em #0004;
        pointer-events: auto;
      }
      .text-button {
        flex: none;
      }
    `,
  ];

  private message = "";

  constructor(
    private readonly lab: LabHost,
    private readonly dark: boolean,
  ) {
    super();
  }

  /** A screen reader announces only text that comes after its live region. */
  protected override firstUpdated(): void {
    const { deck, isUnstored } = session().drafts;
    const added = text("slides-added", { number: deck.slides.length });
    requestAnimationFrame(() => {
      this.message = isUnstored ? `${added} ${text("slides-unstored")}` : added;
      this.requestUpdate();
    });
    if (!isUnstored)
      setTimeout(() => this.matches(":hover, :focus-within") || this.remove(), SHOWN_MILLISECONDS);
  }

  protected override render(): TemplateResult {
    const edit = () => {
      this.remove();
      editSlides(this.lab, this.dark);
    };
    return html`<div class="lab ${this.dark ? "dark" : ""}">
      <div class="added">
        <p role="status">${this.message || nothing}</p>
        <button class="text-button" @click=${edit}>${text("slides-edit")}</button>
        ${iconButton("close", text("control-close"), () => this.remove())}
      </div>
    </div>`;
  }
}

customElements.define("sgd-slide-notice", Notice);

/** Rejects with a sentence for the user. */
export async function addSlide(lab: LabHost, dark: boolean): Promise<void> {
  document.querySelector("sgd-slide-notice")?.remove();
  await session().add(lab);
  document.querySelector("sgd-slide-notice")?.remove();
  lab.after(new Notice(lab, dark));
}
