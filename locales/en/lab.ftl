# The element, its landscape, and what a screen reader says of them.

## The pictures as tables of numbers

numbers-title = Pictures as numbers
numbers-more-rows = More rows
numbers-table = Table
numbers-index = Number
numbers-marked = Marked places
numbers-name = Name
numbers-shaded = Shaded areas
numbers-rows =
    { $rows ->
        [one] { $shown } of 1 row
       *[other] { $shown } of { $rows } rows
    }
numbers-many-curves = { $names } and { $more } more
numbers-from = { $name }, from
numbers-to = { $name }, to

## Long computations

lab-crashed = The engine stopped with an error ({ $reason }). Try fewer seeds or steps.
progress-solving = Solving
progress-computing = Computing
progress-preview = Preview from { $seeds } seeds
progress-stopped = Stopped
progress-stopped-preview = Stopped: preview from { $seeds } seeds
progress-stop = Stop
progress-continue = Continue
epochs-title = Epochs

## The element

lab-loading = Loading SGD Lab…
lab-seek-not-number = seek: t must be a number
lab-worker-closed = The worker was closed
lab-worker-not-started = The worker did not start
simulate-measure-not-list = measure: must be a list of names
# Names in formulas, as in gap(w). They are set as TeX text.
math-word =
    .gap = gap
    .excess = excess
# Joins two items of a list whose items may hold commas.
list-semicolon = { $before }; { $after }
lab-name = SGD Lab
lab-refused = Not changed.
lab-dismiss = Dismiss
lab-invitation = Each dot is one run of a method whose gradients are noisy. The dashed curves are what theory promises.
lab-unsupported = SGD Lab needs a browser with WebAssembly SIMD, such as Chrome 118, Firefox 121, Safari 16.4 or later. The page must also allow WebAssembly.
lab-not-loaded = SGD Lab could not load: { $reason }
lab-engine-missing = its engine is missing (HTTP { $status }).
lab-attribute-not-json = { $name }: is not JSON: { $reason }
lab-link-refused = This link cannot be opened. { $reason }
simulate-unknown-option = { $name }: unknown option; the options are measure, signal, threads
simulate-threads = threads: must be a whole number of at least 1
action-show-all = Show all
action-share = Share
action-export = Export
action-more = More actions

## Languages

# Beside a language's name in the menu.
language-by-model = translated by an AI model
language-not-loaded = The phrases of “{ $name }” cannot be used. { $reason }
language-not-found = The file was not found (HTTP { $status }).
language-too-long = A file of phrases may have at most { $max } characters.
language-no-phrases = The file has no phrase. Write each one on its own line, like this: control-play = Play
language-too-deep = The file has too many levels of braces.
language-bad-tag = “{ $found }” is not a language tag. Write one like this: language = de
language-bad-symbol = “{ $found }” does not rename one letter to another. Write it like this: symbols = η → γ, w → θ

## Why a state is refused

state-lesson-not-text = lesson: its id and text must be strings
state-not-object = { $field }: must be an object
state-not-flag = { $field }: must be true or false
state-not-whole = { $field }: must be a whole number, at least { $min }
state-not-names = { $field }: must be "all" or a list of names
state-unknown-field = { $field }: unknown field; the fields here are { $fields }
state-unknown-name = { $field }: "{ $name }" is not one of { $names }
state-version = version: this release reads version { $supported }, not { $version }

## The parts that a link or an embed can offer

part-landscape = Landscape
part-theorems = Theorem cards
part-transport = Play and scrub
part-problem = Problem
part-focus = Method in focus
part-step = Step size
part-alpha = Decay α
part-rule = Step rule
part-average = Average
part-relaxation = Relaxation
part-tuning = Momentum, dropout
part-sampling = Sampling, batch
part-noise = Noise
part-shape = Shape
part-domain = Domain
part-penalty = Penalty
part-start = Start point
part-methods = Add methods
part-delta = δ
part-seeds = Seeds
part-steps = Steps
part-constants = Constants

