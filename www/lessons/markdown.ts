// The Markdown that lessons need, as tokens, with TeX between dollar signs. Nothing here makes HTML.
// A full parser would be 24 KB gzipped, which sgd-lab.js has no room for.

export type Span =
  | { type: "text" | "code"; text: string }
  | { type: "strong" | "em"; spans: Span[] }
  | { type: "link"; href: string; spans: Span[] }
  /** `tail` is the punctuation after it, which must not wrap onto a line of its own. */
  | { type: "math"; tex: string; display: boolean; tail: string };

export interface Item {
  /** Undefined unless the item starts with a box. */
  checked: boolean | undefined;
  spans: Span[];
}

export type Block =
  | { type: "heading"; depth: number; text: string }
  | { type: "paragraph" | "quote"; spans: Span[] }
  | { type: "fence"; language: string; text: string }
  | { type: "list"; ordered: boolean; items: Item[] }
  | { type: "table"; rows: Span[][][] };

/** Text up to one of these signs. Inside a formula they do not count. */
const until = (signs: string) => String.raw`(?:\$[^$]*\$|[^$${signs}])+`;

const SPAN = new RegExp(
  [
    /\\(?<escaped>[!-/:-@[-`{-~])/.source,
    /`(?<code>[^`]+)`/.source,
    /\$\$(?<display>[^$]+)\$\$/.source,
    // As in Pandoc, a lone dollar sign must touch its formula, so that "$5 or $6" stays text.
    /\$(?!\s)(?<tex>[^$]*[^\s$])\$(?<tail>[.,:;?)]*)/.source,
    `(?<image>!?)\\[(?<label>${until("[\\]")})\\]\\((?<href>[^\\s()]*)\\)`,
    `\\*\\*(?<strong>${until("*")})\\*\\*`,
    `\\*(?!\\s)(?<starred>${until("*")})\\*`,
    `\\b_(?<underlined>${until("_")})_\\b`,
    /(?<text>[^][^\\`$![*_]*)/.source,
  ].join("|"),
  "g",
);

/** TeX that makes a short formula endless work: macros, and columns by the count. */
const COSTLY =
  /\\(?:[gex]?def|(?:future)?let|\w+command|DeclareMathOperator|begin(?!\{(?!align\w*at)\w+\*?\}|\{\w+\*?\}\{\d\}))(?![a-z])/i;
const LONGEST_TEX = 2000;

function spansOf(source: string): Span[] {
  return [...source.trim().matchAll(SPAN)].flatMap<Span>(({ groups }) => {
    const {
      escaped,
      code,
      display,
      tex = display,
      tail = "",
      image,
      label,
      href = "",
      strong,
      starred,
      underlined = starred,
      text = escaped!,
    } = groups!;
    if (code) return { type: "code", text: code };
    if (tex && (tex.length > LONGEST_TEX || COSTLY.test(tex))) return { type: "code", text: tex + tail };
    if (tex) return { type: "math", tex, display: !!display, tail };
    if (label) return image ? spansOf(label) : { type: "link", href, spans: spansOf(label) };
    const stressed = strong ?? underlined;
    return stressed ? { type: strong ? "strong" : "em", spans: spansOf(stressed) } : { type: "text", text };
  });
}

const BULLET = /^ *(?:[-*+]|\d+\.) +/m;

function itemOf(source: string): Item {
  const [box = "", mark] = /^\[([ xX])\] /.exec(source) ?? [];
  return { checked: mark ? mark !== " " : undefined, spans: spansOf(source.slice(box.length)) };
}

function tableOf(source: string): Block {
  const lines = source
    .trim()
    .split("\n")
    .filter((line) => !/^[-:| ]+$/.test(line));
  const cells = (line: string) =>
    line
      .trim()
      .replace(/^\||\|$/g, "")
      .split("|");
  return { type: "table", rows: lines.map((line) => cells(line).map(spansOf)) };
}

/** Tried in order, at the start of a line. The last takes any line at all. */
const BLOCKS: [RegExp, (...parts: string[]) => Block | undefined][] = [
  [/^(?: *\n|<!--[^]*?(?:-->|$))/, () => undefined],
  [
    /^(`{3,9}) *(\w*).*\n([^]*?)(?:\1`{0,9} *\n|$)/,
    (_, __, language, text) => ({ type: "fence", language, text }),
  ],
  [/^(#{1,6}) +(.*)\n/, (_, marks, text) => ({ type: "heading", depth: marks.length, text: text.trim() })],
  [/^\$\$[^$]+\$\$ *\n/, (all) => ({ type: "paragraph", spans: spansOf(all) })],
  [/^(?:\|.*\n)+/, tableOf],
  [/^(?:>.*\n)+/, (all) => ({ type: "quote", spans: spansOf(all.replace(/^>/gm, "")) })],
  [
    /^(?:(?:[-*+]|\d+\.) .*\n(?: .*\n|\n)*)+/,
    (all) => ({ type: "list", ordered: /^\d/.test(all), items: all.split(BULLET).slice(1).map(itemOf) }),
  ],
  [
    /^.*\n(?:(?!#+ |```|[-*+] |1\. |[>|] |<!--| *\n).*\n)*/,
    (all) => ({ type: "paragraph", spans: spansOf(all) }),
  ],
];

export function tokenize(text: string): Block[] {
  const blocks: Block[] = [];
  let rest = `${text.replace(/^\uFEFF/, "").replace(/\r\n?|[\u2028\u2029]/g, "\n")}\n`;
  while (rest) {
    const [pattern, make] = BLOCKS.find(([pattern]) => pattern.test(rest))!;
    const parts = pattern.exec(rest)!;
    const block = make(...parts);
    if (block) blocks.push(block);
    rest = rest.slice(parts[0].length);
  }
  return blocks;
}
