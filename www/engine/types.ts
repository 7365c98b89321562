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

/**
 * The mean loss over a table. Copies of a scenario share its rows.
 */
export type DataSpec = { features: Array<[number, number]>, targets: Array<number>, loss: Loss, batch: number, sampling: Sampling, };

/**
 * The user's claim that the formula is convex, and has these constants before any penalty.
 */
export type Declared = {
/**
 * The largest gradient on the domain.
 */
B?: number,
/**
 * The strong convexity on the domain.
 */
lambda?: number,
/**
 * The smoothness on the plane.
 */
L?: number, };

export type Domain = { "kind": "plane" } | { "kind": "ball", radius: number, } | { "kind": "box", min: [number, number], max: [number, number], };

export type FormulaSpec = { text: string, declared?: Declared, };

/**
 * A distribution of examples, and a training set of n drawn from it.
 */
export type GeneratedSpec = {
/**
 * The squared loss makes it a regression, the others a classification.
 */
loss: Loss,
/**
 * The weights that make the targets.
 */
truth: [number, number],
/**
 * The standard deviation of a target's error, or the probability that a class is flipped.
 */
labelNoise: number, correlation: number, n: number,
/**
 * Picks the training set.
 */
dataSeed: number, batch: number, sampling: Sampling, };

export type Kind = "mean" | "point" | "path";

export type Loss = "squared" | "logistic" | "hinge";

/**
 * What dropout sets to zero.
 */
export type Mask = "gradient" | "parameters";

export type MethodReport = { gap: Statistics, distance2?: Statistics, martingale?: Statistics, compensated?: Statistics, trainingRisk?: Statistics, testRisk?: Statistics,
/**
 * The checkpoint with the lowest mean test risk.
 */
bestStop?: number,
/**
 * Single-example gradients.
 */
gradientsPerStep: number,
/**
 * x0, y0, x1, y1, …: each seed's output at the last checkpoint.
 */
final: Array<number>,
/**
 * How many seeds left the finite numbers.
 */
diverged: number, divergedAt: number | null,
/**
 * How many seeds stepped to where the formula is undefined. Their gap counts as infinite.
 */
undefined: number, bounds: Array<BoundReport>, withheld: Array<Withheld>, };

export type MethodSpec = { "kind": "sgd", step: StepSpec, } | { "kind": "averaged-sgd", step: StepSpec, average: Average, } | { "kind": "epoch-gd", lambda?: number, } | { "kind": "prox-sgd", step: StepSpec, relaxation: number, average?: Average, } | { "kind": "gd", step: StepSpec, } | { "kind": "forward-backward", step: StepSpec, } | { "kind": "gambler" } | { "kind": "dropout-sgd", step: StepSpec, mask: Mask, keep: number, average?: Average, } | { "kind": "zero-order", step: StepSpec, smoothing: number, average: Average, } | { "kind": "heavy-ball", step: StepSpec, momentum: number, } | { "kind": "nesterov", step: StepSpec, momentum: number, } | { "kind": "adagrad", step: StepSpec, epsilon: number, } | { "kind": "rmsprop", step: StepSpec, decay: number, epsilon: number, } | { "kind": "adam", step: StepSpec, beta1: number, beta2: number, epsilon: number, };

/**
 * What is added to the gradient, independently on each axis.
 */
export type Noise = { "kind": "none" } | { "kind": "box", scale: [number, number], } | { "kind": "sign", scale: [number, number], } | { "kind": "spikes", scale: [number, number], probability: number, } | { "kind": "gaussian", scale: [number, number], } | { "kind": "student-t", scale: [number, number], dof: number, };

export type ObjectiveSpec = { "kind": "quadratic", hessian: [[number, number], [number, number]], center: [number, number], linear: [number, number], } | { "kind": "huber", knee: number, center: [number, number], } | { "kind": "data" } & DataSpec | { "kind": "generated" } & GeneratedSpec | { "kind": "formula" } & FormulaSpec;

export type Optimum = { point: [number, number], value: number,
/**
 * Whether a search found it, so that a lower point may exist.
 */
numerical: boolean, };

/**
 * l1·‖w‖₁ + l2·‖w‖²/2.
 */
export type Penalty = { l1: number, l2: number, };

/**
 * A number that each seed has at each step.
 */
export type Quantity = "gap" | "distance2" | "martingale" | "compensated" | "training-risk" | "test-risk";

export type Report = { optimum: Optimum, constants: ReportedConstants, standing: Standing,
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
 * Where a step's examples come from.
 */
export type Sampling = "replacement" | "reshuffled" | "fresh";

/**
 * A checked scenario, with every default written out.
 */
export type Scenario = { version: number, objective: ObjectiveSpec, noise: Noise, domain: Domain, penalty: Penalty, start: [number, number], methods: Array<MethodSpec>, steps: number, seeds: number, seed: number, delta: number, constants: ConstantStyle, };

/**
 * On whose word an objective is convex and has its constants.
 */
export type Standing = "proved" | "declared" | "unknown";

export type Statistics = { mean: Array<number>, stderr: Array<number>, q05: Array<number>, q25: Array<number>, q50: Array<number>, q75: Array<number>, q95: Array<number>,
/**
 * The 1 − δ quantile.
 */
upper: Array<number>, };

export type StepSpec = { c: number, alpha: number, shift: number, } | { rule: Rule, factor: number, lambda?: number, };

export type Withheld = { id: string, reason: string, };
