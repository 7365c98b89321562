# The controls beside and under the pictures.

## The field for an update rule. Names such as w, eta and norm are typed as they are, in every language.

rule-field = Update rule
rule-start-from = Start from…
rule-starter =
    .earlier = Your earlier rule
    .sign = Sign-SGD
    .normalized = Normalized SGD
    .lion = Lion
    .exponential-average = Exponential average
rule-starter-missing = { $name } (has no rule)
rule-cannot-be-typed = That method cannot be written as a rule. A rule gets one gradient in each step, no values of F, and no random numbers of its own.
rule-differs =
    .noise = The built-in method uses the exact gradient. A rule gets only the sampled gradient g, so here the two differ.
    .projection = The built-in method projects before it relaxes or averages. A rule projects only at the end, so the two differ at the edge of the domain.
rule-mistake = Line { $line }: { $reason }
rule-last-good = The pictures show the last rule that had no mistake.
rule-help = How to write a rule
    .w = The lines run in order at each step. w is the point, which is then projected onto the domain.
    .g = g is the sampled gradient at w. Arithmetic works on each coordinate.
    .eta = eta is the step size. Write a product with a space or *, like eta g.
    .k = k counts the steps from 1 to T.
    .memory = Any other name is memory. It starts at 0, and keeps its value for the next step.
    .output = If you set output, it is measured in place of w.
    .functions = Functions: norm(a), dot(a, b), sign, abs, sqrt, max, min, floor, exp, ln.

## Dialogs and typed numbers

control-close = Close
# The name of the text field beside a slider, for screen readers.
control-typed = { $label }, typed
control-not-a-number = { $label }: "{ $typed }" is not a number. Write it like 0.25 or 1e-3.
control-not-a-count = { $label }: "{ $typed }" is not a number. Write it like 1000.
control-ambiguous = { $label }: "{ $typed }" could be two different numbers. If you mean { $whole }, write it like that.
control-at-least = { $label } must be at least { $least }.

## The groups of the sidebar

control-group-problem = Problem
control-group-method = Method in focus
control-group-objective = Noise, function and domain
control-group-methods = More about the methods
control-group-experiment = Seeds, steps and δ

## Playback

control-playback = Playback
control-reset = Reset
control-step-back = One step back
control-step-forward = One step forward
control-play = Play
control-pause = Pause
control-playhead = Playhead
control-speed = Speed
control-new-seed = New seed
control-playhead-value = step { $step } of { $steps }
# Follows "t = 20" where there is room.
control-clock-total = of { $steps }

## The domain and the start

control-domain = Domain
control-domain-plane = whole plane
control-domain-ball = disc
control-domain-box = box
control-radius = Radius
control-box-size = Box size
control-claim-withdrawn = Your claim was about the old domain, so it is withdrawn.
# These two stand before the fields of a range: x from [0] to [1].
control-box-from = { $axis } from
control-box-to = to
control-box-min = Smallest { $axis }
control-box-max = Largest { $axis }
control-start-coordinate = Start { $axis }
control-start = Start at x
control-start-outside = That is outside the domain, so the runs start at ({ $x }, { $y }).

## The objective and the penalty

control-slope = Slope
control-conditioning = Conditioning
control-curvature = Largest curvature
control-tilt = Tilt in degrees
control-l1 = L1 penalty
control-l2 = L2 penalty

## Noise

control-noise = Noise
control-extra-noise = Extra noise
control-noise-none = none
control-noise-box = uniform
control-noise-sign = coin toss, ±size
control-noise-spikes = rare spikes
control-noise-gaussian = Gaussian
control-noise-student-t = Student-t
control-noise-size = Noise size
control-spike-probability = Chance of a spike
control-degrees-of-freedom = Degrees of freedom

## Problems made of examples

control-loss = Loss
control-loss-squared = squared
control-loss-logistic = logistic
control-loss-hinge = hinge
control-sampling = Sampling
control-sampling-replacement = with replacement
control-sampling-reshuffled = reshuffled passes
control-sampling-fresh = fresh examples
control-batch = Batch size
control-examples = Training examples n
control-label-noise = Label noise
control-correlation = Correlation
control-new-training-set = Draw a new training set

## The experiment

control-delta = Failure probability δ
control-seeds = Seeds
control-steps = Steps T
control-constants = Constants
control-constants-sharp = sharp
control-constants-textbook = textbook: G and D

control-more-playback = More playback controls

## The methods with their gaps

results-method = Method
results-now = Median gap
results-final = Final gap
results-gap = Median gap: { $gap }
results-at-gradients =
    { $count ->
        [one] Gap after { $count } gradient
       *[other] Gap after { $count } gradients
    }
results-gap-at-gradients = Median gap at an equal number of gradients: { $gap }
results-compare = Compare four methods
results-compare-batches = Compare batches of { $small }, { $middle } and { $large }

## A step size or a relaxation that is typed as a formula.

schedule-own = Your own schedule
schedule-own-relaxation = Type κ as a formula
schedule-relaxation-factor = Factor c of κ
schedule-names = k counts the steps from 1, and T is the number of steps.
schedule-shape = Shape
    .constant = Constant
    .warm-up = Warm-up
    .linear = Linear decay
    .cosine = Cosine decay
    .step-decay = Step decay
    .warm-up-stable-decay = Warm-up, stable, decay
    .own = Your formula
schedule-plot = A plot over { $steps } steps. The first value is { $first }, the largest is { $largest }, and the last is { $last }.
schedule-plot-end = T = { $steps }

## What a word beside a control means

hint-gap = The gap is how far F is above its lowest value. This is the median: half of the runs have a smaller gap.
hint-gap-at-gradients = The chart counts gradients, so each method is stopped when it has used about this many. This is its median gap there.
hint-step-size = How far each step goes. Step k has the size c / k^α.
hint-schedule-size = How far each step goes. Step k has the size c times your formula.
hint-decay = How quickly the steps shrink. At 0 they stay the same size.
hint-noise-size = The size of the random error that is added to each gradient.
hint-batch = How many examples each step looks at.
hint-delta = The share of runs that a bound such as Azuma’s allows above it.
hint-seeds = How many times each method is run. Each run, or seed, has its own random numbers.
hint-steps = How many steps each run makes.
hint-penalty =
    .l1 = Adds this times |x| + |y| to F, which pulls weights to exactly zero.
    .l2 = Adds this times (x² + y²)/2 to F, which pulls the weights towards zero.
