// Set pieces in which a theorem has almost no slack, or shows what it is for.
import type { ScenarioInput } from "../engine/input.ts";
import { constant, example, hessian, type Preset } from "./preset.ts";

/** A shallow slope against a wall, where convexity and Jensen's inequality lose nothing. */
const RAMP = {
  objective: { kind: "quadratic", hessian: hessian(0, 0, 0), linear: [0.2, 0] },
  noise: { kind: "sign", scale: [1, 0] },
  domain: { kind: "box", min: [0, -0.1], max: [1, 0.1] },
  start: [1, 0],
} satisfies ScenarioInput;

const SPIKES: ScenarioInput["noise"] = { kind: "spikes", scale: [1, 0], probability: 0.02 };

const CORNER = {
  objective: { kind: "quadratic", hessian: hessian(1, 0, 1), linear: [0.2, 0.2] },
  noise: { kind: "sign" },
  domain: { kind: "box", min: [0, 0], max: [0.25, 0.25] },
  start: [0.25, 0.25],
  steps: 1020,
} satisfies ScenarioInput;

const PLANE: ScenarioInput["domain"] = { kind: "plane" };
const UNIT_VARIANCE: ScenarioInput["noise"] = { kind: "sign", scale: [Math.SQRT1_2, Math.SQRT1_2] };

const averagedAndLast = (c: number): ScenarioInput["methods"] => [
  { kind: "averaged-sgd", step: constant(c) },
  { kind: "sgd", step: constant(c) },
];

export const EXAMPLES: Preset[] = [
  example("tight-mean", "Ramp: the expectation bound nearly touches", {
    ...RAMP,
    methods: averagedAndLast(0.03),
  }),
  example("tight-gauss", "Ramp: Gaussian noise", {
    ...RAMP,
    noise: { kind: "gaussian", scale: [1, 0] },
    methods: averagedAndLast(0.03),
  }),
  example("tight-weighted", "Ramp: the step 0.5/√t, weighted by η", {
    ...RAMP,
    methods: [
      { kind: "averaged-sgd", step: { c: 0.5 }, average: "step-weighted" },
      { kind: "averaged-sgd", step: { c: 0.5 } },
    ],
  }),
  example(
    "tight-azuma",
    "Ramp: the martingale fills Azuma’s envelope",
    { ...RAMP, methods: averagedAndLast(1e-4) },
    { panel: "martingale" },
  ),
  example("bernstein-gap", "Spikes: Bernstein beats Azuma", {
    ...RAMP,
    noise: SPIKES,
    methods: averagedAndLast(0.03),
  }),
  example(
    "bernstein-sum",
    "Spikes: the same for the martingale",
    { ...RAMP, noise: SPIKES, methods: averagedAndLast(1e-4) },
    { panel: "martingale" },
  ),
  example("corner-averages", "Corner: three averages at the rate 1/t", {
    ...CORNER,
    methods: [
      { kind: "averaged-sgd", step: { rule: "weighted" }, average: "t-weighted" },
      { kind: "averaged-sgd", step: { rule: "strongly-convex" } },
      { kind: "averaged-sgd", step: { rule: "strongly-convex" }, average: "suffix" },
      { kind: "sgd", step: { rule: "strongly-convex" } },
    ],
  }),
  example(
    "corner-constant",
    "Corner: a constant step, for all t at once",
    { ...CORNER, steps: 1000, methods: averagedAndLast(0.01) },
    { added: ["sc-const-hp"], removed: ["avg-bernstein"] },
  ),
  example(
    "epoch-crossover",
    "Corner: Epoch-GD’s bounds overtake Azuma",
    { ...CORNER, steps: 16380, methods: [{ kind: "epoch-gd" }] },
    { added: ["epoch-peeling"], removed: ["epoch-mean"] },
  ),
  example(
    "tight-distance",
    "Bowl: the distance bound nearly touches",
    {
      objective: { kind: "quadratic", hessian: hessian(1, 0, 1) },
      noise: { kind: "sign" },
      domain: { kind: "box", min: [-0.4, -0.4], max: [0.4, 0.4] },
      start: [0.4, 0.4],
      methods: [{ kind: "sgd", step: { rule: "strongly-convex" } }],
    },
    { quantity: "distance2" },
  ),
  example("tight-prox", "Lasso: the prox bound is met", {
    objective: { kind: "quadratic", hessian: hessian(1, 0, 1), center: [2, 1.5] },
    noise: UNIT_VARIANCE,
    domain: PLANE,
    penalty: { l1: 0.5 },
    start: [0, 0],
    methods: [
      { kind: "prox-sgd", step: { c: 0.5, alpha: 0.7 } },
      { kind: "sgd", step: { c: 0.5, alpha: 0.7 } },
    ],
  }),
  example("tight-prox-average", "Lasso: the prox average", {
    objective: { kind: "quadratic", hessian: hessian(0.01, 0, 0.01) },
    noise: UNIT_VARIANCE,
    domain: PLANE,
    penalty: { l1: 0.2 },
    start: [1, 1],
    methods: [
      { kind: "prox-sgd", step: constant(0.03), average: "step-weighted" },
      { kind: "sgd", step: constant(0.03) },
    ],
  }),
  example("worst-descent", "Huber: the worst case of gradient descent", {
    objective: { kind: "huber", knee: 1 / 201 },
    noise: { kind: "none" },
    domain: PLANE,
    start: [1, 0],
    steps: 100,
    methods: [{ kind: "gd", step: constant(1) }],
  }),
  example("lipschitz-plane", "Cone: Lipschitz on the whole plane", {
    objective: { kind: "quadratic", hessian: hessian(0, 0, 0) },
    domain: PLANE,
    penalty: { l1: 0.3 },
    start: [-1.5, 1],
    methods: [
      { kind: "averaged-sgd", step: { rule: "horizon" } },
      { kind: "sgd", step: { rule: "horizon" } },
    ],
  }),
  example("zero-order", "Cone: steps from function values alone", {
    objective: { kind: "huber", knee: 0.01 },
    noise: { kind: "none" },
    domain: PLANE,
    start: [-0.8, 0.6],
    methods: [{ kind: "zero-order", step: constant(1), smoothing: 0.001 }],
  }),
  example("momentum", "Valley: momentum and adaptive steps", {
    objective: { kind: "quadratic", hessian: hessian(0.8, -1.2, 2.2) },
    noise: { kind: "box", scale: [0.2, 0.2] },
    start: [-1.9, 0.2],
    methods: [
      { kind: "heavy-ball" },
      { kind: "nesterov" },
      { kind: "adagrad" },
      { kind: "adam" },
      { kind: "sgd", step: constant(0.02) },
    ],
  }),
  example("exact-mean", "Plane: the exact mean, beside gradient descent", {
    domain: PLANE,
    noise: { kind: "gaussian" },
    methods: [
      { kind: "sgd", step: { c: 0.3, alpha: 0.7 } },
      { kind: "averaged-sgd", step: { c: 0.3, alpha: 0.7 } },
      { kind: "gd", step: { c: 0.3, alpha: 0.7 } },
    ],
  }),
];
