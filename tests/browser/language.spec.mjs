// Choosing a language, a lecturer's own file of phrases, and a browser's own page translation.
import { readFileSync } from "node:fs";
import { languageOf } from "../../scripts/languages/bundle.mjs";
import { translation } from "../../www/text/catalogue.ts";
import { inLanguage } from "../../www/text/language.ts";
import { expect, Lab, test } from "./fixtures.mjs";

const [french, chinese] = ["fr", "zh"].map((tag) => {
  const language = languageOf(tag);
  return (id, slots) => inLanguage(language, () => translation(id, slots));
});

test.use({ reducedMotion: "reduce" });

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("the page is French until the menu changes that, and files for programs stay English", async ({
    page,
    site,
  }) => {
    const loaded = [];
    page.on("request", (request) =>
      loaded.push(...(request.url().match(/(?<=\/)(fr|zh)(?=-\w+\.js)/g) ?? [])),
    );
    await page.goto(site);
    const lab = new Lab(page);
    const card = lab.card("avg-mean");
    await expect(card).toContainText(french("theorem-expectation"));
    await expect(card).toContainText("1,3");
    expect(loaded).toEqual(["fr"]);

    const field = (words, id) =>
      lab.element.getByLabel(words("control-typed", { label: words(id) }), { exact: true });
    const seeds = await lab.reach(field(french, "control-seeds"));
    await seeds.fill("10,000");
    await seeds.press("Enter");
    const slots = { label: french("control-seeds"), typed: "10,000", whole: "10000" };
    await expect(lab.element.locator(".refusal")).toContainText(french("control-ambiguous", slots));
    await field(french, "control-noise-size").fill("0,5");
    await page.keyboard.press("Enter");
    expect(await lab.scenario()).toMatchObject({ seeds: 1024, noise: { scale: [0.5, 0.5] } });

    await lab.act(french("action-export"));
    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: "CSV" }).first().click();
    expect(readFileSync(await (await saving).path(), "utf8")).toContain(",step t,line,Averaged SGD,");
    await page.keyboard.press("Escape");

    await lab.read((lab) => (lab.lesson = "noise"));
    await lab.element.getByRole("radio").nth(1).check();
    const before = await lab.read((lab) => [lab.state, lab.result]);
    await (await lab.reach(lab.element.locator("button", { hasText: "简体中文" }))).click();
    expect(await lab.read((lab) => [lab.state, lab.result])).toEqual(before);
    await expect(lab.element.getByRole("radio", { name: /\p{sc=Han}/u }).nth(1)).toBeChecked();
    await page.reload();
    await expect(lab.button(chinese("lessons-title"))).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh");
  });
});

const HEBREW = `language = he
  symbols = η → γ
  control-play = <img src=x>
  theorem-expectation = תוחלת
  theorem-azuma = { $missing }
  theorem-bernstein = {`;

test("each lab follows its own lang, its file of phrases or its host", async ({ page, site }) => {
  const host = `<!doctype html><html lang="fr"><meta charset="utf-8"><script src="sgd-lab.js"></script>
    <sgd-lab></sgd-lab><sgd-lab lang="zh"></sgd-lab><sgd-lab><script type="text/fluent">\n  ${HEBREW}</script></sgd-lab>`;
  await page.route(`${site}host.html`, (route) => route.fulfill({ contentType: "text/html", body: host }));
  await page.goto(`${site}host.html`);
  const labs = [0, 1, 2].map((place) => new Lab(page, page.locator("sgd-lab").nth(place)));
  const names = (lab) =>
    lab.read((lab) =>
      [...lab.shadowRoot.querySelectorAll(".card > details > summary")].map((line) => line.innerText).join(),
    );
  expect(await names(labs[0])).toContain(french("theorem-expectation"));
  expect(await names(labs[1])).toContain(chinese("theorem-expectation"));
  expect(await names(labs[2])).toMatch(/תוחלת[^]*Azuma[^]*Bernstein/);
  await expect(labs[2].element.getByLabel("<img src=x>")).toBeAttached();
  await expect(labs[2].element.locator("img")).toHaveCount(0);
  await expect(labs[2].card("avg-mean").locator("math", { hasText: "γ" }).first()).toBeAttached();
  await expect(labs[0].card("avg-mean").locator("math", { hasText: "γ" })).toHaveCount(0);

  // An error is worded in the handler of an event, after another lab has drawn.
  const size = labs[0].element.getByLabel(french("control-typed", { label: french("control-noise-size") }));
  await size.fill("?");
  await size.press("Enter");
  const slots = { label: french("control-noise-size"), typed: "?" };
  await expect(labs[0].element.locator(".refusal")).toContainText(french("control-not-a-number", slots));

  await page.evaluate(() => (document.documentElement.lang = "de"));
  expect(await names(labs[0])).toContain("Expectation");
  expect(await names(labs[1])).toContain(chinese("theorem-expectation"));
});

test("?phrases= loads a lecturer's file, and numbers stay live while the browser translates the page", async ({
  page,
  site,
}) => {
  await page.route(`${site}de.ftl`, (route) =>
    route.fulfill({ body: "language = de\ncontrol-play = Abspielen" }),
  );
  await page.goto(`${site}?phrases=de.ftl`);
  const lab = new Lab(page);
  await lab.openCards();
  await expect(lab.button("Abspielen")).toBeVisible();
  const wordsAt = async (step) => {
    await lab.read((lab, step) => lab.seek(step), step);
    return lab.read((lab) => lab.shadowRoot.querySelector(".lab").innerText);
  };
  const [early, late] = [await wordsAt(100), await wordsAt(4000)];
  expect(late).toContain("4.000");

  // As Chrome does it.
  const translate = (lab) => {
    const walker = document.createTreeWalker(lab.shadowRoot, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    const wanted = nodes.filter(
      (node) => node.data.trim() && !node.parentElement.closest("[translate=no], font, option"),
    );
    for (const node of wanted) {
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(node.data);
      node.replaceWith(font);
    }
    return lab.shadowRoot.querySelectorAll("math font").length;
  };
  expect(await lab.read(translate)).toBe(0);
  expect(await wordsAt(100)).toBe(early);
  await lab.read(translate);
  expect(await wordsAt(4000)).toBe(late);
});

test("the words on a picture follow a change of language", async ({ lab }) => {
  await lab.element.evaluate((element) => (element.view = { camera: { turn: 30, tilt: 30 } }));
  await lab.read(() => {});
  const written = await lab.element.evaluate(async (element) => {
    const [words, { fillText }] = [[], CanvasRenderingContext2D.prototype];
    await new Promise((resume) => {
      element.addEventListener("languagechange", resume);
      element.lang = "zh";
    });
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      words.push(text);
      fillText.call(this, text, ...place);
    };
    await element.settled;
    return words;
  });
  expect(written).toContain(chinese("landscape-drag-to-turn"));
});
