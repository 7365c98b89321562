// One drawing as a file.
import type { Drawing } from "./drawings.ts";
import { recordSvg } from "./svg.ts";

/** 384 dots an inch, at the size that the SVG has. */
const PNG_DENSITY = 4;

export function svgOf(drawing: Drawing): Blob {
  const text = recordSvg(drawing.width, drawing.height, drawing.title, (context) =>
    drawing.paint(context, 1),
  );
  return new Blob([text], { type: "image/svg+xml" });
}

export function pngOf(drawing: Drawing): Promise<Blob> {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: drawing.width * PNG_DENSITY, height: drawing.height * PNG_DENSITY });
  const context = canvas.getContext("2d")!;
  // Else letters keep the spacing that suits a screen's pixels.
  context.textRendering = "geometricPrecision";
  drawing.paint(context, PNG_DENSITY);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The browser could not make a PNG.")))),
  );
}
