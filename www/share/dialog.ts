// The Share dialog: one state, as a link, a QR code, two snippets and a file, beside a preview of it.
import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { checkbox } from "../controls/choice.ts";
import { SgdLab } from "../lab/element.ts";
import { CONTROLS, PANELS } from "../lab/parts.ts";
import type { LabView, State } from "../lab/state.ts";
import { download } from "../page/download.ts";
import { Modal } from "../page/modal.ts";
import dialogStyles from "./dialog.css";
import { fileOf, openFile } from "./file.ts";
import { encodeLink, fitsInLink } from "./link.ts";
import { qrCode } from "./qr.ts";
import { elementSnippet, iframeSnippet } from "./snippets.ts";
import { ticks } from "./ticks.ts";

/** Characters of a snippet that are shown. Copy takes them all. */
const SHOWN = 20_000;

const isLocal = () => /^(|localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

class ShareDialog extends Modal {
  static override styles = [...Modal.styles, unsafeCSS(dialogStyles)];

  private readonly state: State;
  private readonly preview = new SgdLab();
  /** The text that is on the clipboard. */
  private copied = "";
  private enlarged = false;

  constructor(lab: SgdLab, dark: boolean) {
    super("Share", lab, dark);
    this.state = lab.state!;
    this.preview.state = this.state;
    // Its controls are too small to hit, and would stand between the keyboard and the ticks.
    this.preview.inert = true;
    this.preview.theme = dark ? "dark" : "light";
  }

  protected body(): TemplateResult {
    const { state } = this;
    const { view } = state;
    const page = location.href.split("#")[0]!;
    const fragment = fitsInLink({ scenario: state.scenario }) && encodeLink(state);
    return html`<div class="columns">
      <div class="ways">
        ${fragment ? this.links(page, fragment) : tooLarge}
        ${this.field("Element", "For pages that may run scripts.", elementSnippet(state, page))}
        ${this.files()}
      </div>
      <div class="students">
        <div class="preview" role="group" aria-label="Preview" tabindex="0">${this.preview}</div>
        ${ticks("Panels", PANELS, view.panels, (panels) => this.change({ panels }))}
        ${ticks("Controls", CONTROLS, view.controls, (controls) => this.change({ controls }))}
        ${checkbox("Play when opened", view.playing, (playing) => this.change({ playing }))}
      </div>
    </div>`;
  }

  private change(change: Partial<LabView>): void {
    this.preview.view = Object.assign(this.state.view, change);
    this.requestUpdate();
  }

  private links(page: string, fragment: string): TemplateResult {
    const link = `${page}#${fragment}`;
    const enlarge = (enlarged: boolean) => this.attempt(() => void (this.enlarged = enlarged));
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || !this.enlarged) return;
      event.preventDefault();
      void enlarge(false);
    };
    return html`${this.field("Link", "Opens this picture, with the same numbers.", link)}
      <div class="scan">
        <button
          class="qr"
          aria-label="Enlarge the QR code"
          aria-pressed=${this.enlarged}
          @click=${() => enlarge(!this.enlarged)}
          @keydown=${onKey}
        >
          ${qrCode(link)}
        </button>
        <div>
          <h3>QR code</h3>
          <small>Click it to fill the screen for a lecture hall.</small>
          ${isLocal() ? localOnly : nothing}
        </div>
      </div>
      ${this.field("Iframe", "For Canvas, Moodle, slides and notebooks.", iframeSnippet(fragment, page))}`;
  }

  private field(title: string, hint: string, text: string): TemplateResult {
    const copy = async () => {
      // Browsers have no clipboard for pages served without HTTPS.
      if (!isSecureContext) throw new Error("This page may not use the clipboard. Copy the text by hand.");
      await navigator.clipboard.writeText(text);
      this.copied = text;
    };
    const shown =
      text.length > SHOWN && isSecureContext ? "Too long to show here. Copy takes all of it." : text;
    return html`<section aria-label=${title}>
      <div class="offer">
        <div>
          <h3>${title}</h3>
          <small>${hint}</small>
        </div>
        <button class="text-button copy" aria-live="polite" @click=${() => this.attempt(copy)}>
          ${this.copied === text ? "Copied" : "Copy"}
        </button>
      </div>
      <textarea
        readonly
        rows=${shown.length > 100 ? 4 : 2}
        aria-label="${title} text"
        .value=${shown}
        @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
      ></textarea>
    </section>`;
  }

  private files(): TemplateResult {
    const open = async (picker: HTMLInputElement) => {
      const [file] = picker.files!;
      // So that the same file can be picked again once it is mended.
      picker.value = "";
      if (file) await openFile(this.lab, file);
    };
    return html`<section class="offer" aria-label="Scenario file">
      <div>
        <h3>Scenario file</h3>
        <small>Or drop one on the page.</small>
      </div>
      <button class="text-button" @click=${() => download("sgd-lab.json", fileOf(this.state))}>Save</button>
      <button
        class="text-button"
        @click=${() => this.renderRoot.querySelector<HTMLElement>("[type=file]")!.click()}
      >
        Open…
      </button>
      <input
        hidden
        type="file"
        accept=".json,application/json"
        @change=${({ target }: Event) => this.attempt(() => open(target as HTMLInputElement))}
      />
    </section>`;
  }
}

const tooLarge = html`<p class="note">
  <b>This data set is too large for a link.</b> Save the scenario file and hand that out, or use the element,
  which carries the data.
</p>`;

const localOnly = html`<p class="note">
  This address works only on your computer. Share from a published copy of the lab.
</p>`;

customElements.define("sgd-share", ShareDialog);

export function share(lab: SgdLab, dark: boolean): void {
  lab.pause();
  new ShareDialog(lab, dark).open();
}
