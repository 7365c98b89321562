# Theorems, their assumptions and their remedies, and the curves of the ERM panel.
# docs/theory.md defines the symbols.

## Names of theorems and curves. Lessons link to them by these words.

theorem-anytime = Anytime
theorem-azuma = Azuma
theorem-azuma-coin = Azuma, coin
theorem-bach-moulines = Bach–Moulines
theorem-bernstein = Bernstein
theorem-clipped-tail = Clipped tail
theorem-distance = Distance, 1/t
theorem-exact-mean = Exact mean
theorem-exact-quantile = Exact quantile
theorem-expectation = Expectation
theorem-fast-rate = Fast rate
theorem-gaussian-tail = Gaussian tail
theorem-last-iterate = Last iterate
theorem-any-schedule = Any schedule
theorem-least-squares = Least squares
theorem-limit = Limit for large t
theorem-linear-loss = Linear loss
theorem-linear-rate = Linear rate
theorem-linear-rate-distance = Linear rate, distance
theorem-lower-bound = Lower bound
theorem-optimism = Optimism
theorem-peeling = Peeling
theorem-prox-average = Prox average
theorem-prox-distance = Prox distance
theorem-regularized = Regularized
theorem-robbins-monro = Robbins–Monro
theorem-self-bounding = Self-bounding
theorem-small-gradient = Gradient bound
theorem-smooth = Smooth, 1/t
theorem-smooth-descent = Smooth descent
theorem-stability = Stability
theorem-strongly-convex = Strongly convex
theorem-suffix-average = Suffix average
theorem-total-budget = Total budget
theorem-weighted-average = Weighted average
theorem-zero-order = Zero-order

## Sources. "After" marks a result that is adapted from its source.
## Each source is written as in docs/bibliography.md, so that a card can link to its entry.

credit-azuma = Azuma 1967
credit-azuma-nemirovski = Azuma 1967; Nemirovski et al. 2009
credit-bach-moulines-2011 = Bach and Moulines 2011
credit-bach-moulines-2013 = Bach and Moulines 2013
credit-beck-teboulle = Beck and Teboulle 2009
credit-calculation = a direct calculation
credit-freedman = Freedman 1975
credit-hazan = Hazan et al. 2007
credit-hazan-kale = Hazan and Kale 2011
credit-lacoste-julien = Lacoste-Julien et al. 2012
credit-moments = the moments of a linear recursion
credit-polyak-ruppert = Ruppert 1988; Polyak and Juditsky 1992
credit-robbins = Robbins 1970
credit-zinkevich-nemirovski = Zinkevich 2003; Nemirovski et al. 2009
credit-after-bartlett-kakade = after Bartlett et al. 2005 and Kakade and Tewari 2008
credit-after-defazio = after Defazio et al. 2023
credit-after-freedman = after Freedman 1975
credit-after-ghadimi-lan = after Ghadimi and Lan 2013
credit-after-gorbunov = after Gorbunov et al. 2020
credit-after-hazan = after Hazan et al. 2007
credit-after-hazan-kale = after Hazan and Kale 2011
credit-after-hazan-kale-bartlett = after Hazan and Kale 2011 and Bartlett et al. 2005
credit-after-johnson-zhang = after Johnson and Zhang 2013
credit-after-kakade-hazan-freedman = after Kakade and Tewari 2008, Hazan et al. 2007 and Freedman 1975
credit-after-le-cam = after Le Cam 1973
credit-after-nemirovski = after Nemirovski et al. 2009
credit-after-nemirovski-beck = after Nemirovski et al. 2009 and Beck and Teboulle 2009
credit-after-nesterov = after Nesterov 2011
credit-after-rakhlin = after Rakhlin et al. 2012
credit-after-rosasco = after Rosasco, Villa and Vũ 2014
credit-after-shalev-shwartz = after Shalev-Shwartz et al. 2009
credit-after-shamir-zhang = after Shamir and Zhang 2013

## Remarks on a card.

