// An author's mistakes that do not stop a lesson from opening. Each message says what to change.
import { text } from "../text/catalogue.ts";
import type { Goal } from "./goal.ts";
import type { Block } from "./markdown.ts";

export interface Warning {
  /** Counted from 1. */
  line: number;
  message: string;
}

/** Marks that were meant as formatting, and were left in the text, each with the id of its warning. */
const LEFT_IN_TEXT: [RegExp, string][] = [
  [/\$\$|\\[a-z]{2}|\$[a-z]\w?[_^]/i, "lesson-warning-tex-as-text"],
  [/<\/[a-z]+>|<(?:br|hr|img|iframe)\b/i, "lesson-warning-html"],
  [/^#{1,3}\p{L}/u, "lesson-warning-not-heading"],
  [/^\[[ x]?\] /i, "lesson-warning-not-choice"],
  [/\] ?\((?:method|bound|mark|lesson|https?):/i, "lesson-warning-not-link"],
  [/^\|.*\|$/, "lesson-warning-not-table"],
  [/^:::/, "lesson-warning-colon-block"],
];

export const warningsInText = (written: string): string[] =>
  LEFT_IN_TEXT.filter(([pattern]) => pattern.test(written)).map(([, id]) => text(id));

/** What is wrong with a question's choices. */
export function warningsInChoices(prose: Block[], isExplained: boolean): Warning[] {
  const lists = prose.filter((block) => block.type === "choices");
  const [first, second] = lists;
  if (!first) return [];
  const items = lists.flatMap(({ items }) => items);
  // Items on the lines just before or after the choices were meant to be among them.
  const unboxed = prose.find(
    (block, index) =>
      block.type === "list" &&
      [prose[index - 1], prose[index + 1]].some(
        (other) =>
          other?.type === "choices" &&
          (other.line + other.items.length === block.line || block.line + block.items.length === other.line),
      ),
  );
  const found: [Block | false | undefined, string][] = [
    [!items.some(({ checked }) => checked) && first, text("lesson-warning-no-right-choice")],
    [
      items.length > 1 && items.every(({ checked }) => checked) && first,
      text("lesson-warning-no-wrong-choice"),
    ],
    [items.length === 1 && first, text("lesson-warning-one-choice")],
    [!isExplained && first, text("lesson-warning-no-explanation")],
    [unboxed, text("lesson-warning-item-without-box")],
    [!unboxed && second, text("lesson-warning-split-choices")],
  ];
  return found.flatMap(([block, message]) => (block ? [{ line: block.line, message }] : []));
}

/** A typed rule can jump to a point that the student has read off the picture. */
export const warningsInGoal = (goal: Goal | undefined, line: number): Warning[] =>
  goal?.kinds.includes("custom") && goal.variants.length === 0
    ? [{ line, message: text("goal-warning-no-variant") }]
    : [];

/** A sentence for a block that has no effect where it is. */
function misplacement(block: Block, isNested: boolean, place: Place): string | undefined {
  if (block.type === "choices" && (isNested || place !== "question"))
    return text("lesson-warning-misplaced-choices");
  if (block.type === "json" && (isNested || place === "introduction"))
    return text("lesson-warning-misplaced-json");
  if (block.type === "heading" && !isNested && block.depth === 1) return text("lesson-warning-second-title");
  return undefined;
}

type Place = "introduction" | "question" | "explanation";

export function warningsInPlace(blocks: Block[], place: Place, isNested = false): Warning[] {
  return blocks.flatMap((block) => {
    const message = misplacement(block, isNested, place);
    const inner = block.type === "quote" ? block.blocks : block.type === "list" ? block.items.flat() : [];
    return [...(message ? [{ line: block.line, message }] : []), ...warningsInPlace(inner, place, true)];
  });
}

/** In the order of the lines, and each only once. */
export const inOrder = (warnings: Warning[]): Warning[] =>
  [...new Map(warnings.map((warning) => [`${warning.line} ${warning.message}`, warning])).values()].sort(
    (a, b) => a.line - b.line,
  );
