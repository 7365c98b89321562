// One place in a lesson: its picture, and the ways onward and back.
import { type TemplateResult, unsafeCSS } from "lit";
import type { Scenario } from "../engine/types.ts";
import type { LabHost } from "../ui/host.ts";
import type { Model } from "../model/model.ts";
import { rowsOf, withoutRows } from "../model/rows.ts";
import { pinOf, pinsFor } from "../model/pins.ts";
import type { Bookmark } from "../model/state.ts";
import styles from "../styles/lessons.css";
import { Challenge } from "./challenge/challenge.ts";
import challengeStyles from "./challenge/challenge.css";
import { verdictBar } from "./challenge/parts.ts";
import { column } from "./column.ts";
import { ignoreSecondClick } from "./double-click.ts";
import { focusOn } from "../ui/focus.ts";
import { taskOf } from "./goal.ts";
import { find, viewOf } from "./library.ts";
import type { Choice } from "./markdown.ts";
import { choiceWithKey, keyOf } from "./predictions.ts";
import { type Progress, progressOf } from "./progress.ts";
import type { Lesson, Page, Step } from "./read.ts";
import { scrollText, scrollToStart } from "./scrolling.ts";
import slideStyles from "./slide.css";
import { COURSE, numberOf } from "./texts.ts";
import { openLab, TOUR, tourViewOf } from "./tour.ts";
import tourStyles from "./tour.css";
import { text } from "../text/catalogue.ts";
import { messageOf } from "../text/words.ts";

export { readOwnLesson } from "./library.ts";
export { tourStart } from "./tour.ts";

const sheet = unsafeCSS(styles + slideStyles + tourStyles + challengeStyles).styleSheet!;

export class Player {
  /** A lesson's summary has the number after its last step. */
  readonly bookmark: Bookmark;
  lesson: Lesson;
  /** The summary keeps the last step's picture. */
  step: Step;
  /** What was learned, while that is on show. */
  summary: Lesson["summary"];
  readonly progress: Progress;
  /** Also under an explanation, unless that shows a scenario of its own. */
  readonly challenge: Challenge | undefined;
  private drawn = false;
  /** The scenario as the last page set it. */
  private untouched: Scenario | undefined;
  /** Whether the reader comes from this step's question to its explanation. */
  private readonly answers: boolean;
  /** Whether the reader comes from the last step to the summary. */
  private readonly concludes: boolean;

  /** Throws if there is no such lesson or step. */
  constructor(
    private readonly lab: LabHost,
    wanted: Partial<Bookmark>,
    earlier: Player | undefined,
  ) {
    const { lesson, ...source } = find(wanted);
    const { steps } = lesson;
    const { step = 1, explained = false } = wanted;
    this.summary = step === steps.length + 1 ? lesson.summary : undefined;
    if (step > steps.length && !this.summary)
      throw new Error(text("lesson-no-such-step", { steps: steps.length }));
    this.lesson = lesson;
    this.step = steps[step - 1] ?? steps.at(-1)!;
    this.bookmark = { ...source, step, explained: explained && !this.summary && !!this.step.explanation };
    this.answers = this.bookmark.explained && earlier?.page === this.step.question;
    this.concludes = !!this.summary && !earlier?.summary && earlier?.page === this.page;
    this.untouched = earlier?.untouched;
    this.progress = progressOf(lab);
    const { goal, question } = this.step;
    if (goal && this.page.scenario === question.scenario) {
      const place = { id: source.id, step: steps.indexOf(this.step) + 1 };
      const resumes = earlier?.page !== this.page;
      this.challenge = new Challenge(taskOf(goal, question.scenario), place, this.progress, resumes);
    }
    if (!this.isTour && !this.summary && !this.hidden && !goal)
      this.progress.record(this.bookmark, { finished: true });
    if (this.isInCourse) this.progress.stopAt(this.bookmark);
    // In an embed, a clicker's keys belong to the slide deck.
    if (lab.hasAttribute("standalone")) addEventListener("keydown", this.onKey);
  }

  dispose(): void {
    this.challenge?.close();
    this.lab.exhibit?.model.pointAt(undefined);
    removeEventListener("keydown", this.onKey);
  }

  /** Takes the words of the current language. The picture and all that the reader has done stay. */
  translate(): void {
    const { lesson } = find(this.bookmark);
    this.step = lesson.steps[this.lesson.steps.indexOf(this.step)]!;
    [this.lesson, this.summary] = [lesson, this.summary && lesson.summary];
  }

  get isTour(): boolean {
    return this.bookmark.id === TOUR;
  }

  get isInCourse(): boolean {
    return COURSE.includes(this.bookmark.id);
  }

  /** Its number in the course, if it has one. */
  get number(): string | undefined {
    return numberOf(this.bookmark.id);
  }

  get page(): Page {
    const { question, explanation = question } = this.step;
    return this.bookmark.explained || this.summary ? explanation : question;
  }

