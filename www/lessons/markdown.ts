// Markdown as tokens, with TeX between dollar signs. Nothing here makes HTML.
import { Marked, type MarkedToken } from "marked";

export interface MathToken {
  type: "math";
  raw: string;
  tex: string;
  display: boolean;
  /** Punctuation after it, which must not wrap onto a line of its own. */
  tail: string;
}

export type Token = MarkedToken | MathToken;

/** As in Pandoc, a lone dollar sign must touch its formula, so that "$5 or $6" stays text. */
const MATH = /^(?:\$\$([^$]+)\$\$|\$(?!\s)([^$]*[^\s$])\$([.,:;?)]*))/;

const marked = new Marked({
  extensions: [
    {
      name: "math",
      level: "inline",
      start: (text) => text.indexOf("$"),
      tokenizer(text): MathToken | undefined {
        const [raw, display, inline, tail = ""] = MATH.exec(text) ?? [];
        return raw ? { type: "math", raw, tex: (display ?? inline)!, display: !!display, tail } : undefined;
      },
    },
  ],
});

export const tokenize = (text: string): Token[] =>
  (marked.lexer(text) as Token[]).filter(({ type }) => type !== "space");
