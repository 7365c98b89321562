// Generated from Rust by src/typescript.rs. Do not edit.

/**
 * SGD that divides by the root of the sum of squared gradients.
 */
export type Adagrad = { step: StepSpec,
/**
 * ε.
 */
epsilon: number, };

/**
 * RMSProp with momentum, corrected for starting from zero.
 */
export type Adam = { step: StepSpec,
/**
 * β₁.
 */
beta1: number,
/**
 * β₂.
 */
beta2: number,
/**
 * ε.
 */
epsilon: number, };

export type ArrowKind = "probe" | "slope" | "noise" | "sampled" | "exact" | "clip" | "correction" | "steering" | "prox" | "projection" | "relaxation" | "restart" | "average";

/**
 * The weights of an average of the iterates.
 */
export type Average = "uniform" | "step-weighted" | "t-weighted" | "suffix";

/**
 * SGD whose output is an average of its iterates.
 */
export type AveragedSgd = { step: StepSpec, average: Average, };

/**
 * Another method, a second problem, or both. A part of the problem that is left out is the scenario's.
 */
export type Beside = {
/**
 * Left out, it is the method in focus on a second problem, and otherwise the next method.
 */
method?: number, objective?: ObjectiveSpec, noise?: Noise, domain?: Domain, penalty?: Penalty, start?: [number, number], };

export type BoundReport = { id: string, kind: Kind, quantity: Quantity, values: Array<number>,
/**
 * Seeds above it now.
 */
exceeded: Array<number> | null,
/**
 * Seeds that have ever been above it.
 */
crossed: Array<number> | null,
/**
 * The lines of its proof that can be measured, from the runs up to the bound. It is left out unless `proof` is
 * measured, and is empty for a theorem without such lines.
 */
proof?: Array<LineReport>, };

/**
 * What a click on a table's points does.
 */
export type Brush = "move" | "positive" | "negative" | "remove";

/**
 * The direction from which the landscape is seen in three dimensions.
 */
export type Camera = {
/**
 * Degrees about the vertical.
 */
turn: number,
/**
 * Degrees above the horizon.
 */
tilt: number, };

/**
 * What a panel says besides its figures.
 */
export type Caption = { text: string,
/**
 * The text without its advice on what to click or drag, for an exported figure.
 */
description: string,
/**
 * Rows of cells, the first of them headings.
 */
table: Array<Array<string>>,
/**
 * The rows under the headings, unrounded.
 */
numbers: Array<Array<number>>, };

export type Card = { id: string, name: string, credit: string, color: string, dash: Array<number>,
/**
 * What is bounded, and how surely.
 */
claim: string,
/**
 * What this kind of bound promises, for a newcomer.
 */
meaning: string, terms: Array<CardTerm>, definitions: Array<string>, symbols: Array<CardSymbol>, assumptions: Array<[string, boolean]>, remark: string, state: CardState,
/**
 * The verdict, or why the bound is withheld.
 */
verdict: string,
/**
 * The same in a few words.
 */
summary: string,
/**
 * A change that would restore a withheld bound, with its label.
 */
remedy: [string, Change] | null, canHide: boolean, };

export type CardState = "waiting" | "holds" | "empty" | "above" | "below" | "limit" | "withheld";

export type CardSymbol = { name: string, meaning: string, value: string, };

export type CardTerm = { tex: string, role: string, value: string, };

export type Change = {
/**
 * Fields to replace. A table without rows keeps the present ones.
 */
scenario: Partial<Scenario> | null, view: Partial<View> | null, playhead: number | null,
/**
 * Whether the click picks a point up, so that the next click puts it down.
 */
lifts: boolean,
/**
 * Why nothing is changed.
 */
refusal: string | null, };

/**
 * SGD that shortens every gradient that is longer than a threshold.
 */
export type ClippedSgd = { step: StepSpec,
/**
 * τ.
 */
threshold: number,
/**
 * None outputs the last iterate.
 */
average?: Average, };

