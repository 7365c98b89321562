// Writes formulas with the language's words and decimal sign, and with the letters that a lecturer has chosen.
import { text } from "./catalogue.ts";
import { currentLanguage } from "./language.ts";
import { withDecimalSign } from "./numbers.ts";
import { renamed, renamesAny } from "./symbols.ts";

/** TeX's names, in the order of Unicode from α. */
const GREEK =
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega".split(
    " ",
  );

/** The letter that a command such as \eta or \Delta stands for. */
function letterOf(command: string): string {
  const name = command.replace(/^\\(var)?/, "");
  const place = GREEK.indexOf(name.toLowerCase());
  if (place < 0) return command === "\\ell" ? "ℓ" : command;
  return String.fromCharCode((GREEK.includes(name) ? 0x3b1 : 0x391) + place);
}

/** A command with its words, another command, or a letter. */
const TEX_PART = /\\(?:text\w*|mathrm|operatorname|begin|end)\{[^}]*\}|\\[A-Za-z]+|\\.|\p{L}/gu;

/** A symbol's name on a card, such as gap(w₁). */
export const localSymbol = (name: string): string =>
  renamed(name).replace(/^gap\b/, () => text("math-word.gap"));

/** Some names in formulas are English words. */
const withLocalWords = (tex: string) =>
  tex.replace(/\\mathrm\{(gap|excess)\}/g, (written, word: string) => {
    const local = text(`math-word.${word}`);
    return local === word ? written : `\\text{${local}}`;
  });

export function localTex(tex: string): string {
  const { symbols } = currentLanguage();
  const part = (written: string) => {
    const letter = symbols[written.startsWith("\\") ? letterOf(written) : written];
    return letter ? `{${letter}}` : written;
  };
  return withLocalWords(withDecimalSign(renamesAny() ? tex.replace(TEX_PART, part) : tex));
}

/** Front matter, code or a link's address; a formula; or words. */
const MARKDOWN_PART =
  /(^---\n[^]*?\n---|```[^]*?```|`[^`]*`|\]\([^)]*\)|- \[x\])|(\$\$?[^$]+\$\$?)|(?:(?!- \[x\])[^$`\]])+/g;

/** For the lab's own Markdown. A lecturer's lesson already has the notation that they want. */
export const localMarkdown = (markdown: string): string =>
  markdown.replace(MARKDOWN_PART, (part, kept?: string, formula?: string) =>
    kept ? part : formula ? localTex(part) : renamed(part),
  );
