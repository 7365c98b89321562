import type { ScenarioInput } from "../engine/input.ts";
import type { View } from "../engine/types.ts";

export interface Preset {
  /** Its title is `preset-<id>` in the catalogue. */
  id: string;
  scenario: ScenarioInput;
  view: Partial<View>;
}

type Hessian = [[number, number], [number, number]];

export const hessian = (xx: number, xy: number, yy: number): Hessian => [
  [xx, xy],
  [xy, yy],
];

export const constant = (c: number): { c: number; alpha: number } => ({ c, alpha: 0 });

/** A preset that opens its own panel, the convergence chart unless it names another. */
export const preset = (id: string, scenario: ScenarioInput, view: Partial<View> = {}): Preset => ({
  id,
  scenario,
  view: { panel: "convergence", ...view },
});
