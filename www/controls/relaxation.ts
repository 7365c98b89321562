// A proximal method's relaxation κ, as a number or as a formula.
import { html, nothing, type TemplateResult } from "lit";
import { METHODS } from "../engine/methods.ts";
import type { RelaxationSpec, Scenario } from "../engine/types.ts";
import { switched } from "../model/choices.ts";
import type { Model } from "../model/model.ts";
import { text } from "../text/catalogue.ts";
import { checkbox } from "../ui/choice.ts";
import { slider } from "../ui/slider.ts";
import { forgetDraft, scheduleField, SHAPES } from "./schedule.ts";
import { trackOf } from "./tuning.ts";

type Part = TemplateResult | typeof nothing;

const set = ({ view }: Model, scenario: Scenario, relaxation: RelaxationSpec) =>
  Object.assign(scenario.methods[view.focus]!, { relaxation });

export function relaxation(model: Model): Part {
  const { focus } = model;
  if (!("relaxation" in focus)) return nothing;
  const value = focus.relaxation;
  const track = trackOf(METHODS[focus.kind].fields.relaxation!.slider!);
  if (typeof value === "number") {
    forgetDraft(model, "relaxation");
    const label = text("field-relaxation");
    return slider(model, { label, track, value, set: (scenario, kappa) => set(model, scenario, kappa) });
  }
  return html`${slider(model, {
    label: text("schedule-relaxation-factor"),
    track,
    value: value.c,
    set: (scenario, c) => set(model, scenario, { ...value, c }),
  })}
  ${scheduleField(model, {
    name: "relaxation",
    value,
    outline: model.status.methods[model.view.focus]?.relaxationOutline,
    set: (scenario, formula) => set(model, scenario, { ...value, formula }),
  })}`;
}

/** Switches between a number and a formula. */
export function relaxationKind(model: Model): Part {
  const { focus, view } = model;
  if (!("relaxation" in focus)) return nothing;
  const value = focus.relaxation;
  return checkbox(text("schedule-own-relaxation"), typeof value !== "number", (typed) => {
    const fresh = typeof value === "number" ? { formula: SHAPES.linear, c: value } : value.c;
    const next = switched(model, `relaxation ${view.focus}`, String(!typed), value, String(typed)) ?? fresh;
    model.edit((scenario) => set(model, scenario, next));
  });
}
