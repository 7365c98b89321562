// The list of methods, and the step sizes of the method in focus.
import { html, nothing, type TemplateResult } from "lit";
import { MAX_LABEL, MAX_METHODS } from "../engine/constants.ts";
import { METHODS, SGD_STEP } from "../engine/methods.ts";
import type { MethodSpec, Power, Rule, Scenario, StepSpec } from "../engine/types.ts";
import { removeMethod, renameMethod } from "../model/methods.ts";
import type { Model } from "../model/model.ts";
import { switched } from "../model/choices.ts";
import { text } from "../text/catalogue.ts";
import { renamed } from "../text/symbols.ts";
import { plain } from "../text/numbers.ts";
import { checkbox, dropdown, menu } from "../ui/choice.ts";
import { iconButton, markerIcon } from "../ui/icons.ts";
import { cancelOnEscape, rounded, slider } from "../ui/slider.ts";
import { forgetDraft, scheduleField, SHAPES } from "./schedule.ts";
import { assumedLambda, trackOf } from "./tuning.ts";

type Part = TemplateResult | typeof nothing;
type StepChoice = Rule | "power" | "shifted" | "formula";

const kindNames = () =>
  Object.fromEntries(
    Object.entries(METHODS)
      .filter(([, { moves }]) => moves)
      .map(([kind, { exact }]) => {
        const name = text(`method-${kind}`);
        return [kind, exact ? text("method-control-no-noise", { name }) : name];
      }),
  ) as Partial<Record<MethodSpec["kind"], string>>;

const ruleNames = (): Record<Rule | "power" | "formula", string> => ({
  power: renamed("c / t^α"),
  formula: text("schedule-own"),
  horizon: text("method-control-horizon"),
  "robbins-monro": renamed("R / (G√t)"),
  "strongly-convex": renamed("1 / (λt)"),
  weighted: renamed("2 / (λ(t+1))"),
});

/** Sets the step of the method in focus, and of the others while they share it. */
export function setStep(model: Model, scenario: Scenario, step: StepSpec, shared = model.sharedStep): void {
  for (const [index, method] of scenario.methods.entries()) {
    if ("step" in method && (shared || index === model.view.focus)) method.step = step;
  }
}

/** The step of the method in focus as c, α and shift. */
function presentPower({ focus, status, view }: Model): Power {
  if ("step" in focus && "alpha" in focus.step) return focus.step;
  return (
    status.methods[view.focus]?.power ?? { c: SGD_STEP.c.default, alpha: SGD_STEP.alpha.default, shift: 0 }
  );
}

/** The same, or its typed schedule. Either way, c scales it. */
export function presentStep(model: Model): Extract<StepSpec, { c: number }> {
  const { focus } = model;
  return "step" in focus && "formula" in focus.step ? focus.step : presentPower(model);
}

export function stepSize(model: Model): Part {
  if (!("step" in model.focus)) return assumedLambda(model);
  const step = presentStep(model);
  return slider(model, {
    label: text("method-control-step-size"),
    hint: "formula" in step ? text("hint-schedule-size") : text("hint-step-size"),
    value: step.c,
    track: trackOf(SGD_STEP.c.slider),
    set: (scenario, c) => setStep(model, scenario, { ...step, c }),
  });
}

/** The field for the typed schedule of the method in focus, if it has one. */
export function typedStep(model: Model): Part {
  const value = presentStep(model);
  if (!("formula" in value)) {
    forgetDraft(model, "step");
    return nothing;
  }
  return scheduleField(model, {
    name: "step",
    value,
    outline: model.status.methods[model.view.focus]?.stepOutline,
    set: (scenario, formula) => setStep(model, scenario, { ...value, formula }),
  });
}

export function decay(model: Model): Part {
  const power = presentStep(model);
  if (!("step" in model.focus) || "formula" in power) return nothing;
  return slider(model, {
    label: text("field-step-alpha"),
    hint: text("hint-decay"),
    value: power.alpha,
    track: trackOf(SGD_STEP.alpha.slider),
    set: (scenario, alpha) => setStep(model, scenario, { ...power, alpha }),
  });
}

export function stepRule(model: Model): Part {
  const { focus } = model;
  if (!("step" in focus)) return nothing;
  const { step } = focus;
  const chosen =
    "rule" in step ? step.rule : "formula" in step ? "formula" : step.shift > 0 ? "shifted" : "power";
  const fresh = (rule: StepChoice): StepSpec => {
    if (rule === "formula") return { formula: SHAPES.linear, c: presentPower(model).c };
    return rule === "power" || rule === "shifted"
      ? { ...presentPower(model), shift: 0 }
      : { rule, factor: 1 };
  };
  const choose = (rule: StepChoice) => {
    const next = switched(model, `step ${model.view.focus}`, chosen, step, rule) ?? fresh(rule);
    model.edit((scenario) => setStep(model, scenario, next));
  };
  const share = (shared: boolean) =>
    model.edit((scenario) => setStep(model, scenario, step, shared), {
      sharedStep: shared ? undefined : false,
    });
  const rules =
    "shift" in step && step.shift > 0
      ? { ...ruleNames(), shifted: renamed(`c / (t+${plain(rounded(step.shift))})^α`) }
      : ruleNames();
  return html`${dropdown(text("field-step-rule"), rules, chosen, choose)}
  ${model.scenario.methods.length > 1 && !model.lock ? checkbox(text("method-control-same-step"), model.sharedStep, share) : nothing}`;
}

/** It holds the label. Without one, it shows the name that the method's settings give it. */
function nameField(model: Model, index: number): TemplateResult {
  const [{ name }, { label = "" }] = [model.legends[index]!, model.scenario.methods[index]!];
  const onTyped = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    renameMethod(model, index, input.value);
    input.value = model.scenario.methods[index]!.label ?? "";
  };
  return html`<input
    type="text"
    maxlength=${MAX_LABEL}
    aria-label=${text("method-control-rename", { name })}
    title=${text("method-control-rename-hint")}
    placeholder=${name}
    .value=${label}
    @change=${onTyped}
    @keydown=${cancelOnEscape(label)}
  />`;
}

export function methodList(model: Model): TemplateResult {
  const { scenario, status } = model;
  const add = (kind: MethodSpec["kind"]) => {
    const { fields, hasMemory } = METHODS[kind];
    // With momentum or scaling, SGD's step size has another effect, so such a method keeps its default.
    const step = fields.step && !hasMemory ? { step: presentStep(model) } : {};
    const lambda = fields.lambda && !(status.lambda > 0) ? { lambda: 1 } : {};
    const method = { kind, ...step, ...lambda } as MethodSpec;
    model.edit((next) => next.methods.push(method), { focus: scenario.methods.length, quantity: undefined });
  };
  return html`<ul class="method-list">
      ${model.legends.map(
        (method, index) =>
          html`<li>
            ${markerIcon(method)}${nameField(model, index)}
            ${iconButton("close", text("method-control-remove", { name: method.name }), () => removeMethod(model, index), scenario.methods.length === 1)}
          </li>`,
      )}
    </ul>
    ${scenario.methods.length < MAX_METHODS ? menu(text("method-control-add"), kindNames(), add) : nothing}`;
}
