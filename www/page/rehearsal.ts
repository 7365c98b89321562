// Run by the build, never shipped: asks of the engine what a first picture asks, to learn which functions that takes.
import { formatNumber, initSync } from "#bindings";
import { Model } from "../lab/model.ts";
import type { Preset } from "../presets/preset.ts";
import { OPENING } from "../presets/problems.ts";

/** Stands in for a canvas and its context, and accepts any call. */
function blankCanvas(width: number, height: number): HTMLCanvasElement {
  const anyCall = {
    get: (target: object, key: string) => (Reflect.get(target, key) as unknown) ?? (() => canvas),
  };
  const canvas = new Proxy({ width, height }, anyCall) as HTMLCanvasElement;
  return canvas;
}

/** Draws every frame up to the playhead, as a machine would that has time for one slice of work in each. */
function catchUp(model: Model): void {
  const { session, view } = model;
  do {
    model.compute(0);
    session.drawChart(blankCanvas(1200, 800), 2, 13, false);
    session.drawChart(blankCanvas(600, 400), 2, 12, true);
    session.cloud();
    for (const raw of [false, true]) session.trail(view.focus, raw);
  } while (!model.caughtUp);
}

const open = ({ scenario, view = {} }: Pick<Preset, "scenario" | "view">) =>
  new Model(scenario, view, () => {});

/** Returns the engine's memory afterwards. */
export function rehearse(module: Uint8Array<ArrayBuffer>): Uint8Array {
  Object.assign(globalThis, { CanvasRenderingContext2D: Object });
  const { memory } = initSync({ module });

  const finished = open(OPENING);
  finished.session.setDark(true);
  finished.session.preview();
  catchUp(finished);
  finished.load(finished.scenario);
  finished.look({});

  const playing = open(OPENING);
  for (let t = 0; t <= playing.scenario.steps; t += Math.ceil(t / 20) || 1) {
    playing.playback.seek(t);
    catchUp(playing);
  }

  finished.session.heights(Float64Array.of(-2, 2, 0, 0.5, 1, 1), false);
  [0.5, 1e-9, 12_345].forEach(formatNumber);
  return new Uint8Array(memory.buffer);
}
