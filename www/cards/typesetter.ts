import temml from "temml";
import font from "../fonts/math.woff2";

/** A shadow root ignores @font-face, so the font goes to the document. */
export async function loadFont(): Promise<void> {
  document.fonts.add(await new FontFace("SGD Lab Math", font).load());
}

export function typeset(tex: string): HTMLElement {
  const span = document.createElement("span");
  temml.render(`\\displaystyle ${tex}`, span, { wrap: "none" });
  return span;
}
