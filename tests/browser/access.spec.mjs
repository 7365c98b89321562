// The lab by keyboard, by single clicks, through a screen reader's text, and on a narrow screen.
import { inLab, loadAxe, violations } from "./axe.mjs";
import { expect, test, THOROUGH, WALL } from "./fixtures.mjs";
import { frames } from "./hosts.mjs";

const PANELS =
  "convergence one-step side-by-side proof martingale tail peeling sweep steps slice data risk erm".split(
    " ",
  );
/** It has all twelve panels. */
const EXAMPLES = {
  objective: {
    kind: "data",
    loss: "squared",
    features: [
      [-1, 1],
      [0, 1],
      [1, 1],
      [2, 1],
    ],
    targets: [-1, 0.5, 0.5, 2],
  },
  domain: { kind: "ball", radius: 2 },
  methods: [{ kind: "averaged-sgd" }, { kind: "epoch-gd" }],
  steps: 50,
  seeds: 32,
};

const view = (lab) => lab.read((element) => element.view);

async function open(lab, panel) {
  await lab.read((element, name) => (element.view = { panel: name }), panel);
  await lab.read(() => {});
}

/** It opens the cards all at once, which is much quicker than a click on each. */
async function openWithCards(lab, panel) {
  await open(lab, panel);
  await lab.element
    .locator(".card > details:not([open]) > summary")
    .evaluateAll((summaries) => summaries.forEach((summary) => summary.click()));
  await frames(lab.page, 2);
  await lab.read(() => {});
}

