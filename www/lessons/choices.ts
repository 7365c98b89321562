// The choices of a step's question.
import type { Block, Choice } from "./markdown.ts";
import type { Step } from "./read.ts";

export const choicesIn = (block: Block): Choice[] => (block.type === "choices" ? block.items : []);

export const choicesOf = (step: Step): Choice[] => step.question.prose.flatMap(choicesIn);

/** Whether the step leaves something to hand in. */
export const asksForAnswer = (step: Step): boolean => !!step.goal || choicesOf(step).length > 0;
