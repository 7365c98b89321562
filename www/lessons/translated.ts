import { translation } from "../text/catalogue.ts";
import { currentLanguage } from "../text/language.ts";
import { withProse } from "../text/passages.ts";
import { localMarkdown } from "../text/tex.ts";

/** The names of a table's columns and classes label its chart, so they are words to translate. */
const withTableNames = (markdown: string) =>
  markdown.replace(/(?<=^ *"(?:columns|classes)": ).*/gm, (list) =>
    list.replace(/"(\w+)"(?!:)/g, (_, name: string) =>
      JSON.stringify(translation(`lesson-table-name.${name}`) ?? name),
    ),
  );

/** One of the files of lessons/, by its id, in the words and the notation of the current language. */
export function translated(id: string, english: string): string {
  const prose = currentLanguage().prose[id];
  return localMarkdown(prose ? withTableNames(withProse(english, prose)) : english);
}