## The landscape

landscape-pick-place = Now pick its new place
landscape-view = Zoom and 3D
landscape-zoom-in = Zoom in
landscape-zoom-out = Zoom out
landscape-zoom-to-seeds = Zoom to the seeds
landscape-show-everything = Show everything
landscape-solid-hint = Surface in three dimensions
landscape-solid = 3D
landscape-slice-start = End A of the slice
landscape-slice-end = End B of the slice
landscape-start-point = Start point
landscape-first-weight = w₁
landscape-second-weight = w₂
landscape-start = start
landscape-undefined = undefined
landscape-most-seeds = 90% of seeds
landscape-average = the average
landscape-drag-to-turn = Drag to turn.
landscape-log-heights = Heights are on a log scale.
landscape-keys-solid = Landscape. Arrow keys turn it.
landscape-keys-flat = Landscape. Arrow keys pan it, and Enter follows the seed nearest its middle.
landscape-handle = { $name }, at { $place }. Arrow keys move it.
landscape-description = Contours of the objective, with each method's path from { $start } towards the optimum at { $optimum }, and the seeds of { $method } at step { $step }.

## One step: the names on its arrows, and the words around its pseudo-code

arrow-probe = probe
arrow-slope = −η × true gradient
arrow-noise = −η × noise
arrow-sampled = −η × sampled gradient
arrow-exact = −η × gradient
arrow-clip = cut off
arrow-correction = correction
arrow-steering = real step
arrow-prox = prox
arrow-projection = projection
arrow-relaxation = relaxation
arrow-restart = restart
arrow-average = average
step-not-started = Press play, or take one step, to see it in slow motion.
step-diverged = This seed has diverged.
step-number = Step
step-replay = Replay
step-settings = Settings
step-before = Before this step
step-code = Pseudo-code
step-line = { $title }.

## The tabs and the chart

tabs-group = Panels
tabs-menu = Panel
pictures-choice = Picture on show
pictures-landscape = Landscape
pictures-chart = Chart
pictures-code = Code
pictures-data = The examples, with the lines that the runs have fitted.
chart-keys = Chart. Arrow keys move a cursor that reads it, and Enter clicks there.
chart-pick-place = Now pick its new place
chart-point-lifted = Lifted. Now pick its new place.
chart-outside = Outside the axes.
chart-description = { $panel } chart. { $caption }
chart-cursor-on =
    { $pickable ->
        [point] On point { $number }
       *[seed] On seed { $number }
    }
chart-cursor-height = Cursor height { $height }.
trouble-undefined = { $name } lost { $lost } of its seeds where F is undefined
trouble-growing = { $name } is blowing up: its gap is { $gap }
trouble-diverged =
    { $share ->
        [all] { $name } diverged at step { $step }
       *[some] { $name } diverged at step { $step } ({ $diverged } of the seeds so far)
    }
trouble-typed-rule =
    { $share ->
        [all] { $name } diverged at step { $step }: it overflowed, divided by 0, or took a root or logarithm of a negative number
       *[some] { $name } diverged at step { $step } ({ $diverged } of the seeds so far): it overflowed, divided by 0, or took a root or logarithm of a negative number
    }
trouble-rounding =
    { $share ->
        [all] { $name } counts as diverged from step { $step }: it went so far out that rounding errors took over
       *[some] { $name } counts as diverged from step { $step } ({ $diverged } of the seeds so far): it went so far out that rounding errors took over
    }

## Two landscapes side by side

side-first = First problem
    .with-method = First problem: { $method }
    .choice = Method on the first landscape
side-second = Second problem
    .with-method = Second problem: { $method }
    .choice = Method on the second landscape
side-diverged = Diverged
side-vacant = A second method will be shown here, at the same step and the same scale.

## The switches above the chart