export type CodeLine = { id: string, title: string, note: string,
/**
 * The word before the formula, such as "for". It may be empty.
 */
keyword: string, tex: string,
/**
 * How many loops and conditions are around it.
 */
depth: number,
/**
 * Whether this step passes through it.
 */
runs: boolean, value: CodeValue | null,
/**
 * What the landscape draws for it, from where to where.
 */
arrow: [ArrowKind, [[number, number], [number, number]]] | null,
/**
 * The center and radius of a circle that the landscape draws for it. Its name is `code-<id>.circle`.
 */
circle: [[number, number], number] | null, };

export type CodeSymbol = { tex: string, value: CodeValue, };

export type CodeValue = { "kind": "count", "is": number } | { "kind": "number", "is": number } | { "kind": "vector", "is": [number, number] } | { "kind": "place", "is": [number, number] } | { "kind": "words", "is": string };

export type Coin = "fair" | "jackpot";

/**
 * A number v of the scenario is `origin` + `unit` × v in the user's table.
 */
export type Column = { name: string, origin: number, unit: number, };

/**
 * Whether the bounds use the sharpest constants at hand, or only G and D as courses do.
 */
export type ConstantStyle = "sharp" | "textbook";

/**
 * How we know that an objective is convex and has its constants.
 */
export type Convexity = "proved" | "declared" | "unknown" | "not-convex";

/**
 * A typed update rule.
 */
export type Custom = {
/**
 * The assignments, one on each line.
 */
update: string, step: StepSpec,
/**
 * None outputs the last iterate, or the last value of `output`.
 */
average?: Average, };

/**
 * The mean loss over a table. Copies of a scenario share its rows.
 */
export type DataSpec = { features: Array<[number, number]>, targets: Array<number>, loss: Loss, batch: number, sampling: Sampling,
/**
 * The two features and the target, as the user's table has them.
 */
columns?: [Column, Column, Column],
/**
 * The names of the targets −1 and +1.
 */
classes?: [string, string],
/**
 * The ranges of the data panel's two axes, in the table's units.
 */
axes?: [[number, number], [number, number]], };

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

/**
 * The set in which the iterates stay. A ball is centered on the origin.
 */
export type Domain = { "kind": "plane" } | { "kind": "ball", radius: number, } | { "kind": "box", min: [number, number], max: [number, number], };

/**
 * SGD that sets coordinates to zero at random.
 */
export type DropoutSgd = { step: StepSpec, mask: Mask,
/**
 * p.
 */
keep: number,
/**
 * None outputs the last iterate.
 */
average?: Average, };

/**
 * SGD in epochs, each with twice as many steps as the last, of half the size.
 */
export type EpochGd = {
/**
 * The strong convexity that it assumes. None takes the problem's own.
 */
lambda?: number, };

/**
 * An error as it crosses to the page.
 */
export type Fault = {
/**
 * Its id in the catalogue, whose slots are `slots` and `field`.
 */
code: string, path: string, span: [number, number] | null, slots: Record<string, string | number>, };

/**
 * A direction in which F stays at its minimum.
 */
export type Flat = { direction: [number, number],
/**
 * How far the set reaches backwards (not above 0) and forwards. Either may be infinite.
 */
range: [number, number], };

/**
 * A function of x and y, written as text.
 */
export type FormulaSpec = { text: string, declared?: Declared, };

/**
 * Proximal gradient descent, with no noise.
 */
export type ForwardBackward = { step: StepSpec, };

/**
 * A method that never moves, to show a plain sum of the noise.
 */
export type Gambler = {
/**
 * Whether it stops betting once its winnings are above Bernstein's curve.
 */
stops?: boolean, };

/**
 * Gradient descent, with no noise.
 */
export type Gd = { step: StepSpec, };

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

