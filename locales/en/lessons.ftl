# The lesson player, and what is wrong with a lecturer's own lesson.

## The titles of the built-in lessons, by id

lesson-title-fitting-a-line = Fitting a line to points
lesson-title-loss-landscape = The loss as a landscape
lesson-title-one-example = Learning from one example
lesson-title-batches = Learning from a batch
lesson-title-choosing-a-step = Choosing the step size
lesson-title-classification = Sorting into two classes
lesson-title-overfitting = Overfitting
lesson-title-noise = Gradient descent against SGD
lesson-title-step-sizes = Step sizes
lesson-title-averaging = Averaging, and the 1/√T proof
lesson-title-azuma = The gambler and Azuma
lesson-title-high-probability = From expectation to high probability
lesson-title-strong-convexity = Strong convexity
lesson-title-epoch-gd = Epoch-GD
lesson-title-bernstein = Bernstein against Azuma
lesson-title-peeling = Why Epoch-GD needs more than Azuma
lesson-title-wrong-constant = A wrong constant
lesson-title-proximal = Proximal SGD
lesson-title-mini-batches = Mini-batches
lesson-title-risk = Training risk and test risk
lesson-title-regularization = Regularization, early stopping and dropout
lesson-title-zero-order = Without gradients
lesson-title-assumptions = When assumptions fail
lesson-title-smooth-descent = Gradient descent and the rate 1/t
lesson-title-regularized-average = The regularized average
lesson-title-bach-moulines = The Bach–Moulines recursion
lesson-title-schedules = Step size schedules
lesson-title-own-method = Your own method
lesson-title-clipping = Gradient clipping
lesson-title-svrg = Variance reduction with SVRG
lesson-title-without-convexity = Without convexity
lesson-title-limit-law = The limit law
lesson-title-lower-bound = A lower bound

## The Course dialog

lessons-title = Course
lessons-page = Page
lessons-course = Lessons
lessons-map = Map of rates
lessons-notation = Notation
lessons-open-own = Open your own lesson…
course-track-basics = From data to SGD
    .about = Start here. These lessons fit a line to points, one step at a time, and need no probability theory.
course-track-theory = Why SGD works: the theory
    .about = These lessons show how fast each method converges, and how that is proved. They use means, variances and probabilities.
course-start = Start the course
course-continue = Continue
course-next-place = { $title }, step { $step } of { $steps }
course-all-finished = You have finished every lesson.
course-steps = { $steps } steps
course-partly-finished = { $finished } of { $steps } steps finished
course-finished = ✓ Finished
course-builds-on = Builds on: { $titles }
course-clearing-offered = Your progress, predictions and solutions stay in this browser.
course-clearing-asked = Clear all your progress, predictions and solutions? This cannot be undone.
course-clearing-done = Your progress, predictions and solutions have been cleared.
course-clear = Clear progress…
course-clear-confirm = Clear them
course-keep = Keep them

## The tour

tour-start = Take the tour
tour-leave = Open the lab

## The column beside the pictures

lesson-region = Lesson
lesson-text = Lesson text
lesson-prediction = Your prediction
lesson-question = The question
lesson-answer = ✓ The right answer
lesson-predicted-right = ✓ Your prediction is right
lesson-predicted-wrong = ✗ Your prediction
lesson-numbered = { $number }. { $title }
# The columns and classes of the tables in the built-in lessons.
lesson-table-name =
    .week = week
    .constant = constant
    .height = height
    .study = study
    .sleep = sleep
    .result = result
    .fail = fail
    .pass = pass
lesson-to-summary = Summary
lesson-score =
    { $count ->
        [one] You predicted { $right } of 1 answer correctly.
       *[other] You predicted { $right } of { $count } answers correctly.
    }
lesson-up-next = The next lesson is “{ $title }”.
lesson-explain = Explain
lesson-next-lesson = Next lesson
lesson-next = Next
lesson-previous = Previous
lesson-leave = Open in the full lab
lesson-step-of = Step { $step } of { $steps }
lesson-step-finished = Step { $step } of { $steps }, finished
lesson-warnings =
    { $count ->
        [one] 1 thing to correct in this lesson's file
       *[other] { $count } things to correct in this lesson's file
    }
lesson-warning-line = Line { $line }.
lesson-warnings-more =
    { $count ->
        [one] There is 1 more.
       *[other] There are { $count } more.
    }

## Why a lesson is refused

lesson-error-not-object = its JSON block must hold an object
lesson-error-two-blocks = has two JSON blocks in a row; put “### Why” before the second
lesson-error-two-explanations = has two “###” headings, but only one explanation fits; write “####” for a heading inside it
lesson-error-no-title = A lesson must start with its title, as “# Title”, or have a title in its front matter.
lesson-error-too-long = A lesson may have { $max } characters, and this has more.
lesson-error-step-count = A lesson needs from 1 to { $max } steps, each starting with “## Its title”.
# $reason is another lesson-error message, or the engine's reason for refusing the picture.
lesson-error-in-step = Step { $step }, “{ $title }”: { $reason } (line { $line })
lesson-error-not-json = its block is not JSON: { $reason }
lesson-error-tools = tools: must be a list of some of { $names }
lesson-error-unknown-field = { $field }: unknown field; the fields here are scenario, view, goal, tools, openCards, landscapeFirst
lesson-error-not-flag = { $field }: must be true or false
lesson-error-field-not-object = { $field }: must be an object

