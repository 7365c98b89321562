# The measured lines of a proof, and why a bound is loose.

## A line's reason inside a sentence. The label is its name on the chart.

chain-jensen = Jensen
    .label = Jensen
chain-convexity = convexity
    .label = Convexity
chain-projection = projection
    .label = Projection
chain-telescope = telescoping
    .label = Telescoping
chain-restart = the restart
    .label = Restart
chain-gradients = the largest gradient
    .label = Largest gradient
chain-shells = peeling
    .label = Peeling
chain-noise = the bound on the noise
    .label = Noise
chain-relaxation = relaxation
    .label = Relaxation
chain-prox = the prox
    .label = Prox
chain-contraction = the contraction
    .label = Contraction
chain-clipped-length = the bound on a clipped gradient
    .label = Clipped length
chain-reduced-variance = the bound on the variance
    .label = Variance
chain-one-epoch = the bound for one epoch
    .label = One epoch
chain-above-tangent = strong convexity
    .label = Strong convexity
chain-markov = Markov's inequality
    .label = Markov
chain-hoeffding = Hoeffding's lemma
    .label = Hoeffding
chain-best = the best θ
    .label = Best θ
chain-second-moment = the bound M on the gradients
chain-bias = the bound on the bias
chain-tail-bound = the tail bound
chain-induction = the induction
chain-label-bound = Bound
chain-label-factor = { $name } { $factor }×

## The first line: what was measured.

chain-measured-mean =
    { $subject ->
        [distance2] the mean squared distance
       *[gap] the mean gap
    }
    .label =
        { $subject ->
            [distance2] Mean distance²
           *[gap] Mean gap
        }
chain-measured-quantile = the { $level } quantile of the gap
    .label = { $level } quantile
chain-measured-seed =
    { $subject ->
        [distance2] the squared distance of seed { $seed }
       *[gap] the gap of seed { $seed }
    }
    .label = Seed { $seed }
chain-measured-exact = the exact chance
    .label = Exact chance

## What the values are.

chain-statistic-mean =
    { $seeds ->
        [one] Each value is that of the only seed at step { $t }.
       *[other] Each value is a mean over { $seeds } seeds at step { $t }.
    }
chain-statistic-quantile =
    { $seeds ->
        [one] Each value is that of the only seed at step { $t }.
       *[other] Each value is the { $level } quantile of { $seeds } seeds at step { $t }.
    }
chain-statistic-seed = Each value is that of seed { $seed } at step { $t }.
chain-statistic-exact = Each value is exact for t = { $t } and x = { $x }.
chain-epoch = The lines are about epoch { $epoch }, the last one that has ended.
chain-no-epoch = No epoch has ended yet, so only the first and the last line have values.

## Why the bound is loose.

chain-ratio = The bound is { $ratio }× { $measured }.
chain-ratio-split = The bound is { $ratio }× { $measured }: { $costs }.
chain-first-cost = { $name } costs { $factor }×
chain-next-cost = { $name } { $factor }×
chain-list = { $earlier }, { $next }
chain-list-end = { $earlier } and { $last }
chain-rest-costs = The other lines together cost { $factor }×.
chain-rest-gains = The other lines together divide it by { $factor }.
chain-falls-in-mean = A line that holds only in the mean can lie below the one before it in a sample.
chain-falls-by-chance = A line that holds only with high probability can lie below the one before it in a sample.
chain-zero = The bound is { $bound }, and { $measured } is 0, so there is no factor to explain.
chain-no-ratio = There is no factor to explain, because the bound or { $measured } is not a positive number here.
chain-withheld = The bound is withheld, so only the first lines of its proof have values.
chain-sharper = Sharper here: { $theorem }
chain-sharper-after = { $remedy }, for a sharper bound: { $theorem }

## The chart of the lines.

chain-title-gap = The proof's lines, from the gap up to the bound
chain-title-distance = The proof's lines, from distance² up to the bound
chain-title-coin = The chance of winning at least x, and bounds on it
chain-axis-theta = θ
chain-chosen-theta = chosen θ
