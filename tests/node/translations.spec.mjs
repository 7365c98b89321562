// The checker of translations, and how a translation's prose meets the English file.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { checkLanguage } from "../../scripts/languages/check.mjs";
import { checkPhrases } from "../../scripts/languages/phrases.mjs";
import { checkLesson, checkProofs } from "../../scripts/languages/prose.mjs";
import { readProofs } from "../../www/proofs/read.ts";
import { translatedProofs } from "../../www/proofs/translated.ts";
import { withProse } from "../../www/text/passages.ts";

const PHRASES = `rows = { $count ->
    [one] One row of { $name }
   *[other] { $count } rows of { $name }
  }
  .note = At most 1,000, with η
side = { $side ->
    [above] above
   *[below] below
  }
`;
const CHINESE = `rows = { $name } 的 { $count } 行
  .note = 至多 1000，用 η
side = { $side ->
    [above] 上
   *[below] 下
  }
`;

test("a phrase may drop plural forms, and nothing else", () => {
  const faults = (from, to) => checkPhrases(PHRASES, CHINESE.replace(from, to), "zh").faults.join();
  expect(faults("", "")).toBe("");
  expect(faults("$name", "$nom")).toBe("rows: lacks the slot $name,rows: the English has no slot $nom");
  expect(faults("[above]", "[shang]")).toContain("lacks the case [above] of $side");
  expect(faults("{ $count }", "{ $count ->\n[one] 一\n*[other] { $count }\n}")).toContain("write [1]");
  expect(faults("1000", "100")).toContain("rows.note: lacks the number");
  expect(faults("η", "γ")).toContain("lacks the symbol η");
  expect(faults("side =", "cote =")).toContain("cote: the English file has no such phrase");
  expect(faults("{ $count }", "{ $count")).toContain("not valid Fluent");
});

const LESSON = `# Title

## Step

\`\`\`json
{ "scenario": { "steps": 12 } }
\`\`\`

Does [SGD](method:0) reach $w^2$?

$$a = b$$

- [ ] No
- [x] Yes

| Sign | Rate |
| - | - |
| $a$ | $$1/n$$ Known |
`;
const FRENCH = `# Titre

## Étape

[SGD](method:0) atteint-il $w^2$ ?

- [x] Non
- Oui

| Signe | Vitesse |
| | $$ Connue |
`;

test("a translated lesson has the English scenario, formulas and right answer", () => {
  expect(withProse(LESSON, FRENCH)).toBe(
    LESSON.replace("Title", "Titre")
      .replace("Step", "Étape")
      .replace(/Does.*/, () => "[SGD](method:0) atteint-il $w^2$ ?")
      .replace("No", "Non")
      .replace("Yes", "Oui")
      .replace("Sign | Rate", "Signe | Vitesse")
      .replace("Known", "Connue"),
  );
  expect(withProse(LESSON, FRENCH.replace("- Oui\n", ""))).toBe(LESSON);
});

test("a changed formula, link, choice or step is a fault", () => {
  const faults = (from, to) => checkLesson(LESSON, FRENCH.replace(from, to)).faults.join();
  expect(faults("", "")).toBe("");
  expect(faults("w^2", "w^3")).toContain("line 5: lacks the formula $w^2$");
  expect(faults("method:0", "method:1")).toContain("lacks the link method:0");
  expect(faults("- Oui\n", "")).toContain("the English has [##, paragraph, item, item, row, row]");
  expect(faults("- Oui\n", "- Oui\n\n## Encore\n")).toContain('has 2 "##" headings');
  expect(faults("Non", "不_是_的")).toContain("would be shown as it is");
});

test("lines of proofs with the same words are translated once", () => {
  const proof = (id) =>
    `<!-- proof: ${id} -->\n\n1. **Jensen.** $F$ is convex. <!-- id: j -->\n\n   $$a$$\n\n`;
  const [theory, translation] = [proof("a") + proof("b"), "## a\n\n- j: **詹森。**$F$ 是凸的。"];
  expect(translatedProofs(readProofs(theory), translation).get("b")).toEqual([
    { id: "j", title: "詹森", reason: "$F$ 是凸的。", uses: [], formulas: ["a"] },
  ]);
  expect(checkProofs(theory, translation)).toMatchObject({ faults: [], units: [{ isMissing: false }] });
  expect(checkProofs(theory, "").units).toMatchObject([{ key: "a/j", isMissing: true }]);
});

test("the check names what is missing, and what is older than its English", () => {
  const root = test.info().outputPath();
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  const check = (record) => checkLanguage(root, "xx", ["a.ftl", "lessons"], record);
  write("locales/en/a.ftl", PHRASES);
  write("locales/xx/a.ftl", CHINESE);
  write("lessons/a.md", LESSON);
  write("locales/xx/lessons/a.md", FRENCH);
  const current = { faults: [], older: [] };
  expect(check(true)).toMatchObject([current, current]);
  write("locales/en/a.ftl", `${PHRASES.replace("At most", "At least")}new = New`);
  write("lessons/a.md", LESSON.replace("12", "13"));
  expect(check()).toMatchObject([{ faults: ["new: is missing"], older: ["rows.note"] }, current]);
  write("lessons/a.md", LESSON.replace("- [ ] No\n- [x] Yes", "- [x] Yes\n- [ ] No"));
  expect(check()[1].faults).toEqual(["choices of step 1: the English choices have changed"]);
});
