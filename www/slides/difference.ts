// The inverse of `patched`: what a JSON block must say to turn one picture into another.
import { isObject } from "../model/fields.ts";

/** A field that is null counts as left out. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  if (isObject(a) && isObject(b)) return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
  return (a ?? null) === (b ?? null);
}

/** The smallest change for which `patched(base, change)` is `target`. Undefined if they are the same. */
export function difference(base: unknown, target: unknown): unknown {
  if (isSame(base, target)) return undefined;
  if (!isObject(base) || !isObject(target) || (target.kind ?? base.kind) !== base.kind) return target ?? null;
  const changes = Object.keys({ ...target, ...base }).map((key) => [key, difference(base[key], target[key])]);
  return Object.fromEntries(changes.filter(([, change]) => change !== undefined));
}
