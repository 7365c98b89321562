// One lab's state, and every change that can be made to it. It knows nothing of the page.
//
// `scenario` and `view` change at once, and the controls show them. `frame` follows when the worker has answered, and
// the pictures show that. A scenario that the worker refuses is taken back.
import { decode } from "@msgpack/msgpack";
import { EngineError } from "../engine/errors.ts";
import type { ScenarioInput } from "../engine/input.ts";
import type { Frame, Progress } from "../engine/messages.ts";
import type {
  Brush,
  Change,
  Legend,
  MethodEntry,
  MethodStatus,
  Report,
  Scenario,
  Scene,
  Status,
  View,
} from "../engine/types.ts";
import { messageOf } from "../text/words.ts";
import { fitBatches } from "./batches.ts";
import { Computation, type Job } from "./computation.ts";
import { freezeBlamedMethod } from "./freeze.ts";
import type { Target } from "./marks.ts";
import { pinsFor } from "./pins.ts";
import { Playback } from "./playback.ts";
import { type Proposal, ProposalReader } from "./proposal.ts";
import { rowsOf, withoutRows, withRows } from "./rows.ts";
import { type Shown, shownOf } from "./shown.ts";
import { currentLanguage, ENGLISH, inLanguage, type Language } from "../text/language.ts";

/** What changed: the scenario, the pictures, or only the controls and the words around them. */
export type Changed = "scenario" | "pictures" | "controls";

interface Pending extends Proposal {
  /** Called once the scenario is solved or refused, unless a later one is solved first. */
  done?: (accepted: boolean) => void;
  origin: "edit" | "page" | "script";
}

export class Model {
  readonly playback: Playback;
  readonly computation: Computation;
  /** Why the last change was refused, with the page's labels for fields. */
  error = "";
  /** The same with their paths. */
  scriptError = "";
  /** What asked for that change. */
  errorOrigin: Pending["origin"] = "page";
  /** The share of the present computation that is done. */
  progress = 0;
  dark = false;
  language = currentLanguage();
  /** While something is dragged, axes hold still. */
  holding = false;
  /** Whether to compute the last step while play waits at step 0, out of sight. Paper shows that step. */
  awaitsReader = false;
  /** Counts scenarios that were loaded whole. */
  generation = 0;
  /** What a click in the data panel does. */
  brush: Brush = "move";
  /** What stands out in the pictures, while the rest fades. */
  pointed: Target | undefined;
  /** The id of the selected line of the open proof, or the empty string. The landscape draws it. */
  proofLine = "";
  /** Set during a challenge. It throws a sentence for a scenario that changes the problem. */
  lock: ((scenario: Scenario) => void) | undefined;
  private readonly reader = new ProposalReader();
  /** The last one that was solved, if any, and then those that wait for the worker. */
  private proposals: Pending[];
  private solved: Pending | undefined;
  private shown: Shown | undefined;
  private report: { bytes: Uint8Array; scenario: Scenario; decoded?: Report } | undefined;
  private waiters: { isReady: () => boolean; resolve: () => void }[] = [];
  private tasks = { count: 0, last: Promise.resolve() };
  private isDisposed = false;

  /** Throws if a field of the scenario or the view is bad. It goes back to `earlier` if solving refuses the scenario. */
  constructor(
    scenario: ScenarioInput,
    view: Partial<View>,
    private readonly onChange: (changed: Changed) => void,
    earlier?: Scenario,
  ) {
    const proposals = [...(earlier ? [this.read(earlier, {})] : []), this.read(scenario, view)];
    this.proposals = proposals.map((proposal) => ({ ...proposal, origin: "script" }));
    this.playback = new Playback(this.scenario.steps);
    this.computation = new Computation({
      job: () => {
        const { playing, t } = this.playback;
        const playhead = this.awaitsReader && playing && t === 0 ? this.scenario.steps : t;
        return { proposal: this.latest, playhead, dark: this.dark, language: this.language };
      },
      onAnswer: (job, answer) => this.receive(job, answer),
      onRefusal: (job, error) => this.takeBack(job.proposal as Pending, error),
      onDelay: () => this.notify("controls"),
    });
    this.computation.wake();
  }

