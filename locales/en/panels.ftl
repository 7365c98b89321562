# The charts, their captions and the cards.

## Shared by several charts

axis-step = step t
axis-gradients = gradients used
curve-seed = seed { $seed }
band-of = { $name }, 90%
chart-range = { $low } to { $high }
chart-reading = { $name }: { $value }

## Convergence

convergence-bound-of = { $method } bound
convergence-bands = Medians, with 50% and 90% bands.
convergence-one-run = One run of each method.
convergence-not-random = Medians. Nothing in { $method } is random.
convergence-lower-bound = The lower bound is on the mean: a median or a single run can be below it.
band-90 = 90% of seeds
band-50 = 50% of seeds
curve-mean = mean
curve-pinned = pinned
axis-gap = Gap  F(w) − F(w*)
axis-distance = Squared distance  |w − w*|²
axis-stationarity = Average of  |F′(w)|²
axis-mean-gap = Mean gap
curve-goal = Goal
curve-goal-at = Goal: { $value }
curve-quantile = { $level } quantile
curve-epoch-ends = { $method }, ends of epochs
axis-variance = Variance  mean |g − F′(w)|²
curve-variance = { $method }, variance
linear-rate-in-steps = The mean falls 10× in every { $time } steps.
linear-rate-in-gradients = The mean falls 10× in every { $time } gradients.
axis-zeros = Seeds with a coordinate at exactly 0, in %
curve-before-relaxing = before relaxing
curve-after-relaxing = after relaxing
slope-guide = slope { $slope }
slope-of-mean =
    { $theory ->
        [rate] Mean’s slope: { $slope }; long-run theory: { $rate } or faster.
        [floor] Mean’s slope: { $slope }; theory allows a floor.
        [slope] Mean’s slope: { $slope }; long-run theory: { $rate } or steeper.
       *[none] Mean’s slope: { $slope }.
    }
slope-of-run =
    { $theory ->
        [rate] Its slope: { $slope }; long-run theory: { $rate } or faster.
        [floor] Its slope: { $slope }; theory allows a floor.
        [slope] Its slope: { $slope }; long-run theory: { $rate } or steeper.
       *[none] Its slope: { $slope }.
    }

## Proof terms

proof-distance = distance term
proof-step-size = step-size term
proof-martingale = martingale term
proof-sum = their sum
proof-gap = real gap
proof-title = Terms of the proof for { $seed }, on a signed log scale
proof-needs = This proof needs averaged SGD in focus, and a function that is known to be convex.
proof-claim = The gap of the average never exceeds the sum of three terms.
proof-numbers = Gap { $gap } ≤ distance { $distance } + step size { $step } { $sign } martingale { $martingale }.

## Martingale

axis-winnings = Winnings  Sₜ
axis-martingale = Martingale  Sₜ = −Σ ⟨noise, w − w*⟩
axis-signed-log = { $title }, signed log scale
martingale-paths = A few paths and the 90% band.
martingale-one-path = The path of one run.
martingale-stops = A path turns flat where its gambler stops betting.
martingale-biased = This method’s g is biased. Its noise includes that bias, so the sum is not a true martingale.
martingale-click = Click one to follow it.
martingale-envelopes = The envelopes assume the largest distance, ρ, at every step.

## Tail

tail-title = Share of seeds above, with its 95% confidence band
tail-threshold = threshold
curve-seeds = seeds
tail-gap = gap
tail-band = 95% band
tail-exact = exact
tail-share = share above
tail-take-a-step = Take a step to see how the seeds spread.
tail-above = { $above } of { $seeds } seeds are above { $threshold }, the threshold for δ = { $delta }.
tail-drag = Drag it.
tail-histogram = Seeds at step { $step }

## Peeling

peeling-title = Martingale  Sₜ, on a signed log scale
peeling-freedman = Freedman
peeling-envelope = √Q envelope
peeling-take-a-step = Take a step to place the seeds.
peeling-all-seeds = One dot per seed.
peeling-first-seeds = The first { $shown } of { $seeds } seeds.
peeling-shells = Qₜ is random, so each of { $shells } shells gets its own threshold and share of δ.
peeling-withheld = The shells are withheld; the card below says why.

## Sweep

