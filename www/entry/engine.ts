// The engine with no page, for Node and browsers.
import program from "#worker";
import { embeddedEngine } from "../engine/embedded.ts";
import type { ScenarioInput } from "../engine/input.ts";
import { engineSource } from "../engine/load.ts";
import { fromBlob, inNodeThread, isNode } from "../engine/routes.ts";
import { simulate, type SimulateOptions } from "../engine/simulate.ts";
import type { Report } from "../engine/types.ts";
import { reportCsv } from "../export/report-csv.ts";

export { lessons } from "../lessons/catalogue.ts";
export { readScenario } from "../share/read-scenario.ts";
export { type ReadOptions, readTable } from "../table-reader/read-table.ts";
export type { Table } from "../table-reader/table.ts";
export type { Report, ScenarioInput, SimulateOptions };

export { simulate };

engineSource.fetchBytes = embeddedEngine;
engineSource.routes = [isNode ? inNodeThread(program) : fromBlob(program)];

/** What `simulate` gives, as CSV with one row for each method and checkpoint. */
export async function simulateCsv(scenario: ScenarioInput = {}, options?: SimulateOptions): Promise<string> {
  const unchanging = structuredClone(scenario);
  return reportCsv(unchanging, await simulate(unchanging, options));
}
