// The engine with no page, for Node and browsers.
import init from "#bindings";
import { embeddedEngine } from "../engine/embedded.ts";
import type { ScenarioInput } from "../engine/input.ts";
import { type SimulateOptions, simulateWith } from "../engine/simulate.ts";
import type { Report } from "../engine/types.ts";
import { reportCsv } from "../export/report-csv.ts";

export { lessons } from "../lessons/catalogue.ts";
export { readScenario } from "../share/read-scenario.ts";
export { type ReadOptions, readTable } from "../table-reader/read-table.ts";
export type { Table } from "../table-reader/table.ts";
export type { Report, ScenarioInput, SimulateOptions };

let engine: Promise<unknown> | undefined;

/** Runs a scenario to its last step. Rejects with an `Error` that names the field at fault. */
export function simulate(scenario: ScenarioInput = {}, options?: SimulateOptions): Promise<Report> {
  return simulateWith((engine ??= init({ module_or_path: embeddedEngine() })), scenario, options);
}

/** What `simulate` gives, as CSV with one row for each method and checkpoint. */
export async function simulateCsv(scenario: ScenarioInput = {}, options?: SimulateOptions): Promise<string> {
  const unchanging = structuredClone(scenario);
  return reportCsv(unchanging, await simulate(unchanging, options));
}