sweep-exact-of = { $method }, exact mean
sweep-bound-of = { $method }, bound
sweep-bound = bound
axis-horizon = horizon T
axis-step-size = step size c
sweep-title = Mean gap after the last step
sweep-now = now
sweep-best = best
sweep-map-title = Decay α; the colour is the median final gap
sweep-median = median gap
axis-decay = decay α
sweep-slopes = Slope of { $method }: { $slope }; of its bound: { $bound }.
sweep-slope = Slope of { $method }: { $slope }.
sweep-size =
    { $seeds ->
        [one] { $steps } steps with α = { $alpha }.
       *[other] { $steps } steps with α = { $alpha }, { $seeds } seeds each, 90% bands.
    }
sweep-size-typed =
    { $seeds ->
        [one] { $steps } steps with your schedule.
       *[other] { $steps } steps with your schedule, { $seeds } seeds each, 90% bands.
    }
sweep-horizon-typed = Your schedule, with c = { $c }/√T.
sweep-map-typed = The map tries steps c/k^α in place of your schedule.
sweep-theory = The theory is dashed.
sweep-map =
    { $seeds ->
        [one] { $method }, { $steps } steps.
       *[other] { $method }, { $steps } steps, { $seeds } seeds each.
    }
sweep-horizon = Constant step { $c }/√T.
sweep-of-threshold = A small threshold biases the gradients, and a large one lets very long steps through.
    .axis = threshold τ
sweep-lost = Runs that rounding took over are left out.
sweep-click = Click to load.

## Steps

steps-converges = { $sum } converges
steps-diverges = { $sum } diverges
steps-curve = step η
steps-title = Step size and its sums
steps-converging = Ση diverges, so it can reach the optimum; Ση² converges, so the noise dies out.
steps-too-long = Ση diverges, so it can reach the optimum; but Ση² diverges too, against Robbins and Monro's rule.
steps-typed = Ση says how far the method can travel in this run, and Ση² says how much noise it takes in.
steps-too-short = Ση converges, so it can travel only so far and may stall short of the optimum.
epochs-epoch = Epoch
epochs-length = Length
epochs-step-size = Step
epochs-gap = Mean gap
epochs-bound = Promised

## Slice

slice-chord = chord
slice-tangent = tangent
slice-parabola = λ-parabola
slice-share = share of the way from A to B
slice-title = F − F(w*) along the line
slice-no-lambda = With no λ above 0 there is no parabola.
slice-lambda = λ = { $lambda }.
slice-drag = Drag A and B on the landscape, or the touching point here.

## Valleys

valleys-title = Seeds in each kind of valley after the last step, in %
valleys-hills-0 = central valley
valleys-hills-1 = 1 hill away
valleys-hills-2 = 2 hills away
valleys-hills-3 = farther
valleys-now = At step { $step }, { $share } of the seeds are in the central valley.
valleys-best = With c = { $c }, { $share } end there.
valleys-trials =
    { $seeds ->
        [one] The chart has one run for each step size.
       *[other] The chart has { $seeds } seeds for each step size.
    }
valleys-click = Click to load one.
valleys-no-step-size = { $method } has no step size c to vary.

## Limit law

limit-x = √t × (x of the average − x*)
limit-y = √t × (y of the average − y*)
limit-ellipse = 90% in the limit
limit-inside = { $method }: { $inside } of { $seeds } seeds ({ $share }) are in the ellipse.
limit-take-a-step = Take a step to place the seeds.
limit-withheld = There is no ellipse; the card below says why.
limit-needs = This panel needs averaged SGD in focus, with the uniform average.

## Data

data-examples = examples
data-hollows = { $class }, hollows
data-best-fit = best fit
data-batch = batch
data-equation = Best fit: { $equation }.
data-accuracy = It classifies { $share } of the rows correctly.
data-sample =
    A sample of the { $points } points, and { $seeds ->
        [one] the fit of one run
       *[other] the fits of { $seeds } seeds
    }.
data-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }, and { $seeds ->
        [one] the fit of one run
       *[other] the fits of { $seeds } seeds
    }.
data-halo = A halo marks each example of this step.
data-trend = The lines use the typical value of { $second } at each value of { $first }.
data-origin = With two weights, every boundary passes through the cross.
data-not-editable = Points can be edited in a table of 2 to { $rows } rows.
data-feature-1 = feature 1
data-feature-2 = feature 2
data-target = target
data-negative = class −1
data-positive = class +1
data-key-dots = (● { $positive }, ○ { $negative })
data-key-signs = (+1 is { $positive }, −1 is { $negative })
data-log-odds = log-odds({ $class }) = { $sum }
data-score = score({ $class }) = { $sum }

