// A state as the part of a link after "#": "v1z", then zlib's bytes in letters and digits only,
// which mail and chat programs leave alone. zlib's checksum shows any damage.
import { deflate, Inflate } from "pako";
import type { StateInput } from "../model/state.ts";
import { text } from "../text/catalogue.ts";
import { fromBase62, toBase62 } from "./base62.ts";
import { DICTIONARY } from "./dictionary.ts";

/** `shelved` is the key in the dataset store of the fields that did not fit. Saved links fix its name. */
export type Linked = StateInput & { shelved?: string };

const FORMAT = 1;
/** Characters of a link to hand out: room for a lesson as long as any built-in one. */
const MAX_SHARED = 8000;
/** Characters that are read at all. The page's own address may be this long, and Safari allows little more. */
const MAX_READ = 64_000;
/** Bytes that a link may unpack to. zlib could expand it a thousand times. */
const MAX_UNPACKED = 3_200_000;
/** More JSON than this is not worth compressing to see whether it fits. */
const MAX_JSON = 100_000;
/** Levels of lists and objects. A state has five, and a million would overflow the stack. */
const MAX_DEPTH = 16;

const dictionary = new TextEncoder().encode(DICTIONARY);

const compress = (json: string) => deflate(json, { level: 9, dictionary });

const pack = (json: string) => `v${FORMAT}z${toBase62(compress(json))}`;

/** The link to hand out, with the whole state in it. Undefined if that would be too long. */
export function wholeLink(state: StateInput): string | undefined {
  const json = JSON.stringify(state);
  const link = json.length <= MAX_JSON ? pack(json) : undefined;
  return link && link.length <= MAX_SHARED ? link : undefined;
}

/** The link for the page's own address. */
export function encodeLink(state: Linked): string {
  const link = pack(JSON.stringify(state));
  if (link.length <= MAX_READ) return link;
  // The lesson then goes by its id, which only the tab that opened it knows.
  return pack(JSON.stringify({ ...state, lesson: state.lesson && { ...state.lesson, text: undefined } }));
}

function unpack(bytes: Uint8Array): string {
  const inflater = new Inflate({ dictionary });
  const decoder = new TextDecoder();
  let [json, length] = ["", 0];
  inflater.onData = (chunk) => {
    if ((length += chunk.length) > MAX_UNPACKED) throw new Error("it unpacks to too much");
    json += decoder.decode(chunk, { stream: true });
  };
  inflater.push(bytes, true);
  if (inflater.err || !inflater.ended) throw new Error(inflater.msg);
  return json;
}

const isDeeper = (value: unknown, levels: number): boolean =>
  value instanceof Object &&
  (levels === 0 || Object.values(value).some((part) => isDeeper(part, levels - 1)));

/** Throws a sentence for the user. The element checks what the state says. */
export function decodeLink(fragment: string): Linked {
  // Punctuation at the end belongs to the sentence that the link stood in.
  const [, format, body] =
    /^v([1-9]\d{0,2})z([0-9A-Za-z]+)(?:[.,;:!?)\]']|%22|%3E|%20)*$/.exec(fragment) ?? [];
  if (!body || body.length > MAX_READ) throw new Error(text("link-damaged"));
  if (Number(format) > FORMAT)
    throw new Error(text("link-later-format", { format: Number(format), supported: FORMAT }));
  try {
    const state = JSON.parse(unpack(fromBase62(body))) as Linked;
    const { shelved = "" } = state;
    if (state.constructor !== Object || typeof shelved !== "string" || isDeeper(state, MAX_DEPTH))
      throw new Error("it holds no state");
    return state;
  } catch (cause) {
    throw new Error(text("link-damaged"), { cause });
  }
}