export type Gesture = { kind: GestureKind,
/**
 * The pointer, in the figure's units.
 */
at: [number, number],
/**
 * Where the readings under the pointer are taken.
 */
snapped: [number, number],
/**
 * The seed or row that was under the pointer when it went down.
 */
picked: number | null, brush: Brush, };

export type GestureKind = "click" | "grab" | "drag";

/**
 * This statistic of the final gap should be at most `at_most`.
 */
export type GoalLine = { statistic: GoalStatistic, atMost: number, };

export type GoalStatistic = "mean" | "median" | "upper";

/**
 * SGD with momentum.
 */
export type HeavyBall = { step: StepSpec,
/**
 * β.
 */
momentum: number, };

/**
 * Quadratic up to the distance `knee` from `center`, and linear beyond.
 */
export type HuberSpec = { knee: number, center: [number, number], };

export type Kind = "mean" | "point" | "path" | "lower" | "limit";

/**
 * How a method is named and drawn.
 */
export type Legend = { name: string, color: string,
/**
 * Its marker's corners.
 */
marker: Array<[number, number]>, };

export type LineReport = { id: string,
/**
 * Means for a mean bound, and otherwise 1 − δ quantiles. Null until the epoch that a line is about has ended.
 */
values: Array<number | null>, };

export type Listing = {
/**
 * What is the same at every step.
 */
settings: Array<CodeSymbol>,
/**
 * The variables as the step found them.
 */
before: Array<CodeSymbol>, lines: Array<CodeLine>, };

/**
 * The loss of one example.
 */
export type Loss = "squared" | "logistic" | "hinge";

/**
 * What dropout sets to zero.
 */
export type Mask = "gradient" | "parameters";

/**
 * A method in a scenario. A [`MethodSpec`], or the struct of any kind, converts with `into`.
 */
export type MethodEntry = {
/**
 * Its name on the pictures. Left out, it is named by its kind and by the settings that set it apart.
 */
label?: string,
/**
 * Its own batch size, in place of the objective's.
 */
batch?: number,
/**
 * Its own sampling, in place of the objective's.
 */
sampling?: Sampling, } & ({ "kind": "sgd" } & Sgd | { "kind": "averaged-sgd" } & AveragedSgd | { "kind": "epoch-gd" } & EpochGd | { "kind": "prox-sgd" } & ProxSgd | { "kind": "clipped-sgd" } & ClippedSgd | { "kind": "svrg" } & Svrg | { "kind": "gd" } & Gd | { "kind": "forward-backward" } & ForwardBackward | { "kind": "gambler" } & Gambler | { "kind": "heavy-ball" } & HeavyBall | { "kind": "nesterov" } & Nesterov | { "kind": "adagrad" } & Adagrad | { "kind": "rmsprop" } & Rmsprop | { "kind": "adam" } & Adam | { "kind": "dropout-sgd" } & DropoutSgd | { "kind": "zero-order" } & ZeroOrder | { "kind": "custom" } & Custom);

export type MethodReport = { gap: Statistics, distance2?: Statistics, martingale?: Statistics, compensated?: Statistics, trainingRisk?: Statistics, testRisk?: Statistics, stationarity?: Statistics,
/**
 * The checkpoint with the lowest mean test risk.
 */
bestStop?: number,
/**
 * Single-example gradients, with a share of each snapshot.
 */
gradientsPerStep: number,
/**
 * x0, y0, x1, y1, …: each seed's output at the last checkpoint.
 */
final: Array<number>,
/**
 * How many seeds left the finite numbers, or lost their digits to rounding.
 */
diverged: number, divergedAt: number | null,
/**
 * The first step at which a seed lost its digits.
 */
digitsLostAt?: number,
/**
 * How many seeds stepped to where the formula is undefined. Their gap counts as infinite.
 */
undefined: number, bounds: Array<BoundReport>,
/**
 * What the means tend to. They are listed apart, since they bound nothing. It is left out if there is none.
 */
limits?: Array<BoundReport>, withheld: Array<Withheld>, };

