// The panels that show the proofs, and the presets.
import { expect, test, WALL } from "./fixtures.mjs";

const caption = (lab) => lab.element.locator(".caption");
const chart = (lab) => lab.element.locator(".chart");
const followed = (lab) => lab.element.locator(".followed");
const numbers = (text) =>
  text
    .replaceAll("−", "-")
    .match(/-?\d+(\.\d+)?/g)
    .map(Number);

for (const family of ["Built-in", "Data", "Formula"]) {
  test(`every ${family} preset opens, and none of its theorems is contradicted`, async ({ lab }) => {
    const pictures = new Set();
    const check = async () => {
      pictures.add(await lab.picture("chart"));
      expect(await lab.read((element) => element.error)).toBe("");
      await expect(lab.element.locator(".card.above, .divergences p")).toHaveCount(0);
    };
    await lab.chooseFamily(family);
    const thumbnails = await lab.element.locator(".gallery button").all();
    for (const thumbnail of thumbnails) await thumbnail.click().then(check);
    const menu = lab.element.getByLabel("More examples…");
    const examples = await menu.locator("option[value]").allTextContents();
    for (const label of examples) await menu.selectOption({ label: label.trim() }).then(check);
    expect(pictures.size).toBe(thumbnails.length + examples.length);
  });
}