remark-any-schedule = It holds for steps of any shape. It drops when the steps shrink towards 0, because the large steps then lie further in the past.
remark-clipping = pₖ is the weight of step k in the average: 1, or ηₖ. M and σ are about the gradients before clipping. The bias term does not fall with t, so a longer run needs a larger τ.
remark-coin = Bernstein gains nothing on a fair coin, since its variance is as large as its range allows.
remark-exact-mean = m and V are the mean and the covariance of the output minus w*.
remark-epoch = bₖ is this bound after k epochs.
remark-epoch-azuma = bₖ is this bound after k epochs. It falls only like 1/√t, because it assumes that every iterate is at the largest distance ρ, although the iterates are near the optimum.
remark-least-squares = The rate is 1/t with a constant step, however badly the features are conditioned.
remark-small-gradient = It says nothing about the gap. The gradient is also small at the bottom of a valley that is not the deepest.
remark-limit = The limit does not depend on the step size c, but the number of steps needed to come near it does.
remark-lower-bound = Any method, even a typed rule, has at least this mean gap on the ramp or on its mirror image. A method that treats left and right alike has it on both.
remark-regularized = It bounds the gap of the penalized function, not of the loss alone.
remark-robbins-monro = For the step size R/(G√k), courses often state the bound RG(2 + ln t)/√t, which is twice this one.
remark-svrg = Each epoch multiplies the bound by q, although the step size stays the same.
remark-bernstein = It beats Azuma only when v is below a. Textbook constants set a = v = 2G, so there it never does. Freedman's inequality is often stated with 2/3 in place of 1/3.

## The label under one term of a bound.

term-bias = bias
term-carried-over = carried over
term-distance = distance
term-earlier-steps = earlier steps
term-jumps = jumps
term-last-step = last step
term-noise = noise
term-noise-range = noise range
term-peeling-constant = Z
term-smoothing = smoothing
term-start = start
term-step-size = step size
term-tail = tail
term-variance = variance

## What a symbol on a card means.

symbol-start-distance = distance from the start to the optimum
symbol-start-gap = gap at the start
symbol-largest-distance = largest distance from the optimum
symbol-true-gradient = largest true gradient
symbol-true-gradient-on-plane = largest true gradient on the whole plane
symbol-gradient-rms = upper bound on the root mean square of a sampled gradient
symbol-sampled-gradient = largest sampled gradient
symbol-sampled-gradient-without-l2 = largest sampled gradient, without the L2 term
symbol-noise-rms = root mean square of the noise
symbol-noise-rms-at-optimum = root mean square of the noise at the optimum
symbol-noise-rms-at-zero-gradient = root mean square of the noise where f′ = 0
symbol-noise-deviation = standard deviation of the noise along its worst direction
symbol-largest-noise = largest noise
symbol-noise-half-range = half the range of the noise along any direction
symbol-noise-growth = growth of the noise: E|n|² ≤ σ²(1 + α|f′|²)
symbol-log-confidence = ln(1/δ)
symbol-step-size = step size
symbol-last-positive-step = last step size above 0
symbol-strong-convexity = strong convexity
symbol-assumed-strong-convexity = strong convexity that the step size assumes
symbol-smooth-part-strong-convexity = strong convexity of the smooth part
symbol-penalty-strong-convexity = strong convexity of the penalty
symbol-smoothness = smoothness
symbol-sampled-smoothness = smoothness of a sampled gradient, in mean square
symbol-relaxation = relaxation
symbol-epochs = epochs finished
symbol-epoch-length = steps in an epoch
symbol-contraction = factor by which each epoch multiplies the bound
symbol-example-smoothness = largest smoothness of one example’s loss, with the penalty
symbol-threshold = threshold of clipping
symbol-feature-size = size of the features
symbol-residual-size = size of the residuals
symbol-probe-length = length of the probe
symbol-limit-trace = variance of the noise divided by the curvature, added over the two axes of the bowl
symbol-ramp-slope = slope of the ramp
symbol-half-width = distance from the middle of the box to its left and right walls
symbol-noise-deviation-along-x = standard deviation of the noise along x
symbol-mixture = a tuning constant, chosen before the run
symbol-stake = stake of one toss

## Assumptions, as a card lists them.

