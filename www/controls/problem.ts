// The controls of the objective's shape and of the penalty.
import { html, nothing, type TemplateResult } from "lit";
import { SLIDERS } from "../engine/objectives.ts";
import type { ObjectiveSpec } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { text } from "../text/catalogue.ts";
import { distributionControls, lossControl } from "./examples.ts";
import { trackOf } from "./tuning.ts";
import { fromZero, linear, logarithmic, slider, type Track } from "../ui/slider.ts";

type Quadratic = Extract<ObjectiveSpec, { kind: "quadratic" }>;

/** A Hessian as its largest eigenvalue, the ratio of the two, and the valley's angle in degrees. */
interface Shape {
  curvature: number;
  conditioning: number;
  tilt: number;
}

const DEGREE = Math.PI / 180;

/** A round bowl has no angle of its own, so each lab remembers the last one. */
const lastTilt = new WeakMap<Model, number>();

function shapeOf(model: Model, [[xx, xy], [, yy]]: Quadratic["hessian"]): Shape {
  const spread = Math.hypot((xx - yy) / 2, xy);
  const curvature = (xx + yy) / 2 + spread;
  if (spread > 1e-9 * curvature)
    lastTilt.set(model, Number((Math.atan2(-2 * xy, yy - xx) / 2 / DEGREE).toFixed(6)));
  return {
    curvature,
    // Dividing first keeps a tiny Hessian's determinant from rounding to 0.
    conditioning: 1 / Math.max(0, (xx / curvature) * (yy / curvature) - (xy / curvature) ** 2),
    tilt: lastTilt.get(model) ?? 30,
  };
}

function hessianOf({ curvature, conditioning, tilt }: Shape): Quadratic["hessian"] {
  const [cos, sin, flat] = [Math.cos(tilt * DEGREE), Math.sin(tilt * DEGREE), curvature / conditioning];
  const xy = (flat - curvature) * cos * sin;
  return [
    [flat * cos * cos + curvature * sin * sin, xy],
    [xy, flat * sin * sin + curvature * cos * cos],
  ];
}

function quadraticControls(model: Model, objective: Quadratic): TemplateResult {
  const shape = shapeOf(model, objective.hessian);
  if (shape.curvature === 0) {
    const [x, y] = objective.linear;
    return slider(model, {
      label: text("control-slope"),
      value: x,
      track: fromZero(logarithmic(0.01, 10)),
      set: (scenario, slope) => (scenario.objective = { ...objective, linear: [slope, y] }),
    });
  }
  const field = (label: string, key: keyof Shape, track: Track, least?: number) =>
    slider(model, {
      label,
      value: shape[key],
      track,
      least,
      set: (scenario, value) => {
        if (key === "tilt") lastTilt.set(model, value);
        scenario.objective = { ...objective, hessian: hessianOf({ ...shape, [key]: value }) };
      },
    });
  return html`${field(text("control-conditioning"), "conditioning", logarithmic(1, 1000), 1)}
  ${field(text("control-curvature"), "curvature", logarithmic(0.01, 100), 0)}
  ${field(text("control-tilt"), "tilt", linear(-89, 90, 1))}`;
}

export function shapeControls(model: Model): TemplateResult | typeof nothing {
  const { objective } = model.scenario;
  if (objective.kind === "quadratic") return quadraticControls(model, objective);
  if (objective.kind === "generated")
    return html`${lossControl(model, objective)}${distributionControls(model, objective)}`;
  if (objective.kind === "data") return lossControl(model, objective);
  const sliders = Object.entries(SLIDERS[objective.kind] ?? {}).map(([name, track]) =>
    slider(model, {
      label: text(`field-objective-${name}`),
      value: Number((objective as Record<string, unknown>)[name]),
      track: trackOf(track),
      set: (scenario, value) => (scenario.objective = { ...objective, [name]: value }),
    }),
  );
  return sliders.length > 0 ? html`${sliders}` : nothing;
}

export function penaltyControls(model: Model): TemplateResult {
  const field = (label: string, key: "l1" | "l2") =>
    slider(model, {
      label,
      hint: text(`hint-penalty.${key}`),
      value: model.scenario.penalty[key],
      track: fromZero(logarithmic(0.001, 10)),
      set: (scenario, value) => (scenario.penalty[key] = value),
    });
  return html`${field(text("control-l1"), "l1")} ${field(text("control-l2"), "l2")}`;
}
