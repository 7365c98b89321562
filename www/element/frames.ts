// The animation frames in which a model is drawn and played. It asks for them only while in sight or waited for.
import { stagesOf } from "../landscape/stages.ts";
import type { Model } from "../model/model.ts";
import { showsOneStep } from "../model/parts.ts";
import { mathReady } from "../ui/math.ts";

export class Frames {
  /** Resolves once formulas are set. The typesetter waits for the first picture. */
  typeset: Promise<void> | undefined;
  private onScreen = false;
  private picturesAreOld = true;
  private request: number | undefined;
  private waiters: (() => void)[] = [];
  private readonly sight = new IntersectionObserver((entries) => {
    this.onScreen = entries.at(-1)!.isIntersecting;
    const model = this.model();
    model?.playback.rest();
    model?.update(() => (model.awaitsReader = !this.isWanted));
  });

  /** `render` brings the words and the controls up to date, and `draw` the pictures as well. */
  constructor(
    private readonly model: () => Model | undefined,
    private readonly render: () => void,
    private readonly draw: () => void,
  ) {}

  watch(host: Element): void {
    this.sight.observe(host);
    addEventListener("beforeprint", this.drawForPrint);
  }

  stop(): void {
    this.sight.disconnect();
    removeEventListener("beforeprint", this.drawForPrint);
    this.release();
  }

  wake(picturesChanged: boolean): void {
    this.picturesAreOld ||= picturesChanged;
    if (this.isWanted) this.request ??= requestAnimationFrame(this.onFrame);
  }

  /** Resolves after the next frame that has everything computed, or at `release`. */
  complete(): Promise<void> {
    return new Promise((resolve) => {
      this.waiters.push(resolve);
      const model = this.model();
      if (model?.awaitsReader) model.update(() => (model.awaitsReader = false));
      this.wake(false);
    });
  }

  release(): void {
    for (const resolve of this.waiters.splice(0)) resolve();
  }

  get isDrawn(): boolean {
    return !this.picturesAreOld && this.request === undefined;
  }

  get isWanted(): boolean {
    return this.onScreen || this.waiters.length > 0;
  }

  /** Paper also shows the labs that were never scrolled to. One that was waiting to play shows its end. */
  private readonly drawForPrint = (): void => {
    const model = this.model();
    if (!model?.hasFrame) return;
    if (model.awaitsReader && model.playback.playing) model.update(() => model.playback.seek(model.status.t));
    this.draw();
  };

  private readonly onFrame = (): void => {
    this.request = undefined;
    const model = this.model();
    if (!model?.hasFrame) return;
    const { playback, status, scene } = model;
    // The last step, which was computed for paper, is not shown on the way to step 0.
    if (playback.playing && playback.t === 0 && status.t > 0) return;
    const [redraws, isComplete] = [this.picturesAreOld, model.caughtUp];
    this.picturesAreOld = false;
    if (redraws) this.draw();
    else this.render();
    this.typeset ??= mathReady().then(this.render);
    if (isComplete && model.caughtUp && !this.picturesAreOld) this.release();
    // The playhead waits for the engine, so that it never runs ahead of what can be drawn.
    const reached = [status.t, model.frame.second?.t ?? status.t];
    if (playback.moving && reached.every((t) => t === playback.t) && !status.preview) {
      const stages = showsOneStep(status.view) ? stagesOf(scene.step).length : undefined;
      model.play(performance.now(), stages);
    }
  };
}
