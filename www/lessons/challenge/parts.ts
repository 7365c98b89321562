// What a challenge adds to the page: its goal and hints, the choice of method, and the verdict under the pictures.
import { formatNumber } from "#bindings";
import { html, nothing, type TemplateResult } from "lit";
import { METHODS } from "../../engine/methods.ts";
import type { MethodSpec } from "../../engine/types.ts";
import { switched } from "../../model/choices.ts";
import type { Model } from "../../model/model.ts";
import { text } from "../../text/catalogue.ts";
import { plain } from "../../text/numbers.ts";
import { dropdown } from "../../ui/choice.ts";
import { icon } from "../../ui/icons.ts";
import { rounded } from "../../ui/slider.ts";
import type { Goal, Method } from "../goal.ts";
import type { Player } from "../player.ts";
import { prose, type Surroundings } from "../prose.ts";
import type { Challenge } from "./challenge.ts";
import { lecturersFields, type Outcome, type Verdict } from "./verdict.ts";

/** A result above this share of the goal may well fail with other random numbers. */
const NARROW = 0.85;

export function goalStatement({ task: { goal }, problems }: Challenge): TemplateResult {
  const { steps, delta } = problems[0]!;
  const slots = { steps, value: formatNumber(goal.atMost), percent: plain(rounded(100 - 100 * delta, 9)) };
  const count = goal.variants.length;
  return html`<p class="goal" dir="ltr">
    <b>${text(`challenge-goal.${goal.statistic}`, slots)}</b>
    ${count > 0 ? text("challenge-variants", { count }) : nothing}
  </p>`;
}

/** The button stays after the last hint, so that the keyboard's focus does. */
export function hints(player: Player, around: Surroundings): unknown {
  const all = player.step.hints;
  if (all.length === 0) return nothing;
  const shown = Math.min(all.length, player.progress.hintsAt(player.bookmark));
  const showNext = ({ currentTarget }: Event) => {
    if (shown === all.length) return;
    player.showHints(shown + 1);
    requestAnimationFrame(() => (currentTarget as Element).scrollIntoView({ block: "nearest" }));
  };
  return html`${all
      .slice(0, shown)
      .map(
        (hint, index) =>
          html`<div class="hint">
            <b dir="ltr">${text("challenge-hint", { number: index + 1 })}</b>${prose(hint, around)}
          </div>`,
      )}
    <p>
      <button class="text-button next-hint" aria-disabled=${shown === all.length} @click=${showNext}>
        ${shown === all.length ? text("challenge-no-more-hints") : text("challenge-show-hint", { number: shown + 1, count: all.length })}
      </button>
    </p>`;
}

/** The method of this kind that the student last had, or else a new one. */
function methodOfKind(challenge: Challenge, model: Model, kind: MethodSpec["kind"]): Method {
  const { task } = challenge;
  const present = model.scenario.methods[0]!;
  const earlier = switched(model, "challenge", present.kind, present, kind);
  if (earlier) return earlier;
  if (kind === task.start.kind) return task.start;
  const { fields, hasMemory } = METHODS[kind];
  // With momentum or scaling, a step size has another effect.
  const keepsStep = fields.step && "step" in present && !hasMemory && !METHODS[present.kind].hasMemory;
  const lambda = fields.lambda && !(model.status.lambda > 0) && { lambda: 1 };
  return { kind, ...(keepsStep && { step: present.step }), ...lambda, ...lecturersFields(task) };
}

export function methodChoice(challenge: Challenge, model: Model): TemplateResult {
  const { kind } = model.scenario.methods[0]!;
  const kinds = [...new Set([...challenge.task.goal.kinds, kind])];
  const names = Object.fromEntries(kinds.map((name) => [name, text(`method-${name}`)]));
  const heading =
    kind === "custom" ? text("challenge-method") : text("challenge-method-is", { name: names[kind]! });
  const choose = (next: string) => challenge.setMethod(methodOfKind(challenge, model, next as typeof kind));
  return html`<div class="own-method">
    ${kinds.length > 1 ? dropdown(text("challenge-method"), names, kind, choose) : html`<b>${heading}</b>`}
    <button
      class="text-button"
      aria-disabled=${challenge.isAtStart}
      @click=${() => challenge.isAtStart || challenge.startAgain()}
    >
      ${icon("reset")}${text("challenge-start-again")}
    </button>
  </div>`;
}

function sentenceFor({ passed, value, outcomes }: Verdict, { atMost, statistic }: Goal): string {
  if (passed) return value > NARROW * atMost ? text("challenge-passed-narrowly") : text("challenge-passed");
  const failing = outcomes.findIndex((outcome) => !outcome.passed);
  const isLost = outcomes[failing]!.value === Infinity;
  if (failing > 0)
    return text(isLost ? "challenge-variant-diverges" : "challenge-variant-fails", { number: failing });
  return text(isLost ? "challenge-diverges" : `challenge-fails.${statistic}`);
}

/** Each problem's result is a button that shows that problem in the pictures. */
export function verdictBar(challenge: Challenge): TemplateResult {
  const { verdict, problems, task } = challenge;
  const outcomes = typeof verdict === "object" ? verdict.outcomes : [];
  const tone = (passed: boolean | undefined) => (passed === undefined ? "" : passed ? "passed" : "failed");
  const result = ({ passed, value }: Outcome) =>
    `${passed ? "✓" : "✗"} ${value === Infinity ? "∞" : formatNumber(value)}`;
  const button = (_: unknown, index: number) =>
    html`<button
      class="toggle ${tone(outcomes[index]?.passed)}"
      aria-pressed=${index === challenge.shownProblem}
      title=${text("challenge-show-problem")}
      @click=${() => challenge.showProblem(index)}
    >
      <span>${index === 0 ? text("challenge-problem") : text("challenge-variant", { number: index })}</span>
      <b>${outcomes[index] ? result(outcomes[index]) : "–"}</b>
    </button>`;
  const passed = typeof verdict === "object" ? verdict.passed : verdict === undefined ? undefined : false;
  return html`<div class="challenge-verdict ${tone(passed)}" aria-busy=${!challenge.isCurrent}>
    <p role="status">
      ${typeof verdict === "object" ? sentenceFor(verdict, task.goal) : (verdict ?? text("challenge-checking"))}
    </p>
    <div role="group" aria-label=${text("challenge-results")}>${problems.map(button)}</div>
  </div>`;
}
