// The problems behind the thumbnails, each with steps and noise that suit it.
import type { ScenarioInput } from "../engine/input.ts";
import { hessian, type Preset } from "./preset.ts";

/** The four methods on one step size. Without a penalty only its relaxation tells prox-SGD from SGD. */
function race(
  c: number,
  { lambda, relaxation = 0.5 }: { lambda?: number; relaxation?: number } = {},
): ScenarioInput["methods"] {
  const step = { c, alpha: 0.5 };
  return [
    { kind: "sgd", step },
    { kind: "averaged-sgd", step },
    { kind: "epoch-gd", lambda },
    { kind: "prox-sgd", step, relaxation },
  ];
}

const ON_THE_AVERAGE = { focus: 1 };

/** With the optimum against a wall, convexity loses little and the bounds come within 20× of the runs. */
export const OPENING: Preset = {
  id: "wall",
  title: "Wall",
  scenario: {
    objective: { kind: "quadratic", hessian: hessian(0.42, 0.09, 0.25), center: [1.1, -1.15] },
    noise: { kind: "box", scale: [2, 2] },
    domain: { kind: "ball", radius: 1 },
    start: [-0.9, 0.15],
    methods: race(0.2),
  },
  view: ON_THE_AVERAGE,
};

export const PROBLEMS: Preset[] = [
  OPENING,
  {
    id: "bowl",
    title: "Bowl",
    scenario: {
      objective: { kind: "quadratic", hessian: hessian(1, 0.3, 1.6) },
      start: [-1.5, 1.1],
      methods: race(0.2),
    },
    view: ON_THE_AVERAGE,
  },
  {
    id: "valley",
    title: "Valley",
    scenario: {
      objective: { kind: "quadratic", hessian: hessian(0.8, -1.2, 2.2) },
      noise: { kind: "box", scale: [0.5, 0.5] },
      start: [-1.9, 0.2],
      methods: race(0.5),
    },
    view: ON_THE_AVERAGE,
  },
  {
    id: "ramp",
    title: "Ramp",
    scenario: {
      objective: { kind: "quadratic", hessian: hessian(0, 0, 0), linear: [0.3, 0] },
      noise: { kind: "box", scale: [1, 0.4] },
      domain: { kind: "box", min: [0, -0.35], max: [1, 0.35] },
      start: [1, 0],
      methods: race(0.2, { lambda: 2 }),
    },
    view: ON_THE_AVERAGE,
  },
  {
    id: "corner",
    title: "Corner",
    scenario: {
      objective: { kind: "quadratic", hessian: hessian(1, 0, 1), linear: [0.2, 0.2] },
      noise: { kind: "sign" },
      domain: { kind: "box", min: [0, 0], max: [1, 1] },
      start: [0.95, 0.7],
      methods: race(0.15),
    },
    view: ON_THE_AVERAGE,
  },
  {
    id: "cone",
    title: "Cone",
    scenario: {
      objective: { kind: "quadratic", hessian: hessian(0, 0, 0) },
      penalty: { l1: 0.6 },
      start: [-1.6, 0.9],
      methods: race(0.25, { lambda: 1, relaxation: 1 }),
    },
    view: ON_THE_AVERAGE,
  },
  {
    id: "lasso",
    title: "Lasso",
    scenario: {
      objective: { kind: "quadratic", hessian: hessian(1, 0.2, 1), center: [1.4, 0.2] },
      penalty: { l1: 0.6 },
      start: [-1.1, 1.4],
      methods: race(0.3, { relaxation: 1 }),
    },
    view: { focus: 3 },
  },
  {
    id: "huber",
    title: "Huber",
    scenario: {
      objective: { kind: "huber", knee: 0.6 },
      start: [-1.5, 1.1],
      methods: race(0.3, { lambda: 0.5 }),
    },
    view: ON_THE_AVERAGE,
  },
];
