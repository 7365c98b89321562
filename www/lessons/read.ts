// Reads a lesson's Markdown into steps. docs/lessons.md describes the format.
import type { ScenarioInput } from "../engine/input.ts";
import type { LabView } from "../lab/state.ts";
import { grouped } from "../lab/words.ts";
import { TOOL_NAMES, type ToolName } from "../panels/tool-names.ts";
import { type Block, tokenize } from "./markdown.ts";

export const MOST_CHARACTERS = 50_000;
const MOST_STEPS = 30;

export interface Picture {
  scenario: ScenarioInput;
  view: Partial<LabView>;
  /** The switches to offer above the chart, if not all. */
  tools?: ToolName[];
}

/** What is read and seen at one time. */
export interface Page extends Picture {
  prose: Block[];
}

export interface Step {
  title: string;
  question: Page;
  explanation: Page | undefined;
}

export interface Lesson {
  title: string;
  introduction: Block[];
  steps: Step[];
}

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => value?.constructor === Object;

/** Objects merge, unless their `kind` changes. Null restores a default, and anything else replaces. */
function patched(base: unknown, change: unknown): unknown {
  if (!isObject(base) || !isObject(change) || (change.kind ?? base.kind) !== base.kind) return change;
  const changed = Object.entries(change).map(([key, value]) => [key, patched(base[key], value)]);
  return Object.fromEntries(
    [...Object.entries(base), ...changed].map(([key, value]) => [key, value ?? undefined]),
  );
}

/** What comes before the first heading of this depth, and then each heading with its tokens. */
function sections(tokens: Block[], depth: number): [Block[], { title: string; body: Block[] }[]] {
  const before: Block[] = [];
  const found: { title: string; body: Block[] }[] = [];
  for (const token of tokens) {
    if (token.type === "heading" && token.depth === depth) found.push({ title: token.text, body: [] });
    else (found.at(-1)?.body ?? before).push(token);
  }
  return [before, found];
}

function readChange(json: string): Fields {
  let change: unknown;
  try {
    change = JSON.parse(json);
  } catch (cause) {
    throw new Error(`its block is not JSON: ${(cause as Error).message}`, { cause });
  }
  if (!isObject(change)) throw new Error("its JSON block must hold an object");
  const { tools, ...parts } = change;
  const areNames = Array.isArray(tools) && tools.every((name) => TOOL_NAMES.includes(name as ToolName));
  if (tools != null && !areNames)
    throw new Error(`tools: must be a list of some of ${TOOL_NAMES.join(", ")}`);
  for (const [key, value] of Object.entries(parts)) {
    if (key !== "scenario" && key !== "view")
      throw new Error(`${key}: unknown field; the fields here are scenario, view, tools`);
    if (!isObject(value)) throw new Error(`${key}: must be an object`);
  }
  return change;
}

function readPage(tokens: Block[], base: Picture): Page {
  const blocks = tokens.flatMap((token) =>
    token.type === "fence" && token.language === "json" ? [token] : [],
  );
  if (blocks.length > 1) throw new Error("has two JSON blocks in a row; put “### Why” before the second");
  const picture = patched(base, readChange(blocks[0]?.text ?? "{}")) as Picture;
  return { ...picture, prose: tokens.filter((token) => token !== blocks[0]) };
}

function readStep(title: string, body: Block[], earlier: Picture | undefined): Step {
  const [asked, [explained, surplus]] = sections(body, 3);
  if (surplus) throw new Error("has two “###” headings, but only one explanation fits");
  const question = readPage(asked, {
    scenario: earlier?.scenario ?? {},
    tools: earlier?.tools,
    view: { panels: ["landscape", "convergence"], controls: [] },
  });
  // The explanation is about the finished run, unless it names a playhead of its own.
  const view = { ...question.view, playhead: undefined, playing: undefined };
  return {
    title,
    question,
    explanation: explained && readPage(explained.body, { ...question, view }),
  };
}

export const faultIn = (index: number, title: string, cause: unknown): Error =>
  new Error(`Step ${index + 1}, “${title}”: ${(cause as Error).message}`, { cause });

/** Throws an error that names the step at fault. */
export function readLesson(text: string): Lesson {
  if (text.length > MOST_CHARACTERS)
    throw new Error(`A lesson may have ${grouped(MOST_CHARACTERS)} characters, and this has more.`);
  const [[heading, ...introduction], found] = sections(tokenize(text), 2);
  if (heading?.type !== "heading" || heading.depth !== 1)
    throw new Error("A lesson must start with its title, as “# Title”.");
  if (found.length === 0 || found.length > MOST_STEPS)
    throw new Error(`A lesson needs from 1 to ${MOST_STEPS} steps, each starting with “## Its title”.`);
  const steps: Step[] = [];
  for (const { title, body } of found) {
    try {
      steps.push(readStep(title, body, steps.at(-1)?.question));
    } catch (cause) {
      throw faultIn(steps.length, title, cause);
    }
  }
  return { title: heading.text, introduction, steps };
}
