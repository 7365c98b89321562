// Writes symbols by the letters that a lecturer has chosen, and formulas with the language's decimal sign.
import { currentLanguage } from "./language.ts";
import { withDecimalSign } from "./numbers.ts";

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

/** A Latin letter that is no part of a word, or a Greek one that is no part of a Greek word. */
const SYMBOL =
  /(?<![A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f]['\u2019]?)[A-Za-z](?!['\u2019]?[A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f])|\u2113|(?<![\u0386-\u03ce]{2})[\u0386-\u03ce](?![\u0386-\u03ce]{2})/g;

const renamesAny = () => Object.keys(currentLanguage().symbols).length > 0;

export const renamed = (words: string): string =>
  renamesAny() ? words.replace(SYMBOL, (letter) => currentLanguage().symbols[letter] ?? letter) : words;

/** A command with its words, another command, or a letter. */
const TEX_PART = /\\(?:text\w*|mathrm|operatorname|begin|end)\{[^}]*\}|\\[A-Za-z]+|\\.|\p{L}/gu;

export function localTex(tex: string): string {
  const { symbols } = currentLanguage();
  const part = (written: string) => {
    const letter = symbols[written.startsWith("\\") ? letterOf(written) : written];
    return letter ? `{${letter}}` : written;
  };
  return withDecimalSign(renamesAny() ? tex.replace(TEX_PART, part) : tex);
}

/** Front matter, code or a link's address; a formula; or words. */
const MARKDOWN_PART =
  /(^---\n[^]*?\n---|```[^]*?```|`[^`]*`|\]\([^)]*\)|- \[x\])|(\$\$?[^$]+\$\$?)|(?:(?!- \[x\])[^$`\]])+/g;

/** For the lab's own Markdown. A lecturer's lesson already has the notation that they want. */
export const localMarkdown = (markdown: string): string =>
  markdown.replace(MARKDOWN_PART, (part, kept?: string, formula?: string) =>
    kept ? part : formula ? localTex(part) : renamed(part),
  );
