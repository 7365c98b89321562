// Reads a lesson's Markdown into steps. docs/lessons.md describes the format.
import type { ScenarioInput } from "../engine/input.ts";
import type { LabView } from "../model/state.ts";

import { TOOL_NAMES, type ToolName } from "../model/tool-names.ts";
import { text } from "../text/catalogue.ts";
import { type Goal, METHOD_CONTROLS, readGoal } from "./goal.ts";
import { type Block, type Span, tokenize } from "./markdown.ts";
import { type Fields, isObject } from "../model/fields.ts";
import { patched } from "./patch.ts";
import { inOrder, type Warning, warningsInChoices, warningsInGoal, warningsInPlace } from "./warnings.ts";

export const MAX_CHARACTERS = 50_000;
export const MAX_STEPS = 30;
const SUMMARY_TITLE = /^what you learned$/i;

export interface Picture {
  scenario: ScenarioInput;
  view: Partial<LabView>;
  /** The switches to offer above the chart, if not all. */
  tools?: ToolName[];
  /** Whether the cards are shown open, with their formulas. */
  openCards?: boolean;
  /** Whether a screen with room for one picture starts with the one on the left. */
  landscapeFirst?: boolean;
}

/** What is read and seen at one time. */
export interface Page extends Picture {
  prose: Block[];
  /** The line of its JSON block, or else of its heading. */
  line: number;
}

export interface Step {
  /** As it was written. */
  title: string;
  heading: Span[];
  question: Page;
  explanation: Page | undefined;
  /** The step that this one translates. */
  english?: Step;
  /** It makes the step a challenge. */
  goal: Goal | undefined;
  /** A challenge shows them one at a time. */
  hints: Block[][];
}

export interface Lesson {
  title: string;
  heading: Span[];
  introduction: Block[];
  steps: Step[];
  /** What was learned, for after the last step. */
  summary: Section | undefined;
  /** The ids of the lessons to take first. */
  buildsOn: string[];
  warnings: Warning[];
  /** The lesson that this one translates. */
  english?: Lesson;
}

interface Section {
  heading: Extract<Block, { type: "heading" }>;
  body: Block[];
}

/** What comes before the first heading of this depth, and then each heading with its tokens. */
function sections(tokens: Block[], depth: number): [Block[], Section[]] {
  const before: Block[] = [];
  const found: Section[] = [];
  for (const token of tokens) {
    if (token.type === "heading" && token.depth === depth) found.push({ heading: token, body: [] });
    else (found.at(-1)?.body ?? before).push(token);
  }
  return [before, found];
}

/** An error that knows its line. */
export class Fault extends Error {
  readonly line: number;

  constructor(line: number, message: string, cause?: unknown) {
    super(message, { cause });
    this.line = line;
  }
}

