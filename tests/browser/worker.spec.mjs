// The engine runs in a worker, which can be slow, stuck or dead while the page goes on.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { simulate } from "../../dist/engine.mjs";
import { root } from "../../scripts/shell.mjs";
import { element, expect, Lab, LAB, SCRIPT, test } from "./hosts.mjs";

const STRICT = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
const SMALL = { methods: [{ kind: "sgd" }], seeds: 8, steps: 20 };
const NO_MINIMUM = { ...SMALL, objective: { kind: "formula", text: "x+y^2" }, domain: { kind: "plane" } };
const ENDLESS = { methods: [{ kind: "sgd" }], seeds: 2000, steps: 10_000_000 };
/** Each step takes many seconds, and cannot be interrupted. */
const HUGE_STEPS = {
  objective: { kind: "generated", batch: 200_000, sampling: "fresh" },
  methods: ["sgd", "adam", "nesterov", "adagrad", "rmsprop", "heavy-ball"].map((kind) => ({ kind })),
  seeds: 399,
  steps: 30,
};

const set = (lab, scenario) =>
  lab.element.evaluate((element, next) => void (element.scenario = next), scenario);
const gapOf = ({ methods }) => methods[0].gap;

async function expectResultOf(lab, scenario) {
  expect(gapOf(await lab.result())).toEqual(gapOf(await simulate(scenario)));
}

test.use({ reducedMotion: "reduce" });

test("every host that allows a worker gets one", async ({ page, host }, testInfo) => {
  const other = await host();
  const file = testInfo.outputPath("page.html");
  writeFileSync(file, `<script src="${pathToFileURL(join(root, "dist/sgd-lab.js"))}"></script>${element()}`);
  const hosts = {
    "a plain page": await host(SCRIPT + element()),
    "a strict policy": await host(SCRIPT + element(), STRICT),
    "a script from another origin": await host(
      `<script src="${other}${LAB}sgd-lab.js"></script>${element()}`,
    ),
    "index.html": other + LAB,
    "embed.html": `${other}${LAB}embed.html`,
    "a page on disk": pathToFileURL(file).href,
    "the one-file copy": pathToFileURL(join(root, "dist/sgd-lab.html")).href,
  };
  for (const [name, url] of Object.entries(hosts)) {
    await page.goto(url);
    expect((await new Lab(page).result()).t.length, name).toBeGreaterThan(50);
    await expect.poll(() => page.workers().length, name).toBe(1);
  }
});

test("a host that allows no worker runs the engine in the page", async ({ browser, host }) => {
  const other = await host();
  const policy = { "content-security-policy": `script-src ${other} 'wasm-unsafe-eval'` };
  // The browser logs the worker that it refuses, which the usual page counts as a fault.
  const page = await browser.newPage();
  await page.goto(
    await host(`<script src="${other}${LAB}sgd-lab.js"></script>${element("", SMALL)}`, policy),
  );
  await expectResultOf(new Lab(page), SMALL);
  expect(page.workers()).toEqual([]);
  await page.close();
});

test("in a browser too, `simulate` shares a large run and gives the same bits", async ({ page, host }) => {
  const large = { methods: [{ kind: "sgd" }], seeds: 2100, steps: 52_000 };
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
  await page.goto(await host(""));
  const gap = await page.evaluate(
    async ([url, scenario]) => {
      const { simulate } = await import(url);
      // A first run is slow to set up, which would count against sharing it.
      await simulate({ seeds: 1, steps: 1 });
      return (await simulate(scenario)).methods[0].gap;
    },
    [`${LAB}engine.mjs`, large],
  );
  expect(gap).toEqual(gapOf(await simulate(large, { threads: 1 })));
  expect(page.workers()).toHaveLength(1);
});

test("a long run in the page is shared, and outlasts a stop, another view and a helper's crash", async ({
  page,
  host,
}) => {
  const large = { methods: [{ kind: "averaged-sgd" }], seeds: 4000, steps: 100_000 };
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
  await page.goto(await host(SCRIPT + element("", SMALL)));
  const lab = new Lab(page);
  await lab.result();
  await Promise.all([page.waitForEvent("worker"), set(lab, { ...large, seed: 1 })]);
  await lab.element.evaluate(({ exhibit: { model } }) => model.stop());
  await lab.element.evaluate(({ exhibit: { model } }) => model.look({ seed: 5 }));
  await expectResultOf(lab, { ...large, seed: 1 });
  // The engine reads the clock as it runs. A helper may already have ended.
  const crash = (worker) => worker.evaluate(() => void (performance.now = undefined)).catch(() => {});
  page.on("worker", crash);
  await Promise.all(page.workers().slice(1).map(crash));
  await set(lab, { ...large, seed: 2 });
  await expectResultOf(lab, { ...large, seed: 2 });
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a bad field is refused at once, with the page's label and the script's path", async ({ lab }) => {
  await lab.type("Step size c", "-1");
  await expect(lab.element.locator(".refusal")).toContainText("Step size must be above 0, but it is -1.");
  const error = await lab.element.evaluate((element) => {
    element.scenario = { methods: [{ kind: "sgd", step: { c: 0 } }] };
    return element.error;
  });
  expect(error).toBe("methods[0].step.c: must be above 0, but it is 0");
});

