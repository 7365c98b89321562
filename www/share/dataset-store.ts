// Keeps a data set that is too large for the address in this browser, so that Back and reload find it again.
import { createStore, delMany, get, keys, set } from "idb-keyval";
import type { Scenario } from "../engine/types.ts";
import { Rows, rowsOf, withoutRows, withRows } from "../model/rows.ts";
import type { StateInput } from "../model/state.ts";
import { text } from "../text/catalogue.ts";
import { type Linked, wholeLink } from "./link.ts";

const KEPT_MILLISECONDS = 30 * 24 * 3600 * 1000;
/** A longer table seldom fits in a link, so it is not written out to see. */
const MAX_LINKED_ROWS = 1000;
/** A field of the objective with more characters of JSON than this goes in the store. */
const MAX_FIELD_LENGTH = 200;

const store = createStore("sgd-lab", "data-sets");
/** `fields` is the JSON of the objective's long fields, apart from its rows: u₁, u₂, z in turn. */
interface Stored {
  fields: string;
  rows?: Float64Array;
}

/** Steps in the history mostly share one data set, which is then stored once. */
let last: { key: string; fields: string; rows: Rows | undefined } | undefined;

async function keep(fields: string, rows: Rows | undefined): Promise<string> {
  if (fields === last?.fields && (rows?.equals(last.rows) ?? !last.rows)) return last.key;
  const key = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  try {
    const expired = (old: string) => parseInt(old) < Date.now() - KEPT_MILLISECONDS;
    await delMany((await keys<string>(store)).filter(expired), store);
    await set(key, { fields, rows: rows?.numbers } satisfies Stored, store);
  } catch (cause) {
    throw new Error(text("link-store-refused"), {
      cause,
    });
  }
  last = { key, fields, rows };
  return key;
}

/** The scenario as the address holds it: whole if it fits, and else with its long fields in the store. */
export async function forAddress(scenario: Scenario): Promise<Linked> {
  const rows = rowsOf(scenario);
  if ((rows?.count ?? 0) <= MAX_LINKED_ROWS && wholeLink({ scenario })) return { scenario };
  const fields = Object.entries(withoutRows(scenario).objective);
  const long = fields.filter(([, value]) => JSON.stringify(value ?? null).length > MAX_FIELD_LENGTH);
  const short = fields.filter((field) => !long.includes(field));
  return {
    scenario: { ...scenario, objective: Object.fromEntries(short) as Scenario["objective"] },
    shelved: await keep(JSON.stringify(Object.fromEntries(long)), rows),
  };
}

export async function fromAddress({ shelved: key, ...state }: Linked): Promise<StateInput> {
  if (key === undefined) return state;
  const found = await get<Stored | string>(key, store);
  if (found === undefined) throw new Error(text("link-data-elsewhere"));
  // Format 1 stored the JSON alone, with the rows in it.
  const { fields, rows: numbers }: Stored = typeof found === "string" ? { fields: found } : found;
  const rows = numbers && new Rows(numbers);
  last = { key, fields, rows };
  const objective = { ...state.scenario?.objective, ...JSON.parse(fields) } as Scenario["objective"];
  return { ...state, scenario: withRows({ ...state.scenario, objective }, rows) };
}
