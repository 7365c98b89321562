// Clipped SGD and SVRG, from their presets to their own controls.
import { expect, test } from "./fixtures.mjs";
import { caption } from "./panel-claims.mjs";

test("clipping has a circle in One step, and a sweep that only it offers", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await lab.choosePreset("Heavy tails: clipping");
  await lab.choosePanel("Sweep");
  await lab.select("Sweep", { label: "Threshold τ" });
  expect(await caption(lab)).toContain("A small threshold");
  await lab.element.locator(".chips button").nth(1).click();
  await expect(lab.element.getByRole("combobox", { name: "Sweep" })).toHaveValue("size");
  await lab.element.locator(".chips button").nth(0).click();

  await lab.choosePanel("One step");
  await lab.read((element) => element.seek(1));
  // Neither threshold is reached, so the two steps differ only in their circles.
  const pictureWith = async (threshold) => {
    await lab.type("Threshold τ", threshold);
    await lab.element.locator(".one-step li", { hasText: "Clipping" }).click();
    return lab.picture("landscape");
  };
  expect((await pictureWith("12")) === (await pictureWith("14"))).toBe(false);
});

test("SVRG's epoch length stays whole, and its switches and its remedy work", async ({ lab }) => {
  await lab.choosePreset("SVRG against SGD and gradient descent", "Data");
  expect(await caption(lab)).toContain("falls 10× in every 3,200 gradients");
  await lab.click("Per gradient");
  expect(await caption(lab)).toContain("falls 10× in every 400 steps");
  await lab.click("Variance");
  await lab.click("Linear time");
  expect(await lab.read(({ view }) => [view.variance, view.linearTime])).toEqual([undefined, undefined]);

  await lab.type("Epoch length m", "10");
  await lab.element.getByRole("slider", { name: "Epoch length m" }).press("ArrowRight");
  expect((await lab.scenario()).methods[0].inner).toBe(11);
  await expect(lab.card("svrg-mean")).toContainText("epochs too short");
  await lab.click("Use η = 1/(10L) and m = 50L/λ", lab.card("svrg-mean"));
  expect((await lab.result()).methods[0].bounds.map(({ id }) => id)).toEqual(["svrg-mean", "svrg-dist"]);
});
