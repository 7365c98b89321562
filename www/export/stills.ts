// One drawing as a file.
import { text } from "../text/catalogue.ts";
import { currentLanguage } from "../text/language.ts";
import type { Drawing } from "./drawings.ts";
import { recordSvg } from "./svg.ts";

/** 384 dots an inch, at the size that the SVG has. */
const PNG_DENSITY = 4;
/** The pHYs chunk that says so. Without it, Word and LaTeX make a chart over two feet wide. */
const RESOLUTION = Uint8Array.from([
  0, 0, 0, 9, 112, 72, 89, 115, 0, 0, 59, 14, 0, 0, 59, 14, 1, 204, 182, 161, 131,
]);
/** Where a PNG's signature and header end. */
const HEADER_BYTES = 33;

export function svgOf(drawing: Drawing): Blob {
  const svg = recordSvg(drawing.width, drawing.height, drawing.title, (context) => drawing.paint(context, 1));
  return new Blob([svg], { type: "image/svg+xml" });
}

export async function pngOf(drawing: Drawing): Promise<Blob> {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: drawing.width * PNG_DENSITY, height: drawing.height * PNG_DENSITY });
  // Chinese and Japanese draw some characters differently.
  canvas.lang = currentLanguage().tag;
  const context = canvas.getContext("2d")!;
  // Else letters keep the spacing that suits a screen's pixels.
  context.textRendering = "geometricPrecision";
  drawing.paint(context, PNG_DENSITY);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error(text("export-no-png"));
  return new Blob([png.slice(0, HEADER_BYTES), RESOLUTION, png.slice(HEADER_BYTES)], { type: png.type });
}
