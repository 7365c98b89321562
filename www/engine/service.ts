// The worker's side of the engine. It solves and runs, and only ever answers the page.
import { liveBytes, openFormula, Session, setTranslator } from "#bindings";
import { transfer } from "comlink";
import { answerOf } from "./errors.ts";
import type { Answer, Frame, Load, Progress, Request } from "./messages.ts";
import { Runner } from "./runner.ts";
import type { Change, Gesture, Scenario } from "./types.ts";
import { translator } from "./translator.ts";
import { ENGLISH, inLanguage, type Language, useLanguage } from "../text/language.ts";

/** Milliseconds between pictures of a run that is not complete. */
const PICTURE_INTERVAL = 80;

function frameOf(session: Session, dark: boolean): Frame {
  session.preparePicture(dark);
  const status = session.status();
  return {
    dark,
    status,
    scene: session.scene(),
    cloud: session.cloud(),
    trails: status.methods.map((_, method) => session.trail(method, false)),
    iterates: session.trail(status.view.focus, true),
    figures: session.figures(),
    dataFigures: session.dataFigures() ?? null,
    sketches: session.sketches(),
    second: session.secondLandscape(),
    secondSketches: session.secondSketches(),
  };
}

export class EngineService extends Runner {
  private session!: Session;
  private lastPicture = 0;
  private latest: unknown;

  override async start(module: WebAssembly.Module): Promise<void> {
    await super.start(module);
    setTranslator(translator);
    this.session = new Session();
  }

  /** For all that the worker says from now on. English, if there is none. */
  setLanguage(language: Language | undefined): void {
    useLanguage(language ?? ENGLISH);
  }

  /** Solves what is new, and then runs for a few milliseconds. The page asks again until there is a report. */
  advance({ load, playhead, dark, isNew, help }: Request): Answer<Progress> {
    const { session } = this;
    return answerOf(() => {
      // The deliveries belong to what was loaded before.
      if (!help.deliveries) session.endDivision();
      for (const { helper, bytes } of help.deliveries ?? []) session.receive(helper, bytes);
      if (load) session.load(load.scenario, load.rows, load.view);
      const isComplete = session.advance(playhead);
      const tasks = help.offered > 0 ? session.divide(playhead, help.offered) : [];
      const answer: Progress = { progress: session.progress(playhead), tasks, needs: session.needs() };
      if (isNew || isComplete || performance.now() > this.lastPicture + PICTURE_INTERVAL) {
        answer.frame = frameOf(session, dark);
        this.lastPicture = performance.now();
      }
      if (isComplete) answer.report = inLanguage(ENGLISH, () => session.report());
      return transfer(answer, answer.report ? [answer.report.buffer] : []);
    });
  }

  /** `advance` on a new job, after the messages that are waiting have been read. Null if one of them replaces it. */
  async advanceUnlessReplaced(
    job: Pick<Request, "load" | "playhead" | "dark">,
  ): Promise<Answer<Progress> | null> {
    this.latest = job;
    await new Promise((resume) => setTimeout(resume));
    if (job !== this.latest) return null;
    return this.advance({ ...job, isNew: true, help: { offered: 0, deliveries: undefined } });
  }

  frame(dark: boolean): Frame {
    return frameOf(this.session, dark);
  }

  englishFrame(): Frame {
    return inLanguage(ENGLISH, () => frameOf(this.session, false));
  }

  /** Bytes in use now, and at most so far. Tests look for leaks with it. */
  memory(): { live: number; peak: number } {
    return { live: liveBytes(), peak: this.wasmMemory.buffer.byteLength };
  }

  act(gesture: Gesture): Change | null {
    return this.session.act(gesture);
  }

  /** The frame at step 0 of some other scenario. */
  inspect({ scenario, rows, view }: Load): Answer<Frame> {
    const session = new Session();
    const answer = answerOf(() => {
      session.load(scenario, rows, view);
      return frameOf(session, false);
    });
    session.free();
    return answer;
  }

  openFormula(scenario: string, kept: string[]): Answer<Scenario> {
    return answerOf(() => openFormula(scenario, kept));
  }
}
