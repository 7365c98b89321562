# Why a scenario or a view is refused. $field is a path such as "steps:" for programs, and a label
# such as "Step size" in the page.

# The errors below have no full stop, since programs read them too. The page shows each in this phrase.
error-sentence = { $error }.

## Typed functions. $reason is a phrase of formulas.ftl.

error-formula = { $field } cannot be read at character { $position }: { $reason }
error-update = { $field } cannot be read in line { $line }: { $reason }
error-minimum-not-attained = { $field } keeps falling, so it has no minimum on this domain
error-undefined-everywhere = { $field } is undefined at every point of the domain that was tried

## The ERM panel.

error-erm-data-sets = { $field } must be from 1 to { $max }, but it is { $value }
error-erm-delta = { $field } must be above 0 and below 1
error-erm-power = { $field } must be from 1.1 to 16
error-erm-not-generated = { $field } must be of kind generated, so that new data sets can be drawn
error-erm-no-step = { $field } must include a method with a step size of the form c/k^α, for one-pass SGD to use



## A value of the wrong type or size

# The end of the sentences below. JSON writes NaN and the infinities as null.
error-found =
    { $found ->
        [nothing] it is missing
        [null] it is null, NaN or infinite
        [list] it is a list of { $value }
        [object] it is an object
        [text] it is "{ $value }"
       *[value] it is { $value }
    }
error-number = { $field } must be a number, but { error-found }
error-whole-number = { $field } must be a whole number, but { error-found }
error-above-zero = { $field } must be above 0, but { error-found }
error-at-least = { $field } must be at least { $limit }, but { error-found }
error-at-most = { $field } must be at most { $limit }, but { error-found }
error-flag = { $field } must be true or false, but { error-found }
error-text = { $field } must be a text, but { error-found }
error-object = { $field } must be an object, but { error-found }
error-choice = { $field } must be one of { $options }, but { error-found }
error-pair = { $field } must be a list of two numbers, but { error-found }
error-matrix = { $field } must be two rows of two numbers, but { error-found }
error-methods = { $field } must be a list of 1 to { $limit } methods, but { error-found }
error-features = { $field } must be a list of 1 to { $limit } pairs, but { error-found }
error-targets = { $field } must be a list of 1 to { $limit } numbers, but { error-found }
error-columns = { $field } must be a list of three columns, but { error-found }
error-classes = { $field } must be a list of two names, but { error-found }
error-axes = { $field } must be a list of two ranges, but { error-found }
error-long-text = { $field } must have at most { $limit } characters, but it has { $length }
error-unknown-field = { $field } unknown field; the fields here are { $known }
error-json = { $field } is not JSON: { $reason }

## The scenario as a whole

error-later-version = { $field } { $version } is from a later release; this one reads version { $supported }
error-too-many-gradients = { $field } must be lower: seeds × steps × methods is { $gradients } gradients, past the limit of { $limit }; lower steps or seeds
error-too-many-batches = { $field } must be lower: seeds × steps × the batches of all methods is { $gradients } gradients, past the limit of { $limit }; lower steps or seeds
error-measure = { $field } "{ $name }" is not one of { $options }
error-measure-needs-examples = { $field } "{ $name }" needs an objective of kind data or generated
error-measure-needs-distribution = { $field } "{ $name }" needs an objective of kind generated

## The problem

error-box-corners = { $field } must be at least min on both axes
error-not-symmetric = { $field } must be symmetric
error-negative-eigenvalue = { $field } has a negative eigenvalue, so the quadratic is not convex
error-lambda-above-smoothness = { $field } must be at most L: the least curvature cannot exceed the largest
error-far-minimum = { $field } is so flat that its minimum is too far away to compute
error-unbounded-below = { $field } has no minimum: it falls without end on the plane. Bound the domain or add an L2 penalty

## Examples

error-no-rows = { $field } must be a list of pairs, but it is missing
error-many-rows = { $field } must have at most { $limit } rows
error-target-count = { $field } must have a number for each of the { $rows } rows, but it has { $targets }
error-large-cell = { $field } must be at most 10¹⁵ in size
error-class = { $field } must be 1 or -1 for this loss, but it is { $value }
error-batch-above-rows = { $field } must be at most the { $rows } rows of a pass, but it is { $batch }
error-zero-truth = { $field } must not be zero, since it sets the boundary between the classes
error-separable = { $field } has no minimizer: a line separates the classes, so the loss keeps falling as the weights grow. Bound the domain or add a penalty
error-collinear = { $field } has features that agree to about 11 digits or more, up to a factor, so rounding hides its minimum. Standardize the features, or bound the domain or add a penalty

## Methods

error-label = { $field } must be one line of visible text
error-batch-needs-examples = { $field } can only be given if the objective has examples, as the kinds data and generated do
error-batch-unused = { $field } cannot be given for { $method }, which draws no batches
error-fresh-for-some = { $field } must be fresh exactly when the objective’s sampling is fresh. Fresh examples minimize the expected risk and not the training risk, and all methods must minimize the same function
error-rule-out-of-range = { $field } gives a step too large or too small to compute with
error-rule-infinite-gradient = { $field } needs R/M, but M is infinite here: the gradients have no bounded second moment. Give c and alpha instead
error-rule-zero-gradient = { $field } needs R/M, but M is zero here: every gradient vanishes. Give c and alpha instead
error-rule-zero-distance = { $field } needs R/M, but R is zero here: the start is the optimum. Give c and alpha instead
error-schedule-negative = { $field } must not be negative, but at k = { $k } it is { $value }
error-schedule-undefined = { $field } must be a number at every step, but at k = { $k } it is undefined
error-schedule-large = { $field } must be at most 10³⁰, but at k = { $k } it is { $value }
error-schedule-small = { $field } must reach 10⁻³⁰ at some step, but it is always smaller
error-schedule-all-zero = { $field } must be above 0 at some step, but with T = { $steps } it is always 0
error-schedule-cost = { $field } takes too long to compute at every step. Shorten it, or make at most { $limit } steps
error-relaxation-above-one = { $field } must give a relaxation of at most 1, but at k = { $k } it gives { $value }
error-lambda-needed = { $field } must be given, since this problem is not strongly convex (its λ is 0)
error-stops-unbounded = { $field } needs bounded noise and a bounded domain, as Bernstein's curve does

## The view

error-pins = { $field } must be a list of at most { $limit }, but { error-found }
error-theorems = { $field } must be a list of theorem ids, but { error-found }
error-proof-theorem = { $field } must be a theorem id, but { error-found }
error-pinned-scenario = { $field } must be the scenario that was pinned, but { error-found }
error-pinned-rows = { $field } may have at most { $limit } rows of its own
