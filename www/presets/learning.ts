// Problems that come from examples.
import type { ScenarioInput } from "../engine/input.ts";
import { constant, preset, type Preset } from "./preset.ts";

const lastAndAveraged = (step: { c: number; alpha?: number }): ScenarioInput["methods"] => [
  { kind: "sgd", step },
  { kind: "averaged-sgd", step },
];

const PLANE: ScenarioInput["domain"] = { kind: "plane" };

const classes = (loss: "logistic" | "hinge"): ScenarioInput["objective"] => ({
  kind: "generated",
  loss,
  truth: [1, 0.7],
  n: 60,
  correlation: 0.2,
});

export const LEARNING: Preset[] = [
  preset(
    "regression",
    {
      objective: { kind: "generated", n: 30, correlation: 0.5, labelNoise: 0.8 },
      start: [-1.3, 1.1],
      methods: lastAndAveraged({ c: 0.15 }),
    },
    { panel: "data", focus: 1 },
  ),
  preset(
    "logistic",
    {
      objective: classes("logistic"),
      domain: { kind: "ball", radius: 3 },
      start: [-2, 1],
      methods: lastAndAveraged({ c: 0.8 }),
    },
    { panel: "data", focus: 1 },
  ),
  preset(
    "hinge",
    {
      objective: classes("hinge"),
      penalty: { l2: 0.05 },
      start: [-1.4, 0.8],
      methods: lastAndAveraged({ c: 0.4 }),
    },
    { panel: "data", focus: 1 },
  ),
  preset(
    "early-stopping",
    {
      objective: { kind: "generated", n: 8, truth: [1, 1], correlation: 0.95, labelNoise: 1, dataSeed: 5 },
      domain: PLANE,
      start: [0, 0],
      methods: [{ kind: "sgd", step: constant(0.04) }],
      steps: 3000,
    },
    { panel: "risk" },
  ),
];

export const LEARNING_EXAMPLES: Preset[] = [
  preset(
    "least-mean-squares",
    {
      objective: { kind: "generated", sampling: "fresh", correlation: 0.8 },
      domain: PLANE,
      start: [-1, 1],
      methods: lastAndAveraged(constant(0.06))!.toReversed(),
    },
    { removed: ["avg-mean", "avg-azuma", "avg-bernstein", "quad-exact"] },
  ),
  preset(
    "regularized",
    {
      objective: classes("hinge"),
      domain: PLANE,
      penalty: { l2: 0.3 },
      start: [-1.4, 0.8],
      methods: [{ kind: "averaged-sgd", step: { rule: "strongly-convex" } }],
    },
    { removed: ["avg-mean", "avg-azuma", "avg-bernstein", "sc-avg-mean", "sc-avg-hp"] },
  ),
  preset(
    "mini-batch",
    {
      objective: { kind: "generated", n: 200, correlation: 0.5, batch: 8 },
      start: [-1.3, 1.1],
      methods: [
        { kind: "sgd", step: constant(0.05) },
        { kind: "gd", step: constant(0.05) },
      ],
    },
    { byGradients: true },
  ),
  preset(
    "svrg",
    {
      objective: { kind: "generated", n: 2400, correlation: 0.5 },
      domain: PLANE,
      start: [-1.3, 1.1],
      // With this batch, a step of SGD costs as much as one of SVRG. The step of gradient descent is about 1/L.
      methods: [
        { kind: "svrg", inner: 400, step: constant(0.015) },
        { kind: "sgd", batch: 8, step: { c: 2, alpha: 1, shift: 4 } },
        { kind: "gd", step: constant(0.65) },
      ],
      steps: 3200,
      seeds: 128,
    },
    { byGradients: true, linearTime: true, variance: true },
  ),
  preset("dropout", {
    objective: { kind: "generated", n: 100, truth: [1.2, 0.6], correlation: 0.4 },
    start: [-1.3, 1.1],
    methods: [
      { kind: "dropout-sgd", step: { c: 0.1 }, mask: "parameters", keep: 0.6 },
      { kind: "sgd", step: { c: 0.1 } },
    ],
  }),
  preset(
    "erm",
    {
      objective: { kind: "generated", correlation: 0.5 },
      start: [-1.3, 1.1],
      methods: lastAndAveraged({ c: 0.3 }),
    },
    { panel: "erm" },
  ),
];
