// Keeps what is typed into a text field from changing the shape of the lesson around it.
import { type Block, tokenize } from "../lessons/markdown.ts";

/** The lines as the lesson's reader counts them. */
export const linesOf = (markdown: string): string[] =>
  markdown.replace(/^\uFEFF/, "").split(/\r\n?|[\n\u2028\u2029]/);

/** The first line keeps dashes from being read as front matter. */
export const blocksIn = (markdown: string): Block[] =>
  tokenize(`# start\n${markdown}\n\n# end`)
    .blocks.slice(1)
    .map((block) => ({ ...block, line: block.line - 1 }));

/** With what closes a block or a comment that is still open, which would swallow all later slides. */
export function closed(markdown: string): string {
  if (!/```|~~~|<!--/.test(markdown)) return markdown;
  const fences = ["`", "~"].map((sign) => {
    const runs = markdown.match(new RegExp(`${sign}{3,}`, "g")) ?? [];
    return runs.reduce((longest, run) => (run.length > longest.length ? run : longest), sign.repeat(3));
  });
  const reachesEnd = (text: string) => blocksIn(text).at(-1)?.line === linesOf(text).length + 2;
  return [markdown, ...[...fences, "-->"].map((end) => `${markdown}\n${end}`)].find(reachesEnd) ?? markdown;
}

/** Headings down to `depth` become bold lines, which look the same, and JSON blocks become listings. */
export function asProse(typed: string, depth: number): string {
  const markdown = closed(typed.trim());
  if (!/#|json/i.test(markdown)) return markdown;
  const lines = linesOf(markdown);
  for (const block of blocksIn(markdown).filter(({ line }) => line <= lines.length)) {
    const at = block.line - 1;
    if (block.type === "json") lines[at] = lines[at]!.replace(/json[c5]?/i, "text");
    if (block.type === "heading" && block.depth <= depth) lines[at] = block.text && `\n**${block.text}**\n`;
  }
  const changed = lines.join("\n").trim();
  // A changed line can change how the lines around it are read.
  return changed === markdown ? markdown : asProse(changed, depth);
}
