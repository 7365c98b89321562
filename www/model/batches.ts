// A method draws batches as the objective says, unless it has a batch size or a sampling of its own.
import type { MethodEntry, Sampling, Scenario } from "../engine/types.ts";
import { rowsOf } from "./rows.ts";

/** Undefined if the objective has no examples. */
export function batchesOf(
  { objective }: Scenario,
  method: MethodEntry,
): { batch: number; sampling: Sampling } | undefined {
  if (!("batch" in objective)) return undefined;
  return { batch: method.batch ?? objective.batch, sampling: method.sampling ?? objective.sampling };
}

export const sharesBatches = ({ methods }: Scenario): boolean =>
  methods.every(({ batch, sampling }) => batch === undefined && sampling === undefined);

/** The size of the training set. */
export const rowCount = (scenario: Scenario): number | undefined =>
  scenario.objective.kind === "generated" ? scenario.objective.n : rowsOf(scenario)?.count;

export const withoutBatches = (methods: MethodEntry[]): MethodEntry[] =>
  methods.map((method) => ({ ...method, batch: undefined, sampling: undefined }));

/** Makes the methods' own batches fit an objective that an edit has changed from that of `before`. */
export function fitBatches(scenario: Scenario, before: Scenario): void {
  const { objective } = scenario;
  if (sharesBatches(scenario)) return;
  if (!("batch" in objective)) return void (scenario.methods = withoutBatches(scenario.methods));
  const rows = rowCount(scenario) ?? Infinity;
  const hasChanged =
    rows !== rowCount(before) ||
    !("batch" in before.objective) ||
    objective.sampling !== before.objective.sampling;
  for (const method of hasChanged ? scenario.methods : []) {
    if ((method.sampling === "fresh") !== (objective.sampling === "fresh")) method.sampling = undefined;
    const { batch, sampling } = batchesOf(scenario, method)!;
    if (sampling === "reshuffled" && batch > rows && (method.batch ?? method.sampling))
      method.batch = Math.max(1, Math.floor(rows));
  }
}
