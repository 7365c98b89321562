// Scenario files: a state, or a bare scenario, as JSON.
import { Connection } from "../engine/connection.ts";
import { looksLikeHandIn } from "../lessons/hand-in/file.ts";
import type { LabHost } from "../ui/host.ts";
import type { State } from "../model/state.ts";
import { text } from "../text/catalogue.ts";
import type { ParsedFile, parseFile } from "./file-reader.ts";
import { readStateFile } from "./state-file.ts";

export function fileOf(state: State): Blob {
  // A list of numbers stays on one line.
  const json = JSON.stringify(state, null, 2).replace(/\[\n[^[\]{}"]*\]/g, (list) =>
    list.replace(/\s/g, "").replaceAll(",", ", "),
  );
  return new Blob([json, "\n"], { type: "application/json" });
}

function parseInWorker(json: string): Promise<ParsedFile> {
  const worker = new Connection<{ parseFile: typeof parseFile }>();
  return worker.call((remote) => remote.parseFile(json)).finally(() => worker.close());
}

/** A hand-in reopens its work. Rejects with a sentence for the user, and then leaves the lab as it was. */
export async function openFile(lab: LabHost, file: File): Promise<void> {
  if (await looksLikeHandIn(file)) return (await import("../lessons/hand-in/work.ts")).reopenWork(lab, file);
  if (lab.exhibit?.model.lock) throw new Error(text("challenge-locked"));
  const content = await readStateFile(file, parseInWorker);
  if (!(await lab.open(content))) throw new Error(text("file-overtaken", { name: file.name }));
  if (lab.error) throw new Error(text("file-refused", { name: file.name, reason: lab.error }));
  // An earlier file may have left panels or controls out, and that must not carry over to this one.
  for (const list of ["panels", "controls"] as const) if (!content.view?.[list]) lab[list] = null;
}
