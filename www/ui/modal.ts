// What the full page's dialogs have in common. Each is in the document only while it is open.
import { html, LitElement, type TemplateResult, unsafeCSS } from "lit";
import { dialogHead } from "./dialog.ts";
import { messageOf } from "../text/words.ts";
import { styles } from "../styles/index.ts";
import modalStyles from "./modal.css";
import { keepTextLive } from "./live-text.ts";
import { currentLanguage, isRightToLeft } from "../text/language.ts";

export abstract class Modal<Lab extends EventTarget = EventTarget> extends LitElement {
  static override styles = [unsafeCSS(styles), unsafeCSS(modalStyles)];

  private error = "";

  constructor(
    private readonly heading: string,
    protected readonly lab: Lab,
    protected dark: boolean,
  ) {
    super();
  }

  protected abstract body(): TemplateResult;

  /** A second click while the code was loading must not open a second dialog. */
  open(): void {
    if (document.querySelector(this.localName)) return;
    document.body.append(this);
    // After Back or a dropped file, what the dialog offers is out of date.
    this.lab.addEventListener("change", this.close);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lab.removeEventListener("change", this.close);
  }

  protected readonly close = (): void => this.dialog.close();

  /** Runs what a button does, and shows why if it fails. */
  protected async attempt(work: () => void | Promise<void>): Promise<void> {
    this.error = "";
    try {
      await work();
    } catch (error) {
      this.error = messageOf(error);
    }
    this.requestUpdate();
  }

  protected override firstUpdated(): void {
    keepTextLive(this.renderRoot);
    this.dialog.showModal();
  }

  protected override render(): TemplateResult {
    return html`<div
      class="lab ${this.dark ? "dark" : ""}"
      lang=${currentLanguage().tag}
      ?data-rtl=${isRightToLeft()}
    >
      <dialog aria-label=${this.heading} closedby="any" @close=${() => this.remove()}>
        ${dialogHead(this.heading, this.close, html`<p class="fault" role="alert">${this.error}</p>`)}
        ${this.body()}
      </dialog>
    </div>`;
  }

  private get dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector("dialog")!;
  }
}
