// The lesson's column: its words, the step's controls, and the buttons that turn its pages.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Status } from "../engine/types.ts";
import type { Block, Item } from "./markdown.ts";
import type { Player } from "./player.ts";
import { prose, spoken, type Surroundings } from "./prose.ts";

/** A list whose items all have boxes holds the predictions to choose from. */
const choicesIn = (block: Block): Item[] =>
  block.type === "list" && block.items.every(({ checked }) => checked !== undefined) ? block.items : [];

export function column(player: Player, status: Status, controls: unknown): TemplateResult {
  const { lesson, step, bookmark, number } = player;
  const around: Surroundings = { status, open: (id, step) => player.jump(id, step) };
  const introduced = bookmark.step === 1 && !bookmark.explained && lesson.introduction.length > 0;
  const dot = (_: unknown, index: number) =>
    html`<button
      aria-label="Step ${index + 1} of ${lesson.steps.length}"
      aria-current=${index + 1 === bookmark.step ? "step" : "false"}
      @click=${() => player.go(player.at(index + 1))}
    >
      ${index + 1}
    </button>`;
  return html`<section class="course" aria-label="Lesson">
    <div class="heading">
      <p>${number > 0 ? `${number}. ` : ""}${lesson.title}</p>
      <div class="dots">${lesson.steps.map(dot)}</div>
    </div>
    <div class="lesson prose" tabindex="0" role="group" aria-label="Lesson text" aria-live="polite">
      ${keyed(
        bookmark,
        html`${introduced ? html`<div class="introduction">${prose(lesson.introduction, around)}</div>` : nothing}
          <h2>${step.title}</h2>
          ${bookmark.explained ? explanation(player, around) : question(player, around)}`,
      )}
    </div>
    ${controls} ${buttons(player)}
  </section>`;
}

function question(player: Player, around: Surroundings): unknown {
  const { step, bookmark, predictions } = player;
  const choice = (item: Item, index: number) =>
    html`<label>
      <input
        type="radio"
        name="prediction"
        aria-label=${spoken(item.spans)}
        .checked=${predictions.get(bookmark.step) === index}
        @change=${() => player.predict(index)}
      />
      <span>${prose(item.spans, around)}</span>
    </label>`;
  // Chromium never frees a radio button that had a name and no form.
  const part = (block: Block) =>
    choicesIn(block).length > 0
      ? html`<form @submit=${(event: Event) => event.preventDefault()}>
          <div class="predictions" role="radiogroup" aria-label="Your prediction">
            ${choicesIn(block).map(choice)}
          </div>
        </form>`
      : prose([block], around);
  return step.question.prose.map(part);
}

function explanation({ step, bookmark, predictions }: Player, around: Surroundings): unknown {
  const choices = step.question.prose.flatMap(choicesIn);
  const predicted = choices[predictions.get(bookmark.step) ?? -1];
  const answer = predicted?.checked ? predicted : choices.find(({ checked }) => checked);
  const verdict = !predicted
    ? "Answer:"
    : predicted.checked
      ? "✓ As you predicted:"
      : "Not what you predicted:";
  return html`<details>
      <summary>The question</summary>
      ${prose(step.question.prose, around)}
    </details>
    ${answer ? html`<div class="answer"><b>${verdict}</b> ${prose(answer.spans, around)}</div>` : nothing}
    ${prose(step.explanation?.prose, around)}`;
}

/** One button explains and then moves on, so the keyboard's focus has nowhere to get lost. */
function buttons(player: Player): TemplateResult {
  const { preceding, hidden, following } = player;
  const onward = hidden ?? following;
  const label = hidden
    ? "Explain"
    : following && following.id !== player.bookmark.id
      ? "Next lesson"
      : "Next";
  return html`<div class="turning">
    <button class="jump" @click=${() => player.leave()}>Open in the full lab</button>
    <button class="text-button" aria-disabled=${!preceding} @click=${() => player.go(preceding)}>
      Previous
    </button>
    <button class="text-button onward" aria-disabled=${!onward} @click=${() => player.go(onward)}>
      ${label}
    </button>
  </div>`;
}
