// The language in which phrases and numbers are written.
//
// There is one at a time. Each lab makes its own the current one before it draws, and when a user or a script acts on it.

/** Plain data, so that a worker can have it too. */
export interface Language {
  /** Such as "fr" or "pt-BR". */
  tag: string;
  /** Fluent text. A phrase comes from the first that has it, or else is English. */
  phrases: string[];
  /** The new letter for each renamed symbol. */
  symbols: Record<string, string>;
  /** Translated Markdown, by the id of a lesson or by "proofs", "map", "notation" or "bibliography". */
  prose: Record<string, string>;
}

export const ENGLISH: Language = { tag: "en", phrases: [], symbols: {}, prose: {} };

let current = ENGLISH;

export const currentLanguage = (): Language => current;

export function useLanguage(language: Language): void {
  current = language;
}

/** Gives the current language back afterwards. */
export function inLanguage<Value>(language: Language, work: () => Value): Value {
  const earlier = current;
  current = language;
  try {
    return work();
  } finally {
    current = earlier;
  }
}

/** A function that gives what `make` makes for the current language, and makes it once. */
export function perLanguage<Value>(make: (language: Language) => Value): () => Value {
  const made = new WeakMap<Language, Value>();
  return () => {
    if (!made.has(current)) made.set(current, make(current));
    return made.get(current)!;
  };
}

/** Firefox has no `Intl.Locale.getTextInfo`. */
const RIGHT_TO_LEFT = ["Arab", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm"];

export const isRightToLeft = perLanguage(
  ({ tag }) => tag !== "en" && RIGHT_TO_LEFT.includes(new Intl.Locale(tag).maximize().script ?? ""),
);
