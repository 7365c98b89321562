// Random use of every control. docs/testing.md has the long version.
import { buildSync } from "esbuild";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { engineMemory, watchEngines } from "./engines.mjs";
import { element, expect, SCRIPT, test } from "./hosts.mjs";

const CHANGES = Number(process.env.SGD_LAB_CHANGES ?? 160);
const SEED = Number(process.env.SGD_LAB_SEED ?? 1);
/** Changes between two comparisons with a fresh element. */
const ROUND = Math.min(40, CHANGES / 8);
const RESTS = 4;
/** Bytes. A smallest lab is tens of thousands, and one byte a change would be more in a long run. */
const SLACK = 4000;
/** WebAssembly's memory never shrinks, and the sliders' largest run may first come late. */
const LARGEST_RUN = 32e6;
const WINDOWS = [
  [1280, 720],
  [390, 844],
  [1000, 400],
];

async function release(page) {
  const entryPoints = [fileURLToPath(new URL("monkey/index.mjs", import.meta.url))];
  const [script] = buildSync({ entryPoints, bundle: true, globalName: "zoo", write: false }).outputFiles;
  await page.addScriptTag({ content: script.text });
  return page.evaluateHandle((seed) => new window.zoo.Monkey(seed), SEED);
}

async function playRound(monkey, name) {
  const { stale, state, faults } = await monkey.evaluate((it, changes) => it.play(changes), ROUND);
  for (const { part, ...looks } of stale)
    for (const [side, look] of Object.entries(looks)) {
      const [, png] = String(look).split("data:image/png;base64,");
      const path = test.info().outputPath(`${name}, ${part}, ${side}.${png ? "png" : "txt"}`);
      writeFileSync(path, png ? Buffer.from(png, "base64") : String(look));
    }
  expect.soft(faults, name).toEqual([]);
  const parts = stale.map(({ part }) => part);
  expect.soft(parts, `${name} leaves stale parts in ${JSON.stringify(state)}`).toEqual([]);
}

async function memoryOf(page, tools) {
  await tools.send("HeapProfiler.collectGarbage");
  const { usedSize: heap } = await tools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners: listeners } = await tools.send("Memory.getDOMCounters");
  const { live, peak: engine } = await engineMemory(page);
  return { live, engine, heap, nodes, listeners };
}

const liveWithoutLabs = (page) =>
  page.locator("sgd-lab").evaluateAll(async (labs) => {
    await Promise.all(labs.map((lab) => lab.settled));
    document.body.replaceChildren();
    return window.engines[0].exports.liveBytes();
  });

test(`${CHANGES} random changes leave no error, no stale picture and no leak`, async ({ page, host }) => {
  test.setTimeout(60_000 + 500 * CHANGES);
  await watchEngines(page);
  // These two noises make tables that the engine keeps.
  const noisy = ["gaussian", "student-t"].map((kind) => element("", { noise: { kind } }));
  await page.goto(await host(SCRIPT + noisy.join("")));
  const level = await liveWithoutLabs(page);
  const [monkey, tools] = [await release(page), await page.context().newCDPSession(page)];
  const rests = [];
  for (let round = 1; round * ROUND <= CHANGES; round++) {
    const [width, height] = WINDOWS[round % WINDOWS.length];
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme: round % 2 ? "dark" : "light" });
    await playRound(monkey, `Round ${round}`);
    if (process.env.SGD_LAB_CHANGES)
      console.log(`${round * ROUND} changes, ${test.info().errors.length} faults`);
    if (round * ROUND < ((rests.length + 1) * CHANGES) / RESTS) continue;
    await monkey.evaluate((it) => it.rest());
    rests.push(await memoryOf(page, tools));
  }
  if (process.env.SGD_LAB_CHANGES) console.table(rests);

  const [halfway, last] = [rests[RESTS / 2 - 1], rests[RESTS - 1]];
  expect.soft(last.live - rests[0].live, "bytes that the engine has gained").toBeLessThan(SLACK);
  // A short run is still filling its caches.
  for (const measure of CHANGES >= 10_000 ? ["engine", "heap", "nodes", "listeners"] : []) {
    const room = measure === "engine" ? LARGEST_RUN : halfway[measure] / 4;
    expect
      .soft(last[measure] - halfway[measure], `growth of ${measure} in the second half`)
      .toBeLessThan(room);
  }
  expect((await liveWithoutLabs(page)) - level, "bytes that outlast the labs").toBeLessThan(SLACK);
});