assumption-convex-and-unbiased = convex, unbiased, finite variance
assumption-convex = convex
assumption-unbiased = unbiased, finite variance
assumption-declared = convexity and constants are your own claim, checked only on a grid
assumption-no-dropout = no dropout
assumption-plain-step = a plain projected step
assumption-second-moment = E|g|² ≤ M²
assumption-bounded-gradients = |g| ≤ G always
assumption-bounded-gradients-without-l2 = |g| ≤ G without the L2 term
assumption-bounded-slope = |F′| ≤ B
assumption-bounded-slope-on-plane = |F′| ≤ B on the whole plane
assumption-light-tails = bounded or Gaussian noise
assumption-gaussian-noise = Gaussian noise
assumption-no-noise = no noise
assumption-steady-noise = E|n|² ≤ σ² everywhere
assumption-fair-coin = each toss is ±c
assumption-bounded-domain = bounded domain
assumption-plane = no projection
assumption-strongly-convex = strongly convex
assumption-smooth = smooth
assumption-quadratic = quadratic, with additive noise
assumption-any-quadratic = quadratic
assumption-optimum-inside = w* inside the domain
assumption-fourth-moment = E|n|⁴ is finite
assumption-full-noise = noise in every direction
assumption-ramp = F = e·x
assumption-centered-box = a box from x = −h to h
assumption-start-in-middle = start at x = 0
assumption-one-noisy-gradient = one noisy gradient a step
assumption-gaussian-along-x = Gaussian noise along x
assumption-symmetric-method = treats left and right alike
assumption-zero-gradient-at-optimum = F′(w*) = 0
assumption-l2-penalty = an L2 penalty μ
assumption-least-squares = least squares, one example a step, nothing added
assumption-start-near-origin = |w₁| ≤ G/μ
assumption-steps-do-not-grow = positive steps that never grow
assumption-constant-step = constant step
assumption-root-step = step c/√k
assumption-inverse-step = step c/k, c ≥ 1/λ
assumption-weighted-step = step c/(k+1), c ≥ 2/λ
assumption-ridge-step = step exactly 1/(μk)
assumption-steps-below-limit = every step below 1/L
assumption-steps-below-twice-limit = every step below 2/L
assumption-slow-decay = step c/k^α, ½ < α < 1
assumption-step-within-limit = step at most 1/L
assumption-least-squares-step = step below 1/X²
assumption-lambda-not-too-large = the method's λ is at most the problem's
assumption-averaged = uniform or step-weighted average
assumption-training-set = a fixed training set
assumption-no-added-noise = no added noise
assumption-smooth-examples = each example’s loss is L-smooth
assumption-contracts = η < 1/(2L) and q < 1
assumption-no-relaxation = no relaxation
assumption-step-weighted = step-weighted average
assumption-probe-above-rounding = the probe is long enough for rounding not to matter

## Why a bound is withheld. The short form follows "Withheld:" on a folded card.

reason-unknown-formula = Nothing proves that a typed formula is convex, or what its constants are. Declare them to get bounds.
    .short = convexity not known
reason-not-convex = The objective is not convex: in some places it curves downwards.
    .short = not convex
reason-masked-parameters = Masking the parameters minimizes another function, so its gradients are biased for this one.
    .short = gradients biased
reason-reshuffled = Within a reshuffled pass a batch depends on the earlier ones, so its gradient is biased.
    .short = gradients biased
reason-infinite-variance = Student-t noise with at most 2 degrees of freedom has infinite variance.
    .short = infinite variance
reason-dropout = Dropout masks the L2 term's gradient too.
    .short = dropout masks the L2 term
reason-proximal-step = With a penalty or a relaxation below 1, a proximal step is not the projected step that this theorem is about.
    .short = the step is proximal
reason-no-declared-b = No declared B bounds the gradients of this formula and its penalty.
    .short = no B is declared
reason-no-declared-lambda = No λ above 0 is declared for this formula.
    .short = no λ is declared
reason-no-declared-l = No L is declared for this formula.
    .short = no L is declared
reason-unbounded-gradients = On the whole plane this function's gradients are unbounded.
    .short = gradients unbounded
reason-unbounded-without-l2 = Even without the L2 penalty, the sampled gradients are unbounded.
    .short = gradients unbounded
