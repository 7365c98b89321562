// Examples at the edge of the theory: no convexity, the limit law, and a lower bound.
import type { ScenarioInput } from "../engine/input.ts";
import { hessian, preset, type Preset } from "./preset.ts";

const RIPPLES = {
  objective: { kind: "ripples" },
  noise: { kind: "gaussian", scale: [0.7, 0.7] },
  domain: { kind: "plane" },
  start: [2.75, 1.55],
  methods: [{ kind: "sgd", step: { c: 0.4, alpha: 0.5 } }],
} satisfies ScenarioInput;

const LONG_AVERAGES = {
  objective: { kind: "quadratic", hessian: hessian(1.5, 0.6, 1) },
  noise: { kind: "sign" },
  start: [-1, 0.8],
  methods: [1, 4].map((c) => ({ kind: "averaged-sgd", step: { c, alpha: 0.6 } })),
  steps: 4000,
} satisfies ScenarioInput;

const ramp = (slope: number) =>
  ({
    kind: "quadratic",
    hessian: hessian(0, 0, 0),
    center: [0, 0],
    linear: [slope, 0],
  }) satisfies ScenarioInput["objective"];

/** So flat that even 1,000 gradients point the wrong way in 6% of the runs. */
const FLAT_RAMP = {
  objective: ramp(0.05),
  noise: { kind: "gaussian", scale: [1, 0.3] },
  domain: { kind: "box", min: [-1, -0.7], max: [1, 0.7] },
  start: [0, 0],
  methods: [{ kind: "averaged-sgd", step: { c: 0.04, alpha: 0 } }],
  steps: 1000,
} satisfies ScenarioInput;

const TAIL_BOUNDS = ["avg-azuma", "avg-bernstein", "avg-gauss"];

const WITH_MIRROR = { removed: TAIL_BOUNDS, beside: { objective: ramp(-0.05) } };

export const LIMITS: Preset[] = [
  preset("ripples", RIPPLES, { quantity: "stationarity" }),
  preset(
    "ripple-valleys",
    { ...RIPPLES, noise: { kind: "gaussian", scale: [1.5, 1.5] } },
    { panel: "valleys" },
  ),
  preset("limit-cloud", LONG_AVERAGES, { panel: "limit" }),
  preset("limit-gap", LONG_AVERAGES, { added: ["limit-mean"], removed: TAIL_BOUNDS }),
  preset("lower-bound", FLAT_RAMP, WITH_MIRROR),
  preset("mirror-image", { ...FLAT_RAMP, steps: 200 }, { ...WITH_MIRROR, panel: "side-by-side" }),
];
