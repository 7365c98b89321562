// Compares Chromium, Firefox, WebKit and native code. Name some of them to run only those.
// With --short it tries a few scenarios and sights.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { simulate } from "../../dist/engine.mjs";
import { serve } from "../../scripts/serve.mjs";
import { root } from "../../scripts/shell.mjs";
import { digest } from "./digest.mjs";
import { markVisited } from "../browser/visited.mjs";
import { BROWSERS } from "./drivers.mjs";
import { FEW_JOBS, JOBS as ALL_JOBS } from "./jobs.mjs";
import { difference, nativeReports } from "./native.mjs";
import { SHORT_SIGHTS, SIGHTS } from "./sights.mjs";
import { finalOutputs, storeTable } from "./stored.mjs";

const TOLERANCE = 1e-9;
const PICTURES = join(root, "target", "browsers");

const known = ["native", ...Object.keys(BROWSERS)];
const {
  values: { short },
  positionals,
} = parseArgs({ options: { short: { type: "boolean" } }, allowPositionals: true });
const chosen = positionals.length > 0 ? positionals : known;
const JOBS = short ? FEW_JOBS : ALL_JOBS;
const stray = chosen.find((name) => !known.includes(name));
if (stray) throw new Error(`${stray} is not one of ${known.join(", ")}.`);

function fail(message) {
  console.error(`FAILED ${message}`);
  process.exitCode = 1;
}

function failJobs(name, isWrong) {
  const wrong = JOBS.filter((_, index) => isWrong(index));
  if (wrong.length > 0)
    fail(`${name}: ${wrong.length} results differ, first that of ${JSON.stringify(wrong[0])}`);
}

const reports = [];
for (const { scenario, measure } of JOBS) reports.push(await simulate(scenario, { measure, threads: 1 }));
const expected = await Promise.all(reports.map(digest));
/** For each sight, the digest from the first browser that showed it. */
const seen = {};

function checkNative() {
  const native = nativeReports(JOBS);
  const differences = reports.map((report, index) => difference(report, native[index]));
  console.log(`native: ${JOBS.length} scenarios, largest relative difference ${Math.max(...differences)}`);
  failJobs("native", (index) => !(differences[index] <= TOLERANCE));
}

/** A table that is too long for the address goes to the browser's store, and a reload must find it there. */
async function checkOwnTable(name, browser, page, place) {
  const scenario = {
    objective: { kind: "data", features: [], targets: [] },
    methods: [{ kind: "sgd" }],
    seeds: 8,
    steps: 20,
  };
  for (let row = 0; row < 3000; row++) {
    scenario.objective.features.push([Math.sin(row), Math.cos(3 * row)]);
    scenario.objective.targets.push(Math.sin(2 * row));
  }
  await browser.visit("about:blank");
  await browser.visit(page);
  const address = await browser.evaluate(storeTable, scenario);
  await browser.visit("about:blank");
  await browser.visit(address);
  const [found, wanted] = [await browser.evaluate(finalOutputs), (await simulate(scenario)).methods[0].final];
  if (found !== JSON.stringify(wanted)) fail(`${name}, a stored table in ${place}: ${found}`);
}

async function checkBrowser(name, url) {
  const browser = await BROWSERS[name]();
  const call = (file, work, argument) =>
    browser.evaluate(
      async ([from, key, value]) => (await import(from))[key](value),
      [`${url}tests/cross-browser/${file}`, work, argument],
    );
  try {
    await browser.visit(`${url}dist/embed.html`);
    await browser.evaluate(markVisited);
    for (const sight of short ? SHORT_SIGHTS : Object.keys(SIGHTS)) {
      const { file } = SIGHTS[sight];
      await browser.visit("about:blank");
      await browser.visit(`${url}dist/${file}`);
      const { faults, digest } = await call("sights.mjs", "look", sight);
      writeFileSync(join(PICTURES, `${sight}-${name}.png`), await browser.screenshot());
      if (digest !== (seen[sight] ??= digest)) faults.push("its numbers differ from the first browser's");
      for (const fault of faults) fail(`${name}, ${sight}: ${fault}`);
    }
    await checkOwnTable(name, browser, `${url}dist/index.html`, "a served page");
    await checkOwnTable(
      name,
      browser,
      pathToFileURL(join(root, "dist/sgd-lab.html")).href,
      "the one-file copy on disk",
    );
    await browser.visit(`${url}dist/embed.html`);
    const digests = await call("digest.mjs", "digestJobs", JOBS);
    const same = digests.filter((each, index) => each === expected[index]).length;
    console.log(
      `${name} ${browser.version}: ${same} of ${JOBS.length} scenarios give the bits that Node does`,
    );
    failJobs(name, (index) => digests[index] !== expected[index]);
  } finally {
    await browser.close();
  }
}

mkdirSync(PICTURES, { recursive: true });
const server = await serve(root);
for (const name of chosen) await (name === "native" ? checkNative() : checkBrowser(name, server.url));
server.close();
console.log(`Screenshots to look at are in ${PICTURES}`);
