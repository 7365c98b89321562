// Typing an update rule, in the lab and in a challenge.
import { expect, test } from "./fixtures.mjs";

const field = (lab) => lab.element.getByRole("textbox", { name: "Update rule" });
const notes = (lab) => lab.element.locator(".update-rule").getByRole("status");

test("a rule starts from a method's settings, marks a mistake, and loses nothing", async ({ lab }) => {
  await lab.load({ methods: [{ kind: "adam", beta1: 0.6, step: { c: 0.03, alpha: 0 } }], seeds: 16 });
  await lab.select("Add a method…", "custom");
  await expect(lab.element.locator(".card.typed-rule")).toContainText("No proof covers a typed rule");
  await field(lab).fill("w = w - eta sign(g)");
  await lab.select("Start from…", "adam");
  await expect(field(lab)).toHaveValue(/^beta1 = 0.6\n/);
  const [adam, typed] = (await lab.result()).methods;
  expect(typed.gap.mean.at(-1)).toBeCloseTo(adam.gap.mean.at(-1), 10);

  const [running, picture] = [await field(lab).inputValue(), await lab.picture("chart")];
  await field(lab).fill("# 😀 <b>\nw = w - etag");
  await expect(lab.element.locator(".update-rule mark")).toHaveText("etag");
  await expect(notes(lab)).toContainText('Line 2: "etag" has no value: for a product, write eta g');
  expect(await lab.picture("chart")).toBe(picture);
  await field(lab).press("Escape");
  await expect(field(lab)).toHaveValue(running);

  await lab.select("Start from…", "zero-order");
  await expect(notes(lab)).toContainText("cannot be written as a rule");
  await lab.select("Start from…", "earlier");
  expect((await lab.scenario()).methods[1].update).toBe("w = w - eta sign(g)");
  await field(lab).fill("w = sqrt(2 - k)");
  await expect(lab.element.locator(".divergences")).toContainText("diverged at step 3");
});

test("the challenge of lesson 21 can be solved by typing, on a phone", async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await lab.read((element) => void (element.lesson = { id: "own-method", step: 4 }));
  const verdict = lab.element.locator(".challenge-verdict");
  await expect(verdict).toContainClass("failed");
  await field(lab).clear();
  await field(lab).pressSequentially("m = .9m + g\nw -= m\noutput += (w - output)/20");
  await expect(verdict).toContainClass("passed");
  await expect(field(lab)).toBeFocused();
});
