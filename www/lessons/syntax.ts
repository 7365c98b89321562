// markdown-it, with the rules that lessons add to CommonMark: choices, TeX and comments.
// Its maths plugins miss `$$` inside a line, and its fences need a closing line of their own.
import markdownIt, { type StateBlock, type StateInline, type Token } from "markdown-it";
import { DEFINER } from "./macros.ts";

const CHOICE = /^(?:[-+]\s*|\*\s+|\d+[.)]\s*)\[\s*(?:([x✓✔])\s*)?\](?![([:])/i;
const FENCE = /^(`{3,}(?=[^`]*$)|~{3,})\s*\{?\.?(\w*)/;
const HEADING = /^#{1,6}(?:\s|$)/;
const ENVIRONMENT = String.raw`\\begin\{((?:align|alignat|equation|gather|multline)\*?)\}`;
const DISPLAY_OPENING = new RegExp(String.raw`^(?:\$\$|\\\[|${ENVIRONMENT})`);
const MAX_DISPLAY_LINES = 200;

export const isJson = (language: string): boolean => /^json[c5]?$/i.test(language);

const parser = markdownIt();
// Indentation makes no code, and a line of dashes starts no step.
parser.disable(["code", "lheading", "fence"]);
// Addresses stay as they were written. prose.ts decides which of them become links.
parser.validateLink = () => true;
parser.normalizeLink = (address) => address;

const textOf = (state: StateBlock, line: number) =>
  state.src.slice(state.bMarks[line]! + state.tShift[line]!, state.eMarks[line]).trimEnd();

/** Choices, JSON blocks and headings give a lesson its shape, however they are indented. */
const isStructure = (text: string) =>
  CHOICE.test(text) || HEADING.test(text) || isJson(FENCE.exec(text)?.[2] ?? "");

parser.block.State = class extends parser.block.State {
  constructor(...parts: ConstructorParameters<typeof parser.block.State>) {
    super(...parts);
    for (let line = 0; line < this.lineMax; line++)
      if (isStructure(textOf(this, line))) this.sCount[line] = 0;
  }
};

/** The first of the lines from `from` up to `to` that passes the test, or else `to`. */
function findLine(
  state: StateBlock,
  from: number,
  to: number,
  test: (text: string, line: number) => boolean,
) {
  let line = from;
  while (line < to && !test(textOf(state, line), line)) line++;
  return line;
}

function pushText(state: StateBlock, type: string, content: string, line: number): Token {
  const opening = Object.assign(state.push(`${type}_open`, "", 1), { map: [line, line + 1] });
  Object.assign(state.push("inline", "", 0), { content: content.trim(), map: opening.map, children: [] });
  state.push(`${type}_close`, "", -1);
  return opening;
}

/** Adds a block that may follow any other with no blank line. `read` pushes its tokens, and gives the next line. */
function addBlock(
  name: string,
  startsAt: (text: string, state: StateBlock, line: number, end: number) => boolean,
  read: (text: string, state: StateBlock, line: number, end: number) => number,
): void {
  const rule = (state: StateBlock, line: number, end: number, onlyAsking: boolean) => {
    const text = textOf(state, line);
    if (!startsAt(text, state, line, end)) return false;
    if (!onlyAsking) state.line = Math.min(end, read(text, state, line, end));
    return true;
  };
  parser.block.ruler.before("table", name, rule, { alt: ["paragraph", "reference", "blockquote", "list"] });
}

addBlock(
  "choice",
  (text) => CHOICE.test(text),
  (text, state, line, end) => {
    const [box, mark] = CHOICE.exec(text)!;
    const isOutside = (text: string, other: number) =>
      text !== "" && (state.tShift[other]! <= state.tShift[line]! || isStructure(text));
    const next = findLine(state, line + 1, end, isOutside);
    const content = `${text.slice(box.length)}\n${state.getLines(line + 1, next, 0, false)}`;
    pushText(state, "choice", content, line).meta = { checked: mark !== undefined };
    return next;
  },
);

addBlock(
  "fenced",
  (text) => FENCE.test(text),
  (text, state, line, end) => {
    const [, markup = "", info] = FENCE.exec(text)!;
    const last = findLine(state, line + 1, end, (text) => text.endsWith(markup));
    const lines = state.getLines(line + 1, Math.min(end, last + 1), state.tShift[line]!, false).trimEnd();
    let length = lines.length;
    while (last < end && lines[length - 1] === markup[0]) length--;
    const content = lines.slice(0, length);
    Object.assign(state.push("fence", "", 0), {
      content,
      info,
      map: [line, last],
      meta: { unclosed: last === end },
    });
    return last + 1;
  },
);

addBlock(
  "comment",
  (text) => text.startsWith("<!--"),
  (_, state, line, end) => {
    const last = findLine(state, line, end, (text) => text.includes("-->"));
    const closing = textOf(state, last);
    if (last === end) state.push("unclosed_comment", "", 0).map = [line, end];
    else pushText(state, "paragraph", closing.slice(closing.indexOf("-->") + 3), last);
    return last + 1;
  },
);

addBlock(
  "definition",
  // Further down in a paragraph, the line may be inside a formula.
  (text, state, line) => state.line === line && DEFINER.test(text),
  (content, state, line) => {
    Object.assign(state.push("fence", "", 0), { content, info: "math", map: [line, line + 1] });
    return line + 1;
  },
);

/** Where a displayed formula ends, if it starts on this line and ends on a later one. */
function displayEnd(text: string, state: StateBlock, line: number, end: number): number | undefined {
  const [opening, environment] = DISPLAY_OPENING.exec(text) ?? [];
  if (!opening) return undefined;
  const closing = environment ? `\\end{${environment}}` : opening === "$$" ? "$$" : "\\]";
  // This line may end a formula that the paragraph has opened, or lie inside one.
  const marks = state
    .getLines(Math.max(state.line, line - MAX_DISPLAY_LINES), line, 0, false)
    .match(/\$\$|\\[[\]]/g);
  if (text.includes(closing, opening.length) || (marks?.length ?? 0) % 2 === 1) return undefined;
  const limit = Math.min(end, line + MAX_DISPLAY_LINES);
  const stops = (text: string) => text.includes(closing) || text.startsWith(opening) || isStructure(text);
  const last = findLine(state, line + 1, limit, stops);
  const ending = last < limit ? textOf(state, last) : "";
  return ending.includes(closing) && !isStructure(ending) ? last : undefined;
}

// It becomes a paragraph of its own, so that a line of TeX such as "- b" starts no list.
addBlock(
  "display",
  (...place) => displayEnd(...place) !== undefined,
  (text, state, line, end) => {
    const next = displayEnd(text, state, line, end)! + 1;
    pushText(state, "paragraph", state.getLines(line, next, state.blkIndent, false), line);
    return next;
  },
);

// A table whose rows start with a bar ends at the first line that does not.
parser.block.ruler.push(
  "table_end",
  (state, line, _, onlyAsking) =>
    onlyAsking &&
    state.parentType === "table" &&
    textOf(state, line - 1).startsWith("|") &&
    !textOf(state, line).startsWith("|"),
  { alt: ["blockquote"] },
);

const DOLLARS = String.raw`\$(?<tex>(?:[^$\\]|\\[^])+)\$`;

/** As in Pandoc, dollar signs must touch their formula, so that "$5 or $6" stays text. Clear TeX need not. */
function isFormula(tex: string, following: string): boolean {
  if (/^\d/.test(tex) && /\d/.test(following)) return false;
  return tex.trim() === tex || (/^\s[^]*\s$/.test(tex) && /[\\^_=]|^ [a-z] $/i.test(tex));
}

/** Each pattern, the token that it makes, and any further test. */
const INLINE: [RegExp, string, ((tex: string, following: string, alone: boolean) => boolean)?][] = [
  [/\$\$(?<tex>(?:[^$\\]|\\[^]|\$(?!\$))+)\$\$/y, "display_math"],
  [new RegExp(DOLLARS, "y"), "math", isFormula],
  [/\\\((?<tex>(?:[^\\]|\\[^()])+)\\\)/y, "math"],
  // In a sentence, "\[1\]" is how Markdown writes plain brackets.
  [
    /\\\[(?<tex>(?:[^\\]|\\[^[\]])+)\\\]/y,
    "display_math",
    (tex, _, alone) => alone || /[\\^_=<>+]|^\s/.test(tex),
  ],
  [new RegExp(String.raw`${ENVIRONMENT}[^]{0,4000}?\\end\{\1\}`, "y"), "display_math"],
  [/<!--(?:(?!<!--)[^])*?-->/y, "comment"],
];

parser.inline.ruler.before("escape", "tex", (state: StateInline, onlyAsking: boolean) => {
  for (const [pattern, type, accepts] of INLINE) {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    const end = pattern.lastIndex;
    if (!match || end > state.posMax) continue;
    const content = match.groups?.tex ?? match[0];
    const [before = "\n", following = "\n"] = [state.src[state.pos - 1], state.src[end]];
    if (accepts?.(content, following, before + following === "\n\n") === false) continue;
    if (!onlyAsking) state.push(type, "", 0).content = content;
    state.pos = end;
    return true;
  }
  return false;
});

const withoutBars = (row: string) =>
  row.replace(/\$(?![\s|])[^$]*[^\s|$]\$|\$\\?\|[^\s$][^$]*[^\s$]\$/g, (formula: string, at: number) =>
    isFormula(formula.slice(1, -1), row[at + formula.length] ?? "")
      ? formula.replaceAll("\\|", "\\Vert{}").replaceAll("|", "\\vert{}")
      : formula,
  );

/** A table is cut into cells before its formulas are read, so the bars in those must go first. */
export const spellOutBars = (text: string): string => text.replace(/^\|.*/gm, withoutBars);

export const parse = (text: string): Token[] => parser.parse(text, {});
