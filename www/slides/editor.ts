// The Slides dialog: the list of slides, the fields of one of them, and its preview.
import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { readOwnLesson, viewOf } from "../lessons/library.ts";
import { textOf } from "../lessons/file.ts";
import { TEXTS } from "../lessons/texts.ts";
import { translated } from "../lessons/translated.ts";
import { present } from "../present/mode.ts";
import { text } from "../text/catalogue.ts";
import { menu, segments } from "../ui/choice.ts";
import type { LabHost } from "../ui/host.ts";
import { iconButton } from "../ui/icons.ts";
import { Modal } from "../ui/modal.ts";
import { type Deck, editSlide, emptyDeck, moveSlide, type Slide } from "./deck.ts";
import { STORAGE_KEY } from "./drafts.ts";
import editorStyles from "./editor.css";
import { bareInput, button, textArea } from "./fields.ts";
import { slideForm } from "./form.ts";
import type { Editing } from "./form-part.ts";
import { slideList } from "./list.ts";
import { setExplanationPicture, setPicture, stepOf } from "./pictures.ts";
import { Preview } from "./preview.ts";
import { readDeck } from "./read.ts";
import { session, snapshotOf } from "./session.ts";
import { removeSlide, undoable } from "./undo.ts";
import { markdownOf, titleOf } from "./write.ts";

class SlideEditor extends Modal<LabHost> {
  static override styles = [...Modal.styles, unsafeCSS(editorStyles)];

