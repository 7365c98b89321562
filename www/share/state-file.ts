// Reads a scenario file, which holds a state or a bare scenario. It needs no page.
import { Rows, withRows } from "../model/rows.ts";
import type { StateInput } from "../model/state.ts";
import { text } from "../text/catalogue.ts";
import { messageOf } from "../text/words.ts";
import { type ParsedFile, parseFile } from "./file-reader.ts";

/** Room for 200,000 rows with every digit and a line for each number. */
const LARGEST_MEGABYTES = 50;
/** A row is four. Short values would fill those megabytes with a gigabyte of objects. */
const MAX_VALUES = 1_000_000;

/** Rejects with a sentence for the user. What the state says is not checked here. */
export async function readStateFile(
  file: File,
  parse: (json: string) => ParsedFile | Promise<ParsedFile> = parseFile,
): Promise<StateInput> {
  if (file.size > LARGEST_MEGABYTES * 1e6)
    throw new Error(text("file-too-large", { name: file.name, megabytes: LARGEST_MEGABYTES }));
  try {
    const json = await file.text();
    if (json.split(/[,[{]/, MAX_VALUES + 1).length > MAX_VALUES)
      throw new Error(text("file-too-many-values"));
    const { state, rows } = await parse(json);
    if (!state) throw new Error(text("file-not-an-object"));
    return rows ? { ...state, scenario: withRows(state.scenario!, new Rows(rows)) } : state;
  } catch (cause) {
    throw new Error(text("file-unreadable", { name: file.name, reason: messageOf(cause) }), { cause });
  }
}
