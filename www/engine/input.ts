import type { Scenario } from "./types.ts";

type Sparse<T> = T extends number | string | [unknown, unknown]
  ? T
  : T extends (infer Item)[]
    ? Sparse<Item>[]
    : { [Key in keyof T]?: Sparse<T[Key]> } & Pick<T, "kind" & keyof T>;

/** A scenario as users write it: every field but `kind` may be left out. */
export type ScenarioInput = Sparse<Scenario>;

/** JSON has no typed arrays. A replacer would do this too, but triples the time on a long table. */
function withPlainLists(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (ArrayBuffer.isView(value)) return Array.from(value as Float64Array);
  if (Array.isArray(value)) return value.map(withPlainLists);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, withPlainLists(field)]));
}

/** The engine reads JSON text. */
export const scenarioText = (scenario: ScenarioInput): string =>
  JSON.stringify(withPlainLists(scenario ?? null));
