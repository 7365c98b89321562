# The names of methods and of their fields, and the labels of the fields that errors blame.

## Methods, by kind. An attribute is the name under certain settings.

method-sgd = SGD
method-averaged-sgd = Averaged SGD
    .step-weighted = η-weighted SGD
    .t-weighted = t-weighted SGD
    .suffix = Suffix average
method-epoch-gd = Epoch-GD
method-prox-sgd = Prox-SGD
    .averaged = Averaged prox
method-clipped-sgd = Clipped SGD
    .averaged = Clipped average
method-svrg = SVRG
method-gd = Gradient descent
method-forward-backward = Forward–backward
method-gambler = Gambler
    .stops = Gambler who stops
method-heavy-ball = Heavy ball
method-nesterov = Nesterov
method-adagrad = AdaGrad
method-rmsprop = RMSProp
method-adam = Adam
method-dropout-sgd = SGD with dropout
    .gradient = Gradient dropout
    .parameters = Parameter dropout
method-zero-order = Zero-order SGD
method-custom = Your rule

## The names of methods and pins that are told apart by their settings. Keep them short: they stand beside curves.

name-with-settings = { $method }, { $settings }
name-again = { $name } ({ $count })
name-pin = pinned: { $settings }
name-other-function = another function
# $field is a field of a method, or a field of the problem such as noise-scale. $name is its last word.
setting =
    { $field ->
        [step] η = { $value }
        [batch] batch { $value }
        [sampling]
            { $value ->
                [reshuffled] reshuffled
                [fresh] fresh examples
               *[replacement] with replacement
            }
        [average] average: { $value }
        [mask] drops from { $value }
        [lambda] λ = { $value }
        [relaxation] κ = { $value }
        [momentum] β = { $value }
        [decay] β = { $value }
        [beta1] β₁ = { $value }
        [beta2] β₂ = { $value }
        [epsilon] ε = { $value }
        [keep] p = { $value }
        [smoothing] h = { $value }
        [threshold] threshold { $value }
        [inner] m = { $value }
        [update] { $value }
        [start] start { $value }
        [seed] random seed { $value }
        [seeds] { $value } seeds
        [noise-kind]
            { $value ->
                [none] no noise
                [gaussian] Gaussian noise
                [student-t] Student-t noise
                [sign] coin-toss noise
                [spikes] rare spikes
               *[box] uniform noise
            }
        [noise-scale] noise { $value }
        [noise-dof] { $value } degrees of freedom
        [noise-probability] chance of a spike { $value }
        [domain-radius] radius { $value }
        [domain-min] box from { $value }
        [domain-max] box to { $value }
        [domain-kind]
            { $value ->
                [ball] on a disc
                [box] on a box
               *[plane] on the plane
            }
        [penalty-l1] L1 = { $value }
        [penalty-l2] L2 = { $value }
        [objective-text] f = { $value }
        [objective-loss]
            { $value ->
                [logistic] logistic loss
                [hinge] hinge loss
               *[squared] squared loss
            }
        [objective-knee] knee { $value }
        [objective-lambda] λ = { $value }
        [objective-amplitude] amplitude { $value }
        [objective-frequency] frequency { $value }
        [objective-correlation] correlation { $value }
        [objective-labelNoise] label noise { $value }
        [objective-dataSeed] training set { $value }
       *[other] { $name } = { $value }
    }
setting-rule =
    { $rule ->
        [horizon] R/(M√T)
        [robbins-monro] R/(G√t)
        [weighted] 2/({ $lambda }(t+1))
       *[strongly-convex] 1/({ $lambda }t)
    }

## The lines of the methods' pseudo-code. The name stands beside the line, and the note is shown while it is lit.

code-keyword =
    .for = for
    .if = if
    .draw = draw
    .compute = compute
    .compare = compare
    .output = output
code-no-change = The point does not move this time.
code-start = Start
    .note = This line runs once, before the first step. w₁ is the starting point.
code-steps = Next step
    .note = t counts the steps.
code-step-size = Step size
    .note = The step size η scales how far this step goes.
code-true-gradient = True gradient
    .note = A step without noise would go along −η times this.
code-smooth-gradient = True gradient
    .note = f is the objective without the penalty. The proximal step deals with the penalty.
code-exact-gradient = Gradient
    .note = The gradient is exact: there is no noise.
code-noise = Noise
    .note = A new random vector, with mean 0, is drawn at every step.
code-sampled-gradient = Sampled gradient
    .note = The method sees only this sum of the true gradient and the noise.
code-batch = Batch
    .note = The batch B holds b examples, which are picked at random.
    .rows =
        { $size ->
            [one] example { $rows }
           *[other] examples { $rows }
        }
    .many = { $size } examples
    .fresh =
        { $size ->
            [one] a new example
           *[other] { $size } new examples
        }