test("a state that cannot be solved is taken back whole, to the last good one", async ({ lab }) => {
  const [good, after, error] = await lab.read(
    async (element, [scenario, unsolvable]) => {
      // The worker never sees this one before the next replaces it.
      element.state = { scenario, view: { playhead: 7, panel: "tail" } };
      const good = element.state;
      element.state = { scenario: unsolvable, view: { playhead: 3, panels: ["steps"], controls: [] } };
      await element.settled;
      return [good, element.state, element.error];
    },
    [SMALL, NO_MINIMUM],
  );
  expect(error).toContain("no minimum");
  expect(after).toEqual(good);
  expect((await lab.result()).t.at(-1)).toBe(7);
});

test("a first scenario that cannot be solved is named, and a good one can follow", async ({ page, host }) => {
  await page.goto(await host(SCRIPT + element("", NO_MINIMUM)));
  const lab = new Lab(page);
  expect(await lab.read((element) => element.error)).toContain("no minimum");
  await expect(page.getByRole("status")).toContainText("no minimum");
  await lab.load(SMALL);
  await expectResultOf(lab, SMALL);
});

test("an element that is moved while it solves a bad scenario still goes back to the last good one", async ({
  page,
  host,
}) => {
  await page.goto(await host(SCRIPT + element("", SMALL)));
  const lab = new Lab(page);
  await lab.read(
    (element, scenario) => document.body.append(Object.assign(element, { scenario })),
    NO_MINIMUM,
  );
  await expect.poll(() => lab.read((element) => element.error)).toContain("no minimum");
  await expectResultOf(lab, SMALL);
});

test("no result of an earlier scenario is given for a new one", async ({ lab }) => {
  expect(
    await lab.read((element, next) => ((element.scenario = next), element.result), SMALL),
  ).toBeUndefined();
});

test("a worker that crashes in a run is replaced, and nothing is lost", async ({ lab, page }) => {
  const scenario = {
    objective: {
      kind: "data",
      features: [
        [1, 0],
        [1, 2],
      ],
      targets: [1, 3],
    },
    ...SMALL,
  };
  await lab.load(scenario);
  const [crashing] = page.workers();
  // The engine reads the clock as it runs.
  await crashing.evaluate(() => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await lab.type("Step size c", "0.1");
  await expectResultOf(lab, { ...scenario, methods: [{ kind: "sgd", step: { c: 0.1 } }] });
  expect(await lab.read((element) => element.error)).toBe("");
  await expect.poll(() => page.workers().includes(crashing)).toBe(false);
});

test("a long run shows its progress, stops, goes on, and gives way to the next", async ({ lab }) => {
  const progress = lab.element.locator(".progress");
  const share = () => progress.locator("progress").evaluate(({ value }) => value);
  await set(lab, ENDLESS);
  await progress.getByRole("button", { name: "Stop" }).click();
  await expect(progress).toContainText("Stopped");
  expect(await lab.result()).toBeUndefined();
  const stoppedAt = await share();
  await progress.getByRole("button", { name: "Continue" }).click();
  await expect.poll(share).toBeGreaterThan(stoppedAt);
  await lab.load(SMALL);
  await expectResultOf(lab, SMALL);
  await expect(progress).toHaveCount(0);
});

test("the check of a lesson that is no longer wanted is stopped", async ({ lab, page }) => {
  const waves = Array.from({ length: 150 }, (_, index) => `tan(${index + 2}x)^y`).join("+");
  const step = (seed) =>
    `## S\n\`\`\`json\n${JSON.stringify({ scenario: { objective: { kind: "formula", text: waves }, seed } })}\n\`\`\`\n`;
  const text = `# Slow\n${Array.from({ length: 20 }, (_, seed) => step(seed)).join("")}`;
  await Promise.all([
    page.waitForEvent("worker"),
    lab.element.evaluate((element, text) => void (element.lesson = { text }), text),
  ]);
  await lab.element.evaluate((element, scenario) => void (element.state = { scenario }), SMALL);
  await expectResultOf(lab, SMALL);
  expect(await lab.read((element) => [element.lesson, element.error])).toEqual([undefined, ""]);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a worker that is stuck on an outdated scenario is dropped", async ({ lab, page }) => {
  const [stuck] = page.workers();
  await set(lab, HUGE_STEPS);
  await expect(lab.element.getByRole("button", { name: "Stop" })).toBeVisible();
  await lab.load(SMALL);
  await expectResultOf(lab, SMALL);
  await expect.poll(() => page.workers().includes(stuck)).toBe(false);
});

test("changes that come faster than the worker end on the last good one", async ({ lab }) => {
  const sized = (c) => ({ methods: [{ kind: "sgd", step: { c } }], seeds: 300, steps: 20_000 });
  const sizes = Array.from({ length: 30 }, (_, index) => sized(0.1 + index / 100));
  for (const scenarios of [sizes, sizes.toSpliced(10, 0, NO_MINIMUM).slice(0, 12)]) {
    await lab.element.evaluate(async (element, scenarios) => {
      for (const scenario of scenarios) {
        element.scenario = scenario;
        await new Promise((resume) => setTimeout(resume));
      }
    }, scenarios);
    await expectResultOf(lab, scenarios.at(-1));
    expect(await lab.element.evaluate(({ error }) => error)).toBe("");
  }
});
