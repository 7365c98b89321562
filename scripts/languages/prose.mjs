// Checks translated Markdown: lessons, proofs and the bibliography.
import { everythingIn, tokenize } from "../../www/lessons/markdown.ts";
import { readBibliography } from "../../www/proofs/bibliography.ts";
import { readProofs } from "../../www/proofs/read.ts";
import { TITLE_AND_REASON, wordsByKey } from "../../www/proofs/translated.ts";
import { cellsOf, completed, entriesOf, passagesOf } from "../../www/text/passages.ts";
import { changesInWords, differences } from "./compare.mjs";

const KINDS = { "": "paragraph", "-": "item", "|": "row", $$: "formula" };

/** What the page makes of one passage. The words in a formula's \text{…} may differ. */
function contentsOf(markdown) {
  const warnings = [];
  const parts = everythingIn(tokenize(markdown, warnings).blocks);
  const of = (type) => parts.filter((part) => part.type === type);
  const words = of("text").map(({ text }) => text);
  return {
    formulas: of("math").map(
      ({ tex }) => `$${tex.replace(/\\text\{[^}]*\}/g, "\\text{}").replace(/\s/g, "")}$`,
    ),
    links: of("link").map(({ href }) => href),
    code: of("code").map(({ text }) => text),
    words: words.join(" | "),
    signs: words.join("").match(/[*_$]/g) ?? [],
    warnings: warnings.map(({ message }) => message),
  };
}

function changesInText(...texts) {
  const [english, translated] = texts.map(contentsOf);
  return [
    ...differences("formula", english.formulas, translated.formulas),
    ...differences("link", english.links, translated.links),
    ...differences("code", english.code, translated.code),
    ...changesInWords(english.words, translated.words),
    ...translated.warnings.filter((warning) => !english.warnings.includes(warning)),
    ...[...new Set(translated.signs).difference(new Set(english.signs))].map(
      (sign) => `a ${sign} would be shown as it is: see "Emphasis" in docs/languages.md`,
    ),
  ];
}

function changesInPassage(english, translated) {
  if (english.kind !== "|") return changesInText(english.text, translated.text);
  const [cells, given, whole] = [english.text, translated.text, completed(english, translated)].map(cellsOf);
  if (cells.length !== given.length)
    return [`has ${given.length} cells, and the English has ${cells.length}`];
  return cells.flatMap((cell, column) => changesInText(cell, whole[column]));
}

/** A section is the title, or a step, with all up to the next step. */
function sectionsOf(markdown) {
  const sections = [[]];
  for (const passage of passagesOf(markdown)) {
    if (passage.kind === "##") sections.push([]);
    sections.at(-1).push(passage);
  }
  return sections;
}

/** A passage as a translator writes it. */
function written({ kind, marker, text }) {
  if (kind !== "|") return (kind === "-" ? "- " : marker) + text;
  const short = (cell) => (/^(\$[^$]+\$,? ?)+$/.test(cell) ? "" : cell.replace(/\$\$[^$]+\$\$/, "$$$$"));
  return `| ${cellsOf(text).map(short).join(" | ")} |`;
}

const sourceOf = (passages) =>
  passages
    .map((passage, index) => {
      const continues = ["-", "|"].includes(passage.kind) && passages[index - 1]?.kind === passage.kind;
      return (continues ? "" : "\n") + written(passage);
    })
    .join("\n");

function changesInSection(english, translated) {
  const [wanted, given] = [english, translated].map((passages) =>
    passages.map(({ kind }) => KINDS[kind] ?? kind).join(", "),
  );
  const at = (passage) => `line ${(passage?.from ?? 0) + 1}`;
  if (wanted !== given) return [`${at(translated[0])}: has [${given}], and the English has [${wanted}]`];
  return english.flatMap((passage, index) =>
    changesInPassage(passage, translated[index]).map((fault) => `${at(translated[index])}: ${fault}`),
  );
}

export function checkLesson(english, translation) {
  const [wanted, given] = [english, translation ?? ""].map(sectionsOf);
  const isMissing = translation === undefined;
  const faults =
    wanted.length === given.length
      ? wanted.flatMap((section, index) => changesInSection(section, given[index]))
      : [`has ${given.length - 1} "##" headings, and the English has ${wanted.length - 1}`];
  const units = wanted.flatMap((section, index) => {
    const [key, source] = [index ? `step ${index}` : "introduction", sourceOf(section)];
    const choices = section.filter(({ marker }) => marker.includes("[")).map(({ text }) => text);
    return [
      { key, english: source, source, isMissing },
      // The right answer is known by its place, so older choices could mark a wrong one as right.
      ...(choices.length > 0 && !isMissing
        ? [{ key: `choices of ${key}`, english: choices.join("\n"), source, mustBeCurrent: true }]
        : []),
    ];
  });
  return { faults: isMissing ? [] : faults, units };
}

/** `originals` has the English of each key. Only one of the keys with the same English needs a translation. */
function checkEntries(originals, isNeeded, translation, otherFaults = () => []) {
  const entries = entriesOf(translation);
  const faults = [...entries].flatMap(([key, { text }]) =>
    (originals.has(key)
      ? [...changesInText(originals.get(key), spaced(text)), ...otherFaults(text)]
      : ["the English has no such entry"]
    ).map((fault) => `${key}: ${fault}`),
  );
  const covered = new Set([...entries.keys()].map((key) => originals.get(key)));
  const units = [];
  for (const [key, english] of originals) {
    const isMissing = !covered.has(english) && isNeeded(english);
    if (!isMissing && !entries.has(key)) continue;
    covered.add(english);
    const [, heading, name] = /^(?:(.*)\/)?(.*)/.exec(key);
    units.push({
      key,
      english,
      heading: heading && `\n## ${heading}\n`,
      source: `- ${name}: ${english}`,
      isMissing,
    });
  }
  return { faults, units };
}

/** A proof's title is not read as Markdown, so it needs no space after it. */
const spaced = (text) => text.replace(TITLE_AND_REASON, "**$1** $2");

export const checkProofs = (theory, translation = "") =>
  checkEntries(
    wordsByKey(readProofs(theory)),
    () => true,
    translation,
    (text) => (TITLE_AND_REASON.test(text) ? [] : ["must start with a title in bold"]),
  );

/** A plain citation stays as it was published. An entry has a sentence if it has a verb outside its titles. */
export const checkBibliography = (bibliography, translation = "") =>
  checkEntries(
    new Map(readBibliography(bibliography).map(({ key, text }) => [key, text])),
    (text) => /\b(is|are|was|were|has|have)\b/.test(text.replace(/_[^_]+_|<[^>]+>/g, "")),
    translation,
  );
