import temml from "temml";
import font from "../fonts/math.woff2";

/** A shadow root ignores @font-face, so the font goes to the document. */
export async function loadFont(): Promise<void> {
  document.fonts.add(await new FontFace("SGD Lab Math", font).load());
}

export function typeset(tex: string): HTMLElement {
  const span = document.createElement("span");
  try {
    // `render` refuses a host page with no doctype, for the sake of a style sheet that is not used here.
    const tree = temml.__renderToMathMLTree(`\\displaystyle ${tex}`, { wrap: "none" }) as { toNode(): Node };
    span.append(tree.toNode());
  } catch {
    // Temml shows most mistakes itself, but throws on some, such as x^_.
    Object.assign(span, { className: "temml-error", textContent: tex }).style.color = "var(--bad)";
  }
  return span;
}
