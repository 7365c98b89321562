// Sets a caption under a drawing.
import { TYPEFACE } from "../engine/constants.ts";
import { write } from "../ui/chart-pen.ts";
import { LIGHT } from "../ui/colors.ts";
import type { Caption } from "./caption.ts";
import type { Drawing } from "./drawings.ts";

/** In CSS pixels. */
const [TYPE_SIZE, LINE_HEIGHT, MARGIN] = [11, 15, 7];

/** Breaks a line after a space or a Chinese character, and inside a word that is too long for one line. */
function wrapped(paragraph: string, width: number): string[] {
  const context = document.createElement("canvas").getContext("2d")!;
  Object.assign(context, { font: `${TYPE_SIZE}px ${TYPEFACE}`, textRendering: "geometricPrecision" });
  const fits = (line: string) => context.measureText(line.trimEnd()).width <= width;
  const words = paragraph.split(/(?<= )|(?<=\p{Script=Han})(?=\p{Script=Han})/u);
  const lines = [""];
  for (const word of words.flatMap((word) => (fits(word) ? word : [...word])))
    lines.push(fits(lines.at(-1) + word) ? lines.pop() + word : word);
  return lines.map((line) => line.trimEnd());
}

export function captioned(drawing: Drawing, caption: Caption): Drawing {
  if (caption.length === 0) return drawing;
  const { width } = drawing;
  // A viewer without Arial may set the words a little wider.
  const paragraphs = caption.map((paragraph) => wrapped(paragraph, 0.98 * width - 2 * MARGIN));
  const added = paragraphs.flat().length * LINE_HEIGHT + (paragraphs.length + 1) * MARGIN;
  return {
    ...drawing,
    height: drawing.height + added,
    paint(context, density) {
      context.save();
      drawing.paint(context, density);
      context.restore();
      context.scale(density, density);
      context.fillStyle = LIGHT.paper;
      context.fillRect(0, drawing.height, width, added);
      let top = drawing.height;
      for (const [index, lines] of paragraphs.entries()) {
        top += MARGIN;
        context.fillStyle = index === 0 ? LIGHT.ink : LIGHT.muted;
        for (const line of lines) {
          write(context, line, [MARGIN, top + LINE_HEIGHT / 2], "left", TYPE_SIZE);
          top += LINE_HEIGHT;
        }
      }
    },
  };
}
