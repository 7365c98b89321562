// Generated from the Rust types by src/typescript.rs. Do not edit.

export type Average = "uniform" | "step-weighted" | "t-weighted" | "suffix";

export type BoundReport = { id: string, kind: Kind, quantity: Quantity, values: Array<number>,
/**
 * Seeds above it now.
 */
exceeded: Array<number> | null,
/**
 * Seeds that have ever been above it.
 */
crossed: Array<number> | null, };

/**
 * Whether the bounds use the sharpest constants at hand, or only G and D as courses do.
 */
export type ConstantStyle = "sharp" | "textbook";

export type Domain = { "kind": "plane" } | { "kind": "ball", radius: number, } | { "kind": "box", min: [number, number], max: [number, number], };

export type Kind = "mean" | "point" | "path";

export type MethodReport = { gap: Statistics, distance2?: Statistics, martingale?: Statistics, compensated?: Statistics,
/**
 * x0, y0, x1, y1, …: each seed's output at the last checkpoint.
 */
final: Array<number>,
/**
 * How many seeds left the finite numbers.
 */
diverged: number, divergedAt: number | null, bounds: Array<BoundReport>, withheld: Array<Withheld>, };

export type MethodSpec = { "kind": "sgd", step: StepSpec, } | { "kind": "averaged-sgd", step: StepSpec, average: Average, } | { "kind": "epoch-gd", lambda?: number, } | { "kind": "prox-sgd", step: StepSpec, relaxation: number, average?: Average, } | { "kind": "gd", step: StepSpec, } | { "kind": "forward-backward", step: StepSpec, } | { "kind": "gambler" };

/**
 * What is added to the gradient, independently on each axis.
 */
export type Noise = { "kind": "none" } | { "kind": "box", scale: [number, number], } | { "kind": "sign", scale: [number, number], } | { "kind": "spikes", scale: [number, number], probability: number, } | { "kind": "gaussian", scale: [number, number], } | { "kind": "student-t", scale: [number, number], dof: number, };

export type ObjectiveSpec = { "kind": "quadratic", hessian: [[number, number], [number, number]], center: [number, number], linear: [number, number], } | { "kind": "huber", knee: number, center: [number, number], };

export type Optimum = { point: [number, number], value: number, };

/**
 * l1·‖w‖₁ + l2·‖w‖²/2.
 */
export type Penalty = { l1: number, l2: number, };

/**
 * A number that each seed has at each step.
 */
export type Quantity = "gap" | "distance2" | "martingale" | "compensated";

export type Report = { optimum: Optimum, constants: ReportedConstants,
/**
 * The checkpoints, with which every list of numbers below is aligned.
 */
t: Array<number>, methods: Array<MethodReport>, };

/**
 * Null where infinite.
 */
export type ReportedConstants = { R: number | null, rho: number | null, D: number | null, B: number | null, M: number | null, G: number | null, sigma: number | null, v: number | null, s: number | null, lambda: number | null, L: number | null, };

export type Rule = "horizon" | "robbins-monro" | "strongly-convex" | "weighted";

/**
 * A checked scenario, with every default written out.
 */
export type Scenario = { version: number, objective: ObjectiveSpec, noise: Noise, domain: Domain, penalty: Penalty, start: [number, number], methods: Array<MethodSpec>, steps: number, seeds: number, seed: number, delta: number, constants: ConstantStyle, };

export type Statistics = { mean: Array<number>, stderr: Array<number>, q05: Array<number>, q25: Array<number>, q50: Array<number>, q75: Array<number>, q95: Array<number>,
/**
 * The 1 − δ quantile.
 */
upper: Array<number>, };

export type StepSpec = { c: number, alpha: number, shift: number, } | { rule: Rule, factor: number, lambda?: number, };

export type Withheld = { id: string, reason: string, };
