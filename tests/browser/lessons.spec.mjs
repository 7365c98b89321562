// The lesson player, and lecturers' own lessons.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { root } from "../../scripts/shell.mjs";
import { FILES, lesson } from "../node/course.mjs";
import { inLab, loadAxe, violations } from "./axe.mjs";
import { decodeLink } from "../../www/share/link.ts";
import { expect, Lab, test } from "./fixtures.mjs";
import { heading, open, place, SAMPLE } from "./lesson-pages.mjs";
import { linkAfter, openDialog } from "./sharing.mjs";

const [, EXAMPLE] = /````markdown\n([^]*?)````/.exec(readFileSync(join(root, "docs/lessons.md"), "utf8"));

async function pick(lab, text) {
  await lab.click("Course");
  await lab.page
    .locator("sgd-lab-lessons input")
    .setInputFiles({ name: "own.md", mimeType: "text/markdown", buffer: Buffer.from(text) });
}

const IDS = [...FILES.keys()];
const markdownOf = (id) => readFileSync(join(root, "lessons", FILES.get(id)), "utf8");
const longest = IDS.reduce((a, b) => (markdownOf(b).length > markdownOf(a).length ? b : a));
const [LONGEST, LONGEST_OPENING] = [markdownOf(longest), lesson(longest).steps[0]];

/** Asks the page, since a heading's formulas are not shown as they were written. */
const showsLongest = async (lab) => {
  await expect(heading(lab)).toBeVisible();
  await expect.poll(async () => (await place(lab))?.text?.startsWith(LONGEST)).toBe(true);
};

test("the keyboard alone gets through a lesson, and never loses its place", async ({ lab, page }) => {
  const tabTo = async (target, key = "Tab") => {
    for (let presses = 0; !(await target.evaluate((part) => part.matches(":focus"))); presses++) {
      expect(presses).toBeLessThan(30);
      await page.keyboard.press(key);
    }
  };
  const press = async (name, key) => {
    await tabTo(page.getByRole("button", { name, exact: true }), key);
    await page.keyboard.press("Enter");
    await lab.read(() => {});
  };
  await press("Course");
  await press("Start the course");
  await expect(lab.element.getByRole("group", { name: "Lesson text" })).toBeFocused();
  await open(lab, { text: SAMPLE });
  await expect(heading(lab)).toHaveText("The floor");
  for (const key of ["Tab", "ArrowDown"]) await page.keyboard.press(key);
  const slider = lab.element.locator(".course").getByRole("slider");
  await tabTo(slider);
  await page.keyboard.press("ArrowLeft");
  const { c } = (await lab.scenario()).methods[0].step;
  expect(c).toBeLessThan(0.1);
  await expect(slider).toHaveAttribute("aria-valuetext", String(c));
  await press("Explain");
  await expect(lab.element.getByRole("region", { name: "Lesson" })).toMatchAriaSnapshot(`
    - button "Step 1 of 2, finished"
    - button "Step 2 of 2"
    - group "Lesson text":
      - heading "The floor" [level=2]
      - term: ✓ Your prediction is right
      - definition: A lower floor
    - button "Next"
  `);
  for (const name of ["Next", "Explain", "Summary"]) {
    await expect(page.getByRole("button", { name, exact: true })).toBeFocused();
    await press(name);
  }
  await press("Open in the full lab", "Shift+Tab");
  await expect(lab.element.locator(".stage :focus")).toHaveCount(1);
});

test("a student predicts, sees why, and leaves for the full lab", async ({ lab, page }) => {
  await open(lab, { text: SAMPLE });
  await expect(lab.element.locator(".course").getByRole("slider")).toBeInViewport({ ratio: 1 });
  await expect(lab.element.locator(".tools > *")).toHaveText(["Pin"]);
  await page.getByLabel("The same floor").check();
  await lab.click("Explain");
  await expect(lab.element.locator(".pinned")).toHaveText(["pinned: η = 0.1"]);
  const rows = ["✗ Your prediction The same floor", "✓ The right answer A lower floor"];
  await expect(lab.element.locator(".answer > div")).toHaveText(rows);
  await expect(lab.element.locator(".named").first()).toHaveCSS("--tone", "#ce6f00");
  const scenario = await lab.scenario();
  expect(scenario.methods[0].step.c).toBe(0.01);
  await expect.poll(() => decodeLink(new URL(page.url()).hash.slice(1)).lesson?.explained).toBe(true);
  await page.reload();
  await expect(lab.element.locator(".answer > div")).toHaveText(rows);
  expect(await lab.read(({ view }) => view.pins[0].scenario.methods[0].step.c)).toBe(0.1);
  await lab.click("Open in the full lab");
  expect(await place(lab)).toBeUndefined();
  expect(await lab.read((lab) => lab.state)).toMatchObject({
    scenario,
    view: { panels: "all", controls: "all" },
  });
});

