// What the engine asks of the current language. It holds only English itself.
import { translation } from "../text/catalogue.ts";
import { currentLanguage, ENGLISH, perLanguage } from "../text/language.ts";
import { listed, localized } from "../text/numbers.ts";
import { renamed } from "../text/symbols.ts";
import { TYPEFACE } from "./constants.ts";

/** Large, so that no width is rounded to whole pixels. */
const SIZE = 100;
const MAX_WIDTHS = 2000;

const ruler = perLanguage(({ tag }) => {
  const context = new OffscreenCanvas(1, 1).getContext("2d")!;
  Object.assign(context, { lang: tag, font: `${SIZE}px ${TYPEFACE}` });
  return { context, widths: new Map<string, number>() };
});

/** `Translator` in src/wasm/language.rs. */
export const translator = {
  isEnglish: (): boolean => currentLanguage() === ENGLISH,
  phrase: translation,
  number: localized,
  listed,
  renamed,
  /** In ems. */
  width(words: string): number {
    const { context, widths } = ruler();
    if (widths.size > MAX_WIDTHS) widths.clear();
    if (!widths.has(words)) widths.set(words, context.measureText(words).width / SIZE);
    return widths.get(words)!;
  },
};
