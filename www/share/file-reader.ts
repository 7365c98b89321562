// Parses a scenario file. The page does this in a worker, since a long table would hold it up.
import { rowsOf, withoutRows } from "../model/rows.ts";
import type { StateInput } from "../model/state.ts";

export interface ParsedFile {
  /** Undefined if the file holds no JSON object. */
  state?: StateInput;
  /** The table that was taken out of the state's scenario: u₁, u₂, z in turn. */
  rows?: Float64Array;
}

export function parseFile(json: string): ParsedFile {
  const content = JSON.parse(json) as Record<string, unknown>;
  if (content?.constructor !== Object) return {};
  delete content.$schema;
  const state: StateInput = "scenario" in content ? content : { scenario: content };
  const rows = rowsOf(state.scenario!)?.numbers;
  return rows ? { state: { ...state, scenario: withoutRows(state.scenario!) }, rows } : { state };
}
