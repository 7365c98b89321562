// Generated from Rust by src/typescript.rs. Do not edit.

export const MAX_SEEDS = 250000;
export const MAX_STEPS = 10000000;
export const MAX_METHODS = 8;
export const MAX_LABEL = 40;
export const MAX_ROWS = 200000;
export const MAX_PINS = 4;
export const MAX_PINNED_ROWS = 1000;
export const MAX_PRESET_ID = 40;
export const FIRST_CAMERA = {"tilt":34.0,"turn":-29.0};
export const MIN_TILT = 17;
export const MAX_THETA = 4;
export const MAX_NAME_LENGTH = 80;
export const LARGEST = 1e15;
export const SMALLEST = 1e-15;
export const PANEL_KINDS = [
  {"drags":false,"name":"convergence","needsExamples":false,"objectives":[],"quantities":["gap","distance2","stationarity"],"question":"speed","tools":["quantity","slopes","pin","bands","cost","time","variance","seed","bounds"]},
  {"drags":false,"name":"one-step","needsExamples":false,"objectives":[],"quantities":[],"question":"motion","tools":["seed"]},
  {"drags":false,"name":"side-by-side","needsExamples":false,"objectives":[],"quantities":[],"question":"motion","tools":[]},
  {"drags":false,"name":"proof","needsExamples":false,"objectives":[],"quantities":[],"question":"proof","tools":["seed","focus"]},
  {"drags":false,"name":"martingale","needsExamples":false,"objectives":[],"quantities":[],"question":"proof","tools":["source","seed","bounds"]},
  {"drags":true,"name":"tail","needsExamples":false,"objectives":[],"quantities":["gap","martingale"],"question":"proof","tools":["source","seed","bounds"]},
  {"drags":false,"name":"peeling","needsExamples":false,"objectives":[],"quantities":[],"question":"proof","tools":["seed","bounds"]},
  {"drags":false,"name":"sweep","needsExamples":false,"objectives":[],"quantities":[],"question":"speed","tools":["sweep"]},
  {"drags":false,"name":"steps","needsExamples":false,"objectives":[],"quantities":[],"question":"speed","tools":[]},
  {"drags":true,"name":"slice","needsExamples":false,"objectives":[],"quantities":[],"question":"motion","tools":[]},
  {"drags":false,"name":"valleys","needsExamples":false,"objectives":["ripples"],"quantities":[],"question":"motion","tools":[]},
  {"drags":false,"name":"limit","needsExamples":false,"objectives":[],"quantities":[],"question":"motion","tools":["focus"]},
  {"drags":true,"name":"data","needsExamples":true,"objectives":[],"quantities":[],"question":"learning","tools":["brush"]},
  {"drags":false,"name":"risk","needsExamples":true,"objectives":[],"quantities":[],"question":"learning","tools":["cost","data"]},
  {"drags":false,"name":"erm","needsExamples":false,"objectives":[],"quantities":[],"question":"learning","tools":["study"]},
] as const;
export const LIGHT_THEME = {"ink":"#1c2430","muted":"#5a6675","paper":"#ffffff"};
export const DARK_THEME = {"ink":"#e8ecf1","muted":"#a3aebd","paper":"#14181f"};
export const TYPEFACE = "Arial, sans-serif";
