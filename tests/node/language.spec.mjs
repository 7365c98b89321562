// Phrases, numbers and symbols in other languages.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { languageOf } from "../../scripts/languages/bundle.mjs";
import { readLesson } from "../../www/lessons/read.ts";
import { translated } from "../../www/lessons/translated.ts";
import { text } from "../../www/text/catalogue.ts";
import { ENGLISH, inLanguage } from "../../www/text/language.ts";
import { grouped, localized, plain, readNumber } from "../../www/text/numbers.ts";
import { languageIn, readOwnPhrases } from "../../www/text/own-language.ts";
import { renamed } from "../../www/text/symbols.ts";
import { localMarkdown, localTex } from "../../www/text/tex.ts";
import { read } from "./sources.mjs";

const within = (parts, work) => inLanguage({ ...ENGLISH, ...parts }, work);

test("numbers are written as Intl writes them, and read back", () => {
  for (const tag of ["en", "fr", "zh", "de", "de-CH", "pt-BR"])
    within({ tag }, () => {
      expect(grouped(1234567)).toBe((1234567).toLocaleString(tag));
      expect(localized("12,345.6")).toBe((12345.6).toLocaleString(tag));
      expect(localized("95%")).toBe((0.95).toLocaleString(tag, { style: "percent" }));
      for (const count of [7, 1000, 65536, 1e6]) expect(readNumber(grouped(count), true), tag).toBe(count);
      for (const value of [0.125, -1.234, 12.5, 1e-7])
        expect(readNumber(plain(value), false), tag).toBe(value);
    });
});

test("a typed number is read as the language writes it, and an ambiguous one is not read", () => {
  // In English, French and German.
  for (const [typed, isCount, ...expected] of [
    ["10.000", true, NaN, NaN, 10000],
    ["10,000", true, 10000, NaN, NaN],
    ["10 000", true, 10000, 10000, 10000],
    ["1.5e3", true, 1500, 1500, 1500],
    ["1,500", false, NaN, 1.5, 1.5],
    ["1.500", false, 1.5, NaN, NaN],
    ["0,125", false, 0.125, 0.125, 0.125],
    ["0.125", false, 0.125, 0.125, 0.125],
    ["1,000.5", false, 1000.5, NaN, NaN],
    ["1.000,5", false, NaN, 1000.5, 1000.5],
    ["−１２。５", false, -12.5, -12.5, -12.5],
    ["10²", true, NaN, NaN, NaN],
    ["1 2", true, NaN, NaN, NaN],
    ["", false, NaN, NaN, NaN],
  ])
    expect(
      ["en", "fr", "de"].map((tag) => within({ tag }, () => readNumber(typed, isCount))),
      typed,
    ).toEqual(expected);
});

test("a phrase that is missing or broken is English, and plurals are the language's own", () => {
  const phrases = `control-play = Graj
control-pause = { $nothing }
control-reset = { control-reset }
control-close = { LOUD() }
control-speed = {
numbers-rows = { $rows ->
    [one] wiersz
    [few] { $rows } wiersze
   *[many] { $rows } wierszy
  }`;
  within({ tag: "pl", phrases: [phrases] }, () => {
    const words = ["play", "pause", "reset", "close", "speed", "seeds"].map((name) =>
      text(`control-${name}`),
    );
    expect(words).toEqual(["Graj", "Pause", "Reset", "Close", "Speed", "Seeds"]);
    const rows = [1, 22, 10_000].map((rows) => text("numbers-rows", { rows }));
    expect(rows).toEqual(["wiersz", "22 wiersze", "10\u00a0000 wierszy"]);
  });
});

test("symbols are renamed in formulas and phrases, but not inside words, addresses or slots", () => {
  const { symbols } = readOwnPhrases("symbols = η → γ, γ -> η, w → θ, t → n, x → u");
  within({ symbols }, () => {
    expect(localTex(String.raw`\bar w_t - \eta\gamma\beta \text{at t} \mathrm{tr}`)).toBe(
      String.raw`\bar {θ}_{n} - {γ}{η}\beta \text{at t} \mathrm{tr}`,
    );
    expect(renamed("Ση², wₜ and λt: it won’t wait at w*")).toBe("Σγ², θₜ and λn: it won’t wait at θ*");
    expect(localMarkdown('- [x] [w](mark:w) `t`\n```json\n{"t": 1}\n```')).toBe(
      '- [x] [θ](mark:w) `t`\n```json\n{"t": 1}\n```',
    );
    expect(text("cards-hide", { name: "w" })).toBe("Hide w");
  });
  expect(within({ tag: "fr" }, () => localTex(String.raw`(0.5, 1), (2, -0.25), \eta\,0.1, a_{1,2}`))).toBe(
    String.raw`(0{,}5; 1), (2; -0{,}25), \eta\,0{,}1; a_{1,2}`,
  );
});

