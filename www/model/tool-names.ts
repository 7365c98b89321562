// The names that a lesson's `tools` take.

export const TOOL_NAMES = [
  "quantity",
  "slopes",
  "pin",
  "bands",
  "cost",
  "time",
  "variance",
  "seed",
  "bounds",
  "focus",
  "source",
  "sweep",
  "brush",
  "study",
  "data",
] as const;

export type ToolName = (typeof TOOL_NAMES)[number];
