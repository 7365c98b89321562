// Heights on a grid over the view, and the contour lines through them.
import type { Heights } from "#bindings";
import { contours } from "d3-contour";
import type { Context } from "../ui/pen.ts";
import { distance, type Point, type Viewport } from "../ui/viewport.ts";

export class Relief {
  /** Rescaled to about 0..1; NaN where the function is undefined. */
  readonly heights: Float64Array;
  readonly columns: number;
  private readonly rows: number;

  /** `cell` is the pixels between heights. The grid overhangs by one, which hides where contours are closed. */
  constructor(
    objective: Heights,
    viewport: Viewport,
    readonly cell: number,
    ofCompanion = false,
  ) {
    [this.columns, this.rows] = [Math.ceil(viewport.width / cell) + 2, Math.ceil(viewport.height / cell) + 2];
    const [left, top] = viewport.toPlane([-cell / 2, -cell / 2]);
    const places = new Float64Array(2 * this.columns * this.rows);
    for (let index = 0; index < this.columns * this.rows; index++) {
      places[2 * index] = left + ((index % this.columns) * cell) / viewport.scale;
      places[2 * index + 1] = top - (Math.floor(index / this.columns) * cell) / viewport.scale;
    }
    this.heights = evenOut(objective.at(places, ofCompanion));
  }

  /** Of the pixels whose height passes the test, one halfway from their mean to their top, clear of the optimum's label. */
  upperMiddleOf(test: (height: number) => boolean): Point {
    const pixelOf = (index: number): Point => [
      ((index % this.columns) - 0.5) * this.cell,
      (Math.floor(index / this.columns) - 0.5) * this.cell,
    ];
    const pixels = [...this.heights].flatMap((height, index) => (test(height) ? [pixelOf(index)] : []));
    const mean = pixels.reduce<Point>(
      ([x, y], [px, py]) => [x + px / pixels.length, y + py / pixels.length],
      [0, 0],
    );
    const aim: Point = [mean[0], (mean[1] + pixels[0]![1]) / 2];
    return pixels.reduce((best, pixel) => (distance(pixel, aim) < distance(best, aim) ? pixel : best));
  }

  /** Makes the context's path the outline of where `values` reach `level`. */
  trace(context: Context, level: number, values = this.heights): void {
    context.beginPath();
    const outline = contours()
      .size([this.columns, this.rows])
      .contour(values as unknown as number[], level);
    for (const ring of outline.coordinates.flat()) {
      for (const [index, [x, y]] of (ring as Point[]).entries())
        context[index ? "lineTo" : "moveTo"]((x - 1) * this.cell, (y - 1) * this.cell);
    }
  }
}

/** The lowest, the median and nearly the highest of the finite heights; a pole must not set the scale. */
export function spreadOf(heights: Float64Array): [low: number, median: number, high: number] {
  const finite = [];
  let low = Infinity;
  for (let index = 0; index < heights.length; index++) {
    const height = heights[index]!;
    if (height < low && height > -Infinity) low = height;
    if (index % 7 === 0 && Number.isFinite(height)) finite.push(height);
  }
  const sample = new Float64Array(finite).sort();
  return [low, sample[sample.length >> 1]!, sample[Math.floor(0.99 * sample.length)]!];
}

/** Uses the power that spaces the contours about evenly, in a bowl or on a ramp. */
function evenOut(heights: Float64Array): Float64Array {
  const [low, median, high] = spreadOf(heights);
  const power = Math.max(
    0.3,
    Math.min(1, Math.log(0.52) / Math.log(Math.min(0.9, (median - low) / (high - low)))),
  );
  for (let index = 0; index < heights.length; index++) {
    const height = heights[index]!;
    heights[index] = high > low ? (Math.max(0, height - low) / (high - low)) ** power : 0 * height;
  }
  return heights;
}
