// What each picture shows, in a few sentences.
import { formatNumber } from "#bindings";
import { chartNumbers, type Figure, type Row, type Series } from "../panels/numbers.ts";
import type { Model } from "../model/model.ts";
import { chartName } from "../model/parts.ts";
import { landscapesOf } from "../model/sides.ts";
import { distance, pairs, type Point } from "../ui/viewport.ts";
import { arrowsOf } from "../landscape/stages.ts";
import type { PictureName } from "./describer.ts";
import { text } from "../text/catalogue.ts";
import { listed, point } from "../text/numbers.ts";

const place = (at: number[]) => point(at.slice(0, 2).map(formatNumber));
const drawn = (rows: Row[]) => rows.filter(([x, y]) => !Number.isNaN(x) && !Number.isNaN(y));

function course(name: string, rows: Row[]): string {
  const heights = drawn(rows).map(([, y]) => y);
  const [first, last] = [heights[0], heights.at(-1)];
  if (first === undefined || last === undefined) return "";
  const [from, to] = [formatNumber(first), formatNumber(last)];
  const least = heights.reduce((low, height) => Math.min(low, height));
  // The bottom of a U is the point of a sweep, and of early stopping.
  const dips = least > 0 && least < 0.9 * Math.min(first, last);
  const slots = { name, from, to, course: from === to ? "level" : last < first ? "falls" : "rises" };
  if (!dips) return text("summary-curve", slots);
  const at = formatNumber(rows.find(([, y]) => y === least)![0]);
  return text("summary-curve-with-dip", { ...slots, lowest: formatNumber(least), at });
}

function sentence({ mark, name, named, rows }: Series): string {
  if (!named || !rows[0]) return "";
  if (mark === "line") return course(name, rows);
  if (mark === "spot") return text("summary-place", { name, place: place(rows[0]) });
  return mark === "upright" ? text("summary-place", { name, place: formatNumber(rows[0][0]) }) : "";
}

const figureWords = ({ title, xTitle, series }: Figure) => [
  xTitle ? text("summary-figure", { title, xTitle }) : `${title}.`,
  ...series.map(sentence),
];

const joined = (sentences: string[]) => sentences.filter(Boolean).join(" ");

const chart = (model: Model): string =>
  joined([
    text("summary-chart", { panel: chartName(model.status.view) }),
    ...chartNumbers(model).flatMap(figureWords),
    model.status.caption.text,
  ]);

function runs({ status, scene, frame, focusStatus }: Model): string[] {
  const optima = [scene.optimum, ...scene.otherOptima];
  const away = (point: Point) => Math.min(...optima.map((optimum) => distance(point, optimum)));
  const ends = status.methods.map(({ name }, method) => {
    const end = pairs(frame.trails[method]!).at(-1);
    return `${name} ${end && Number.isFinite(away(end)) ? formatNumber(away(end)) : text("summary-lost")}`;
  });
  const spread = pairs(frame.cloud)
    .map((point) => (Number.isNaN(away(point)) ? Infinity : away(point)))
    .sort((a, b) => a - b);
  const reach = spread[Math.ceil(0.9 * spread.length) - 1];
  return [
    text("summary-distances", {
      seed: (status.view.seed ?? 0) + 1,
      minima: optima.length,
      distances: listed(ends),
    }),
    reach === undefined
      ? ""
      : text("summary-cloud", { method: focusStatus.name, distance: formatNumber(reach) }),
  ];
}

function landscape(model: Model): string {
  const { start, optimum, optimumName, step, slice } = model.scene;
  const opening = text("summary-landscape", {
    step: model.status.t,
    start: place(start),
    optimumName,
    optimum: place(optimum),
  });
  if (slice)
    return joined([opening, text("summary-slice", { from: place(slice.from), to: place(slice.to) })]);
  const stages = arrowsOf(step).map(({ title, ends }) =>
    text("summary-stage", { stage: title, place: place(ends[1]) }),
  );
  const labels = model.scene.labels.map(([at, name]) => text("summary-place", { name, place: place(at) }));
  return joined([opening, ...(step ? stages : runs(model)), ...labels]);
}

const landscapes = (model: Model): string =>
  joined(landscapesOf(model).flatMap((side) => [side.title ? `${side.title}.` : "", landscape(side.model)]));

export const SUMMARIES: Record<PictureName, (model: Model) => string> = { chart, landscape: landscapes };
