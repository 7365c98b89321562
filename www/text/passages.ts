// Puts a translation's prose into an English Markdown file. docs/languages.md describes the format.

/** A heading, a paragraph, a list item, a table's row, or a displayed formula that has words in it. */
export interface Passage {
  /** The signs of a heading, "-" for a list item, "|" for a row, "$$" for a formula, and "" for a paragraph. */
  kind: string;
  /** How its first line starts, such as "- [x] ". */
  marker: string;
  /** The rest, on one line. */
  text: string;
  /** Its first line and the line after its last, counted from 0. */
  from: number;
  to: number;
}

const NOT_PROSE = /^---\n[^]*?\n---$|^ *```[^]*?```$|^<!--[^]*?-->$|^\|[ :|-]*-[ :|-]*$/gm;
const MARKER = /^(?:#+ +| *(?:[-*]|\d+\.) +(?:\[[ x]\] +)?|(?=\|))/;
const DISPLAYED = /\$\$[^$]+\$\$/g;

const linesOf = (markdown: string) => markdown.split(/\r?\n/);

function kindOf(marker: string, text: string): string {
  if (marker) return marker.startsWith("#") ? marker.trim() : "-";
  return text.startsWith("|") ? "|" : text.replace(DISPLAYED, "").trim() ? "" : "$$";
}

export function passagesOf(markdown: string): Passage[] {
  const prose = linesOf(markdown)
    .join("\n")
    .replace(NOT_PROSE, (part) => part.replace(/.+/g, ""));
  const found: Omit<Passage, "kind">[] = [];
  for (const [from, line] of linesOf(prose).entries()) {
    const [last, marker] = [found.at(-1), MARKER.exec(line)?.[0]];
    if (!line.trim()) continue;
    if (marker === undefined && last?.to === from && !last.marker.startsWith("#"))
      Object.assign(last, { text: `${last.text} ${line.trim()}`, to: from + 1 });
    else found.push({ marker: marker ?? "", text: line.slice(marker?.length).trim(), from, to: from + 1 });
  }
  return found
    .map((passage) => ({ ...passage, kind: kindOf(passage.marker, passage.text) }))
    .filter(({ kind, text }) => kind !== "$$" || text.includes("\\text{"));
}

export const cellsOf = (row: string): string[] =>
  row
    .split(/(?<=^|[\s|])\|(?=[\s|]|$)/)
    .slice(1, -1)
    .map((cell) => cell.trim());

/** In a row, an empty cell stands for the English one, and "$$" for its displayed formula. */
export function completed(english: Passage, translated: Passage): string {
  if (english.kind !== "|") return translated.text;
  const cells = cellsOf(translated.text);
  const cell = (original: string, column: number) =>
    cells[column]?.replace(/\$\$(?:[^$]+\$\$)?/, () => original.match(DISPLAYED)?.[0] ?? "") || original;
  return `| ${cellsOf(english.text).map(cell).join(" | ")} |`;
}

/** The English file with each passage replaced. It stays English unless the passages match one to one. */
export function withProse(markdown: string, translation: string): string {
  const [english, translated, lines] = [passagesOf(markdown), passagesOf(translation), linesOf(markdown)];
  const kinds = (passages: Passage[]) => passages.map(({ kind }) => kind).join();
  if (kinds(english) !== kinds(translated)) return markdown;
  for (const [index, passage] of [...english.entries()].reverse()) {
    const { from, to, marker } = passage;
    lines.splice(from, to - from, marker + completed(passage, translated[index]!));
  }
  return lines.join("\n");
}

/** The items "- key: text" of a list. Under a heading "## name", the key is "name/key". */
export function entriesOf(markdown: string): Map<string, Passage> {
  const entries = new Map<string, Passage>();
  let prefix = "";
  for (const passage of passagesOf(markdown)) {
    if (passage.kind === "##") prefix = `${passage.text}/`;
    const [, key, text = ""] = (passage.kind === "-" && /^(.+?) ?: *(.*)/.exec(passage.text)) || [];
    if (key) entries.set(prefix + key, { ...passage, text });
  }
  return entries;
}
