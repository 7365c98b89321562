// The methods with their gaps. A click on one gives it the focus.
import { formatNumber } from "#bindings";
import { html, nothing, type TemplateResult } from "lit";
import { MAX_METHODS } from "../engine/constants.ts";
import type { MethodSpec } from "../engine/types.ts";
import { gapsOf } from "../model/gaps.ts";
import { duplicateMethod } from "../model/methods.ts";
import type { Model } from "../model/model.ts";
import { text } from "../text/catalogue.ts";
import { toggle } from "../ui/choice.ts";
import { iconButton, markerIcon } from "../ui/icons.ts";
import { term } from "../ui/term.ts";
import { presentStep } from "./method.ts";

/** Each method's gap as text. `atEqualCost` is their heading if they are not taken at the same step. */
function shownGaps(model: Model): { gaps: string[]; atEqualCost: string | undefined } {
  const { status, legends } = model;
  const { medians, gradients } = gapsOf(model);
  // The frame may still be of another list of methods.
  const gaps = legends.map(({ color }, index) => {
    const isCurrent = status.methods.length === legends.length && status.methods[index]!.color === color;
    return isCurrent && medians[index] !== undefined ? formatNumber(medians[index]) : "–";
  });
  const count = gradients && Math.round(gradients);
  return { gaps, atEqualCost: count ? text("results-at-gradients", { count }) : undefined };
}

/** It stands beside the row of the method in focus. */
function duplicateButton(model: Model): TemplateResult {
  const { legends, view } = model;
  const label = text("method-control-duplicate", { name: legends[view.focus]!.name });
  return html`<div class="duplicate" .style="grid-row: ${view.focus + 2}">
    ${iconButton("copy", label, () => duplicateMethod(model, view.focus), legends.length === MAX_METHODS)}
  </div>`;
}

export function results(model: Model, canDuplicate: boolean): TemplateResult {
  const { gaps, atEqualCost } = shownGaps(model);
  const heading =
    atEqualCost ?? (model.status.t === model.scenario.steps ? text("results-final") : text("results-now"));
  const hint = atEqualCost ? text("hint-gap-at-gradients") : text("hint-gap");
  return html`<div class="chips" role="group" aria-label=${text("control-group-method")}>
    <p>
      ${atEqualCost ? nothing : html`<span aria-hidden="true">${text("results-method")}</span>`}${term(heading, hint)}
    </p>
    ${model.legends.map(
      (legend, focus) =>
        html`<button
          class="toggle"
          aria-description=${text(atEqualCost ? "results-gap-at-gradients" : "results-gap", { gap: gaps[focus]! })}
          aria-pressed=${focus === model.view.focus}
          @click=${() => model.look({ focus, quantity: undefined })}
        >
          ${markerIcon(legend)}<span title=${legend.name}>${legend.name}</span
          ><b aria-hidden="true">${gaps[focus]}</b>
        </button>`,
    )}
    ${canDuplicate ? duplicateButton(model) : nothing}
  </div>`;
}

/** The same in one line, for a small screen on which the list has scrolled away. */
export function resultLine(model: Model): TemplateResult {
  const { gaps, atEqualCost } = shownGaps(model);
  return html`<p class="result-line" aria-hidden="true">
    <span>${atEqualCost ?? text("results-now")}</span>
    ${model.legends.map((legend, index) => html`<span>${markerIcon(legend)}${gaps[index]}</span>`)}
  </p>`;
}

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
