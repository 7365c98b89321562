import type { ScenarioInput } from "../engine/input.ts";
import type { View } from "../engine/types.ts";

export interface Preset {
  id: string;
  title: string;
  scenario: ScenarioInput;
  view: Partial<View>;
}

type Hessian = [[number, number], [number, number]];

export const hessian = (xx: number, xy: number, yy: number): Hessian => [
  [xx, xy],
  [xy, yy],
];
