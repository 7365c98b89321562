// The numbers behind a picture as CSV.
import type { Model } from "../model/model.ts";
import { chartNumbers, type Figure, landscapeNumbers } from "../panels/numbers.ts";
import { csvText } from "../text/csv.ts";

const COLUMNS = ["figure", "x_axis", "mark", "series", "x", "y", "x2", "y2", "value"];

export function csvOf(figures: Figure[]): Blob {
  const data = figures.flatMap(({ title, xTitle, series }) =>
    series.flatMap(({ mark, name, rows }) => rows.map((row) => [title, xTitle, mark, name, ...row])),
  );
  // Without the byte order mark, Excel garbles δ and η.
  return new Blob(["\ufeff", csvText(COLUMNS, data, "\r\n"), "\r\n"], { type: "text/csv" });
}

export const chartCsv = (model: Model): Blob => csvOf(chartNumbers(model));

export const landscapeCsv = (model: Model): Blob => csvOf(landscapeNumbers(model));
