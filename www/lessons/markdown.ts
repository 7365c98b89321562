// Turns markdown-it's tokens into a tree of plain data. Nothing here makes HTML.
import type { Token } from "markdown-it";
import { messageOf } from "../text/words.ts";
import { text } from "../text/catalogue.ts";
import { splitFrontMatter } from "./front-matter.ts";
import { Macros } from "./macros.ts";
import { type Warning, warningsInText } from "./warnings.ts";
import { isJson, parse, spellOutBars } from "./syntax.ts";
import { checkAllowed, mistakeIn, needsDisplay } from "./tex.ts";

export type Span =
  | { type: "text" | "code"; text: string }
  | { type: "break" }
  | { type: "strong" | "em" | "s"; spans: Span[] }
  | { type: "link"; href: string; spans: Span[]; line: number }
  /** `tail` is the punctuation after it, which must not wrap onto a line of its own. */
  | { type: "math"; tex: string; display: boolean; tail: string };

export interface Choice {
  checked: boolean;
  spans: Span[];
}

/** `line` counts from 1. An `exact` heading or JSON block is written just as the manual shows it. */
export type Block = { line: number } & (
  | { type: "heading"; depth: number; text: string; spans: Span[]; exact: boolean }
  | { type: "paragraph"; spans: Span[] }
  | { type: "quote"; blocks: Block[] }
  | { type: "listing"; text: string }
  | { type: "json"; text: string; exact: boolean }
  /** A list with no `start` has bullets. */
  | { type: "list"; start?: number; items: Block[][] }
  | { type: "choices"; items: Choice[] }
  | { type: "table"; rows: Span[][][] }
  | { type: "rule" }
);

interface Node {
  token: Token;
  children: Node[];
}

/** Deeper emphasis looks no different, and would overflow the stack. */
const MAX_DEPTH = 40;

/** Puts what lies between an opening and a closing token under the opening one. */
function treeOf(tokens: Token[]): Node[] {
  const open: Node[][] = [[]];
  for (const token of tokens) {
    const siblings = open.at(-1)!;
    const node: Node = { token, children: [] };
    if (token.nesting < 0) open.pop();
    else siblings.push(node);
    if (token.nesting > 0) open.push(open.length < MAX_DEPTH ? node.children : siblings);
  }
  return open[0]!;
}

class Reader {
  readonly macros = new Macros();
  private line = 1;
  private readonly lines: string[];
  private readonly warnings: Warning[];

  constructor(source: string, warnings: Warning[]) {
    this.lines = source.split("\n");
    this.warnings = warnings;
  }

  blocks(nodes: Node[]): Block[] {
    const blocks: Block[] = [];
    for (const node of nodes) {
      const [block, last] = [this.block(node), blocks.at(-1)];
      if (block?.type === "choices" && last?.type === "choices") last.items.push(...block.items);
      else if (block) blocks.push(block);
    }
    return blocks;
  }

  private warning(message: string | undefined): undefined {
    if (message) this.warnings.push({ line: this.line, message });
  }

  private block({ token, children }: Node): Block | undefined {
    const line = (this.line = token.map![0] + 1);
    switch (token.type) {
      case "heading_open": {
        const exact = /^#+ /.test(this.lines[line - 1]!);
        return {
          type: "heading",
          line,
          depth: token.markup.length,
          text: children[0]?.token.content ?? "",
          spans: this.inline(children),
          exact,
        };
      }
      case "paragraph_open":
        return paragraph(this.inline(children), line);
      case "blockquote_open":
        return { type: "quote", line, blocks: this.blocks(children) };
      case "bullet_list_open":
      case "ordered_list_open": {
        const items = children.map((item) => this.blocks(item.children));
        const numbered = token.type === "ordered_list_open" && { start: Number(token.attrGet("start") ?? 1) };
        return { type: "list", line, items, ...numbered };
      }
      case "choice_open":
        return {
          type: "choices",
          line,
          items: [{ checked: !!token.meta?.checked, spans: this.inline(children) }],
        };
      case "table_open":
        return {
          type: "table",
          line,
          rows: children.flatMap((part) => part.children.map((row) => this.row(row))),
        };
      case "fence":
        return this.fence(token, line);
      case "hr":
        return { type: "rule", line };
      case "unclosed_comment":
        return this.warning(text("lesson-warning-open-comment"));
      default:
        return undefined;
    }
  }

