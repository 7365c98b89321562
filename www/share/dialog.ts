// The Share dialog: one state, as a link, a QR code, two snippets and a file, beside a preview of it.
import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { checkbox } from "../ui/choice.ts";
import type { LabHost } from "../ui/host.ts";
import { controlLabels, panelLabels } from "../model/parts.ts";
import type { LabView, State } from "../model/state.ts";
import { download } from "../ui/download.ts";
import { Modal } from "../ui/modal.ts";
import { text } from "../text/catalogue.ts";
import dialogStyles from "./dialog.css";
import { fileOf, openFile } from "./file.ts";
import { wholeLink } from "./link.ts";
import { fitsInQrCode, qrCode } from "./qr.ts";
import { elementSnippet, iframeSnippet } from "./snippets.ts";
import { checklist } from "./checklist.ts";

/** Characters of a snippet that are shown. Copy takes them all. */
const MAX_SHOWN = 20_000;

/** Some mail and chat programs cut a link of more characters. */
const SAFE_LENGTH = 2000;

const note = (content: unknown) => html`<p class="note">${content}</p>`;

const isLocal = () => /^(|localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

class ShareDialog extends Modal<LabHost> {
  static override styles = [...Modal.styles, unsafeCSS(dialogStyles)];

  private readonly state: State;
  private readonly preview = document.createElement("sgd-lab") as HTMLElement as LabHost;
  /** The text that is on the clipboard. */
  private copied = "";
  private enlarged = false;

  constructor(
    lab: LabHost,
    dark: boolean,
    private readonly oneFile: boolean,
  ) {
    super(text("share-title"), lab, dark);
    this.state = lab.state!;
    const { view, scenario } = this.state;
    // A playing run is at an arbitrary step, so share the last. Play then starts again at the first step,
    // and a reader who gets no animation sees the finished picture.
    if (view.playing && view.panel !== "one-step") view.playhead = scenario.steps;
    this.preview.state = this.state;
    // Its controls are too small to hit, and Tab would have to pass them all to reach the checkboxes.
    this.preview.inert = true;
    this.preview.theme = dark ? "dark" : "light";
  }

  protected body(): TemplateResult {
    const { state } = this;
    const { view } = state;
    const page = location.href.split("#")[0]!;
    const fragment = wholeLink(state);
    return html`<div class="columns">
      <div class="ways">
        ${fragment ? this.link(`${page}#${fragment}`) : this.tooLarge()}
        ${this.oneFile ? note(text("share-no-snippets")) : this.snippets(page, fragment)} ${this.files()}
      </div>
      <div class="students">
        <div class="preview" role="group" aria-label=${text("share-preview")} tabindex="0">
          ${this.preview}
        </div>
        ${checklist(text("share-panels"), panelLabels(), view.panels, (panels) => this.change({ panels }))}
        ${checklist(text("share-controls"), controlLabels(), view.controls, (controls) => this.change({ controls }))}
        ${checkbox(text("share-autoplay"), view.playing, (playing) => this.change({ playing }))}
      </div>
    </div>`;
  }

  private change(change: Partial<LabView>): void {
    this.preview.view = Object.assign(this.state.view, change);
    this.requestUpdate();
  }

  private tooLarge(): TemplateResult {
    const { scenario, view, lesson } = this.state;
    const cause =
      lesson?.text && wholeLink({ scenario, view })
        ? text("share-lesson-too-large")
        : text("share-data-too-large");
    const advice = this.oneFile ? text("share-use-file") : text("share-use-file-or-element");
    return note(html`<b>${cause}</b> ${advice}`);
  }

  private snippets(page: string, fragment: string | undefined): TemplateResult {
    return html`${fragment ? this.field(text("share-iframe"), text("share-iframe-hint"), iframeSnippet(fragment, page)) : nothing}
    ${this.field(text("share-element"), text("share-element-hint"), elementSnippet(this.state, page))}`;
  }

  private link(link: string): TemplateResult {
    const hint = link.length > SAFE_LENGTH ? text("share-long-link-hint") : text("share-link-hint");
    return html`${this.field(text("share-link"), hint, link)}
    ${fitsInQrCode(link) ? this.qrSection(link) : note(text("share-no-qr-code"))}
    ${isLocal() ? note(text("share-local-only")) : nothing}`;
  }

  private qrSection(link: string): TemplateResult {
    const enlarge = (enlarged: boolean) => this.attempt(() => void (this.enlarged = enlarged));
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || !this.enlarged) return;
      event.preventDefault();
      void enlarge(false);
    };
    return html`<div class="scan">
      <button
        class="qr"
        aria-label=${text("share-qr-code-enlarge")}
        aria-pressed=${this.enlarged}
        @click=${() => enlarge(!this.enlarged)}
        @keydown=${onKey}
      >
        ${qrCode(link)}
      </button>
      <div>
        <h3>${text("share-qr-code")}</h3>
        <small>${text("share-qr-code-hint")}</small>
      </div>
    </div>`;
  }

  private field(title: string, hint: string, content: string): TemplateResult {
    const copy = async () => {
      // Browsers have no clipboard for pages served without HTTPS.
      if (!isSecureContext) throw new Error(text("share-no-clipboard"));
      await navigator.clipboard.writeText(content);
      this.copied = content;
    };
    const shown = content.length > MAX_SHOWN && isSecureContext ? text("share-too-long-to-show") : content;
    return html`<section aria-label=${title}>
      <div class="offer">
        <div>
          <h3>${title}</h3>
          <small>${hint}</small>
        </div>
        <button class="text-button copy" aria-live="polite" @click=${() => this.attempt(copy)}>
          ${this.copied === content ? text("share-copied") : text("share-copy")}
        </button>
      </div>
      <textarea
        readonly
        rows=${shown.length > 100 ? 4 : 2}
        aria-label=${text("share-field", { title })}
        .value=${shown}
        @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
      ></textarea>
    </section>`;
  }

  private files(): TemplateResult {
    const open = async (picker: HTMLInputElement) => {
      const [file] = picker.files!;
      // So that the same file can be picked again once it is corrected.
      picker.value = "";
      if (file) await openFile(this.lab, file);
    };
    return html`<section class="offer" aria-label=${text("share-file")}>
      <div>
        <h3>${text("share-file")}</h3>
        <small>${text("share-file-hint")}</small>
      </div>
      <button class="text-button" @click=${() => download("sgd-lab.json", fileOf(this.state))}>
        ${text("share-save")}
      </button>
      <button
        class="text-button"
        @click=${() => this.renderRoot.querySelector<HTMLElement>("[type=file]")!.click()}
      >
        ${text("share-open")}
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

customElements.define("sgd-share", ShareDialog);

export function share(lab: LabHost, dark: boolean, oneFile: boolean): void {
  new ShareDialog(lab, dark, oneFile).open();
}
