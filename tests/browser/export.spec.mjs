import { crc32 } from "node:zlib";
import { GifReader } from "omggif";
import Papa from "papaparse";
import { csvOf } from "../../www/export/csv.ts";
import { Sheet } from "../../www/panels/numbers.ts";
import { expect, test, THOROUGH, WALL } from "./fixtures.mjs";
import { downloaded, openDialog, setState, stateOf } from "./sharing.mjs";

const SMALL = { steps: 200, seeds: 200 };

const button = (dialog, picture, name) =>
  dialog.getByRole("region", { name: picture }).getByRole("button", { name });
const save = (dialog, picture, format) => downloaded(button(dialog, picture, format));
const rowsOf = (csv) =>
  Papa.parse(csv.toString(), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;

/** The shares of the PNG's pixels that are not white, and that the SVG shows otherwise. */
function compare(page, svg, png) {
  const sources = [
    `data:image/svg+xml;base64,${svg.toString("base64")}`,
    `data:image/png;base64,${png.toString("base64")}`,
  ];
  return page.evaluate(async (sources) => {
    const images = sources.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    const { width, height } = images[1];
    const [vector, bitmap] = images.map((image) => {
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0, width, height);
      return context.getImageData(0, 0, width, height).data;
    });
    let [inked, unlike] = [0, 0];
    for (let red = 0; red < bitmap.length; red += 4) {
      inked += bitmap[red] < 250;
      unlike += Math.abs(bitmap[red] - vector[red]) > 70;
    }
    return { height, inked: inked / width / height, unlike: unlike / width / height };
  }, sources);
}

function dotsPerInch(png) {
  const chunk = png.subarray(png.indexOf("pHYs"));
  expect(crc32(chunk.subarray(0, 13))).toBe(chunk.readUInt32BE(13));
  return chunk.readUInt32BE(4) * 0.0254;
}

async function checkedSvg(dialog, picture) {
  const svg = await save(dialog, picture, "SVG");
  expect(svg.toString()).toContain("<text");
  expect(svg.toString()).not.toMatch(/<image|NaN|Infinity|rgba|hsl/);
  return svg;
}

async function expectSamePicture(dialog, picture) {
  const svg = await checkedSvg(dialog, picture);
  const png = await save(dialog, picture, "PNG");
  const { height, inked, unlike } = await compare(dialog.page(), svg, png);
  expect(height / dotsPerInch(png)).toBeCloseTo(/height="(\d+)"/.exec(svg)[1] / 96, 3);
  expect(height).toBeGreaterThan(1600);
  expect(inked).toBeGreaterThan(0.01);
  expect(unlike).toBeLessThan(0.0005);
}

/** All charts share the code that paints a PNG, and comparing one takes a second. */
const COMPARED = ["convergence", "tail", "peeling", "data"];

test("every chart comes as SVG and as CSV, and a PNG shows the same picture", async ({ lab, page }) => {
  test.slow();
  // A problem with examples has every panel.
  const scenario = { ...SMALL, objective: { kind: "generated" } };
  await lab.load(scenario);
  const panels = await lab.element
    .locator(".tabs option")
    .evaluateAll((options) => options.map(({ value }) => value));
  expect(panels.length).toBeGreaterThan(11);
  for (const panel of panels.filter((name) => !["one-step", "side-by-side"].includes(name))) {
    await test.step(panel, async () => {
      await setState(lab, { scenario, view: { panel, focus: 1 } });
      const { dialog } = await openDialog(lab, "Export");
      await (THOROUGH || COMPARED.includes(panel) ? expectSamePicture : checkedSvg)(dialog, "chart");
      expect(rowsOf(await save(dialog, "chart", "CSV")).length).toBeGreaterThan(10);
      await page.keyboard.press("Escape");
    });
  }
});

test("each kind of landscape comes as SVG and as a PNG of the same picture", async ({ lab, page }) => {
  for (const panel of ["convergence", "one-step", "slice", "data"])
    await test.step(panel, async () => {
      const objective = { kind: panel === "data" ? "generated" : "quadratic" };
      await setState(lab, { scenario: { objective, seeds: 200 }, view: { panel, focus: 1 } });
      await expectSamePicture((await openDialog(lab, "Export")).dialog, "Landscape");
      await page.keyboard.press("Escape");
    });
});

test("the surface in three dimensions comes as it is turned", async ({ lab, page }) => {
  await lab.load(SMALL);
  await lab.click("3D");
  await lab.element.getByRole("application", { name: /turn it/ }).press("ArrowRight");
  const { dialog } = await openDialog(lab, "Export");
  await expectSamePicture(dialog, "Landscape");
  const turned = String(await save(dialog, "Landscape", "SVG"));
  // Each of the mesh's 36 × 36 facets is filled and outlined.
  expect(turned.match(/<path/g).length).toBeGreaterThan(2 * 36 * 36);
  expect(turned).toContain(">Epoch-GD<");
  expect(turned).not.toContain("Drag");
  await page.keyboard.press("Escape");
  await lab.element.getByRole("application", { name: /turn it/ }).press("ArrowRight");
  await openDialog(lab, "Export");
  expect(String(await save(dialog, "Landscape", "SVG"))).not.toBe(turned);
});