test("a clicker turns the pages, and the address keeps the place and the student's changes", async ({
  lab,
  page,
}) => {
  // Changes that come before the address is written share one history entry, so each waits for it.
  await linkAfter(lab, () => open(lab, { text: SAMPLE, step: 2, explained: true }));
  for (const [key, step, explained] of [
    ["PageDown", 3, false],
    ["PageUp", 2, true],
    ["PageUp", 2, false],
    ["PageUp", 1, true],
  ]) {
    await lab.read(() => {});
    await linkAfter(lab, () => page.keyboard.press(key));
    expect(await place(lab)).toMatchObject({ step, explained });
  }
  const slider = lab.element.locator(".course").getByRole("slider");
  await linkAfter(lab, () => slider.press("ArrowRight"));
  const state = await lab.read((lab) => lab.state);
  await page.reload();
  expect(await lab.read((lab) => lab.state)).toEqual(state);
  await page.goBack();
  await expect.poll(async () => (await lab.scenario()).methods[0].step.c).toBe(0.01);
  await page.goBack();
  await expect(heading(lab)).toHaveText("The start");
});

test("a lesson ends with what was learned, beside its last picture", async ({ lab, page }) => {
  await open(lab, { text: SAMPLE });
  await page.getByLabel("The same floor").check();
  await lab.click("Step 2 of 2");
  await page.getByLabel("At one point").check();
  await lab.click("Explain");
  await lab.read((lab) => lab.seek(7));
  await lab.click("Summary");
  await expect(heading(lab)).toHaveText("What you learned");
  await expect(lab.element.locator(".lesson li")).toHaveText([/lower floor/, /share a start/]);
  await expect(lab.element.locator(".lesson")).toContainText("You predicted 1 of 2 answers correctly.");
  await expect(lab.element.locator(".dots button")).toHaveCount(2);
  expect(await lab.read(({ view }) => view.playhead)).toBe(7);
  await loadAxe(page);
  expect(await violations(page, {}, [inLab(".course")])).toEqual([]);
});

test("a double click turns one page, and presses nothing on the next", async ({ lab, page }) => {
  await open(lab, { text: SAMPLE });
  for (const [name, step, explained] of [
    ["Explain", 1, true],
    ["Next", 2, false],
    ["Previous", 1, true],
  ]) {
    await page.getByRole("button", { name, exact: true }).dblclick({ delay: 80 });
    expect(await place(lab)).toMatchObject({ step, explained });
  }
});

test("a word lights its mark while it is pointed at or has the focus", async ({ lab, page }) => {
  const pointed = () => lab.read(({ exhibit }) => exhibit.model.pointed);
  const word = (name) => lab.element.locator(".lesson").getByRole("button", { name });
  await open(lab, { text: SAMPLE, explained: true });
  await word("its band").hover();
  expect(await pointed()).toEqual({ kind: "mark", name: "band" });
  await heading(lab).hover();
  expect(await pointed()).toBeUndefined();
  await word("SGD").focus();
  expect(await pointed()).toEqual({ kind: "method", name: "0" });
  await page.keyboard.press("Escape");
  expect(await pointed()).toBeUndefined();
  await page.keyboard.press("Enter");
  expect(await pointed()).toBeDefined();
  await page.keyboard.press("PageDown");
  await expect(heading(lab)).toHaveText("The start");
  expect(await pointed()).toBeUndefined();
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("a tapped word keeps its mark lit until the next tap", async ({ lab }) => {
    const pointed = () => lab.read(({ exhibit }) => exhibit.model.pointed);
    await open(lab, { text: SAMPLE, explained: true });
    await lab.element.getByRole("button", { name: "its band" }).tap();
    expect(await pointed()).toEqual({ kind: "mark", name: "band" });
    await heading(lab).tap();
    expect(await pointed()).toBeUndefined();
  });

  test("a double tap turns one page", async ({ lab, page }) => {
    await open(lab, { text: SAMPLE });
    const spot = await lab.spot(page.getByRole("button", { name: "Explain" }), 0.5);
    await page.touchscreen.tap(...spot);
    await page.touchscreen.tap(...spot);
    expect(await place(lab)).toMatchObject({ step: 1, explained: true });
  });
});

test("the map of rates links each cell to a run", async ({ lab, page }) => {
  await lab.click("Course");
  await page.getByRole("button", { name: "Map of rates" }).click();
  const links = readFileSync(join(root, "lessons/map.md"), "utf8").match(/\[Run it\]/g);
  await expect(page.getByRole("button", { name: "Run it" })).toHaveCount(links.length);
  await page
    .getByRole("row", { name: /^Smooth/ })
    .first()
    .getByRole("button")
    .nth(1)
    .click();
  await expect(heading(lab)).toHaveText("SGD, smooth");
  await expect(lab.card("prox-avg-mean")).toHaveClass(/holds/);
});

