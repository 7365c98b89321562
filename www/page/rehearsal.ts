// Run by the build, never shipped: asks of the engine what a first picture asks, to learn which functions that takes.
import { formatNumber, initSync } from "#bindings";
import { Model } from "../lab/model.ts";
import { OPENING, PROBLEMS } from "../presets/problems.ts";

/** Stands in for a canvas and its context, and accepts any call. */
function blankCanvas(width: number, height: number): HTMLCanvasElement {
  const anyCall = {
    get: (target: object, key: string) => (Reflect.get(target, key) as unknown) ?? (() => canvas),
  };
  const canvas = new Proxy({ width, height }, anyCall) as HTMLCanvasElement;
  return canvas;
}

/** Returns the engine's memory afterwards. */
export function rehearse(module: Uint8Array<ArrayBuffer>): Uint8Array {
  Object.assign(globalThis, { CanvasRenderingContext2D: Object });
  const { memory } = initSync({ module });
  const model = new Model(OPENING.scenario, OPENING.view ?? {}, () => {});
  const { session, playback, scenario } = model;
  for (const t of [0, 1, 2, 30, scenario.steps, 10]) {
    playback.seek(t);
    // The first call is out of time at once, as on a slow machine.
    for (const deadline of [0, Infinity]) {
      model.compute(deadline);
      session.setDark(t === 1);
      session.drawChart(blankCanvas(1200, 800), 2, 13, false);
      session.drawChart(blankCanvas(600, 400), 2, 12, true);
      session.cloud();
      for (const raw of [false, true]) session.trail(model.view.focus, raw);
    }
  }
  // The gallery's thumbnails.
  for (const preset of PROBLEMS) {
    const thumbnail = new Model({ ...preset.scenario, seeds: 1, methods: [{ kind: "sgd" }] }, {}, () => {})
      .session;
    thumbnail.heights(Float64Array.of(-2, 2, 0, 0.5, 1, 1), false);
    thumbnail.free();
  }
  [0.5, 1e-9, 12_345].forEach(formatNumber);
  model.look({});
  model.load(scenario);
  return new Uint8Array(memory.buffer);
}
