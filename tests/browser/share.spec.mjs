import Ajv from "ajv";
import jsQR from "jsqr";
import { readdirSync, readFileSync } from "node:fs";
import { simulate } from "../../dist/engine.mjs";
import { elementSnippet } from "../../www/share/snippets.ts";
import { expect, Lab, test } from "./fixtures.mjs";
import {
  dataScenario,
  downloaded,
  fixture,
  linkAfter,
  openDialog,
  setState,
  stateOf,
  visit,
} from "./sharing.mjs";

const STATE = JSON.parse(fixture("format-1.json"));

const textOf = (dialog, name) => dialog.getByLabel(`${name} text`).inputValue();
const tick = (dialog, list, name) =>
  dialog.locator(`fieldset[aria-label="${list}"]`).getByLabel(name, { exact: true });
const previewOf = (dialog) => new Lab(dialog.page(), dialog.locator("sgd-lab"));

/** Pastes a snippet into a page that has the element defined. */
async function paste(page, site, snippet) {
  await visit(page, `${site}embed.html`);
  await page.evaluate((html) => (document.body.innerHTML = html), snippet);
}

test("the first picture loads no dialog, and the buttons fit on a phone", async ({ page, site }) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await page.setViewportSize({ width: 320, height: 640 });
  const lab = await visit(page, site);
  await lab.read(() => {});
  for (const name of ["Share", "Export"])
    await expect(await lab.reach(lab.button(name))).toBeInViewport({ ratio: 1 });
  expect(scripts.join()).not.toContain("dialog");
  const { dialog } = await openDialog(lab, "Share");
  expect(scripts.join()).toContain("dialog");
  expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Share" })).toBeFocused();
});

test("the link, both snippets and the preview show the same state and numbers", async ({
  lab,
  page,
  site,
}) => {
  await setState(lab, STATE);
  const result = await lab.result();
  const { dialog, lab: own } = await openDialog(lab, "Share");
  await tick(dialog, "Panels", "Landscape").uncheck();
  await tick(dialog, "Controls", "Noise").check();
  const view = { ...STATE.view, panels: ["convergence", "tail"], controls: ["transport", "step", "noise"] };
  const check = async (shown) => {
    expect(await stateOf(shown)).toMatchObject({ ...STATE, view });
    expect(await shown.result()).toEqual(result);
  };
  await check(previewOf(dialog));
  expect(await stateOf(own)).toMatchObject(STATE);

  const [link, iframe, element] = await Promise.all(
    ["Link", "Iframe", "Element"].map((name) => textOf(dialog, name)),
  );
  await check(await visit(page, link));
  await paste(page, site, element);
  await check(new Lab(page));
  await visit(page, site);
  await page.evaluate((html) => (document.body.innerHTML = html), iframe);
  await check(new Lab(page, page.frameLocator("iframe").locator("sgd-lab")));
});

