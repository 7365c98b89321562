// Writes a deck as the Markdown of docs/lessons.md.
import { type Fields, isObject } from "../model/fields.ts";
import { patched } from "../lessons/patch.ts";
import { text } from "../text/catalogue.ts";
import type { Carried, Deck, Slide } from "./deck.ts";
import { difference, isSame } from "./difference.ts";
import { asProse } from "./prose.ts";

const LINE_WIDTH = 100;

/** JSON on one line, with a space after each comma and colon. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  // The lesson's reader takes these two characters for line breaks.
  if (!isObject(value))
    return JSON.stringify(value).replace(
      /[\u2028\u2029]/g,
      (sign) => `\\u${sign.charCodeAt(0).toString(16)}`,
    );
  const fields = entriesOf(value).map(([key, field]) => `${inline(key)}: ${inline(field)}`);
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

const entriesOf = (fields: Fields) => Object.entries(fields).filter(([, value]) => value !== undefined);

/** Breaks only long objects and lists of objects, so a table's rows stay on one line. */
function json(value: unknown, indent = ""): string {
  const [short, inner] = [inline(value), `${indent}  `];
  if (inner.length + short.length <= LINE_WIDTH) return short;
  const broken = (items: string[]) => `\n${inner}${items.join(`,\n${inner}`)}\n${indent}`;
  if (isObject(value))
    return `{${broken(entriesOf(value).map(([key, field]) => `${inline(key)}: ${json(field, inner)}`))}}`;
  return Array.isArray(value) && value.some(isObject)
    ? `[${broken(value.map((item) => json(item, inner)))}]`
    : short;
}

const block = (fields: Fields) => (entriesOf(fields).length > 0 ? `\`\`\`json\n${json(fields)}\n\`\`\`` : "");

const oneLine = (typed: string) => typed.replace(/\s+/g, " ").trim();

const heading = (depth: number, title: string) => `${"#".repeat(depth)} ${oneLine(title)}`.trimEnd();

const paragraphs = (parts: string[]) => `${parts.filter(Boolean).join("\n\n")}\n`;

const carriedBy = ({ scenario, tools }: Carried): Carried => ({ scenario, tools });

function slideMarkdown(slide: Slide, earlier: Carried): string {
  const { written, fields, choices, hints, explanation } = slide;
  const [base, wanted] = [carriedBy(earlier), carriedBy(slide)];
  if (written && isSame(patched(base, written.change), wanted)) return written.markdown;
  // In a challenge, "####" starts a hint.
  const prose = (typed: string) => asProse(typed, fields.goal ? 4 : 3);
  return paragraphs([
    heading(2, slide.title),
    block({ ...(difference(base, wanted) as Fields | undefined), ...fields }),
    prose(slide.text),
    choices.map(({ text, isRight }) => `- [${isRight ? "x" : " "}] ${oneLine(text)}`.trimEnd()).join("\n"),
    ...hints.flatMap((hint) => [heading(4, hint.title), prose(hint.text)]),
    ...(explanation
      ? [heading(3, explanation.title), block(explanation.fields), asProse(explanation.text, 3)]
      : []),
  ]);
}

export const titleOf = (deck: Deck): string => oneLine(deck.title) || text("slides-untitled-lesson");

/** The part before the slides, then each slide, and then any summary. A line break joins them. */
export function sectionsOf(deck: Deck): string[] {
  const { preamble, slides, summary, writtenHead, writtenSummary } = deck;
  const closing = summary.trim() && paragraphs(["## What you learned", asProse(summary, 3)]);
  return [
    writtenHead ?? paragraphs([preamble, heading(1, titleOf(deck)), asProse(deck.text, 2)]),
    ...slides.map((slide, index) => slideMarkdown(slide, slides[index - 1] ?? { scenario: {} })),
    ...(closing ? [writtenSummary ?? closing] : []),
  ];
}

export const markdownOf = (deck: Deck): string => sectionsOf(deck).join("\n");
