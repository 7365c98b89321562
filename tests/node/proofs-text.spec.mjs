// The proofs in docs/theory.md and the sources in docs/bibliography.md, against the engine's source.
import { expect, test } from "@playwright/test";
import MarkdownIt from "markdown-it";
import temml from "temml";
import { readBibliography } from "../../www/proofs/bibliography.ts";
import { readProofs } from "../../www/proofs/read.ts";
import { productRust, read } from "./sources.mjs";

const file = (path) => read(path).get(path);
const rust = (pattern) => [...read(pattern).values()].map(productRust);
const captures = (text, pattern) => Array.from(text.matchAll(pattern), ([, capture]) => capture);

const theory = file("docs/theory.md");
const catalogue = file("locales/en/theorems.ftl");
const proofs = readProofs(theory);
const lines = [...proofs].flatMap(([theorem, proof]) =>
  proof.map((line) => ({ ...line, place: `${theorem}, ${line.id}` })),
);
const texOf = ({ reason, formulas }) => [...captures(reason, /\$([^$]+)\$/g), ...formulas];

const theorems = rust("src/theory/**/*.rs");

/** Each theorem's id, with the ids of its `needs`. It may take them from a constant, through `..NAME`. */
function needsInSource() {
  const assumptions = new Map(
    theorems.flatMap((code) =>
      Array.from(code.matchAll(/static (\w+): Assumption =([^;]*);/g), ([, name, body]) => [name, body]),
    ),
  );
  const base = (body) => /\.\.([A-Z_]+)\b/.exec(body)?.[1];
  const idOf = (name) => {
    const body = assumptions.get(name);
    return /"assumption-([\w-]+)"/.exec(body)?.[1] ?? idOf(base(body));
  };
  const needsOf = (body, code) => {
    const list = /needs: &\[([^\]]*)\]/.exec(body)?.[1];
    if (list !== undefined) return captures(list, /&(\w+)/g).map(idOf);
    const parent = /\.\.([A-Z_]+)\s*\}/g;
    const name = captures(body, parent).at(-1);
    return needsOf(new RegExp(`const ${name}: Theorem =([^;]*);`).exec(code)[1], code);
  };
  // rustfmt ends a theorem with a brace that is indented one level less than its fields.
  const theorem = /Theorem \{\n( *) {4}id: "([\w-]+)",(\n[^]*?\n\1\})/g;
  return new Map(
    theorems.flatMap((code) =>
      Array.from(code.matchAll(theorem), ([, , id, body]) => [id, needsOf(body, code)]),
    ),
  );
}

test.describe("the reader", () => {
  const list = [
    "<!-- proof: a b -->",
    "",
    "9. **First.** One $x$",
    "   more. <!-- id: one; uses: convex smooth -->",
    "",
    "   $$x$$",
    "",
    "   $$\\le y$$",
    "",
    "10. **Second.** Two. <!-- id: two -->",
    "",
    "    $$z$$",
  ].join("\n");
  const expected = [
    {
      id: "one",
      title: "First",
      reason: "One $x$ more.",
      uses: ["convex", "smooth"],
      formulas: ["x", "\\le y"],
    },
    { id: "two", title: "Second", reason: "Two.", uses: [], formulas: ["z"] },
  ];

  test("gives a list to each of its theorems, and stops where the list ends", () => {
    for (const text of [list, `${list}\n\nA remark.\n\n1. Another list.\n`, list.replaceAll("\n", "\r\n")]) {
      expect(Object.fromEntries(readProofs(text))).toEqual({ a: expected, b: expected });
    }
  });

  test("refuses a second proof of a theorem, a line with no id, and text among the formulas", () => {
    expect(() => readProofs(`${list}\n\n${list}`)).toThrow("a has two proofs");
    expect(() => readProofs(list.replace(" <!-- id: two -->", ""))).toThrow("**Second.**");
    expect(() => readProofs(list.replace("$$z$$", "Stray words."))).toThrow("Stray words.");
  });
});

test("every theorem and every ERM result has a proof, and nothing else has", () => {
  const erm = rust("src/erm/curves.rs").flatMap((code) => captures(code, /"(erm-[\w-]+)"/g));
  expect(new Set(proofs.keys())).toEqual(new Set([...needsInSource().keys(), ...erm]));
});

