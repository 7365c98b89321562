// The pictures' summaries, and their numbers as tables, as they were when it opened.
import { formatNumber } from "#bindings";
import { html, nothing, render, type TemplateResult } from "lit";
import { chartNumbers, landscapeNumbers } from "../panels/numbers.ts";
import { dialogHead, innerDialog, showOnce } from "../ui/dialog.ts";
import type { Model } from "../model/model.ts";
import { text } from "../text/catalogue.ts";
import { grouped } from "../text/numbers.ts";
import type { PictureName } from "./describer.ts";
import { SUMMARIES } from "./summaries.ts";
import { chartTables, landscapeTables, type Table } from "./tables.ts";

/** Rows shown at first, and added by each press of the button below them. */
const PAGE = 200;

const SOURCES = {
  chart: { numbers: chartNumbers, arrange: chartTables },
  landscape: { numbers: landscapeNumbers, arrange: landscapeTables },
};

function written(cell: string | number): string {
  if (typeof cell === "string") return cell;
  if (Number.isNaN(cell)) return "";
  return Number.isSafeInteger(cell) && Math.abs(cell) < 1e9
    ? grouped(cell).replace("-", "−")
    : formatNumber(cell);
}

function tableView({ title, headings, rows }: Table, length: number, showMore: () => void): TemplateResult {
  const row = ([head, ...cells]: (string | number)[]) =>
    html`<tr>
      <th scope="row">${written(head!)}</th>
      ${cells.map((cell) => html`<td>${written(cell)}</td>`)}
    </tr>`;
  return html`<div class="table" tabindex="0" role="group" aria-label=${title}>
      <table>
        <thead>
          <tr>
            ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.slice(0, length).map(row)}
        </tbody>
      </table>
    </div>
    <footer>
      <small aria-live="polite"
        >${text("numbers-rows", { shown: Math.min(length, rows.length), rows: rows.length })}</small
      >
      ${rows.length > PAGE ? html`<button class="text-button" ?disabled=${length >= rows.length} @click=${showMore}>${text("numbers-more-rows")}</button>` : nothing}
    </footer>`;
}

export function showNumbers(model: Model, pictures: PictureName[], lab: Element | null): void {
  if (!lab || lab.querySelector("dialog.numbers")) return;
  const summaries = pictures.map((name) => SUMMARIES[name](model));
  const groups = pictures.flatMap((name) =>
    SOURCES[name]
      .numbers(model)
      .map((figure) => ({ label: figure.title, tables: SOURCES[name].arrange(figure) })),
  );
  const tables = groups.flatMap((group) => group.tables);
  const dialog = innerDialog(text("numbers-title"), "numbers");

  function show(index: number, length: number): void {
    const table = tables[index];
    const content = html`${dialogHead(text("numbers-title"), () => dialog.close())}
      ${summaries.map((summary) => html`<p>${summary}</p>`)}
      <label class="dropdown" ?hidden=${!table}>
        ${text("numbers-table")}
        <select @change=${({ target }: Event) => show((target as HTMLSelectElement).selectedIndex, PAGE)}>
          ${groups.map((group) => html`<optgroup label=${group.label}>${group.tables.map(({ title }) => html`<option>${title}</option>`)}</optgroup>`)}
        </select>
      </label>
      ${table ? tableView(table, length, () => show(index, length + PAGE)) : nothing}`;
    render(content, dialog);
  }

  show(0, PAGE);
  showOnce(dialog, lab);
}