/**
 * A method with its settings. Each variant's struct converts with `into`.
 */
export type MethodSpec = { "kind": "sgd" } & Sgd | { "kind": "averaged-sgd" } & AveragedSgd | { "kind": "epoch-gd" } & EpochGd | { "kind": "prox-sgd" } & ProxSgd | { "kind": "clipped-sgd" } & ClippedSgd | { "kind": "svrg" } & Svrg | { "kind": "gd" } & Gd | { "kind": "forward-backward" } & ForwardBackward | { "kind": "gambler" } & Gambler | { "kind": "heavy-ball" } & HeavyBall | { "kind": "nesterov" } & Nesterov | { "kind": "adagrad" } & Adagrad | { "kind": "rmsprop" } & Rmsprop | { "kind": "adam" } & Adam | { "kind": "dropout-sgd" } & DropoutSgd | { "kind": "zero-order" } & ZeroOrder | { "kind": "custom" } & Custom;

export type MethodStatus = {
/**
 * Its median gap at the step on show. None at step 0, and once it has diverged.
 */
gap: number | null,
/**
 * Its step sizes, with any named rule worked out.
 */
power: Power | null,
/**
 * Points (k, η) that draw its step sizes, if they are typed as a formula.
 */
stepOutline: Array<[number, number]> | null,
/**
 * The same for its relaxation.
 */
relaxationOutline: Array<[number, number]> | null,
/**
 * What one step counts on the time axis.
 */
timePerStep: number,
/**
 * Seeds that met a point where the formula is undefined.
 */
undefined: number, diverged: number, divergedAt: number | null, digitsLostAt: number | null,
/**
 * Its median gap, once that has grown beyond all reason without yet overflowing.
 */
blownUp: number | null, name: string, color: string,
/**
 * Its marker's corners.
 */
marker: Array<[number, number]>, };

/**
 * What the work needs from its helpers.
 */
export type Needs = {
/**
 * The helpers whose deliveries it can take now. Those of the others should wait, which keeps memory bounded.
 */
wanted: Array<number>,
/**
 * Whether it can do nothing until they have delivered.
 */
isWaiting: boolean, };

/**
 * SGD with Nesterov's momentum.
 */
export type Nesterov = { step: StepSpec,
/**
 * β.
 */
momentum: number, };

/**
 * What is added to the gradient, independently on each axis.
 */
export type Noise = { "kind": "none" } | { "kind": "box", scale: [number, number], } | { "kind": "sign", scale: [number, number], } | { "kind": "spikes", scale: [number, number], probability: number, } | { "kind": "gaussian", scale: [number, number], } | { "kind": "student-t", scale: [number, number], dof: number, };

/**
 * The function f that is minimized, before the penalty is added.
 */
export type ObjectiveSpec = { "kind": "quadratic" } & QuadraticSpec | { "kind": "huber" } & HuberSpec | { "kind": "ripples" } & RipplesSpec | { "kind": "data" } & DataSpec | { "kind": "generated" } & GeneratedSpec | { "kind": "formula" } & FormulaSpec;

export type Offer = { id: string, name: string, quantity: Quantity, holds: boolean, };

export type Optimum = { point: [number, number], value: number,
/**
 * Whether a search found it, so that a lower point may exist.
 */
numerical: boolean, };

export type Panel = "convergence" | "one-step" | "side-by-side" | "proof" | "martingale" | "tail" | "peeling" | "sweep" | "steps" | "slice" | "valleys" | "limit" | "data" | "risk" | "erm";

/**
 * l1·‖w‖₁ + l2·‖w‖²/2.
 */
export type Penalty = { l1: number, l2: number, };

/**
 * What produced a pinned band.
 */
export type Pin = {
/**
 * A table with neither features nor targets has the rows of the scenario on show.
 */
scenario: Settings,
/**
 * Which of that scenario's methods, counted from 0.
 */
method: number, quantity: "gap" | "distance2" | "stationarity",
/**
 * The step at which the band ends.
 */
step: number, };

