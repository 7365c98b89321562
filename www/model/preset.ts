import type { View } from "../engine/types.ts";
import { findPreset } from "../presets/all.ts";
import type { Preset } from "../presets/preset.ts";
import type { Model } from "./model.ts";

/** The lecturer's own seeds and δ stay. So does `kept`, where the preset's view does not replace it. */
export function loadPreset(model: Model, { id, scenario, view }: Preset, kept: Partial<View>): void {
  // A value that the last preset brought is not the lecturer's own.
  const brought = findPreset(model.preset)?.scenario;
  const own = (field: "seeds" | "seed" | "delta") =>
    model.scenario[field] === brought?.[field] ? undefined : model.scenario[field];
  model.load(
    { seeds: own("seeds"), seed: own("seed"), delta: own("delta"), ...scenario },
    { ...kept, ...view, preset: id },
  );
}
