// Pointing at a word lights its mark in the pictures.
import { MARK_NAMES } from "../../www/model/marks.ts";
import { expect, test } from "./fixtures.mjs";

const FIT = { objective: { kind: "generated", n: 12 }, methods: [{ kind: "sgd" }], seeds: 64, steps: 100 };
const BOWL = { methods: [{ kind: "sgd" }, { kind: "averaged-sgd" }], seeds: 64, steps: 100 };
const AVERAGE = { panel: "convergence", focus: 1, seed: 2 };

const ON_LANDSCAPE = ["start", "optimum", "domain", "cloud", "path"];

/** A scenario, a view, the picture to look at, and the marks that it has. */
const PICTURES = [
  [BOWL, AVERAGE, "landscape", [...ON_LANDSCAPE, "seed"]],
  [BOWL, { ...AVERAGE, camera: {} }, "landscape", ON_LANDSCAPE],
  [BOWL, AVERAGE, "chart", ["band", "median", "mean", "quantile", "seed"]],
  [BOWL, { ...AVERAGE, variance: true, goal: { atMost: 0.05 } }, "chart", ["variance", "goal"]],
  [BOWL, { ...AVERAGE, panel: "tail" }, "chart", ["threshold", "band", "seed"]],
  [FIT, { panel: "data" }, "chart", ["points", "batch", "fits", "best-fit"]],
  [FIT, { panel: "risk" }, "chart", ["training-risk", "test-risk"]],
  [FIT, { panel: "risk", withData: true }, "landscape", ["points", "batch", "fits", "best-fit"]],
];

const show = (lab, scenario, view) =>
  lab.read(
    (lab, [scenario, view]) => {
      const plain = { camera: undefined, variance: undefined, goal: undefined };
      Object.assign(lab, { scenario, view: { ...plain, ...view } });
      lab.seek(scenario.steps);
    },
    [scenario, view],
  );

async function pointedAt(lab, picture, target) {
  await lab.read(async (lab, target) => {
    lab.exhibit.model.pointAt(target);
    await new Promise(requestAnimationFrame);
  }, target);
  return lab.picture(picture);
}

test("every name lights something of its own, and the picture returns afterwards", async ({ lab }) => {
  expect(new Set(PICTURES.flatMap(([, , , names]) => names))).toEqual(new Set(MARK_NAMES));
  for (const [scenario, view, picture, names] of PICTURES) {
    await show(lab, scenario, view);
    const plain = await pointedAt(lab, picture, undefined);
    const seen = new Set([plain]);
    for (const name of names) {
      const lit = await pointedAt(lab, picture, { kind: "mark", name });
      expect(seen.has(lit), `${name} in ${JSON.stringify(view)}`).toBe(false);
      seen.add(lit);
    }
    expect((await pointedAt(lab, picture, undefined)) === plain).toBe(true);
  }
});

test("a picture changes only if it has what is pointed at", async ({ lab }) => {
  await show(lab, BOWL, AVERAGE);
  const both = async (target) => [await pointedAt(lab, "landscape", target), await lab.picture("chart")];
  const plain = await both(undefined);
  const changes = async (kind, name) =>
    (await both({ kind, name })).map((pixels, at) => pixels !== plain[at]);
  expect(await changes("method", "0")).toEqual([true, true]);
  expect(await changes("bound", "avg-azuma")).toEqual([false, true]);
  expect(await changes("mark", "domain")).toEqual([true, false]);
  expect(await changes("mark", "test-risk")).toEqual([false, false]);
  expect(await changes("method", "5")).toEqual([false, false]);
});
