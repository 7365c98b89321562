// Gives `#languages` its meaning: for each folder of locales/, a function that imports that language.
import { globSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

const filesIn = (tag, pattern) => globSync(join("locales", tag, pattern)).sort();
const joined = (files) => files.map((file) => readFileSync(file, "utf8")).join("\n\n");

export const phrasesOf = (tag) => joined(filesIn(tag, "*.ftl"));

/** A `Language` of www/text/language.ts. A lesson's id is its file's name without the number. */
export function languageOf(tag) {
  const documents = filesIn(tag, "{lessons/**/*,bibliography}.md").map((file) => [
    basename(file, ".md").replace(/^\d+-/, ""),
    joined([file]),
  ]);
  return {
    tag,
    phrases: [phrasesOf(tag).replace(/^#.*\n/gm, "")],
    symbols: {},
    prose: { ...Object.fromEntries(documents), proofs: joined(filesIn(tag, "proofs/*.md")) },
  };
}

export const languages = {
  name: "languages",
  setup({ onResolve, onLoad }) {
    const tags = readdirSync("locales").filter((tag) => tag !== "en");
    const list = `{${tags.map((tag) => `"${tag}": () => import("#languages/${tag}")`)}}`;
    onResolve({ filter: /^#languages/ }, ({ path }) => ({ path: path.slice(1), namespace: "languages" }));
    onLoad({ filter: /./, namespace: "languages" }, ({ path }) => ({
      contents: `export default ${path === "languages" ? list : JSON.stringify(languageOf(basename(path)))}`,
    }));
  },
};
