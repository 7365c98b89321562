// Keeps a data set that is too large for the address in this browser, so that Back and reload find it again.
import { createStore, delMany, get, keys, set } from "idb-keyval";
import { nextTask } from "../engine/simulate.ts";
import type { Scenario } from "../engine/types.ts";
import type { StateInput } from "../model/state.ts";
import { text } from "../text/catalogue.ts";
import { type Linked, wholeLink } from "./link.ts";

const KEPT_MILLISECONDS = 30 * 24 * 3600 * 1000;
/** A longer table seldom fits in a link, so it is not written out to see. */
const MAX_LINKED_ROWS = 1000;
/** A field of the objective with more characters of JSON than this goes in the store. */
const MAX_FIELD_LENGTH = 200;

const store = createStore("sgd-lab", "data-sets");
/** Steps in the history mostly share one data set, which is then stored once. */
let last: { key: string; json: string } | undefined;

/** The model keeps the very same rows from one edit to the next, so they are written out once. */
const written = new WeakMap<object, string>();
const ROWS_IN_A_TASK = 20_000;

async function jsonOf(value: unknown): Promise<string> {
  if (!Array.isArray(value)) return JSON.stringify(value);
  if (!written.has(value)) {
    const parts = [];
    for (let first = 0; first < value.length; first += ROWS_IN_A_TASK) {
      parts.push(JSON.stringify(value.slice(first, first + ROWS_IN_A_TASK)).slice(1, -1));
      await nextTask();
    }
    written.set(value, `[${parts.join()}]`);
  }
  return written.get(value)!;
}

async function keep(json: string): Promise<string> {
  if (json === last?.json) return last.key;
  const key = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  try {
    const expired = (old: string) => parseInt(old) < Date.now() - KEPT_MILLISECONDS;
    await delMany((await keys<string>(store)).filter(expired), store);
    await set(key, json, store);
  } catch (cause) {
    throw new Error(text("link-store-refused"), {
      cause,
    });
  }
  last = { key, json };
  return key;
}

/** The scenario as the address holds it: whole if it fits, and else with its long fields in the store. */
export async function forAddress(scenario: Scenario): Promise<Linked> {
  const { objective } = scenario;
  const isLong = objective.kind === "data" && objective.targets.length > MAX_LINKED_ROWS;
  if (!isLong && wholeLink({ scenario })) return { scenario };
  const [long, rest]: [string[], Record<string, unknown>] = [[], {}];
  for (const [name, value] of Object.entries(objective)) {
    const json = await jsonOf(value);
    if (json.length > MAX_FIELD_LENGTH) long.push(`"${name}":${json}`);
    else rest[name] = value;
  }
  return {
    scenario: { ...scenario, objective: rest as Scenario["objective"] },
    shelved: await keep(`{${long.join()}}`),
  };
}

export async function fromAddress({ shelved: key, ...state }: Linked): Promise<StateInput> {
  if (key === undefined) return state;
  const json = await get<string>(key, store);
  if (json === undefined) throw new Error(text("link-data-elsewhere"));
  last = { key, json };
  const objective = { ...state.scenario?.objective, ...JSON.parse(json) } as Scenario["objective"];
  return { ...state, scenario: { ...state.scenario, objective } };
}
