// Measures in Chromium and prints tables. Name parts to run only those: npm run bench -- reference
// The files in parts/ run in Node, and call those beside this one in the browser.
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.mjs";
import { serve } from "../scripts/serve.mjs";
import { root } from "../scripts/shell.mjs";
import { markVisited } from "../tests/browser/visited.mjs";
import { controls } from "./parts/controls.mjs";
import { cores } from "./parts/cores.mjs";
import { course } from "./parts/course.mjs";
import { drag } from "./parts/drag.mjs";
import { matrix, ratios, reference } from "./parts/engine.mjs";
import { marking } from "./parts/marking.mjs";
import { memory } from "./parts/memory.mjs";
import { table, tables, tasks } from "./parts/page.mjs";
import { python } from "./parts/python.mjs";
import { size } from "./parts/size.mjs";

const USUAL = {
  reference,
  cores,
  matrix,
  ratios,
  drag,
  controls,
  course,
  table,
  tables,
  tasks,
  marking,
  memory,
  size,
};
const PARTS = { ...USUAL, python };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
const unknown = names.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

const rounded = (value) => (typeof value === "number" ? Number(value.toPrecision(3)) : value);
const tidy = (row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, rounded(value)]));

const server = await serve(root);
const browser = await chromium.launch(launchOptions());
console.log(`Chromium ${browser.version()}, medians`);
for (const name of names) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(markVisited);
  console.log(`\n${name}`);
  console.table((await PARTS[name](page, server.url)).map(tidy));
  await page.close();
}
await browser.close();
server.close();