/**
 * η_k = c/(k + shift)^alpha.
 */
export type Power = { c: number, alpha: number, shift: number, };

export type Probe = {
/**
 * The pointer, in the figure's units.
 */
at: [number, number],
/**
 * Where the readings are taken: at the x of the nearest data, or in the middle of a cell.
 */
snapped: [number, number], heading: string,
/**
 * The line to draw there: its x, top and bottom in pixels.
 */
rule: [number, number, number], readings: Array<Reading>,
/**
 * The seed or row that a click would pick.
 */
picked: number | null, };

export type ProofAssumption = {
/**
 * As the written proof names it.
 */
id: string, claim: string, holds: boolean,
/**
 * Empty if it holds.
 */
reason: string, };

export type ProofLine = {
/**
 * As the written proof names it.
 */
id: string, value: number | null,
/**
 * The value over that of the line before, if both are above 0.
 */
factor: number | null,
/**
 * Given for a mean over several seeds.
 */
standardError: number | null, };

/**
 * The followed seed at the playhead t.
 */
export type ProofScene = {
/**
 * Some of the iterates that the average covers, spread evenly over its steps.
 */
iterates: Array<[number, number]>,
/**
 * The method's output.
 */
average: [number, number],
/**
 * w_t.
 */
from: [number, number],
/**
 * Where the step ends before the projection or the prox.
 */
thrown: [number, number],
/**
 * w_{t+1}, before any restart.
 */
to: [number, number],
/**
 * F′(w_t).
 */
gradient: [number, number], };

export type ProofStatus = { theorem: string,
/**
 * Those that arise here and can be checked.
 */
assumptions: Array<ProofAssumption>,
/**
 * What the values are, as a sentence. Empty without values.
 */
statistic: string,
/**
 * The lines that are measured, from the runs up to the bound.
 */
lines: Array<ProofLine>,
/**
 * The last value over the first, which is the product of the factors.
 */
ratio: number | null,
/**
 * Sentences that split the ratio among the lines.
 */
looseness: string, theta: Theta | null,
/**
 * The change that opens the proof of a lower bound for this problem, with its label.
 */
sharper: [string, Change] | null, };

export type ProofView = {
/**
 * A card's id.
 */
theorem: string,
/**
 * The selected line of the written proof, from 1.
 */
line: number,
/**
 * Whether the lines are drawn as curves, to show why the bound is loose.
 */
ladder?: boolean,
/**
 * θ in the proof of Azuma's inequality, as a multiple of the best θ. Left out, it is 1.
 */
theta?: number, };

/**
 * Proximal SGD.
 */
export type ProxSgd = { step: StepSpec, relaxation: RelaxationSpec,
/**
 * Only `StepWeighted` is allowed. None outputs the last iterate.
 */
average?: Average, };

/**
 * (w − center)ᵀ·hessian·(w − center)/2 + linear·w.
 */
export type QuadraticSpec = { hessian: [[number, number], [number, number]], center: [number, number], linear: [number, number], };

/**
 * A number that each seed has at each step.
 */
export type Quantity = "gap" | "distance2" | "martingale" | "compensated" | "training-risk" | "test-risk" | "stationarity";

export type Reading = { name: string, value: string, color: string, };

/**
 * The relaxation κ_k.
 */
export type RelaxationSpec = number | { formula: string, c: number, };

export type Report = { optimum: Optimum, constants: ReportedConstants,
/**
 * The largest gap in the domain, rounded up. None on the plane, and where F is not known to be convex.
 */
ceiling: number | null,
/**
 * In JSON it is `standing`.
 */
standing: Convexity,
/**
 * The checkpoints, with which every list of numbers below is aligned.
 */
t: Array<number>, methods: Array<MethodReport>, };

