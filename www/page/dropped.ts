// What the files that are dropped on the page are for.
import { isLessonFile, openLessonFile } from "../lessons/file.ts";
import { isMarking, markFiles } from "../lessons/hand-in/marks-dialog.ts";
import { openFile } from "../share/file.ts";
import type { LabHost } from "../ui/host.ts";

/** Several files are a class's hand-ins. Rejects with a sentence for the user. */
export async function openDropped(lab: LabHost, files: File[]): Promise<void> {
  const file = files[0]!;
  if (files.length > 1 || isMarking()) markFiles(lab, files);
  else await (isLessonFile(file) ? openLessonFile(lab, file) : openFile(lab, file));
}
