// What moves: one seed's path under each method, and the cloud of all seeds.
import type { Model } from "../lab/model.ts";
import type { Colors } from "./colors.ts";
import type { Labels } from "./labels.ts";
import { circles, type Context, fill, marker, stroke, trace } from "./pen.ts";
import { distance, pairs, type Point, type Viewport } from "./viewport.ts";

/** Iterates that get a dot each, which shows their speed. */
const DOTTED = 24;
/** After this many points a path only jitters, and is drawn paler. */
const VIVID = 80;

/** What one frame draws, fetched from the engine once. */
export interface Runs {
  cloud: Point[];
  trails: Point[][];
}

export function fetchRuns({ session, status }: Model): Runs {
  return {
    cloud: pairs(session.cloud()),
    trails: status.methods.map((_, method) => pairs(session.trail(method, false))),
  };
}

/** The method in focus comes last, on top. */
const paintOrder = ({ status, view }: Model) =>
  [...status.methods.entries()].sort(([a], [b]) => Number(a === view.focus) - Number(b === view.focus));

/** Thin lines are far cheaper for a canvas to draw than wide ones, so the long tail of a path is thin. */
function paintPath(
  context: Context,
  pixels: Point[],
  color: string,
  width: number,
  alpha: number,
  tailAlpha: number,
): void {
  trace(context, pixels.slice(VIVID));
  stroke(context, color, 0.5, tailAlpha);
  trace(context, pixels.slice(0, VIVID + 1));
  stroke(context, color, width, alpha);
}

export function paintTrails(
  context: Context,
  model: Model,
  { trails }: Runs,
  viewport: Viewport,
  colors: Colors,
): void {
  const raw = pairs(model.session.trail(model.view.focus, true)).map(viewport.toPixel);
  paintPath(context, raw, model.focusStatus.color, 1, 0.25, 0.25);
  for (const [method, { color }] of paintOrder(model)) {
    const pixels = trails[method]!.map(viewport.toPixel);
    const inFocus = method === model.view.focus;
    if (inFocus && raw.length > 0) {
      const visible = pixels.filter(
        (pixel, index) => index < VIVID || index % 4 === 0 || pixel === pixels.at(-1),
      );
      trace(context, visible);
      stroke(context, colors.paper, 4.5, 0.7);
      stroke(context, color, 2.4);
    } else {
      paintPath(context, pixels, color, inFocus ? 1.8 : 1.2, inFocus ? 1 : 0.8, inFocus ? 0.5 : 0.35);
    }
    circles(context, pixels.slice(1, DOTTED), inFocus ? 2.4 : 1.8);
    fill(context, color);
    circles(context, model.scene.restarts[method]!.map(viewport.toPixel), 3.4);
    fill(context, colors.paper);
    stroke(context, color, 1.6);
  }
}

export function paintCloud(
  context: Context,
  model: Model,
  { cloud }: Runs,
  viewport: Viewport,
  colors: Colors,
): void {
  const { color } = model.focusStatus;
  Object.assign(context, { fillStyle: color, globalAlpha: cloud.length > 300 ? 0.4 : 0.7 });
  for (const point of cloud) {
    const [x, y] = viewport.toPixel(point);
    context.fillRect(x - 1, y - 1, 2, 2);
  }
  trace(context, model.scene.region.map(viewport.toPixel));
  context.closePath();
  stroke(context, colors.paper, 3, 0.6);
  stroke(context, color, 1.2);
}

export function paintHeads(
  context: Context,
  model: Model,
  { trails }: Runs,
  viewport: Viewport,
  colors: Colors,
  labels: Labels,
): void {
  for (const [method, status] of paintOrder(model)) {
    const head = viewport.toPixel(trails[method]!.at(-1)!);
    marker(context, head, status.marker, method === model.view.focus ? 4.6 : 3.8, status.color, colors);
    labels.reserveAround(head, 5);
  }
}

/** Names each path where its early part is farthest from the others, a place that stays put in play. */
export function labelTrails(model: Model, { trails }: Runs, viewport: Viewport, labels: Labels): void {
  const early = trails.map((trail) => trail.slice(0, VIVID).map(viewport.toPixel));
  const ends = [model.scene.start, model.scene.optimum].map(viewport.toPixel);
  for (const [method, { name, color }] of paintOrder(model).reverse()) {
    const others = [...early.filter((_, index) => index !== method).flat(), ...ends];
    const clearance = (pixel: Point) =>
      others.reduce((least, other) => Math.min(least, distance(pixel, other)), Infinity);
    const places = early[method]!.slice(1, DOTTED).filter((pixel) => viewport.contains(pixel));
    const [best] = places.map((pixel) => ({ pixel, room: clearance(pixel) })).sort((a, b) => b.room - a.room);
    if (best) labels.write(name, best.pixel, color, early.flat(), 6);
  }
}
