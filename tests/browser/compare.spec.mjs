// Copies of a method, races of batch sizes, several pins, and two landscapes.
import { expect, test } from "./fixtures.mjs";
import { downloaded, openDialog } from "./sharing.mjs";

const SMALL = { seeds: 40, steps: 30, methods: [{ kind: "sgd", step: { c: 0.1, alpha: 0 } }] };
const names = (lab) => lab.element.locator(".chips .toggle > span");

test("a copy is named by what is changed in it, and so is each pin", async ({ lab, page }) => {
  await lab.load(SMALL);
  await lab.click("Duplicate and change SGD");
  await lab.type("Step size c", "0.03");
  await expect(names(lab)).toHaveText(["η = 0.1", "η = 0.03"]);
  for (const size of ["0.2", "0.4"]) {
    await lab.click("Pin");
    await lab.type("Step size c", size);
  }
  await expect(lab.element.locator(".pinned")).toHaveText(["pinned: η = 0.03", "pinned: η = 0.2"]);
  await lab.click("Remove “pinned: η = 0.03”");
  await expect(lab.element.locator(".pinned")).toHaveText(["pinned: η = 0.2"]);
  await lab.element.getByLabel("Band of η = 0.1").check();

  const label = "=<i>&mine</i>";
  await (await lab.reach(lab.element.getByLabel("Name of η = 0.4"))).fill(label);
  await page.keyboard.press("Enter");
  await expect(names(lab)).toHaveText(["η = 0.1", label]);
  const chart = (await openDialog(lab, "Export")).dialog.getByRole("region", { name: "chart" });
  const save = async (name) => String(await downloaded(chart.getByRole("button", { name })));
  const wordsIn = (svg) =>
    [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map(
      ({ textContent }) => textContent,
    );
  expect(await page.evaluate(wordsIn, await save("SVG"))).toContain(label);
  const csv = await save("CSV");
  expect(csv).toContain(`'${label}`);
  expect(csv).toContain("η = 0.1, 90%");
});

test("three batch sizes race, and go when the problem has no examples", async ({ lab }) => {
  await lab.load({ ...SMALL, seeds: 8, objective: { kind: "generated", n: 20, sampling: "reshuffled" } });
  const costs = async () => (await lab.result()).methods.map((method) => method.gradientsPerStep);
  const race = "Compare batches of 1, 16 and 256";
  await lab.click(race);
  await expect(names(lab)).toHaveText(["batch 1", "batch 16", "batch 256"]);
  await lab.click(race);
  await expect(names(lab)).toHaveText(["SGD"]);
  await lab.click(race);
  await lab.type("Batch size", "4");
  await lab.select("Sampling", "fresh");
  expect(await costs()).toEqual([4, 16, 256]);
  await lab.chooseFamily("Formula");
  await lab.element.locator(".problem-group").getByRole("textbox").first().fill("x^2 + y^2");
  await expect.poll(costs).toEqual([1, 1, 1]);
});

test("two landscapes follow one playhead, and each is described", async ({ lab }) => {
  await lab.load(SMALL);
  await lab.choosePanel("Side by side");
  await lab.click("Duplicate and change SGD", lab.element.locator(".side-by-side"));
  const pictures = () =>
    lab.read(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll(".side .landscape > canvas")].map((canvas) => canvas.ariaLabel),
    );
  await lab.type("Step size c", "0.01");
  await lab.read((element) => element.seek(7));
  const gaps = (await lab.result()).methods.map(
    ({ gap }) => `Median gap: ${Number(gap.q50.at(-1).toPrecision(3))}`,
  );
  await expect(lab.element.locator(".side-gap")).toHaveText(gaps.toReversed());
  expect(await pictures()).toEqual([
    expect.stringMatching(/η = 0.01\b.*\b7\b/),
    expect.stringMatching(/η = 0.1\b.*\b7\b/),
  ]);
  await lab.select("Method on the second landscape", { label: "η = 0.01" });
  await expect(lab.element.locator(".side-gap")).toHaveText(gaps);
  await lab.click("Remove η = 0.1");
  expect(await pictures()).toHaveLength(1);
});

test("the list compares gaps at equal cost, and a preset's seeds do not outlast it", async ({ lab }) => {
  const { seeds } = await lab.scenario();
  await lab.choosePreset("SVRG against SGD and gradient descent", "Data");
  await expect(lab.element.locator(".chips > p")).toContainText("Gap after 25,600 gradients");
  const gaps = await lab.element.locator(".chips b").allTextContents();
  // They pay for ten steps of gradient descent on 2,400 examples.
  const { t, methods } = await lab.result();
  expect(gaps[2]).toBe(methods[2].gap.q50[t.indexOf(10)].toPrecision(3));

  await lab.choosePreset("Flat ramp: beside its mirror image", "Built-in");
  expect((await lab.scenario()).seeds).toBe(seeds);
  await lab.click("Duplicate and change Averaged SGD");
  await lab.type("Step size c", "0.2");
  await expect(lab.element.locator(".side-title option:checked")).toHaveText(["η = 0.2", "η = 0.2"]);
});
