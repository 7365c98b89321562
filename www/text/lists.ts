// Lists in the current language's punctuation.
import { text } from "./catalogue.ts";

export const withSemicolons = ([first = "", ...others]: string[]): string =>
  others.reduce((before, after) => text("list-semicolon", { before, after }), first);
