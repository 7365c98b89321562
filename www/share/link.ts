// A state as the part of a link after "#": "v1z", then zlib's bytes in letters and digits only,
// which mail and chat programs leave alone. zlib's checksum shows any damage.
import baseX from "base-x";
import { deflate, inflate } from "pako";
import type { StateInput } from "../lab/state.ts";
import { DICTIONARY } from "./dictionary.ts";

/** `shelved` is the key under which one browser keeps the fields that did not fit. */
export type Linked = StateInput & { shelved?: string };

const FORMAT = 1;
/** Characters of a link to hand out. Mail programs cut longer ones, and a QR code holds little more. */
const LONGEST = 2000;
/** Characters that are read at all. zlib expands at most 1,032 times, so this also bounds what a link unpacks to. */
const LONGEST_READ = 4000;
/** More JSON than this is not worth compressing to see whether it fits. */
const LONGEST_JSON = 100_000;
/** Levels of lists and objects. A state has five, and a million would overflow the stack. */
const DEEPEST = 16;

const DAMAGED = "This link is damaged: it was cut short or changed on its way. Ask for it again, whole.";
export const DATA_ELSEWHERE =
  "This link's data set was too large for it, and is only in the browser that made it. Ask for the scenario file.";

const base62 = baseX("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
const dictionary = new TextEncoder().encode(DICTIONARY);

const compress = (json: string) => deflate(json, { level: 9, dictionary });

export function fitsInLink(state: StateInput): boolean {
  const json = JSON.stringify(state);
  return json.length <= LONGEST_JSON && (8 * compress(json).length) / Math.log2(62) <= LONGEST;
}

export function encodeLink(state: Linked): string {
  // A lesson that is too long goes by its id, which only the browser that opened it knows.
  if (state.lesson?.text && !fitsInLink(state))
    state = { ...state, lesson: { ...state.lesson, text: undefined } };
  return `v${FORMAT}z${base62.encode(compress(JSON.stringify(state)))}`;
}

const isDeeper = (value: unknown, levels: number): boolean =>
  value instanceof Object &&
  (levels === 0 || Object.values(value).some((part) => isDeeper(part, levels - 1)));

/** Throws a sentence for the user. The element checks what the state says. */
export function decodeLink(fragment: string): Linked {
  // Punctuation at the end belongs to the sentence that the link stood in.
  const [, format, body] =
    /^v([1-9]\d{0,2})z([0-9A-Za-z]+)(?:[.,;:!?)\]']|%22|%3E|%20)*$/.exec(fragment) ?? [];
  if (!body || body.length > LONGEST_READ) throw new Error(DAMAGED);
  if (Number(format) > FORMAT)
    throw new Error(
      `This link is of format ${format}, from a later release. This one reads format ${FORMAT}.`,
    );
  try {
    const json = new TextDecoder().decode(inflate(base62.decode(body), { dictionary }));
    const state = JSON.parse(json) as Linked;
    const { shelved = "" } = state;
    if (state.constructor !== Object || typeof shelved !== "string" || isDeeper(state, DEEPEST))
      throw new Error("it holds no state");
    return state;
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}
