// Reads the goal that makes a lesson step a challenge. docs/challenges.md describes it.
import type { ScenarioInput } from "../engine/input.ts";
import { METHODS } from "../engine/methods.ts";
import type { MethodSpec } from "../engine/types.ts";
import { text } from "../text/catalogue.ts";
import { type Fields, isObject } from "../model/fields.ts";
import { patched } from "./patch.ts";

export const STATISTICS = ["mean", "median", "upper"] as const;
const MAX_VARIANTS = 8;
const FIELDS = ["statistic", "atMost", "kinds", "variants"];

/** The controls that change only the method in focus. */
export const METHOD_CONTROLS = ["step", "alpha", "rule", "average", "relaxation", "tuning"] as const;

export type Method = NonNullable<ScenarioInput["methods"]>[number];

export interface Goal {
  statistic: (typeof STATISTICS)[number];
  atMost: number;
  /** The kinds of method that the student may use. */
  kinds: MethodSpec["kind"][];
  /** Changes to the step's scenario. */
  variants: Fields[];
}

/** All that decides whether a method passes. */
export interface Task {
  goal: Goal;
  /** The method with which the student starts. */
  start: Method;
  /** The step's scenario, and then each variant of it. */
  problems: ScenarioInput[];
}

/** A scenario that lists no methods starts with SGD. */
const startOf = ({ methods }: ScenarioInput): Method => methods?.[0] ?? { kind: "sgd" };

export const taskOf = (goal: Goal, scenario: ScenarioInput): Task => ({
  goal,
  start: startOf(scenario),
  problems: [scenario, ...goal.variants.map((change) => patched(scenario, change) as ScenarioInput)],
});

/** Throws an error that names the field at fault. */
export function readGoal(written: unknown, scenario: ScenarioInput): Goal {
  if (!isObject(written)) throw new Error(text("lesson-error-field-not-object", { field: "goal" }));
  const stray = Object.keys(written).find((field) => !FIELDS.includes(field));
  if (stray !== undefined)
    throw new Error(text("goal-error-field", { field: stray, fields: FIELDS.join(", ") }));
  const own = startOf(scenario).kind;
  const { statistic = "mean", atMost, kinds = [own], variants = [] } = written;
  if (!STATISTICS.some((name) => name === statistic))
    throw new Error(text("goal-error-statistic", { names: STATISTICS.join(", ") }));
  if (typeof atMost !== "number" || !(atMost >= 1e-15 && atMost <= 1e15))
    throw new Error(text("goal-error-at-most"));
  const known = Object.keys(METHODS);
  if (!Array.isArray(kinds) || kinds.length === 0 || !kinds.every((kind) => known.includes(kind as string)))
    throw new Error(text("goal-error-kinds", { names: known.join(", ") }));
  if (!Array.isArray(variants) || variants.length > MAX_VARIANTS || !variants.every(isObject))
    throw new Error(text("goal-error-variants", { max: MAX_VARIANTS }));
  if (variants.some((change) => "methods" in change)) throw new Error(text("goal-error-variant-methods"));
  return { statistic, atMost, kinds: kinds as unknown[], variants } as Goal;
}
