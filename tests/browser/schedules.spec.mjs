// Typing a step size or a relaxation as a formula.
import { expect, test } from "./fixtures.mjs";

const steps = async (lab) => (await lab.scenario()).methods.map(({ step }) => step);

test("a schedule is chosen, scaled, mistyped, swept and left again", async ({ lab }) => {
  await lab.load({ methods: [{ kind: "sgd" }, { kind: "averaged-sgd" }], steps: 200, seeds: 16 });
  await lab.read((element) => (element.view = { focus: 0 }));
  const before = await steps(lab);
  await lab.select("Step η", { label: "Your own schedule" });
  await lab.select("Shape", { label: "Warm-up, stable, decay" });
  await lab.type("Step size c", "0.1");
  const step = { formula: "min(10k/T, 1, 5(1 - k/T))", c: 0.1 };
  expect(await steps(lab)).toEqual([step, step]);
  await expect(lab.element.locator(".schedule-plot")).toHaveAccessibleName(
    /200 steps.* is 0\.005, the largest is 0\.1, and the last is 0\.$/,
  );
  await expect(lab.card("last-any-mean")).toContainText("Any schedule");
  await expect(lab.card("last-mean")).toContainText("the step sizes grow");

  const [field, fault] = [lab.element.getByLabel("The schedule"), lab.element.locator(".schedule .fault")];
  await field.fill("1 - x/T");
  await expect(fault.locator("mark")).toHaveText("x");
  await field.press("Escape");
  await expect(field).toHaveValue(step.formula);
  await field.fill("1 - k/150");
  await expect(fault).toContainText("The schedule must not be negative, but at k = 151");
  await expect(field).toHaveValue("1 - k/150");
  expect(await steps(lab)).toEqual([step, step]);
  // In a shorter run the same text is good.
  await lab.type("Steps T", "150");
  await expect(fault).toBeEmpty();
  await expect.poll(async () => (await steps(lab))[1]).toEqual({ formula: "1 - k/150", c: 0.1 });

  await lab.choosePanel("Sweep");
  await lab.page.mouse.click(...(await lab.spot(lab.element.locator(".chart"), 0.25)));
  await expect.poll(async () => (await steps(lab))[0].c).toBeLessThan(0.05);
  expect((await steps(lab))[0].formula).toBe("1 - k/150");

  await lab.select("Step η", { label: "c / t^α" });
  expect(await steps(lab)).toEqual(before);
});

test("a relaxation is typed, and must stay at most 1", async ({ lab }) => {
  await lab.load({ methods: [{ kind: "prox-sgd", relaxation: 0.5 }], steps: 100, seeds: 16 });
  const relaxation = async () => (await lab.scenario()).methods[0].relaxation;
  const typed = await lab.reach(lab.element.getByLabel("Type κ as a formula"));
  await typed.check();
  const field = lab.element.getByLabel("The formula for κ");
  await field.fill("2/k");
  expect(await relaxation()).toEqual({ formula: "2/k", c: 0.5 });
  await field.fill("3/k");
  await expect(lab.element.locator(".schedule .fault")).toContainText("at k = 1 it gives 1.5");
  await typed.uncheck();
  expect(await relaxation()).toBe(0.5);
});
