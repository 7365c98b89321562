import { expect, test } from "@playwright/test";
import { readTable } from "../../www/table/read-table.ts";

const read = (text, options) => readTable(new TextEncoder().encode(text), options);

const COLUMNS = ["x", "y", "kind"];
const ROWS = [
  [1.5, -2, "cat"],
  [1234.25, 0.5, "dog"],
  [3, null, "cat"],
];
const BODY = "1.5,-2,cat\n1234.25,0.5,dog\n3,,cat\n";
const CLEAN = `x,y,kind\n${BODY}`;

const SAME_TABLE = {
  clean: CLEAN,
  "Excel, with a byte-order mark": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`,
  "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
  "German Excel": "x;y;kind\n1,5;-2;cat\n1.234,25;0,5;dog\n3;#N/A;cat",
  "French Excel, pasted": "x\ty\tkind\n1,5\t−2\tcat\n1\u202f234,25\t0,5\tdog\n3\t\tcat\n",
  "German Google Sheets": 'x,y,kind\n"1,5",-2,cat\n"1234,25","0,5",dog\n3,,cat',
  "number formats": 'x,y,kind\n$1.50,(2),cat\n"$1,234.25",50%,dog\n3E+00,-,cat',
  "full-width digits and a trailing minus": CLEAN.replace("1.5,-2", "１．５,2-"),
  "a sep= line": `sep=|\n${CLEAN.replaceAll(",", "|")}`,
  "R's write.csv": '"","x","y","kind"\n"1",1.5,-2,"cat"\n"2",1234.25,0.5,"dog"\n"3",3,NA,"cat"\n',
  "R's write.table": '"x" "y" "kind"\n"1" 1.5 -2 "cat"\n"2" 1234.25 0.5 "dog"\n"3" 3 NA "cat"\n',
  pandas: ",x,y,kind\n0,1.5,-2.0,cat\n1,1234.25,0.5,dog\n2,3.0,NaN,cat\n",
  "typed with spaces": 'x, y, kind\n1.5, -2, "cat"\n1234.25, .5, "dog"\n3, , "cat"',
  titles: `Pets, by weight\nYear:,2024\n\n${CLEAN}`,
  "a padded title and empty rows": `Pets,,\n,,\n${CLEAN.replace("dog\n", "dog\n,,\n\n")},,\n`,
  "empty columns": CLEAN.replace(/^.+$/gm, ",$&,"),
  "units, a total and a note": `x,y,kind\n(kg),(m),\n${BODY}Total,-1.5,\nSource: a survey\n`,
  "a repeated header": CLEAN.replace("dog\n", "dog\nx,y,kind\n"),
};

for (const [name, text] of Object.entries(SAME_TABLE)) {
  test(`reads ${name}`, async () => {
    expect(await read(text)).toMatchObject({ columns: COLUMNS, rows: ROWS });
  });
}

test("keeps the first row when there is no header", async () => {
  const columns = ["Column 1", "Column 2", "Column 3"];
  expect(await read(BODY)).toMatchObject({ columns, rows: ROWS });
  expect(await read(`Pets\n${BODY}`)).toMatchObject({ columns, rows: ROWS, skippedLines: [1] });
  expect((await read("1,5;2,5\n3,5;4,5")).rows.flat()).toEqual([1.5, 2.5, 3.5, 4.5]);
  expect((await read("NA,2\n3,4\n5,6")).rows[0]).toEqual([null, 2]);
});

test("says what it left out, and where each row was", async () => {
  const table = await read('Pets\n,x,x\n0,1,"two\nlines"\n\n1,2,b\nTotal,3,\n');
  expect(table).toMatchObject({
    columns: ["x", "x (2)"],
    lines: [3, 6],
    skippedLines: [1, 7],
    droppedIndex: true,
  });
});

test("keeps an unnamed column of measurements, and a word among numbers", async () => {
  expect((await read(",y\n0.5,1\n0.7,l2\n0.9,3")).rows.flat()).toEqual([0.5, 1, 0.7, "l2", 0.9, 3]);
});

test("settles 1,234 by the column, the other columns or the option", async () => {
  expect((await read("x\ty\n1,234\t1\n2,5\t2")).rows[0]).toEqual([1.234, 1]);
  expect((await read("x\ty\n1,234\t0.5")).rows[0]).toEqual([1234, 0.5]);
  expect((await read("x;y\n1.234;0,5")).rows[0]).toEqual([1234, 0.5]);
  expect((await read("x\ty\n1,234\t1", { decimal: "," })).rows[0]).toEqual([1.234, 1]);
});

for (const [text, message] of [
  ['x,y\n1,2\n"1,234",3', /Line 3: "1,234" could be 1234 or 1.234\. Save/],
  ["x;y\n1.234;3", /Line 2: "1.234" could be 1.234 or 1234/],
  ["x\ty\n987\t1\n1.234\t3", /Line 3: "1.234" could be/],
  ["x;y\n1.5;2\n2,5;3", /Line 3: "2,5" .* "1.5" on line 2/],
  ["x,y\n1,2\n3,4,5\n6,7", /Line 3: "3,4,5" has 3 cells.*decimals with a point/],
  ["x,y\n7,5,2\n3,5,4", /Line 2: "7,5,2" has 3 cells/],
  ["x,y,z\n1,2,3\n4,5\n6,7,8", /Line 3: "4,5" has 2 cells.*NA/],
  ['x,y\n1,2\n3,"four\n5,6', /Line 3: the quotes around "four"/],
  ["x,y\nkg,m\n1,2", /Lines 1 .* and 2 .* both look like the header/],
  ["0,1\n0.5,1.5\n2.5,3.5\n4.5,5.5", /Line 1: "0, 1" could be column names or data/],
  ["town,2023,2024\nA,5,6\nB,7,8\nC,9,1", /Line 1: .* could be column names or data/],
  ["x\n1,5\n2,25", /Line 2: "1,5" could be one number or two/],
  ["1,2\n3,4,5\n6,7,8", /Line 1: "1,2" has 2 cells/],
  ["x,y\n", /no rows of data/],
  ["", /no rows of data/],
]) {
  test(`refuses ${JSON.stringify(text)}`, async () => {
    await expect(read(text)).rejects.toThrow(message);
  });
}

test("refuses what is not UTF-8 text", async () => {
  for (const bytes of [
    Buffer.from("é,y\n1,2", "latin1"),
    Buffer.from(CLEAN, "utf16le"),
    Buffer.from("PK\x03\x04\x14\0"),
  ]) {
    await expect(readTable(bytes)).rejects.toThrow(/xlsx.*CSV UTF-8/);
  }
});

test("stops at its limits", async () => {
  expect((await read(`x,y\n${"1,2\n".repeat(200_000)}`)).rows).toHaveLength(200_000);
  await expect(read(`x,y\n${"1,2\n".repeat(200_001)}`)).rejects.toThrow("200,000 rows");
  await expect(read("1,".repeat(1_001))).rejects.toThrow("1,000 columns");
  await expect(readTable(new Uint8Array(32_000_001))).rejects.toThrow("32 MB");
});

test("reads a long file of quoted line breaks whole, and lets timers run meanwhile", async () => {
  const lines = Array.from({ length: 100_000 }, (_, index) => `${index},5;"a\r\nb"\r\n`);
  let turns = 0;
  const timer = setInterval(() => turns++);
  const table = await read(`x;note\r\n${lines.join("")}`).finally(() => clearInterval(timer));
  expect(table.rows.filter(([x, note], index) => x === index + 0.5 && note === "a\nb").length).toBe(100_000);
  expect(table.lines.at(-1)).toBe(200_000);
  expect(turns).toBeGreaterThan(1);
});
