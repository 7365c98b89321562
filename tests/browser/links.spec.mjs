import { decodeLink } from "../../www/share/link.ts";
import { expect, Lab, test } from "./fixtures.mjs";
import { dataScenario, fixture, linkAfter, linkOf, setState, stateOf, visit } from "./sharing.mjs";

const LINK = fixture("format-1.link.txt").trim();
const STATE = JSON.parse(fixture("format-1.json"));

const entries = (page) => page.evaluate(() => history.length);
const stepSize = async (lab) => (await lab.scenario()).methods[1].step.c;

function numbersOf({ t, optimum, methods }) {
  const last = ({ gap, final }) => ({
    mean: gap.mean.at(-1),
    median: gap.q50.at(-1),
    upper: gap.upper.at(-1),
    firstSeed: final.slice(0, 2),
  });
  return { t: t.at(-1), optimum: optimum.point, methods: methods.map(last) };
}

for (const file of ["", "embed.html"]) {
  test(`/${file} gives a link of format 1 its state and its numbers`, async ({ page, site }) => {
    const lab = await visit(page, site + file + LINK);
    expect(await stateOf(lab)).toMatchObject(STATE);
    expect(numbersOf(await lab.result())).toEqual(JSON.parse(fixture("format-1.numbers.json")));
  });
}

