# Links, files, exports and presenting.

## The Share dialog

share-title = Share
share-preview = Preview
share-panels = Panels
share-controls = Controls
share-autoplay = Play when opened
share-link = Link
share-link-hint = Opens this picture, with the same numbers.
share-long-link-hint = Some mail programs cut a link this long. Put it on a course page.
share-iframe = Iframe
share-iframe-hint = For Canvas, Moodle, slides and notebooks.
share-element = Element
share-element-hint = For pages that may run scripts.
share-qr-code = QR code
share-qr-code-enlarge = Enlarge the QR code
share-qr-code-hint = Click it to fill the screen for a lecture hall.
share-no-clipboard = This page may not use the clipboard. Copy the text by hand.
share-too-long-to-show = Too long to show here. Copy takes all of it.
share-copy = Copy
share-copied = Copied
share-file = Scenario file
share-file-hint = Or drop one on the page.
share-save = Save
share-open = Open…
# The name of a text box. $title is Link, Iframe or Element.
share-field = { $title } text
share-lesson-too-large = This lesson is too large for a link.
share-data-too-large = This data set is too large for a link.
share-use-file = Save the scenario file and hand that out. Nothing is left out there.
share-use-file-or-element = Save the scenario file and hand that out, or use the element. Nothing is left out there.
share-no-qr-code = This link is too long for a QR code.
share-no-snippets = To embed the lab in another page, share from a full copy of it. This copy is a single file, and an embed needs the other files.
share-local-only = This address works only on your computer. Share from a published copy of the lab.
share-all = All
share-none = None

## Links

link-damaged = This link is damaged: it was cut short or changed on its way. Ask for it again, whole.
link-data-elsewhere = This link's data set was too large for it, and is only in the browser that made it. Ask for the scenario file.
link-no-scenario = This link holds no scenario. Use the link that Share gives.
link-later-format = This link is of format { $format }, from a later release. This one reads format { $supported }.
link-store-refused = This browser will not keep the data set over a reload. Save a scenario file.

## Export

export-no-png = The browser could not make a PNG.

## Present mode

present-start = Present
help-title = Keys and theme
present-bounds = Bounds one by one
present-all-controls = All controls
present-stop = Stop presenting

## The list of keys

key-present = Present, or stop presenting
key-bounds = Hide the bounds, then show them one by one
key-play = Play or pause
key-step = One step back, forward
key-rewind = Back to step 0
key-new-seed = New seed
key-step-size = Smaller, larger step size
key-focus = Next method in focus
key-panel = Previous, next panel
key-all-controls = All controls, while presenting
key-help = This list of keys
# As printed on a keyboard.
key-name =
    .tab = Tab
    .shift = Shift
    .enter = Enter
    .page-up = PgUp
    .page-down = PgDn
key-tab = Reach the landscape, its start point or the chart
key-arrows = With ↑ and ↓: pan or turn the landscape, move the point, or move the chart’s cursor
key-shift = With an arrow key: move five times as far
key-enter = Click at the cursor, or follow the seed nearest the landscape’s middle
key-page = Previous, next lesson step. A presentation clicker sends these keys.
help-anywhere = Anywhere
help-single-keys = Use these single keys
help-on-picture = On a picture
help-in-lesson = In a lesson
help-without-dragging = Instead of dragging
help-click-instead = Click a point, then where it should go. Double-click the landscape to centre it there, or to turn it.
help-theme = Theme
help-theme-auto = System
help-theme-light = Light
help-theme-dark = Dark

## Scenario files and the Export dialog

file-too-large = { $name } is larger than a scenario file can be, { $megabytes } MB.
file-too-many-values = it holds more values than the longest table does
file-not-an-object = it must hold a JSON object
file-unreadable = { $name } is not a scenario file: { $reason }
file-overtaken = { $name } was not opened, since the lab was changed meanwhile.
file-refused = { $name }: { $reason }
export-title = Export
export-landscape = Landscape
export-computing = Computing…
export-loop = From the first step, in a loop.
export-slow-loop = In slow motion from step { $step }, in a loop.
export-film-length = Length
export-film-steps =
    { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
export-animation = Animation
export-cancel = Cancel
export-empty-at-start = Nothing is drawn at step 0. Move to a later step first.
export-at-step = At step { $step }.
export-chart = { $panel } chart
export-empty = Nothing is drawn. { $caption }
export-no-picture = No picture is on show.
export-hint = Pictures are on white, and sized for a page. For another chart, open its tab first.
export-chinese-tex = A pgfplots file with Chinese text needs XeLaTeX or LuaLaTeX, and the package ctex.
export-making-gif = Making the GIF
export-nothing-to-film = There is nothing to draw. { $caption }
export-clock = t = { $step } of { $steps }
export-with-caption = Add a caption with the settings, and what the bands mean

## The captions of exported figures

figure-chart = { $panel }.
figure-chart-at = { $panel } at step { $step }.
figure-chart-of = { $panel } at step { $step }, with { $method } in focus.
figure-landscape = The landscape at step { $step }, with the contours of the function.
figure-one-step = It shows the parts of one step of { $method } on seed { $seed }.
figure-pin = The pinned band “{ $name }” has the same settings, apart from these.
figure-second-problem = The second problem has the same settings, apart from these.
figure-swept = These settings hold, apart from those that the sweep changes.
figure-paths = Each path is one method’s output on seed { $seed }.
figure-cloud = The dots are the outputs of { $method } on { $seeds } seeds, and the outline holds 90% of them.
# By panel.
figure-bands =
    .convergence = At each step, a 90% band runs from the 5% to the 95% quantile of the seeds, and a 50% band from 25% to 75%. The bands show how runs differ. They are not confidence intervals.
    .martingale = At each step, the band runs from the 5% to the 95% quantile of the seeds.
    .risk = At each step, a band runs from the 5% to the 95% quantile of the seeds.
    .sweep = For each setting, a band runs from the 5% to the 95% quantile of the seeds’ final gaps.
    .erm = For each sample size, a band runs from the 5% to the 95% quantile of the data sets.
    .limit = Each dot is one seed. The ellipse holds 90% of the normal distribution that the dots approach as t grows.
    .tail = The band is a 95% confidence interval for the true share at each value, which the seeds only estimate.
# $meaning is one or two whole sentences.
figure-bound = “{ $name }”: { $meaning }
figure-coin =
    .fair = The bets are tosses of a fair coin.
    .jackpot = The bets are fair, with a rare jackpot.
figure-setting = { $label } = { $value }
# $settings is a list of the above.
figure-group = { $name }: { $settings }.
figure-sentence = { $settings }.
figure-yes = yes
figure-rows =
    { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }
# By kind.
figure-objective =
    .quadratic = quadratic
    .huber = Huber
    .data = mean loss over a table
    .generated = mean loss over generated examples
    .formula = typed
    .ripples = a bowl with ripples
# Labels that differ from those of the controls.
figure-field =
    .step = Step size ηₖ
    .text = f
    .update = Update rule
    .truth = True weights
    .dataSeed = Data seed
    .min = Lower corner
    .max = Upper corner
figure-rule =
    .horizon = R/(M√T)
    .robbins-monro = R/(G√k)
    .strongly-convex = 1/(λk)
    .weighted = 2/(λ(k + 1))
