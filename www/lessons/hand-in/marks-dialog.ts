// The lecturer's dialog: it marks a class's hand-ins, and shows the table that `sgd-lab check` prints.
import { formatNumber } from "#bindings";
import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { poolSimulator } from "../../engine/pool.ts";
import { text } from "../../text/catalogue.ts";
import { download } from "../../ui/download.ts";
import type { LabHost } from "../../ui/host.ts";
import { Modal } from "../../ui/modal.ts";
import { isLessonFile, textOf } from "../file.ts";
import { findByTitle } from "../library.ts";
import { type Lesson, readLesson } from "../read.ts";
import { readHandIn } from "./file.ts";
import { COLUMNS, csvOf, freshSeed, Marker, type Row } from "./marking.ts";
import styles from "./marks-dialog.css";

const TAG = "sgd-lab-marks";
/** The CSV has all rows. */
const MAX_ROWS_SHOWN = 3000;

class MarksDialog extends Modal<LabHost> {
  static override styles = [...Modal.styles, unsafeCSS(styles)];

  private lessonFile: File | undefined;
  /** Files that come later are added, so a class can be dropped in parts. */
  private handIns: File[] = [];
  private readonly seed = freshSeed();
  /** A later choice of files replaces it, which stops it. */
  private job: { stopping: AbortController; source: string; done: number; rows: Row[] } | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
  }

  add(files: File[]): void {
    const isSame = (a: File, b: File) =>
      a.name === b.name && a.size === b.size && a.lastModified === b.lastModified;
    this.lessonFile = files.findLast(isLessonFile) ?? this.lessonFile;
    const earlier = this.handIns.filter((file) => !files.some((other) => isSame(file, other)));
    this.handIns = [...earlier, ...files.filter((file) => !isLessonFile(file))];
    void this.attempt(() => this.mark());
  }

  protected body(): TemplateResult {
    const picker = () => this.renderRoot.querySelector("input")!;
    const pick = () => {
      this.add([...picker().files!]);
      picker().value = "";
    };
    return html`<div class="offer">
        <div>${text("marks-about")}</div>
        <button class="text-button" @click=${() => picker().click()}>${text("marks-choose")}</button>
        <input type="file" multiple hidden @change=${pick} />
      </div>
      ${this.job ? this.results(this.job) : html`<p class="state" role="status">${this.lessonFile ? text("marks-needs-hand-ins", { name: this.lessonFile.name }) : nothing}</p>`}`;
  }

  private results({ source, done, rows }: NonNullable<MarksDialog["job"]>): TemplateResult {
    const count = this.handIns.length;
    if (done < count)
      return html`<label class="state">
        ${text("marks-progress", { done, count })}<progress max=${count} value=${done}></progress>
      </label>`;
    const unread = rows.filter(({ step }) => step === undefined).length;
    // Without the byte order mark, Excel garbles names with accents.
    const save = () =>
      download("marks.csv", new Blob(["\ufeff", csvOf(rows, "\r\n"), "\r\n"], { type: "text/csv" }));
    const line = ({ file, student, step, passed, value }: Row) =>
      html`<tr>
        <td>${file}</td>
        <td><bdi>${student}</bdi></td>
        <td>${step}</td>
        <td class=${passed ? "passed" : "failed"}>${passed ? text("marks-yes") : text("marks-no")}</td>
        <td>${typeof value === "number" ? formatNumber(value) : value}</td>
      </tr>`;
    return html`<div class="offer state">
        <div role="status">
          <b>${text("marks-done", { count })}</b>
          ${unread > 0 ? text("marks-unread", { count: unread }) : nothing} ${source}
          ${text("marks-seed", { seed: String(this.seed) })}
          ${rows.length > MAX_ROWS_SHOWN ? text("marks-cut", { max: MAX_ROWS_SHOWN }) : nothing}
        </div>
        <button class="text-button primary" @click=${save}>${text("marks-download")}</button>
      </div>
      <div class="marks" tabindex="0" role="group" aria-label=${text("marks-table")}>
        <table>
          <tr>
            ${COLUMNS.map((column) => html`<th scope="col">${text(`marks-column.${column}`)}</th>`)}
          </tr>
          ${rows.slice(0, MAX_ROWS_SHOWN).map(line)}
        </table>
      </div>`;
  }

  private stop(): void {
    this.job?.stopping.abort();
    this.job = undefined;
  }

  private async mark(): Promise<void> {
    this.stop();
    const { handIns } = this;
    if (handIns.length === 0) return;
    const job = (this.job = { stopping: new AbortController(), source: "", done: 0, rows: [] as Row[] });
    this.requestUpdate();
    try {
      const [lesson, source] = await this.chooseLesson();
      job.source = source;
      const marker = await Marker.prepare(lesson, this.seed, poolSimulator(job.stopping.signal));
      for await (const rows of marker.markFiles(
        handIns.map((file) => ({ name: file.name, open: () => file })),
      )) {
        if (job !== this.job) return;
        job.rows.push(...rows);
        job.done++;
        this.requestUpdate();
      }
    } catch (error) {
      if (job !== this.job) return;
      this.job = undefined;
      throw error;
    }
  }

  /** The lesson's file, or else the lesson that most hand-ins name. With a sentence that says which it is. */
  private async chooseLesson(): Promise<[Lesson, string]> {
    const { lessonFile, handIns, lab } = this;
    if (lessonFile) {
      const lesson = readLesson(await textOf(lessonFile));
      return [lesson, text("marks-lesson-from-file", { title: lesson.title, name: lessonFile.name })];
    }
    const counts = new Map<string, number>();
    for (const file of handIns) {
      const handIn = await readHandIn(file).catch(() => undefined);
      if (handIn) counts.set(handIn.lesson, (counts.get(handIn.lesson) ?? 0) + 1);
    }
    const [title] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
    if (title === undefined) throw new Error(text("marks-no-hand-in"));
    const found = findByTitle(title, lab.lesson?.id);
    if (!found) throw new Error(text("marks-needs-lesson", { title: title.slice(0, 200) }));
    return [
      found.lesson,
      text(found.text ? "marks-lesson-opened" : "marks-lesson-built-in", { title: found.lesson.title }),
    ];
  }
}

customElements.define(TAG, MarksDialog);

export const isMarking = (): boolean => document.querySelector(TAG) !== null;

/** Opens the dialog unless it is open, and gives it these files. */
export function markFiles(lab: LabHost, files: File[]): void {
  const dialog =
    document.querySelector<MarksDialog>(TAG) ??
    new MarksDialog(text("marks-title"), lab, lab.exhibit?.dark ?? false);
  dialog.open();
  dialog.add(files);
}
