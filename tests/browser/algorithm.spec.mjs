// The One step panel: its pseudo-code, slow motion at any step, and films of it.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { GifReader } from "omggif";
import { inLab, loadAxe, violations } from "./axe.mjs";
import { expect, Lab, test } from "./fixtures.mjs";
import { frames } from "./hosts.mjs";
import { dot, each, evaluate, minus, plus, readListing, times } from "./pseudo-code.mjs";
import { dataScenario, downloaded, setState } from "./sharing.mjs";

const [SEED, LATE] = [3, 137];
const hessian = [
  [1, 0.3],
  [0.3, 0.6],
];
const BASE = {
  objective: { kind: "quadratic", hessian, center: [1.1, -0.9] },
  noise: { kind: "box", scale: [2, 2] },
  domain: { kind: "ball", radius: 1 },
  penalty: { l1: 0, l2: 0 },
  start: [-0.7, 0.6],
  steps: 300,
  seeds: 8,
};
const PLANE = { domain: { kind: "plane" } };
const BOX = { domain: { kind: "box", min: [-0.8, -0.2], max: [0.3, 0.7] } };
const PENALTY = { penalty: { l1: 0.3, l2: 0.2 } };
const BATCH = { objective: { ...dataScenario(12).objective, batch: 3 } };
const QUIET = { noise: { kind: "none" } };
const step = { c: 0.5, alpha: 0.6, shift: 2 };

const CASES = [
  [{ kind: "sgd", step }],
  [{ kind: "sgd" }, PLANE, QUIET],
  [{ kind: "sgd" }, BATCH, QUIET],
  [{ kind: "sgd" }, BATCH, PENALTY, BOX],
  ...["uniform", "step-weighted", "t-weighted", "suffix"].map((average) => [
    { kind: "averaged-sgd", average },
  ]),
  [{ kind: "epoch-gd" }],
  [{ kind: "epoch-gd", lambda: 2 }, BATCH, PLANE],
  [{ kind: "prox-sgd" }],
  [{ kind: "prox-sgd", step: { formula: "1 - k/T", c: 0.4 }, relaxation: { formula: "1/sqrt(k)", c: 0.8 } }],
  [{ kind: "prox-sgd", step, relaxation: 0.6, average: "step-weighted" }, PENALTY, BOX],
  [{ kind: "prox-sgd" }, BATCH, PLANE, { penalty: { l1: 0, l2: 0.5 } }],
  [{ kind: "clipped-sgd", threshold: 1.5, average: "uniform" }, PENALTY],
  [{ kind: "svrg", inner: 2, step }, BATCH, PENALTY],
  [{ kind: "gd" }, PENALTY],
  [{ kind: "forward-backward" }, PENALTY],
  [{ kind: "gambler" }],
  [{ kind: "gambler" }, BATCH],
  [{ kind: "gambler", stops: true }, { delta: 0.5 }],
  [{ kind: "heavy-ball", step }],
  [{ kind: "nesterov", step }, BOX],
  [{ kind: "adagrad" }],
  [{ kind: "rmsprop" }, PLANE],
  [{ kind: "adam", step }, BATCH, PENALTY],
  [{ kind: "dropout-sgd", mask: "gradient", keep: 0.7 }, PENALTY],
  [{ kind: "dropout-sgd", mask: "parameters", average: "uniform" }],
  [{ kind: "dropout-sgd", mask: "parameters" }, BATCH, QUIET],
  [{ kind: "dropout-sgd", keep: 1, average: "t-weighted" }],
  [{ kind: "zero-order" }, PENALTY],
  [{ kind: "custom", update: "a = k/T; m = a m + g; w -= eta m", average: "uniform" }, BATCH, BOX],
  [{ kind: "custom", update: "w -= eta g; output += (w - output)/2" }],
].map(([method, ...changes]) => Object.assign({}, BASE, ...changes, { methods: [method] }));

const open = (lab, scenario, playhead) =>
  setState(lab, { scenario, view: { panel: "one-step", seed: SEED, playhead } });
const caseOf = (kind) => CASES.find(({ methods }) => methods[0].kind === kind);
const lit = (lab) => lab.element.locator(".one-step li[aria-current]");

