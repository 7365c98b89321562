// Changes to the list of methods, with what follows from them in the view.
import { METHODS } from "../engine/methods.ts";
import { batchesOf } from "./batches.ts";
import type { Model } from "./model.ts";

/** Adds a copy and gives it the focus. The step and batch controls then change only the method in focus. */
export function duplicateMethod(model: Model, index: number): void {
  const { scenario, view } = model;
  const original = scenario.methods[index]!;
  const batch = METHODS[original.kind].samples ? batchesOf(scenario, original)?.batch : undefined;
  // Two problems are compared with one method, so there both sides follow the focus.
  const standsBeside = view.panel === "side-by-side" && !model.frame.second?.hasOwnProblem;
  model.edit((next) => next.methods.push({ ...structuredClone(original), label: undefined, batch }), {
    focus: scenario.methods.length,
    sharedStep: false,
    ...(standsBeside && { beside: { ...view.beside, method: index } }),
  });
}

export function removeMethod(model: Model, index: number): void {
  const { focus, bands, beside } = model.view;
  const moved = (method: number) => method - Number(index < method);
  const kept = (methods: (number | undefined)[]) =>
    methods.flatMap((method) => (method === undefined || method === index ? [] : moved(method)));
  model.edit((next) => next.methods.splice(index, 1), {
    focus: moved(focus),
    bands: bands && kept(bands),
    beside: beside && { ...beside, method: kept([beside.method])[0] },
    // If the methods that are left have the same step, they share it again.
    sharedStep: undefined,
  });
}

/** An empty label gives the method back the name that its settings make. */
export const renameMethod = (model: Model, index: number, label: string): void =>
  model.edit((next) => (next.methods[index]!.label = label.replace(/\s+/g, " ").trim() || undefined));