## Risk

risk-training = training risk
risk-test = test risk
risk-title = Mean loss of { $method }
risk-best-stop = best stop: step { $step }
risk-lowest = Test risk is lowest, { $risk }, at step { $step }. Further training fits the noise.
risk-no-test = A table has no known distribution, so there is no test risk.
risk-bands = Test risk is the expected loss under the distribution. Means, with 90% bands.
risk-meaning = Test risk is the expected loss under the distribution.

## ERM

erm-drawing = Drawing data sets…
erm-quantile = Over { $sets } data sets it is { $measured }; theory says exactly { $exact }.
erm-claim-mean = mean of ERM’s excess { $relation }
erm-claim-quantile = { $level } quantile of ERM’s excess { $relation }
erm-sgd = one-pass SGD
erm-erm = ERM
erm-optimism-title = Test risk less training risk, mean
erm-title = Excess risk, mean
axis-sample-size = sample size n
erm-own = This distribution; { $sets } data sets, 90% bands.
erm-linear = A linear loss on a disc; { $sets } data sets, 90% bands.
erm-strongly-convex = A strongly convex loss; { $sets } data sets, 90% bands.
erm-power = The loss ¾|w|^(4/3) − ⟨ξ, w⟩; { $sets } data sets, 90% bands.
erm-optimism = A linear loss of mean zero; { $sets } data sets, 90% bands.
erm-realizable = Least squares without noise; { $sets } data sets, 90% bands.
erm-slope = ERM’s slope: { $slope }.
erm-unsolved = Up to n = { $n }, some have no minimizer.

## Cards

card-take-a-step = Take a step to test it.
card-fair-bets = fair bets
card-bounded-stakes = bounded stakes
card-exact-unknown = The iterates went so far out that 16 digits are too few to compute the exact mean.
card-digits-lost = It is not tested, because the runs lost their digits at step { $step }.
card-allows-none = none
card-ever =
    { $ever } of { $seeds } seeds have ever crossed it; the theorem allows { $allowed }. { $now } { $now ->
        [one] is
       *[other] are
    } { $side ->
        [outside] outside
       *[above] above
    } it now.
card-one-run = The bound is { $bound }. { $verdict }.
card-now =
    { $now } of { $seeds } seeds { $now ->
        [one] is
       *[other] are
    } { $side ->
        [outside] outside
       *[above] above
    } it; the theorem allows { $allowed }.
card-crossed = { $ever } ever crossed; it promises nothing about that.
card-chance = Exact chance now: { $chance }.
card-few-seeds =
    { $seeds ->
        [one] It is not tested, because one seed does not give a mean.
       *[other] It is not tested, because { $seeds } seeds are too few to estimate a mean.
    }
card-exact-is = The exact mean is { $value }.
card-bound-is = The bound is { $value }.
card-lower-is = The lower bound is { $value }.
card-limit-is = The limit is { $value }.
card-estimate = { $mean } ± { $error }
card-unreliable = { $mean } ± { $error } (unreliable: heavy tails)
card-mean-exact = The mean is { $mean }; theory says exactly { $bound }.
card-mean-ratio = The mean is { $mean }; the bound, { $bound }, is { $ratio }× that.
card-mean-below = The mean is { $mean }; the bound is { $bound }.
card-mean-meets = The mean is { $mean }; the bound, { $bound }, is met within the error of measuring.
card-mean-above = The mean is { $mean }; this sample lies above the bound, { $bound }.
card-lower-ratio = The mean is { $mean }, which is { $ratio }× the lower bound, { $bound }.
card-lower-far = The mean is { $mean }, far above the lower bound, { $bound }.
card-lower-meets = The mean is { $mean }; the lower bound, { $bound }, is met within the error of measuring.
card-lower-below = The mean is { $mean }; this sample lies below the lower bound, { $bound }.
card-limit = The mean is { $mean }, which is { $ratio }× the limit, { $limit }.
card-stationarity = gradient²
card-distance = distance²
card-claim-exact = mean { $subject } =
card-claim-mean = mean { $subject } ≤
card-claim-lower = mean { $subject } ≥
card-claim-limit = for large t: mean { $subject } ≈
card-claim-sure = always: { $subject } ≤
card-claim-point = { $level } at each t: { $subject } ≤
card-claim-path = { $level } for all t: { $subject } ≤
card-empty =
    { $subject ->
        [distance2] The bound, { $bound }, is above the largest squared distance in the domain, { $largest }.
       *[gap] The bound, { $bound }, is above the largest gap in the domain, { $largest }.
    } So it is true, but it says nothing yet.
