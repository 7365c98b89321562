// Solving a challenge, handing it in, and marking a class on the page.
import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { exactGap, handIn, HOMEWORK, sgd } from "../node/homework.mjs";
import { loadAxe, violations } from "./axe.mjs";
import { expect, test } from "./fixtures.mjs";
import { open, place, unlitWords } from "./lesson-pages.mjs";

const verdict = (lab) => lab.element.locator(".challenge-verdict [role=status]");
const stepSize = async (lab) => (await lab.scenario()).methods[0].step.c;

const drop = (page, files) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of Object.entries(files)) dataTransfer.items.add(new File([content], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path(), "utf8");
}

test("a challenge judges each change, and keeps its problem and the student's method", async ({
  lab,
  page,
}) => {
  await open(lab, { text: HOMEWORK });
  await expect(verdict(lab)).toContainText("above the goal");
  expect(await lab.read(unlitWords), "the goal is drawn").toEqual([]);
  const problem = await lab.scenario();
  await lab.click("Show hint 1 of 2");
  await expect(lab.element.locator(".lesson .hint")).toHaveText([/Go faster/]);
  await lab.type("Step size c", "0.25");
  await expect(verdict(lab)).toContainText("fails on variant 1");
  await lab.element.getByRole("button", { name: /^Variant 1/ }).click();
  expect((await lab.scenario()).objective.center).toEqual([0, 10]);
  await lab.element.getByRole("button", { name: /^Problem/ }).click();
  await lab.type("Step size c", "0.5");
  await expect(verdict(lab)).toContainText("Passed");
  await expect(lab.element.locator(".dots .finished")).toHaveText(["1"]);
  await loadAxe(page);
  expect(await violations(page, {}, [])).toEqual([]);

  const solved = {
    ...problem,
    methods: [{ ...problem.methods[0], step: { c: 0.5, alpha: 0, shift: 0 } }, problem.methods[1]],
  };
  await lab.load({ ...solved, steps: 1000 });
  await drop(page, { "easy.json": "{}" });
  await expect(lab.element.locator(".refusal")).toContainText("locked");
  await lab.read((lab) => void (lab.state = { ...lab.state, scenario: { start: [1, 0] } }));
  expect(await lab.scenario()).toEqual(solved);

  await lab.click("Next");
  await lab.click("Previous");
  expect(await stepSize(lab)).toBe(0.5);
  await page.reload();
  await expect(verdict(lab)).toContainText("Passed");
  await lab.click("Start again");
  await expect(verdict(lab)).toContainText("above the goal");
  await page.goBack();
  await expect(verdict(lab)).toContainText("Passed");
  await lab.click("Open in the full lab");
  await lab.load({ steps: 7 });
  expect([(await lab.scenario()).steps, await lab.read((lab) => lab.view.goal)]).toEqual([7, undefined]);
});

test("a variant that is already on the second side changes places with the problem", async ({ lab }) => {
  const slopes = () =>
    lab.read(({ scenario, view }) => [scenario, view.beside].map((side) => side.objective.linear[0]));
  await open(lab, { id: "lower-bound", step: 5 });
  await lab.element.getByRole("button", { name: /^Variant 1/ }).click();
  expect(await slopes()).toEqual([-0.075, 0.075]);
  await lab.element.getByRole("button", { name: /^Problem/ }).click();
  expect(await slopes()).toEqual([0.075, -0.075]);
});

test("a hand-in holds the answers, and reopens them where nothing is stored", async ({ lab, page, site }) => {
  await open(lab, { text: HOMEWORK, step: 3 });
  await lab.element.getByRole("radio").last().check();
  await lab.click("Step 1 of 3");
  await lab.select("Your method", "heavy-ball");
  await lab.type("Step size c", "0.3");
  await lab.click("Hand in");
  await lab.click("Save the file");
  await expect(lab.element.locator("dialog .fault")).toHaveText("Type your name first.");
  await lab.element.getByLabel("Your name").fill("Zoë");
  const file = await downloaded(page, lab.button("Save the file"));
  const [method] = (await lab.scenario()).methods;
  expect(JSON.parse(file)).toEqual(JSON.parse(handIn("Zoë", [{ method }, null, { choice: 1 }])));

  await page.evaluate(() => localStorage.clear());
  await page.goto(site);
  await lab.read(() => {});
  await drop(page, { "work.json": file });
  await expect(lab.element.locator(".refusal")).toContainText("Open that lesson first");
  await drop(page, { "homework.md": HOMEWORK });
  await expect(verdict(lab)).toContainText("above the goal");
  await drop(page, { "work.json": file });
  await expect.poll(async () => (await lab.scenario()).methods[0]).toEqual(method);
  await lab.click("Step 3 of 3");
  await expect(lab.element.getByRole("radio").last()).toBeChecked();
});

test("files that are dropped together are marked", async ({ lab, page }) => {
  const ada = handIn("<b>Ada</b>", [{ method: sgd(0.5) }, null, { choice: 0 }]);
  await drop(page, { "ada.json": ada, "cut.json": "{" });
  const dialog = page.getByRole("dialog", { name: "Mark hand-ins" });
  await expect(dialog.getByRole("alert")).toContainText("Add the Markdown file of the lesson “Homework”");
  await drop(page, { "homework.md": HOMEWORK });
  await expect(dialog.getByRole("row")).toHaveText([/File/, /<b>Ada<\/b>\s*1\s*✓/, /3\s*✗/, /damaged/]);
  const csv = await downloaded(page, dialog.getByRole("button", { name: "Download CSV" }));
  const [first] = Papa.parse(csv, { header: true, dynamicTyping: true }).data;
  const value = expect.closeTo(exactGap(0.5, 10), 12);
  expect(first).toEqual({ file: "ada.json", student: "<b>Ada</b>", step: 1, passed: true, value });
  expect(await place(lab)).toBeUndefined();
});
