// What `simulate` gives, as a table with one row for each method and checkpoint.
import type { ScenarioInput } from "../engine/input.ts";
import type { MethodReport, Report } from "../engine/types.ts";
import { ProposalReader } from "../model/proposal.ts";
import { csvText } from "../text/csv.ts";

type Column = (number | null)[];

/** Every list that is aligned with the checkpoints, by the name of its column. */
function columnsOf(method: MethodReport): Map<string, Column> {
  const columns = new Map<string, Column>();
  for (const [quantity, statistics] of Object.entries(method))
    if (statistics instanceof Object && "mean" in statistics)
      for (const [name, values] of Object.entries(statistics)) columns.set(`${quantity}_${name}`, values);
  for (const { id, kind, values, exceeded, crossed, proof = [] } of [
    ...method.bounds,
    ...(method.limits ?? []),
  ]) {
    columns.set(`${kind === "lower" || kind === "limit" ? kind : "bound"}_${id}`, values);
    if (exceeded) columns.set(`exceeded_${id}`, exceeded);
    if (crossed) columns.set(`crossed_${id}`, crossed);
    for (const line of proof) columns.set(`proof_${id}_${line.id}`, line.values);
  }
  return columns;
}

/** Needs the engine, which names the methods. A cell is empty where a method lacks that bound. */
export function reportCsv(input: ScenarioInput, { t, methods }: Report): string {
  const reader = new ProposalReader();
  const { scenario, legends } = reader.read(input, {});
  reader.dispose();
  const columns = methods.map(columnsOf);
  const names = [...new Set(columns.flatMap((each) => [...each.keys()]))];
  const rows = columns.flatMap((each, method) => {
    const about = [method, legends[0][method]!.name, scenario.methods[method]!.kind];
    return t.map((step, at) => [...about, step, ...names.map((name) => each.get(name)?.[at])]);
  });
  return csvText(["method", "name", "kind", "t", ...names], rows);
}