code-batch-gradient = Batch gradient
    .note = fᵢ is the loss on example i. The method sees only the mean gradient over the batch.
code-penalized-batch-gradient = Batch gradient
    .note = fᵢ is the loss on example i, and h is the penalty.
code-unseen-gradient = True gradient
    .note = This line is only for comparison: the method does not use it.
code-unseen-noise = Error of g
    .note = This is how far g is from the true gradient. The method does not know it.
code-mask = Mask
    .note = Each coordinate of m is 1 with probability p, and otherwise 0.
code-masked-parameters = Masked weights
    .note = ⊙ multiplies coordinate by coordinate. The gradient is taken at u, and not at w.
code-masked-gradient = Masked gradient
    .note = ⊙ multiplies coordinate by coordinate. Dividing by p makes up for the coordinates that are dropped.
code-direction = Direction
    .note = Each coordinate of u is standard normal.
code-probe = Probe
    .note = The method tries a point near w, in the direction u.
code-difference = Difference
    .note = The method sees only these two values of F, and no gradient.
code-estimate = Estimate
    .note = The direction u, times the slope of F along it, stands in for the gradient.
code-clip = Clipping
    .note = A gradient that is longer than τ is shortened to that length. So no step leaves the circle, whose radius is ητ.
    .circle = longest step, ητ
code-snapshot = Snapshot
    .note = μ is the exact gradient of the mean loss f at the snapshot z. On a training set, it takes one pass over all the examples.
code-step-number = Step’s number
    .note = t counts the steps of all the epochs.
code-snapshot-correction = Correction
    .note = This subtracts the error that the same batch makes at z. If w is near z, almost all of the noise cancels.
code-momentum = Momentum
    .note = m is a sum of all the gradients so far, in which older ones count less.
code-squares = Sum of squares
    .note = v sums the squared gradients. Squares, roots and quotients are taken for each coordinate.
code-first-moment = Mean gradient
    .note = m is a running mean of the gradients, in which older ones count less.
code-second-moment = Mean square
    .note = v is a running mean of the squared gradients. Squares, roots and quotients are taken for each coordinate.
code-correction = Bias correction
    .note = A running mean that starts at 0 is too small at first. This makes up for that.
code-step = Gradient step
    .note = The point moves against g.
code-steered-step = Step
    .note = Past gradients change the direction and the length of the step.
code-prox = Proximal step
    .note = soft(w, a) moves each coordinate towards 0 by a, and stops at 0. Each μ is the strength of a penalty, L1 or L2.
code-shrink = Proximal step
    .note = The L2 penalty, of strength μ₂, shrinks the point towards 0.
code-projection = Projection
    .note = The point goes back to the nearest point of the domain.
code-relaxation-size = Size of the relaxation
    .note = Your formula gives the share κ for this step.
code-relaxation = Relaxation
    .note = The method goes only the share κ of the way to y.
code-average = Average
    .note = This keeps the mean of all the points so far. It moves less with every step.
code-t-weighted-average = Average
    .note = This keeps a mean of all the points so far, in which the point of step t has the weight t.
code-total-weight = Total weight
    .note = P is the sum of the step sizes so far.
code-step-weighted-average = Average
    .note = This keeps a mean of the points, in which each has its step size as its weight.
code-left-out = Points left out
    .note = The first half of the points is left out of the average.
code-suffix-average = Average
    .note = This is the mean of the points at which the last half of the steps began.
code-typed-counter = Step number
    .note = A rule calls the number of the step k.
code-typed-step = Your step
    .note = This line of your rule moves w.
code-typed-memory = Your memory
    .note = This line of your rule sets a value that the next step reads. It starts at 0.
code-typed-value = Your line
    .note = This line of your rule sets a value for the rest of this step.
code-typed-output = Your output
    .note = The charts measure this point in place of w.
code-typed-average = Output
    .note = This is the chosen average of the starting point and the values of output before this step. The charts show its gap.
code-epochs = Next epoch
    .note = k counts the epochs.
code-epoch-length = Epoch’s length
    .note = Each epoch has twice as many steps as the one before.
code-epoch-step-size = Step size
    .note = Each epoch has half the step size of the one before. λ is the strong convexity that the method assumes.
code-epoch-steps = Next step
    .note = j counts the steps of this epoch.
code-epoch-average = Epoch’s average
    .note = This keeps the mean of this epoch’s points so far.
code-restart = Restart
    .note = The epoch’s average becomes the output z, and the next epoch starts there.
code-curve = Bernstein’s curve
    .note = C is the height of Bernstein’s curve after N bets.
code-bets = Still betting?
    .note = Once the winnings are above the curve, the gambler never bets again.
    .yes = yes
    .no = no
code-bets-made = Bets made
    .note = N counts the bets.
code-winnings = Winnings
    .note = w never moves, so the winnings S are a plain sum of fair bets.
