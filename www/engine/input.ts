import type { Scenario } from "./types.ts";

type Sparse<T> = T extends number | string | [unknown, unknown]
  ? T
  : T extends (infer Item)[]
    ? Sparse<Item>[]
    : { [Key in keyof T]?: Sparse<T[Key]> } & Pick<T, "kind" & keyof T>;

/** A scenario as users write it: every field but `kind` may be left out. */
export type ScenarioInput = Sparse<Scenario>;

/** The engine reads JSON text, which has no typed arrays. */
export function scenarioText(scenario: ScenarioInput): string {
  const plain = (_: string, value: unknown) =>
    ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;
  return JSON.stringify(scenario ?? null, plain);
}
