// How steps draw examples: for all methods at once, or for the method in focus alone.
import { html, nothing, type TemplateResult } from "lit";
import { METHODS } from "../engine/methods.ts";
import type { MethodEntry, Sampling, Scenario } from "../engine/types.ts";
import { batchesOf, rowCount, sharesBatches, withoutBatches } from "../model/batches.ts";
import { switched } from "../model/choices.ts";
import type { Model } from "../model/model.ts";
import { text } from "../text/catalogue.ts";
import { checkbox, dropdown, toggle } from "../ui/choice.ts";
import { slider, stops } from "../ui/slider.ts";
import { SIZES } from "./examples.ts";

type Part = TemplateResult | typeof nothing;

const samples = ({ kind }: MethodEntry) => METHODS[kind].samples;

/** Whether the controls set the fields of the method in focus, and not the objective's. */
const setsOwn = ({ scenario, focus }: Model) => !sharesBatches(scenario) && samples(focus);

const target = (model: Model, scenario: Scenario) =>
  setsOwn(model) ? scenario.methods[model.view.focus]! : scenario.objective;

export function sampling(model: Model): Part {
  const { scenario, focus } = model;
  const present = batchesOf(scenario, focus);
  if (!present) return nothing;
  const samplings: Partial<Record<Sampling, string>> = {
    replacement: text("control-sampling-replacement"),
    reshuffled: text("control-sampling-reshuffled"),
    ...(scenario.objective.kind === "generated" && { fresh: text("control-sampling-fresh") }),
  };
  const sample = (sampling: Sampling) => {
    const memory = setsOwn(model) ? `sampling ${model.view.focus}` : "sampling";
    const wanted = switched(model, memory, present.sampling, present.batch, sampling) ?? present.batch;
    const fitted = (batch: number) =>
      sampling === "reshuffled" ? Math.min(batch, rowCount(scenario)!) : batch;
    model.edit((next) => {
      // Fresh examples change what is minimized, so all methods take them or none does.
      if ([sampling, present.sampling].includes("fresh") && "batch" in next.objective)
        Object.assign(next.objective, { sampling, batch: fitted(next.objective.batch) });
      Object.assign(target(model, next), { sampling, batch: fitted(wanted) });
    });
  };
  return dropdown(text("control-sampling"), samplings, present.sampling, sample);
}

export function batchSize(model: Model): Part {
  const { scenario, focus } = model;
  const present = batchesOf(scenario, focus);
  if (!present || !(sharesBatches(scenario) || samples(focus))) return nothing;
  const rows = rowCount(scenario)!;
  return slider(model, {
    hint: text("hint-batch"),
    label: text("control-batch"),
    value: present.batch,
    track: stops([...SIZES.filter((size) => size < rows), rows]),
    count: true,
    set: (next, batch) => Object.assign(target(model, next), { batch }),
  });
}

export function sameBatch(model: Model): Part {
  const { scenario, focus } = model;
  const present = batchesOf(scenario, focus);
  if (!present || scenario.methods.filter(samples).length < 2) return nothing;
  const share = (shared: boolean) =>
    model.edit((next) => {
      Object.assign(next.objective, present);
      next.methods = withoutBatches(next.methods);
      if (!shared) for (const method of next.methods.filter(samples)) method.batch = present.batch;
    });
  return checkbox(text("method-control-same-batch"), sharesBatches(scenario), share);
}

const RACE = [1, 16, 256] as const;

/** Runs the method in focus with three batch sizes, or brings back the methods that were there before. */
export function compareBatches(model: Model): Part {
  const { scenario, view, focus } = model;
  const present = batchesOf(scenario, focus);
  const racer = [focus, ...scenario.methods].find(samples);
  if (!present || !racer) return nothing;
  const isOn = scenario.methods.map(({ batch }) => batch).join() === RACE.join();
  const change = () => {
    const now = {
      methods: scenario.methods,
      focus: view.focus,
      bands: view.bands,
      sharedStep: view.sharedStep,
    };
    const earlier = switched(model, "batches", String(isOn), now, String(!isOn));
    if (isOn) {
      const { methods, ...rest } = earlier ?? { methods: withoutBatches([focus]), focus: 0 };
      return model.edit((next) => (next.methods = methods), rest);
    }
    // A pass through a small training set cannot fill the largest batch.
    const isTooSmall = batchesOf(scenario, racer)!.sampling === "reshuffled" && rowCount(scenario)! < RACE[2];
    const sampling = isTooSmall ? "replacement" : racer.sampling;
    const methods = RACE.map((batch) => ({ ...structuredClone(racer), label: undefined, batch, sampling }));
    model.edit((next) => (next.methods = methods), {
      focus: 0,
      bands: [...RACE.keys()],
      sharedStep: undefined,
    });
  };
  const [small, middle, large] = RACE;
  return html`<div class="compare">
    ${toggle(text("results-compare-batches", { small, middle, large }), isOn, change)}
  </div>`;
}
