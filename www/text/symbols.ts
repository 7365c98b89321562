// Writes symbols by the letters that a lecturer has chosen.
import { currentLanguage } from "./language.ts";

/** A Latin letter that is no part of a word, or a Greek one that is no part of a Greek word. */
const SYMBOL =
  /(?<![A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f]['\u2019]?)[A-Za-z](?!['\u2019]?[A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f])|\u2113|(?<![\u0386-\u03ce]{2})[\u0386-\u03ce](?![\u0386-\u03ce]{2})/g;

export const renamesAny = (): boolean => Object.keys(currentLanguage().symbols).length > 0;

export const renamed = (words: string): string =>
  renamesAny() ? words.replace(SYMBOL, (letter) => currentLanguage().symbols[letter] ?? letter) : words;
