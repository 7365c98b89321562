// What each preset tells the student to notice is true of its runs.
import { expect, test } from "@playwright/test";
import { simulate } from "../../dist/engine.mjs";
import { EXAMPLES } from "../../www/presets/examples.ts";
import { FORMULAS } from "../../www/presets/formulas.ts";
import { LEARNING, LEARNING_EXAMPLES } from "../../www/presets/learning.ts";
import { PROBLEMS } from "../../www/presets/problems.ts";
import { TIGHT, tightExample } from "../../www/presets/tight.ts";
import { text } from "../../www/text/catalogue.ts";
import { between } from "./course.mjs";

const PRESETS = [...PROBLEMS, ...EXAMPLES, ...LEARNING, ...LEARNING_EXAMPLES, ...FORMULAS];

const median = (method, index = -1) => method.gap.q50.at(index);
const bound = (method, id) => method.bounds.find((each) => each.id === id).values;
const overMean = (method, id, quantity = "gap") => bound(method, id).at(-1) / method[quantity].mean.at(-1);
const over = (method, id, other) => bound(method, id).at(-1) / bound(method, other).at(-1);
const points = ({ final }) =>
  Array.from({ length: final.length / 2 }, (_, seed) => [final[2 * seed], final[2 * seed + 1]]);
const share = (method, holds) => points(method).filter(holds).length / points(method).length;
const firstBelow = (t, method, level) => t[method.gap.q50.findIndex((gap) => gap < level)];

/** Each gets the methods' results, and then the whole result. */
const CLAIMS = {
  slope([, average], { optimum, t, ceiling }) {
    expect([...optimum.point]).toEqual([1, -0.7]);
    between(overMean(average, "avg-mean"), 1, 1.35);
    between(bound(average, "avg-azuma").at(-1) / average.gap.upper.at(-1), 1, 4.3);
    expect(t[bound(average, "avg-azuma").findIndex((value) => value < ceiling)]).toBeLessThan(300);
  },
  wall: (_, { optimum }) => expect(Math.hypot(...optimum.point)).toBeCloseTo(1, 9),
  bowl([last, average], { t }) {
    between(median(average, t.indexOf(10)) / median(last, t.indexOf(10)), 2, 100);
    between(median(average) / median(last), 0.7, 1.2);
  },
  valley([last], { t }) {
    expect(median(last, t.indexOf(2))).toBeLessThan(0.2);
    expect(median(last, t.indexOf(10))).toBeGreaterThan(0.02);
  },
  ramp: ([last]) => expect(median(last)).toBe(0),
  corner([last], { optimum }) {
    expect([...optimum.point]).toEqual([0, 0]);
    expect(median(last)).toBeGreaterThan(0);
  },
  cone([plain, proximal]) {
    const onAxis = ([x, y]) => x === 0 || y === 0;
    expect(share(plain, onAxis)).toBe(0);
    expect(share(proximal, onAxis)).toBeGreaterThan(0.5);
  },
  lasso([, proximal], { optimum }) {
    expect(optimum.point[1]).toBe(0);
    expect(share(proximal, ([, y]) => y === 0)).toBeGreaterThan(0.35);
  },
  "tight-mean": ([average]) => between(overMean(average, "avg-mean"), 1, 1.25),
  "tight-gauss": ([average]) =>
    expect(bound(average, "avg-gauss").at(-1)).toBeGreaterThan(average.gap.upper.at(-1)),
  "tight-azuma": ([run]) => between(bound(run, "mart-azuma").at(-1) / run.martingale.upper.at(-1), 1, 1.7),
  "bernstein-gap": ([average]) => between(over(average, "avg-azuma", "avg-bernstein"), 2, 3),
  "bernstein-sum": ([run]) => between(over(run, "mart-azuma", "mart-bernstein"), 5, 8),
  "corner-constant": ([average]) => between(over(average, "avg-azuma", "sc-const-hp"), 1.2, 5),
  "corner-epochs": ([run]) => between(overMean(run, "epoch-mean"), 2.8, 3.5),
  "epoch-crossover"([run], { t }) {
    const [azuma, peeling] = [bound(run, "epoch-azuma"), bound(run, "epoch-peeling")];
    expect(azuma[t.indexOf(12)]).toBeLessThan(peeling[t.indexOf(12)]);
    expect(azuma.at(-1)).toBeGreaterThan(peeling.at(-1));
  },
  "tight-distance": ([last]) => between(overMean(last, "sc-last-dist", "distance2"), 1, 1.3),
  "tight-prox": ([proximal]) => between(overMean(proximal, "prox-dist", "distance2"), 0.9, 1.15),
  "worst-descent": ([descent]) => between(overMean(descent, "gd-gap"), 1, 2.1),
  momentum: ([heavy, plain], { t }) =>
    expect(firstBelow(t, heavy, 0.01)).toBeLessThan(firstBelow(t, plain, 0.01) / 5),
  clipping: ([clipped, plain]) => between(plain.gap.upper.at(-1) / clipped.gap.upper.at(-1), 100),
  "tight-clipping"([average], { constants }) {
    expect(constants.G).toBeNull();
    between(bound(average, "clip-hp").at(-1) / average.gap.upper.at(-1), 1, 6);
  },
  svrg([svrg, ...others], { t }) {
    const work = t.at(-1) * svrg.gradientsPerStep;
    for (const other of others) {
      const index = t.findIndex((step) => step * other.gradientsPerStep >= work);
      between(median(other, index) / median(svrg), 100);
    }
  },
  "exact-mean": ([last]) => between(overMean(last, "quad-exact"), 0.9, 1.1),
  ripples([run]) {
    between(run.stationarity.mean[0] / run.stationarity.mean.at(-1), 15);
    between(run.gap.mean.at(-1) / run.gap.mean[0], 0.4, 1);
    expect(run.bounds.map(({ id }) => id)).toEqual(["stationary-mean"]);
  },
  "ripple-valleys": ([run]) =>
    between(
      share(run, ([x, y]) => Math.max(x * x, y * y) < 0.4),
      0.05,
      0.4,
    ),
  "limit-gap"(averages) {
    for (const run of averages) between(run.gap.mean.at(-1) / run.limits[0].values.at(-1), 0.9, 1.2);
    between(overMean(averages[0], "avg-mean"), 100);
  },
  "lower-bound"([run]) {
    between(overMean(run, "avg-mean"), 1.2, 2);
    between(overMean(run, "twin-lower"), 0.2, 0.5);
  },
  "early-stopping"([run]) {
    const [training, unseen] = [run.trainingRisk.q50, run.testRisk.q50];
    expect(training.at(-1)).toBe(Math.min(...training));
    expect(unseen.at(-1)).toBeGreaterThan(2 * Math.min(...unseen));
  },
  "mini-batch": (_, __, { objective }) => expect(objective.n / objective.batch).toBe(25),
  dropout: ([dropout, plain]) => expect(median(dropout)).toBeGreaterThan(100 * median(plain)),
  rosenbrock: (methods, { t }) =>
    methods.forEach((method) => expect(firstBelow(t, method, 0.1)).toBeGreaterThan(1000)),
  saddle([noisy, exact]) {
    expect(median(exact)).toBeCloseTo(1, 6);
    expect(median(noisy)).toBeLessThan(0.01);
  },
  "double-well"([noisy, exact]) {
    const inDeeperWell = ([x]) => x < 0;
    expect(share(exact, inDeeperWell)).toBe(0);
    between(share(noisy, inDeeperWell), 0.05, 0.5);
  },
  plateau: ([adam, plain], { t }) =>
    expect(firstBelow(t, adam, 0.5)).toBeLessThan(firstBelow(t, plain, 0.5) / 3),
};

