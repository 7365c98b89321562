// Measures in Chromium and prints tables. Name parts to run only those: npm run bench -- reference
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.mjs";
import { serve } from "../scripts/serve.mjs";
import { root } from "../scripts/shell.mjs";
import { size } from "./size.mjs";

const round = (value) => Number(value.toFixed(1));

async function reference(page, url) {
  await page.goto(`${url}bench/median.mjs`);
  const rows = [];
  for (const [seeds, steps] of [
    [4096, 2000],
    [1024, 1000],
    [30_000, 500],
  ]) {
    for (const noise of ["box", "gaussian"]) {
      const { engine, baseline } = await page.evaluate(
        async (job) => (await import("./reference.mjs")).race(...job),
        [noise, seeds, steps],
      );
      rows.push({
        noise,
        seeds,
        steps,
        "simulate, ms": round(engine),
        "baseline, ms": round(baseline),
        "times as fast": Number((baseline / engine).toFixed(2)),
      });
    }
  }
  return rows;
}

async function sliders(page, url) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${url}dist/index.html`);
  return page.evaluate(async () => (await import("../bench/sliders.mjs")).timePanels());
}

async function ratios(page, url) {
  await page.goto(`${url}bench/median.mjs`);
  const measure = async (name, loss) =>
    round(
      await page.evaluate(
        async ([job, argument]) => (await import("./own.mjs"))[job](argument),
        [name, loss],
      ),
    );
  const rows = [
    { "time of": "a typed quadratic against the built-in", ratio: await measure("typedAgainstBuiltIn") },
  ];
  for (const loss of ["squared", "logistic", "hinge"]) {
    rows.push({
      "time of": `a ${loss} step at 100,000 rows against 100`,
      ratio: await measure("stepAgainstRows", loss),
    });
  }
  return rows;
}

async function table(page, url) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const rows = [];
  for (const loss of ["squared", "logistic", "hinge"]) {
    await page.goto(`${url}dist/index.html`);
    rows.push(
      await page.evaluate(async (name) => (await import("../bench/table.mjs")).timeImport(name), loss),
    );
  }
  return rows;
}

const PARTS = { reference, sliders, ratios, table, size };

const server = await serve(root);
const browser = await chromium.launch(launchOptions());
console.log(`Chromium ${browser.version()}, medians`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  console.log(`\n${name}`);
  console.table(await PARTS[name](page, server.url));
  await page.close();
}
await browser.close();
server.close();
