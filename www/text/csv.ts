import Papa from "papaparse";

/** No spreadsheet runs a cell of this CSV as a formula. NaN is an empty cell, and the last line has no line break. */
export function csvText(fields: string[], rows: unknown[][], newline = "\n"): string {
  const data = rows.map((row) => row.map((cell) => (Number.isNaN(cell) ? "" : cell)));
  // Papa Parse's own pattern misses a formula that has a line break in it, or spaces before it.
  return Papa.unparse({ fields, data }, { newline, escapeFormulae: /^(\s*[=+\-@]|[\t\r])/ });
}
