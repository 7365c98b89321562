// One step in slow motion: an arrow for each stage that has been revealed.
import type { StepParts } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { arrowColor, arrowsOf, circlesOf } from "./stages.ts";
import type { Colors } from "../ui/colors.ts";
import type { Labels } from "./labels.ts";
import { arrow, circles, type Context, fill, stroke } from "../ui/pen.ts";
import { between, boundsOf, distance, type Point, type Viewport } from "../ui/viewport.ts";
import { text } from "../text/catalogue.ts";

/** The corners of the rectangle that a step fills, if there is one and it moves at all. */
export function stepBounds(step: StepParts | null): [Point, Point] | undefined {
  const ends = arrowsOf(step).flatMap(({ kind, ends }) => (kind === "average" ? [] : ends));
  const bounds = step && boundsOf([step.from, step.to, ...ends]);
  if (!bounds || distance(...bounds) === 0) return undefined;
  const corners = circlesOf(step)
    .filter(({ radius }) => radius < LARGEST_FRAMED_CIRCLE * distance(...bounds))
    .flatMap(({ center: [x, y], radius }) => [-radius, radius].map((side): Point => [x + side, y + side]));
  return boundsOf([...bounds, ...corners]);
}

/** As a multiple of the step's size. A larger circle would leave the arrows too small to read. */
const LARGEST_FRAMED_CIRCLE = 4;

/** The room left around it, as a share of the picture's shorter side. */
export const STEP_MARGIN = 0.24;

/** The average lies far from the step and moves far less, so it is drawn apart, in the inset. */
export function paintStep(
  context: Context,
  model: Model,
  viewport: Viewport,
  colors: Colors,
  labels: Labels,
  part: "step" | "average",
): void {
  const { scene, playback, focusStatus } = model;
  if (!scene.step) return;
  const all = arrowsOf(scene.step).map(({ kind, label, ends, stage }) => {
    const [from, to] = ends.map(viewport.toPixel) as [Point, Point];
    const shown = Math.min(1, 1.4 * (playback.stage - stage));
    return { kind, label, from, to, color: arrowColor(kind, focusStatus.color), shown };
  });
  const stages = all.filter(({ kind }) => (kind === "average") === (part === "average"));
  const rings = circlesOf(scene.step)
    .filter(({ stage }) => part === "step" && playback.stage > stage)
    .map(({ label, center, radius }) => ({
      label,
      center: viewport.toPixel(center),
      radius: radius * viewport.scale,
    }))
    .filter(({ radius }) => radius < 2 * (viewport.width + viewport.height));
  const ringColor = arrowColor("clip", focusStatus.color);
  for (const { center, radius } of rings) {
    circles(context, [center], radius);
    fill(context, ringColor, 0.1);
    stroke(context, ringColor, 1.5);
  }
  for (const { from, to, color, shown, kind } of stages) {
    labels.obstacles.addLine([from, to]);
    if (shown > 0)
      arrow(
        context,
        from,
        between(from, to, shown),
        color,
        kind === "sampled" || kind === "exact" ? 3.2 : 2.2,
        colors,
      );
  }
  if (part === "step") {
    const finished = stages.every(({ shown }) => shown >= 1);
    const points: [string, Point][] = [
      ["before", scene.step.from],
      ...(finished ? [["after", scene.step.to] as [string, Point]] : []),
    ];
    for (const [name, point] of points) {
      circles(context, [viewport.toPixel(point)], 4.5);
      fill(context, name === "before" ? colors.paper : colors.ink);
      stroke(context, colors.ink, 1.8);
      labels.write(text(`series-${name}`), viewport.toPixel(point), colors.ink);
    }
    for (const { from, to, color, shown, label } of stages) {
      if (shown >= 1 && distance(from, to) > 4) labels.write(label, between(from, to, 0.5), color, 7);
    }
    // The name goes on the side that the step leaves free.
    const side = scene.step.to[1] > scene.step.from[1] ? 1 : -1;
    for (const { label, center, radius } of rings) {
      const at: Point = [center[0], center[1] + side * radius];
      if (at[1] > 0 && at[1] < viewport.height) labels.write(label, at, ringColor, 7);
    }
  }
}
