// The field in which a step size or a relaxation is typed as a formula in k and T.
import { scheduleMistake } from "#bindings";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Scenario } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { text } from "../text/catalogue.ts";
import { renamed } from "../text/symbols.ts";
import { dropdown } from "../ui/choice.ts";
import { pointAt } from "../ui/fault.ts";
import type { Point } from "../ui/viewport.ts";
import { schedulePlot } from "./schedule-plot.ts";

/** Formulas to start from. None goes above 1, so c sets the height. */
export const SHAPES = {
  constant: "1",
  "warm-up": "min(1, 10k/T)",
  linear: "1 - k/T",
  cosine: "(1 + cos(pi k/T))/2",
  "step-decay": "0.5^floor(5(k - 1)/T)",
  "warm-up-stable-decay": "min(10k/T, 1, 5(1 - k/T))",
};

type Shape = keyof typeof SHAPES;

interface ScheduleField {
  name: "step" | "relaxation";
  /** What is running. */
  value: { formula: string; c: number };
  outline: Point[] | null | undefined;
  set: (scenario: Scenario, formula: string) => void;
}

/** Text that is not running. It stays in the field while the last good schedule stays on screen. */
interface Draft {
  formula: string;
  /** The loaded scenario and the method that it was typed for. */
  owner: string;
  /** Undefined while the engine checks it. */
  fault?: TemplateResult;
  /** The T and c under which its values were refused. Under others it is tried again. */
  refusedUnder?: string;
}

const drafts = new WeakMap<Model, Partial<Record<ScheduleField["name"], Draft>>>();

const ownerOf = ({ generation, view }: Model) => `${generation} ${view.focus}`;

export function forgetDraft(model: Model, name: ScheduleField["name"]): void {
  delete drafts.get(model)?.[name];
}

export function scheduleField(model: Model, { name, value, outline, set }: ScheduleField): TemplateResult {
  const own = drafts.get(model) ?? {};
  drafts.set(model, own);
  if (own[name]?.owner !== ownerOf(model)) forgetDraft(model, name);
  const [draft, settings] = [own[name], `${model.scenario.steps} ${value.c}`];

  const run = (formula: string) => {
    const typed: Draft = (own[name] = { formula, owner: ownerOf(model) });
    const mistake = scheduleMistake(formula);
    if (mistake) {
      typed.fault = pointAt(formula, mistake.message, mistake.start, mistake.end);
      return model.refuse("");
    }
    model.edit(
      (scenario) => set(scenario, formula),
      {},
      (accepted) => {
        if (accepted) return void (own[name] === typed && forgetDraft(model, name));
        Object.assign(typed, { fault: html`<p>${model.error}</p>`, refusedUnder: settings });
        model.refuse("");
      },
    );
  };
  if (draft?.refusedUnder && draft.refusedUnder !== settings) {
    draft.refusedUnder = undefined;
    queueMicrotask(() => run(draft.formula));
  }
  const takeBackOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !draft) return;
    event.stopPropagation();
    model.update(() => forgetDraft(model, name));
  };

  const shown = draft?.formula ?? value.formula;
  const { color } = model.legends[model.view.focus]!;
  return html`<div class="schedule">
    ${shapes(shown, run)}
    <label class="formula">
      <span>${renamed(name === "step" ? "η = c ×" : "κ = c ×")}</span>
      <input
        type="text"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        placeholder=${SHAPES.linear}
        aria-label=${text(`field-${name}-formula`)}
        aria-description=${text("schedule-names")}
        aria-invalid=${draft?.fault !== undefined}
        .value=${live(shown)}
        @input=${({ target }: Event) => run((target as HTMLInputElement).value)}
        @keydown=${takeBackOnEscape}
      />
    </label>
    <div class="fault" role="status">${draft?.fault}</div>
    ${outline ? schedulePlot(outline, model.status.t, color) : nothing}
  </div>`;
}

function shapes(formula: string, run: (formula: string) => void): TemplateResult {
  const names = Object.keys(SHAPES) as Shape[];
  const packed = (text: string) => text.replaceAll(" ", "");
  const chosen = names.find((name) => packed(SHAPES[name]) === packed(formula)) ?? "own";
  const listed = chosen === "own" ? [...names, chosen] : names;
  const options = Object.fromEntries(listed.map((name) => [name, text(`schedule-shape.${name}`)]));
  return dropdown(text("schedule-shape"), options, chosen, (name) => run(SHAPES[name as Shape] ?? formula));
}
