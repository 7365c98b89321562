// The size budgets, and the split of index.html's engine that meets one of them.
import { kilobytes, visit } from "../../bench/parts/size.mjs";
import { simulate } from "../../dist/engine.mjs";
import { expect, Lab, test } from "./fixtures.mjs";

const FORMULA = {
  objective: { kind: "formula", text: "x^2 + abs(y - 1)" },
  noise: { kind: "student-t", dof: 3 },
  methods: [{ kind: "prox-sgd" }],
  seeds: 16,
  steps: 50,
};

test("sgd-lab.js is at most 450 KB", () => {
  expect(kilobytes(["sgd-lab.js"])).toBeLessThanOrEqual(450);
});

for (const [name, options] of Object.entries({
  "a laptop": {},
  "a dark phone without motion": {
    viewport: { width: 390, height: 800 },
    colorScheme: "dark",
    reducedMotion: "reduce",
  },
})) {
  test.describe(name, () => {
    test.use(options);
    test("gets the first picture from at most 230 KB", async ({ page, site }) => {
      const blocking = [];
      page.on("request", (request) => request.resourceType() === "xhr" && blocking.push(request.url()));
      const { files } = await visit(page, `${site}index.html`);
      expect(blocking, "www/page/rehearsal.ts misses a call that the page makes").toEqual([]);
      expect(files).toContain("sgd-lab_bg.wasm");
      expect(kilobytes(files), files.join(" ")).toBeLessThanOrEqual(230);
    });
  });
}

for (const [when, request] of [
  ["ahead of need", "fetch"],
  ["on use", "xhr"],
]) {
  test(`the rest of the engine loads ${when}, and gives the whole engine's numbers`, async ({
    page,
    site,
  }) => {
    const served = [];
    // A request of the other kind is left hanging, as on a slow network.
    await page.route(
      "**/rest-*.wasm",
      (route) => route.request().resourceType() === request && route.continue(),
    );
    page.on("response", (response) => response.url().includes("/rest-") && served.push(response));
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      window.halves = 0;
      WebAssembly.instantiate = (...args) => instantiate(...args).finally(() => window.halves++);
    });
    await page.goto(site);
    const lab = new Lab(page);
    await lab.scenario();
    await page.waitForFunction((count) => window.halves === count, request === "fetch" ? 2 : 1);
    await lab.load(FORMULA);
    const [{ gap, final }] = (await simulate(FORMULA)).methods;
    expect((await lab.result()).methods[0]).toMatchObject({ gap, final });
    expect(served).toHaveLength(1);
  });
}