/** What the formulas call, worked out from the scenario. `batch` gives the rows that are drawn. */
function functionsOf({ objective, penalty: { l1, l2 }, domain }, batch) {
  const { features, targets, center } = objective;
  const ofRows = (rows, w) =>
    rows
      .map((row) => times(features[row], dot(features[row], w) - targets[row]))
      .reduce((a, b) => plus(a, b));
  const smooth = (w) =>
    features
      ? times(ofRows([...features.keys()], w), 1 / features.length)
      : hessian.map((row) => dot(row, minus(w, center)));
  const penalty = each((x) => l1 * Math.sign(x) + l2 * x);
  return {
    F: (w) => dot(minus(w, center), smooth(w)) / 2 + l1 * dot(w, w.map(Math.sign)) + (l2 * dot(w, w)) / 2,
    "f′": smooth,
    "h′": penalty,
    "F′": (w) => plus(smooth(w), penalty(w)),
    // The sum's sign leaves the summing to its term.
    "∑_i∈B": 1,
    "f_i′": (w) => ofRows(batch(), w),
    min: Math.min,
    soft: each((x, by) => Math.sign(x) * Math.max(0, Math.abs(x) - by)),
    Proj: (w) =>
      domain.kind === "ball"
        ? times(w, Math.min(1, domain.radius / Math.hypot(...w)))
        : each((x, min, max) => Math.min(max, Math.max(min, x)))(w, domain.min, domain.max),
  };
}

// These two run thousands of times, and `expect` takes a millisecond to record each call.
function expectSame(shown, computed, where) {
  const errors = [minus(shown, computed)].flat().map(Math.abs);
  assert.ok(Math.max(...errors) < 1e-9, `${where}: ${shown} and ${computed}`);
}

/** The digits on show are those of the value. */
function expectRounded({ words, value }) {
  const shown = words
    .normalize("NFKC")
    .replaceAll("×10", "e")
    .replaceAll("−", "-")
    .match(/-?[\d.]+(e-?\d+)?/g);
  for (const [axis, exact] of [value].flat().entries())
    assert.ok(Math.abs(shown[axis] - exact) <= 0.006 * Math.max(1, Math.abs(exact)), `${words} for ${exact}`);
}

/** Runs the lines of one step. It takes only what is drawn and the loops' counters from the page. */
function run(lines, names, points) {
  for (const [index, line] of lines.entries()) {
    const { keyword, formula, value, words, runs } = line;
    const where = formula.join(" ");
    if (index === 0) continue;
    if (keyword === "for") names[formula[0]] = value;
    else if (keyword === "draw") names[formula[0]] = formula[0] === "B" ? words : value;
    else if (keyword === "if") {
      const holds = evaluate(formula, names);
      expect([words, lines[index + 1].runs]).toEqual([holds ? "yes" : "no", holds]);
    } else if (keyword) expectSame(value, evaluate(formula, names), where);
    // Those of an outer loop keep the value that they were given at an earlier step.
    else if (runs || ["T", "η", "μ"].includes(formula[0])) {
      const sides = where.replace(/w_s\+1 \+ \S+ \+ w_t/, "tail").split(" ← ");
      names.tail = points.slice(names.s).reduce((a, b) => plus(a, b), 0);
      const computed = evaluate(sides.pop().split(" "), names);
      expectSame(value, computed, where);
      expectRounded(line);
      for (const name of sides) names[name] = computed;
    }
  }
}

test("every method has a case", () => {
  const files = readdirSync(new URL("../../src/method/kinds", import.meta.url));
  const kinds = files.map((file) => file.replace(".rs", "").replaceAll("_", "-"));
  expect(kinds.filter((kind) => !caseOf(kind))).toEqual(["mod"]);
});