async function press(lab, ...keys) {
  for (const key of keys) await lab.page.keyboard.press(key);
  await lab.read(() => {});
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any panel or dialog, in the ${colorScheme} theme`, async ({ lab, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await lab.element.locator(colorScheme === "dark" ? ".lab.dark" : ".lab").waitFor();
    await lab.read(() => {});
    await loadAxe(page);
    // The themes differ only in colour, so the other rules run once.
    const scope =
      colorScheme === "dark" ? { runOnly: ["cat.color"] } : { rules: { "target-size": { enabled: true } } };
    const check = async (where, ...include) =>
      expect.soft(await violations(page, scope, include), where).toEqual([]);
    const checkDialog = async (name, part) => {
      await (await lab.reach(lab.button(name))).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await check(name, part);
      await page.keyboard.press("Escape");
      await expect(page.locator("body > :not(main, noscript, .incomplete), dialog[open]")).toHaveCount(0);
    };
    await check("the opening page");
    await lab.unfold();
    await lab.openCards();
    await check("the unfolded page");
    for (const summary of await lab.element.locator(".popup > summary").all()) {
      await summary.click();
      await check(await summary.evaluate((it) => it.ariaLabel ?? it.textContent), inLab(".popup[open]"));
      await page.keyboard.press("Escape");
    }
    await lab.chooseFamily("Formula");
    await check("formulas", inLab(".sidebar"));
    await lab.load(EXAMPLES);
    await check("data", inLab(".sidebar"));
    for (const panel of PANELS) {
      // Cards have the same colours in every panel.
      const withCards = THOROUGH || colorScheme === "light" || panel === "convergence";
      await (withCards ? openWithCards : open)(lab, panel);
      await check(panel, inLab(".pictures"), ...(withCards ? [inLab(".cards")] : []));
    }
    await checkDialog("Pictures as numbers", inLab("dialog[open]"));
    await checkDialog("Use your own table…", inLab("dialog[open]"));
    for (const name of ["Share", "Export", "Keys and theme"]) await checkDialog(name, "body > :last-child");
    await lab.click("Course");
    for (const name of ["Lessons", "Map of rates", "Notation"]) {
      await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
      await expect(
        page
          .getByRole("dialog")
          .locator(name === "Lessons" ? "ol" : "table")
          .first(),
      ).toBeVisible();
      await expect(page.locator(".temml-error")).toHaveCount(0);
      await check(name, "body > :last-child");
    }
    await page.keyboard.press("Escape");
    await lab.click("Present");
    await expect(lab.element).toHaveAttribute("presenting");
    await check("present mode");
  });
}

test("the keyboard reads and clicks the chart, and pans, turns and picks on the landscape", async ({
  lab,
}) => {
  await lab.load(WALL);
  const chart = lab.element.locator(".chart");
  await chart.focus();
  await press(lab, "Shift+ArrowLeft", "ArrowRight");
  await expect(chart.locator("[aria-live]")).toContainText(/step t: \d+\. Bernstein \d/);
  const step = Number(/step t: (\d+)/.exec(await lab.element.getByRole("tooltip").innerText())[1]);
  await press(lab, "Enter", "Escape");
  expect(Math.abs((await view(lab)).playhead - step)).toBeLessThanOrEqual(1);
  await expect(lab.element.getByRole("tooltip")).toHaveCount(0);

  const landscape = lab.element.locator(".landscape");
  const handle = lab.element.getByRole("button", { name: /Start point/ });
  const [before] = await lab.spot(handle, 0.5);
  await landscape.focus();
  await press(lab, "Shift+ArrowLeft", "Enter");
  expect((await lab.spot(handle, 0.5))[0] - before).toBeCloseTo(60, 0);
  expect((await view(lab)).seed).toBeGreaterThanOrEqual(0);
  await lab.click("3D");
  await expect(handle).toHaveCount(0);
  const solid = await lab.picture("landscape");
  await landscape.focus();
  await press(lab, "ArrowRight");
  expect(await lab.picture("landscape")).not.toBe(solid);
});

test("two clicks do what a drag does, to the start and to a data point", async ({ lab, page }) => {
  await lab.load(EXAMPLES);
  const handle = lab.element.getByRole("button", { name: /Start point/ });
  const landscape = lab.element.locator(".landscape");
  const target = await lab.spot(landscape, 0.4, 0.6);
  await handle.click();
  await page.mouse.click(...target);
  await lab.read(() => {});
  const [x, y] = await lab.spot(handle, 0.5);
  expect(Math.hypot(x - target[0], y - target[1])).toBeLessThan(3);
  await page.mouse.dblclick(x + 40, y);
  await lab.read(() => {});
  expect(Math.abs((await lab.spot(handle, 0.5))[0] + 40 - (await lab.spot(landscape, 0.5))[0])).toBeLessThan(
    3,
  );

  // The cursor starts a little above and to the right of the point (0, 0.5).
  await open(lab, "data");
  const chart = lab.element.locator(".chart");
  const voice = chart.locator("[aria-live]");
  await chart.focus();
  await press(lab, "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
  for (let tries = 0; tries < 20 && !/On point/.test(await voice.textContent()); tries++)
    await page.keyboard.press("ArrowDown");
  await expect(voice).toContainText("On point 2");
  await press(lab, "Enter", "Shift+ArrowUp", "Shift+ArrowUp", "Enter");
  const { targets } = (await lab.scenario()).objective;
  expect(targets.map((target, row) => Math.sign(target - EXAMPLES.objective.targets[row]))).toEqual([
    0, 1, 0, 0,
  ]);
});

test("the summary waits for the picture to settle, and it and the table give the plotted numbers", async ({
  lab,
}) => {
  await lab.load(WALL);
  const summaries = lab.element.locator(".summaries");
  await expect(summaries).toHaveAttribute("aria-live", "polite");
  const before = await summaries.textContent();
  await lab.select("Speed", "0.1×");
  await lab.click("Play");
  await expect(lab.element.locator(".clock b")).toHaveText("2");
  expect(await summaries.textContent()).toBe(before);
  await lab.read((element) => (element.pause(), element.seek(100)));
  await expect(summaries).toContainText("Landscape at step 100.");
  const median = String(Number((await lab.result()).methods[1].gap.q50.at(-1).toPrecision(3)));
  await expect(summaries).toContainText(new RegExp(`Averaged SGD falls from \\S+ to ${median}\\.`));

  await lab.click("Pictures as numbers");
  const table = lab.element.getByRole("dialog").getByRole("table");
  await expect(table).toBeVisible();
  const headings = await table.locator("thead th").allTextContents();
  const row = table.locator("tbody tr", {
    has: lab.page.getByRole("rowheader", { name: "100", exact: true }),
  });
  await expect(row.locator("> *").nth(headings.indexOf("Averaged SGD"))).toHaveText(median);
});

test("nothing scrolls sideways at 320 pixels, and the tabs keep to one row at any width", async ({
  lab,
  page,
}) => {
  await lab.load(EXAMPLES);
  for (const width of [620, 860, 960, 1100, 1280, 1920, 320]) {
    await page.setViewportSize({ width, height: 720 });
    const [height, typeSize] = await lab.element
      .locator(".tab-row")
      .evaluate((row) => [row.offsetHeight, parseFloat(getComputedStyle(row).fontSize)]);
    expect(height / typeSize, `at ${width}`).toBeLessThan(3);
  }
  await lab.unfold();
  for (const panel of PANELS) {
    await openWithCards(lab, panel);
    const beyond = await lab.read(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll(".lab *")]
        .filter(
          (part) =>
            part.checkVisibility() && part.getBoundingClientRect().right > 320.5 && !part.closest("table"),
        )
        .map((part) => part.outerHTML.slice(0, 80)),
    );
    expect(beyond, panel).toEqual([]);
  }
});

test.describe("by touch at 390 pixels", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("taps move the start and the playhead", async ({ lab, page }) => {
    await lab.load(WALL);
    const { start } = await lab.scenario();
    await lab.button("Landscape").tap();
    await lab.element.getByRole("button", { name: /Start point/ }).tap();
    await page.touchscreen.tap(...(await lab.spot(lab.element.locator(".landscape"), 0.55, 0.25)));
    expect((await lab.scenario()).start[1]).toBeGreaterThan(start[1] + 0.2);
    await lab.button("Chart").tap();
    // The first tap reads the chart, and the second clicks.
    const place = await lab.spot(lab.element.locator(".chart"), 0.4);
    await page.touchscreen.tap(...place);
    await page.touchscreen.tap(...place);
    expect((await view(lab)).playhead).toBeLessThan(100);
  });

  test("taps work a lesson's step, whose picture stays in sight", async ({ lab, page }) => {
    await lab.element.getByRole("button", { name: "Course" }).tap();
    await page.getByRole("button", { name: /Step sizes/ }).tap();
    // A tap that follows at once would count as the second half of a double tap.
    await page.waitForTimeout(350);
    await page.getByLabel("A gap 10 times smaller").tap();
    await page.touchscreen.tap(...(await lab.spot(lab.element.getByRole("slider"), 0.5)));
    expect((await lab.scenario()).methods[0].step.alpha).toBeCloseTo(0.6, 1);
    await expect(lab.element.locator(".chart")).toBeInViewport({ ratio: 1 });
    await lab.element.getByRole("button", { name: "Explain" }).tap();
    await expect(lab.element.locator(".answer")).toContainText("Your prediction is right");
    await expect(lab.element.locator(".answer")).toBeInViewport();
  });
});