/**
 * Null where infinite.
 */
export type ReportedConstants = { R: number | null, rho: number | null, D: number | null, B: number | null, M: number | null, G: number | null, sigma: number | null, v: number | null, s: number | null, lambda: number | null, L: number | null, };

/**
 * lambda·|w|²/2 + amplitude·(2 − cos(frequency·x) − cos(frequency·y)).
 */
export type RipplesSpec = { lambda: number, amplitude: number, frequency: number, };

/**
 * SGD that divides by the root of a running mean of squared gradients.
 */
export type Rmsprop = { step: StepSpec,
/**
 * β.
 */
decay: number,
/**
 * ε.
 */
epsilon: number, };

/**
 * Step sizes that theorems recommend.
 */
export type Rule = "horizon" | "robbins-monro" | "strongly-convex" | "weighted";

/**
 * Where a step's examples come from.
 */
export type Sampling = "replacement" | "reshuffled" | "fresh";

/**
 * [`Settings`] that have been checked. They can be read, but not changed in place.
 */
export type Scenario = Settings;

export type Scene = { start: [number, number], optimum: [number, number], optimumName: string,
/**
 * Isolated minima that are as low as the optimum.
 */
otherOptima: Array<[number, number]>,
/**
 * A sentence, if the domain or the penalty moves the optimum.
 */
moved: string | null,
/**
 * The minimizer of a second objective that is drawn beside the first, with its name.
 */
companion: [[number, number], string] | null,
/**
 * The directions in which other minimizers lie.
 */
flats: Array<Flat>,
/**
 * The corners of the rectangle that should be in sight at first.
 */
home: [[number, number], [number, number]],
/**
 * For each method, where its epochs have restarted.
 */
restarts: Array<Array<[number, number]>>,
/**
 * The outline of 90% of the cloud.
 */
region: Array<[number, number]>, proof: ProofScene | null, step: StepParts | null, slice: Slice | null,
/**
 * Words to write beside points, the most important first.
 */
labels: Array<[[number, number], string]>, };

/**
 * What the page draws there. Lists of points are x0, y0, x1, y1, …
 */
export type SecondLandscape = {
/**
 * The place of its method in the scenario.
 */
method: number, hasOwnProblem: boolean,
/**
 * The step that its seeds have reached.
 */
t: number,
/**
 * The median gap. None at step 0, and once it has diverged.
 */
gap: number | null,
/**
 * Its `home` holds the first landscape's too, so that both can be shown at one scale.
 */
scene: Scene, cloud: Array<number>, trail: Array<number>, iterates: Array<number>, };

/**
 * The fields of a [`Scenario`](super::Scenario), which may still be wrong.
 */
export type Settings = { version: number, objective: ObjectiveSpec,
/**
 * Examples bring noise of their own, so with them this is usually `Noise::None`.
 */
noise: Noise, domain: Domain, penalty: Penalty, start: [number, number], methods: Array<MethodEntry>, steps: number,
/**
 * How many runs each method makes.
 */
seeds: number,
/**
 * The number that seeds the random generator. In JSON it is `seed`.
 */
seed: number,
/**
 * The probability with which a high-probability bound may fail.
 */
delta: number, constants: ConstantStyle, };

/**
 * Stochastic gradient descent.
 */
export type Sgd = { step: StepSpec, };

/**
 * A line on the landscape, and the share of the way along it at which the tangent touches.
 */
export type Slice = { from: [number, number], to: [number, number], touch: number, };

export type Statistics = { mean: Array<number>, stderr: Array<number>, q05: Array<number>, q25: Array<number>, q50: Array<number>, q75: Array<number>, q95: Array<number>,
/**
 * The 1 − δ quantile.
 */
upper: Array<number>, };

