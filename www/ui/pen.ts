// Small shapes on a canvas, in pixels.
import type { Colors } from "./colors.ts";
import { distance, type Point } from "./viewport.ts";

export type Context = CanvasRenderingContext2D;

export function trace(context: Context, points: Point[]): void {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
}

export function stroke(context: Context, color: string, width: number, alpha = 1): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.globalAlpha = alpha;
  context.stroke();
  context.globalAlpha = 1;
}

/** A rim of paper keeps the line's contrast on the darkest contours. */
export function rimmed(context: Context, color: string, width: number, colors: Colors): void {
  // On a jagged path, round corners are slower to draw and look no different.
  context.lineJoin = "bevel";
  stroke(context, colors.paper, width + 1.6, 0.8);
  stroke(context, color, width);
  context.lineJoin = "round";
}

export function fill(context: Context, color: string, alpha = 1): void {
  context.fillStyle = color;
  context.globalAlpha = alpha;
  context.fill();
  context.globalAlpha = 1;
}

export function circles(context: Context, centers: Point[], radius: number): void {
  context.beginPath();
  for (const [x, y] of centers) {
    context.moveTo(x + radius, y);
    context.arc(x, y, radius, 0, 2 * Math.PI);
  }
}

export function outlines(context: Context, centers: Point[], outline: Point[], size: number): void {
  context.beginPath();
  for (const [x, y] of centers)
    for (const [corner, [dx, dy]] of outline.entries())
      context[corner === 0 ? "moveTo" : "lineTo"](x + size * dx, y + size * dy);
}

/** A method's marker, on a rim of paper. */
export function marker(
  context: Context,
  [x, y]: Point,
  outline: Point[],
  size: number,
  color: string,
  colors: Colors,
): void {
  trace(
    context,
    outline.map(([dx, dy]) => [x + size * dx, y + size * dy]),
  );
  context.closePath();
  stroke(context, colors.paper, 3);
  fill(context, color);
}

export function arrow(
  context: Context,
  from: Point,
  to: Point,
  color: string,
  width: number,
  colors: Colors,
): void {
  const length = distance(from, to);
  if (length < 1) return;
  const head = Math.min(4 * width, 0.6 * length);
  const [dx, dy] = [((to[0] - from[0]) / length) * head, ((to[1] - from[1]) / length) * head];
  const [x, y] = [to[0] - dx, to[1] - dy];
  trace(context, [from, [x, y]]);
  rimmed(context, color, width, colors);
  trace(context, [to, [x - 0.42 * dy, y + 0.42 * dx], [x + 0.42 * dy, y - 0.42 * dx]]);
  fill(context, color);
}