test("every panel draws for every method, at the start, on the way and after diverging", async ({ lab }) => {
  const methods = ["sgd", "averaged-sgd", "epoch-gd", "prox-sgd", "adam"].map((kind) => ({ kind }));
  const wild = { domain: { kind: "plane" }, methods: [{ kind: "averaged-sgd", step: { c: 1e4, alpha: 0 } }] };
  for (const scenario of [{ methods }, wild]) {
    await lab.load({ ...scenario, seeds: 33, steps: 120 });
    const texts = await lab.read(async (element) => {
      const seen = [];
      for (const chip of element.shadowRoot.querySelectorAll(".chips .toggle")) {
        for (const tab of element.shadowRoot.querySelectorAll(".tabs button")) {
          for (const t of [0, 120]) {
            chip.click();
            tab.click();
            element.seek(t);
            await element.settled;
            seen.push(element.shadowRoot.querySelector(".lab").textContent);
          }
        }
      }
      return seen;
    });
    // Eleven panels, and the proof.
    expect(texts.length).toBe(24 * scenario.methods.length);
    expect(texts.filter((text) => /NaN|Infinity|\[object/.test(text))).toEqual([]);
  }
});

test("one step lists its stages with the numbers worked out by hand", async ({ lab }) => {
  const method = { kind: "prox-sgd", step: { c: 0.5 }, relaxation: 0.5 };
  const objective = {
    kind: "quadratic",
    hessian: [
      [1, 0],
      [0, 1],
    ],
  };
  await lab.load({
    objective,
    noise: { kind: "none" },
    penalty: { l1: 0.4 },
    start: [1.2, 0.2],
    methods: [method],
  });
  await lab.read((element) => element.seek(1));
  await lab.choosePanel("One step");
  const values = await lab.element.locator(".one-step li data").allInnerTexts();
  expect(values.map(numbers)).toEqual([
    [1],
    [0.5],
    [1.2, 0.2],
    [0.6, 0.1],
    [0.4, 0],
    [0.4, 0],
    [0.8, 0.1],
    [0.8, 0.1],
  ]);
  await lab.element.getByRole("button", { name: "One step forward" }).click();
  const revealed = lab.element.locator(".one-step li.done");
  await expect.poll(() => revealed.count()).toBeLessThan(8);
  await expect(revealed).toHaveCount(8);
});

test("the worst seed is followed in every panel, and its proof terms cover its gap", async ({ lab }) => {
  await lab.load(WALL);
  await lab.click("Worst seed");
  const { objective } = await lab.scenario();
  const { optimum, methods } = await lab.result();
  const [[xx, xy], [, yy]] = objective.hessian;
  const gaps = Array.from({ length: 1024 }, (_, seed) => {
    const [x, y] = [0, 1].map((axis) => methods[1].final[2 * seed + axis] - objective.center[axis]);
    return (xx * x * x + 2 * xy * x * y + yy * y * y) / 2 - optimum.value;
  });
  const worst = Math.max(...gaps);
  await lab.choosePanel("Proof terms");
  await expect(followed(lab)).toHaveText(String(gaps.indexOf(worst) + 1));
  const text = await caption(lab).innerText();
  const [gap, distance, step, martingale] = numbers(text);
  expect(gap / worst).toBeCloseTo(1, 2);
  expect(distance + step + (text.includes("− martingale") ? -martingale : martingale)).toBeGreaterThan(gap);
});

test("a click picks a seed in the peeling panel and on the landscape", async ({ lab, page }) => {
  await lab.load(WALL);
  await lab.choosePanel("Peeling");
  await page.mouse.click(...(await lab.spot(chart(lab), 0.42, 0.78)));
  await expect(followed(lab)).toHaveCount(1);
  await (await lab.reach(followed(lab).locator("button"))).click();
  await page.mouse.click(...(await lab.spot(lab.element.locator(".landscape"), 0.79, 0.7)));
  await expect(followed(lab)).toHaveCount(1);
});

test("the fair coin is above Azuma rarely, but has often crossed it", async ({ lab }) => {
  await lab.load(WALL);
  await lab.choosePanel("Martingale");
  await lab.select("Source", "Fair coin");
  await lab.openCards();
  const verdict = await lab.card("mart-azuma").locator(".verdict").innerText();
  expect(verdict).toContain("Exact chance now: 0.743%");
  const [now, , , , ever] = numbers(verdict);
  // Exactly 0.74% and 10.6%, to four standard errors.
  expect(Math.abs(now - 7.6)).toBeLessThan(11);
  expect(Math.abs(ever - 108.5)).toBeLessThan(40);
  await expect(lab.card("mart-azuma").locator(".assumptions")).not.toContainText("convex");
  await lab.select("Source", "Jackpot");
  await lab.openCards();
  const total = async (id) =>
    (await lab.card(id).locator(".term b").allInnerTexts()).reduce((sum, term) => sum + Number(term), 0);
  expect((await total("mart-azuma")) / (await total("mart-bernstein"))).toBeGreaterThan(6);
});

test("dragging the tail's threshold moves δ", async ({ lab, page }) => {
  await lab.load(WALL);
  await lab.choosePanel("Tail");
  await lab.select("Source", "Fair coin");
  await page.mouse.move(...(await lab.spot(chart(lab), 0.7, 0.7)));
  await page.mouse.down();
  await page.mouse.move(...(await lab.spot(chart(lab), 0.55, 0.7)), { steps: 3 });
  await page.mouse.up();
  const { delta } = await lab.scenario();
  expect(delta).toBeGreaterThan(0.1);
  const threshold = Number(/above ([\d.]+),/.exec(await caption(lab).innerText())[1]);
  expect(threshold).toBeCloseTo(Math.sqrt(2 * 1000 * Math.log(1 / delta)), 0);
});

test("a click on a sweep loads that setting", async ({ lab, page }) => {
  await lab.load(WALL);
  await lab.type("Step size c", "0.3");
  await lab.choosePanel("Sweep");
  await page.mouse.move(...(await lab.spot(chart(lab), 0.6)));
  const [, shown] = /step size c: ([\d.]+)/.exec(await lab.element.getByRole("tooltip").innerText());
  await page.mouse.click(...(await lab.spot(chart(lab), 0.6)));
  expect((await lab.scenario()).methods[1].step.c).toBe(Number(shown));
  await lab.select("Sweep", "c × α map");
  await lab.click("Epoch-GD");
  await page.mouse.move(...(await lab.spot(chart(lab), 0.43, 0.6)));
  const [c, alpha] = numbers(await lab.element.getByRole("tooltip").innerText());
  await page.mouse.click(...(await lab.spot(chart(lab), 0.43, 0.6)));
  const { scenario, view } = await lab.read((lab) => lab.state);
  expect(scenario.methods[view.focus]).toMatchObject({ kind: "averaged-sgd", step: { c, alpha } });
});

test("retuning the step for each horizon shows the rate 1/√T", async ({ lab, page }) => {
  await lab.select("More examples…", "tight-mean");
  await lab.choosePanel("Sweep");
  await lab.select("Sweep", "Horizon");
  const [c, slope] = numbers(await caption(lab).innerText());
  expect(slope).toBeCloseTo(-0.5, 1);
  await page.mouse.click(...(await lab.spot(chart(lab), 0.3)));
  const { steps, methods } = await lab.scenario();
  expect(steps).toBeLessThan(1000);
  expect(methods[0].step.c * Math.sqrt(steps)).toBeCloseTo(c, 2);
});

test("the steps panel judges the sums, and accounts for each epoch", async ({ lab }) => {
  await lab.load(WALL);
  await lab.choosePanel("Steps");
  for (const [alpha, verdict] of [
    ["0.5", "Ση² diverges"],
    ["0.75", "Ση² converges"],
    ["1.1", "Ση converges"],
  ]) {
    await lab.type("Decay α", alpha);
    await expect(caption(lab)).toContainText(verdict);
  }
  await lab.click("Epoch-GD");
  const { M, lambda } = (await lab.result()).constants;
  const [epoch, length, step, achieved, promised] = numbers(
    await lab.element.locator(".figure tr").last().innerText(),
  );
  expect([epoch, length]).toEqual([7, 256]);
  expect(step * 64 * lambda).toBeCloseTo(1, 2);
  expect(promised / ((8 * M * M) / (lambda * 512))).toBeCloseTo(1, 2);
  expect(achieved).toBeLessThan(promised);
});

test("the slice follows its ends, with the parabola between tangent and F", async ({ lab, page }) => {
  await lab.load(WALL);
  await lab.choosePanel("Slice");
  const before = await lab.picture("chart");
  await lab.element.getByRole("button", { name: /End A/ }).press("ArrowUp");
  expect(await lab.picture("chart")).not.toBe(before);
  await page.mouse.move(...(await lab.spot(chart(lab), 0.7)));
  const text = await lab.element.getByRole("tooltip").innerText();
  const heights = ["tangent", "λ-parabola", "F", "chord"].map(
    (name) => numbers(new RegExp(`^${name}\\s+(\\S+)`, "m").exec(text)[1])[0],
  );
  expect(heights).toEqual([...new Set(heights)].sort((a, b) => a - b));
});

test("a pinned band outlasts a change, and relaxing destroys zeros", async ({ lab, page }) => {
  await lab.load(WALL);
  const readAt = async (down) => {
    await page.mouse.move(...(await lab.spot(chart(lab), 0.7, down)));
    const text = await lab.element.getByRole("tooltip").innerText();
    return (name) => new RegExp(`^${name}\\s+(\\S+)`, "m").exec(text)[1];
  };
  const before = await lab.result();
  await lab.click("Pin");
  await lab.type("Step size c", "1");
  const after = await readAt(0.3);
  const heading = await lab.element.getByRole("tooltip").locator("b").first().innerText();
  const step = Number(/\d+$/.exec(heading)[0]);
  const median = String(Number(before.methods[1].gap.q50[before.t.indexOf(step)].toPrecision(3)));
  expect(after("pinned: η = 0.2/√t")).toBe(median);
  expect(after("Averaged SGD")).not.toBe(median);
  await lab.choosePreset("Lasso");
  await lab.type("Relaxation κ", "0.5");
  const share = await readAt(0.8);
  expect(Number(share("before relaxing"))).toBeGreaterThan(30);
  expect([share("after relaxing"), share("SGD")]).toEqual(["0", "0"]);
});

test("other bounds are a click away", async ({ lab }) => {
  await lab.load(WALL);
  await (await lab.openPopup("More bounds")).getByLabel(/^\s*Strongly convex( \(sc-avg-mean\))?\s*$/).check();
  await lab.page.keyboard.press("Escape");
  await expect(lab.card("sc-avg-mean")).toContainText("The step size is not c/k");
  await lab.click("Tune the step to the true λ");
  await expect(lab.card("sc-avg-mean")).toContainText("The mean is");
  await lab.click("Hide Strongly convex");
  await expect(lab.card("sc-avg-mean")).toHaveCount(0);
});
