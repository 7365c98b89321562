// What must hold of the readers on any input. The property tests and the fuzzers both ask it.
import assert from "node:assert/strict";
import { readHandIn } from "../../www/lessons/hand-in/file.ts";
import { readLesson } from "../../www/lessons/read.ts";
import { decodeLink, encodeLink } from "../../www/share/link.ts";
import { readDeck } from "../../www/slides/read.ts";
import { markdownOf } from "../../www/slides/write.ts";
import { readTable } from "../../www/table-reader/read-table.ts";
import { selectData } from "../../www/table-reader/select-data.ts";
import { text as phrase } from "../../www/text/catalogue.ts";
import { ENGLISH, inLanguage } from "../../www/text/language.ts";
import { readOwnPhrases } from "../../www/text/own-language.ts";

/** The result, or nothing after a refusal. A bug in the code, such as a TypeError, is no refusal. */
async function readOrRefuse(read, input) {
  try {
    return await read();
  } catch (error) {
    const isBug = [error, error.cause].some((one) => one instanceof TypeError || one instanceof RangeError);
    const [raw] = /undefined|NaN|Infinity|\[object /.exec(error.message) ?? [];
    if (isBug || !error.message || (raw && !input.replace(/["\s]/g, "").includes(raw.trim()))) throw error;
  }
}

export async function checkLink(fragment) {
  const state = await readOrRefuse(() => decodeLink(fragment), "");
  if (state) assert.equal(JSON.stringify(decodeLink(encodeLink(state))), JSON.stringify(state));
  return state;
}

export async function checkTable(bytes) {
  const text = new TextDecoder().decode(bytes);
  const table = await readOrRefuse(() => readTable(bytes), text);
  if (!table) return undefined;
  const { columns, rows, lines, skippedLines } = table;
  assert.equal(new Set(columns).size, columns.length, "names differ");
  assert.equal(
    new Set([...lines, ...skippedLines]).size,
    rows.length + skippedLines.length,
    "a line has one fate",
  );
  assert.ok(lines.at(-1) <= text.split(/\r\n?|\n/).length, "lines are the file's");
  for (const row of rows) {
    assert.equal(row.length, columns.length);
    for (const cell of row) assert.ok(cell === null || typeof cell === "string" || Number.isFinite(cell));
  }
  for (const loss of columns.length > 1 ? ["squared", "logistic"] : []) {
    const choice = {
      features: [0, columns.length > 2 ? 2 : "intercept"],
      target: 1,
      loss,
      standardize: true,
      intercept: true,
    };
    const data = await readOrRefuse(() => selectData(table, choice), text);
    assert.ok(
      !data || [...data.features.flat(), ...data.targets].every(Number.isFinite),
      "examples are finite",
    );
  }
  return table;
}

function checkTokens(token) {
  for (const [key, value] of Object.entries(token)) {
    assert.ok(value !== undefined || key === "checked", `${key} is missing`);
    if (typeof value === "object") checkTokens(value);
  }
}

export async function checkLesson(text) {
  const lesson = await readOrRefuse(() => readLesson(text), text);
  for (const { question, explanation } of lesson?.steps ?? [])
    checkTokens([lesson.introduction, question.prose, explanation?.prose ?? []]);
  return lesson;
}

/** What the editor of slides opens, it saves as a lesson with the same steps. */
export async function checkSlides(text) {
  const deck = await readOrRefuse(() => readDeck(text), text);
  if (deck) assert.equal(readDeck(markdownOf(deck)).slides.length, deck.slides.length);
}

export async function checkHandIn(text) {
  const handIn = await readOrRefuse(() => readHandIn(new Blob([text])), text);
  if (handIn) assert.doesNotMatch(handIn.student, /\p{Cc}/u);
}

/** A lecturer's phrase is used or stays English, but never fails. */
export async function checkPhrases(text) {
  const own = await readOrRefuse(() => readOwnPhrases(text), text);
  if (!own) return;
  const language = { ...ENGLISH, tag: own.tag ?? "en", symbols: own.symbols, phrases: [own.phrases] };
  inLanguage(language, () => assert.ok(phrase("lab-name") && phrase("results-at-gradients", { count: 2 })));
}
