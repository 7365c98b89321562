// A lesson's Markdown file, picked in the dialog or dropped on the page.
import type { LabHost } from "../ui/host.ts";
import { focusOn } from "../ui/focus.ts";
import { readOwnLesson, find } from "./library.ts";
import { MAX_CHARACTERS } from "./read.ts";

export const isLessonFile = ({ name }: File): boolean => /\.(md|markdown|qmd|rmd)$/i.test(name);

/** A character has at most four bytes, so a file that is cut here is still refused as too long. */
export const textOf = (file: File): Promise<string> => file.slice(0, 4 * (MAX_CHARACTERS + 2)).text();

/** Rejects with a sentence for the user, and then leaves the lab as it was. */
export async function openLessonFile(lab: LabHost, file: File): Promise<void> {
  const text = await textOf(file);
  await readOwnLesson({ text });
  lab.state = { lesson: { id: find({ text }).id, text } };
  focusOn(lab, ".lesson");
}
