// The numbers behind a picture as CSV, one row for each point that is plotted.
import Papa from "papaparse";
import type { Model } from "../lab/model.ts";
import { fetchRuns } from "../landscape/runs.ts";
import { pairs, type Point } from "../landscape/viewport.ts";

const COLUMNS = ["figure", "x_axis", "mark", "series", "x", "y", "x2", "y2", "value"];

/** What `Sheet` in src/wasm/export.rs calls. */
export class Sheet {
  private readonly rows: (string | number)[][] = [];
  private titles: string[] = [];
  private names: string[] = [];
  private unnamed = 0;

  figure(title: string, xTitle: string): void {
    this.titles = [title, xTitle];
    this.unnamed = 0;
  }

  /** Seeds are counted from 1, as on the page. */
  series(mark: string, name: string, seed?: number): void {
    const standIn = () => (seed === undefined ? `${mark} ${++this.unnamed}` : `seed ${seed + 1}`);
    this.names = [mark, name || standIn()];
  }

  row(numbers: ArrayLike<number>): void {
    const cells = Array.from({ length: 5 }, (_, index) => numbers[index] ?? NaN);
    this.rows.push([...this.titles, ...this.names, ...cells.map((cell) => (Number.isNaN(cell) ? "" : cell))]);
  }

  toCsv(): Blob {
    // Papa Parse's own pattern misses a formula that has a line break in it, or spaces before it.
    const text = Papa.unparse(
      { fields: COLUMNS, data: this.rows },
      { escapeFormulae: /^(\s*[=+\-@]|[\t\r])/ },
    );
    // Without the byte order mark, Excel garbles δ and η.
    return new Blob(["\ufeff", text, "\r\n"], { type: "text/csv" });
  }
}

export function chartCsv({ session }: Model): Blob {
  const sheet = new Sheet();
  session.listChart(sheet);
  return sheet.toCsv();
}

export function landscapeCsv(model: Model): Blob {
  const sheet = new Sheet();
  const { scene, status, focusStatus, session, view } = model;
  const { cloud, trails } = fetchRuns(model);
  const list = (mark: string, name: string, points: Point[]) => {
    sheet.series(mark, name);
    for (const point of points) sheet.row(point);
  };
  sheet.figure("Landscape", "x");
  list("spot", "start", [scene.start]);
  list("spot", "optimum", [scene.optimum]);
  for (const [method, { name }] of status.methods.entries()) list("line", name, trails[method]!);
  list("line", `${focusStatus.name}, iterates`, pairs(session.trail(view.focus, true)));
  list("line", "90% of seeds", scene.region);
  list("dot", "seeds", cloud);
  return sheet.toCsv();
}
