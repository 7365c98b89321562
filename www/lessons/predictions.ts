// A question's choices, and the student's prediction beside the right answer.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { text } from "../text/catalogue.ts";
import { choicesIn, choicesOf } from "./choices.ts";
import type { Block, Choice } from "./markdown.ts";
import { prose, spoken, type Surroundings } from "./prose.ts";
import type { Step } from "./read.ts";

/** What is stored for a choice. It has the English words, so that it matches no other choice after the lesson is edited. */
export function keyOf(step: Step, choice: Choice): string {
  const index = choicesOf(step).indexOf(choice);
  return `${index} ${spoken(choicesOf(step.english ?? step)[index]!.spans)}`;
}

export function choiceWithKey(step: Step, key: string): Choice | undefined {
  const choice = choicesOf(step)[parseInt(key)];
  return choice && keyOf(step, choice) === key ? choice : undefined;
}

export function question(
  step: Step,
  predicted: Choice | undefined,
  predict: (choice: Choice) => void,
  around: Surroundings,
): unknown {
  const choice = (item: Choice) =>
    html`<label>
      <input
        type="radio"
        name="prediction"
        aria-label=${spoken(item.spans)}
        .checked=${live(item === predicted)}
        @change=${() => predict(item)}
      />
      <span>${prose(item.spans, { ...around, isLabel: true })}</span>
    </label>`;
  // Chromium never frees a radio button that had a name and no form.
  const part = (block: Block) =>
    choicesIn(block).length > 0
      ? html`<form @submit=${(event: Event) => event.preventDefault()}>
          <div class="predictions" role="radiogroup" aria-label=${text("lesson-prediction")}>
            ${choicesIn(block).map(choice)}
          </div>
        </form>`
      : prose([block], around);
  return step.question.prose.map(part);
}

export function feedback(step: Step, predicted: Choice | undefined, around: Surroundings): unknown {
  const answer = choicesOf(step).find(({ checked }) => checked);
  if (!answer) return nothing;
  const row = (kind: "right" | "wrong", label: string, { spans }: Choice) =>
    html`<div class=${kind}>
      <dt dir="ltr">${label}</dt>
      <dd>${prose(spans, around)}</dd>
    </div>`;
  const rows = predicted?.checked
    ? row("right", text("lesson-predicted-right"), predicted)
    : [
        predicted && row("wrong", text("lesson-predicted-wrong"), predicted),
        row("right", text("lesson-answer"), answer),
      ];
  return html`<dl class="answer">${rows}</dl>`;
}
