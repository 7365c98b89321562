import temml from "temml";
import font from "../fonts/math.woff2";

/** A shadow root ignores @font-face, so the font goes to the document. */
export async function loadFont(): Promise<void> {
  document.fonts.add(await new FontFace("SGD Lab Math", font).load());
}

export function typeset(tex: string): HTMLElement {
  const span = document.createElement("span");
  try {
    temml.render(`\\displaystyle ${tex}`, span, { wrap: "none" });
  } catch {
    // Temml shows most mistakes itself, but throws on some, such as x^_.
    Object.assign(span, { className: "temml-error", textContent: tex }).style.color = "var(--bad)";
  }
  return span;
}
