import { MOST_ROWS } from "../engine/constants.ts";
import { isMissing, isMissingNumber, toNumber } from "./cell.ts";
import { findDelimiter } from "./delimiter.ts";
import { findLayout } from "./layout.ts";
import { type Notation, findNotations } from "./notation.ts";
import { Pacer } from "./pacer.ts";
import { split } from "./split.ts";
import { type Cell, type DecimalMark, MOST_BYTES, type Table, tooManyRows } from "./table.ts";

export interface ReadOptions {
  /** Settles numbers like 1,234 in columns that do not show their decimal mark. */
  decimal?: DecimalMark;
}

/** Reads delimited UTF-8 text. Rejects with an `Error` that names the line, the value and the fix. */
export async function readTable(bytes: Uint8Array | ArrayBuffer, options: ReadOptions = {}): Promise<Table> {
  const pacer = new Pacer();
  const text = decode(bytes);
  await pacer.pauseIfDue();
  const { delimiter, body, firstLine } = findDelimiter(text);
  await pacer.pauseIfDue();
  const layout = await findLayout(await split(body, firstLine, delimiter, pacer), delimiter, pacer);
  if (layout.body.length > MOST_ROWS) throw tooManyRows();
  const notations = await findNotations(layout, delimiter, options.decimal, pacer);

  const { columns, skippedLines, droppedIndex } = layout;
  const table: Table = {
    columns: columns.map(({ name }) => name),
    rows: [],
    lines: [],
    skippedLines,
    droppedIndex,
  };
  await pacer.each(layout.body, ({ line, cells }) => {
    table.rows.push(
      columns.map(({ place }, column) => toCell(cells[place] ?? "", notations[column] ?? "text")),
    );
    table.lines.push(line);
  });
  return table;
}

function decode(bytes: Uint8Array | ArrayBuffer): string {
  if (typeof bytes?.byteLength !== "number") {
    throw new TypeError("readTable takes bytes. For text, pass new TextEncoder().encode(text).");
  }
  if (bytes.byteLength > MOST_BYTES) {
    throw new Error(
      `The file is larger than ${MOST_BYTES / 1e6} MB. Keep only the rows and columns you need.`,
    );
  }
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw notText();
  }
  if (text.includes("\0")) throw notText();
  return text;
}

function notText(): Error {
  return new Error(
    'The file is not UTF-8 text: it may be an .xlsx workbook, or in another encoding. Save it as "CSV UTF-8", ' +
      "or copy the cells and paste them.",
  );
}

/** A word among numbers stays a word, and is an error only if its column is chosen. */
function toCell(text: string, notation: Notation): Cell {
  if (notation === "text") return isMissing(text) ? null : text;
  const value = toNumber(text, notation);
  if (!Number.isNaN(value)) return value;
  return isMissingNumber(text) ? null : text;
}
