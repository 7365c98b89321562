// The phrases in locales/en and the ids in the code must match.
import { expect, test } from "@playwright/test";
import { junkIn, messagesIn } from "../../scripts/languages/phrases.mjs";
import { productRust, read } from "./sources.mjs";

const files = read("locales/en/*.ftl");
const rust = [...read("src/**/*.rs")].map(([path, code]) => [path, productRust(code)]);
const scripts = [...read("www/**/*.ts")];

const ids = [...files.values()].flatMap(messagesIn).map(({ id }) => id);
const captures = (code, pattern) => [...code.matchAll(pattern)].map(([, capture]) => capture);

test("every line of the catalogue is valid Fluent", () => {
  expect(files.size).toBeGreaterThan(0);
  for (const [path, source] of files) expect.soft(junkIn(source), path).toEqual([]);
  for (const junk of ["a = {", "a = b }", "a = b\n    [c] d", "a b", "a = { $n ->\n    [one] b\n}"])
    expect(junkIn(`# Comment\ngood = Text\n${junk}\n`)).toEqual([junk]);
});

test("no id occurs twice", () => {
  expect(ids.filter((id, index) => ids.indexOf(id) < index)).toEqual([]);
});

for (const [side, sources, loader, call] of [
  ["engine", rust, "src/text/catalogue.rs", /\b(?:text|message)!\(\s*"([^"]+)"/g],
  ["page", scripts, "www/text/catalogue.ts", /(?<![.\w])text\(\s*"([^"]+)"/g],
])
  test(`every id that the ${side} asks for is in a file that it loads`, () => {
    const loaded = captures(new Map(sources).get(loader), /(locales\/en\/[\w-]+\.ftl)/g);
    const known = loaded
      .flatMap((path) => messagesIn(files.get(path)))
      .flatMap(({ id, value, attributes }) => [
        ...(value === null ? [] : [id]),
        ...Object.keys(attributes).map((name) => `${id}.${name}`),
      ]);
    const asked = sources.flatMap(([path, code]) => captures(code, call).map((id) => ({ path, id })));
    expect(asked.length).toBeGreaterThan(0);
    expect(asked.filter(({ id }) => !known.includes(id))).toEqual([]);
  });

test("every id is used", () => {
  const code = [...rust, ...scripts].map(([, code]) => code).join("\n");
  const named = new Set([
    ...captures(code, /["`]([a-z][\w-]*)[".]/g),
    ...captures([...files.values()].join("\n"), /\{\s*(-?[a-z][\w-]*)/g),
  ]);
  // As in `panel-${name}` and format!("method-{kind}").
  const prefixes = captures(code, /["`]([a-z][\w-]*-)\$?\{/g);
  const isUsed = (id) => named.has(id) || prefixes.some((prefix) => id.startsWith(prefix));
  expect(ids.filter((id) => !isUsed(id))).toEqual([]);
});