test("the documented example opens, is true, and travels in a link", async ({ lab, page, browser }) => {
  await pick(lab, EXAMPLE);
  await expect(heading(lab)).toHaveText("A constant step");
  const floor = async () => (await lab.result()).methods[0].gap.mean.at(-1);
  const [before, address] = [await floor(), page.url()];
  await lab.click("Explain");
  expect(before / (await floor())).toBeCloseTo(4, 1);
  await expect(page).not.toHaveURL(address);
  const other = await browser.newPage();
  await other.goto(page.url());
  expect(await place(new Lab(other))).toMatchObject({ text: EXAMPLE, explained: true });
  await other.close();
});

test("the longest built-in lesson, as a lecturer's own, travels in Share's link", async ({
  lab,
  page,
  browser,
}) => {
  await pick(lab, LONGEST);
  await showsLongest(lab);
  await openDialog(lab, "Share");
  const other = new Lab(await browser.newPage());
  await other.page.goto(await page.getByLabel("Link text").inputValue());
  await showsLongest(other);
  await other.page.close();
});

test("a lesson too long for a link survives a reload, and elsewhere asks for its file", async ({
  lab,
  page,
  browser,
}) => {
  // Chinese characters in no order, which do not compress.
  const codes = new Uint16Array(
    Uint8Array.from(createHash("shake256", { outputLength: 60_000 }).digest()).buffer,
  );
  const filler = Array.from(codes, (code) => String.fromCharCode(0x4e00 + (code % 20_000)));
  await pick(lab, LONGEST + `\n<!-- ${filler.join("")} -->\n`);
  await showsLongest(lab);
  await lab.read(() => {});
  await page.reload();
  await showsLongest(lab);
  const other = await browser.newPage();
  await other.goto(page.url());
  await openDialog(lab, "Share");
  await expect(page.getByRole("dialog")).toContainText("This lesson is too large for a link");
  await expect(page.getByLabel("Link text")).toHaveCount(0);
  await expect(other.getByText("Ask for the lesson file.")).toBeVisible();
  expect((await new Lab(other).scenario()).steps).toBe(LONGEST_OPENING.question.scenario.steps);
  await other.close();
});

test("a bad lesson is refused with its step and cause, and changes nothing", async ({ lab, page }) => {
  const before = await lab.read((lab) => lab.state);
  for (const [bookmark, message] of [
    ["nonesuch", 'lesson: "nonesuch" is not one of tour'],
    [{ text: SAMPLE, step: 4 }, "lesson.step: this lesson has only 2"],
    [{ id: "noise", step: 0 }, "lesson.step: must be a whole number"],
    [{ text: '# T\n## A\n```json\n{"view":{"controls":["stp"]}}\n```' }, 'Step 1, “A”: view.controls: "stp"'],
  ]) {
    await open(lab, bookmark);
    expect(await lab.read((lab) => lab.error)).toContain(message);
  }
  await pick(lab, '# T\n## A\n## B\n```json\n{"scenario":{"domain":{"kind":"ball","radius":-1}}}\n```');
  await expect(page.locator(".fault")).toContainText("Step 2, “B”: domain.radius: must be above 0");
  expect(await lab.read((lab) => lab.state)).toEqual(before);
});

test("a lesson's text runs no script and fetches nothing", async ({ lab, page, site }) => {
  const requests = [];
  page.on("request", (request) => request.url().includes("bait") && requests.push(request.url()));
  const text = [
    "# T\n## A",
    "<script>window.ran = true</script>",
    `Inline <img src="${site}bait" onerror="window.ran = true"> ![a picture](${site}bait)`,
    `[one](javascript:window.ran=true) [two](data:text/html,x) <javascript:window.ran=true> [safe](${site})`,
    String.raw`$\href{javascript:window.ran=true}{x}$ $\includegraphics{bait}$ $\style{background:url(bait)}{x}$ $w^_$`,
  ];
  await open(lab, { text: text.join("\n\n") });
  await expect(lab.element.locator(".lesson")).toContainText("<script>window.ran = true</script>");
  await expect(lab.element.locator(".lesson").locator("script, img, [href]")).toHaveText(["safe"]);
  expect([await page.evaluate(() => window.ran), requests]).toEqual([undefined, []]);
});

test("the element takes an id or Markdown, and leaves a clicker's keys to its host", async ({
  page,
  site,
}) => {
  await page.goto(`${site}embed.html`);
  await page.evaluate((text) => {
    const script = `<script type="text/markdown">\n${text.replace(/^/gm, "      ")}</script>`;
    document.body.insertAdjacentHTML(
      "beforeend",
      `<sgd-lab id="a" lesson="azuma"></sgd-lab><sgd-lab id="b">${script}</sgd-lab>`,
    );
  }, EXAMPLE);
  const [builtIn, own] = ["#a", "#b"].map((id) => new Lab(page, page.locator(id)));
  expect((await builtIn.scenario()).methods).toEqual([{ kind: "gambler" }]);
  await expect(heading(own)).toHaveText("A constant step");
  await builtIn.click("Explain");
  await page.keyboard.press("PageDown");
  expect(await place(builtIn)).toEqual({ id: "azuma", step: 1, explained: true });
});
