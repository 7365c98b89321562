// The lab shows little at once, and nothing in it moves or is lost unasked.
import { expect, Lab, test, WALL } from "./fixtures.mjs";

const CONTROLS = "button, input, select, textarea, summary, a[href]";

const shareOfPictures = async (lab) => {
  const { width, height } = lab.page.viewportSize();
  const boxes = await Promise.all(
    [".landscape", ".pane"].map((part) => lab.element.locator(part).boundingBox()),
  );
  return boxes.reduce((area, box) => area + box.width * box.height, 0) / (width * height);
};

test("the opening has at most 35 controls, and pictures on 55% of the screen", async ({ lab, page }) => {
  const count = await lab.element.locator(CONTROLS).filter({ visible: true }).count();
  expect(count).toBeGreaterThan(20);
  expect(count).toBeLessThanOrEqual(35);
  const share = await shareOfPictures(lab);
  expect(share).toBeGreaterThan(0.55);
  await page.setViewportSize({ width: 1920, height: 1080 });
  expect(await shareOfPictures(lab)).toBeGreaterThan(share);
});

test("no control is inside more than one fold, so that a second click uses it", async ({ lab }) => {
  for (const family of ["Built-in", "Data", "Formula"]) {
    await lab.chooseFamily(family);
    await lab.element.locator(".gallery button").first().click();
    await lab.read(() => {});
    const deep = lab.element.locator("details details").locator("button, input, select, textarea");
    expect(await deep.evaluateAll((all) => all.map((control) => control.outerHTML)), family).toEqual([]);
  }
});

test("each method's final gap stands beside the sliders", async ({ lab }) => {
  await lab.type("Step size c", "0.1");
  const shown = await lab.element.locator(".chips b").allTextContents();
  const { methods } = await lab.result();
  expect(shown.map(Number)).toEqual(methods.map(({ gap }) => Number(gap.q50.at(-1).toPrecision(3))));
});

test("a change that withholds the bounds leaves their cards in sight, with the reason", async ({ lab }) => {
  await lab.load(WALL);
  await lab.click("Averaged SGD");
  await lab.select("Domain", "plane");
  for (const id of ["avg-mean", "avg-azuma", "avg-bernstein"]) {
    await expect(lab.card(id).locator(".summary")).toHaveText("Withheld: gradients unbounded");
    await expect(lab.card(id)).toBeInViewport({ ratio: 1 });
  }
  await expect(lab.card("quad-exact")).toBeInViewport({ ratio: 0.9 });
});

test("More bounds is a list of ticks", async ({ lab }) => {
  const list = await lab.openPopup("More bounds");
  await list.getByLabel("Azuma").uncheck();
  await expect(lab.card("avg-azuma")).toHaveCount(0);
  await list.getByLabel("Gaussian tail").check();
  await expect(lab.card("avg-gauss")).toHaveClass(/withheld/);
  await list.getByLabel("Azuma").check();
  await expect(lab.card("avg-azuma")).toHaveClass(/holds/);
});

test("the start stays where it is dropped, so the view has not moved", async ({ lab, page }) => {
  await lab.load({ domain: { kind: "plane" }, start: [-1.5, 1] });
  const handle = lab.element.locator(".handle");
  const [x, y] = await lab.spot(handle, 0.5);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 120, y + 70, { steps: 4 });
  await page.mouse.up();
  expect((await lab.scenario()).start[0]).toBeGreaterThan(-1.2);
  const [droppedX, droppedY] = await lab.spot(handle, 0.5);
  expect(Math.hypot(droppedX - x - 120, droppedY - y - 70)).toBeLessThan(3);
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
])
  test(`a drag moves no part of the page, and closed folds catch up: ${viewport.width} wide`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await lab.element.evaluate((element, scenario) => (element.state = { scenario, view: { focus: 1 } }), {
      ...WALL,
      seeds: 64,
    });
    const slider = lab.element.getByRole("slider", { name: "Step size c" });
    const folded = () => lab.read(({ shadowRoot }) => shadowRoot.querySelector(".card .inside").textContent);
    const before = await folded();
    const [[x, y], places] = [await lab.spot(slider, 0.5), new Set()];
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (let offset = -60; offset <= 60; offset += 6) {
      await page.mouse.move(x + offset, y);
      await lab.read(() => {});
      places.add(
        JSON.stringify([await slider.boundingBox(), await lab.element.locator(".chart").boundingBox()]),
      );
    }
    await page.mouse.up();
    expect([...places]).toHaveLength(1);
    const dragged = await folded();
    expect(dragged).not.toBe(before);
    await lab.element.evaluate((element) => (element.state = { ...element.state }));
    expect(await folded()).toBe(dragged);
  });

test("nothing moves as the page loads", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(site);
  await new Lab(page).read(() => document.fonts.ready.then(() => {}));
  const moved = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  expect(moved).toBeLessThan(0.001);
});

test("Back undoes one change at a time", async ({ lab, page }) => {
  const changes = [
    () => lab.type("Step size c", "0.1"),
    () => lab.type("Noise size", "2"),
    () => lab.select("Domain", "ball"),
    () => lab.click("SGD"),
    () => lab.choosePanel("Tail"),
    () => lab.choosePreset("Bowl"),
  ];
  const state = () => lab.read(({ scenario, view }) => [scenario, view.focus, view.panel]);
  const earlier = [];
  for (const change of changes) {
    earlier.push(await state());
    const entries = await page.evaluate(() => history.length);
    await change();
    await expect.poll(() => page.evaluate(() => history.length)).toBe(entries + 1);
  }
  for (const expected of earlier.toReversed()) {
    await page.goBack();
    await expect.poll(state).toEqual(expected);
  }
});

test("switching a choice away and back restores its values", async ({ lab }) => {
  await lab.load({
    noise: { kind: "spikes", scale: [0.3, 0.7], probability: 0.11 },
    domain: { kind: "ball", radius: 3.5 },
  });
  const before = await lab.scenario();
  for (const [label, away, back] of [
    ["Domain", "plane", "ball"],
    ["Domain", "box", "ball"],
    ["Noise", "none", "spikes"],
    ["Noise", "gaussian", "spikes"],
  ]) {
    await lab.select(label, away);
    expect(await lab.scenario()).not.toEqual(before);
    await lab.select(label, back);
    expect(await lab.scenario(), `${label}: ${away}`).toEqual(before);
  }
});

test("Escape cancels a typed value", async ({ lab }) => {
  const before = await lab.scenario();
  const field = lab.element.getByLabel("Step size c, typed");
  await field.fill("7");
  await field.press("Escape");
  await field.blur();
  await expect(field).toHaveValue("0.04");
  expect(await lab.scenario()).toEqual(before);
});

test("a refusal appears under its field, and covers nothing", async ({ lab }) => {
  await lab.type("Step size c", "-3");
  const refusal = lab.element.locator(".refusal");
  await expect(refusal).toContainText("Step size must be above 0");
  const [box, own, next] = await Promise.all([
    refusal.boundingBox(),
    lab.element.getByRole("slider", { name: "Step size c" }).boundingBox(),
    lab.element.getByLabel("Decay α, typed").boundingBox(),
  ]);
  expect(box.y - (own.y + own.height)).toBeGreaterThanOrEqual(0);
  expect(box.y - (own.y + own.height)).toBeLessThan(20);
  expect(box.y + box.height).toBeLessThanOrEqual(next.y);
});
