// What does not move: contours, the domain and the optimum.
import type { Session } from "#bindings";
import { contours } from "d3-contour";
import type { Domain, Scene } from "../engine/types.ts";
import type { Colors } from "./colors.ts";
import { type Context, fill, stroke, trace } from "./pen.ts";
import type { Point, Viewport } from "./viewport.ts";

export interface Detail {
  /** Pixels between the heights that are looked up. */
  cell: number;
  levels: number;
}

/** Rescales heights to 0..1 by the power that spaces the contours about evenly, in a bowl or on a ramp. */
function evenOut(heights: Float64Array): number[] {
  const sample = heights.filter((height, index) => index % 7 === 0 && Number.isFinite(height)).sort();
  const low = heights.reduce((least, height) => (height < least ? height : least), Infinity);
  const range = sample.at(-1)! - low;
  const median = (sample[sample.length >> 1]! - low) / range;
  const power = Math.max(0.2, Math.min(1, Math.log(0.52) / Math.log(median)));
  return Array.from(heights, (height) => (range > 0 ? ((height - low) / range) ** power : 0));
}

function paintContours(
  context: Context,
  session: Session,
  viewport: Viewport,
  colors: Colors,
  { cell, levels }: Detail,
): void {
  // The grid overhangs by a cell, which hides the edges that the contours are closed along.
  const [columns, rows] = [Math.ceil(viewport.width / cell) + 2, Math.ceil(viewport.height / cell) + 2];
  const frame = [
    ...viewport.toPlane([-cell, -cell]),
    (columns * cell) / viewport.scale,
    (rows * cell) / viewport.scale,
  ];
  const heights = evenOut(session.heights(Float64Array.from(frame), columns, rows));
  const tracer = contours().size([columns, rows]);
  context.fillStyle = colors.ground(0);
  context.fillRect(0, 0, viewport.width, viewport.height);
  for (let level = 1; level < levels; level++) {
    context.beginPath();
    for (const ring of tracer.contour(heights, level / levels).coordinates.flat()) {
      for (const [index, [x, y]] of (ring as Point[]).entries())
        context[index ? "lineTo" : "moveTo"]((x - 1) * cell, (y - 1) * cell);
    }
    fill(context, colors.ground(level / (levels - 1)));
    stroke(context, colors.contour, 0.5);
  }
}

/** The domain's outline. A circle gets its corners where the view is, so it stays true at any zoom. */
function outline(domain: Domain, viewport: Viewport): Point[] {
  if (domain.kind === "plane") return [];
  if (domain.kind === "box") {
    const within = (value: number, size: number) => Math.max(-10, Math.min(size + 10, value));
    const [width, height] = [viewport.width, viewport.height];
    const [left, right] = [domain.min, domain.max].map(([x]) =>
      within(viewport.toPixel([x, viewport.center[1]])[0], width),
    ) as Point;
    const [bottom, top] = [domain.min, domain.max].map(([, y]) =>
      within(viewport.toPixel([viewport.center[0], y])[1], height),
    ) as Point;
    return [
      [left, bottom],
      [right, bottom],
      [right, top],
      [left, top],
    ];
  }
  const facing = Math.atan2(viewport.center[1], viewport.center[0]);
  const reach = Math.min(
    Math.PI,
    (1.5 * Math.hypot(viewport.width, viewport.height)) / viewport.scale / domain.radius,
  );
  const near = Array.from({ length: 181 }, (_, index) => reach * (index / 90 - 1));
  const far = reach < Math.PI ? [1, 2, 3, 4, 5].map((index) => reach + ((Math.PI - reach) * index) / 3) : [];
  return [...near, ...far].map((angle) =>
    viewport.toPixel([domain.radius * Math.cos(facing + angle), domain.radius * Math.sin(facing + angle)]),
  );
}

/** Narrows the drawing to the domain, until the context is restored. */
export function clipToDomain(context: Context, domain: Domain, viewport: Viewport): void {
  if (domain.kind === "plane") return;
  trace(context, outline(domain, viewport));
  context.clip();
}

export function paintTerrain(
  context: Context,
  session: Session,
  domain: Domain,
  viewport: Viewport,
  colors: Colors,
  detail: Detail,
): void {
  context.lineJoin = "round";
  paintContours(context, session, viewport, colors, detail);
  if (domain.kind === "plane") return;
  trace(context, outline(domain, viewport));
  context.closePath();
  context.rect(0, 0, viewport.width, viewport.height);
  context.fillStyle = colors.veil;
  context.fill("evenodd");
  trace(context, outline(domain, viewport));
  context.closePath();
  stroke(context, colors.muted, 1.1, 0.8);
}

/** The coordinate axes, where an L1 penalty has its kinks. */
export function paintAxes(context: Context, viewport: Viewport, colors: Colors): void {
  const [x] = viewport.toPixel([0, viewport.center[1]]);
  const [, y] = viewport.toPixel([viewport.center[0], 0]);
  trace(context, [
    [x, 0],
    [x, viewport.height],
  ]);
  context.moveTo(0, y);
  context.lineTo(viewport.width, y);
  stroke(context, colors.muted, 0.5, 0.3);
}

/** Every minimizer, where there is more than one. */
export function paintMinimizers(
  context: Context,
  { optimum, flats }: Scene,
  viewport: Viewport,
  colors: Colors,
): void {
  const reach =
    Math.hypot(viewport.width, viewport.height) / viewport.scale +
    Math.hypot(optimum[0] - viewport.center[0], optimum[1] - viewport.center[1]);
  const corner = (ends: number[]) =>
    flats.reduce<Point>(([x, y], { direction, range }, index) => {
      const along = Math.max(-reach, Math.min(reach, range[ends[index]!]!));
      return [x + along * direction[0], y + along * direction[1]];
    }, optimum);
  if (flats.length === 0) return;
  trace(
    context,
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
      [0, 0],
    ]
      .map(corner)
      .map(viewport.toPixel),
  );
  fill(context, colors.ink, 0.12);
  stroke(context, colors.ink, 5, 0.55);
}

export function paintOptimum(
  context: Context,
  scene: Scene,
  viewport: Viewport,
  colors: Colors,
  size: number,
): void {
  const [x, y] = viewport.toPixel(scene.optimum);
  trace(context, [
    [x - size, y - size],
    [x + size, y + size],
  ]);
  context.moveTo(x - size, y + size);
  context.lineTo(x + size, y - size);
  stroke(context, colors.paper, 0.9 * size, 0.85);
  stroke(context, colors.ink, 0.42 * size);
}
