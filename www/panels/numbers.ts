// The numbers behind a picture, one row for each point that is plotted.
import { listFigures } from "#bindings";
import { text } from "../text/catalogue.ts";
import type { Model } from "../model/model.ts";
import { landscapesOf } from "../model/sides.ts";
import { runsOf } from "../landscape/runs.ts";
import { pairs, type Point } from "../ui/viewport.ts";
import { arrowsOf } from "../landscape/stages.ts";

/** x, y, x2, y2 and value. NaN stands for what the mark lacks. */
export type Row = [number, number, number, number, number];

export interface Series {
  mark: string;
  name: string;
  /** Whether the picture gives it that name. */
  named: boolean;
  rows: Row[];
}

export interface Figure {
  title: string;
  xTitle: string;
  series: Series[];
}

/** What `Sheet` in src/wasm/chart.rs calls. */
export class Sheet {
  readonly figures: Figure[] = [];
  private rows: Row[] = [];
  private unnamed = 0;

  figure(title: string, xTitle: string): void {
    this.figures.push({ title, xTitle, series: [] });
    this.unnamed = 0;
  }

  /** Seeds are counted from 1, as on the page. */
  series(mark: string, name: string, seed?: number): void {
    const standIn = () =>
      seed === undefined ? `${mark} ${++this.unnamed}` : text("series-seed", { seed: String(seed + 1) });
    this.rows = [];
    this.figures.at(-1)!.series.push({ mark, name: name || standIn(), named: !!name, rows: this.rows });
  }

  row(numbers: ArrayLike<number>): void {
    this.rows.push(Array.from({ length: 5 }, (_, index) => numbers[index] ?? NaN) as Row);
  }
}

export function chartNumbers({ frame, status }: Model): Figure[] {
  const sheet = new Sheet();
  listFigures(frame.figures, sheet);
  // Each column of the caption's table is a series over the first.
  const [[first = "", ...columns] = []] = status.caption.table;
  if (columns.length > 0) sheet.figure(text("epochs-title"), first);
  for (const [column, name] of columns.entries()) {
    sheet.series("column", name);
    for (const row of status.caption.numbers) sheet.row([row[0]!, row[column + 1]!]);
  }
  return sheet.figures;
}

export const landscapeNumbers = (model: Model): Figure[] =>
  landscapesOf(model).flatMap((side) => numbersOn(side.model, side.title ?? text("part-landscape")));

function numbersOn(model: Model, title: string): Figure[] {
  const sheet = new Sheet();
  const { scene, status, focusStatus, frame } = model;
  const { cloud, trails } = runsOf(model);
  const list = (mark: string, name: string, points: Point[]) => {
    sheet.series(mark, name);
    for (const point of points) sheet.row(point);
  };
  sheet.figure(title, "x");
  list("spot", text("landscape-start"), [scene.start]);
  list("spot", text("series-optimum"), [scene.optimum, ...scene.otherOptima]);
  if (scene.companion) list("spot", scene.companion[1], [scene.companion[0]]);
  for (const [at, words] of scene.labels) list("spot", words, [at]);
  if (scene.slice) {
    const { from, to, touch } = scene.slice;
    list("spot", "A", [from]);
    list("spot", "B", [to]);
    list("spot", text("series-touch"), [
      [from[0] + touch * (to[0] - from[0]), from[1] + touch * (to[1] - from[1])],
    ]);
  }
  if (scene.step) {
    list("spot", text("series-before"), [scene.step.from]);
    list("spot", text("series-after"), [scene.step.to]);
    for (const { label, ends } of arrowsOf(scene.step)) {
      sheet.series("arrow", label);
      sheet.row(ends.flat());
    }
  }
  for (const [method, { name }] of status.methods.entries()) list("line", name, trails[method]!);
  list("line", text("series-iterates", { method: focusStatus.name }), pairs(frame.iterates));
  list("line", text("landscape-most-seeds"), scene.region);
  list("dot", text("series-seeds"), cloud);
  return sheet.figures;
}
