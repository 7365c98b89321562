import { currentLanguage } from "../text/language.ts";
import { withProse } from "../text/passages.ts";
import { localMarkdown } from "../text/tex.ts";

/** One of the files of lessons/, by its id, in the words and the notation of the current language. */
export function translated(id: string, english: string): string {
  const prose = currentLanguage().prose[id];
  return localMarkdown(prose ? withProse(english, prose) : english);
}