card-empty-until = It first says something at step { $step }.
card-empty-until-later = With the same step sizes it would first say something at step { $step }, after the end of this run.
card-empty-still = It still says nothing at step { $step }.
ceiling-gap = above every possible gap
ceiling-distance = above every possible distance²

## The verdict of a folded card, in at most about 36 characters

summary-withheld = Withheld: { $reason }
summary-refuted = a declared claim is false
summary-no-step = Take a step to test it
summary-unknown = Too large to compute
summary-digits-lost = Not tested: the runs lost digits
summary-few-seeds = Not tested: too few seeds
summary-empty = True, but it says nothing yet
summary-ratio =
    { $subject ->
        [gap] { $ratio }× the mean gap
        [distance2] { $ratio }× the mean distance²
        [stationarity] { $ratio }× the mean gradient²
       *[other] { $ratio }× the measured mean
    }
summary-matches = Matches the measured mean
summary-differs = Differs from the measured mean
summary-below = The measured mean is not above it
summary-meets = The measured mean meets it
summary-above = The measured mean is above it
summary-lower-ratio = The mean gap is { $ratio }× as high
summary-lower-far = The mean gap is far above it
summary-lower-below = The measured mean is below it
summary-limit = The mean gap is { $ratio }× the limit
summary-now =
    { $side ->
        [outside] { $now } of { $seeds } seeds outside it
       *[above] { $now } of { $seeds } seeds above it
    }
summary-ever = { $ever } of { $seeds } seeds crossed it
summary-run-holds = The run keeps to it
summary-run-fails = The run does not keep to it
summary-quantile = Measured { $measured }, theory { $exact }

## What a kind of bound promises

# It fills $subject in the sentences below.
meaning-subject =
    { $subject ->
        [distance2] the squared distance to the optimum
        [stationarity] the squared gradient, averaged over the steps with the step sizes as weights,
        [compensated] Sₜ − λQₜ/2
        [martingale]
            { $sides ->
                [upper] the sum of the noise, Sₜ,
               *[both] the size of the summed noise, |Sₜ|,
            }
       *[gap] the gap
    }
meaning-exact = This is not a bound but an exact value. It is the mean of { $subject } over all possible runs.
meaning-mean = The mean of { $subject } over all possible runs is at most this bound. A single run can be above it.
meaning-lower = This is a lower bound. The mean of { $subject } over all possible runs is at least this high. A single run can be below it.
meaning-limit = This is not a bound but a limit. The mean of { $subject }, divided by this value, tends to 1 as t grows. At any one step the mean can be above it or below it.
meaning-sure = Nothing here is random, so { $subject } is at most this bound at every step.
meaning-point = At any one step, { $subject } is at most this bound in at least { $level } of all possible runs.
meaning-path = In at least { $level } of all possible runs, { $subject } stays at or below this bound at every step.
meaning-azuma = It comes from Azuma’s inequality, which uses only the largest size that the noise of a step can have.
meaning-bernstein = It comes from Bernstein’s inequality, which uses the variance of the noise as well as its largest size.
meaning-gauss = It uses the fact that a sum of Gaussian noise is very rarely large.
meaning-freedman = It comes from Freedman’s form of Bernstein’s inequality, which uses the variance of the noise along the run.
meaning-erm-exact = This is not a bound but an exact value. It is the mean of the curve’s quantity over all possible data sets of size n.
meaning-erm-mean = The mean excess risk over all possible data sets of size n is at most this bound. A single data set can be above it.
meaning-erm-quantile = For { $level } of all possible data sets of size n, the excess risk is at most this value.

## Names of the points on the landscape

optimum-numerical = optimum (numerical)
optimum-expected = expected minimum
optimum-training = training minimum
optimum-exact = optimum
optimum-dropout = dropout’s minimum