  get following(): Partial<Bookmark> | undefined {
    const { bookmark, lesson } = this;
    if (bookmark.step < lesson.steps.length + (lesson.summary ? 1 : 0)) return this.at(bookmark.step + 1);
    if (this.isTour) return { id: COURSE[0] };
    return this.isInCourse ? { id: COURSE[COURSE.indexOf(bookmark.id) + 1] ?? "rates" } : undefined;
  }

  get preceding(): Partial<Bookmark> | undefined {
    const { step, explained } = this.bookmark;
    return explained ? this.at(step) : step > 1 ? this.at(step - 1, true) : undefined;
  }

  /** The explanation, while it is yet to be shown. */
  get hidden(): Partial<Bookmark> | undefined {
    const { explanation } = this.step;
    return explanation && this.page !== explanation ? this.at(this.bookmark.step, true) : undefined;
  }

  at(step: number, explained = false): Bookmark {
    return { ...this.bookmark, step, explained };
  }

  go(lesson: Partial<Bookmark> | undefined): void {
    if (!lesson) return;
    ignoreSecondClick(this.lab);
    this.lab.state = { lesson };
  }

  /** The reader's choice at the step with this number. */
  predictionAt(number: number): Choice | undefined {
    const [step, key] = [this.lesson.steps[number - 1]!, this.progress.predictionAt(this.at(number))];
    return key === undefined ? undefined : choiceWithKey(step, key);
  }

  predict(choice: Choice): void {
    this.progress.record(this.bookmark, { prediction: keyOf(this.step, choice) });
    this.lab.requestUpdate();
  }

  showHints(count: number): void {
    this.progress.record(this.bookmark, { hints: count });
    this.lab.requestUpdate();
  }

  handIn(): void {
    import("./hand-in/dialog.ts").then(
      ({ showHandIn }) => showHandIn(this.lab, this),
      (error: unknown) => this.lab.refuse(messageOf(error)),
    );
  }

  /** Offers every panel and control. A lesson's picture stays, and the tour's gives way to the lab's own. */
  leave(): void {
    const { scenario, view } = this.lab;
    ignoreSecondClick(this.lab);
    if (this.isTour) openLab(this.lab);
    else this.lab.state = { scenario, view: { ...view, goal: undefined, panels: "all", controls: "all" } };
    if (this.lab.hasAttribute("standalone")) scrollTo(0, 0);
    focusOn(this.lab, ".stage :is(summary, button, select)");
  }

  jump(id: string, step: number): void {
    this.go({ id, step });
    focusOn(this.lab, ".lesson");
  }

  showPicture(): void {
    if (this.concludes) return;
    if (this.challenge) this.challenge.resumes = true;
    const { scenario, tools } = this.page;
    const model = this.lab.exhibit?.model;
    const asked = this.answers && tools?.includes("pin") ? this.untouched : undefined;
    // The question's band is pinned for comparison, whatever was tried since. A pin leaves out a table, so that must be the same.
    if (asked && model && !model.view.pins && rowsOf(asked) === rowsOf(model.scenario)) {
      const tried = {
        scenario: withoutRows(asked),
        method: this.step.question.view.focus ?? 0,
        step: asked.steps,
      };
      model.look({ pins: [{ ...pinOf(model), ...(model.scenario !== asked && tried) }] });
    }
    // A pinned band helps to see an explanation, but is from another experiment than any other page.
    const pins = this.answers && model ? pinsFor(scenario, model) : undefined;
    const view = (this.isTour ? tourViewOf : viewOf)(this.page);
    this.lab.state = { scenario, view: { pins, ...view }, lesson: this.bookmark };
    this.untouched = this.lab.uncopiedScenario;
  }

  render(model: Model, controls: unknown): TemplateResult {
    const root = this.lab.shadowRoot!;
    if (!root.adoptedStyleSheets.includes(sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    if (!this.drawn) queueMicrotask(() => scrollToStart(root, this.lab.hasAttribute("standalone")));
    this.drawn = true;
    return column(this, model, controls);
  }

  /** It goes under the pictures, where it stays in sight. */
  verdict(): TemplateResult | undefined {
    return this.challenge && verdictBar(this.challenge);
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const inDialog = event.composedPath().some((node) => node instanceof HTMLDialogElement);
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    const [target] = event.composedPath();
    // Some clickers send the arrow keys, which otherwise belong to whatever has the focus.
    const isFree =
      target instanceof Element && target.matches("body, .lesson, .turning button, .dots button");
    const keys =
      isFree && this.lab.hasAttribute("presenting")
        ? /^(Page(Up|Down)|Arrow(Left|Right))$/
        : /^Page(Up|Down)$/;
    if (!keys.test(event.key) || inDialog || modified || event.defaultPrevented) return;
    event.preventDefault();
    const isBack = event.key === "PageUp" || event.key === "ArrowLeft";
    // A key that is held down to scroll stops at the end of the text.
    if (!this.drawn || scrollText(this.lab.shadowRoot!, isBack ? -1 : 1) || event.repeat) return;
    this.go(isBack ? this.preceding : (this.hidden ?? this.following));
  };
}
