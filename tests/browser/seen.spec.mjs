// What is shared, reloaded, exported or printed is what was on show.
import Ajv from "ajv";
import { readFileSync } from "node:fs";
import { GifReader } from "omggif";
import Papa from "papaparse";
import { decodeLink } from "../../www/share/link.ts";
import { expect, Lab, test } from "./fixtures.mjs";
import { dataScenario, downloaded, linkAfter, openDialog, setState, stateOf, visit } from "./sharing.mjs";

const SMALL = { steps: 60, seeds: 40 };

const entries = (page) => page.evaluate(() => history.length);
const viewOf = async (lab) => (await stateOf(lab)).view;
const pictures = async (lab) => [await lab.picture("landscape"), await lab.picture("chart")];
const save = (dialog, picture, name) =>
  downloaded(dialog.getByRole("region", { name: picture }).getByRole("button", { name }));
const rowsOf = (csv) =>
  Papa.parse(csv.toString(), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
const isValid = (state) =>
  new Ajv({ strictTuples: false }).validate(JSON.parse(readFileSync("dist/scenario.schema.json")), state);

test("reload, Back and a link keep the preset, the pin, the step box, the zoom and the 3D view", async ({
  lab,
  page,
}) => {
  const landscape = lab.element.locator(".landscape");
  const sameStep = lab.element.getByLabel("Same step for all methods");
  await linkAfter(lab, () => lab.choosePreset("Valley"));
  await linkAfter(lab, () => lab.click("Pin"));
  await linkAfter(lab, () => lab.type("Step size c", "0.03"));
  await lab.unfold();
  await linkAfter(lab, () => sameStep.uncheck());

  const before = await entries(page);
  await page.mouse.move(...(await lab.spot(landscape, 0.4)));
  // In one task, so that a slow machine cannot make a pause between them.
  await linkAfter(lab, () =>
    landscape.evaluate((element) => {
      const { left, top } = element.getBoundingClientRect();
      const turn = { deltaY: -40, clientX: left + 90, clientY: top + 120, bubbles: true, composed: true };
      for (let count = 0; count < 12; count++) element.dispatchEvent(new WheelEvent("wheel", turn));
    }),
  );
  const flat = await pictures(lab);
  await linkAfter(lab, () => lab.click("3D"));
  await linkAfter(lab, async () => {
    await page.mouse.move(...(await lab.spot(landscape, 0.3)));
    await page.mouse.down();
    await page.mouse.move(...(await lab.spot(landscape, 0.6, 0.6)), { steps: 8 });
    await page.mouse.up();
  });
  expect(await entries(page)).toBe(before + 3);

  const [state, seen] = [await stateOf(lab), await pictures(lab)];
  expect(state.view).toMatchObject({ preset: "valley", sharedStep: false, pins: [{ step: 1000 }] });
  expect(isValid(state)).toBe(true);
  expect(new URL(page.url()).hash.length).toBeLessThan(500);
  await page.reload();
  expect(await stateOf(lab)).toEqual(state);
  expect(await pictures(lab)).toEqual(seen);
  await expect(lab.button("Valley")).toHaveAttribute("aria-pressed", "true");
  await expect(sameStep).not.toBeChecked();

  await page.evaluate(() => history.go(-2));
  await expect.poll(async () => (await viewOf(lab)).camera).toBeUndefined();
  expect(await pictures(lab)).toEqual(flat);

  // On a screen of another shape, the same rectangle fits exactly in one direction.
  await page.setViewportSize({ width: 390, height: 844 });
  await page.reload();
  await lab.click("Landscape");
  const { center, scale, width, height } = await lab.read(({ exhibit }) => ({
    ...exhibit.viewport,
    toPixel: 0,
  }));
  const { zoom } = state.view;
  expect(center).toEqual(zoom.center);
  expect(Math.min(width / scale / zoom.size[0], height / scale / zoom.size[1])).toBeCloseTo(1, 9);

  await lab.choosePreset("Bowl");
  expect(await viewOf(lab)).toMatchObject({ preset: "bowl", pins: state.view.pins });
  expect((await viewOf(lab)).zoom).toBeUndefined();
});

test("a pin shares the table on show, copies a short one that goes, and goes with a long one", async ({
  lab,
}) => {
  const pinnedRows = async () => (await viewOf(lab)).pins.map(({ scenario }) => scenario.objective.targets);
  await lab.load(dataScenario(20));
  await lab.click("Pin");
  await lab.load({ ...dataScenario(20), steps: 70 });
  expect(await pinnedRows()).toEqual([undefined]);
  expect(isValid(await stateOf(lab))).toBe(true);
  await lab.load(dataScenario(1500));
  expect(await pinnedRows()).toEqual([dataScenario(20).objective.targets]);
  await lab.click("Remove “pinned: another function”");
  await lab.click("Pin");
  await lab.type("Step size c", "0.03");
  expect(await pinnedRows()).toEqual([undefined]);
  await lab.load(SMALL);
  expect([(await viewOf(lab)).pins, await lab.read(({ error }) => error)]).toEqual([undefined, ""]);
});

test("a card's button changes every step that is shared, and only one that is not", async ({ lab }) => {
  const methods = [{ kind: "sgd" }, { kind: "averaged-sgd" }].map((method) => ({
    ...method,
    step: { c: 0.2, alpha: 0.5 },
  }));
  for (const sharedStep of [undefined, false]) {
    await setState(lab, {
      scenario: { ...SMALL, methods },
      view: { focus: 1, added: ["sc-avg-mean"], sharedStep },
    });
    await (await lab.reach(lab.card("sc-avg-mean").locator(".remedy"))).click();
    const { scenario, view } = await stateOf(lab);
    const [first, second] = scenario.methods.map(({ step }) => step);
    expect(second).not.toMatchObject(methods[1].step);
    expect([first, view.sharedStep]).toEqual([
      sharedStep === false ? { ...methods[0].step, shift: 0 } : second,
      sharedStep,
    ]);
  }
});

test("a flood of changes stays under Safari's limit, and the address ends with the last", async ({
  lab,
  page,
}) => {
  await expect(page).toHaveURL(/#./);
  await lab.load({ steps: 200, seeds: 1, methods: [{ kind: "sgd" }] });
  const { writes, seconds } = await lab.element.evaluate(async (element) => {
    let writes = 0;
    navigation.addEventListener("currententrychange", () => writes++);
    const start = performance.now();
    for (let step = 1; step <= 150; step++) {
      element.view = { playhead: step, guides: step % 2 === 0 };
      await new Promise((resume) => setTimeout(resume, 2));
    }
    return { writes, seconds: (performance.now() - start) / 1000 };
  });
  expect(writes).toBeLessThanOrEqual(31 + 2 * seconds);
  await expect.poll(() => decodeLink(new URL(page.url()).hash.slice(1)).view.playhead).toBe(150);
});

test("Share during play gives a link that plays from the start, or shows the end", async ({ lab, page }) => {
  await lab.element.evaluate((element) => element.play());
  const { dialog } = await openDialog(lab, "Share");
  await expect(dialog.getByLabel("Play when opened")).toBeChecked();
  const opened = await visit(page, await dialog.getByLabel("Link text").inputValue());
  // This browser asks for reduced motion.
  expect(await viewOf(opened)).toMatchObject({ playhead: (await opened.scenario()).steps, playing: false });
});

test("Share offers only what works: with a very long address, and from the one-file copy", async ({
  page,
  site,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const long = await openDialog(await visit(page, `${site}?${"a".repeat(3000)}`), "Share");
  await expect(long.dialog).toContainText("too long for a QR code");
  await expect(long.dialog.locator("textarea")).toHaveCount(3);

  const { dialog } = await openDialog(await visit(page, `${site}sgd-lab.html`), "Share");
  await expect(dialog.locator("textarea")).toHaveCount(1);
  await expect(dialog.getByLabel("Link text")).toHaveValue(/\/sgd-lab(\.html)?#v1z/);
});

test("Show all brings back what a restricted state left out", async ({ lab, page }) => {
  const button = page.getByRole("button", { name: "Show all" });
  await expect(button).toHaveCount(0);
  await linkAfter(lab, () =>
    setState(lab, { scenario: SMALL, view: { panels: ["landscape"], controls: [] } }),
  );
  await linkAfter(lab, () => button.click());
  await page.reload();
  expect(await stateOf(new Lab(page))).toMatchObject({
    scenario: SMALL,
    view: { panels: "all", controls: "all" },
  });
  await expect(button).toHaveCount(0);
});

test("exports hold the slice's ends, the arrows and the epoch table, and none is blank", async ({
  lab,
  page,
}) => {
  const open = async (view, scenario) => {
    await page.keyboard.press("Escape");
    await setState(lab, { scenario: { ...SMALL, ...scenario }, view });
    return (await openDialog(lab, "Export")).dialog;
  };
  const named = (rows, series) => rows.filter((row) => row.series === series);

  let dialog = await open({ panel: "slice", slice: { from: [-0.5, 0.25], to: [0.5, 0] } });
  expect(String(await save(dialog, "Landscape", "SVG"))).toMatch(/>A<.*>B</s);
  expect(named(rowsOf(await save(dialog, "Landscape", "CSV")), "A")).toMatchObject([{ x: -0.5, y: 0.25 }]);

  // On |w|²/2 without noise, a step of 1/4 leads from w to 3w/4.
  const bowl = {
    objective: {
      kind: "quadratic",
      hessian: [
        [1, 0],
        [0, 1],
      ],
      center: [0, 0],
    },
    noise: { kind: "none" },
    start: [1, 0.5],
  };
  dialog = await open(
    { panel: "one-step", playhead: 1 },
    { ...bowl, methods: [{ kind: "sgd", step: { c: 0.25 } }] },
  );
  const arrows = rowsOf(await save(dialog, "Landscape", "CSV")).filter(({ mark }) => mark === "arrow");
  expect(arrows[0]).toMatchObject({ x: 1, y: 0.5, x2: 0.75, y2: 0.375 });

  dialog = await open({ panel: "steps" }, { methods: [{ kind: "epoch-gd", lambda: 3 }] });
  expect(String(await save(dialog, "chart", "SVG"))).toContain(">Promised<");
  const epochs = rowsOf(await save(dialog, "chart", "CSV"));
  expect(named(epochs, "Length").map(({ y }) => y)).toEqual([4, 8, 16, 32]);
  expect(named(epochs, "Step").map(({ y }) => y)).toEqual([1 / 3, 1 / 6, 1 / 12, 1 / 24]);

  for (const [view, reason] of [
    [{ panel: "tail", playhead: 0 }, "Nothing is drawn at step 0"],
    [{ panel: "proof", panels: ["proof"] }, "needs averaged SGD"],
  ]) {
    dialog = await open(view);
    await expect(dialog.getByRole("region", { name: "chart" })).toContainText(reason);
    await expect(dialog.getByRole("region", { name: "chart" }).getByRole("button")).toHaveCount(0);
  }
  await dialog.getByRole("button", { name: "GIF" }).click();
  await expect(dialog.getByRole("alert")).toContainText("nothing to draw");
});

test("the GIF holds the pinned band", async ({ lab, page }) => {
  const firstFrame = async (pins) => {
    await setState(lab, { scenario: { steps: 2, seeds: 30 }, view: { panels: ["convergence"], pins } });
    const gif = new GifReader(await save((await openDialog(lab, "Export")).dialog, "Animation", "GIF"));
    await page.keyboard.press("Escape");
    const pixels = Buffer.alloc(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(0, pixels);
    return pixels;
  };
  const pinned = await firstFrame([{ scenario: { steps: 2, seeds: 30, seed: 5 } }]);
  expect(pinned.equals(await firstFrame(undefined))).toBe(false);
});

test("on paper, the pictures keep their proportions", async ({ lab, page }) => {
  await page.emulateMedia({ media: "print" });
  for (const picture of [".landscape", ".chart"])
    await expect(lab.element.locator(`${picture} > canvas`)).toHaveCSS("object-fit", "contain");
  await expect(lab.element.locator(".handle")).toBeHidden();
});
