// What the gallery offers beyond its first thumbnails. It loads after the first picture.
export { EXAMPLES } from "../presets/examples.ts";
export { FORMULAS } from "../presets/formulas.ts";
export { LEARNING, LEARNING_EXAMPLES } from "../presets/learning.ts";
export { FormulaField } from "./formula.ts";
