// Finds the lesson that a bookmark means: a built-in one, or a lecturer's own.
import { Session } from "#bindings";
import { scenarioText } from "../engine/input.ts";
import { nextTask, SLICE } from "../engine/simulate.ts";
import { type Bookmark, readState } from "../lab/state.ts";
import { faultIn, type Lesson, type Picture, readLesson } from "./read.ts";
import { TEXTS } from "./texts.ts";

interface Found {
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

/** The engine solves each picture, a slice at a time. Rejects with the first step that it refuses. */
async function check({ steps }: Lesson): Promise<void> {
  const session = new Session('{"seeds":1}', "{}");
  const load = async ({ scenario, view }: Picture) => {
    const viewText = JSON.stringify(readState({ scenario, view }).view);
    session.propose(scenarioText(scenario));
    do await nextTask();
    while (!session.load(viewText, 10 * SLICE));
  };
  try {
    for (const [index, { title, question, explanation = question }] of steps.entries())
      for (const page of [question, explanation])
        await load(page).catch((cause: unknown) => Promise.reject(faultIn(index, title, cause)));
  } finally {
    session.free();
  }
}

/** Reads and checks a lecturer's own lesson, for `find`. Needs the engine. Rejects with a sentence for the user. */
export async function admit({ id = "", text }: Partial<Bookmark>): Promise<void> {
  if (text === undefined) {
    if (opened.has(id) || !id.startsWith(OWN)) return;
    if (idOf((text = stored())) !== id) throw new Error(TOO_LONG);
  }
  id = idOf(text);
  if (opened.get(id)?.text !== text) {
    const lesson = readLesson(text);
    await check(lesson);
    opened.set(id, { id, text, lesson });
  }
  stored(text);
}

/** A built-in lesson, or one that was admitted. Throws a sentence for the user. */
export function find({ id = "", text }: Partial<Bookmark>): Found {
  if (text !== undefined) id = idOf(text);
  if (TEXTS.has(id) && !opened.has(id)) opened.set(id, { id, lesson: readLesson(TEXTS.get(id)!) });
  if (!opened.has(id)) throw new Error(`lesson: "${id}" is not one of ${[...TEXTS.keys()].join(", ")}`);
  return opened.get(id)!;
}
