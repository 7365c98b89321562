// A chart's figures with their axes and styles. The types follow src/chart/figure.rs.
import { readFigures } from "#bindings";
import type { Model } from "../model/model.ts";
import type { Point } from "../ui/viewport.ts";

export interface Color {
  rgb: number[];
  alpha: number;
}

export interface Stroke {
  color: Color;
  /** In CSS pixels. */
  width: number;
  /** Which pattern of dashes. Null is a solid line. */
  dash: number | null;
}

export interface Axis {
  title: string;
  scale: "Linear" | "Log" | { Signed: { unit: number } };
  range: [number, number];
  /** Whether a log axis has a row of its own for exact zeros. */
  zero_row: boolean;
}

export interface Series {
  name: string;
  label: string;
  is_hidden: boolean;
  /** A NaN breaks the line. */
  points: Point[];
  stroke: Stroke;
  marker: string | null;
}

export interface Marks {
  Line: Series;
  Band: { name: string; points: [x: number, low: number, high: number][]; color: Color };
  Dots: { name: string; points: Point[]; color: Color; radius: number };
  Cell: { corners: [Point, Point]; color: Color; reading: [string, number] | null };
  Shade: { above: number; label: string };
  Upright: { x: number; stroke: Stroke; label: string };
  Spot: { at: Point; marker: string; color: Color; label: string };
  Key: { range: [number, number] };
}

export interface Figure {
  x: Axis;
  y: Axis;
  /** Each has exactly one of these fields. */
  marks: Partial<Marks>[];
  /** The index of a mark, with an id such as `bound:avg-mean`. */
  ids: [number, string][];
  /** Its share of the height. */
  weight: number;
}

export const figuresOf = ({ frame }: Model): Figure[] => readFigures(frame.figures) as Figure[];