test("the address holds the whole state in letters and digits, and reload restores it", async ({
  lab,
  page,
}) => {
  const link = await linkAfter(lab, () => setState(lab, { ...STATE, view: { ...STATE.view, playhead: 77 } }));
  expect(new URL(link).hash).toMatch(/^#[0-9A-Za-z]{20,300}$/);
  const [state, result] = [await stateOf(lab), await lab.result()];
  await page.reload();
  expect(await stateOf(lab)).toEqual(state);
  expect(await lab.result()).toEqual(result);
});

test("Back and Forward undo and redo, and a drag or a held key is one step", async ({ lab, page }) => {
  const first = await stepSize(lab);
  await linkAfter(lab, () => lab.type("Step size c", "0.5"));
  const before = await entries(page);
  const slider = lab.element.getByRole("slider", { name: "Step size c" });
  await linkAfter(lab, async () => {
    await page.mouse.move(...(await lab.spot(slider, 0.5)));
    await page.mouse.down();
    for (const across of [0.4, 0.3, 0.2]) {
      await page.mouse.move(...(await lab.spot(slider, across)));
      await page.waitForTimeout(100);
    }
    await page.mouse.up();
  });
  const dragged = await stepSize(lab);
  await linkAfter(lab, async () => {
    for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down("ArrowRight");
    await page.keyboard.up("ArrowRight");
  });
  await linkAfter(lab, () => lab.choosePanel("Tail"));
  expect(await entries(page)).toBe(before + 3);

  await page.goBack();
  await expect.poll(async () => (await stateOf(lab)).view.panel).toBe("convergence");
  for (const [move, c] of [
    ["goBack", dragged],
    ["goBack", 0.5],
    ["goBack", first],
    ["goForward", 0.5],
    ["goForward", dragged],
  ]) {
    await page[move]();
    await expect.poll(() => stepSize(lab)).toBe(c);
  }
  expect(await entries(page)).toBe(before + 3);
});

test("a held shortcut does not flood the history", async ({ lab, page }) => {
  await linkAfter(lab, () => lab.choosePanel("Tail"));
  const [before, size] = [await entries(page), await stepSize(lab)];
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down("d");
  await linkAfter(lab, () => page.keyboard.up("d"));
  expect(await stepSize(lab)).toBeGreaterThan(30 * size);
  // The first press cannot be told from a single one.
  expect(await entries(page)).toBeLessThanOrEqual(before + 2);
});

test("playing adds no step, rewrites the address seldom, and pausing records the playhead", async ({
  lab,
  page,
}) => {
  await expect(page).toHaveURL(/#./);
  const before = await entries(page);
  let rewrites = 0;
  page.on("framenavigated", () => rewrites++);
  await lab.element.evaluate((element) => element.play());
  await expect.poll(async () => (await stateOf(lab)).view.playhead).toBeGreaterThan(30);
  await linkAfter(lab, () => lab.element.evaluate((element) => element.pause()));
  expect(rewrites).toBeLessThan(20);
  expect(await entries(page)).toBe(before);
  const { view } = await stateOf(lab);
  await page.reload();
  expect((await stateOf(lab)).view).toEqual(view);
});

const BAD_LINKS = {
  "cut short": [LINK.slice(0, -1), /damaged/],
  "with a bad escape": ["#%E0%A4%A", /damaged/],
  "of a later format": [LINK.replace("v1", "v2"), /later release/],
  "with a bad scenario": [linkOf('{"scenario":{"steps":0}}'), /steps: must be/],
  "with a bad view": [linkOf('{"view":{"panels":["tale"]}}'), /view\.panels: "tale"/],
};

// The page treats these as it does a link that is cut short.
test("a link is damaged if it is cut in half, has a letter changed, or would unpack to 20 MB", () => {
  const changed = LINK.slice(0, 90) + (LINK[90] === "a" ? "b" : "a") + LINK.slice(91);
  for (const link of [LINK.slice(0, 60), changed, linkOf(`{${" ".repeat(2e7)}}`)])
    expect(() => decodeLink(link.slice(1))).toThrow("damaged");
});

for (const [name, [link, message]] of Object.entries(BAD_LINKS)) {
  test(`a link ${name} says so, stays in the address, and leaves a lab that works`, async ({
    page,
    site,
  }) => {
    const lab = await visit(page, site + link);
    await expect(page.getByRole("alert")).toContainText(message);
    await page.waitForTimeout(300);
    expect(page.url()).toBe(site + link);
    await linkAfter(lab, () => lab.type("Step size c", "0.5"));

    await visit(page, `${site}embed.html${link}`);
    await expect(page.getByRole("status")).toContainText(message);
    await expect(page.locator("canvas")).toHaveCount(0);
  });
}

test("a link pasted into an open page opens, even with a full stop, and a damaged one changes nothing", async ({
  lab,
  page,
  site,
}) => {
  await expect(page).toHaveURL(/#./);
  await page.goto(`${site}${LINK}.`);
  await expect.poll(() => stateOf(lab)).toMatchObject(STATE);
  await page.goto(site + LINK.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("damaged");
  expect(await stateOf(lab)).toMatchObject(STATE);
});

test("a small data set travels in the link", async ({ lab, browser }) => {
  const link = await linkAfter(lab, () => lab.load(dataScenario(20)));
  const elsewhere = await visit(await browser.newPage(), link);
  expect(await elsewhere.result()).toEqual(await lab.result());
  await elsewhere.page.close();
});

test("a large data set survives Back, Forward and reload, and is read once a change", async ({
  lab,
  page,
  browser,
}) => {
  const scenario = dataScenario(5000);
  const features = async () => (await lab.scenario()).objective.features;
  const link = await linkAfter(lab, () => lab.load(scenario));
  expect(link.length).toBeLessThan(400);

  await lab.element.evaluate((element) => {
    const { get } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(element), "scenario");
    window.reads = 0;
    Object.defineProperty(element, "scenario", { get: () => (window.reads++, get.call(element)) });
  });
  await linkAfter(lab, () => lab.element.evaluate((element) => element.seek(7)));
  await linkAfter(lab, () => lab.choosePanel("Tail"));
  expect(await page.evaluate(() => window.reads)).toBe(0);

  await page.reload();
  expect(await features()).toEqual(scenario.objective.features);
  await page.goBack();
  await page.goBack();
  await expect.poll(features).toBeUndefined();
  await page.goForward();
  await expect.poll(features).toEqual(scenario.objective.features);

  const elsewhere = await visit(await browser.newPage(), link);
  await expect(elsewhere.page.getByRole("alert")).toContainText("scenario file");

  // Format 1 stored the rows as JSON.
  const { targets, features: pairs } = scenario.objective;
  await elsewhere.page.evaluate(
    async ([key, json]) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("sgd-lab"));
      await done(database.transaction("data-sets", "readwrite").objectStore("data-sets").put(json, key));
    },
    [decodeLink(new URL(link).hash.slice(1)).shelved, JSON.stringify({ features: pairs, targets })],
  );
  await elsewhere.page.reload();
  expect((await elsewhere.scenario()).objective).toMatchObject(scenario.objective);
  await elsewhere.page.close();
});

test("a change that overtakes Back to a long table leaves the table's entry in the history", async ({
  lab,
  page,
}) => {
  const scenario = dataScenario(5000);
  await linkAfter(lab, () => lab.load(scenario));
  await linkAfter(lab, () => lab.load({ steps: 12 }));
  await lab.element.evaluate((element) => {
    const { model } = element.exhibit;
    // The change comes before the worker has solved the table.
    element.addEventListener("change", () => queueMicrotask(() => model.edit((next) => (next.steps = 13))), {
      once: true,
    });
  });
  await page.goBack();
  await expect.poll(() => page.evaluate(() => navigation.canGoForward)).toBe(false);
  expect((await lab.scenario()).steps).toBe(13);
  await page.goBack();
  await expect.poll(async () => (await lab.scenario()).objective.targets).toEqual(scenario.objective.targets);
});

test("the element reports each change of state, and refuses a bad state whole", async ({ page, site }) => {
  const lab = await visit(page, `${site}embed.html`);
  const before = await stateOf(lab);
  await page.evaluate(() => addEventListener("statechange", ({ target }) => (window.heard = target.view)));
  for (const [view, message] of [
    [{ playhead: -1 }, /view\.playhead/],
    [{ controls: ["x"] }, /view\.controls/],
    [{ focus: "a" }, /view\.focus/],
  ]) {
    await setState(lab, { scenario: STATE.scenario, view: { ...STATE.view, ...view } });
    expect(await lab.read((element) => element.error)).toMatch(message);
    expect(await stateOf(lab)).toEqual(before);
  }
  await lab.read((element) => element.seek(5));
  await expect.poll(() => page.evaluate(() => window.heard?.playhead)).toBe(5);
  await lab.choosePanel("Tail");
  await expect.poll(() => page.evaluate(() => window.heard.panel)).toBe("tail");
  expect(page.url()).toBe(`${site}embed.html`);
});

test("embed.html posts the height that it wants, and fits the height that it gets", async ({
  page,
  site,
}) => {
  await page.goto(`${site}embed.html`);
  await page.evaluate((source) => {
    window.heights = [];
    addEventListener(
      "message",
      ({ data }) => data.subject === "lti.frameResize" && window.heights.push(data.height),
    );
    document.body.innerHTML = `<iframe sandbox="allow-scripts" width="1000" frameborder="0" src="${source}"></iframe>`;
  }, `${site}embed.html?theme=dark${LINK}`);
  const lab = new Lab(page, page.frameLocator("iframe").locator("sgd-lab"));
  const shown = () => lab.read(() => [document.documentElement.scrollHeight, document.body.offsetHeight]);
  let wanted;
  for (const height of [700, 400]) {
    await page.locator("iframe").evaluate((frame, pixels) => (frame.height = pixels), height);
    await expect
      .poll(async () => Math.max(...(await shown()).map((pixels) => Math.abs(pixels - height))))
      .toBeLessThan(2);
    wanted ??= await page.evaluate(() => window.heights.at(-1));
    expect(await page.evaluate(() => window.heights.at(-1))).toBe(wanted);
  }
  expect(wanted).toBeGreaterThan(400);
  expect(wanted).toBeLessThan(700);
  expect(await lab.read((element) => element.theme)).toBe("dark");
});

test("a link's long formula opens, in a lesson too", async ({ lab, page, site }) => {
  const text = Array.from({ length: 12 }, (_, index) => `|x-${index}|+y²`).join("+");
  const scenario = {
    objective: { kind: "formula", text },
    domain: { kind: "plane" },
    methods: [{ kind: "sgd" }],
    steps: 5,
    seeds: 1,
  };
  const lesson = { text: `# T\n## S\n\`\`\`json\n${JSON.stringify({ scenario })}\n\`\`\`` };
  const shown = () =>
    page.locator("sgd-lab").evaluate(({ state }) => [state?.scenario.objective.text, state?.view.panel]);
  const link = linkOf(JSON.stringify({ scenario, view: { panel: "tail" } }));
  for (const [hash, panel] of [
    [link, "tail"],
    [linkOf(JSON.stringify({ lesson })), "convergence"],
  ]) {
    await setState(lab, { scenario: { seeds: 1 } });

    await page.evaluate((hash) => (location.hash = hash), hash);
    await expect.poll(shown).toEqual([text, panel]);
    expect((await lab.result()).optimum.numerical).toBe(true);
  }
  for (const file of ["", "embed.html"]) {
    await visit(page, site + file + link);
    await expect.poll(shown).toEqual([text, "tail"]);
  }
});
