// From a table and a choice of columns to the examples of a learning problem.
import { type Cell, type Table, quoted } from "./table.ts";

export type Loss = "squared" | "logistic" | "hinge";

/** Columns are given by their place in `table.columns`. */
export interface Choice {
  features: [number, number | "intercept"];
  target: number;
  loss: Loss;
  standardize: boolean;
}

/** A value v became (v − mean) / deviation. */
interface Scaling {
  mean: number;
  deviation: number;
}

export interface Data {
  features: [number, number][];
  targets: number[];
  /** The labels that became −1 and +1, or null if the target is a quantity. */
  classes: { negative: string; positive: string } | null;
  /** How many rows lack a value in one of the chosen columns. */
  dropped: number;
  scalings: { features: [Scaling, Scaling]; target: Scaling };
}

type Source = Pick<Table, "columns" | "rows"> & Partial<Pick<Table, "lines">>;

interface Column {
  name: string;
  cells: Cell[];
  where: (index: number) => string;
}

const UNSCALED: Scaling = { mean: 0, deviation: 1 };
/** Enough to tell measurements from classes and row numbers. */
const SUGGESTION_ROWS = 2_000;

/** Works a column at a time, so that the page can pause in between. */
export function* selecting(
  table: Source,
  { features, target, loss, standardize }: Choice,
): Generator<undefined, Data> {
  const chosen = [...features, target].filter((place) => place !== "intercept");
  const unknown = chosen.find((place) => table.columns[place] === undefined);
  if (unknown !== undefined) throw new Error(`The table has no column number ${unknown}.`);
  if (new Set(chosen).size < chosen.length)
    throw new Error("Choose a different column for each feature and the target.");
  const complete = [...table.rows.keys()].filter((row) =>
    chosen.every((place) => table.rows[row]?.[place] != null),
  );
  if (complete.length === 0)
    throw new Error("No row has a value in every chosen column. Choose other columns.");

  const column = (place: number): Column => ({
    name: quoted(table.columns[place]),
    cells: complete.map((row) => table.rows[row]?.[place] ?? null),
    where: (index) => {
      const row = complete[index] ?? 0;
      return table.lines ? `Line ${table.lines[row]}` : `Row ${row + 1}`;
    },
  });
  const intercept = () => ({ values: complete.map(() => 1), scaling: UNSCALED });
  yield;
  const first = quantities(column(features[0]), standardize);
  yield;
  const second = features[1] === "intercept" ? intercept() : quantities(column(features[1]), standardize);
  yield;
  const answers = column(target);
  const isQuantity = loss === "squared" && answers.cells.some((cell) => typeof cell === "number");
  const targets = isQuantity ? { ...quantities(answers, standardize), classes: null } : signs(answers);
  yield;
  return {
    features: first.values.map((value, index) => [value, second.values[index] ?? NaN]),
    targets: targets.values,
    classes: targets.classes,
    dropped: table.rows.length - complete.length,
    scalings: { features: [first.scaling, second.scaling], target: targets.scaling },
  };
}

function quantities({ name, cells, where }: Column, standardize: boolean) {
  const values = cells.map((cell, index) => {
    if (typeof cell === "number") return cell;
    // In a column that is mostly text even the digits are text, and are not what is wrong with it.
    const culprit = Math.max(
      index,
      cells.findIndex((other) => typeof other === "string" && Number.isNaN(Number(other))),
    );
    throw new Error(
      `${where(culprit)}: ${quoted(cells[culprit])} in column ${name} is not a number. ` +
        `Correct it, leave it empty, or choose another column.`,
    );
  });
  // A constant column has no spread to divide by, and may be the table's own intercept.
  if (!standardize || values.every((value) => value === values[0])) return { values, scaling: UNSCALED };
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const deviation = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
  if (!(deviation > 0 && deviation < Infinity)) {
    throw new Error(
      `The numbers in column ${name} are too large or too small to standardize. Change their unit.`,
    );
  }
  return { values: values.map((value) => (value - mean) / deviation), scaling: { mean, deviation } };
}

function classOf(cell: Cell | undefined): number | string {
  return typeof cell === "number" ? cell : String(cell).toLowerCase();
}

/** The greater number, or the later word, is +1: so are yes, true and positive. */
function signs({ name, cells, where }: Column) {
  const keys = cells.map(classOf);
  const second = keys.findIndex((key) => key !== keys[0]);
  if (second < 0)
    throw new Error(`Column ${name} has one class, ${quoted(cells[0])}. Choose a target with two.`);
  const third = keys.findIndex((key) => key !== keys[0] && key !== keys[second]);
  if (third >= 0) {
    throw new Error(
      `${where(third)}: ${quoted(cells[third])} is a third class in column ${name}, after ${quoted(cells[0])} ` +
        `and ${quoted(cells[second])}. Keep two classes, or use the squared loss with a numeric target.`,
    );
  }
  const [negative, positive] = classOf(cells[0]) < classOf(cells[second]) ? [0, second] : [second, 0];
  return {
    values: keys.map((key) => (key === keys[positive] ? 1 : -1)),
    classes: { negative: String(cells[negative]), positive: String(cells[positive]) },
    scaling: UNSCALED,
  };
}

/** The last usable column as the target and the first measurements as features; null if there are too few. */
export function suggestChoice({ columns, rows }: Source): Choice | null {
  // Runs spread over the table, since files are often sorted by class, or alternate between classes.
  const stride = Math.ceil(rows.length / SUGGESTION_ROWS);
  const sample = rows.filter((_, index) => Math.floor(index / 10) % stride === 0);
  const usable = columns
    .map((name, place) => {
      const cells = sample.map((row) => row[place]).filter((cell) => cell != null);
      const distinct = new Set(cells.map(classOf)).size;
      const isNumeric = cells.every((cell) => typeof cell === "number");
      const isIdentifier = /^(id|index|row|#|no\.?)$|[ _.]id$/i.test(name) || /[a-z]I[dD]$/.test(name);
      return { name, place, isNumeric, isBinary: distinct === 2, isUsable: distinct > 1 && !isIdentifier };
    })
    .filter(({ isUsable, isNumeric, isBinary }) => isUsable && (isNumeric || isBinary));
  const target = usable.findLast(({ name }) => /^(target|label|class|outcome)$/i.test(name)) ?? usable.at(-1);
  const [first, second] = usable
    .filter((column) => column !== target && column.isNumeric)
    .sort((a, b) => Number(a.isBinary) - Number(b.isBinary));
  if (!target || !first) return null;
  return {
    features: [first.place, second?.place ?? "intercept"],
    target: target.place,
    loss: target.isBinary ? "logistic" : "squared",
    standardize: true,
  };
}