function readChange(json: string, line: number): Fields {
  let change: unknown;
  try {
    change = JSON.parse(json);
  } catch (cause) {
    // Browsers count lines from the start of the block.
    const { message } = cause as Error;
    const [, reason = message, within = 0] =
      /^(.*?)(?: in JSON at position \d+ \(| at )line (\d+) column/.exec(message) ?? [];
    throw new Fault(line + Number(within), text("lesson-error-not-json", { reason }), cause);
  }
  if (!isObject(change)) throw new Fault(line, text("lesson-error-not-object"));
  const { tools, openCards, landscapeFirst, ...parts } = change;
  for (const [field, flag] of Object.entries({ openCards, landscapeFirst }))
    if (typeof (flag ?? false) !== "boolean") throw new Fault(line, text("lesson-error-not-flag", { field }));
  const areNames = Array.isArray(tools) && tools.every((name) => TOOL_NAMES.includes(name as ToolName));
  if (tools != null && !areNames)
    throw new Fault(line, text("lesson-error-tools", { names: TOOL_NAMES.join(", ") }));
  for (const [key, value] of Object.entries(parts)) {
    if (!["scenario", "view", "goal"].includes(key))
      throw new Fault(line, text("lesson-error-unknown-field", { field: key }));
    if (!isObject(value)) throw new Fault(line, text("lesson-error-field-not-object", { field: key }));
  }
  return change;
}

/** The page, and its goal as it was written. */
function readPage({ heading, body }: Section, base: Picture): [Page, unknown] {
  const [block, surplus] = body.filter((token) => token.type === "json");
  if (surplus) throw new Fault(surplus.line, text("lesson-error-two-blocks"));
  const { goal, ...change } = block ? readChange(block.text, block.line) : {};
  const { line } = block ?? heading;
  const prose = body.filter((token) => token !== block);
  return [{ ...(patched(base, change) as Picture), prose, line }, goal];
}

/** The question offers the controls of its first method and no others, and its “####” sections are the hints. */
function readChallenge(page: Page, written: unknown): Pick<Step, "question" | "goal" | "hints"> {
  let goal: Goal;
  try {
    goal = readGoal(written, page.scenario);
  } catch (cause) {
    throw new Fault(page.line, (cause as Error).message, cause);
  }
  const listed: unknown[] = Array.isArray(page.view.controls) ? page.view.controls : [];
  const own = METHOD_CONTROLS.filter((name) => listed.includes(name));
  const transport = listed.filter((name) => name === "transport");
  const controls = [...(own.length > 0 ? own : METHOD_CONTROLS), ...transport];
  const [prose, hints] = sections(page.prose, 4);
  const view: Page["view"] = {
    quantity: "gap",
    ...page.view,
    controls,
    focus: 0,
    sharedStep: false,
    goal: { statistic: goal.statistic, atMost: goal.atMost },
  };
  return { question: { ...page, prose, view }, goal, hints: hints.map(({ body }) => body) };
}

function readStep({ heading, body }: Section, earlier: Picture | undefined): Step {
  const [asked, [explained, surplus]] = sections(body, 3);
  if (surplus) throw new Fault(surplus.heading.line, text("lesson-error-two-explanations"));
  const [page, written] = readPage(
    { heading, body: asked },
    {
      scenario: earlier?.scenario ?? {},
      tools: earlier?.tools,
      view: { panels: ["landscape", "convergence"], controls: [] },
    },
  );
  const { question, goal, hints } = written
    ? readChallenge(page, written)
    : { question: page, goal: undefined, hints: [] };
  // The explanation is about the finished run, unless it names a playhead of its own.
  const view = { ...question.view, playhead: undefined, playing: undefined };
  const [explanation, misplaced] = explained ? readPage(explained, { ...question, view }) : [];
  if (misplaced) throw new Fault(explanation!.line, text("goal-error-in-explanation"));
  return { title: heading.text, heading: heading.spans, question, explanation, goal, hints };
}

export const faultIn = (index: number, title: string, line: number, cause: unknown): Fault =>
  new Fault(
    line,
    text("lesson-error-in-step", {
      step: index + 1,
      title,
      reason: (cause as Error).message,
      line: String(line),
    }),
    cause,
  );

/** A heading or JSON block that is written in any other way than the manual's becomes plain text. */
function exactOnly(block: Block): Block {
  if (!("exact" in block) || block.exact) return block;
  const { line } = block;
  return block.type === "json"
    ? { type: "listing", line, text: block.text }
    : { type: "paragraph", line, spans: block.spans };
}

/** With anything but one list under it, the title is that of a step. */
const isSummary = ({ heading, body }: Section): boolean =>
  SUMMARY_TITLE.test(heading.text.trim()) && body.length === 1 && body[0]!.type === "list";

/** Throws an error that names the step at fault. With `exact`, see `exactOnly`. `english` is what it translates. */
export function readLesson(markdown: string, exact = false, english?: Lesson): Lesson {
  if (markdown.length > MAX_CHARACTERS)
    throw new Error(text("lesson-error-too-long", { max: MAX_CHARACTERS }));
  const warnings: Warning[] = [];
  const {
    blocks: [heading, ...blocks],
    buildsOn,
  } = tokenize(markdown, warnings);
  if (heading?.type !== "heading" || heading.depth !== 1) throw new Error(text("lesson-error-no-title"));
  const [introduction, found] = sections(exact ? blocks.map(exactOnly) : blocks, 2);
  const summary = (english ? english.summary : found.length > 1 && isSummary(found.at(-1)!))
    ? found.pop()
    : undefined;
  if (found.length === 0 || found.length > MAX_STEPS)
    throw new Error(text("lesson-error-step-count", { max: MAX_STEPS }));
  const steps: Step[] = [];
  for (const section of found) {
    try {
      steps.push(readStep(section, steps.at(-1)?.question));
    } catch (fault) {
      throw fault instanceof Fault ? faultIn(steps.length, section.heading.text, fault.line, fault) : fault;
    }
  }
  const inSteps = steps.flatMap(({ question, explanation, goal, hints }) => [
    ...warningsInGoal(goal, question.line),
    ...warningsInChoices(question.prose, !!explanation),
    ...warningsInPlace(question.prose, "question"),
    ...warningsInPlace([...hints.flat(), ...(explanation?.prose ?? [])], "explanation"),
  ]);
  return {
    title: heading.text,
    heading: heading.spans,
    introduction,
    steps: english ? steps.map((step, index) => ({ ...step, english: english.steps[index] })) : steps,
    english,
    summary,
    buildsOn,
    warnings: inOrder([
      ...warnings,
      ...warningsInPlace([...introduction, ...(summary?.body ?? [])], "introduction"),
      ...inSteps,
    ]),
  };
}
