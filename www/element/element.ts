// <sgd-lab>: its public interface, before and after it has an engine.
import { html, LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import type { ScenarioInput } from "../engine/input.ts";
import { loadEngine } from "../engine/load.ts";
import type { Report, Scenario, View } from "../engine/types.ts";
import { Course } from "../lessons/course.ts";
import { OPENING } from "../presets/problems.ts";
import { styles } from "../styles/index.ts";
import type { Action, Exhibit } from "../ui/actions.ts";
import { Frames } from "./frames.ts";
import { Layout } from "./layout.ts";
import { copyOf } from "../model/rows.ts";
import type { LabHost } from "../ui/host.ts";
import { type Changed, Model } from "../model/model.ts";
import { Parts } from "../model/parts.ts";
import {
  type Bookmark,
  type LabView,
  readState,
  type Restored,
  type State,
  STATE_VERSION,
  type StateInput,
} from "../model/state.ts";
import { messageOf } from "../text/words.ts";
import { text } from "../text/catalogue.ts";
import { keepTextLive } from "../ui/live-text.ts";
import { inLanguage, isRightToLeft } from "../text/language.ts";
import { LabLanguage } from "./language.ts";

/** The properties that attributes of the same name set, from JSON. */
const JSON_ATTRIBUTES = ["scenario", "view"];

/** What the element keeps while it has no engine: before that has loaded, and while off the page. */
interface Pending {
  scenario: ScenarioInput | undefined;
  view?: Partial<View>;
  playhead?: number;
  playing?: boolean;
  /** To go back to, if the element left the page before its scenario was solved and that turns out to be bad. */
  lastSolved?: Scenario;
}

const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

export class SgdLab extends LitElement implements LabHost {
  static override styles = unsafeCSS(styles);
  static override properties = { panels: {}, controls: {}, theme: {}, autoplay: { type: Boolean } };

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...JSON_ATTRIBUTES, "lesson"];
  }

  /** The panels to offer, between spaces. Null offers all. */
  panels: string | null = null;
  /** The controls to offer, between spaces. Null offers all. */
  controls: string | null = null;
  theme: "light" | "dark" | "auto" = "light";
  autoplay = false;
  actions: Action[] = [];
  readonly language = new LabLanguage(this, () => this.applyLanguage());

  private model: Model | undefined;
  private layout: Layout | undefined;
  private parts = new Parts(null, null);
  private readonly course = new Course(this, () => this.model);
  private pending: Pending = { scenario: undefined };
  private engineReady = false;
  /** Why there is no picture at all. */
  private failure = "";
  /** The parts of the state at the last `statechange` event. */
  private announced: unknown[] = [];
  private readonly darkSystem = matchMedia("(prefers-color-scheme: dark)");
  private readonly frames = new Frames(
    () => this.model,
    () => this.renderNow(),
    () => this.draw(),
  );

  /** The scenario with every default written out. A bad one is refused: see `error`. */
  get scenario(): Scenario | undefined {
    return this.model
      ? copyOf(this.model.scenario)
      : structuredClone(this.pending.scenario as Scenario | undefined);
  }

  set scenario(scenario: ScenarioInput | undefined) {
    if (!this.model) this.startWith({ ...this.pending, scenario });
    else if (scenario === undefined)
      this.model.load(OPENING.scenario, { ...OPENING.view, preset: OPENING.id });
    else this.model.load(scenario, undefined, { origin: "script" });
  }

  get uncopiedScenario(): Scenario | undefined {
    return this.model?.scenario;
  }

  get solved(): Promise<void> {
    return Promise.all([this.course.ready, this.language.ready])
      .then(loadEngine)
      .then(
        () => {
          const { model } = this;
          return model?.until(() => model.isSolved || model.computation.isStopped);
        },
        () => undefined,
      );
  }

  async open(state: StateInput | undefined): Promise<boolean> {
    this.state = state;
    const wanted = this.model?.scenario;
    await this.solved;
    return this.error !== "" || wanted === undefined || wanted === this.model?.scenario;
  }

  /** What is looked at, with every default written out. Undefined until the engine has started. */
  get view(): LabView | undefined {
    if (!this.model) return undefined;
    const { view, playback } = this.model;
    return { ...structuredClone(view), playhead: playback.t, playing: playback.playing, ...this.parts.lists };
  }

  set view(view: Partial<LabView> | undefined) {
    this.state = {
      scenario: this.model?.scenario ?? this.pending.scenario,
      view,
      lesson: this.course.bookmark,
    };
  }

  /** The place in the open lesson. It is set by a bookmark, or by the id of a built-in lesson. */
  get lesson(): Partial<Bookmark> | undefined {
    return structuredClone(this.course.bookmark);
  }

  set lesson(lesson: string | Partial<Bookmark> | null | undefined) {
    this.course.openAttribute(
      typeof lesson === "string" ? lesson : lesson ? JSON.stringify(lesson) : null,
      false,
    );
  }

  /** All that a link holds. A `statechange` event follows each change. A bad one is refused whole. */
  get state(): State | undefined {
    const lesson = this.course.player && { lesson: { ...this.course.player.bookmark } };
    return this.model && { version: STATE_VERSION, scenario: this.scenario!, view: this.view!, ...lesson };
  }

  set state(state: StateInput | undefined) {
    try {
      inLanguage(this.language.current, () => this.restore(readState(state)));
    } catch (error) {
      this.refuse(messageOf(error));
    }
  }

  /** What `simulate` gives, up to the playhead. Undefined until the scenario has been computed. */
  get result(): Report | undefined {
    return this.model?.result;
  }

  /** Why the last scenario was refused, or the empty string. */
  get error(): string {
    return this.failure || (this.model?.scriptError ?? "");
  }

  /** Resolves once the scenario is computed up to the playhead and drawn, or has been refused. */
  get settled(): Promise<void> {
    return Promise.all([this.course.ready, this.language.ready])
      .then(() =>
        this.failure || (this.model?.caughtUp && this.frames.isDrawn) ? undefined : this.frames.complete(),
      )
      .then(() => this.frames.typeset);
  }

  get exhibit(): Exhibit | undefined {
    return this.layout?.exhibit(this.parts, this.dark);
  }

  play(): void {
    if (this.model) this.model.update(() => this.model?.playback.play());
    else this.pending.playing = true;
  }

  pause(): void {
    if (this.model) this.model.update(() => this.model?.playback.pause());
    else this.pending.playing = false;
  }

  /** Moves the playhead to step t, or to the nearer end of the run. */
  seek(t: number): void {
    if (typeof t !== "number" || Number.isNaN(t)) throw new TypeError(text("lab-seek-not-number"));
    if (this.model) this.model.update(() => this.model?.playback.seek(t));
    else this.pending.playhead = t;
  }

  refuse(message: string): void {
    if (this.model) return this.model.refuse(message, "script");
    this.failure = message;
    this.requestUpdate();
    this.frames.release();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === "lesson")
      return this.course.openAttribute(value, !this.model && this.hasAttribute("scenario"));
    if (!JSON_ATTRIBUTES.includes(name)) return super.attributeChangedCallback(name, old, value);
    try {
      // A good attribute must not hide the failure of the other one.
      if (!this.engineReady && this.failure && old === null) return;
      Reflect.set(this, name, value === null ? undefined : JSON.parse(value));
    } catch (error) {
      this.refuse(text("lab-attribute-not-json", { name, reason: messageOf(error) }));
    }
  }

  override connectedCallback(): void {
    // A value set before the element was defined hides the accessor.
    for (const name of ["state", "lesson", ...JSON_ATTRIBUTES].filter((name) => Object.hasOwn(this, name))) {
      const early: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, early);
    }
    super.connectedCallback();
    // reveal.js takes any other touch drag for a swipe, and cannot see into a shadow root.
    this.toggleAttribute("data-prevent-swipe", true);
    if (!this.engineReady) this.course.openScript();
    this.frames.watch(this);
    this.darkSystem.addEventListener("change", this.applyTheme);
    this.language.watch();
    keepTextLive(this.renderRoot);
    // The language is known by the time that the engine starts, or says why it cannot.
    loadEngine()
      .finally(() => this.language.ready)
      .then(
        () => {
          this.engineReady = true;
          if (!this.model && !this.failure) this.startWith(this.pending);
        },
        (error: unknown) => {
          const unsupported = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
          this.refuse(
            unsupported ? text("lab-unsupported") : text("lab-not-loaded", { reason: messageOf(error) }),
          );
        },
      );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.darkSystem.removeEventListener("change", this.applyTheme);
    this.frames.stop();
    this.language.stop();
    if (!this.model) return;
    const { scenario, view, playback, hasFrame, frame } = this.model;
    const shown = hasFrame ? frame.scenario : this.pending.lastSolved;
    const lastSolved = shown === scenario ? undefined : shown;
    this.pending = { scenario, view, playhead: playback.t, playing: playback.playing, lastSolved };
    this.dropModel();
  }

  protected override performUpdate(): void {
    inLanguage(this.language.current, () => super.performUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("panels") || changed.has("controls")) this.applyParts();
    if (changed.has("theme")) this.applyTheme();
  }

  protected override render(): TemplateResult {
    const contents =
      this.layout?.render(this.parts, this.dark, this.actions, this.course.player) ??
      html`<p class="notice" role="status">${this.failure || text("lab-loading")}</p>`;
    return html`<div class="container" lang=${this.language.current.tag} ?data-rtl=${isRightToLeft()}>
      ${contents}
    </div>`;
  }

  private get dark(): boolean {
    // Reading `darkSystem.matches` in mid-change would swallow its event, in Chromium.
    return this.theme === "dark" || (this.theme === "auto" && matchMedia(this.darkSystem.media).matches);
  }

  private readonly applyTheme = (): void => {
    const { model } = this;
    model?.update(() => (model.dark = this.dark));
  };

  private applyLanguage(): void {
    const { model, language } = this;
    if (model && model.language !== language.current) {
      model.setLanguage(language.current);
      this.course.translate();
    }
    if (model && language.fault) model.refuse(language.fault);
    if (model) language.fault = "";
    this.requestUpdate();
    this.dispatchEvent(new Event("languagechange"));
  }

  private applyParts(): void {
    this.parts = new Parts(this.panels, this.controls);
    if (this.parts.error) this.model?.refuse(this.parts.error);
    this.keepToTabs();
    this.frames.wake(true);
  }

  private readonly keepToTabs = (): void => {
    const { tabs } = this.parts;
    if (this.model && tabs[0] && !tabs.includes(this.model.view.panel)) this.model.look({ panel: tabs[0] });
  };

  private restore({ scenario, view, playhead, playing, offered, lesson }: Restored): void {
    if (lesson && scenario === undefined) return this.course.open(lesson);
    const { model } = this;
    if (model) {
      // A whole state may lead to another step. If it stays in a challenge, that puts its problem back.
      model.lock = undefined;
      const undo = this.undoing(model);
      const [input, whole] =
        scenario === undefined ? [OPENING.scenario, { ...view, preset: OPENING.id }] : [scenario, view];
      if (!model.load(input, whole, { origin: "script", done: (accepted) => accepted || undo() })) return;
    }
    Object.assign(this, offered);
    this.course.open(lesson, true);
    if (!model) return this.startWith({ scenario, view, playhead, playing: playing && mayMove() });
    this.applyParts();
    this.seek(playhead);
    if (playing && mayMove()) this.play();
    else this.pause();
  }

  /** A state is refused whole. If only solving shows that it is bad, this puts back what the model does not. */
  private undoing(model: Model): () => void {
    const { playback, view } = model;
    const [{ panels, controls }, { t, playing }, lesson] = [this, playback, this.course.player?.bookmark];
    return () => {
      Object.assign(this, { panels, controls });
      this.applyParts();
      // The refused state may have left out the panel that was open.
      model.look({ panel: view.panel });
      this.course.open(lesson, true);
      this.seek(t);
      playback.playing = playing;
    };
  }

  private dropModel(): void {
    this.layout?.dispose();
    this.model?.dispose();
    this.model = this.layout = undefined;
    this.announced = [];
  }

  private startWith(pending: Pending): void {
    this.pending = pending;
    this.failure = "";
    if (!this.engineReady || !this.isConnected) return;
    this.language.use();
    const opening = pending.scenario === undefined;
    try {
      this.model = new Model(
        opening ? OPENING.scenario : pending.scenario!,
        opening ? { ...(pending.view ?? OPENING.view), preset: OPENING.id } : (pending.view ?? {}),
        this.onChange,
        pending.lastSolved,
      );
    } catch (error) {
      return this.refuse(messageOf(error));
    }
    this.model.awaitsReader = !this.frames.isWanted;
    if (pending.playhead !== undefined) this.seek(pending.playhead);
    if (pending.playing ?? (this.autoplay && mayMove())) this.play();
    this.applyParts();
    this.applyTheme();
    this.applyLanguage();
  }

  private readonly onChange = (changed: Changed): void => {
    const model = this.model!;
    if (!model.hasFrame && model.computation.isStopped) {
      this.dropModel();
      return this.refuse(model.scriptError);
    }
    // Even off screen it takes up its room, so that the page does not jump on the way there.
    if (model.hasFrame && !this.layout) {
      this.layout = new Layout(model, this);
      this.requestUpdate();
    }
    this.frames.wake(changed === "pictures");
    queueMicrotask(this.announce);
    if (changed !== "scenario") return;
    // A preset may ask for a panel that is not on offer. A state sets the offer just after its scenario.
    queueMicrotask(this.keepToTabs);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  };

  /** The model replaces its scenario and its view when they change, so comparing them costs nothing. */
  private readonly announce = (): void => {
    if (!this.model) return;
    this.course.follow();
    const { scenario, view, playback } = this.model;
    const present = [
      scenario,
      view,
      playback.t,
      playback.playing,
      this.panels,
      this.controls,
      this.course.player,
    ];
    if (present.every((part, index) => part === this.announced[index])) return;
    this.announced = present;
    this.dispatchEvent(new Event("statechange", { bubbles: true }));
  };

  private renderNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  private draw(): void {
    inLanguage(this.language.current, () => {
      this.layout?.prepare();
      this.renderNow();
      this.layout?.draw(this.dark);
    });
  }
}

export function defineLab(): void {
  if (!customElements.get("sgd-lab")) customElements.define("sgd-lab", SgdLab);
}