code-output = Output
    .note = This is the method’s answer if it is stopped here. The charts show its gap.

## Fields. For the path methods[0].step.c the page tries field-methods-step-c, field-step-c and field-c.
## An attribute is an option in the field's dropdown.

field-scenario = The scenario
field-version = Version
field-start = Start
field-steps = Steps T
field-seeds = Seeds
field-seed = Random seed
field-delta = Failure probability δ
field-constants = Constants
field-measure = Measure

field-objective = The function
field-objective-kind = The kind of function
field-hessian = Hessian
field-center = Center
field-linear = Slope
field-objective-knee = Knee
field-objective-lambda = Curvature of the bowl λ
field-objective-amplitude = Amplitude of the ripples
field-objective-frequency = Frequency of the ripples
field-text = The formula
field-declared = The claim
field-declared-B = Largest gradient B
field-declared-lambda = Strong convexity λ
field-declared-L = Smoothness L

field-features = Features
    .item = A feature in row { $item }
field-targets = Targets
    .item = The target in row { $item }
field-loss = Loss
field-batch = Batch size
field-sampling = Sampling
field-columns = Columns
field-columns-name = The name of a column
field-columns-origin = The origin of a column
field-columns-unit = The unit of a column
field-classes = Classes
field-axes = Axes
field-truth = The true weight vector
field-labelNoise = Label noise
field-correlation = Correlation
field-n = Training examples n
field-dataSeed = The random seed of the data

field-noise = Noise
field-noise-kind = Noise
field-noise-scale = Noise size
field-probability = Chance of a spike
field-dof = Degrees of freedom

field-domain = Domain
field-domain-kind = Domain
field-radius = Radius
field-domain-min = The lower corner of the box
field-domain-max = The upper corner of the box
field-penalty = Penalty
field-l1 = L1 penalty
field-l2 = L2 penalty

field-methods = Methods
field-methods-kind = Method
field-label = The name of the method
field-methods-step = Step η
field-step-rule = Step η
field-step-formula = The schedule
field-step-c = Step size
field-step-alpha = Decay α
field-step-shift = The shift of the step size
field-step-factor = The factor of the step size
field-lambda = Assumed λ
field-average = Average
    .uniform = uniform
    .step-weighted = weighted by η
    .t-weighted = weighted by t
    .suffix = last half
field-relaxation = Relaxation κ
field-relaxation-formula = The formula for κ
field-relaxation-c = Relaxation κ
field-stops = A gambler who stops
field-update = The update rule
field-momentum = Momentum β
field-beta1 = Momentum β₁
field-beta2 = Memory of squares β₂
field-decay = Memory of squares β
field-epsilon = ε
field-mask = Drop from
    .gradient = the gradient
    .parameters = the parameters
field-keep = Keep probability p
field-threshold = Threshold τ
field-inner = Epoch length m
field-smoothing = Probe length h

## The controls of methods

method-control-add = Add a method…
method-control-no-noise = { $name } (no noise)
method-control-remove = Remove { $name }
method-control-duplicate = Duplicate and change { $name }
method-control-rename = Name of { $name }
method-control-rename-hint = Type a name of your own. Clear it to name the method by its settings again.
method-control-same-batch = Same batch for all methods
method-control-step-size = Step size c
method-control-horizon = R / (M√T), constant
method-control-same-step = Same step for all methods
method-control-lambda = Assumed λ (first step 1/λ)
method-control-own-lambda = Use the problem’s own λ
method-control-average = Average the iterates

## Why the optimum is not the function's own

optimum-on-edge = The optimum is on the edge because F is lower outside.
optimum-lower-outside = F has lower values outside the domain.
optimum-moved-by-penalty = The penalty moves the optimum.

## Panels

question-speed = How fast?
question-motion = How does it move?
question-proof = Why does it hold?
question-learning = What does it learn?

panel-convergence = Convergence
    .about = The gap over time, under its bounds
panel-one-step = One step
    .about = One step, taken apart
panel-side-by-side = Side by side
    .about = Two methods, each on a landscape of its own
panel-proof = Proof terms
    .about = The three terms that bound the average
panel-martingale = Martingale
    .about = How the noise adds up
panel-tail = Tail
    .about = How many runs are far above the rest
panel-peeling = Peeling
    .about = A bound that adapts to each run
panel-sweep = Sweep
    .about = The result for many step sizes
panel-steps = Steps
    .about = The step sizes and their sums
panel-slice = Slice
    .about = F along a line, to see that it is convex
panel-valleys = Valleys
    .about = The share of runs that end in each valley
panel-limit = Limit law
    .about = The cloud of averages, magnified by √t
panel-data = Data
    .about = The examples and the fitted lines
panel-risk = Risk
    .about = The loss on old and on new examples
panel-erm = ERM
    .about = The best fit against the number of examples
