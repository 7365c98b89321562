// The problems behind the thumbnails, each with steps and noise that suit it.
import type { ScenarioInput } from "../engine/input.ts";
import { hessian, type Preset } from "./preset.ts";

const lastAndAveraged = (c: number, alpha = 0.5): ScenarioInput["methods"] => [
  { kind: "sgd", step: { c, alpha } },
  { kind: "averaged-sgd", step: { c, alpha } },
];

const plainAndProximal = (c: number): ScenarioInput["methods"] => [
  { kind: "sgd", step: { c, alpha: 0.5 } },
  { kind: "prox-sgd", step: { c, alpha: 0.5 } },
];

const FOCUS_ON_SECOND = { focus: 1 };

/** A constant step on a nearly linear function, so that little is lost in the proof: the mean is within 1.3× of its bound. */
export const OPENING: Preset = {
  id: "slope",
  scenario: {
    objective: { kind: "quadratic", hessian: hessian(0.05, 0, 0.05), linear: [-0.3, 0.2] },
    noise: { kind: "sign" },
    domain: { kind: "box", min: [-1, -0.7], max: [1, 0.7] },
    start: [-0.9, 0.6],
    methods: lastAndAveraged(0.04, 0),
    steps: 4000,
  },
  view: FOCUS_ON_SECOND,
};

export const PROBLEMS: Preset[] = [
  OPENING,
  {
    id: "wall",
    scenario: {
      objective: { kind: "quadratic", hessian: hessian(0.42, 0.09, 0.25), center: [1.1, -1.15] },
      noise: { kind: "box", scale: [2, 2] },
      domain: { kind: "ball", radius: 1 },
      start: [-0.9, 0.15],
      methods: lastAndAveraged(0.2),
    },
    view: FOCUS_ON_SECOND,
  },
  {
    id: "bowl",
    scenario: {
      objective: { kind: "quadratic", hessian: hessian(1, 0.3, 1.6) },
      start: [-1.5, 1.1],
      methods: lastAndAveraged(0.2),
    },
    view: FOCUS_ON_SECOND,
  },
  {
    id: "valley",
    scenario: {
      objective: { kind: "quadratic", hessian: hessian(0.8, -1.2, 2.2) },
      noise: { kind: "box", scale: [0.5, 0.5] },
      start: [-1.9, 0.2],
      methods: lastAndAveraged(0.5),
    },
    view: FOCUS_ON_SECOND,
  },
  {
    id: "ramp",
    scenario: {
      objective: { kind: "quadratic", hessian: hessian(0, 0, 0), linear: [0.3, 0] },
      noise: { kind: "box", scale: [1, 0.4] },
      domain: { kind: "box", min: [0, -0.35], max: [1, 0.35] },
      start: [1, 0],
      methods: lastAndAveraged(0.2),
    },
    view: FOCUS_ON_SECOND,
  },
  {
    id: "corner",
    scenario: {
      objective: { kind: "quadratic", hessian: hessian(1, 0, 1), linear: [0.2, 0.2] },
      noise: { kind: "sign" },
      domain: { kind: "box", min: [0, 0], max: [1, 1] },
      start: [0.95, 0.7],
      methods: lastAndAveraged(0.15),
    },
    view: FOCUS_ON_SECOND,
  },
  {
    id: "cone",
    scenario: {
      objective: { kind: "quadratic", hessian: hessian(0, 0, 0) },
      penalty: { l1: 0.6 },
      start: [-1.6, 0.9],
      methods: plainAndProximal(0.25),
    },
    view: { ...FOCUS_ON_SECOND, quantity: "gap" },
  },
  {
    id: "lasso",
    scenario: {
      objective: { kind: "quadratic", hessian: hessian(1, 0.2, 1), center: [1.4, 0.2] },
      penalty: { l1: 0.6 },
      start: [-1.1, 1.4],
      methods: plainAndProximal(0.3),
    },
    view: { ...FOCUS_ON_SECOND, removed: ["last-mean", "sc-last-dist"] },
  },
  {
    id: "huber",
    scenario: {
      objective: { kind: "huber", knee: 0.6 },
      start: [-1.5, 1.1],
      methods: lastAndAveraged(0.3),
    },
    view: FOCUS_ON_SECOND,
  },
];