test("a proof has several lines, each with an id of its own and a formula", () => {
  for (const [theorem, proof] of proofs) {
    expect(proof.length, theorem).toBeGreaterThan(2);
    expect(new Set(proof.map(({ id }) => id)).size, theorem).toBe(proof.length);
  }
  expect(lines.filter(({ formulas }) => formulas.length === 0)).toEqual([]);
});

test("every formula sets in Temml", () => {
  const errors = lines.flatMap((line) =>
    texOf(line).flatMap((tex) => {
      try {
        temml.renderToString(tex, { throwOnError: true });
        return [];
      } catch (error) {
        return `${line.place}: ${error.message}`;
      }
    }),
  );
  expect(errors).toEqual([]);
  expect(lines.filter(({ reason }) => reason.split("$").length % 2 === 0)).toEqual([]);
});

// GitHub reads a page as Markdown before it looks for formulas.
test("Markdown finds no emphasis, escape or link inside a formula", () => {
  const markdown = new MarkdownIt({ html: true });
  const changed = lines.flatMap((line) => {
    const html = [line.reason, ...line.formulas].map((text) => markdown.renderInline(text)).join("\n");
    return texOf(line)
      .filter((tex) => !html.includes(markdown.utils.escapeHtml(tex)))
      .map((tex) => `${line.place}: ${tex}`);
  });
  expect(changed).toEqual([]);
});

test("every link leads to a heading or a file, and a cited theorem to its own heading", () => {
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const links = [...theory.matchAll(/\[([^[\]]+)\]\(([\w.-]*)(?:#([\w-]+))?\)/g)];
  expect(links.length).toBeGreaterThan(proofs.size);
  for (const [link, words, path, target] of links) {
    const page = path ? file(`docs/${path}`) : theory;
    expect(page, link).toBeDefined();
    if (!target) continue;
    const heading = captures(page, /^#+ (.*)/gm).find((text) => anchor(text) === target);
    expect(heading, link).toBeDefined();
    if (words.startsWith("`")) expect(heading, link).toContain(words);
  }
});

test("lines use only assumptions of the catalogue", () => {
  const known = new Set(["convex", ...captures(catalogue, /^assumption-([\w-]+) =/gm)]);
  expect(new Set(lines.flatMap(({ uses }) => uses)).difference(known)).toEqual(new Set());
});

test("a proof uses exactly the assumptions of its theorem", () => {
  for (const [theorem, needs] of needsInSource()) {
    const used = new Set(proofs.get(theorem).flatMap(({ uses }) => uses));
    // A sum of coin tosses involves no function.
    const waivesConvexity = new RegExp(`id: "${theorem}",[^{}]*needs_convexity: false`).test(theorems.join());
    const common = theorem === "coin-azuma" || waivesConvexity ? ["unbiased"] : ["convex", "unbiased"];
    expect.soft(used, theorem).toEqual(new Set([...common, ...needs]));
  }
});

test.describe("the bibliography", () => {
  const sources = readBibliography(file("docs/bibliography.md"));
  const keys = sources.map(({ key }) => key);
  const withoutSources = (text) => keys.reduce((rest, key) => rest.replaceAll(key, ""), text);
  const prose = theory.replace(/\$+[^$]+\$+/g, "").replace(/\s+/g, " ");

  test("gives each entry's key, and the rest of it on one line", () => {
    expect(readBibliography("Words.\n\n- **A et al. 2001.** One\n  two.\n- **B 1999.** Three.\n")).toEqual([
      { key: "A et al. 2001", text: "One two." },
      { key: "B 1999", text: "Three." },
    ]);
    expect(keys).toEqual([...new Set(keys)].toSorted());
    expect(sources.filter(({ key, text }) => !text.includes(key.slice(-4)))).toEqual([]);
  });

  test("has every source of every card", () => {
    const credits = captures(catalogue, /^credit-[\w-]+ = (.*\d{4}.*)/gm);
    expect(credits.length).toBeGreaterThan(20);
    expect(credits.filter((credit) => !/^(after|and|[,; ])*$/.test(withoutSources(credit)))).toEqual([]);
  });

  test("has every source of theory.md, and no other", () => {
    expect(withoutSources(prose).match(/\S+ (19|20)\d\d\b/g)).toBeNull();
    expect(keys.filter((key) => !prose.includes(key))).toEqual([]);
  });
});
