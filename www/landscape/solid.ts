// The landscape as a surface in three dimensions, with the paths on it.
import type { Domain } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { Layer } from "../ui/layer.ts";
import type { Surface } from "../ui/surface.ts";
import type { Colors } from "../ui/colors.ts";
import { Labels } from "./labels.ts";
import { circles, type Context, fill, marker, stroke, trace } from "../ui/pen.ts";
import { spreadOf } from "./relief.ts";
import { runsOf, labelTrails } from "./runs.ts";
import { paintSpotlight } from "./spotlight.ts";
import type { Point, Viewport } from "../ui/viewport.ts";
import { text } from "../text/catalogue.ts";

/** Facets along each side. */
const MESH = 36;
/** A browser remembers the colours that it has read, so the facets share a few. */
const SHADES = 40;
/** The surface's full height, against a half-width of 1. */
const RISE = 0.95;
/** A function whose median is below this share of its range is drawn on a log scale. */
const STEEP = 0.12;

/** A place with x and y from −1 to 1 across the view, and z from 0 to 1. */
type Vertex = [number, number, number];

export class Solid {
  private readonly backdrop = new Layer();
  /** The camera's angles, in radians. */
  private turn = 0;
  private tilt = 0;
  private scale = { log: false, of: (height: number) => height };

  constructor(
    private readonly model: Model,
    private readonly surface: Surface,
    private readonly canTurn = true,
  ) {}

  /** The view must have a camera. */
  paint(viewport: Viewport, colors: Colors): void {
    const { model, surface } = this;
    const { context, density, typeSize } = surface;
    const { turn, tilt } = model.view.camera!;
    [this.turn, this.tilt] = [(turn * Math.PI) / 180, (tilt * Math.PI) / 180];
    context.scale(density, density);
    // An exported SVG wants the shapes themselves.
    if ("isVector" in context) this.paintSurface(context, viewport, colors);
    else
      surface.context.drawImage(this.freshBackdrop(viewport, colors), 0, 0, viewport.width, viewport.height);
    const { cloud, trails } = runsOf(model);
    const onScreen = (points: Point[]) =>
      this.lift(points, viewport).map((vertex) =>
        isOnMesh(vertex) ? this.project(vertex, viewport) : undefined,
      );
    Object.assign(context, { fillStyle: model.focusStatus.color, globalAlpha: 0.4 });
    for (const pixel of onScreen(cloud)) if (pixel) context.fillRect(pixel[0] - 1, pixel[1] - 1, 2, 2);
    const labels = new Labels(context, viewport, colors, typeSize);
    const paths: Point[][] = [];
    const heads = model.status.methods.map(({ color }, method) => {
      const pixels = onScreen(trails[method]!);
      paths.push(pixels.filter((pixel) => !!pixel));
      labels.obstacles.addLine(paths[method]!);
      context.beginPath();
      for (const [index, pixel] of pixels.entries())
        if (pixel) context[pixels[index - 1] ? "lineTo" : "moveTo"](...pixel);
      stroke(
        context,
        color,
        method === model.status.view.focus ? 2 : 1,
        method === model.status.view.focus ? 1 : 0.7,
      );
      return pixels.at(-1);
    });
    for (const [method, { marker: outline, color }] of model.status.methods.entries())
      if (heads[method]) marker(context, heads[method], outline, 4, color, colors);
    const { start, optimum, otherOptima, optimumName } = model.scene;
    const names = [text("landscape-start"), optimumName];
    for (const [index, pixel] of onScreen([start, optimum, ...otherOptima]).entries()) {
      if (!pixel) continue;
      circles(context, [pixel], 3);
      fill(context, colors.ink);
      if (names[index]) labels.write(names[index], pixel, colors.ink);
    }
    const project = (points: Point[]) => onScreen(points).filter((pixel) => !!pixel);
    labelTrails(model, paths, labels);
    labels.write(
      [this.canTurn && text("landscape-drag-to-turn"), this.scale.log && text("landscape-log-heights")]
        .filter(Boolean)
        .join(" "),
      [4, viewport.height - typeSize],
      colors.muted,
      5,
    );
    paintSpotlight(context, model, { cloud, trails }, viewport, colors, labels, project);
  }

