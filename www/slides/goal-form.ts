// The fields of a slide's goal and hints.
import { html, type TemplateResult } from "lit";
import { METHODS } from "../engine/methods.ts";
import { type Goal, readGoal, STATISTICS } from "../lessons/goal.ts";
import type { Fields } from "../model/fields.ts";
import { checklist } from "../share/checklist.ts";
import { text } from "../text/catalogue.ts";
import { plain, readNumber } from "../text/numbers.ts";
import { dropdown } from "../ui/choice.ts";
import { iconButton } from "../ui/icons.ts";
import type { Slide } from "./deck.ts";
import { difference } from "./difference.ts";
import { button, textArea } from "./fields.ts";
import { type Editing, part } from "./form-part.ts";
import type { Snapshot } from "./pictures.ts";

/** The first goal is half of the gap that the slide's method reaches, so that the start does not pass. */
export function addGoal({ edit, result }: Editing): void {
  const half = (result()?.methods[0]?.gap.mean.at(-1) ?? NaN) / 2;
  const atMost = half >= 1e-15 && half <= 1e15 ? Number(half.toPrecision(1)) : 0.01;
  edit(({ fields }) => (fields.goal = { statistic: "mean", atMost }));
}

const goalOf = ({ fields, scenario }: Slide): Goal => readGoal(fields.goal, scenario);

/** Throws if the goal would be bad. */
function setGoal(slide: Slide, change: Partial<Goal>): void {
  slide.fields.goal = { ...(slide.fields.goal as Fields), ...change };
  goalOf(slide);
}

function addVariant(slide: Slide, { scenario }: Snapshot): void {
  const variant = difference(slide.scenario, { ...scenario, methods: slide.scenario.methods }) as
    Fields | undefined;
  if (!variant) throw new Error(text("slides-variant-same"));
  setGoal(slide, { variants: [...goalOf(slide).variants, variant] });
}

function variants({ slide, remove, withSnapshot }: Editing): TemplateResult {
  const row = (variant: Fields, at: number) =>
    html`<div class="line">
      <code>${JSON.stringify(variant).slice(0, 300)}</code>
      ${iconButton("close", text("slides-variant-remove", { number: at + 1 }), () =>
        remove("goal", (slide) => setGoal(slide, { variants: goalOf(slide).variants.toSpliced(at, 1) })),
      )}
    </div>`;
  return html`<small>${text("slides-variant-hint")}</small> ${goalOf(slide).variants.map(row)}
    <div class="line">${button(text("slides-variant-add"), () => withSnapshot(addVariant))}</div>`;
}

function hints({ slide, edit, remove }: Editing): TemplateResult {
  const row = (hint: Slide["hints"][number], at: number) =>
    html`<div class="line">
      ${textArea(text("slides-hint", { number: at + 1 }), hint.text, (text) => edit(({ hints }) => Object.assign(hints[at] ?? {}, { text })), 2)}
      ${iconButton("close", text("slides-hint-remove", { number: at + 1 }), () => remove("hints", ({ hints }) => hints.splice(at, 1)))}
    </div>`;
  const add = () => edit(({ hints }) => hints.push({ title: text("slides-hint-title"), text: "" }));
  return html`${slide.hints.map(row)}
    <div class="line">${button(text("slides-hint-add"), add)}</div>`;
}

export function goalForm(editing: Editing): TemplateResult {
  const { slide, edit, remove, refuse } = editing;
  const goal = goalOf(slide);
  const set = (change: Partial<Goal>) => edit((slide) => setGoal(slide, change));
  const setLimit = ({ target }: Event) => {
    const typed = (target as HTMLInputElement).value;
    try {
      const atMost = readNumber(typed, false);
      readGoal({ atMost }, slide.scenario);
      set({ atMost });
    } catch {
      refuse(text("slides-goal-not-number", { typed }));
    }
  };
  const statistics = Object.fromEntries(STATISTICS.map((name) => [name, text(`slides-statistic.${name}`)]));
  const all = Object.keys(METHODS) as Goal["kinds"];
  const kinds = all.filter((kind) => METHODS[kind].moves || goal.kinds.includes(kind));
  const allow = (chosen: "all" | Goal["kinds"]) =>
    set({ kinds: chosen === "all" ? kinds : chosen.length > 0 ? chosen : undefined });
  const clear = (slide: Slide) => {
    delete slide.fields.goal;
    slide.hints = [];
  };
  return part(
    text("slides-goal"),
    [text("slides-goal-remove"), () => remove("goal", clear)],
    html`<small>${text("slides-goal-hint")}</small>
      ${dropdown(text("slides-statistic"), statistics, goal.statistic, (name) => set({ statistic: name as Goal["statistic"] }))}
      <label class="dropdown">
        <span>${text("slides-at-most")}</span>
        <input type="text" .value=${plain(goal.atMost)} @change=${setLimit} />
      </label>
      <details>
        <summary>${text("slides-kinds")}</summary>
        ${checklist(text("slides-kinds"), Object.fromEntries(kinds.map((kind) => [kind, text(`method-${kind}`)])) as Record<Goal["kinds"][number], string>, goal.kinds, allow)}
      </details>
      ${variants(editing)} ${hints(editing)}`,
  );
}
