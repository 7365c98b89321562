// Typesets TeX. The typesetter loads after the first picture, and each formula is set once.
import { guard } from "lit/directives/guard.js";

let typeset: ((tex: string) => HTMLElement) | undefined;
let loading: Promise<void> | undefined;
const finished = new Map<string, HTMLElement>();

/** Resolves once formulas can be set. If that fails they stay blank, and the rest still works. */
export function mathReady(): Promise<void> {
  return (loading ??= import("./typesetter.ts").then(async (module) => {
    await module.loadFont();
    typeset = module.typeset;
  }, reportError));
}

/** A fresh copy of the typeset formula, or nothing while the typesetter loads. */
function formula(tex: string): Node | undefined {
  // Typing a formula sets a new one at every key.
  if (finished.size > 300) finished.clear();
  if (typeset && !finished.has(tex)) finished.set(tex, typeset(tex));
  return finished.get(tex)?.cloneNode(true);
}

export const math = (tex: string): unknown => guard([tex, typeset], () => formula(tex));
