// Typesets TeX. The typesetter loads after the first picture, and each formula is set once.
import { guard } from "lit/directives/guard.js";
import { localTex } from "../text/tex.ts";

let typeset: ((tex: string, display: boolean) => HTMLElement) | undefined;
let loading: Promise<void> | undefined;
const finished = new Map<string, HTMLElement>();

/** Resolves once formulas can be set. If that fails they stay blank, and the rest still works. */
export function mathReady(): Promise<void> {
  return (loading ??= import("./typesetter.ts").then(async (module) => {
    await module.loadFonts();
    typeset = module.typeset;
  }, reportError));
}

/** A fresh copy of the typeset formula, or nothing while the typesetter loads. */
function formula(tex: string, display: boolean): Node | undefined {
  // Typing a formula sets a new one at every key.
  if (finished.size > 300) finished.clear();
  const key = `${display} ${tex}`;
  if (typeset && !finished.has(key)) finished.set(key, typeset(tex, display));
  return finished.get(key)?.cloneNode(true);
}

/** A formula in a line of text, or with `display` on a line of its own. */
export const textMath = (tex: string, display: boolean): unknown =>
  guard([tex, display, typeset], () => formula(tex, display));

/** A formula in a line, with fractions and sums at full size, in the notation of the current language. */
export const math = (tex: string): unknown => textMath(`\\displaystyle ${localTex(tex)}`, false);