test("running each method's pseudo-code gives the values on show, and the engine's output", async ({
  lab,
}) => {
  test.slow();
  const held = await lab.held();
  for (const scenario of CASES) {
    const [method] = scenario.methods;
    await test.step(JSON.stringify(method), async () => {
      await open(held, scenario, 1);
      let names = {};
      const functions = functionsOf(scenario, () => names.B.match(/\d+/g).map((row) => row - 1));
      const early = Array.from({ length: method.kind === "epoch-gd" ? 13 : 5 }, (_, index) => index + 1);
      const points = [];
      for (const t of method.average === "suffix" ? early : [...early, LATE]) {
        await held.read((element, to) => element.seek(to), t);
        const { given, lines } = await held.read(readListing);
        const shown = Object.fromEntries(given.map(({ formula, value }) => [formula[0], value]));
        if (t === 1 || t === LATE) names = { ...functions, ...shown };
        if (t === 1)
          for (const assignment of lines[0].formula.join(" ").split(" , ")) {
            const [name, first] = assignment.split(" ← ");
            names[name] = evaluate([first], { w_1: scenario.start });
          }
        // The step begins with what the last one left.
        for (const [name, value] of Object.entries(shown)) expectSame(value, names[name], `${name} at ${t}`);
        points.push(names.w);
        run(lines, names, points);
        if (method.kind === "epoch-gd") expect(2 ** (names.k + 1) - 4 + names.j).toBe(t);
        else expect(names.t).toBe(t);
        const final = await held.read(({ result }) => result.methods[0].final);
        const output = lines.at(-1).keyword === "output" ? lines.at(-1).value : names.w;
        expectSame(output, final.slice(2 * SEED, 2 * SEED + 2), `the output at ${t}`);
      }
    });
  }
});

test("a gambler who has stopped skips the bet, and keeps the engine's winnings", async ({ lab }) => {
  const scenario = { ...CASES.find(({ methods }) => methods[0].stops), seeds: 16 };
  const [held, answers] = [await lab.held(), new Set()];
  for (let seed = 0; seed < scenario.seeds; seed++) {
    await setState(held, { scenario, view: { panel: "one-step", seed, playhead: 300 } });
    const { given, lines } = await held.read(readListing);
    const names = Object.fromEntries(given.map(({ formula, value }) => [formula[0], value]));
    run(lines, names, []);
    expectSame(lines.at(-1).value, names.S, "the winnings");
    answers.add(lines.find(({ keyword }) => keyword === "if").words);
  }
  expect(answers).toEqual(new Set(["yes", "no"]));
});

test("Epoch-GD passes through its outer loop only between epochs", async ({ lab }) => {
  const skippedAt = async (t) => {
    await open(lab, caseOf("epoch-gd"), t);
    return lab.element.locator(".one-step li:has(:disabled) small").allTextContents();
  };
  const opening = ["Start", "Next epoch", "Epoch’s length", "Step size"];
  expect(await skippedAt(12)).toEqual(opening);
  expect(await skippedAt(13)).toEqual(["Start", "Restart", "Output"]);
  expect(await skippedAt(14)).toEqual([...opening, "Restart", "Output"]);
});

test("a typed step is replayed line by line, and a click stops at a line", async ({ lab }) => {
  await open(lab, caseOf("heavy-ball"), 2);
  const field = lab.element.getByRole("textbox", { name: "Step", exact: true });
  const type = async (typed) => {
    await field.fill(typed);
    await field.press("Enter");
    return lab.read(({ view }) => view.playhead);
  };
  expect(await type("2.5")).toBe(2);
  await expect(lab.element.getByRole("alert").filter({ hasText: "2.5" })).toBeVisible();
  expect(await type("1,000")).toBe(300);
  expect(await type(String(LATE))).toBe(LATE);
  await expect(lab.element.getByRole("alert").filter({ hasText: "2.5" })).toHaveCount(0);
  const whole = await lab.picture("landscape");
  const titles = await lab.element.locator(".one-step li :enabled small").allTextContents();
  await lab.element.locator(".one-step ol").evaluate((list) => {
    window.seen = [];
    const note = () => window.seen.push(list.querySelector("[aria-current] small").textContent);
    new MutationObserver(note).observe(list, { subtree: true, attributeFilter: ["aria-current"] });
  });
  await lab.click("Replay");
  await expect.poll(() => lab.page.evaluate(() => window.seen)).toEqual(titles);
  expect(await lab.read(({ view }) => view.playhead)).toBe(LATE);
  await expect.poll(async () => (await lab.picture("landscape")) === whole).toBe(true);

  const pictureAt = async (title) => {
    await lab.element.locator(".one-step li", { has: lab.page.getByText(title, { exact: true }) }).click();
    await expect(lit(lab).locator("small")).toHaveText(title);
    await expect(lab.element.locator(".one-step .caption b")).toHaveText(`${title}.`);
    return lab.picture("landscape");
  };
  // Only a line with an arrow changes the landscape.
  const [sampled, momentum, noise] = [
    await pictureAt("Sampled gradient"),
    await pictureAt("Momentum"),
    await pictureAt("Noise"),
  ];
  expect([sampled === momentum, sampled === noise, sampled === whole]).toEqual([true, false, false]);
  await expect(lab.element.locator(".one-step li data").filter({ visible: true })).toHaveCount(4);
});

