// The scenario in a link or a scenario file, for programs.
import type { ScenarioInput } from "../engine/input.ts";
import { checkState } from "../model/state.ts";
import { text } from "../text/catalogue.ts";
import { decodeLink, type Linked } from "./link.ts";
import { readStateFile } from "./state-file.ts";

/** A string is a link, whole or from its "#" on. Nothing is fetched. `simulate` checks the scenario's fields. */
export async function readScenario(source: string | File): Promise<ScenarioInput> {
  const isLink = typeof source === "string";
  const state: Linked = isLink
    ? decodeLink(source.trim().replace(/^[^#]*#/, ""))
    : await readStateFile(source);
  if (isLink && state.shelved !== undefined) throw new Error(text("link-data-elsewhere"));
  checkState(state);
  if (state.scenario === undefined) throw new Error(text("link-no-scenario"));
  return state.scenario;
}
