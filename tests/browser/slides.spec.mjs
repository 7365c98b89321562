import { readLesson } from "../../www/lessons/read.ts";
import { expect, Lab, test } from "./fixtures.mjs";
import { downloaded } from "./sharing.mjs";

const SMALL = { steps: 50, seeds: 16 };
const STATES = [
  {
    scenario: { ...SMALL, penalty: { l1: 0.3 }, methods: [{ kind: "prox-sgd", average: "step-weighted" }] },
    view: { panel: "tail", playhead: 20, camera: { turn: 10, tilt: 40 } },
  },
  { scenario: { ...SMALL, objective: { kind: "huber" } }, view: { focus: 1, guides: true } },
];

/** The editor's preview is a second lab. */
const mainLab = (page) => new Lab(page, page.locator("main > sgd-lab"));
const pictureOf = (lab) =>
  lab.read(({ scenario, view }) => ({ scenario, view: { ...view, panels: null, controls: null } }));

async function openEditor(lab) {
  await lab.act("Edit slides");
  const editor = lab.page.locator("sgd-slides dialog");
  const button = (name) => editor.getByRole("button", { name, exact: true });
  return { editor, button, field: (name) => editor.getByRole("textbox", { name, exact: true }) };
}

test("a lecture is made, survives a reload, is saved, and shows each picture as it was", async ({
  lab,
  page,
}) => {
  lab = mainLab(page);
  const pictures = [];
  for (const state of STATES) {
    await lab.read((element, state) => element.open(state), state);
    pictures.push(await pictureOf(lab));
    await lab.act("Add as slide");
    await expect(page.locator("sgd-slide-notice")).toContainText(`slide ${pictures.length}`);
  }
  await page.reload();
  const { editor, button, field } = await openEditor(lab);
  await field("Text").fill("Which is **larger**?");
  await button("Add a question").click();
  await field("Choice 1").fill("This");
  await field("Choice 2").fill("That");
  await expect(editor.locator(".preview .lesson")).toContainText(/is larger\?\s+This\s+That/);
  await button("Remove slide").click();
  await button("Undo").click();
  await button("Move the slide down").click();
  const { steps, warnings } = readLesson(String(await downloaded(button("Save as Markdown"))));
  expect([steps.map(({ question }) => question.prose.length), warnings]).toEqual([[0, 2], []]);

  await button("Present").click();
  await expect(lab.element).toHaveAttribute("presenting");
  expect(await pictureOf(lab)).toEqual(pictures[1]);
  const { width } = await lab.element.locator(".pictures").boundingBox();
  expect(width).toBeGreaterThan(0.95 * page.viewportSize().width);
  await page.keyboard.press("PageDown");
  await expect(lab.element.getByRole("radio")).toHaveCount(2);
  expect(await pictureOf(lab)).toEqual(pictures[0]);
  await page.keyboard.press("ArrowLeft");
  await expect(lab.element.getByRole("radio")).toHaveCount(0);
});

test("with storage forbidden, a written lesson gets a goal and a new picture, and the editor warns", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  await page.goto(site);
  const lab = mainLab(page);
  await lab.read((element, state) => element.open(state), { scenario: SMALL, view: { panels: "all" } });
  const { editor, button, field } = await openEditor(lab);
  const kept = "# Mine\n\n## Kept\nAs   it *was*. <!-- a note -->\n";
  const buffer = Buffer.from(`${kept}## Changed\nReach it.`);
  await editor.locator("[type=file]").setInputFiles({ name: "mine.md", mimeType: "text/markdown", buffer });
  await editor.getByRole("button", { name: "Changed" }).click();
  await button("Use the lab’s picture").click();
  await button("Add a goal").click();
  await field("At most").fill("0.25");
  await field("At most").press("Enter");
  await expect(editor.getByRole("alert").filter({ hasText: "cannot store the draft" })).toBeVisible();
  const saved = String(await downloaded(button("Save as Markdown")));
  expect(saved.startsWith(kept)).toBe(true);
  expect(readLesson(saved).steps[1]).toMatchObject({ question: { scenario: SMALL }, goal: { atMost: 0.25 } });
});