  private fence({ info, content, meta }: Token, line: number): Block | undefined {
    if (meta?.unclosed) this.warning(text("lesson-warning-open-block"));
    if (isJson(info))
      return { type: "json", line, text: content, exact: /^`+ *json\b/.test(this.lines[line - 1]!) };
    if (info === "math") return paragraph(this.formula(content, true), line);
    if (/^\s*\{\s*"(?:scenario|view|tools|goal)"/.test(content))
      this.warning(text("lesson-warning-unmarked-json"));
    return { type: "listing", line, text: content };
  }

  private row({ token, children }: Node): Span[][] {
    this.line = token.map![0] + 1;
    const written = this.lines[this.line - 1]!.replace(/^[\s>]*\|/, "").split(/(?<!\\)\|/);
    if (written.slice(children.length).join("").trim()) this.warning(text("lesson-warning-extra-cells"));
    return children.map((cell) => this.inline(cell.children));
  }

  private inline([inline]: Node[]): Span[] {
    return this.spans(treeOf(inline?.token.children ?? []));
  }

  private spans(nodes: Node[]): Span[] {
    const spans: Span[] = [];
    for (const span of nodes.flatMap((node) => this.span(node))) {
      const last = spans.at(-1);
      if (span.type === "text" && last?.type === "math" && !last.display) {
        last.tail = /^(?:[\u00a0\u202f]?[.,:;?!)。，、：；？！）])*/.exec(span.text)![0];
        span.text = span.text.slice(last.tail.length);
      }
      if (span.type !== "text" || span.text) spans.push(span);
    }
    return spans;
  }

  private span({ token, children }: Node): Span[] {
    const { type, content } = token;
    switch (type) {
      case "softbreak":
      case "hardbreak":
        this.line++;
        return [type === "softbreak" ? { type: "text", text: "\n" } : { type: "break" }];
      case "code_inline":
        return [{ type: "code", text: content }];
      case "strong_open":
      case "em_open":
      case "s_open":
        return [{ type: token.tag as "strong" | "em" | "s", spans: this.spans(children) }];
      case "link_open":
        return [
          { type: "link", href: String(token.attrGet("href")), line: this.line, spans: this.spans(children) },
        ];
      case "image":
        this.warning(text("lesson-warning-image"));
        return this.spans(treeOf(token.children ?? []));
      case "math":
      case "display_math":
      case "comment": {
        const spans = type === "comment" ? [] : this.formula(content, type === "display_math");
        this.line += content.split("\n").length - 1;
        return spans;
      }
      default:
        for (const message of warningsInText(content)) this.warning(message);
        return [{ type: "text", text: content }];
    }
  }

  /** A formula that only defines macros shows nothing. */
  private formula(written: string, displayed: boolean): Span[] {
    try {
      const tex = this.macros.expand(written);
      checkAllowed(tex);
      if (!tex.trim()) return [];
      const display = displayed || needsDisplay(tex);
      this.warning(mistakeIn(tex, display));
      return [{ type: "math", tex, display, tail: "" }];
    } catch (error) {
      this.warning(messageOf(error));
      return [{ type: "code", text: written }];
    }
  }
}

const paragraph = (spans: Span[], line: number): Block | undefined =>
  spans.some((span) => span.type !== "text" || span.text.trim())
    ? { type: "paragraph", line, spans }
    : undefined;

/** Adds what is wrong with the text to `warnings`. A title in the front matter stands in for a first heading. */
export function tokenize(
  markdown: string,
  warnings: Warning[] = [],
): { blocks: Block[]; buildsOn: string[] } {
  const lines = `${markdown.replace(/^\uFEFF/, "").replace(/\r\n?|[\u2028\u2029]/g, "\n")}\n`;
  const { title, buildsOn, macros, body } = splitFrontMatter(lines, warnings);
  const source = spellOutBars(body);
  const reader = new Reader(source, warnings);
  for (const [name, tex] of macros) reader.macros.define(name, tex);
  const blocks = reader.blocks(treeOf(parse(source)));
  const [first] = blocks;
  if (!title || (first?.type === "heading" && first.depth === 1)) return { blocks, buildsOn };
  const heading = reader.blocks(treeOf(parse(`# ${title.replace(/\s+/g, " ")}`)));
  return { blocks: [...heading, ...blocks], buildsOn };
}

/** The blocks and spans directly inside this one. */
function partsOf(part: Block | Span): (Block | Span)[] {
  if ("spans" in part) return part.spans;
  if (part.type === "quote") return part.blocks;
  if (part.type === "list") return part.items.flat();
  if (part.type === "choices") return part.items.flatMap(({ spans }) => spans);
  return part.type === "table" ? part.rows.flat(2) : [];
}

/** These blocks or spans, and all that they hold. */
export const everythingIn = (parts: (Block | Span)[]): (Block | Span)[] =>
  parts.flatMap((part) => [part, ...everythingIn(partsOf(part))]);
