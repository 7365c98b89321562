// Finds where the table begins, below any titles.
import { isNumber, isWord } from "./cell.ts";
import { commonestLength } from "./delimiter.ts";
import { type TextRow, quoted } from "./table.ts";

const SAMPLE_ROWS = 100;
const SAMPLE_CELLS = 10_000;

interface Top {
  header: TextRow | undefined;
  /** The place of the first row of data. */
  start: number;
  width: number;
}

export function filled(row: TextRow): number {
  return row.cells.filter(Boolean).length;
}

export function findTop(rows: TextRow[]): Top {
  const first = rows.slice(0, SAMPLE_ROWS);
  const numbered = first.filter(({ cells }) => cells.some(isNumber));
  const width = commonestLength((numbered.length > 0 ? numbered : first).map(({ cells }) => cells));
  const sample = numbered.filter(({ cells }) => cells.length === width).slice(0, SAMPLE_CELLS / width);
  const numeric = Array.from({ length: width }, (_, column) => {
    const cells = sample.map((row) => row.cells[column] ?? "");
    return cells.filter(isNumber).length > cells.filter(isWord).length;
  });
  const isData = ({ cells }: TextRow) => {
    const values = cells.filter((_, column) => numeric[column]);
    return cells.length >= width && values.some(isNumber) && !values.some(isWord);
  };
  const firstData = first.findIndex(isData);
  // With no numbers to go by, the first full row is the header.
  const above = first.slice(
    0,
    firstData >= 0 ? firstData : first.findIndex((row) => filled(row) >= width) + 1,
  );
  const header = chooseHeader(above, numeric);
  if (header) {
    const next = above[above.indexOf(header) + 1];
    return { header, start: above.indexOf(header) + (next && isUnits(next) ? 2 : 1), width };
  }
  const isDamagedData = (row: TextRow) =>
    filled(row) > 1 && (row.cells.length === width || !row.cells.some(isWord));
  const start = first.findIndex((row) => isData(row) || isDamagedData(row));
  const [top, ...rest] = first.slice(Math.max(start, 0));
  if (top && isNumberedHeader(top, rest)) return { header: top, start: start + 1, width };
  return { header: undefined, start: Math.max(start, 0), width };
}

function isUnits({ cells }: TextRow): boolean {
  return cells.every((cell) => /^(|-|\(.*\)|\[.*\])$/.test(cell));
}

function chooseHeader(above: TextRow[], numeric: boolean[]): TextRow | undefined {
  const width = numeric.length;
  const candidates = above.filter((row) => {
    const values = row.cells.filter((_, column) => numeric[column] ?? true);
    const isMostlyNames = values.filter(isWord).length > values.filter(isNumber).length;
    const fits = filled(row) >= Math.min(2, width) && filled(row) <= width;
    return fits && !isUnits(row) && (isMostlyNames || !numeric.includes(true));
  });
  const most = Math.max(...candidates.map(filled));
  const [header, rival] = candidates.filter((row) => filled(row) === most).reverse();
  if (header && rival && rival.line === header.line - 1 && !rival.cells[0]?.startsWith("#")) {
    throw new Error(
      `Lines ${rival.line} (${quoted(rival.cells.join(", "))}) and ${header.line} ` +
        `(${quoted(header.cells.join(", "))}) both look like the header. Delete one of them.`,
    );
  }
  return header;
}

/** pandas names columns 0, 1, 2 unless told otherwise, and people name them after years. */
function isNumberedHeader({ line, cells }: TextRow, rest: TextRow[]): boolean {
  const offset = isNumber(cells[0] ?? "") ? 0 : 1;
  const names = cells.slice(offset);
  const from = Number(names[0]);
  if (names.length < 2 || !names.every((name, index) => name === String(from + index))) return false;
  if (from === 0 && cells[0] === "" && rest[0]?.cells[0] === "0") return true;
  const isYear = (value: number) => Number.isInteger(value) && value >= 1900 && value <= 2100;
  const isLikeName = (cell = "") => (from === 0 ? /^-?\d+$/.test(cell) : isYear(Number(cell)));
  const unlike = names.filter((_, index) => !rest.some((row) => isLikeName(row.cells[index + offset])));
  if ((from !== 0 && !isYear(from)) || rest.length < 3 || unlike.length < 2) return false;
  throw new Error(
    `Line ${line}: ${quoted(cells.join(", "))} could be column names or data. ` +
      `Put a letter in each name, or add a line of names above it.`,
  );
}
