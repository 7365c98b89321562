// Typed functions that are not convex, so that no bound applies.
import type { ScenarioInput } from "../engine/input.ts";
import { constant, preset, type Preset } from "./preset.ts";

const typed = (text: string): ScenarioInput["objective"] => ({ kind: "formula", text });
const boxNoise = (size: number): ScenarioInput["noise"] => ({ kind: "box", scale: [size, size] });
const SQUARE: ScenarioInput["domain"] = { kind: "box", min: [-2, -2], max: [2, 2] };

export const FORMULAS: Preset[] = [
  preset("rosenbrock", {
    objective: typed("(1-x)^2 + 100(y-x^2)^2"),
    domain: { kind: "box", min: [-2, -1], max: [2, 3] },
    start: [-1.4, 2.5],
    steps: 5000,
    methods: [
      { kind: "adam", step: constant(0.02) },
      { kind: "sgd", step: constant(0.001) },
    ],
  }),
  preset("saddle", {
    objective: typed("x^2 - y^2 + y^4/4"),
    domain: SQUARE,
    noise: boxNoise(0.5),
    start: [-1.7, 0],
    methods: [
      { kind: "sgd", step: constant(0.02) },
      { kind: "gd", step: constant(0.02) },
    ],
  }),
  preset("double-well", {
    objective: typed("(x^2-1)^2 + 0.3x + y^2"),
    domain: SQUARE,
    noise: { kind: "gaussian", scale: [3, 3] },
    start: [1.3, 1.5],
    methods: [
      { kind: "sgd", step: { c: 0.15 } },
      { kind: "gd", step: { c: 0.15, alpha: 0.5 } },
    ],
  }),
  preset("plateau", {
    objective: typed("1 - exp(-2(x^2+y^2))"),
    domain: SQUARE,
    noise: boxNoise(0.02),
    start: [-1.5, 1],
    methods: [
      { kind: "adam", step: constant(0.02) },
      { kind: "sgd", step: constant(0.05) },
    ],
  }),
];
