// Examples in which a theorem's bound is nearly tight, or which show what the theorem is for.
import type { ScenarioInput } from "../engine/input.ts";
import { LIMITS } from "./limits.ts";
import { constant, preset, hessian, type Preset } from "./preset.ts";

/** A linear function on a box, for which convexity and Jensen's inequality hold with equality. */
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
  preset("tight-mean", {
    ...RAMP,
    methods: averagedAndLast(0.03),
  }),
  preset("tight-gauss", {
    ...RAMP,
    noise: { kind: "gaussian", scale: [1, 0] },
    methods: averagedAndLast(0.03),
  }),
  preset("tight-weighted", {
    ...RAMP,
    methods: [
      { kind: "averaged-sgd", step: { c: 0.5 }, average: "step-weighted" },
      { kind: "averaged-sgd", step: { c: 0.5 } },
    ],
  }),
  preset("tight-azuma", { ...RAMP, methods: averagedAndLast(1e-4) }, { panel: "martingale" }),
  preset("bernstein-gap", {
    ...RAMP,
    noise: SPIKES,
    methods: averagedAndLast(0.03),
  }),
  preset(
    "bernstein-sum",
    { ...RAMP, noise: SPIKES, methods: averagedAndLast(1e-4) },
    { panel: "martingale" },
  ),
  preset("corner-averages", {
    ...CORNER,
    methods: [
      { kind: "averaged-sgd", step: { rule: "weighted" }, average: "t-weighted" },
      { kind: "averaged-sgd", step: { rule: "strongly-convex" } },
    ],
  }),
  preset("corner-suffix", {
    ...CORNER,
    methods: [{ kind: "averaged-sgd", step: { rule: "strongly-convex" }, average: "suffix" }],
  }),
  preset(
    "corner-constant",
    { ...CORNER, steps: 1000, methods: averagedAndLast(0.01) },
    { added: ["sc-const-hp"], removed: ["avg-bernstein"] },
  ),
  preset("corner-epochs", { ...CORNER, methods: [{ kind: "epoch-gd" }] }),
  preset(
    "epoch-crossover",
    { ...CORNER, steps: 16380, methods: [{ kind: "epoch-gd" }] },
    { added: ["epoch-peeling"], removed: ["epoch-mean"] },
  ),
  preset(
    "tight-distance",
    {
      objective: { kind: "quadratic", hessian: hessian(1, 0, 1) },
      noise: { kind: "sign" },
      domain: { kind: "box", min: [-0.4, -0.4], max: [0.4, 0.4] },
      start: [0.4, 0.4],
      methods: [{ kind: "sgd", step: { rule: "strongly-convex" } }],
    },
    { quantity: "distance2" },
  ),
  preset(
    "tight-prox",
    {
      objective: { kind: "quadratic", hessian: hessian(1, 0, 1), center: [2, 1.5] },
      noise: UNIT_VARIANCE,
      domain: PLANE,
      penalty: { l1: 0.5 },
      start: [0, 0],
      methods: [
        { kind: "prox-sgd", step: { c: 0.5, alpha: 0.7 } },
        { kind: "sgd", step: { c: 0.5, alpha: 0.7 } },
      ],
    },
    { removed: ["last-mean", "sc-last-dist", "bm11-dist"] },
  ),
  preset("tight-prox-average", {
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
  preset("worst-descent", {
    objective: { kind: "huber", knee: 1 / 201 },
    noise: { kind: "none" },
    domain: PLANE,
    start: [1, 0],
    steps: 100,
    methods: [{ kind: "gd", step: constant(1) }],
  }),
  preset("lipschitz-plane", {
    objective: { kind: "quadratic", hessian: hessian(0, 0, 0) },
    domain: PLANE,
    penalty: { l1: 0.3 },
    start: [-1.5, 1],
    methods: [
      { kind: "averaged-sgd", step: { rule: "horizon" } },
      { kind: "sgd", step: { rule: "horizon" } },
    ],
  }),
  preset("zero-order", {
    objective: { kind: "huber", knee: 0.01 },
    noise: { kind: "none" },
    domain: PLANE,
    start: [-0.8, 0.6],
    methods: [{ kind: "zero-order", step: constant(1), smoothing: 0.001 }],
  }),
  preset("momentum", {
    objective: { kind: "quadratic", hessian: hessian(0.8, -1.2, 2.2) },
    noise: { kind: "box", scale: [0.2, 0.2] },
    start: [-1.9, 0.2],
    methods: [{ kind: "heavy-ball" }, { kind: "sgd", step: constant(0.02) }],
  }),
  ...LIMITS,
  preset(
    "clipping",
    {
      objective: { kind: "quadratic", hessian: hessian(1, 0, 1) },
      noise: { kind: "student-t", dof: 1.5 },
      domain: PLANE,
      start: [-4, 3],
      methods: [
        { kind: "clipped-sgd", threshold: 1, step: constant(0.1) },
        { kind: "sgd", step: constant(0.1) },
      ],
      steps: 200,
      delta: 0.01,
    },
    { panel: "tail" },
  ),
  preset("tight-clipping", {
    objective: { kind: "quadratic", hessian: hessian(0, 0, 0), linear: [0.5, 0] },
    noise: { kind: "student-t", dof: 3, scale: [0.5, 0] },
    domain: { kind: "box", min: [0, -0.1], max: [1, 0.1] },
    start: [1, 0],
    methods: [{ kind: "clipped-sgd", threshold: 10, step: constant(0.03), average: "uniform" }],
  }),
  preset("exact-mean", {
    domain: PLANE,
    noise: { kind: "gaussian" },
    methods: [
      { kind: "sgd", step: { c: 0.3, alpha: 0.7 } },
      { kind: "gd", step: { c: 0.3, alpha: 0.7 } },
    ],
  }),
];