reason-unbounded-at-probes = The probes can land anywhere, and no B is known to bound the gradients on the whole plane.
    .short = gradients unbounded
reason-gaussian-unbounded = Gaussian noise is unbounded, so no G bounds the gradients.
    .short = noise unbounded
reason-student-unbounded = Student-t noise is unbounded, so no G bounds the gradients.
    .short = noise unbounded
reason-not-gaussian = The noise is not Gaussian.
    .short = noise not Gaussian
reason-sampling-not-gaussian = Sampling examples or masks adds noise that is not Gaussian.
    .short = noise not Gaussian
reason-sampling-not-additive = The noise of sampling examples or masks changes with w, so it is not additive.
    .short = noise not additive
reason-noisy = The gradients are noisy.
    .short = gradients noisy
reason-noise-grows = The noise grows with the gradient.
    .short = the noise grows
reason-not-a-coin = The tosses are not a fair ±c coin. That needs coin-toss noise along one axis only.
    .short = not a fair coin
reason-unbounded-domain = The domain is unbounded, so nothing limits the distance ρ to the optimum.
    .short = domain unbounded
reason-bounded-domain = The domain is bounded, and this result is for the whole plane, with no projection.
    .short = needs the whole plane
reason-not-strongly-convex = The problem is not strongly convex: its λ is 0.
    .short = not strongly convex
reason-l1-not-smooth = The L1 penalty has a kink, so F is not smooth.
    .short = not smooth
reason-hinge-not-smooth = The hinge loss has a kink, so the loss of one example is not smooth.
    .short = not smooth
reason-l1-not-quadratic = With an L1 penalty, F is not a quadratic.
    .short = not a quadratic
reason-not-quadratic = The objective is not a quadratic.
    .short = not a quadratic
reason-optimum-on-boundary = The optimum is on the boundary, and the gradient there is not zero.
    .short = optimum on the boundary
reason-limit-not-quadratic = The objective is not a quadratic. The law also holds for many other smooth functions, but the lab proves it only for a quadratic.
    .short = not a quadratic
reason-optimum-not-inside = The optimum is on the boundary, so the errors all lie on one side of it and do not cancel.
    .short = optimum on the boundary
reason-no-fourth-moment = Student-t noise with at most 4 degrees of freedom has no fourth moment. The proof needs one in a bounded domain.
    .short = tails too heavy
reason-noise-on-a-line = In some direction there is no noise at the optimum, so the limit is not an ellipse.
    .short = no noise in a direction
reason-not-a-ramp = This result is about F = e·x, with a slope e that is not 0 and no penalty.
    .short = not a ramp along x
reason-box-not-centered = The domain is not a box with its left and right walls equally far from x = 0.
    .short = box not centered
reason-start-not-in-middle = The start is not at x = 0, so it is nearer to one wall than to the other.
    .short = start not in the middle
reason-method-sees-more = This method sees exact gradients or exact values of F. One step then tells it which way the ramp falls.
    .short = method sees no noise
reason-not-gaussian-along-x = There is no Gaussian noise along x. Other noise can reveal which way the ramp falls much sooner.
    .short = noise not Gaussian
reason-rule-may-favour-a-side = A typed rule need not treat left and right alike. It can be below the lower bound on this ramp, but then it is above it on the mirror image.
    .short = may favour one side
reason-no-l2-penalty = There is no L2 penalty.
    .short = no L2 penalty
reason-not-single-examples = This result needs the squared loss, one example a step, and no dropout.
    .short = not plain least squares
reason-not-plain-least-squares = A penalty or added noise makes this more than plain least squares.
    .short = not plain least squares
reason-steps-grow = The step sizes grow, since alpha is negative.
    .short = the step sizes grow
reason-step-rises = The step sizes grow: step { $step } is larger than an earlier one.
    .short = the step sizes grow
reason-step-is-zero = Step { $step } has the size 0, and this proof divides by the step size.
    .short = a step size is 0
reason-step-not-constant = The step size is not constant.
    .short = step size not constant
reason-step-not-root = The step size is not c/√k.
    .short = step size is not c/√k
reason-not-averaged = The output is not the uniform or the step-weighted average of the iterates.
    .short = needs an average