  get scenario(): Scenario {
    return this.latest.scenario;
  }

  get view(): View {
    return this.latest.view;
  }

  get legends(): Legend[] {
    return this.latest.legends[this.dark ? 1 : 0];
  }

  get focus(): MethodEntry {
    return this.scenario.methods[this.view.focus]!;
  }

  /** The preset that the scenario last came from, or the empty string. */
  get preset(): string {
    return this.view.preset ?? "";
  }

  /** Whether the step controls set every method's step. */
  get sharedStep(): boolean {
    return this.view.sharedStep ?? true;
  }

  get hasFrame(): boolean {
    return this.shown !== undefined;
  }

  /** Only once `hasFrame`, like the three that follow. */
  get frame(): Shown {
    return this.shown!;
  }

  get status(): Status {
    return this.frame.status;
  }

  get scene(): Scene {
    return this.frame.scene;
  }

  get focusStatus(): MethodStatus {
    return this.status.methods[this.status.view.focus]!;
  }

  /** That of the last complete frame of this scenario. */
  get result(): Report | undefined {
    return this.report?.scenario === this.scenario ? (decode(this.report.bytes) as Report) : undefined;
  }

  /** The same for the scenario of the frame, which may be an earlier one. All callers share it, so none may change it. */
  get shownResult(): Report | undefined {
    const { report } = this;
    return report?.scenario === this.frame.scenario
      ? (report.decoded ??= decode(report.bytes) as Report)
      : undefined;
  }

  /** Whether the frame is of the present scenario and view. */
  get isSolved(): boolean {
    return this.solved === this.latest;
  }

  /** Whether all is computed up to the playhead, or the user has stopped that. */
  get caughtUp(): boolean {
    return this.tasks.count === 0 && (this.computation.isComplete || this.computation.isStopped);
  }

  private get latest(): Pending {
    return this.proposals.at(-1)!;
  }

  /**
   * Replaces the scenario. Returns false, and says why, if a field is bad. The pins and the camera stay, unless `view`
   * has those keys. With no `view`, all that does not describe the last scenario stays.
   */
  load(
    scenario: ScenarioInput,
    view?: Partial<View>,
    { origin = "page", done }: Partial<Pending> = {},
  ): boolean {
    const general = { ...this.view, zoom: undefined, preset: undefined, sharedStep: undefined };
    const kept = { ...(view ? { camera: this.view.camera } : general), pins: pinsFor(scenario, this) };
    const isRead = this.propose(scenario, { ...kept, ...view }, { origin, done });
    if (isRead) this.generation++;
    return isRead;
  }

  /** Changes part of the scenario. */
  edit(change: (scenario: Scenario) => void, view: Partial<View> = {}, done?: Pending["done"]): void {
    const scenario = withRows(structuredClone(withoutRows(this.scenario)), rowsOf(this.scenario));
    change(scenario);
    fitBatches(scenario, this.scenario);
    this.propose(
      scenario,
      { ...this.view, pins: pinsFor(scenario, this), ...view },
      { origin: "edit", done },
    );
  }

  look(change: Partial<View>): void {
    const { latest } = this;
    try {
      const read = this.read(latest.scenario, { ...latest.view, ...change });
      if (read.engineView === latest.engineView) latest.view = read.view;
      else this.proposals.push({ ...read, scenario: latest.scenario, origin: "page" });
    } catch (error) {
      return this.refuse(error);
    }
    this.notify(latest === this.latest ? "pictures" : "controls");
  }

