// Puts a translation's titles and reasons into the English proofs.
import { entriesOf } from "../text/passages.ts";
import type { Line } from "./read.ts";
import { localMarkdown } from "../text/tex.ts";

type Proofs = Map<string, Line[]>;

export const TITLE_AND_REASON = /^\*\*(.+?)[.。]?\*\* *(.+)/;

export const wordsOf = ({ title, reason }: Line): string => `**${title}.** ${reason}`;

/** The English words of every line, by "theorem/line". */
export const wordsByKey = (proofs: Proofs): Map<string, string> =>
  new Map([...proofs].flatMap(([id, lines]) => lines.map((line) => [`${id}/${line.id}`, wordsOf(line)])));

/** Lines with the same English words share one translation. A line that has none stays English. */
export function translatedProofs(proofs: Proofs, translation: string): Proofs {
  const english = wordsByKey(proofs);
  const words = new Map([...entriesOf(translation)].map(([key, { text }]) => [english.get(key), text]));
  const translated = (line: Line): Line => {
    const [, title = line.title, reason = line.reason] =
      TITLE_AND_REASON.exec(words.get(wordsOf(line)) ?? "") ?? [];
    return { ...line, title: localMarkdown(title), reason: localMarkdown(reason) };
  };
  return new Map([...proofs].map(([id, lines]) => [id, lines.map(translated)]));
}
