// Checks a translated Fluent file.
import { FluentResource } from "@fluent/bundle";
import { changesInWords, lacking } from "./compare.mjs";

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

export const messagesIn = (source) => new FluentResource(source).body;

const sourcesIn = (source) =>
  source
    .split(/\r?\n(?=[^\s}])/)
    .map((entry) => entry.replace(/^#{1,3}(?: .*)?$/m, "").trimEnd())
    .filter(Boolean);

/** Fluent's parser skips what it cannot read. It has read a whole entry if it finds an attribute added at the end. */
export const junkIn = (source) =>
  sourcesIn(source).filter(
    (entry) => !messagesIn(`${entry}\n    .last-line = x`)[0]?.attributes["last-line"],
  );

/** Each pattern, by `id` or `id.attribute`. */
const patternsIn = (source) =>
  new Map(
    messagesIn(source).flatMap(({ id, value, attributes }) => [
      ...(value === null ? [] : [[id, value]]),
      ...Object.entries(attributes).map(([name, pattern]) => [`${id}.${name}`, pattern]),
    ]),
  );

/** What a pattern holds, with what the phrases that it refers to hold. */
function contentsOf(pattern, patterns) {
  const found = { words: [], slots: [], selectors: [], cases: [], plurals: [], unknown: [] };
  const seen = new Set();
  const visit = (part) => {
    if (typeof part === "string") found.words.push(part);
    else if (Array.isArray(part)) part.forEach(visit);
    else if (part.type === "str") found.words.push(part.value);
    else if (part.type === "var") found.slots.push(`$${part.name}`);
    else if (part.type === "func") found.unknown.push(`${part.name}()`);
    else if (part.type === "select") {
      const slot = `$${part.selector.name}`;
      if (part.selector.type === "var") found.selectors.push(slot);
      else visit(part.selector);
      const isPlural = part.variants.every(
        ({ key }) => key.type === "num" || PLURAL_FORMS.includes(key.value),
      );
      for (const { key, value } of part.variants) {
        if (!isPlural || key.value === 0) found.cases.push(`[${key.value}] of ${slot}`);
        else if (key.type !== "num") found.plurals.push(key.value);
        visit(value);
      }
    } else if (part.name) {
      const id = `${part.type === "term" ? "-" : ""}${part.name}${part.attr ? `.${part.attr}` : ""}`;
      if (!patterns.has(id)) found.unknown.push(id);
      else if (!seen.has(id) && seen.add(id)) visit(patterns.get(id));
    }
  };
  visit(pattern);
  return found;
}

function changes(english, translated, language) {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  const given = [...english.slots, ...english.selectors];
  return [
    ...lacking("slot", english.slots, translated.slots),
    ...[...translated.slots, ...translated.selectors]
      .filter((slot) => !given.includes(slot))
      .map((slot) => `the English has no slot ${slot}`),
    ...lacking("case", english.cases, translated.cases),
    ...translated.plurals
      .filter((form) => !pluralCategories.includes(form))
      .map((form) => `no number takes the case [${form}] in this language; for exactly one, write [1]`),
    ...translated.unknown.map((name) => `refers to ${name}, which this file does not have`),
    ...changesInWords(english.words.join(" | "), translated.words.join(" | ")),
  ];
}

export function checkPhrases(english, translation = "", language = "en") {
  const [originals, patterns] = [patternsIn(english), patternsIn(translation)];
  const ids = messagesIn(translation).map(({ id }) => id);
  const faults = [
    ...junkIn(translation).map((entry) => `not valid Fluent: ${entry.split("\n")[0]}`),
    ...ids.filter((id, index) => ids.indexOf(id) < index).map((id) => `${id}: occurs twice`),
  ];
  for (const [id, pattern] of patterns) {
    if (id.startsWith("-")) continue;
    const found = originals.has(id)
      ? changes(contentsOf(originals.get(id), originals), contentsOf(pattern, patterns), language)
      : ["the English file has no such phrase"];
    faults.push(...found.map((fault) => `${id}: ${fault}`));
  }
  const sources = new Map(sourcesIn(english).map((entry) => [/^[\w-]+/.exec(entry)[0], entry]));
  const units = [...originals].map(([key, pattern]) => ({
    key,
    english: JSON.stringify(pattern),
    source: sources.get(key.split(".")[0]),
    isMissing: !patterns.has(key),
  }));
  return { faults, units };
}
