import { expect, test } from "@playwright/test";
import { suggestChoice } from "../../www/table/select-data.ts";
import { selectData } from "./readers.mjs";

const TABLE = {
  columns: ["id", "dose", "age", "note", "cured"],
  rows: [
    [1, 1, 30, "a", "Yes"],
    [2, null, 40, "b", "no"],
    [3, 3, 50, null, "NO"],
    [4, 2, 60, "c", null],
  ],
  lines: [2, 3, 5, 6],
};
const CHOICE = { features: [1, 2], target: 4, loss: "logistic", standardize: false };

const select = (changes) => selectData(TABLE, { ...CHOICE, ...changes });

test("maps classes to ±1 and drops only rows that lack a chosen value", () => {
  const data = select();
  expect(data.features.flat()).toEqual([1, 30, 3, 50]);
  expect(data).toMatchObject({ targets: [1, -1], classes: { negative: "NO", positive: "Yes" }, dropped: 2 });
  expect(select({ features: [2, "intercept"] }).targets).toEqual([1, -1, -1]);
});

test("makes the greater of two numeric classes +1", () => {
  const table = { columns: ["x", "z"], rows: [10, 9, 10].map((label, x) => [x, label]) };
  expect(selectData(table, { features: [0, "intercept"], target: 1, loss: "hinge" }).targets).toEqual([
    1, -1, 1,
  ]);
});

test("standardizes over the rows that are kept, and leaves the intercept alone", () => {
  expect(select({ standardize: true }).features.flat()).toEqual([-1, -1, 1, 1]);
  const data = select({ features: [1, "intercept"], target: 2, loss: "squared", standardize: true });
  expect(data.features.map(([, intercept]) => intercept)).toEqual([1, 1, 1]);
  expect(data.scalings.features[0]).toEqual({ mean: 2, deviation: Math.sqrt(2 / 3) });
  expect(data.targets[0]).toBeCloseTo(-5 / Math.sqrt(14), 12);
});

test("names the line and the value at fault", () => {
  expect(() => select({ features: [1, 3] })).toThrow('Line 2: "a" in column "note" is not a number');
  expect(() => select({ features: [0, 1], target: 2 })).toThrow('Line 6: "60" is a third class');
  expect(() => select({ target: 1 })).toThrow("different column");
});

test("suggests measurements as features, and a loss that suits the target", () => {
  expect(suggestChoice(TABLE)).toEqual({ ...CHOICE, standardize: true });
  const firstColumns = (count) => ({ ...TABLE, columns: TABLE.columns.slice(0, count) });
  expect(suggestChoice(firstColumns(4))).toMatchObject({
    features: [1, "intercept"],
    target: 2,
    loss: "squared",
  });
  expect(suggestChoice(firstColumns(2))).toBeNull();
});
