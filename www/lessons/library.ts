// Finds the lesson that a bookmark means: a built-in one, or a lecturer's own.
import { Connection } from "../engine/connection.ts";
import { accepted } from "../engine/errors.ts";
import { scenarioText } from "../engine/input.ts";
import type { Status } from "../engine/types.ts";
import { Parts } from "../model/parts.ts";
import { type Bookmark, readState } from "../model/state.ts";
import { messageOf } from "../text/words.ts";
import { taskOf } from "./goal.ts";
import { titleForHandIn } from "./hand-in/file.ts";
import { warningsInLinks } from "./links.ts";
import { Fault, faultIn, type Lesson, type Picture, readLesson } from "./read.ts";
import { inOrder } from "./warnings.ts";
import { numberOf, TEXTS } from "./texts.ts";
import { text } from "../text/catalogue.ts";
import { translated } from "./translated.ts";
import { perLanguage } from "../text/language.ts";

interface Found {
  id: string;
  /** The Markdown, unless the lesson is built in. */
  text?: string;
  lesson: Lesson;
}

const OWN = "own-";
/** A link has no room for a long lesson, so its id must find the text again after Back or a reload. */
const STORAGE_KEY = "sgd-lab-lesson";
const opened = new Map<string, Found>();

function idOf(markdown: string): string {
  let hash = 0;
  for (const sign of markdown) hash = (Math.imul(hash, 31) + sign.codePointAt(0)!) >>> 0;
  return OWN + hash.toString(36);
}

/** Keeps the text if there is one, and returns the last kept. */
function stored(markdown?: string): string {
  try {
    if (markdown) sessionStorage.setItem(STORAGE_KEY, markdown);
    return sessionStorage.getItem(STORAGE_KEY) ?? "";
  } catch {
    // A sandboxed frame has no storage.
    return "";
  }
}

/** The picture's view, on the first of its panels unless it names one. */
export function viewOf({ view }: Picture): Picture["view"] {
  const [panel] = new Parts(Array.isArray(view.panels) ? view.panels.join() : null, null).tabs;
  return { panel, playing: false, ...view };
}

const stepCount = (id: string) => (TEXTS.has(id) ? find({ id }).lesson.steps.length : undefined);

/** The pictures of the lesson that was last checked. The editor checks nearly the same ones after each edit. */
let lastSolved = new Map<string, Status>();

/** A worker solves each picture. Rejects with the first step that it refuses. */
async function checked(lesson: Lesson, signal?: AbortSignal): Promise<Lesson> {
  signal?.throwIfAborted();
  let connection: Connection | undefined;
  signal?.addEventListener("abort", () => connection?.close());
  const solved = new Map<string, Status>();
  const solve = async (picture: Picture) => {
    const view = JSON.stringify(readState({ scenario: picture.scenario, view: viewOf(picture) }).view);
    const scenario = scenarioText(picture.scenario);
    const status =
      solved.get(scenario + view) ??
      lastSolved.get(scenario + view) ??
      accepted(
        await (connection ??= new Connection()).call(({ engine }) => engine.inspect({ scenario, view })),
      ).status;
    solved.set(scenario + view, status);
    return { status };
  };
  const warnings = [lesson.warnings];
  try {
    for (const [index, { title, question, explanation, goal, hints }] of lesson.steps.entries()) {
      const variants = goal ? taskOf(goal, question.scenario).problems.slice(1) : [];
      for (const page of explanation ? [question, explanation] : [question]) {
        const { status } = await solve(page).catch((cause: unknown) =>
          Promise.reject(faultIn(index, title, page.line, cause)),
        );
        const introduction = index === 0 && page === question ? lesson.introduction : [];
        const hinted = page === question ? hints.flat() : [];
        warnings.push(warningsInLinks([...introduction, ...page.prose, ...hinted], status, stepCount));
      }
      for (const [number, scenario] of variants.entries())
        await solve({ ...question, scenario }).catch((cause: unknown) => {
          const reason = text("goal-error-variant", { number: number + 1, reason: messageOf(cause) });
          throw faultIn(index, title, question.line, new Error(reason, { cause }));
        });
    }
  } finally {
    connection?.close();
  }
  lastSolved = solved;
  return { ...lesson, warnings: inOrder(warnings.flat()) };
}

/** A block marked JSON, or an indented heading, may have been meant as text. So its fault is only a warning. */
async function readOwn(markdown: string, signal?: AbortSignal): Promise<Lesson> {
  const read = async (exact: boolean) => checked(readLesson(markdown, exact), signal);
  try {
    return await read(false);
  } catch (fault) {
    const lesson = await read(true).catch(() => {
      throw fault;
    });
    const message = text("lesson-loose-blocks", { reason: messageOf(fault) });
    const line = fault instanceof Fault ? fault.line : 1;
    return { ...lesson, warnings: [{ line, message }, ...lesson.warnings] };
  }
}

/** Reads and checks a lecturer's own lesson, for `find`. Needs the engine. Rejects with a sentence for the user. */
export async function readOwnLesson(
  { id = "", text: markdown }: Partial<Bookmark>,
  signal?: AbortSignal,
): Promise<void> {
  if (markdown === undefined) {
    if (opened.has(id) || TEXTS.has(id) || !id.startsWith(OWN)) return;
    if (idOf((markdown = stored())) !== id) throw new Error(text("lesson-too-long-for-link"));
  }
  id = idOf(markdown);
  if (opened.get(id)?.text !== markdown) {
    opened.set(id, { id, text: markdown, lesson: await readOwn(markdown, signal) });
  }
  stored(markdown);
}

const translations = perLanguage(() => new Map<string, Found>());

function builtIn(id: string): Found {
  const original = TEXTS.get(id)!;
  if (!opened.has(id)) opened.set(id, { id, lesson: readLesson(original) });
  if (!translations().has(id)) {
    const [markdown, { lesson }] = [translated(id, original), opened.get(id)!];
    translations().set(id, {
      id,
      lesson: markdown === original ? lesson : readLesson(markdown, false, lesson),
    });
  }
  return translations().get(id)!;
}

/** A built-in lesson, or one that `readOwnLesson` has read. Throws a sentence for the user. */
export function find({ id = "", text: markdown }: Partial<Bookmark>): Found {
  if (markdown !== undefined) id = idOf(markdown);
  if (TEXTS.has(id)) return builtIn(id);
  if (!opened.has(id)) throw new Error(text("lesson-unknown-id", { id, ids: [...TEXTS.keys()].join(", ") }));
  return opened.get(id)!;
}

/** The lesson that a hand-in names: the one on show, or else the last one opened, or else a built-in one. */
export function findByTitle(title: string, shownId: string | undefined): Found | undefined {
  const own = [...opened.keys()].filter((id) => id.startsWith(OWN)).reverse();
  const ids = [...(shownId && opened.has(shownId) ? [shownId] : []), ...own, ...TEXTS.keys()];
  const id = ids.find((id) => titleForHandIn(find({ id }).lesson) === title.trim());
  return id === undefined ? undefined : find({ id });
}

/** A built-in lesson's title, after its number. */
export function titleOf(id: string): string {
  const [number, { title }] = [numberOf(id), find({ id }).lesson];
  return number ? text("lesson-numbered", { number, title }) : title;
}