export type Status = {
/**
 * The step that the seeds on show have reached.
 */
t: number,
/**
 * How many they are, in a preview.
 */
preview: number | null, view: View, quantity: Quantity, methods: Array<MethodStatus>,
/**
 * The names of the pinned bands.
 */
pins: Array<string>, cards: Array<Card>,
/**
 * The other theorems about the method in focus that this panel can show.
 */
offers: Array<Offer>, caption: Caption, proof: ProofStatus | null,
/**
 * The problem's strong convexity.
 */
lambda: number,
/**
 * The seed with the largest value of the quantity.
 */
worstSeed: number, };

/**
 * The followed seed's last step under the method in focus.
 */
export type StepParts = {
/**
 * w_t.
 */
from: [number, number],
/**
 * w_{t+1}.
 */
to: [number, number], code: Listing, };

/**
 * The step sizes η_k.
 */
export type StepSpec = { c: number, alpha: number, shift: number, } | { rule: Rule, factor: number, lambda?: number, } | { formula: string, c: number, };

/**
 * The distribution that the ERM panel draws its data sets from.
 */
export type Study = "own" | "linear" | "strongly-convex" | "power" | "optimism" | "realizable";

/**
 * SGD that takes most of the noise out of each gradient, by comparing it with that at a snapshot.
 */
export type Svrg = { step: StepSpec,
/**
 * m, the steps between two snapshots.
 */
inner: number, };

export type SweepKind = "size" | "map" | "horizon" | "setting";

/**
 * θ in the proof of Azuma's inequality, and the θ that gives the lowest bound.
 */
export type Theta = { value: number, best: number, };

export type View = { panel: Panel,
/**
 * The method that gets the cloud, the bands and the bounds.
 */
focus: number,
/**
 * The methods whose bands the convergence chart shows too.
 */
bands?: Array<number>,
/**
 * What the second landscape of the Side by side panel shows.
 */
beside?: Beside,
/**
 * The seed whose path is drawn. Left out, it is the first, and no chart singles it out.
 */
seed?: number,
/**
 * What the convergence and tail panels show. Left out, it suits the method in focus.
 */
quantity?: Quantity,
/**
 * Theorems to show besides the featured ones.
 */
added: Array<string>,
/**
 * Featured theorems to leave out.
 */
removed: Array<string>, guides: boolean,
/**
 * The coin that stands in for the run in the martingale and tail panels.
 */
coin?: Coin, sweep: SweepKind, study: Study,
/**
 * Whether time is counted in gradients used, so that a large batch pays its price.
 */
byGradients: boolean,
/**
 * Whether the convergence chart's time axis is linear. Left out, it is logarithmic.
 */
linearTime?: boolean,
/**
 * Whether the convergence chart has the variance of each method's g under it.
 */
variance?: boolean,
/**
 * Whether the Risk panel has the Data panel's chart beside it, in the landscape's place.
 */
withData?: boolean, slice?: Slice,
/**
 * The proof that is open in the panel's place.
 */
proof?: ProofView,
/**
 * A challenge's goal, which the convergence chart draws.
 */
goal?: GoalLine,
/**
 * The bands that are pinned on the convergence chart.
 */
pins?: Array<Pin>,
/**
 * Left out, the landscape shows the whole run.
 */
zoom?: Zoom,
/**
 * Left out, the landscape is flat.
 */
camera?: Camera,
/**
 * The id of the preset that the scenario came from.
 */
preset?: string,
/**
 * Whether the step controls set every method's step. Left out, they do. It is false if the steps differ.
 */
sharedStep?: boolean, };

export type Withheld = { id: string, reason: string, };

/**
 * SGD that estimates each gradient from two values of the function.
 */
export type ZeroOrder = { step: StepSpec,
/**
 * h.
 */
smoothing: number, average: Average, };

/**
 * A rectangle of the plane. A landscape of any shape shows all of it, as large as it can.
 */
export type Zoom = { center: [number, number],
/**
 * Its width and height.
 */
size: [number, number],
/**
 * A zoom with this applies only to the One step panel, at this step.
 */
step?: number, };