reason-no-examples = This function is not a mean over examples, so a snapshot has no sampling noise to cancel. Choose a problem that has a training set.
    .short = no training set
reason-fresh-examples = Every step draws new examples, so there is no fixed training set for a snapshot to pass over.
    .short = no training set
reason-added-noise = A snapshot cancels the noise of sampling examples, but not the noise that is added to the gradients.
    .short = noise is added
reason-svrg-step = The step size, { $step }, is not below 1/(4L) = { $limit }, so no epoch length makes q less than 1.
    .short = step size too large
reason-svrg-epoch = The factor q = { $q } is not below 1. With this step size, an epoch needs more than { $length } steps.
    .short = epochs too short
reason-relaxed = The relaxation is below 1.
    .short = relaxation below 1
reason-not-step-weighted = The output is not the step-weighted average.
    .short = average not step-weighted
reason-example-not-strongly-convex = Without an L2 penalty, the loss of a single example is not strongly convex.
    .short = not strongly convex
reason-example-unbounded = On the whole plane no G bounds the gradients of a strongly convex loss.
    .short = gradients unbounded
reason-with-textbook-constants = { $reason } Textbook constants are all built from G.
    .short = gradients unbounded
reason-step-not-inverse = The step size is not c/k.
    .short = step size is not c/k
reason-step-not-weighted = The step size is not c/(k+1).
    .short = step size is not c/(k+1)
reason-step-not-ridge = The step size is not exactly 1/(μk) = { $c }/k.
    .short = step size is not 1/(μk)
reason-step-too-short = The step is too short: c = { $c } is below { $numerator }/λ = { $limit }.
    .short = step size too small
reason-step-not-below-limit = The largest step, { $step }, is not below 1/L = { $limit }.
    .short = step size too large
reason-step-not-below-twice-limit = The largest step, { $step }, is not below 2/L = { $limit }.
    .short = step size too large
reason-decay-out-of-range = The step size is not c/k^α with a decay α above 1/2 and below 1.
    .short = needs ½ < α < 1
reason-step-above-limit = The step, { $step }, is above 1/L = { $limit }.
    .short = step size too large
reason-least-squares-step = The step, { $step }, is not below 1/X² = { $limit }.
    .short = step size too large
reason-lambda-too-large = Epoch-GD assumes λ = { $assumed }, more than the problem's { $lambda }.
    .short = assumed λ too large
reason-start-too-far = The start is farther than G/μ = { $limit } from the origin.
    .short = start too far out
reason-probe-too-short = A probe shorter than { $limit } measures rounding, not the slope.
    .short = probe too short

## Buttons that make a withheld bound apply.

remedy-bounded-domain = Confine it to a disc
remedy-plane = Use the whole plane
remedy-convex-objective = Make it convex
remedy-bounded-noise = Use bounded noise
remedy-gaussian-noise = Use Gaussian noise
remedy-coin-noise = Toss a fair coin
remedy-no-noise = Turn the noise off
remedy-sharp-constants = Use sharp constants
remedy-l2-penalty = Add an L2 penalty
remedy-no-l1-penalty = Remove the L1 penalty
remedy-no-penalty = Remove the penalty
remedy-no-relaxation = Set the relaxation to 1
remedy-constant-step = Use a constant step
remedy-safe-constant-step = Use the constant step 1/L
remedy-least-squares-step = Use the constant step 1/(4X²)
remedy-shorter-step = Shorten the step
remedy-svrg = Use η = 1/(10L) and m = 50L/λ
remedy-root-step = Use the step c/√k
remedy-slow-decay = Use the decay α = 0.6
remedy-full-noise = Add noise along both axes
remedy-ramp = Use a ramp
remedy-centered-box = Use a centered box
remedy-use-sgd = Use SGD in its place
remedy-ridge-step = Use the step 1/(μk)
remedy-lambda-step = Tune the step to the true λ
remedy-start-at-origin = Start at the origin
remedy-with-replacement = Sample with replacement
remedy-single-examples = Use one example a step
remedy-step-weighted = Use the step-weighted average
remedy-longer-probe = Lengthen the probe
