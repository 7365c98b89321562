// Two landscapes as one drawing, each under its title.
import { text } from "../text/catalogue.ts";
import { write } from "../ui/chart-pen.ts";
import { LIGHT } from "../ui/colors.ts";
import type { Drawing } from "./drawings.ts";

/** In CSS pixels. */
const [GAP, TITLE_HEIGHT, TYPE_SIZE] = [12, 26, 14];

/** The drawings must be of one size. */
export function sideBySide(drawings: Drawing[]): Drawing {
  const { width, height } = drawings[0]!;
  const whole = { width: drawings.length * (width + GAP) - GAP, height: height + TITLE_HEIGHT };
  return {
    ...whole,
    title: text("panel-side-by-side"),
    paint(context, density) {
      context.fillStyle = LIGHT.paper;
      context.fillRect(0, 0, whole.width * density, whole.height * density);
      for (const [place, drawing] of drawings.entries()) {
        const left = place * (width + GAP);
        context.save();
        context.scale(density, density);
        context.fillStyle = LIGHT.ink;
        write(context, drawing.title, [left + 4, TITLE_HEIGHT / 2], "left", TYPE_SIZE);
        context.restore();
        context.save();
        context.translate(left * density, TITLE_HEIGHT * density);
        context.beginPath();
        context.rect(0, 0, width * density, height * density);
        context.clip();
        drawing.paint(context, density);
        context.restore();
      }
    },
  };
}
