// The slide editor's Markdown and its drafts.
import { expect, test } from "@playwright/test";
import * as fc from "fast-check";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.mjs";
import { editSlide, emptyDeck, moveSlide, newSlide } from "../../www/slides/deck.ts";
import { Drafts, MAX_DRAFTS, STORAGE_KEY } from "../../www/slides/drafts.ts";
import { setExplanationPicture, setPicture, slideOf } from "../../www/slides/pictures.ts";
import { readDeck } from "../../www/slides/read.ts";
import { markdownOf } from "../../www/slides/write.ts";
import { FILES, readLesson } from "./course.mjs";

/** Without line numbers, and without fields that are left out. */
const plain = (value) =>
  JSON.parse(JSON.stringify(value, (key, field) => (key === "line" ? undefined : (field ?? undefined))));
const deckOf = (slides) => ({ ...emptyDeck(), slides });
const stepsOf = (deck) => readLesson(markdownOf(deck)).steps;
const holds = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });

const BUILT_IN = [...FILES.values()].map((path) => readFileSync(join(root, "lessons", path), "utf8"));

const LOOSE = `---
title: Notes
math:
  '\\E': '\\mathbb{E}'
---
<!-- for the spring -->
An introduction.
  ## One
Before the block, $\\E$.
~~~JSON
{"scenario": {"steps": 10}, "tools": ["pin"]}~~~
- [x] A choice
  on two lines
- [ ] Another

After the choices.
### Because
## Two
\`\`\`json
{ "goal": { "atMost": 0.1 } }
\`\`\`
#### A hint
Try.
## What you learned
- A point`;

test("a lesson that is opened and saved is the same text", () => {
  for (const markdown of [...BUILT_IN, LOOSE]) expect(markdownOf(readDeck(markdown))).toBe(markdown);
});

test("a lesson reads the same after its slides are reversed, and after each part is written anew", () => {
  for (const markdown of [...BUILT_IN.filter((_, index) => index % 4 === 0), LOOSE]) {
    const [deck, lesson] = [readDeck(markdown), plain(readLesson(markdown))];
    for (const { id } of [...deck.slides]) moveSlide(deck, id, 0);
    expect(plain(stepsOf(deck))).toEqual(lesson.steps.toReversed());
    deck.slides.reverse();
    for (const { id } of deck.slides) editSlide(deck, id, () => {});
    const rewritten = markdownOf({ ...deck, writtenHead: undefined, writtenSummary: undefined });
    expect(plain(readLesson(rewritten))).toEqual(lesson);
  }
});

const number = fc.constantFrom(0, 1, 0.1 + 0.2, -1e-15, 2 ** 53 - 1);
const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const kind = fc.constantFrom("a", "b");
const scenario = some({
  objective: some(
    { kind, text: fc.constantFrom("x", '```\n## \u2028"x"'), declared: some({ B: number, L: number }) },
    ["kind"],
  ),
  penalty: some({ l1: number, l2: number }),
  methods: fc.array(some({ kind, step: some({ c: number, rule: kind }) }, ["kind"]), { maxLength: 3 }),
  seed: number,
});
const view = some(
  {
    panel: fc.constantFrom("convergence", "tail"),
    playhead: fc.nat(2),
    zoom: some({ center: fc.tuple(number, number), step: number }),
    pins: fc.array(some({ scenario }), { maxLength: 1 }),
    panels: fc.constant(["convergence", "tail"]),
    controls: fc.subarray(["step", "noise"]),
  },
  ["panel", "panels", "controls"],
);
const picture = some({ scenario, view }, ["scenario", "view"]);
const snapshot = (shown) => ({ ...shown, defaults: {} });
const pictureIn = ({ scenario, view }) => plain({ scenario, view });

test("each picture is read back exactly, whatever came before it", () => {
  holds(60, fc.array(fc.tuple(picture, picture, picture), { minLength: 2, maxLength: 3 }), (triples) => {
    const slides = triples.map(([first, explained, replaced]) => {
      const slide = { ...slideOf(snapshot(first)), explanation: { title: "Why", text: "", fields: {} } };
      setPicture(slide, snapshot(replaced));
      setExplanationPicture(slide, snapshot(explained));
      if (slide.explanation.fields.scenario) setPicture(slide, snapshot(first));
      return slide;
    });
    const read = stepsOf(deckOf(slides)).map((step) => [step.question, step.explanation].map(pictureIn));
    const expected = triples.map(([first, explained, replaced], at) => [
      slides[at].explanation.fields.scenario ? first : replaced,
      explained,
    ]);
    expect(read).toEqual(expected);
  });
});

test("no typed text changes the number of slides or their pictures", () => {
  const pieces = ["## a", "  ### b", "#### c", "##", "```json", "```", "````", "~~~", "<!--", "-->", "{}"];
  const soup = fc
    .array(fc.constantFrom(...pieces, "$$", "> ", "- ", "---", "word", "\n", "\n", "\n\n"), { maxLength: 8 })
    .map((parts) => parts.join(""));
  holds(200, soup, soup, (first, second) => {
    const slide = (steps) => ({
      ...newSlide({ steps }, {}),
      title: second,
      text: first,
      explanation: { title: "Why", text: second, fields: {} },
    });
    const steps = stepsOf({ ...deckOf([slide(1), slide(2)]), text: first });
    const read = steps.map(({ question, explanation }) => [question.scenario, explanation?.scenario]);
    if (JSON.stringify(read) !== '[[{"steps":1},{"steps":1}],[{"steps":2},{"steps":2}]]')
      throw new Error("changed");
  });
});

class Store extends Map {
  isFull = false;
  getItem = (key) => this.get(key) ?? null;
  setItem(key, value) {
    if (this.isFull) throw new DOMException("full", "QuotaExceededError");
    this.set(key, value);
  }
}

const add = (drafts, title) => drafts.change(({ slides }) => slides.push({ ...newSlide({}, {}), title }));
const titles = ({ deck }) => deck.slides.map(({ title }) => title).join("");

test("two tabs add to one draft, and a full store loses nothing from either", () => {
  const store = new Store();
  const tab = () => new Drafts(() => store);
  const [first, second] = [tab(), tab()];
  add(first, "a");
  add(second, "b");
  store.isFull = true;
  add(first, "c");
  expect([titles(first), first.isUnstored, titles(tab())]).toEqual(["abc", true, "ab"]);
  store.isFull = false;
  add(first, "d");
  expect([first.isUnstored, titles(tab())]).toEqual([false, "abcd"]);

  store.isFull = true;
  add(first, "e");
  store.isFull = false;
  add(second, "f");
  add(first, "g");
  expect([titles(first), first.isUnstored, titles(tab())]).toEqual(["abcdeg", true, "abcdf"]);
});

test("opening a lesson keeps the earlier drafts, and unreadable ones are put aside", () => {
  const store = new Store([[STORAGE_KEY, '{"version":2}']]);
  const drafts = new Drafts(() => store);
  add(drafts, "a");
  const { deck } = drafts;
  for (let count = 1; count < MAX_DRAFTS; count++) drafts.open(readDeck(`# ${count}\n## x`));
  drafts.open(deck);
  expect([titles(new Drafts(() => store)), drafts.decks.length]).toEqual(["a", MAX_DRAFTS]);
  expect(store.get(`${STORAGE_KEY}-unreadable`)).toBe('{"version":2}');
});
