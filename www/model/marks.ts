// What a word can point at in the pictures.

export const MARK_NAMES = [
  // The landscape.
  "start",
  "optimum",
  "domain",
  "cloud",
  "path",
  // The charts.
  "band",
  "median",
  "mean",
  "quantile",
  "seed",
  "threshold",
  "variance",
  "goal",
  // The Data panel.
  "points",
  "batch",
  "fits",
  "best-fit",
  // The Risk panel.
  "training-risk",
  "test-risk",
] as const;

export type MarkName = (typeof MARK_NAMES)[number];

export interface Target {
  kind: "method" | "bound" | "mark";
  /** A method's index, a theorem's id, or one of `MARK_NAMES`. */
  name: string;
}

/** As `Chart.paintMarks` takes it. */
export const idOf = (target: Target | undefined): string | undefined =>
  target && `${target.kind}:${target.name}`;
