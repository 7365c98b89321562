// The rules that the editor starts from, against the built-in methods and against steps worked out here.
import { expect, test } from "@playwright/test";
import { simulate } from "../../dist/engine.mjs";
import { CANNOT_BE_TYPED, MORE_STARTERS, starterOf } from "../../www/controls/rule-starters.ts";
import { METHODS } from "../../www/engine/methods.ts";

const step = { c: 0.1, alpha: 0.3 };
const PROBLEM = {
  objective: { kind: "quadratic", center: [3, 0.1] },
  noise: { kind: "gaussian" },
  domain: { kind: "ball", radius: 2 },
  penalty: { l1: 0.2, l2: 0.1 },
  steps: 70,
  seeds: 4,
};
const SETTINGS = [
  { kind: "sgd", step },
  { kind: "averaged-sgd", step, average: "suffix" },
  { kind: "epoch-gd", lambda: 2 },
  { kind: "prox-sgd", step, relaxation: 1 },
  { kind: "prox-sgd", step, relaxation: 0.6, average: "step-weighted" },
  { kind: "prox-sgd", step, relaxation: { formula: "1 - k/T", c: 0.5 } },
  { kind: "gd", step },
  { kind: "forward-backward", step },
  { kind: "heavy-ball", step, momentum: 0.7 },
  { kind: "nesterov", step, momentum: 0.7 },
  { kind: "adagrad", step, epsilon: 0.01 },
  { kind: "rmsprop", step, decay: 0.8, epsilon: 1e-8 },
  { kind: "adam", step, beta1: 0.7, beta2: 0.9, epsilon: 0.01 },
  { kind: "clipped-sgd", step, threshold: 1.5, average: "uniform" },
];

const typed = ({ lines, ...starter }) => ({
  kind: "custom",
  update: lines.join("\n"),
  step: starter.step ?? step,
  average: starter.average,
});

test("each method has a rule, or is listed as having none", () => {
  const kinds = Object.keys(METHODS).filter((kind) => METHODS[kind].moves && kind !== "custom");
  expect(new Set([...SETTINGS.map(({ kind }) => kind), ...CANNOT_BE_TYPED])).toEqual(new Set(kinds));
});

test("a method's rule gives its points, except exactly where it says that it differs", async () => {
  for (const problem of [PROBLEM, { ...PROBLEM, noise: { kind: "none" }, domain: { kind: "plane" } }])
    for (const method of SETTINGS) {
      const starter = starterOf(method, problem);
      const [own, rule] = (await simulate({ ...problem, methods: [method, typed(starter)] })).methods;
      const error = Math.max(...own.final.map((value, index) => Math.abs(value - rule.final[index])));
      expect.soft(error < 1e-11, `${JSON.stringify(method)}: ${error}`).toBe(!starter.differs);
    }
});

test("the four other rules follow their definitions", async () => {
  // The gradient is w, so each coordinate can be followed alone.
  const start = [0.3, -0.4];
  const problem = {
    objective: { kind: "formula", text: "(x^2 + y^2)/2" },
    noise: { kind: "none" },
    domain: { kind: "plane" },
    start,
    steps: 9,
    seeds: 1,
  };
  const times = Array.from({ length: problem.steps }, (_, index) => index + 1);
  const weights = times.map((k) => 0.99 ** -k);
  const sum = (terms) => terms.reduce((a, b) => a + b);
  const eta = 0.07;
  const byHand = {
    sign: (w) => times.reduce((x) => x - eta * Math.sign(x), w),
    normalized: (w) => (w / 0.5) * times.reduce((length) => length - eta * Math.sign(length), 0.5),
    lion: (w) =>
      times.reduce(([x, m]) => [x - eta * Math.sign(0.9 * m + 0.1 * x), 0.99 * m + 0.01 * x], [w, 0])[0],
    "exponential-average": (w) => sum(times.map((k) => weights[k - 1] * w * (1 - eta) ** k)) / sum(weights),
  };
  for (const [id, { lines }] of Object.entries(MORE_STARTERS)) {
    const methods = [typed({ lines, step: { c: eta, alpha: 0 } })];
    const [{ final }] = (await simulate({ ...problem, methods })).methods;
    expect([...final], id).toEqual(start.map((w) => expect.closeTo(byHand[id](w), 9)));
  }
});