## Warnings: mistakes that do not stop a lesson from opening

lesson-warning-tex-as-text = This TeX is shown as text. Put it between a pair of $ signs that touch it.
lesson-warning-html = HTML is shown as text. Write it in Markdown.
lesson-warning-not-heading = This is not read as a heading. Put a space after its # signs.
lesson-warning-not-choice = This is not read as a choice. Start its line with “- [ ] ” or “- [x] ”.
lesson-warning-not-link = This is not read as a link. Write [text](address), with no spaces in the address or before it.
lesson-warning-not-table = This is not read as a table. Put a line such as |---|---| under its first row, with as many cells.
lesson-warning-colon-block = Blocks between ::: lines are not read. Use a quote, whose lines start with >.
lesson-warning-no-right-choice = No choice is marked as right. Write “- [x]” before the right one.
lesson-warning-no-wrong-choice = Every choice is marked as right. Write “- [ ]” before the wrong ones.
lesson-warning-one-choice = There is only one choice. Add another with “- [ ]”.
lesson-warning-no-explanation = The right choice is never shown. Add an explanation under “### Why”.
lesson-warning-item-without-box = This item is not one of the choices beside it. Start it with “- [ ] ”.
lesson-warning-split-choices = Other text splits the choices, and students can pick only one of them all. Indent a choice's further lines, or start a new step.
lesson-warning-misplaced-choices = These choices cannot be picked. Put them between a step's “##” heading and its “### Why”, outside any quote.
lesson-warning-misplaced-json = This JSON block sets no picture. Put it under a step's “##” heading, outside any quote.
lesson-warning-second-title = Only the lesson's title has a single #. Start a step with “##”.
lesson-warning-open-comment = This comment hides the rest of the lesson. End it with -->.
lesson-warning-open-block = This block contains the rest of the lesson. End it with a line of ```.
lesson-warning-unmarked-json = This block is shown as code. To make it set the picture, start it with ```json.
lesson-warning-extra-cells = This row has more cells than the table's first row. Remove some, or write a bar as \|.
lesson-warning-image = A lesson loads no images, so only the description is shown. Link to the image instead.
lesson-warning-front-matter = The front matter is left out: { $reason }. Put text with a colon or a backslash in 'single quotes'.
lesson-warning-front-matter-long = it has over { $max } characters

## Warnings about formulas

lesson-tex-bad-definition = This kind of macro cannot be read. Write it as \newcommand{"{"}\name{"}"}[2]{"{"}#1 + #2{"}"}.
lesson-tex-unknown-definition = This kind of macro cannot be read. Use \newcommand.
lesson-tex-bad-environment = Write \begin{"{"}name{"}"} with no spaces, and with at most 9 columns for alignat.
lesson-tex-reference = References are not followed. Number the formula with \tag{"{"}1{"}"}, and write (1).
lesson-tex-no-argument = { $command } lacks an argument or a closing brace. Add it.
lesson-tex-macro-too-long = Macros may write { $inFormula } symbols in a formula and { $inLesson } in a lesson, and { $name } writes more. Check that it does not use itself.
lesson-tex-too-long = A formula may have { $max } characters, with its macros written out. Split it.
lesson-tex-mistake = A formula has a mistake. Correct it, or define its command with \newcommand.
lesson-tex-known-mistake = A formula has a mistake ({ $reason }). Correct it, or define its command with \newcommand.

## Warnings about links

lesson-link-unknown-scheme = The link to “{ $address }” is shown as plain text. Start it with https://, mailto:, method:, bound:, mark: or lesson:.
# $choices is a list of lesson-link-method-choice.
lesson-link-no-method = The link to “{ $address }” names no method of this picture. Use { $choices }.
lesson-link-method-choice = method:{ $index } for { $name }
lesson-link-no-bound =
    { $count ->
        [0] The link to “{ $address }” names no bound of this picture. It has none, so remove the link.
       *[other] The link to “{ $address }” names no bound of this picture. Use one of { $ids }.
    }
lesson-link-no-mark = The link to “{ $address }” names no mark. Use one of { $names }.
lesson-link-no-lesson = The link to “{ $address }” names no built-in lesson. Use an id from the manual, such as lesson:azuma.
lesson-link-no-step = The link to “{ $address }” names no step of that lesson. Use a step from 1 to { $steps }.

## Finding a lesson

lesson-too-long-for-link = This link's lesson was too long for it, so only its picture is here. Ask for the lesson file.
lesson-loose-blocks = Indented headings, and blocks that are indented or not marked exactly ```json, are shown as text until this is corrected. { $reason }
lesson-unknown-id = lesson: "{ $id }" is not one of { $ids }
lesson-no-such-step = lesson.step: this lesson has only { $steps }