test("a dark page exports the light pictures, and stays dark", async ({ lab, page }) => {
  await lab.load(WALL);
  const both = async () => {
    const { dialog } = await openDialog(lab, "Export");
    const files = [await save(dialog, "chart", "SVG"), await save(dialog, "Landscape", "SVG")];
    await page.keyboard.press("Escape");
    return files.map(String);
  };
  const light = await both();
  await page.emulateMedia({ colorScheme: "dark" });
  await lab.element.locator(".lab.dark").waitFor();
  const dark = await lab.picture("chart");
  expect(await both()).toEqual(light);
  await lab.read((element) => element.seek(1000));
  expect(await lab.picture("chart")).toBe(dark);
});

test("the CSV holds the engine's numbers up to the playhead, to the last digit", async ({ lab }) => {
  await lab.load(WALL);
  await lab.read((element) => element.seek(321));
  const { t, methods } = await lab.result();
  const { dialog } = await openDialog(lab, "Export");
  const columns = (rows, series, ...names) =>
    names.map((name) => rows.filter((row) => row.series === series).map((row) => row[name]));
  const chart = rowsOf(await save(dialog, "chart", "CSV"));
  const { gap, final } = methods[1];
  expect(t.at(-1)).toBe(321);
  expect(columns(chart, "SGD", "x", "y")).toEqual([t, methods[0].gap.q50]);
  expect(columns(chart, "mean", "x", "y")).toEqual([t, gap.mean]);
  expect(columns(chart, "90% of seeds", "y", "y2")).toEqual([gap.q05, gap.q95]);
  expect(columns(chart, "Epoch-GD, ends of epochs", "x")).toEqual([[4, 12, 28, 60, 124, 252]]);
  const landscape = rowsOf(await save(dialog, "Landscape", "CSV"));
  expect(landscape.filter((row) => row.series === "seeds").flatMap(({ x, y }) => [x, y])).toEqual(final);
});

test("figures have a caption unless it is unticked, and pgfplots gets the engine's numbers", async ({
  lab,
}) => {
  await lab.load({
    ...SMALL,
    seed: 12345678,
    methods: [{ kind: "sgd", label: "50% & $x$", step: { c: 0.125 } }],
  });
  const { t, methods } = await lab.result();
  const { dialog } = await openDialog(lab, "Export");
  const words = async () =>
    String(await save(dialog, "chart", "SVG"))
      .replace(/\s*<[^>]*>\s*/g, " ")
      .replace(/ +/g, " ");
  const caption = await words();
  for (const part of ["5% to the 95% quantile", "0.125/√k", "Seeds = 200", "Random seed = 12345678"])
    expect(caption).toContain(part);
  const source = String(await save(dialog, "chart", "pgfplots"));
  expect(source).toMatch(/xmode=log[^]*ymode=log[^]*\\caption\{.*50\\% \\& /);
  expect(source).toContain(`\n  ${t.at(-1)} ${Number(methods[0].gap.q50.at(-1).toPrecision(10))}\n`);
  await dialog.getByLabel("Add a caption").uncheck();
  expect(await words()).not.toContain("Random seed");
});

test("no text in a CSV can be a formula, and negative numbers stay numbers", async () => {
  const names = ["=1+1", "+1", "-x^2", "@SUM(A1)", "\t=1", " =1", '=1\n,"2"'];
  const sheet = new Sheet();
  for (const name of names) {
    sheet.figure(name, name);
    sheet.series("line", name);
    sheet.row([-1.5, NaN]);
  }
  const rows = rowsOf(await csvOf(sheet.figures).text());
  expect(rows.map(({ figure, x_axis, series, x, y }) => [figure, x_axis, series, x, y])).toEqual(
    names.map((name) => [`'${name}`, `'${name}`, `'${name}`, -1.5, null]),
  );
});

for (const panel of ["convergence", "one-step"]) {
  test(`the GIF of the ${panel} panel moves and loops, shows progress, and leaves the lab alone`, async ({
    lab,
  }) => {
    await setState(lab, { scenario: SMALL, view: { panel, playhead: 40 } });
    const before = await stateOf(lab);
    const { dialog } = await openDialog(lab, "Export");
    if (panel === "one-step") await dialog.getByLabel("Length").selectOption({ label: "5 steps" });
    const file = save(dialog, "Animation", "GIF");
    await dialog.locator("progress").waitFor();
    await expect.poll(() => dialog.locator("progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
    const gif = new GifReader(await file);
    expect(gif.numFrames()).toBeGreaterThan(80);
    expect(gif.loopCount()).toBe(0);
    const pixels = new Uint8Array(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(0, pixels);
    const first = pixels.slice();
    expect(first.every((value, index) => index % 4 < 3 || value === 255)).toBe(true);
    for (let frame = 1; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
    expect(pixels.filter((value, index) => value !== first[index]).length).toBeGreaterThan(5000);
    expect(await stateOf(lab)).toEqual(before);
  });
}

test("Cancel stops a GIF with no file and no error", async ({ lab, page }) => {
  const files = [];
  page.on("download", (file) => files.push(file));
  const { dialog } = await openDialog(lab, "Export");
  await button(dialog, "Animation", "GIF").click();
  await button(dialog, "Animation", "Cancel").click();
  await expect(button(dialog, "Animation", "GIF")).toBeVisible();
  await expect(dialog.getByRole("alert")).toBeEmpty();
  expect(files).toEqual([]);
});
