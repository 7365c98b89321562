// The methods with their gaps. A click on one gives it the focus.
import { formatNumber } from "#bindings";
import { html, nothing, type TemplateResult } from "lit";
import type { MethodSpec } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { text } from "../text/catalogue.ts";
import { toggle } from "../ui/choice.ts";
import { markerIcon } from "../ui/icons.ts";
import { term } from "../ui/term.ts";
import { presentStep } from "./method.ts";

/** The frame may still be of another list of methods. */
function gapOf({ status, legends }: Model, index: number): string {
  const method = status.methods[index];
  return status.methods.length === legends.length &&
    method?.color === legends[index]?.color &&
    typeof method?.gap === "number"
    ? formatNumber(method.gap)
    : "–";
}

export function results(model: Model): TemplateResult {
  const row = (focus: number) =>
    html`${markerIcon(model.legends[focus]!)}<span>${model.legends[focus]!.name}</span>`;
  const heading = model.status.t === model.scenario.steps ? text("results-final") : text("results-now");
  return html`<div class="chips" role="group" aria-label=${text("control-group-method")}>
    <p><span aria-hidden="true">${text("results-method")}</span>${term(heading, text("hint-gap"))}</p>
    ${model.legends.map(
      (_, focus) =>
        html`<button
          class="toggle"
          aria-description=${text("results-gap", { gap: gapOf(model, focus) })}
          aria-pressed=${focus === model.view.focus}
          @click=${() => model.look({ focus, quantity: undefined })}
        >
          ${row(focus)}<b aria-hidden="true">${gapOf(model, focus)}</b>
        </button>`,
    )}
  </div>`;
}

/** The same in one line, for a small screen on which the list has scrolled away. */
export const resultLine = (model: Model): TemplateResult =>
  html`<p class="result-line" aria-hidden="true">
    <span>${text("results-now")}</span>
    ${model.legends.map((legend, index) => html`<span>${markerIcon(legend)}${gapOf(model, index)}</span>`)}
  </p>`;

const FOUR = ["sgd", "averaged-sgd", "epoch-gd", "prox-sgd"] as const;

/** Adds those of the four main methods that are missing, or leaves only the first two again. */
export function compareFour(model: Model): TemplateResult | typeof nothing {
  const { scenario, status, view } = model;
  const kinds = scenario.methods.map(({ kind }) => kind);
  const missing = FOUR.filter((kind) => !kinds.includes(kind));
  if ("batch" in scenario.objective || kinds.length + missing.length !== FOUR.length) return nothing;
  const step = presentStep(model);
  const added: Record<(typeof FOUR)[number], object> = {
    sgd: { step },
    "averaged-sgd": { step },
    "epoch-gd": { lambda: status.lambda > 0 ? undefined : 1 },
    // Without a penalty, only its relaxation tells it from SGD.
    "prox-sgd": { step, relaxation: scenario.penalty.l1 > 0 ? 1 : 0.5 },
  };
  const change = () =>
    missing.length > 0
      ? model.edit((next) =>
          next.methods.push(...missing.map((kind) => ({ kind, ...added[kind] }) as MethodSpec)),
        )
      : model.edit((next) => next.methods.splice(2), { focus: Math.min(view.focus, 1) });
  return html`<div class="compare">${toggle(text("results-compare"), missing.length === 0, change)}</div>`;
}