  /** Makes a change that the engine has worked out. */
  apply({ scenario, view, playhead, refusal }: Change): void {
    const merge = (edited: Scenario) => {
      const lacksRows = scenario?.objective?.kind === "data" && !scenario.objective.features;
      Object.assign(edited, withRows({ ...edited, ...scenario }, lacksRows ? rowsOf(edited) : undefined));
    };
    if (scenario) this.edit(merge, view ?? {});
    else if (view) this.look(view);
    if (playhead !== null) this.update(() => this.playback.stepBy(playhead - this.playback.t, false));
    if (refusal) this.refuse(refusal);
  }

  /** It waits for all seeds, and gives up if something else is changed first. */
  followWorstSeed(): void {
    const { latest } = this;
    this.whenSolved(async () => {
      await this.until(
        () => this.latest !== latest || this.status.preview === null || this.computation.isStopped,
      );
      if (this.latest === latest) this.look({ seed: this.status.worstSeed });
    });
  }

  /** Changes the playhead or anything else that needs only a new picture. */
  update(change: () => void = () => {}): void {
    change();
    this.notify("pictures");
  }

  /** Shows a change that needs no new picture. */
  refresh(): void {
    this.notify("controls");
  }

  /** Moves a playing playhead on. `stages` is given while a step is shown in slow motion. */
  play(now: number, stages: number | undefined): void {
    const { playback } = this;
    const { t } = playback;
    playback.tick(now, stages);
    // A new step is drawn when its frame comes.
    this.notify(stages !== undefined && playback.t === t ? "pictures" : "controls");
  }

  /** Shows why something was not done. The empty string takes that away. */
  refuse(reason: unknown, origin: Pending["origin"] = "page"): void {
    [this.scriptError, this.errorOrigin] = [messageOf(reason), origin];
    this.error =
      reason instanceof EngineError && origin !== "script"
        ? messageOf(inLanguage(this.language, () => reason.labelled))
        : this.scriptError;
    this.notify("controls");
  }

  setLanguage(language: Language): void {
    this.language = language;
    for (const each of this.proposals) each.legends = this.read(each.scenario, each.view).legends;
    this.refuse("");
    this.update();
  }

  hold(holding: boolean): void {
    if (holding !== this.holding) this.update(() => (this.holding = holding));
  }

  pointAt(target: Target | undefined): void {
    const isSame = target?.kind === this.pointed?.kind && target?.name === this.pointed?.name;
    if (!isSame) this.update(() => (this.pointed = target));
  }

  /** Stops a long run where it is. A scenario that is still being solved is taken back. */
  stop(): void {
    const { solved } = this;
    this.computation.stop();
    if (solved && solved.scenario !== this.scenario) this.keepOnly([solved]);
    this.notify("controls");
  }

  /** `inTurn` for a task that needs the frame to be of the present scenario and view. */
  whenSolved(task: () => void | Promise<void>): void {
    this.inTurn(async () => {
      await this.until(() => this.isSolved || this.computation.isStopped);
      if (!this.isDisposed) await task();
    });
  }

  /** Runs tasks that ask the worker one after the other. The model has not caught up until they are done. */
  inTurn(task: () => Promise<void>): void {
    const { tasks } = this;
    tasks.count++;
    tasks.last = tasks.last.then(async () => {
      try {
        if (!this.isDisposed) await task();
      } catch (error) {
        this.refuse(error);
      }
      tasks.count--;
      this.notify("controls");
    });
  }

  get disposed(): Promise<void> {
    return this.until(() => false);
  }

  /** Resolves once this holds, or the model is disposed of. */
  until(isReady: () => boolean): Promise<void> {
    return new Promise((resolve) =>
      this.isDisposed || isReady() ? resolve() : this.waiters.push({ isReady, resolve }),
    );
  }

  /** Calls `draw` while the frame has the colours of the light theme. */
  async inLightTheme<Drawn>(draw: () => Drawn): Promise<Drawn> {
    const light = this.dark && (await this.computation.ask((engine) => engine.frame(false)));
    return this.withFrame(light || {}, draw);
  }

