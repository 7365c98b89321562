// The part of a table that the dialog shows. It is small however many rows the table has.
import { plain } from "../text/numbers.ts";
import { findQuantities } from "./suggest.ts";
import { clipped, type LeftOut, type Table } from "./table.ts";

const [FIRST_ROWS, LAST_ROWS] = [3, 2];
const LEFT_OUT_AT_EACH_END = 3;
const FIRST_LINES = 6;
export const MAX_CHARACTERS = 120;

/** The first and last items of a list. */
export interface Ends<Item> {
  shown: Item[];
  /** The items between them: how many there are, and the line of the first. */
  hidden?: { count: number; line: number };
}

export interface Overview extends Pick<Table, "columns" | "delimiter" | "headerLine"> {
  /** For each column, whether it holds a quantity, as opposed to classes. */
  isQuantity: boolean[];
  /** A missing value is null. */
  rows: Ends<{ line: number; cells: (string | null)[] }>;
  leftOut: Ends<{ line: number; content: string; reason: LeftOut["reason"] }>;
}

function endsOf<Item>(
  lines: number[],
  first: number,
  last: number,
  itemAt: (index: number) => Item,
): Ends<Item> {
  const indices = [...lines.keys()];
  const count = lines.length - first - last;
  // A single hidden item would take as much room as the note that it is hidden.
  if (count <= 1) return { shown: indices.map(itemAt) };
  const shown = [...indices.slice(0, first), ...indices.slice(-last)].map(itemAt);
  return { shown, hidden: { count, line: lines[first]! } };
}

export function overviewOf(table: Table): Overview {
  const { columns, delimiter, headerLine, rows, lines, leftOut, skippedLines } = table;
  return {
    columns,
    delimiter,
    headerLine,
    isQuantity: findQuantities(table),
    rows: endsOf(lines, FIRST_ROWS, LAST_ROWS, (index) => ({
      line: lines[index]!,
      cells: rows[index]!.map((cell) =>
        typeof cell === "number" ? plain(cell) : cell && clipped(cell, MAX_CHARACTERS),
      ),
    })),
    leftOut: endsOf(skippedLines, LEFT_OUT_AT_EACH_END, LEFT_OUT_AT_EACH_END, (index) => {
      const { line, cells, reason } = leftOut[index]!;
      return { line, reason, content: clipped(cells.filter(Boolean).join(" · "), MAX_CHARACTERS) };
    }),
  };
}

export function firstLinesOf(content: string): string[] {
  if (content === "") return [];
  const lines = content
    .slice(0, 20_000)
    .trimEnd()
    .split(/\r\n?|\n/, FIRST_LINES);
  return lines.map((line) => clipped(line, MAX_CHARACTERS));
}
