// Finds the lesson that a bookmark means: a built-in one, or a lecturer's own.
import { Session } from "#bindings";
import { scenarioText } from "../engine/input.ts";
import { type Bookmark, readState } from "../lab/state.ts";
import { type Lesson, type Picture, readLesson } from "./read.ts";
import { TEXTS } from "./texts.ts";

export interface Found {
  id: string;
  /** The Markdown, unless the lesson is built in. */
  text?: string;
  lesson: Lesson;
}

const OWN = "own-";
const TOO_LONG =
  "This link's lesson was too long for it, so only its picture is here. Ask for the lesson file.";

/** A link has no room for a long lesson, so its id must find the text again after Back or a reload. */
const STORAGE_KEY = "sgd-lab-lesson";
const opened = new Map<string, Found>();

function idOf(text: string): string {
  let hash = 0;
  for (const sign of text) hash = (Math.imul(hash, 31) + sign.codePointAt(0)!) >>> 0;
  return OWN + hash.toString(36);
}

/** Keeps the text if there is one, and returns the last kept. */
function stored(text?: string): string {
  try {
    if (text) sessionStorage.setItem(STORAGE_KEY, text);
    return sessionStorage.getItem(STORAGE_KEY) ?? "";
  } catch {
    // A sandboxed frame has no storage.
    return "";
  }
}

function check({ scenario, view }: Picture): void {
  new Session(scenarioText(scenario), JSON.stringify(readState({ scenario, view }).view)).free();
}

function own(text: string): Found {
  const id = idOf(text);
  if (opened.get(id)?.text !== text) opened.set(id, { id, text, lesson: readLesson(text, check) });
  stored(text);
  return opened.get(id)!;
}

/** Needs the engine. Throws a sentence for the user. */
export function find({ id = "", text }: Partial<Bookmark>): Found {
  if (text !== undefined) return own(text);
  if (TEXTS.has(id) && !opened.has(id)) opened.set(id, { id, lesson: readLesson(TEXTS.get(id)!) });
  if (opened.has(id)) return opened.get(id)!;
  if (!id.startsWith(OWN)) throw new Error(`lesson: "${id}" is not one of ${[...TEXTS.keys()].join(", ")}`);
  if (idOf(stored()) !== id) throw new Error(TOO_LONG);
  return own(stored());
}
