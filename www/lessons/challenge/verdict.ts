// Decides whether a method reaches a goal. The live verdict, the page's table and `sgd-lab check` all use it.
import type { ScenarioInput } from "../../engine/input.ts";
import type { Report } from "../../engine/types.ts";
import { text } from "../../text/catalogue.ts";
import type { Method, Task } from "../goal.ts";
import { type Fields, isObject } from "../../model/fields.ts";

export type Simulate = (scenario: ScenarioInput, options?: { signal?: AbortSignal }) => Promise<Report>;

/** How a method did on one problem. */
export interface Outcome {
  /** The goal's statistic of the final gap. It is infinite if any run diverged or became undefined. */
  value: number;
  passed: boolean;
  optimum: [number, number];
}

export interface Verdict {
  passed: boolean;
  /** The worst of the outcomes' values. */
  value: number;
  /** One for each of the task's problems. */
  outcomes: Outcome[];
}

/** A larger batch has less noise and costs more, so these belong to the problem. */
const FIXED_FIELDS = ["batch", "sampling"];

/** What every solution takes from the starting method. */
export const lecturersFields = ({ start }: Task): Fields =>
  Object.fromEntries([...FIXED_FIELDS, "label"].map((field) => [field, (start as Fields)[field]]));

/** The method with the lecturer's batch, sampling and label. Throws a sentence if the goal does not allow it. */
export function allowedMethod(task: Task, method: unknown): Method {
  const { goal } = task;
  if (!isObject(method)) throw new Error(text("solution-not-method"));
  if (!goal.kinds.some((kind) => kind === method.kind))
    throw new Error(text("solution-kind", { kinds: goal.kinds.join(", ") }));
  const given = lecturersFields(task);
  if (FIXED_FIELDS.some((field) => (method[field] ?? given[field]) !== given[field]))
    throw new Error(text("solution-own-batch"));
  return { ...method, ...given } as Method;
}

/** Runs the method alone on each problem, with this random seed. Rejects with a sentence if it cannot be run. */
export async function judge(task: Task, method: Method, seed: number, simulate: Simulate): Promise<Verdict> {
  const { statistic, atMost } = task.goal;
  const outcomes: Outcome[] = [];
  for (const problem of task.problems) {
    const { methods, optimum } = await simulate({ ...problem, methods: [method], seed });
    const { gap, diverged, undefined: lost } = methods[0]!;
    const last = gap[statistic === "median" ? "q50" : statistic].at(-1)!;
    // A quantile can be small although some runs are lost.
    const value = diverged + lost === 0 && Number.isFinite(last) ? last : Infinity;
    outcomes.push({ value, passed: value <= atMost, optimum: optimum.point });
  }
  const value = Math.max(...outcomes.map(({ value }) => value));
  return { passed: value <= atMost, value, outcomes };
}