  private freshBackdrop(viewport: Viewport, colors: Colors): HTMLCanvasElement {
    const { heights, scenario } = this.model.frame;
    const inputs = [heights, JSON.stringify(scenario.domain), viewport.key, colors, this.turn, this.tilt];
    this.backdrop.update([viewport.width, viewport.height], this.surface.density, inputs, (context) =>
      this.paintSurface(context, viewport, colors),
    );
    return this.backdrop.canvas;
  }

  private lift(points: Point[], viewport: Viewport): Vertex[] {
    const half = halfWidth(viewport);
    const heights = this.model.frame.heights.at(Float64Array.from(points.flat()), false);
    return points.map(([x, y], index) => [
      (x - viewport.center[0]) / half,
      (y - viewport.center[1]) / half,
      this.scale.of(heights[index]!),
    ]);
  }

  private depth([x, y]: Vertex): number {
    return x * Math.sin(this.turn) + y * Math.cos(this.turn);
  }

  private project(vertex: Vertex, { width, height }: Viewport): Point {
    const [x, y, z] = vertex;
    const size = Math.min(width / 2.85, height / 2.5);
    const up = this.depth(vertex) * Math.sin(this.tilt) + RISE * (z - 0.5) * Math.cos(this.tilt);
    return [width / 2 + size * (x * Math.cos(this.turn) - y * Math.sin(this.turn)), height / 2 - size * up];
  }

  private paintSurface(context: Context, viewport: Viewport, colors: Colors): void {
    const along = (index: number, axis: 0 | 1) =>
      viewport.center[axis] + halfWidth(viewport) * ((2 * index) / MESH - 1);
    const places = Array.from({ length: (MESH + 1) ** 2 }, (_, index): Point => [
      along(index % (MESH + 1), 0),
      along(Math.floor(index / (MESH + 1)), 1),
    ]);
    const [low, median, high] = spreadOf(
      this.model.frame.heights.at(Float64Array.from(places.flat()), false),
    );
    const log = median - low < STEEP * (high - low);
    const squeeze = (height: number) =>
      log
        ? Math.log1p((300 * (height - low)) / (high - low)) / Math.log(301)
        : (height - low) / (high - low || 1);
    this.scale = { log, of: (height) => Math.min(1.25, squeeze(Math.max(low, height))) };
    const vertices = this.lift(places, viewport);
    const facets = [...vertices.keys()].filter(
      (index) => index % (MESH + 1) < MESH && index < MESH * (MESH + 1),
    );

    for (const index of facets.sort((a, b) => this.depth(vertices[b]!) - this.depth(vertices[a]!))) {
      const corners = [0, 1, MESH + 2, MESH + 1].map((offset) => vertices[index + offset]!);
      const level = corners.reduce((sum, [, , z]) => sum + z / 4, 0);
      if (Number.isNaN(level)) continue;
      const [[left, bottom], [right, top]] = [places[index]!, places[index + MESH + 2]!];
      trace(
        context,
        corners.map((corner) => this.project(corner, viewport)),
      );
      context.closePath();
      const inside = contains(this.model.frame.scenario.domain, [(left + right) / 2, (bottom + top) / 2]);
      fill(context, colors.ground(0.2 + (1.2 * Math.round(SHADES * level)) / SHADES), inside ? 0.95 : 0.18);
      stroke(context, colors.contour, 0.5, inside ? 1 : 0.35);
    }
  }
}

const halfWidth = ({ width, height, scale }: Viewport) => Math.min(width, height) / 2 / scale;

const isOnMesh = ([x, y, z]: Vertex) => Math.abs(x) <= 1 && Math.abs(y) <= 1 && !Number.isNaN(z);

function contains(domain: Domain, [x, y]: Point): boolean {
  if (domain.kind === "ball") return Math.hypot(x, y) <= domain.radius;
  return (
    domain.kind === "plane" ||
    (x >= domain.min[0] && x <= domain.max[0] && y >= domain.min[1] && y <= domain.max[1])
  );
}