test("Copy and the QR code give the link", async ({ lab, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await setState(lab, STATE);
  const { dialog } = await openDialog(lab, "Share");
  const link = await textOf(dialog, "Link");
  await dialog.getByRole("region", { name: "Link" }).getByRole("button").click();
  await expect(dialog.getByRole("button", { name: "Copied" })).toHaveCount(1);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await dialog.getByRole("button", { name: "Enlarge the QR code" }).click();
  const pixels = await page.evaluate(
    async (png) => {
      const context = new OffscreenCanvas(640, 360).getContext("2d");
      context.drawImage(await createImageBitmap(await (await fetch(png)).blob()), 0, 0, 640, 360);
      return context.getImageData(0, 0, 640, 360).data;
    },
    `data:image/png;base64,${(await page.screenshot()).toString("base64")}`,
  );
  expect(jsQR(pixels, 640, 360)?.data).toBe(link);
  await page.keyboard.press("Escape");
  await expect(dialog.getByRole("button", { name: "Enlarge the QR code", pressed: false })).toBeVisible();
});

test("each tick hides something that no other tick hides", async ({ lab }) => {
  test.slow();
  // Prox-SGD on examples has every control but momentum, and every panel but Valleys.
  await setState(lab, {
    scenario: { objective: { kind: "generated" }, seeds: 64, steps: 100 },
    view: { focus: 3, panel: "steps" },
  });
  const { dialog, lab: own } = await openDialog(lab, "Share");
  const preview = previewOf(dialog);
  const parts = () =>
    preview.read(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll("button, input, select, canvas, [data-theorem]")].map((part) => {
        const place = part.closest(".tabs, .pane, .cards, .landscape, .transport")?.classList[0] ?? "sidebar";
        return `${place}: ${part.ariaLabel ?? (part.labels?.[0]?.querySelector("span") ?? part.labels?.[0] ?? part).textContent.replace(/\s+/g, " ").trim()}`;
      }),
    );
  const all = await parts();
  const hiddenBy = new Map();
  for (const box of await dialog.locator("fieldset input").all()) {
    const name = await box.evaluate(
      (input) => `${input.closest("fieldset").ariaLabel} ${input.labels[0].textContent.trim()}`,
    );
    await box.uncheck();
    const left = await parts();
    await box.check();
    // Another panel opens in the place of this one, with its own cards.
    const gone = all.filter(
      (part) => !left.includes(part) && !(name === "Panels Steps" && /^(pane|cards)/.test(part)),
    );
    expect(gone.length > 0, name).toBe(!/Momentum|Valleys/.test(name));
    for (const part of new Set(gone)) {
      // The start point's handle lies on the landscape, and its fields among the domain's.
      const isStart = name === "Controls Start point" || hiddenBy.get(part) === "Panels Landscape";
      // These change what several ticks offer, so they need all of those.
      const needsSeveral = /^sidebar: (Type κ as a formula|Same batch|Compare |Duplicate and change)/.test(
        part,
      );
      if (!isStart && !needsSeveral) expect.soft(hiddenBy.get(part), `${name}, ${part}`).toBeUndefined();
      hiddenBy.set(part, name);
    }
  }
  expect(await parts()).toEqual(all);
  await lab.page.keyboard.press("Escape");

  await setState(own, {
    scenario: { objective: { kind: "ripples" }, methods: [{ kind: "sgd" }], seeds: 64, steps: 100 },
  });
  await openDialog(own, "Share");
  expect((await parts()).join()).toContain("tabs: Valleys");
  await tick(dialog, "Panels", "Valleys").uncheck();
  expect((await parts()).join()).not.toContain("tabs: Valleys");
});

test("a user's text stays text in the element snippet", async ({ page }) => {
  const scenario = { objective: { kind: "formula", text: `x'><img src=x> &amp; "π" </script>` } };
  const snippet = elementSnippet({ scenario, view: STATE.view }, "http://127.0.0.1/it's/");
  const parsed = await page.evaluate((html) => {
    const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
    return [
      [...body.querySelectorAll("*")].map((node) => node.localName),
      body.lastChild.getAttribute("scenario"),
    ];
  }, snippet);
  expect(parsed).toEqual([["script", "sgd-lab"], JSON.stringify(scenario)]);
});

