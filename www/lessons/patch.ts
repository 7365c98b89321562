// How a lesson's JSON blocks change what came before them.

import { isObject } from "../model/fields.ts";

/** Objects merge, unless their `kind` changes. Null restores a default, and anything else replaces. */
export function patched(base: unknown, change: unknown): unknown {
  if (!isObject(base) || !isObject(change) || (change.kind ?? base.kind) !== base.kind) return change;
  const changed = Object.entries(change).map(([key, value]) => [key, patched(base[key], value)]);
  return Object.fromEntries(
    [...Object.entries(base), ...changed].map(([key, value]) => [key, value ?? undefined]),
  );
}
