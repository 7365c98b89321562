// What does not move: contours, the domain and the optimum.
import { type Heights, shadeTerrain } from "#bindings";
import type { Domain, Scene } from "../engine/types.ts";
import { text } from "../text/catalogue.ts";
import type { Colors } from "../ui/colors.ts";
import { Labels } from "./labels.ts";
import { circles, type Context, fill, stroke, trace } from "../ui/pen.ts";
import { Relief } from "./relief.ts";
import type { Point, Viewport } from "../ui/viewport.ts";

export interface Detail {
  /** Pixels between the heights that are looked up. */
  cell: number;
  levels: number;
}

const CONTOUR_WIDTH = 0.5;

/** Red, green, blue and alpha of "#rrggbb" or "#rrggbbaa". */
const channelsOf = (hex: string) => [1, 3, 5, 7].map((at) => parseInt(hex.slice(at, at + 2) || "ff", 16));

/** As pixels. The context may be scaled and moved, but its clip is ignored. */
function shadeContours(
  context: Context,
  relief: Relief,
  viewport: Viewport,
  colors: Colors,
  levels: number,
): void {
  const bands = Array.from({ length: levels }, (_, band) => {
    // A context gives any opaque colour back in hexadecimal.
    context.fillStyle = colors.ground(band / (levels - 1));
    return context.fillStyle;
  });
  const channels = new Uint8Array([colors.contour, ...bands].flatMap(channelsOf));
  const { a: density, e: x, f: y } = context.getTransform();
  const [width, height] = [Math.ceil(viewport.width * density), Math.ceil(viewport.height * density)];
  const { heights, columns, cell } = relief;
  shadeTerrain(heights, columns, cell * density, channels, CONTOUR_WIDTH * density, {
    width,
    height,
    put: (pixels) => context.putImageData(new ImageData(pixels, width), x, y),
  });
}

/** As shapes, for an exported SVG. */
function traceContours(
  context: Context,
  relief: Relief,
  viewport: Viewport,
  colors: Colors,
  levels: number,
): void {
  context.fillStyle = colors.ground(0);
  context.fillRect(0, 0, viewport.width, viewport.height);
  for (let level = 1; level < levels; level++) {
    relief.trace(context, level / levels);
    fill(context, colors.ground(level / (levels - 1)));
    stroke(context, colors.contour, CONTOUR_WIDTH);
  }
}

/** Hatches where the function has no value. */
function paintUndefined(context: Context, relief: Relief, viewport: Viewport, colors: Colors): void {
  context.save();
  relief.trace(
    context,
    0.5,
    relief.heights.map((height) => Number(Number.isNaN(height))),
  );
  fill(context, colors.paper);
  context.clip();
  context.beginPath();
  for (let x = -viewport.height; x < viewport.width; x += 9) {
    context.moveTo(x, viewport.height);
    context.lineTo(x + viewport.height, 0);
  }
  stroke(context, colors.muted, 0.5, 0.55);
  context.restore();
}

/** A few dashed contours of the second objective. */
export function paintCompanion(
  context: Context,
  objective: Heights,
  viewport: Viewport,
  colors: Colors,
  cell: number,
): void {
  const relief = new Relief(objective, viewport, cell, true);
  context.setLineDash([4, 3]);
  for (const level of [0.07, 0.2, 0.4, 0.6, 0.8]) {
    relief.trace(context, level);
    stroke(context, colors.companion, 1, 0.6);
  }
  context.setLineDash([]);
}

/** The domain's outline. A circle gets its corners where the view is, so it stays true at any zoom. */
export function outlineOf(domain: Domain, viewport: Viewport): Point[] {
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
  trace(context, outlineOf(domain, viewport));
  context.clip();
}

export function paintTerrain(
  context: Context,
  objective: Heights,
  domain: Domain,
  viewport: Viewport,
  colors: Colors,
  detail: Detail,
): void {
  context.lineJoin = "round";
  const relief = new Relief(objective, viewport, detail.cell);
  ("isVector" in context ? traceContours : shadeContours)(context, relief, viewport, colors, detail.levels);
  const hasUndefined = relief.heights.some(Number.isNaN);
  if (hasUndefined) paintUndefined(context, relief, viewport, colors);
  paintOutside(context, domain, viewport, colors);
  if (!hasUndefined) return;
  const labels = new Labels(context, viewport, colors, 13);
  labels.write(text("landscape-undefined"), relief.upperMiddleOf(Number.isNaN), colors.muted, -20);
}

/** Fades what lies outside the domain, and draws its edge. */
function paintOutside(context: Context, domain: Domain, viewport: Viewport, colors: Colors): void {
  if (domain.kind === "plane") return;
  trace(context, outlineOf(domain, viewport));
  context.closePath();
  context.rect(0, 0, viewport.width, viewport.height);
  context.fillStyle = colors.veil;
  context.fill("evenodd");
  trace(context, outlineOf(domain, viewport));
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

/** `hollow` is the share of each arm of the cross, from its middle, that is left out. */
export function paintOptimum(
  context: Context,
  scene: Scene,
  viewport: Viewport,
  colors: Colors,
  size: number,
  hollow = 0,
): void {
  if (scene.companion) {
    circles(context, [viewport.toPixel(scene.companion[0])], 0.9 * size);
    fill(context, colors.paper, 0.85);
    stroke(context, colors.companion, 0.42 * size);
  }
  paintCrosses(context, [scene.optimum, ...scene.otherOptima].map(viewport.toPixel), colors, size, hollow);
}

export function paintCrosses(
  context: Context,
  centers: Point[],
  colors: Colors,
  size: number,
  hollow = 0,
): void {
  const reach = size / (1 - hollow);
  context.beginPath();
  for (const [x, y] of centers)
    for (const across of [reach, -reach])
      for (const down of [reach, -reach]) {
        context.moveTo(x + hollow * across, y + hollow * down);
        context.lineTo(x + across, y + down);
      }
  stroke(context, colors.paper, (hollow ? 0.7 : 0.9) * size, 0.85);
  stroke(context, colors.ink, 0.42 * size);
}