test("a film starts at the step on show, and is as long as asked", async ({ lab, page }) => {
  const dialog = page.getByRole("dialog", { name: "Export" });
  const film = async (playhead, length) => {
    await open(lab, caseOf("sgd"), playhead);
    await lab.act("Export");
    await expect(dialog).toContainText(`from step ${playhead},`);
    await dialog.getByLabel("Length").selectOption({ label: length });
    const gif = new GifReader(await downloaded(dialog.getByRole("button", { name: "GIF" })));
    const lengths = await dialog.getByRole("option").allTextContents();
    await page.keyboard.press("Escape");
    const pixels = new Uint8Array(4 * gif.width * gif.height);
    for (let frame = 0; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
    // Each film has its own palette, so only clear differences count.
    const unlike = (other) => pixels.filter((value, index) => Math.abs(value - other[index]) > 100).length;
    return { frames: gif.numFrames(), pixels, unlike, lengths };
  };
  const [one, two, next] = [await film(298, "1 step"), await film(298, "2 steps"), await film(299, "1 step")];
  expect(two.frames).toBe(one.frames + next.frames);
  expect(two.unlike(next.pixels)).toBeLessThan(50);
  expect(two.unlike(one.pixels)).toBeGreaterThan(1000);
  expect(next.lengths).toEqual(["1 step", "2 steps"]);
});

for (const [place, width, height, path] of [
  ["a laptop", 1280, 720, ""],
  ["present mode", 1280, 720, ""],
  ["a phone", 390, 664, ""],
  ["an embed", 720, 480, "embed.html"],
])
  test(`in ${place} no formula is cut off, and axe finds nothing`, async ({ page, site }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(new URL(path, site).href);
    const lab = new Lab(page);
    await open(lab, CASES[0], LATE);
    if (place === "present mode") await lab.act("Present");
    if (place === "a phone") {
      await expect(lab.element.locator(".one-step li").filter({ visible: true })).toHaveCount(1);
      await lab.click("Code");
    }
    const held = await lab.held();
    for (const scenario of [...CASES, caseOf("adam")]) {
      await open(held, scenario, LATE);
      await frames(page, 1);
      const faults = await held.read(({ shadowRoot }) => {
        const box = (selector) => shadowRoot.querySelector(selector).getBoundingClientRect();
        const [pane, list, light] = [".pane", ".one-step ol", ".one-step [aria-current]"].map(box);
        const cutOff = [...shadowRoot.querySelectorAll(".one-step :is(math, data)")].filter((part) => {
          const { left, right, width } = part.getBoundingClientRect();
          return width === 0 || left < pane.left - 1 || right > pane.right + 1;
        });
        return [
          ...cutOff.map((part) => part.textContent),
          ...(light.top < list.top - 2 || light.bottom > list.bottom + 2 ? ["the lit line"] : []),
          ...(box(".one-step .caption").bottom > pane.bottom + 1 ? ["the caption"] : []),
        ];
      });
      expect(faults, JSON.stringify(scenario.methods)).toEqual([]);
    }
    await lab.element.locator(".one-step li :enabled").nth(3).click();
    await loadAxe(page);
    expect(await violations(page, {}, [inLab(".pane")])).toEqual([]);
  });
