// The lesson's column: its text, the lesson step's controls, and the Previous and Next buttons.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Model } from "../model/model.ts";
import { text } from "../text/catalogue.ts";
import { goalStatement, hints, methodChoice } from "./challenge/parts.ts";
import { asksForAnswer, choicesOf } from "./choices.ts";
import { directionOf } from "./direction.ts";
import { titleOf } from "./library.ts";
import type { Player } from "./player.ts";
import { feedback, question } from "./predictions.ts";
import { prose, type Surroundings } from "./prose.ts";
import type { Warning } from "./warnings.ts";

const MAX_WARNINGS_SHOWN = 50;

export function column(player: Player, model: Model, controls: unknown): TemplateResult {
  const { lesson, step, bookmark, summary, isTour, challenge } = player;
  const around: Surroundings = {
    status: model.status,
    open: (id, step) => player.jump(id, step),
    pointAt: (target) => model.pointAt(target),
  };
  const heading = summary?.heading.spans ?? step.heading;
  const introduced = bookmark.step === 1 && !bookmark.explained && lesson.introduction.length > 0;
  const body = summary
    ? closing(player, around)
    : bookmark.explained
      ? explanation(player, around)
      : [
          question(step, player.predictionAt(bookmark.step), (choice) => player.predict(choice), around),
          challenge ? [goalStatement(challenge), hints(player, around)] : nothing,
        ];
  const hasText =
    summary || introduced || step.goal || step.question.prose.length + player.page.prose.length > 0;
  return html`<section
    class=${isTour ? "course tour" : hasText ? "course" : "slide"}
    aria-label=${text("lesson-region")}
  >
    ${isTour ? tourHeading(player) : lessonHeading(player, around)} ${warningList(lesson.warnings)}
    <div
      class="lesson prose"
      dir=${directionOf([...heading, ...(summary?.body ?? player.page.prose)]) ?? "ltr"}
      tabindex="0"
      role="group"
      aria-label=${text("lesson-text")}
      aria-live="polite"
    >
      ${keyed(
        bookmark,
        html`${introduced ? html`<div class="introduction">${prose(lesson.introduction, around)}</div>` : nothing}
        ${heading.length > 0 ? html`<h2>${prose(heading, around)}</h2>` : nothing} ${body}`,
      )}
    </div>
    ${challenge ? methodChoice(challenge, model) : nothing} ${controls} ${buttons(player)}
  </section>`;
}

function lessonHeading(player: Player, around: Surroundings): TemplateResult {
  const { lesson, bookmark, number, progress } = player;
  const dot = (_: unknown, index: number) => {
    const slots = { step: index + 1, steps: lesson.steps.length };
    const isFinished = progress.hasFinished(player.at(slots.step));
    return html`<button
      class=${isFinished ? "finished" : ""}
      aria-label=${isFinished ? text("lesson-step-finished", slots) : text("lesson-step-of", slots)}
      aria-current=${slots.step === bookmark.step ? "step" : "false"}
      @click=${() => player.go(player.at(slots.step))}
    >
      ${slots.step}
    </button>`;
  };
  return html`<div class="heading">
    <p dir=${directionOf(lesson.heading) ?? nothing}>
      ${number ? `${number}. ` : ""}${prose(lesson.heading, around)}
    </p>
    <div class="dots">${lesson.steps.map(dot)}</div>
  </div>`;
}

function tourHeading({ lesson, bookmark }: Player): TemplateResult {
  const slots = { step: bookmark.step, steps: lesson.steps.length };
  return html`<div class="heading">
    <div class="dashes" role="img" aria-label=${text("lesson-step-of", slots)}>
      ${lesson.steps.map((_, index) => html`<i class=${index < bookmark.step ? "reached" : ""}></i>`)}
    </div>
  </div>`;
}

function warningList(warnings: Warning[]): unknown {
  if (warnings.length === 0) return nothing;
  const more = warnings.length - MAX_WARNINGS_SHOWN;
  return html`<details class="warnings" open>
    <summary>${text("lesson-warnings", { count: warnings.length })}</summary>
    <ul tabindex="0">
      ${warnings.slice(0, MAX_WARNINGS_SHOWN).map(({ line, message }) => html`<li><b>${text("lesson-warning-line", { line: String(line) })}</b> ${message}</li>`)}
      ${more > 0 ? html`<li>${text("lesson-warnings-more", { count: more })}</li>` : nothing}
    </ul>
  </details>`;
}

function explanation(player: Player, around: Surroundings): unknown {
  const { step, bookmark } = player;
  return html`<details>
      <summary><bdi>${text("lesson-question")}</bdi></summary>
      ${prose(step.question.prose, around)}
    </details>
    ${feedback(step, player.predictionAt(bookmark.step), around)} ${prose(step.explanation?.prose, around)}`;
}

function closing(player: Player, around: Surroundings): unknown {
  const { lesson, summary, following, isTour } = player;
  // A question with no right choice is a poll.
  const predicted = lesson.steps.flatMap((step, index) =>
    choicesOf(step).some(({ checked }) => checked) ? (player.predictionAt(index + 1) ?? []) : [],
  );
  const score = { right: predicted.filter(({ checked }) => checked).length, count: predicted.length };
  const notes = [
    score.count > 0 && text("lesson-score", score),
    following && !isTour && text("lesson-up-next", { title: titleOf(following.id!) }),
  ];
  return html`<div class="learned">${prose(summary?.body, around)}</div>
    ${notes.map((note) => (note ? html`<p class="aside" dir="ltr">${note}</p>` : nothing))}`;
}

function onwardLabel({ hidden, following, bookmark, lesson, isTour }: Player): string {
  if (hidden) return text("lesson-explain");
  if (following && following.id !== bookmark.id)
    return isTour ? text("course-start") : text("lesson-next-lesson");
  return (following?.step ?? 0) > lesson.steps.length ? text("lesson-to-summary") : text("lesson-next");
}

/** One button explains and then moves on, so the keyboard's focus can stay on it. */
function buttons(player: Player): TemplateResult {
  const { preceding, hidden, following, bookmark, isTour } = player;
  const onward = hidden ?? following;
  const endsTour = isTour && onward?.id !== bookmark.id;
  return html`<div class="turning">
    <button class="leave ${endsTour ? "text-button" : "jump"}" @click=${() => player.leave()}>
      ${isTour ? text("tour-leave") : text("lesson-leave")}
    </button>
    ${!isTour && player.lesson.steps.some(asksForAnswer) ? html`<button class="jump hand-in" aria-haspopup="dialog" @click=${() => player.handIn()}>${text("hand-in-open")}</button>` : nothing}
    <button class="text-button previous" aria-disabled=${!preceding} @click=${() => player.go(preceding)}>
      ${text("lesson-previous")}
    </button>
    <button class="text-button onward" aria-disabled=${!onward} @click=${() => player.go(onward)}>
      ${onwardLabel(player)}
    </button>
  </div>`;
}