tool-quantity = Quantity
tool-gap = Gap
tool-distance = Distance²
tool-stationarity = Gradient²
tool-slopes = Slopes
tool-pin = Pin
tool-unpin = Remove “{ $name }”
tool-pins-full = The chart can hold { $limit } pins. Remove one to pin another band.
tool-band = Band of { $name }
tool-source = Source
tool-this-run = This run
tool-martingale = Martingale
tool-fair-coin = Fair coin
tool-jackpot = Jackpot
tool-sweep = Sweep
tool-sweep-size = Step size
tool-sweep-map = c × α map
tool-sweep-horizon = Horizon
tool-worst-seed = Worst seed
tool-options = Options
tool-with-data = Show the data
tool-more-bounds = More bounds
tool-focus-average = Focus on averaged SGD
tool-per-gradient = Per gradient
tool-linear-time = Linear time
tool-variance = Variance
tool-edit-points = Edit points
tool-drag = Drag
tool-add = Add
tool-add-positive = Add ●
tool-add-negative = Add ○
tool-remove = Remove
tool-fit-axes = Fit axes
tool-distribution = Distribution
tool-own-problem = This problem
tool-optimism = Optimism
tool-stop-following = Stop following seed { $seed }
tool-bound = { $name } ({ $id })
tool-withheld-bounds = An assumption of these fails here. Tick one to see which.

## The theorem cards

cards-group = Theorems
cards-none-shown = No theorem is shown. Choose one under “More bounds”.
cards-holds = holds:
cards-fails = fails:
cards-more = More
cards-none = The lab has no theorem about { $method } here.
rule-card = No upper bound
    .summary = No proof covers a typed rule.
    .reason = Every upper bound in the lab is proved for one particular step, such as w − ηg. A typed rule may take any step, and the lab does not check which one it takes. So these runs are evidence, and not a guarantee.
cards-hide = Hide { $name }
cards-source = Source: { $credit }.

## The gallery and the field for a typed function

gallery-family = Kind of problem
gallery-built-in = Built-in
gallery-data = Data
gallery-formula = Formula
gallery-own =
    .builtIn = Your own
    .data = Your own data
    .formula = Your own function
gallery-more = More examples…
typed-running = The function that is running
typed-as-read = As it was read
typed-claim = I claim that it is convex
typed-gradient = Largest gradient B
typed-convexity = Strong convexity λ
typed-smoothness = Smoothness L
typed-unknown = unknown
typed-renamed = { $name } is read as { $variable }.
typed-renamed-two = { $name } is read as { $variable }, and { $otherName } as { $otherVariable }.

## The names of series in tables and CSV files

series-optimum = optimum
series-touch = touching point
series-before = before
series-after = after
series-seeds = seeds
series-seed = seed { $seed }
series-iterates = { $method }, iterates

## The pictures in words, for a screen reader

summary-curve =
    { $course ->
        [level] { $name } starts and ends at { $to }.
        [falls] { $name } falls from { $from } to { $to }.
       *[rises] { $name } rises from { $from } to { $to }.
    }
summary-curve-with-dip =
    { $course ->
        [level] { $name } starts and ends at { $to }, lowest { $lowest } at { $at }.
        [falls] { $name } falls from { $from } to { $to }, lowest { $lowest } at { $at }.
       *[rises] { $name } rises from { $from } to { $to }, lowest { $lowest } at { $at }.
    }
summary-distances =
    { $minima ->
        [one] Seed { $seed }’s distance from it: { $distances }.
       *[other] Seed { $seed }’s distance from the nearest of the { $minima } equal minima: { $distances }.
    }
summary-place = { $name }: { $place }.
summary-figure = { $title }, against { $xTitle }.
summary-chart = { $panel } chart.
summary-lost = lost
summary-cloud = For { $method }, 90% of the cloud is within { $distance }.
summary-landscape = Landscape at step { $step }. The start is at { $start }, the { $optimumName } at { $optimum }.
summary-slice = The slice runs from { $from } to { $to }.
summary-stage = { $stage } leads to { $place }.
