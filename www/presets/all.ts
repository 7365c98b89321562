import { EXAMPLES } from "./examples.ts";
import { FORMULAS } from "./formulas.ts";
import { LEARNING, LEARNING_EXAMPLES } from "./learning.ts";
import type { Preset } from "./preset.ts";
import { PROBLEMS } from "./problems.ts";

const PRESETS = [...PROBLEMS, ...EXAMPLES, ...LEARNING, ...LEARNING_EXAMPLES, ...FORMULAS];

export const findPreset = (id: string): Preset | undefined => PRESETS.find((preset) => preset.id === id);
