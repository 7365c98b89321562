// Cuts a line to its axes.
import type { Point } from "../../ui/viewport.ts";
import type { PlotAxis } from "./axis.ts";

/** The part of a segment that lies within the axes, by Liang and Barsky's method. An end inside keeps its value. */
function clipSegment(axes: PlotAxis[], from: Point, to: Point): Point[] | undefined {
  const shares = axes.map((axis, at) => [axis.share(from[at]!), axis.share(to[at]!)] as const);
  if (shares.flat().some(Number.isNaN)) return undefined;
  if ([from, to].some(([, y]) => axes[1]!.isOnZeroRow(y)))
    return [from, to].map((end) => axes.map((axis, at) => axis.held(end[at]!)) as Point);
  let [enter, leave] = [0, 1];
  for (const [start, end] of shares) {
    // A level segment gives infinite crossings, whose signs say whether it is inside.
    const crossings = [-1e-12, 1 + 1e-12].map((edge) => (edge - start) / (end - start));
    [enter, leave] = [Math.max(enter, Math.min(...crossings)), Math.min(leave, Math.max(...crossings))];
  }
  const along = (part: number) =>
    shares.map(([start, end], at) => axes[at]!.value(start + part * (end - start))) as Point;
  return enter <= leave ? [enter === 0 ? from : along(enter), leave === 1 ? to : along(leave)] : undefined;
}

/** The unbroken stretches of a line that are in sight. */
export function clipLine(x: PlotAxis, y: PlotAxis, points: Point[]): Point[][] {
  const stretches: Point[][] = [];
  for (const [index, point] of points.slice(1).entries()) {
    const segment = clipSegment([x, y], points[index]!, point);
    if (!segment) continue;
    const last = stretches.at(-1);
    if (last && String(last.at(-1)) === String(segment[0])) last.push(segment[1]!);
    else stretches.push(segment);
  }
  return stretches;
}
