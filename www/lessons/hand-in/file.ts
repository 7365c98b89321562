// The file that a student hands in. It may have been damaged or edited, so nothing in it is taken on trust.
import { text } from "../../text/catalogue.ts";
import { isObject } from "../../model/fields.ts";
import type { Lesson } from "../read.ts";

const VERSION = 1;
const MAX_MEGABYTES = 1;
export const MAX_BYTES = MAX_MEGABYTES * 1e6;
export const MAX_NAME_LENGTH = 200;

export interface HandIn {
  version: number;
  student: string;
  /** The lesson's title. */
  lesson: string;
  /** For each step: `{ choice }`, `{ method }` or null. Each is checked when it is used. */
  answers: unknown[];
}

export const handInFile = (handIn: Omit<HandIn, "version">): Blob =>
  new Blob([JSON.stringify({ version: VERSION, ...handIn }, null, 2), "\n"], { type: "application/json" });

/** Control characters could rewrite a lecturer's terminal. */
export const oneLine = (written: string): string => written.replace(/\p{Cc}+/gu, " ").trim();

/** No scenario has this field, and a damaged hand-in usually still has it. */
export const looksLikeHandIn = async (file: Blob): Promise<boolean> =>
  /"answers"\s*:/.test(await file.slice(0, MAX_BYTES).text());

/** Rejects with a sentence for the user. */
export async function readHandIn(file: Blob): Promise<HandIn> {
  if (file.size > MAX_BYTES) throw new Error(text("hand-in-too-large", { megabytes: MAX_MEGABYTES }));
  const json = await file.text();
  let content: unknown;
  try {
    content = JSON.parse(json);
  } catch (cause) {
    throw new Error(text("hand-in-not-json"), { cause });
  }
  const { version, student, lesson, answers } = isObject(content) ? content : ({} as Partial<HandIn>);
  if (typeof student !== "string" || typeof lesson !== "string" || !Array.isArray(answers))
    throw new Error(text("hand-in-not-one"));
  if (version !== VERSION) throw new Error(text("hand-in-version", { supported: VERSION }));
  return { version, student: oneLine(student).slice(0, MAX_NAME_LENGTH), lesson, answers };
}

/** A title from a file, short enough for a message. */
export const quotedTitle = ({ lesson }: HandIn): string => oneLine(lesson).slice(0, MAX_NAME_LENGTH);

/** A built-in lesson has the same title in every language's hand-ins. */
export const titleForHandIn = (lesson: Lesson): string => (lesson.english ?? lesson).title.trim();

/** Throws a sentence unless the hand-in is for this lesson. */
export function checkLesson(handIn: HandIn, lesson: Lesson): void {
  const { steps } = lesson;
  if (handIn.lesson.trim() !== titleForHandIn(lesson))
    throw new Error(text("hand-in-other-lesson", { title: quotedTitle(handIn) }));
  if (handIn.answers.length > steps.length)
    throw new Error(text("hand-in-more-steps", { count: handIn.answers.length, steps: steps.length }));
}
