// The Course dialog, and the progress that the browser keeps.
import { lessons } from "../../dist/engine.mjs";
import { lesson } from "../node/course.mjs";
import { loadAxe, violations } from "./axe.mjs";
import { element, expect, Lab, SCRIPT, test } from "./hosts.mjs";
import { open, place } from "./lesson-pages.mjs";
import { openDialog, visit } from "./sharing.mjs";

const NOISE = lesson("noise");
const STEPS = NOISE.steps.length;

const course = async (lab) => (await openDialog(lab, "Course")).dialog;
const cardOf = (dialog, title) =>
  dialog.getByRole("listitem").filter({ has: dialog.page().getByRole("button", { name: title }) });
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const stored = (page) => page.evaluate(() => localStorage.getItem("sgd-lab-progress"));

async function answerFirstQuestion(lab) {
  await open(lab, { id: "noise" });
  await lab.element.getByRole("radio").last().check();
  await lab.click("Explain");
}

test("the course lists every lesson by track, with a picture and what it builds on", async ({
  lab,
  page,
}) => {
  test.setTimeout(180_000);
  const dialog = await course(lab);
  await expect(dialog.getByRole("heading", { level: 3 })).toHaveText([
    /From data to SGD/,
    /theory/,
    /Challenges/,
  ]);
  await expect(dialog.locator(".contents li")).toHaveCount(lessons.length);
  await expect(button(dialog, `16. ${lesson("assumptions").title}`)).toBeAttached();
  for (const { id, title } of lessons) {
    const card = cardOf(dialog, id === "challenges" ? title : `. ${title}`).first();
    for (const earlier of lesson(id).buildsOn)
      await expect(card.locator("small")).toContainText(lesson(earlier).title);
    await card.scrollIntoViewIfNeeded();
    const colours = () =>
      card.locator("canvas").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
    await expect.poll(colours, { message: id }).toBeGreaterThan(10);
  }
  await page.keyboard.press("Escape");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a later visit continues at the next step, with the predictions and the marks", async ({
  lab,
  page,
  site,
}) => {
  await answerFirstQuestion(lab);
  await visit(page, site);
  const dialog = await course(lab);
  await expect(cardOf(dialog, `1. ${NOISE.title}`)).toContainText(`1 of ${STEPS} steps finished`);
  await expect(button(dialog, "Continue")).toHaveAccessibleDescription(
    `1. ${NOISE.title}, step 2 of ${STEPS}`,
  );
  await button(dialog, "Continue").dblclick({ delay: 80 });
  await expect.poll(() => place(lab)).toEqual({ id: "noise", step: 2, explained: false });
  await expect(lab.element.locator(".dots .finished")).toHaveText(["1"]);
  await lab.click(`Step 1 of ${STEPS}, finished`);
  await expect(lab.element.getByRole("radio").last()).toBeChecked();
});

test("a finished lesson is marked, and Continue goes to the next one", async ({ lab, page }) => {
  await open(lab, { id: "noise" });
  for (let step = 1; step <= STEPS; step++) {
    await lab.click(`Step ${step} of ${STEPS}`);
    await lab.click("Explain");
  }
  const dialog = await course(lab);
  await expect(cardOf(dialog, `1. ${NOISE.title}`)).toContainText("✓ Finished");
  await loadAxe(page);
  for (const width of [1280, 320]) {
    await page.setViewportSize({ width, height: 720 });
    expect(await violations(page, {}, [{ fromShadowDom: ["sgd-lab-lessons", "dialog"] }])).toEqual([]);
    expect(await dialog.evaluate((part) => part.scrollWidth - part.clientWidth)).toBe(0);
  }
  await button(dialog, "Continue").click();
  await expect.poll(() => place(lab)).toEqual({ id: "step-sizes", step: 1, explained: false });
});

test("progress is cleared only after a second press", async ({ lab, page }) => {
  await answerFirstQuestion(lab);
  const dialog = await course(lab);
  await button(dialog, "Clear progress…").dblclick({ delay: 80 });
  await button(dialog, "Keep them").click();
  expect(await stored(page)).toContain("noise");
  await button(dialog, "Clear progress…").click();
  await button(dialog, "Clear them").click();
  await expect(dialog.getByRole("status")).toHaveText(/have been cleared/);
  await expect(button(dialog, "Clear progress…")).toBeFocused();
  await expect(button(dialog, "Start the course")).toBeAttached();
  expect(await stored(page)).toBeNull();
  await expect(lab.element.locator(".dots .finished")).toHaveCount(0);
  await expect(lab.element.locator(".answer dt")).toHaveText(["✓ The right answer"]);
});

test("two tabs add to the same progress", async ({ lab, context, site }) => {
  await open(lab, { id: "noise", step: 2 });
  const other = await visit(await context.newPage(), site);
  await answerFirstQuestion(other);
  await other.page.close();
  await lab.click("Explain");
  await expect(lab.element.locator(".dots .finished")).toHaveText(["1", "2"]);
});

for (const [condition, script] of Object.entries({
  forbidden: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Forbidden", "SecurityError");
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    }),
  "not JSON": () => localStorage.setItem("sgd-lab-progress", "{"),
  "of another shape": () =>
    localStorage.setItem(
      "sgd-lab-progress",
      '{"last":{"id":"gone","step":99},"lessons":{"noise":{"1":7},"azuma":3}}',
    ),
}))
  test(`where storage is ${condition}, progress lasts for the visit`, async ({ page, site }) => {
    await page.addInitScript(script);
    await page.goto(site);
    const lab = new Lab(page);
    await answerFirstQuestion(lab);
    await expect(lab.element.locator(".answer")).toContainText("Your prediction");
    await button(await course(lab), "Continue").click();
    await expect.poll(() => place(lab)).toMatchObject({ id: "noise", step: 2 });
  });

test("an embedded lesson gives feedback, and stores no progress on its host", async ({ page, host }) => {
  await page.goto(await host(SCRIPT + element()));
  const lab = new Lab(page);
  await answerFirstQuestion(lab);
  await expect(lab.element.locator(".answer")).toContainText("Your prediction");
  expect(await stored(page)).toBeNull();
});