test("every preset says what to notice, and opens with one or two methods", () => {
  for (const { id, scenario } of PRESETS) {
    expect(text(`preset-${id}.notice`), id).toMatch(/\.$/);
    // SVRG's point is that it beats two other methods.
    between(scenario.methods.length, 1, id === "svrg" ? 3 : 2);
  }
});

for (const [id, check] of Object.entries(CLAIMS)) {
  test(`${id}: ${text(`preset-${id}.notice`)}`, async () => {
    const { scenario } = PRESETS.find((preset) => preset.id === id);
    const measure = id === "early-stopping" ? ["training-risk", "test-risk"] : ["distance2", "martingale"];
    if (scenario.objective?.kind === "ripples") measure.push("stationarity");
    const result = await simulate(scenario, { measure });
    check(result.methods, result, scenario);
  });
}

test("each theorem holds on its tightest example, within a small factor of the runs", async () => {
  for (const theorem of TIGHT.flatMap(([, , theorems]) => theorems)) {
    const { scenario, view } = tightExample(theorem);
    const { methods } = await simulate(scenario, { measure: ["distance2", "martingale"] });
    const { kind, quantity, values } = methods[view.focus].bounds.find(({ id }) => id === theorem);
    const measured = methods[view.focus][quantity][kind === "mean" ? "mean" : "upper"];
    // These have constants that no problem reaches.
    const limit = /^(epoch-(hp|peeling|azuma)|wavg-sqrt-mean)$/.test(theorem) ? 21 : 8;
    expect.soft(values.at(-1) / measured.at(-1), theorem).toBeLessThan(limit);
  }
});
