// Separates the rectangle of data from what surrounds it.
import { isNumber, isWord } from "./cell.ts";
import { filled, findTop } from "./header.ts";
import type { Pacer } from "./pacer.ts";
import { type TextRow, quoted } from "./table.ts";

const SUMMARY = /^((grand )?totals?|sum|mean|average):?$/i;
const INDEX_SAMPLE = 1_000;
const LONGEST_FOOTER = 50;

export interface Layout {
  body: TextRow[];
  /** The columns to keep, each with its place in a row. */
  columns: { name: string; place: number }[];
  skippedLines: number[];
  droppedIndex: boolean;
}

export async function findLayout(rows: TextRow[], delimiter: string, pacer: Pacer): Promise<Layout> {
  const { header, start, width } = findTop(rows);
  const end = findEnd(rows, start, width);
  const skipped = rows.slice(0, start).filter((row) => row !== header);
  const body: TextRow[] = [];
  const isUsed = new Array<boolean>(width).fill(false);
  await pacer.each(rows.slice(start, end), (row) => {
    const isComment = row.cells[0]?.startsWith("# ") && row.cells.length !== width;
    if (isComment || header?.cells.every((name, place) => name === row.cells[place])) {
      skipped.push(row);
      return;
    }
    row.cells.forEach((cell, place) => (isUsed[place] ||= cell !== ""));
    body.push(row);
  });
  if (body.length === 0) throw new Error("The table has no rows of data. Put one example on each line.");

  if (!header && delimiter === ",") checkNotOneColumn(rows[start - 1], body);

  const names = header
    ? namesOf(header, body, isUsed.slice(0, width), delimiter)
    : isUsed.slice(0, width).map(() => "");
  // A delimiter at the end of a line adds no cell.
  const needed = names.findLastIndex((name, place) => name !== "" || isUsed[place]) + 1;
  await pacer.each(body, (row) => {
    if (row.cells.length < needed || row.cells.some((cell, place) => place >= needed && cell !== "")) {
      throw wrongLength(row, needed, delimiter);
    }
  });

  const droppedIndex = header !== undefined && /^(|Unnamed: 0)$/.test(names[0] ?? "") && hasIndex(body);
  const kept = names
    .map((name, place) => ({ name, place }))
    .filter(({ name, place }) => (name !== "" || isUsed[place]) && !(droppedIndex && place === 0));
  const skippedLines = [...skipped, ...rows.slice(end)].map((row) => row.line);
  return { body, columns: withDistinctNames(kept), skippedLines, droppedIndex };
}

/** Leaves out notes and totals below the data. */
function findEnd(rows: TextRow[], start: number, width: number): number {
  const labelsOf = (place: number) => rows.slice(start, start + 20).map((row) => row.cells[place] ?? "");
  const isFooter = (row: TextRow, index: number) => {
    const place = row.cells.findIndex(Boolean);
    const label = row.cells[place] ?? "";
    // A class may be called "average" too.
    if (SUMMARY.test(label)) return rows.findIndex((other) => other.cells[place] === label) === index;
    if (width === 1 || !isWord(label) || row.cells.some(isNumber)) return false;
    return row.cells.length < width || (filled(row) === 1 && labelsOf(place).some(isNumber));
  };
  const earliest = Math.max(start + 1, rows.length - LONGEST_FOOTER);
  let end = rows.length;
  for (let last = rows[end - 1]; last && end > earliest && isFooter(last, end - 1); last = rows[end - 1])
    end--;
  return end;
}

/** One named column with decimal commas looks like a title over two columns of whole numbers. */
function checkNotOneColumn(title: TextRow | undefined, body: TextRow[]): void {
  const isDecimal = ({ cells }: TextRow) => /^-?\d+,\d+$/.test(cells.join());
  const first = body[0];
  if (title?.cells.length !== 1 || first?.line !== title.line + 1) return;
  if (!body.slice(0, INDEX_SAMPLE).every(isDecimal)) return;
  throw new Error(
    `Line ${first.line}: ${quoted(first.cells.join())} could be one number or two. ` +
      `Name both columns, or write decimals with a point.`,
  );
}

function namesOf(header: TextRow, body: TextRow[], isUsed: boolean[], delimiter: string): string[] {
  // NumPy writes its header as a comment.
  const names = header.cells.map((name, place) => (place === 0 ? name.replace(/^#\s+/, "") : name));
  if (names[0] === "#" && names.length > isUsed.length) names.shift();
  // R's write.table gives its row names no header cell. Decimal commas between commas also add cells.
  const isOneShort = names.length === isUsed.length - 1 && isUsed.at(-1);
  const isRowName = ({ cells }: TextRow, index: number) =>
    cells[0] === String(index + 1) || isWord(cells[0] ?? "");
  const hasRowNames = delimiter === "," ? body.slice(0, INDEX_SAMPLE).every(isRowName) : hasIndex(body);
  return isOneShort && hasRowNames ? ["", ...names] : names;
}

/** Whether the first column names the rows, rather than holding measurements or classes. */
function hasIndex(body: TextRow[]): boolean {
  const labels = body.slice(0, INDEX_SAMPLE).map(({ cells }) => cells[0] ?? "");
  const isDistinct = new Set(labels).size === labels.length;
  return isDistinct && labels.every((label) => /^\d+$/.test(label) || isWord(label));
}

function withDistinctNames(columns: Layout["columns"]): Layout["columns"] {
  const taken = new Set<string>();
  return columns.map(({ name, place }, index) => {
    const base = name.replace(/\s+/g, " ") || `Column ${index + 1}`;
    let distinct = base;
    for (let copy = 2; taken.has(distinct); copy++) distinct = `${base} (${copy})`;
    taken.add(distinct);
    return { name: distinct, place };
  });
}

function wrongLength({ line, cells }: TextRow, width: number, delimiter: string): Error {
  const commaFix = delimiter === "," ? ", and write decimals with a point" : "";
  const fix =
    cells.length < width
      ? "Write NA for each missing value"
      : `Quote any cell that contains the separator${commaFix}`;
  const count = `${cells.length} ${cells.length === 1 ? "cell" : "cells"}`;
  return new Error(
    `Line ${line}: ${quoted(cells.join(delimiter))} has ${count}, but the table has ${width} columns. ${fix}.`,
  );
}