  /** Calls `read` while the frame and the catalogue are English, as in a file that programs read. */
  async inEnglish<Read>(read: () => Read): Promise<Read> {
    const frame =
      this.language !== ENGLISH && (await this.computation.ask((engine) => engine.englishFrame()));
    return this.withFrame(frame || {}, () => inLanguage(ENGLISH, read));
  }

  private withFrame<Drawn>(frame: Partial<Frame>, draw: () => Drawn): Drawn {
    const { shown } = this;
    this.shown = { ...shown!, ...frame };
    try {
      return draw();
    } finally {
      this.shown = shown;
    }
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.computation.dispose();
    this.reader.dispose();
    this.shown?.heights.free();
    this.shown?.secondHeights?.free();
    for (const { resolve } of this.waiters.splice(0)) resolve();
  }

  private read(scenario: ScenarioInput, view: Partial<View>): Proposal {
    return inLanguage(this.language, () => this.reader.read(scenario, view));
  }

  private propose(
    scenario: ScenarioInput,
    view: Partial<View>,
    how: Pick<Pending, "origin" | "done">,
  ): boolean {
    try {
      const proposal = this.read(scenario, view);
      this.lock?.(proposal.scenario);
      this.keepOnly([...this.proposals, { ...proposal, ...how }]);
    } catch (error) {
      this.refuse(error, how.origin);
      how.done?.(false);
      return false;
    }
    return true;
  }

  private keepOnly(proposals: Pending[]): void {
    this.proposals = proposals;
    this.error = this.scriptError = "";
    this.playback.setSteps(this.scenario.steps);
    this.notify("scenario");
  }

  private receive({ proposal, playhead }: Job, { progress, frame, report }: Progress): void {
    const place = this.proposals.indexOf(proposal as Pending);
    // It was taken back by Stop.
    if (place < 0) return;
    const { scenario } = proposal;
    const answered = this.proposals.slice(0, place + 1).filter((each) => each.scenario === scenario);
    this.proposals.splice(0, place);
    [this.solved, this.progress] = [proposal as Pending, progress];
    if (frame) this.shown = shownOf(frame, scenario, this.shown);
    const isForPaper = this.awaitsReader && playhead !== this.playback.t;
    if (report && !isForPaper) this.report = { bytes: report, scenario };
    for (const each of answered) {
      const { done } = each;
      each.done = undefined;
      done?.(true);
    }
    this.notify(frame ? "pictures" : "controls");
  }

  private takeBack(refused: Pending, error: Error): void {
    const path = error instanceof EngineError ? error.path : "";
    const sharesFault = (each: Pending) =>
      each === refused || (each.scenario === refused.scenario && !path.startsWith("view"));
    const dropped = this.proposals.filter((each) => each !== this.solved && sharesFault(each));
    const [kept, { latest }] = [this.proposals.filter((each) => !dropped.includes(each)), this];
    const { origin, done } = dropped[0] ?? refused;
    // With nothing to go back to, the element shows the error in place of the lab.
    if (kept.length === 0) return this.fail(error);
    if (!dropped.includes(latest) && latest !== refused) return void (this.proposals = kept);
    const mended = withRows(structuredClone(withoutRows(refused.scenario)), rowsOf(refused.scenario));
    if (
      origin === "edit" &&
      this.solved &&
      freezeBlamedMethod(path, mended, this.solved.scenario, this.status)
    ) {
      this.proposals = kept;
      return void this.propose(mended, latest.view, { origin, done });
    }
    if (dropped.length > 0) this.keepOnly(kept);
    this.refuse(error, origin);
    done?.(false);
  }

  private fail(error: Error): void {
    this.computation.stop();
    this.refuse(error, "script");
  }

  private notify(changed: Changed): void {
    if (this.isDisposed) return;
    this.computation.wake();
    this.onChange(changed);
    for (const waiter of this.waiters.splice(0)) {
      if (waiter.isReady()) waiter.resolve();
      else this.waiters.push(waiter);
    }
  }
}