test("a pair of whole numbers does not look like one decimal number", () => {
  expect(within({ tag: "fr" }, () => localTex("(0, 4), [-1, 1]"))).toBe("(0; 4), [-1; 1]");
});

test("thousands in a formula do not look like a decimal number", () => {
  expect(within({ tag: "fr" }, () => localTex("3{,}200 + 3.200"))).toBe(String.raw`3\,200 + 3{,}200`);
});

test("a word in a formula is translated", () => {
  const tex = String.raw`\mathrm{gap}_k \le \mathrm{tr}`;
  expect(localTex(tex)).toBe(tex);
  expect(within({ tag: "fr", phrases: ["math-word =\n    .gap = écart"] }, () => localTex(tex))).toBe(
    String.raw`\text{écart}_k \le \mathrm{tr}`,
  );
});

test("a long run of spaces in a file of phrases is read as one", () => {
  expect(readOwnPhrases(`a = b${" ".repeat(900_000)}c`).phrases).toBe("a = b c");
});

test("a bad file of phrases says what is wrong", () => {
  for (const [source, reason] of [
    ["<!doctype html>", "has no phrase"],
    [`a = ${"{".repeat(100_000)}`, "too many levels of braces"],
    ["language = German", "“German” is not a language tag"],
    ["symbols = eta → gamma", "“eta → gamma” does not rename one letter"],
    ["a = b\n".repeat(200_000), "at most 1,000,000 characters"],
  ])
    expect(() => readOwnPhrases(source)).toThrow(reason);
});

test("an address can name only a file beside the page", () => {
  const fileIn = (name) => languageIn(`http://localhost/lab/?phrases=${name}`).phrases;
  expect(fileIn("mine/de.ftl")).toBe("mine/de.ftl");
  for (const name of ["//localhost/de.ftl", "http://localhost/de.ftl", "../de.ftl", "de.txt"])
    expect(fileIn(name)).toBeUndefined();
});

test("a Chinese name in a slot has no space beside it, and keeps its own", () => {
  const phrases = ["export-chart = 看 { $panel } 的图表"];
  const say = (panel) => within({ tag: "zh", phrases }, () => text("export-chart", { panel }));
  expect(["ERM", "风险", "张 三"].map(say)).toEqual(["看 ERM 的图表", "看风险的图表", "看张 三的图表"]);
});

test("a translated lesson names the columns and classes of its table", () => {
  const source = readFileSync("lessons/first-track/6-classification.md", "utf8");
  const { steps } = inLanguage(languageOf("zh"), () => readLesson(translated("classification", source)));
  expect(steps[0].question.scenario.objective).toMatchObject({
    columns: [{ name: "学习" }, { name: "睡眠" }, { name: "结果" }],
    classes: ["不及格", "及格"],
  });
});

test("every translated lesson has other words, and the English pictures and right answers", () => {
  const withoutWords = ({ steps }) =>
    steps.map(({ question, explanation, goal, hints }) => [
      goal,
      hints?.length,
      ...[question, explanation].map(
        (page) =>
          page && [
            JSON.stringify(page.scenario, (field, value) =>
              ["columns", "classes"].includes(field) ? value.length : value,
            ),
            page.view,
            page.prose.map((block) =>
              block.type === "choices" ? block.items.map(({ checked }) => checked) : block.type,
            ),
          ],
      ),
    ]);
  const languages = readdirSync("locales")
    .filter((tag) => tag !== "en")
    .map(languageOf);
  const lessons = [...read("www/lessons/texts.ts").values()]
    .join()
    .matchAll(/lessons\/((?:[\w-]+\/)?(?:\d+-)?([\w-]+)\.md)/g);
  for (const [, path, id] of lessons) {
    const source = readFileSync(`lessons/${path}`, "utf8");
    const english = readLesson(source);
    for (const language of languages) {
      const lesson = inLanguage(language, () => readLesson(translated(id, source), false, english));
      expect(
        lesson.steps.map(({ title }) => title),
        path,
      ).not.toEqual(english.steps.map(({ title }) => title));
      expect([lesson.warnings, withoutWords(lesson)], path).toEqual([[], withoutWords(english)]);
    }
  }
});
