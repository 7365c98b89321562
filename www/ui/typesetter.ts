import temml from "temml";
import scriptFont from "temml/dist/Temml.woff2";
import mathFont from "../fonts/math.woff2";

/** Temml's style sheet takes primes and script capitals from its own font. */
const FONTS = { "SGD Lab Math": mathFont, Temml: scriptFont };

/** A shadow root ignores @font-face, so the fonts go to the document. */
export async function loadFonts(): Promise<void> {
  for (const [name, bytes] of Object.entries(FONTS))
    document.fonts.add(await new FontFace(name, bytes).load());
}

export function typeset(tex: string, displayMode: boolean): HTMLElement {
  const span = document.createElement("span");
  // A browser that translates the page would take its letters for words.
  span.translate = false;
  try {
    // `render` refuses a host page with no doctype, though these styles work there too.
    const tree = temml.__renderToMathMLTree(tex, { displayMode, throwOnError: true }) as { toNode(): Node };
    span.append(tree.toNode());
  } catch {
    Object.assign(span, { className: "temml-error", textContent: tex }).style.color = "var(--bad)";
  }
  return span;
}
