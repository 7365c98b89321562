// Numbers as the current language writes them. The digits are always 0 to 9, as in formulas.
import { perLanguage } from "./language.ts";

const signs = perLanguage(({ tag }): Record<"." | "," | "%", string> => {
  // `Intl` would take 20 ms of the first picture to load its data.
  if (tag === "en") return { ".": ".", ",": ",", "%": "%" };
  const format = (options: Intl.NumberFormatOptions) =>
    new Intl.NumberFormat(tag, { numberingSystem: "latn", ...options });
  const parts = format({}).formatToParts(1234567.5);
  const sign = (wanted: string) => parts.find(({ type }) => type === wanted)?.value ?? "";
  const percent = /\d(\s?%)/.exec(format({ style: "percent" }).format(1))?.[1] ?? "%";
  return { ".": sign("decimal"), ",": sign("group"), "%": percent };
});

export const hasDecimalComma = (): boolean => signs()["."] === ",";

/** A number that is written in English, such as 1,024.5 or 95%, with this language's signs. */
export const localized = (english: string): string =>
  english.replace(/[.,%]/g, (sign) => signs()[sign as "." | "," | "%"]);

/** With no separators between thousands, as in a text field. */
export const plain = (value: number): string => localized(String(value));

/** With separators between thousands. */
export const grouped = (count: number): string =>
  localized(String(count).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ",")));

/** Numbers in a row. After decimal commas, semicolons part them. */
export const listed = (numbers: string[]): string => numbers.join(hasDecimalComma() ? "\u202f; " : ", ");

export const point = (coordinates: string[]): string => `(${listed(coordinates)})`;

/**
 * TeX with this language's decimal sign. A comma between thousands becomes a space. One beside a decimal number, or
 * in a pair such as (0, 4), becomes a semicolon.
 */
export const withDecimalSign = (tex: string): string =>
  hasDecimalComma()
    ? tex
        .replace(/(?<=\d)\{,\}(?=\d{3})/g, "\\,")
        .replace(/([([]-?\d+),(?=(?:\s|\\[ ,;])*-?\d+[)\]])/g, "$1;")
        .replace(/(\d\.\d+),(?=\s*[-\w\\])|(?<!\\),(?=(?:\s|\\[ ,;])*-?\d+\.\d)/g, "$1;")
        .replace(/(\d)\.(?=\d)/g, "$1{,}")
    : tex;

/** What Chinese, Arabic and Persian keyboards type, in ASCII. */
const inAscii = (typed: string) =>
  typed
    .trim()
    .replace(/[！-～]/g, (sign) => sign.normalize("NFKC"))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[。٫]/g, ".")
    .replace("−", "-");

/**
 * Whether the text is like 10.000, which is ten in some countries and ten thousand in others, and this language
 * does not settle it. It does if the sign is the one that it writes in a count, or else in a fraction.
 */
export function isAmbiguous(typed: string, isCount: boolean): boolean {
  const sign = /^[-+]?[1-9]\d{0,2}([.,])\d{3}$/.exec(inAscii(typed))?.[1];
  return sign !== undefined && sign !== signs()[isCount ? "," : "."];
}

/** NaN unless the text is plainly one number. A point or a comma that cannot part thousands is a decimal sign. */
export function readNumber(typed: string, isCount: boolean): number {
  if (isAmbiguous(typed, isCount)) return NaN;
  const [, whole = "", separator, rest = ""] =
    /^([-+]?[1-9]\d{0,2}([\s'’.,])\d{3}(?:\2\d{3})*(?!\d))?(.*)$/.exec(inAscii(typed)) ?? [];
  const isGrouped = separator !== undefined && separator !== signs()["."] && !rest.includes(separator);
  const digits = (isGrouped ? whole.replaceAll(separator, "") : whole) + rest;
  return /^[-+]?[\d.,]+(e[-+]?\d+)?$/i.test(digits) ? Number(digits.replace(",", ".")) : NaN;
}