  private readonly session = session();
  private readonly preview = new Preview(this.dark, () => this.requestUpdate());
  /** Whether the preview and the buttons under it are about the slide's explanation. */
  private wantsExplanation = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.session.drafts.refresh();
    addEventListener("storage", this.onStorage);
    this.addEventListener("drop", this.onDrop);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("storage", this.onStorage);
    this.preview.dispose();
  }

  private get deck(): Deck {
    return this.session.drafts.deck;
  }

  private get slide(): Slide | undefined {
    return this.deck.slides.find(({ id }) => id === this.session.selected) ?? this.deck.slides[0];
  }

  /** The slide's number, or 0 if there is none. */
  private get step(): number {
    return this.deck.slides.indexOf(this.slide!) + 1;
  }

  private get explained(): boolean {
    return this.wantsExplanation && !!this.slide?.explanation;
  }

  protected override updated(): void {
    this.preview.show(this.deck, this.step, this.explained);
    // The button that was pressed may have gone, and the keyboard needs a place to go on from.
    if (!this.shadowRoot!.activeElement)
      this.renderRoot.querySelector<HTMLElement>("[aria-current=true], .list > .text-button")?.focus();
  }

  protected body(): TemplateResult {
    const { deck, slide } = this;
    const select = (id: string) =>
      this.act(() => ([this.session.selected, this.wantsExplanation] = [id, false]));
    const onFocus = ({ target }: Event) => {
      this.wantsExplanation = !!(target as Element).closest(".explanation");
      this.requestUpdate();
    };
    return html`${this.fileBar()}
      <div class="faults" role="alert">
        ${this.session.drafts.isUnstored ? html`<p>${text("slides-unstored")}</p>` : nothing}
      </div>
      <div class="columns">
        <div class="list">
          ${slide ? slideList(deck.slides, slide, select, (id, to) => this.move(id, to)) : nothing}
          ${button(text("slides-add-present"), () => this.act(() => this.session.add(this.lab)))}
          ${slide ? this.arrangement(slide) : nothing} ${this.undoLine()}
        </div>
        ${
          slide
            ? html`<div class="form" @focusin=${onFocus}>
                  ${keyed(slide.id, slideForm(this.editing(slide)))} ${this.wholeLesson()}
                </div>
                <div class="shown">${this.pictures(slide)}</div>`
            : html`<p class="empty">${text("slides-empty")}</p>`
        }
      </div>`;
  }

  private fileBar(): TemplateResult {
    const { deck, session, lab } = this;
    const picker = () => this.renderRoot.querySelector<HTMLInputElement>("[type=file]")!;
    const pick = () => {
      const [file] = picker().files!;
      // So that the same file can be picked again once it is corrected.
      picker().value = "";
      if (file) this.openFile(file);
    };
    const { id = "", text: playing = TEXTS.has(id) ? translated(id, TEXTS.get(id)!) : undefined } =
      lab.lesson ?? {};
    const earlier = session.drafts.decks.slice(1);
    const choices = {
      file: text("slides-open-file"),
      ...(playing && playing !== markdownOf(deck) && { playing: text("slides-open-playing") }),
      empty: text("slides-open-new"),
      ...Object.fromEntries(
        earlier.map((draft) => [
          draft.id,
          text("slides-open-draft", { title: titleOf(draft), count: draft.slides.length }),
        ]),
      ),
    };
    const open = (key: string) => {
      if (key === "file") return picker().click();
      const chosen = () =>
        earlier.find(({ id }) => id === key) ?? (key === "playing" ? readDeck(playing!) : emptyDeck());
      this.act(() => session.drafts.open(chosen()));
    };
    const setTitle = (title: string) =>
      this.change((deck) => Object.assign(deck, { title, writtenHead: undefined }));
    const isEmpty = deck.slides.length === 0;
    return html`<div class="file-bar">
      ${bareInput(text("slides-lesson-title"), deck.title, setTitle)}
      ${menu(text("slides-open"), choices, open)}
      ${button(text("slides-save"), () => this.act(() => session.save()), isEmpty)}
      ${button(text("slides-try"), () => this.act(() => this.play(this.step)), isEmpty)}
      ${button(text("present-start"), () => this.act(() => this.play(1).then(() => present(lab))), isEmpty)}
      <input type="file" accept=".md,.markdown,.qmd,.rmd,.txt" hidden @change=${pick} />
    </div>`;
  }

  private arrangement(slide: Slide): TemplateResult {
    const { step, deck } = this;
    return html`<div class="line">
      ${iconButton("up", text("slides-move-up"), () => this.move(slide.id, step - 2), step === 1)}
      ${iconButton("down", text("slides-move-down"), () => this.move(slide.id, step), step === deck.slides.length)}
      ${button(text("slides-remove"), () => this.act(() => removeSlide(deck.id, slide.id)))}
    </div>`;
  }

  private undoLine(): TemplateResult {
    const { session, deck } = this;
    const last = session.undos.findLast((undo) => undo.deck === deck.id);
    const undo = () => {
      session.changeWithinLimits(last!.revert, deck.id);
      session.undos.splice(session.undos.indexOf(last!), 1);
      session.selected = last!.slide;
    };
    return html`<div class="undo">
      <small role="status">${last?.describe()}</small>
      ${last ? button(text("slides-undo"), () => this.act(undo)) : nothing}
    </div>`;
  }

  private wholeLesson(): TemplateResult {
    const { deck } = this;
    const set = (change: Partial<Deck>) => this.change((deck) => Object.assign(deck, change));
    return html`<details>
      <summary>${text("slides-around")}</summary>
      ${textArea(text("slides-introduction"), deck.text, (text) => set({ text, writtenHead: undefined }), 3)}
      ${textArea(text("slides-summary"), deck.summary, (summary) => set({ summary, writtenSummary: undefined }), 3, text("slides-summary-hint"))}
    </details>`;
  }

  private pictures(slide: Slide): TemplateResult {
    const { preview, explained, lab } = this;
    const pages = { slide: text("slides-page-slide"), explanation: text("slides-explanation") };
    const turn = (page: string) => this.act(() => (this.wantsExplanation = page === "explanation"));
    const take = async () => {
      const snapshot = await snapshotOf(lab);
      undoable(this.deck.id, slide.id, "picture", (slide) =>
        (explained ? setExplanationPicture : setPicture)(slide, snapshot),
      );
    };
    const load = async () => {
      const { question, explanation } = stepOf(slide);
      const page = explained ? explanation! : question;
      await lab.open({ scenario: page.scenario, view: { ...viewOf(page), panels: "all", controls: "all" } });
    };
    return html`<div
        class="preview"
        role="img"
        aria-label=${text("share-preview")}
        ?data-stale=${!!preview.error}
      >
        ${preview.lab}
      </div>
      <div class="buttons">
        ${slide.explanation ? segments(text("share-preview"), pages, explained ? "explanation" : "slide", turn) : nothing}
        ${button(text("slides-load"), () => this.act(load))}
        ${button(text("slides-take"), () => this.act(take))}
      </div>
      <small>${text("slides-picture-hint")}</small>
      <div class="faults" role="status">
        ${[preview.error, ...preview.warnings].map((message) => (message ? html`<p>${message}</p>` : nothing))}
      </div>`;
  }

  private editing(slide: Slide): Editing {
    const { deck, session, lab, preview } = this;
    return {
      slide,
      result: () => preview.lab.exhibit?.model.result,
      edit: (change) => this.change((deck) => editSlide(deck, slide.id, change)),
      remove: (what, change) => this.act(() => undoable(deck.id, slide.id, what, change)),
      withSnapshot: (change) =>
        this.act(async () => {
          const snapshot = await snapshotOf(lab);
          session.changeWithinLimits(
            (deck) => editSlide(deck, slide.id, (slide) => change(slide, snapshot)),
            deck.id,
          );
        }),
      refuse: (reason) => this.act(() => Promise.reject(new Error(reason))),
    };
  }

  private act(work: () => unknown): void {
    void this.attempt(async () => void (await work()));
  }

  private change(edit: (deck: Deck) => void): void {
    const { id } = this.deck;
    this.act(() => this.session.drafts.change(edit, id));
  }

  private move(id: string, to: number): void {
    this.session.selected = id;
    this.change((deck) => moveSlide(deck, id, to));
  }

  private openFile(file: File): void {
    this.act(async () => this.session.drafts.open(readDeck(await textOf(file))));
  }

  /** The dialog closes itself when the scenario changes. */
  private async play(step: number): Promise<void> {
    const text = markdownOf(this.deck);
    await readOwnLesson({ text });
    await this.lab.open({ lesson: { text, step } });
  }

  private readonly onStorage = ({ key }: StorageEvent): void => {
    if (key !== STORAGE_KEY) return;
    this.session.drafts.refresh();
    this.requestUpdate();
  };

  /** A lesson that is dropped here is opened for editing, and not played. */
  private readonly onDrop = (event: DragEvent): void => {
    const [file] = event.dataTransfer!.files;
    if (!file) return;
    event.preventDefault();
    this.openFile(file);
  };
}

customElements.define("sgd-slides", SlideEditor);

export function editSlides(lab: LabHost, dark: boolean): void {
  document.querySelector("sgd-slide-notice")?.remove();
  new SlideEditor(text("slides-title"), lab, dark).open();
}
