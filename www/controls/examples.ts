// The controls of a problem that comes from examples.
import { html, type TemplateResult } from "lit";
import type { Loss, ObjectiveSpec } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { switched } from "../model/choices.ts";
import { text } from "../text/catalogue.ts";
import { lossDropdown } from "../ui/loss-dropdown.ts";
import { fromZero, linear, logarithmic, slider, stops, type Track } from "../ui/slider.ts";

type Generated = Extract<ObjectiveSpec, { kind: "generated" }>;

export const SIZES = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 100, 200, 500, 1000, 2000, 5000, 10_000];

export function lossControl(model: Model, objective: Extract<ObjectiveSpec, { loss: Loss }>): TemplateResult {
  // Label noise is a size for a regression and a probability for classes, so each starts from its own default.
  const task = (loss: Loss) => (loss === "squared" ? "regression" : "classes");
  const noiseFor = (loss: Loss) =>
    objective.kind === "generated" && {
      labelNoise: switched(model, "task", task(objective.loss), objective.labelNoise, task(loss)),
    };
  const choose = (loss: Loss) =>
    model.edit((scenario) => Object.assign(scenario.objective, { loss }, noiseFor(loss)));
  return lossDropdown(objective.loss, choose);
}

export function distributionControls(model: Model, objective: Generated): TemplateResult {
  const field = (label: string, key: "labelNoise" | "correlation", track: Track) =>
    slider(model, {
      label,
      value: objective[key],
      track,
      set: (scenario, value) => Object.assign(scenario.objective, { [key]: value }),
    });
  const redraw = () =>
    model.edit((scenario) =>
      Object.assign(scenario.objective, { dataSeed: (objective.dataSeed + 1) % 2 ** 32 }),
    );
  return html`${slider(model, {
      label: text("control-examples"),
      value: objective.n,
      track: stops(SIZES.slice(1)),
      count: true,
      set: (scenario, n) =>
        Object.assign(scenario.objective, { n, batch: Math.min(objective.batch, Math.max(1, n)) }),
    })}
    ${field(text("control-label-noise"), "labelNoise", objective.loss === "squared" ? fromZero(logarithmic(0.01, 10)) : linear(0, 0.5, 0.01))}
    ${field(text("control-correlation"), "correlation", linear(-0.99, 0.99, 0.01))}
    <button class="text-button" @click=${redraw}>${text("control-new-training-set")}</button>`;
}
