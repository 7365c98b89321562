// The Course dialog: the lessons, the map of rates, the notation, and a way in for one's own lesson.
import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import map from "../../lessons/map.md";
import notation from "../../lessons/notation.md";
import { segments } from "../ui/choice.ts";
import type { LabHost } from "../ui/host.ts";
import type { Bookmark } from "../model/state.ts";
import { Modal } from "../ui/modal.ts";
import lessonStyles from "../styles/lessons.css";
import { contents } from "./contents.ts";
import { ignoreSecondClick } from "./double-click.ts";
import dialogStyles from "./dialog.css";
import { openLessonFile } from "./file.ts";
import { focusOn } from "../ui/focus.ts";
import { text } from "../text/catalogue.ts";
import { translated } from "./translated.ts";

import { tokenize } from "./markdown.ts";
import { progressOf } from "./progress.ts";
import { prose } from "./prose.ts";
import { Thumbnails } from "./thumbnails.ts";

class LessonsDialog extends Modal<LabHost> {
  static override styles = [...Modal.styles, unsafeCSS(lessonStyles), unsafeCSS(dialogStyles)];

  private page: "course" | "map" | "notation" = "course";
  private readonly around = { open: (id: string, step: number) => this.start({ id, step }) };

  private readonly progress = progressOf(this.lab);
  private readonly thumbnails = new Thumbnails(this.dark);
  private clearing: "offered" | "asked" | "done" = "offered";

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.thumbnails.dispose();
  }

  protected body(): TemplateResult {
    const { page } = this;
    const pages = {
      course: text("lessons-course"),
      map: text("lessons-map"),
      notation: text("lessons-notation"),
    };
    const turn = (next: typeof page) => void this.attempt(() => void (this.page = next));
    const picker = () => this.renderRoot.querySelector("input")!;
    return html`<div class="offer">
        <div>${segments(text("lessons-page"), pages, page, turn)}</div>
        <button class="text-button" @click=${() => picker().click()}>${text("lessons-open-own")}</button>
        <button class="text-button" @click=${() => this.attempt(() => this.mark())}>
          ${text("marks-open")}
        </button>
        <input
          type="file"
          accept=".md,.markdown,.qmd,.rmd,.txt"
          hidden
          @change=${() => this.attempt(() => this.openFile(picker()))}
        />
      </div>
      ${page === "course" ? this.course() : html`<div class="prose ${page}">${prose(tokenize(translated(page, { map, notation }[page]).replace(/^# .*/, "")).blocks, this.around)}</div>`}`;
  }

  private course(): TemplateResult {
    const { progress, thumbnails } = this;
    const present = this.lab.lesson?.id;
    return html`${contents({ progress, thumbnails, present, start: (place) => this.start(place) })}
    ${progress.isEmpty && this.clearing !== "done" ? nothing : this.clearButtons()}`;
  }

  /** The first button stays throughout, so that the keyboard's focus does. */
  private clearButtons(): TemplateResult {
    const { clearing } = this;
    const turn = (next: typeof clearing) => {
      ignoreSecondClick(this);
      if (next === "done") this.progress.clear();
      this.clearing = next;
      this.renderRoot.querySelector<HTMLElement>(".clearing button")!.focus();
      this.requestUpdate();
      this.lab.requestUpdate();
    };
    return html`<div class="clearing">
      <p role="status">${text(`course-clearing-${clearing}`)}</p>
      <button
        class="text-button"
        aria-disabled=${clearing === "done"}
        @click=${() => clearing !== "done" && turn(clearing === "asked" ? "offered" : "asked")}
      >
        ${clearing === "asked" ? text("course-keep") : text("course-clear")}
      </button>
      ${clearing === "asked" ? html`<button class="text-button" @click=${() => turn("done")}>${text("course-clear-confirm")}</button>` : nothing}
    </div>`;
  }

  /** The dialog closes itself when the scenario changes. */
  private start(lesson: Partial<Bookmark>): void {
    ignoreSecondClick(this.lab);
    this.lab.state = { lesson };
    focusOn(this.lab, ".lesson");
  }

  private async mark(): Promise<void> {
    const { markFiles } = await import("./hand-in/marks-dialog.ts");
    this.close();
    markFiles(this.lab, []);
  }

  private async openFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // So that the same file can be picked again once it is corrected.
    input.value = "";
    if (file) await openLessonFile(this.lab, file);
  }
}

customElements.define("sgd-lab-lessons", LessonsDialog);

export const listLessons = (lab: LabHost, dark: boolean): void =>
  new LessonsDialog(text("lessons-title"), lab, dark).open();
