// Opens a lesson's Markdown for editing. Written again with no edit, it gives the same text.
import { splitFrontMatter } from "../lessons/front-matter.ts";
import { type Block, tokenize } from "../lessons/markdown.ts";
import type { Fields } from "../model/fields.ts";
import { type Lesson, readLesson, type Step } from "../lessons/read.ts";
import { type Deck, newId, type Slide } from "./deck.ts";
import { closed, linesOf } from "./prose.ts";

/** Lines from `from` up to but not including `to`, counted from 1. */
interface Stretch {
  title: string;
  from: number;
  to: number;
}

const SIMPLE_CHOICE = /^- \[([ x])\](?: (.*))?$/;

class Source {
  private readonly lines: string[];
  private readonly blocks: Block[];

  /** With `exact`, a loosely written heading or block is text, as it is for `readLesson`. */
  constructor(markdown: string, exact: boolean) {
    this.lines = linesOf(markdown);
    this.blocks = tokenize(markdown).blocks.filter((block) => !exact || !("exact" in block) || block.exact);
  }

  deck({ title, steps, summary }: Lesson): Deck {
    const [head, sections] = this.split({ title, from: 1, to: this.lines.length + 1 }, 2);
    const last = summary && sections.pop()!;
    const whole = `${this.lines.join("\n")}\n`;
    // The reader leaves the lines of the front matter empty.
    const body = linesOf(splitFrontMatter(whole, []).body);
    const matter = this.lines.findLastIndex((line, index) => line !== body[index]) + 1;
    const { line } = this.blocks[0]!;
    const [before, after] = line > matter ? [line, line + 1] : [matter + 1, matter + 1];
    return {
      id: newId(),
      preamble: this.between(1, before).trimEnd(),
      title,
      text: this.between(after, head.to).trim(),
      slides: sections.map((section, index) => this.slide(section, steps[index]!)),
      summary: last ? this.between(last.from + 1, last.to).trim() : "",
      writtenHead: this.between(1, head.to),
      writtenSummary: last && this.between(last.from, last.to),
    };
  }

  private between(from: number, to: number): string {
    return this.lines.slice(from - 1, to - 1).join("\n");
  }

  private blocksIn({ from, to }: Stretch): Block[] {
    return this.blocks.filter(({ line }) => from <= line && line < to);
  }

  /** What comes before the first heading of this depth, and then each heading with its lines. */
  private split(whole: Stretch, depth: number): [Stretch, Stretch[]] {
    const headings = this.blocksIn(whole).flatMap((block) =>
      block.type === "heading" && block.depth === depth ? block : [],
    );
    const end = (index: number) => headings[index]?.line ?? whole.to;
    return [
      { ...whole, to: end(0) },
      headings.map(({ text, line }, index) => ({ title: text, from: line, to: end(index + 1) })),
    ];
  }

  private fields(stretch: Stretch): Fields {
    const block = this.blocksIn(stretch).find((block) => block.type === "json");
    return block ? (JSON.parse(block.text) as Fields) : {};
  }

  /** What stands under the heading, apart from the JSON block. */
  private prose(stretch: Stretch): string {
    const { from, to } = stretch;
    const block = this.blocksIn(stretch).find((block) => block.type === "json");
    if (!block) return this.between(from + 1, to).trim();
    const [fence] = /`+|~+/.exec(this.lines[block.line - 1]!)!;
    const closing = this.lines.findIndex(
      (line, index) => index >= block.line && line.trimEnd().endsWith(fence),
    );
    const parts = [this.between(from + 1, block.line), closing < 0 ? "" : this.between(closing + 2, to)];
    return parts
      .map((part) => part.trim())
      .filter(Boolean)
      .join("\n\n");
  }

  /** Choices get fields of their own if they end the text and each has one line. Others stay in the text. */
  private question(stretch: Stretch): Pick<Slide, "text" | "choices"> {
    const last = this.blocksIn(stretch).at(-1);
    const rows = last?.type === "choices" ? linesOf(this.between(last.line, stretch.to).trimEnd()) : [];
    const matches = rows.map((row) => SIMPLE_CHOICE.exec(row));
    if (!last || rows.length === 0 || matches.includes(null))
      return { text: this.prose(stretch), choices: [] };
    return {
      text: this.prose({ ...stretch, to: last.line }),
      choices: matches.map((match) => ({ text: match![2] ?? "", isRight: match![1] === "x" })),
    };
  }

  private slide(section: Stretch, { question, goal }: Step): Slide {
    const [asked, [explained]] = this.split(section, 3);
    const [task, hints] = goal ? this.split(asked, 4) : [asked, []];
    const { scenario, tools, ...fields } = this.fields(asked);
    const change = Object.fromEntries(
      Object.entries({ scenario, tools }).filter(([, value]) => value !== undefined),
    );
    const markdown = this.between(section.from, section.to);
    return {
      id: newId(),
      title: section.title,
      scenario: question.scenario,
      tools: question.tools,
      fields,
      ...this.question(task),
      hints: hints.map((hint) => ({ title: hint.title, text: this.prose(hint) })),
      explanation: explained && {
        title: explained.title,
        text: this.prose(explained),
        fields: this.fields(explained),
      },
      // A block that is left open is harmless only at the end of the file.
      written: closed(markdown) === markdown ? { markdown, change } : undefined,
    };
  }
}

/** Throws the error of `readLesson`. The engine does not check the pictures, so a bad one can be mended. */
export function readDeck(markdown: string): Deck {
  const read = (exact: boolean) => {
    const lesson = readLesson(markdown, exact);
    return new Source(markdown, exact).deck(lesson);
  };
  try {
    return read(false);
  } catch (fault) {
    try {
      return read(true);
    } catch {
      throw fault;
    }
  }
}
