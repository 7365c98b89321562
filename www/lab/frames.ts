// The frame loop that ties a model to its pictures. It runs only while they are in sight or waited for.
import { mathReady } from "../cards/math.ts";
import { stagesOf } from "../panels/stages.ts";
import type { Model } from "./model.ts";
import { cancel, wake } from "./scheduler.ts";

export class Frames {
  /** Resolves once formulas are set. The typesetter waits for the first picture. */
  typeset: Promise<void> | undefined;
  private onScreen = true;
  /** A scenario that takes effect within a frame must not ask for a second turn in that frame. */
  private solving = false;
  private waiters: (() => void)[] = [];
  private readonly sight = new IntersectionObserver((entries) => {
    this.onScreen = entries.at(-1)!.isIntersecting;
    this.model()?.playback.rest();
    this.wake();
  });

  /** `render` brings the text and the controls up to date, and `draw` the pictures as well. `dim` marks them as outdated. */
  constructor(
    private readonly model: () => Model | undefined,
    private readonly render: () => void,
    private readonly draw: () => void,
    private readonly dim: (outdated: boolean) => void,
  ) {}

  watch(host: Element): void {
    this.sight.observe(host);
  }

  stop(): void {
    this.sight.disconnect();
    cancel(this.frame);
    this.release();
  }

  wake(): void {
    if (this.model() && this.wanted && !this.solving) wake(this.frame);
  }

  /** Resolves after the next frame that has everything computed, or at `release`. */
  complete(): Promise<void> {
    return new Promise((resolve) => {
      this.waiters.push(resolve);
      this.wake();
    });
  }

  release(): void {
    for (const resolve of this.waiters.splice(0)) resolve();
  }

  private get wanted(): boolean {
    return this.onScreen || this.waiters.length > 0;
  }

  private readonly frame = (deadline: number): boolean => {
    const model = this.model();
    if (!model || !this.wanted) return false;
    this.solving = true;
    const solved = model.solveUntil(deadline);
    this.solving = false;
    this.dim(!solved);
    if (!solved) return true;
    const { playback, status, view, scene } = model;
    // The playhead waits for the engine, so that it never runs ahead of what can be drawn.
    if (playback.moving && status.t === playback.t && !status.preview)
      playback.tick(performance.now(), view.panel === "one-step" ? stagesOf(scene.step).length : undefined);
    model.compute(deadline);
    this.draw();
    this.typeset ??= mathReady().then(this.render);
    if (model.caughtUp) this.release();
    return playback.moving || !model.caughtUp;
  };
}
