// An open challenge. It keeps the problem locked, keeps the student's method, and judges it after each change.
import type { Beside, MethodSpec, Scenario } from "../../engine/types.ts";
import type { Model } from "../../model/model.ts";
import { ProposalReader } from "../../model/proposal.ts";
import { text } from "../../text/catalogue.ts";
import { messageOf } from "../../text/words.ts";
import { poolSimulator } from "../../engine/pool.ts";
import type { Method, Task } from "../goal.ts";
import type { Place, Progress } from "../progress.ts";
import { allowedMethod, judge, type Verdict } from "./verdict.ts";

const json = JSON.stringify;

/** All that the student may not change. New random numbers are allowed. */
const lockedPart = (scenario: Scenario): string =>
  json({ ...scenario, seed: undefined, methods: scenario.methods.slice(1) });

/** If the next objective is the one on the second side, the two change places, so that both stay in sight. */
function besideAfter({ scenario, view: { beside } }: Model, next: Scenario): Beside | undefined {
  return json(beside?.objective) === json(next.objective)
    ? { ...beside, objective: scenario.objective }
    : beside;
}

export class Challenge {
  /** The last one, or why the method could not be judged. */
  verdict: Verdict | string | undefined;
  /** Which of the task's problems the pictures show. */
  shownProblem = 0;
  /** The task's problems, with every default written out. */
  readonly problems: Scenario[];
  private readonly lockedParts: string[];
  /** Stops the runs that are under way when it closes or loses its model. */
  private leaving = new AbortController();
  private model: Model | undefined;
  private scenario: Scenario | undefined;
  /** As JSON: the method that was there on arrival or was last saved, and the subject of the verdict. */
  private known = "";
  private judged = "";
  private isJudging = false;
  private isClosed = false;

  /** With `resumes`, the saved solution replaces the starting method. Back and Forward within the step do not resume. */
  constructor(
    readonly task: Task,
    readonly place: Place,
    private readonly progress: Progress,
    public resumes: boolean,
  ) {
    const reader = new ProposalReader();
    try {
      this.problems = task.problems.map((problem) => reader.read(problem, {}).scenario);
    } finally {
      reader.dispose();
    }
    this.lockedParts = this.problems.map(lockedPart);
  }

  /** Whether the verdict is about the method on show. */
  get isCurrent(): boolean {
    return !!this.model && this.judged === this.subject;
  }

  get isAtStart(): boolean {
    return json(this.method) === json(this.start);
  }

  private get start(): MethodSpec {
    return this.problems[0]!.methods[0]!;
  }

  private get method(): MethodSpec | undefined {
    return this.model?.scenario.methods[0];
  }

  private get subject(): string {
    return json([this.method, this.model?.scenario.seed]);
  }

  /** Call it after every change to the model. */
  follow(model: Model): void {
    const isArrival = model !== this.model;
    this.model = model;
    model.lock = this.lock;
    // A link or a script can set any scenario together with this step.
    if (model.scenario !== this.scenario && this.placeOf(model.scenario) < 0) {
      model.load(this.problems[0]!, model.view);
      this.resumes = true;
    }
    if (isArrival) this.arrive(model);
    if (model.scenario !== this.scenario) this.shownProblem = this.placeOf((this.scenario = model.scenario));
    const { statistic, atMost } = this.task.goal;
    const { focus, sharedStep, goal } = model.view;
    if (focus !== 0 || sharedStep !== false || goal?.statistic !== statistic || goal.atMost !== atMost)
      model.look({ focus: 0, sharedStep: false, goal: { statistic, atMost } });
    // A method that the engine goes on to refuse is neither saved nor judged.
    if (!model.isSolved) return;
    if (json(this.method) !== this.known) this.save();
    if (!this.isJudging && !this.isCurrent) void this.judgeLatest(model);
  }

  setMethod(method: Method): void {
    this.model?.edit((scenario) => (scenario.methods[0] = method as MethodSpec));
  }

  startAgain(): void {
    this.setMethod(this.start);
  }

  showProblem(index: number): void {
    const { model } = this;
    if (!model) return;
    const problem = this.problems[index]!;
    const edit = (scenario: Scenario) =>
      Object.assign(scenario, { ...problem, seed: scenario.seed, methods: scenario.methods });
    model.edit(edit, { zoom: undefined, beside: besideAfter(model, problem) });
  }

  /** Makes the method on show the student's solution. */
  save(): void {
    const { method, verdict } = this;
    this.known = json(method);
    const passed = this.isCurrent && typeof verdict === "object" && verdict.passed;
    this.progress.record(this.place, { method, ...(this.isCurrent && { finished: passed }) });
  }

  close(): void {
    this.isClosed = true;
    this.leaving.abort();
    if (this.model?.lock === this.lock) this.model.lock = undefined;
  }

  private readonly lock = (scenario: Scenario): void => {
    if (this.placeOf(scenario) < 0) throw new Error(text("challenge-locked"));
  };

  private placeOf(scenario: Scenario): number {
    return this.lockedParts.indexOf(lockedPart(scenario));
  }

  private arrive(model: Model): void {
    this.judged = "";
    const leaving = (this.leaving = new AbortController());
    void model.until(() => this.isClosed).then(() => leaving.abort());
    const saved = this.progress.solutionAt(this.place);
    if (this.resumes && saved && this.isAtStart) this.setMethod(saved);
    // The method in somebody's link replaces a saved solution only once the student changes it.
    const isStudents = saved ? !this.resumes : !this.isAtStart;
    this.known = isStudents ? "" : json(this.method);
  }

  /** The changes that come while it works are judged as one, afterwards. */
  private async judgeLatest(model: Model): Promise<void> {
    const { task, method, subject } = this;
    this.isJudging = true;
    try {
      this.verdict = await judge(
        task,
        allowedMethod(task, method),
        model.scenario.seed,
        poolSimulator(this.leaving.signal),
      );
    } catch (error) {
      this.verdict = messageOf(error);
    }
    [this.isJudging, this.judged] = [false, subject];
    if (this.isClosed) return;
    const isSolution = json(this.progress.solutionAt(this.place)) === json(method);
    if (isSolution && this.isCurrent) this.save();
    model.refresh();
  }
}