async function pick(dialog, name, text) {
  const [chooser] = await Promise.all([
    dialog.page().waitForEvent("filechooser"),
    dialog.getByRole("button", { name: "Open…" }).click(),
  ]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
}

async function drop({ page, element }, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await element.dispatchEvent("drop", { dataTransfer });
}

test("a file of format 1 opens by the picker, and a bad file changes nothing", async ({ lab: page }) => {
  const before = await stateOf(page);
  const [longFormula, longTable] = [{ kind: "formula", text: `${"x^2+".repeat(20)}y^2` }, dataScenario(5000)];
  const { dialog, lab } = await openDialog(page, "Share");
  for (const [text, message] of [
    ["{", "bad.json is not a scenario file"],
    ["[1]", "must hold a JSON object"],
    ['{"stepz":3}', "stepz: unknown field"],
    ['{"scenario":null}', "scenario: must be an object"],
    ['{"version":2,"scenario":{}}', "reads version 1, not 2"],
    // These are solved over several frames.
    [JSON.stringify({ scenario: { objective: longFormula }, view: { playhead: -1 } }), "view.playhead"],
    [JSON.stringify({ scenario: longTable, view: { panel: "pie" } }), "view.panel"],
    [JSON.stringify(longTable).replace(/"features":\[\[/, '$&"1",'), "objective.features[0]"],
  ]) {
    await pick(dialog, "bad.json", text);
    await expect(dialog.locator(".fault")).toContainText(message);
    expect(await stateOf(lab)).toEqual(before);
  }
  await pick(dialog, "good.json", fixture("format-1.json"));
  await expect(dialog).toBeHidden();
  expect(await stateOf(lab)).toMatchObject(STATE);
  // That file leaves out panels and controls, and the next one does not.
  await drop(lab, "bare.json", '{"steps":12}');
  await expect.poll(async () => (await stateOf(lab)).view).toMatchObject({ panels: "all", controls: "all" });
});

test("a dropped scenario opens as a step that Back undoes", async ({ lab, page }) => {
  const { steps } = await lab.scenario();
  await linkAfter(lab, () => drop(lab, "short.json", '{"$schema":"scenario.schema.json","steps":12}'));
  expect((await lab.scenario()).steps).toBe(12);
  await page.goBack();
  await expect.poll(async () => (await lab.scenario()).steps).toBe(steps);
  await drop(lab, "notes.txt", "hello");
  await expect(page.getByRole("alert")).toContainText("notes.txt is not a scenario file");
});

test("a data set too large for a link goes by file, and the dialog says so", async ({ lab, page, site }) => {
  await lab.load(dataScenario(5000));
  const [state, result] = [await stateOf(lab), await lab.result()];
  const { dialog } = await openDialog(lab, "Share");
  await expect(dialog).toContainText("too large for a link. Save the scenario file");
  await expect(dialog.getByLabel("Link text")).toHaveCount(0);
  const file = await downloaded(dialog.getByRole("button", { name: "Save" }));
  await (await visit(page, site)).read(() => {});
  await linkAfter(lab, () => drop(lab, "data.json", file.toString()));
  expect(await stateOf(lab)).toEqual(state);
  expect(await lab.result()).toEqual(result);
});

test.describe("the JSON Schema", () => {
  const schema = () => JSON.parse(readFileSync("dist/scenario.schema.json"));
  let isValid;
  test.beforeAll(() => {
    isValid = new Ajv({ strictTuples: false, strictTypes: true }).compile(schema());
  });

  test("accepts the saved file, a data set, and every preset as written and in full", async ({ lab }) => {
    const modules = readdirSync("www/presets").map((file) => import(`../../www/presets/${file}`));
    const presets = Object.assign({}, ...(await Promise.all(modules)));
    expect(isValid(STATE)).toBe(true);
    for (const { id, scenario, view } of [
      ...Object.values(presets)
        .filter((list) => list[0]?.scenario)
        .flat(),
      { id: "data", scenario: dataScenario(5) },
    ]) {
      const full = await lab.element.evaluate(
        (element, state) => ((element.state = state), element.error || element.state),
        { scenario, view },
      );
      expect([isValid(scenario), isValid({ scenario, view }), isValid(full)], id).toEqual([true, true, true]);
    }
  });

  /** Both ends of every number of every method. */
  const edgesOfMethods = () =>
    schema().definitions.Scenario.properties.methods.items.anyOf.flatMap(
      ({ properties: { kind, ...fields } }) =>
        Object.entries(fields).flatMap(([field, { type, minimum, maximum }]) => {
          if (type !== "number") return [];
          const make = (value) => ({ methods: [{ kind: kind.const, [field]: value }] });
          const hair = (end) => Math.abs(end) * 1e-12 || 1e-300;
          return [
            [make, minimum, minimum - hair(minimum)],
            [make, maximum, maximum + hair(maximum)],
          ];
        }),
    );

  test("agrees with the engine on each side of a limit, and on fields that are wrong", async () => {
    const method = (fields) => ({ methods: [{ kind: "prox-sgd", ...fields }] });
    const generated = (fields) => ({ objective: { kind: "generated", ...fields } });
    const table = (fields) => ({ objective: { kind: "data", features: [[1, 0]], targets: [1], ...fields } });
    const edges = [
      [(version) => ({ version }), 1, 2],
      [(steps) => ({ steps }), 1, 0, 1.5, 10_000_001, "9"],
      [(seeds) => ({ seeds }), 250_000, 0, 250_001],
      [(seed) => ({ seed }), 2 ** 53 - 1, -1, 2 ** 53],
      [(delta) => ({ delta }), 0.999, 0, 1],
      [(start) => ({ start }), [0, 0], [0], [0, 0, 0], [0, -2e15], null],
      [(count) => ({ methods: Array(count).fill({ kind: "sgd" }) }), 8, 0, 9],
      [
        (objective) => ({ objective }),
        { kind: "huber" },
        {},
        { kind: "cubic" },
        { kind: "huber", knee: 0 },
        { kind: "data" },
        { kind: "formula" },
      ],
      [(size) => ({ noise: { kind: "box", scale: [1, size] } }), 0, -1],
      [(probability) => ({ noise: { kind: "spikes", probability } }), 1, 1.1, -0.1],
      [(dof) => ({ noise: { kind: "student-t", dof } }), 0.5, 0.4, 2e9],
      [(radius) => ({ domain: { kind: "ball", radius } }), 1e15, 0, 2e15],
      [(penalty) => ({ penalty }), { l1: 0, l2: 0 }, { l1: -1 }, { l2: -1 }, { l3: 1 }],
      [
        (step) => method({ step }),
        { c: 1e-15, alpha: 4, shift: 0 },
        { c: 0 },
        { alpha: 4.1 },
        { alpha: -1.1 },
        { shift: -1 },
        { factor: 1 },
      ],
      [
        (step) => method({ step }),
        { rule: "weighted", lambda: 1 },
        { rule: "weighted", lambda: 0 },
        { rule: "horizon", factor: 0 },
        { rule: "horizon", c: 1 },
      ],
      [(n) => generated({ n }), 200_000, 0, 1.5, 200_001],
      [(batch) => generated({ batch }), 200_000, 0, 1.5, 200_001],
      [(dataSeed) => generated({ dataSeed }), 2 ** 32 - 1, -1, 2 ** 32],
      [(correlation) => generated({ correlation }), -0.999, -1, 1],
      [(labelNoise) => generated({ labelNoise }), 3, -1],
      [(labelNoise) => generated({ loss: "hinge", labelNoise }), 0.5, 0.6],
      [
        table,
        { sampling: "reshuffled" },
        { sampling: "fresh" },
        { features: [], targets: [] },
        { targets: [2e15] },
      ],
      [(target) => table({ loss: "hinge", targets: [target] }), -1, 0],
      [
        (declared) => ({ objective: { kind: "formula", text: "x^2", declared } }),
        { B: 0, lambda: 0, L: 0 },
        { B: -1 },
        { lambda: -1 },
        { L: -1 },
      ],
      [(average) => method({ average }), "step-weighted", "uniform"],
      ...edgesOfMethods(),
      [(key) => ({ [key]: "sharp" }), "constants", "constant"],
    ];
    for (const [make, good, ...bad] of edges) {
      for (const value of [good, ...bad]) {
        const scenario = { steps: 1, seeds: 1, methods: [{ kind: "sgd" }], ...make(value) };
        const accepted = await simulate(scenario).then(
          () => true,
          () => false,
        );
        expect([accepted, isValid(scenario)], JSON.stringify(scenario)).toEqual([
          value === good,
          value === good,
        ]);
      }
    }
  });
});
