// Controls for a method's own fields, made from its descriptor.
import { html, nothing, type TemplateResult } from "lit";
import { type FieldDescriptor, METHODS, type TrackSpec } from "../engine/methods.ts";
import type { Scenario } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { switched } from "../model/choices.ts";
import { text } from "../text/catalogue.ts";
import { checkbox, dropdown } from "../ui/choice.ts";
import { linear, logarithmic, rounded, slider, type Track, wholeNumbers } from "../ui/slider.ts";

type Part = TemplateResult | typeof nothing;

export const trackOf = (spec: TrackSpec): Track =>
  spec.scale === "linear" ? linear(spec.min, spec.max, spec.spacing) : logarithmic(spec.min, spec.max);

const fieldsOf = ({ focus }: Model): Record<string, FieldDescriptor> => METHODS[focus.kind].fields;

const valueOf = ({ focus }: Model, name: string) => (focus as Record<string, unknown>)[name];

const setter = (model: Model, name: string) => (scenario: Scenario, value: unknown) =>
  Object.assign(scenario.methods[model.view.focus]!, { [name]: value });

/** A slider or a dropdown, if the method in focus has this field and the field has a track or options. */
function control(model: Model, name: string): Part {
  const { slider: track, enum: names, type } = fieldsOf(model)[name] ?? {};
  const [value, set] = [valueOf(model, name), setter(model, name)];
  if (track) {
    const count = type === "integer";
    return slider(model, {
      label: text(`field-${name}`),
      track: count ? wholeNumbers(trackOf(track)) : trackOf(track),
      value: Number(value),
      count,
      set,
    });
  }
  if (!names) return nothing;
  const options = Object.fromEntries(names.map((option) => [option, text(`field-${name}.${option}`)]));
  return dropdown(text(`field-${name}`), options, String(value), (option) =>
    model.edit((scenario) => set(scenario, option)),
  );
}

/** These have a control of their own, which the `controls` attribute can show or hide. */
const SEPARATE = ["lambda", "average", "relaxation"];

export function tuning(model: Model): TemplateResult {
  const names = Object.keys(fieldsOf(model)).filter((name) => !SEPARATE.includes(name));
  return html`${names.map((name) => control(model, name))}`;
}

export function average(model: Model): Part {
  const field = fieldsOf(model).average;
  if (!field || "default" in field) return control(model, "average");
  const isOn = valueOf(model, "average") !== undefined;
  const box = checkbox(text("method-control-average"), isOn, (on) =>
    model.edit((scenario) =>
      setter(model, "average")(
        scenario,
        switched(model, `average ${model.view.focus}`, String(!on), valueOf(model, "average"), String(on)) ??
          (on ? "step-weighted" : undefined),
      ),
    ),
  );
  return html`${box}${isOn && field.enum!.length > 1 ? control(model, "average") : nothing}`;
}

/** For a method whose step sizes follow from the strong convexity λ. */
export function assumedLambda(model: Model): Part {
  const track = fieldsOf(model).lambda?.slider;
  if (!track) return nothing;
  const [given, own, set] = [valueOf(model, "lambda"), model.status.lambda, setter(model, "lambda")];
  const useOwn = (on: boolean) =>
    model.edit((scenario) =>
      set(
        scenario,
        switched(model, `lambda ${model.view.focus}`, String(!on), given, String(on)) ??
          (on ? undefined : rounded(own)),
      ),
    );
  return html`${slider(model, { label: text("method-control-lambda"), value: Number(given ?? own), track: trackOf(track), set })}
  ${own > 0 ? checkbox(text("method-control-own-lambda"), given === undefined, useOwn) : nothing}`;
}
