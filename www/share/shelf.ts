// Keeps a data set that is too large for the address in this browser, so that Back and reload find it again.
import { createStore, delMany, get, keys, set } from "idb-keyval";
import type { Scenario } from "../engine/types.ts";
import type { StateInput } from "../lab/state.ts";
import { DATA_ELSEWHERE, fitsInLink, type Linked } from "./link.ts";

const KEPT_MILLISECONDS = 30 * 24 * 3600 * 1000;
/** A field of the objective with more characters of JSON than this goes on the shelf. */
const BULKY = 200;

const store = createStore("sgd-lab", "data-sets");
/** Steps in the history mostly share one data set, which is then stored once. */
let last: { key: string; json: string } | undefined;

async function keep(json: string): Promise<string> {
  if (json === last?.json) return last.key;
  const key = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  try {
    const expired = (old: string) => parseInt(old) < Date.now() - KEPT_MILLISECONDS;
    await delMany((await keys<string>(store)).filter(expired), store);
    await set(key, json, store);
  } catch (cause) {
    throw new Error("This browser will not keep the data set over a reload. Save a scenario file.", {
      cause,
    });
  }
  last = { key, json };
  return key;
}

/** The scenario as the address holds it: whole if it fits, and else without its bulk. */
export async function shelve(scenario: Scenario): Promise<Linked> {
  if (fitsInLink({ scenario })) return { scenario };
  const fields = Object.entries(scenario.objective);
  const bulk = fields.filter(([, value]) => JSON.stringify(value).length > BULKY);
  const objective = Object.fromEntries(fields.filter((field) => !bulk.includes(field)));
  return {
    scenario: { ...scenario, objective: objective as Scenario["objective"] },
    shelved: await keep(JSON.stringify(Object.fromEntries(bulk))),
  };
}

export async function unshelve({ shelved: key, ...state }: Linked): Promise<StateInput> {
  if (key === undefined) return state;
  const json = await get<string>(key, store);
  if (json === undefined) throw new Error(DATA_ELSEWHERE);
  last = { key, json };
  const objective = { ...state.scenario?.objective, ...JSON.parse(json) } as Scenario["objective"];
  return { ...state, scenario: { ...state.scenario, objective } };
}
