// Turns a student's progress in a lesson into a hand-in's answers, and back.
import { text } from "../../text/catalogue.ts";
import { focusOn } from "../../ui/focus.ts";
import type { LabHost } from "../../ui/host.ts";
import { poolSimulator } from "../../engine/pool.ts";
import { choicesOf } from "../choices.ts";
import type { Method } from "../goal.ts";
import { findByTitle } from "../library.ts";
import { isObject } from "../../model/fields.ts";
import type { Player } from "../player.ts";
import { keyOf } from "../predictions.ts";
import { progressOf } from "../progress.ts";
import { checkLesson, quotedTitle, readHandIn } from "./file.ts";
import { freshSeed, Marker } from "./marking.ts";

export type Answer = { choice: number } | { method: Method } | null;

export const answersOf = (player: Player): Answer[] =>
  player.lesson.steps.map((step, index) => {
    const [method, choice] = [
      player.progress.solutionAt(player.at(index + 1)),
      player.predictionAt(index + 1),
    ];
    if (step.goal) return method ? { method } : null;
    return choice ? { choice: choicesOf(step).indexOf(choice) } : null;
  });

/** A step that the file leaves unanswered keeps what it has. Rejects with a sentence, and then changes nothing. */
export async function reopenWork(lab: LabHost, file: Blob): Promise<void> {
  const handIn = await readHandIn(file);
  const found = findByTitle(handIn.lesson, lab.lesson?.id);
  if (!found) throw new Error(text("hand-in-needs-lesson", { title: quotedTitle(handIn) }));
  const { lesson, ...source } = found;
  checkLesson(handIn, lesson);
  const progress = progressOf(lab);
  const marker = await Marker.prepare(lesson, freshSeed(), poolSimulator());
  for (const [index, answer] of handIn.answers.entries()) {
    if (!isObject(answer)) continue;
    const [step, place] = [lesson.steps[index]!, { id: source.id, step: index + 1 }];
    const choice = typeof answer.choice === "number" && choicesOf(step)[answer.choice];
    if (choice) progress.record(place, { prediction: keyOf(step, choice) });
    if (!step.goal || !isObject(answer.method)) continue;
    const { passed } = await marker.markAnswer(index, answer);
    progress.record(place, { method: answer.method as Method, finished: passed });
  }
  progress.student = handIn.student;
  const step = lab.lesson?.id === source.id ? Math.min(lab.lesson.step ?? 1, lesson.steps.length) : 1;
  lab.state = { lesson: { ...source, step } };
  focusOn(lab, ".lesson");
}
