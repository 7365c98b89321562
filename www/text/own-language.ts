// Reads a lecturer's file of phrases. docs/languages.md describes it.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { text } from "./catalogue.ts";

/** Ten times the whole English catalogue. */
export const MAX_CHARACTERS = 1_000_000;

export interface OwnPhrases {
  /** Without it, the phrases apply in every language. */
  tag: string | undefined;
  symbols: Record<string, string>;
  phrases: string;
}

/** The tag in its usual spelling, if it is one. */
export function canonicalTag(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll("_", "-"))[0];
  } catch {
    return undefined;
  }
}

/** A link must not make the page ask another site for anything, so it can only name a file beside the page. */
const FILE_NAME = /^[\w-]+(\/[\w-]+)*\.ftl$/;

/** The `lang` and the `phrases` of a page's address, as far as it has them. */
export function languageIn(address: string): Partial<Record<"lang" | "phrases", string>> {
  const { lang, phrases = "" } = Object.fromEntries(new URL(address).searchParams);
  return { ...(lang && { lang }), ...(FILE_NAME.test(phrases) && { phrases }) };
}

function readRenaming(renaming: string): [string, string] {
  const [, from, to] = /^(\p{L})\s*(?:→|->)\s*(\p{L})$/u.exec(renaming.trim()) ?? [];
  if (!from || !to) throw new Error(text("language-bad-symbol", { found: renaming.trim().slice(0, 40) }));
  return [from, to];
}

function parsed(phrases: string): FluentResource {
  try {
    return new FluentResource(phrases);
  } catch {
    // The parser skips a broken phrase, so it throws only when its stack overflows.
    throw new Error(text("language-too-deep"));
  }
}

/** Throws a sentence for the user. A broken phrase is no error: it stays English. */
export function readOwnPhrases(source: string): OwnPhrases {
  if (source.length > MAX_CHARACTERS) throw new Error(text("language-too-long", { max: MAX_CHARACTERS }));
  // Fluent's parser takes quadratic time over a long run of spaces.
  const phrases = source.replace(/^\uFEFF/, "").replace(/ {200,}/g, " ");
  const [bundle, resource] = [new FluentBundle("en"), parsed(phrases)];
  if (resource.body.length === 0) throw new Error(text("language-no-phrases"));
  bundle.addResource(resource);
  const [written, symbols = ""] = ["language", "symbols"].map((id) => {
    const value = bundle.getMessage(id)?.value;
    return value ? bundle.formatPattern(value, null, []) : undefined;
  });
  const tag = written && canonicalTag(written);
  if (written && !(tag && /^[a-z]{2,3}(-|$)/.test(tag)))
    throw new Error(text("language-bad-tag", { found: written.slice(0, 40) }));
  const renamings = symbols.split(/[,\n]/).filter((part) => part.trim());
  return { tag, symbols: Object.fromEntries(renamings.map(readRenaming)), phrases };
}
