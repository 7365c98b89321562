# Challenges, hand-ins and their marking.

## Why a lesson's goal is refused. Each of these is the $reason of lesson-error-in-step.

goal-error-field = goal.{ $field }: unknown field; the fields here are { $fields }
goal-error-statistic = goal.statistic: must be one of { $names }
goal-error-at-most = goal.atMost: must be a number from 1e-15 to 1e15
goal-error-kinds = goal.kinds: must be a list of some of { $names }
goal-error-variants = goal.variants: must be a list of at most { $max } objects, each a change to the scenario
goal-error-variant-methods = goal.variants: a variant changes the problem, so it cannot have methods
goal-error-variant = variant { $number }: { $reason }
goal-error-in-explanation = goal: belongs in the question's block, before “### Why”

## A warning about a goal

goal-warning-no-variant = A typed rule such as w = 0 could pass this goal without using a gradient. Add a variant that moves the optimum.

## Why a solution is not run

solution-not-method = The solution is not a method.
solution-kind = This challenge allows only these kinds of method: { $kinds }.
solution-own-batch = The batch size and the sampling are part of the problem. A solution may not set its own.

## An open challenge

# $value is a number such as 0.01, and $percent one such as 95.
challenge-goal =
    .mean = Goal: after { $steps } steps, the mean gap is at most { $value }.
    .median = Goal: after { $steps } steps, the median gap is at most { $value }.
    .upper = Goal: after { $steps } steps, { $percent }% of the runs have a gap of at most { $value }.
challenge-variants =
    { $count ->
        [one] The same method must also pass on 1 variant of the problem.
       *[other] The same method must also pass on { $count } variants of the problem.
    }
challenge-locked = The problem of a challenge is locked, and only your own method can change. To change the rest, use “Open in the full lab”.
challenge-hint = Hint { $number }.
challenge-show-hint = Show hint { $number } of { $count }
challenge-no-more-hints = There are no more hints
challenge-method = Your method
challenge-method-is = Your method: { $name }
challenge-start-again = Start again
challenge-checking = Checking your method…
challenge-passed = ✓ Passed. Your method reaches the goal.
challenge-passed-narrowly = ✓ Passed, but only just. With other random numbers it may fail.
challenge-fails =
    .mean = ✗ Not yet. The mean gap ends above the goal.
    .median = ✗ Not yet. The median gap ends above the goal.
    .upper = ✗ Not yet. Too many runs end above the goal.
challenge-diverges = ✗ Not yet. Some runs diverge or become undefined.
challenge-variant-fails = ✗ Not yet. Your method fails on variant { $number }.
challenge-variant-diverges = ✗ Not yet. Some runs diverge on variant { $number }.
challenge-results = The result on each problem
challenge-problem = Problem
challenge-variant = Variant { $number }
challenge-show-problem = Show this problem in the pictures

## Challenges in the Course dialog

course-track-challenges = Challenges
    .about = In a challenge you tune or invent a method until it reaches a goal. You can hand your solutions in.
course-challenges =
    { $count ->
        [one] 1 challenge
       *[other] { $count } challenges
    }
course-more-challenges = Challenges in other lessons
course-challenge-passed = ✓ Passed
lesson-title-challenges = Tune it yourself

## Handing in

hand-in-open = Hand in
hand-in-title = Hand in
hand-in-about = This saves your name, predictions and solutions as a file for your lecturer. Nothing is sent anywhere. To go on with your work later, drop the file on the page.
hand-in-state =
    .missing = No answer
    .predicted = Predicted
    .passed = ✓ Passed
    .failed = ✗ Not passed
hand-in-name = Your name
hand-in-needs-name = Type your name first.
hand-in-save = Save the file
hand-in-saved = Your browser is saving { $name }. Give that file to your lecturer.
hand-in-reopen = Open a saved file…
hand-in-needs-lesson = This hand-in is for the lesson “{ $title }”. Open that lesson first, and then the hand-in.

## Why a hand-in cannot be read

hand-in-too-large = The file is too large. A hand-in has at most { $megabytes } MB.
hand-in-not-json = The file is damaged: it is not JSON.
hand-in-not-one = The file is not a hand-in: it needs the fields student, lesson and answers.
hand-in-version = The file is not a hand-in of version { $supported }.
hand-in-other-lesson = The file is for another lesson, “{ $title }”.
hand-in-more-steps = The file is for another version of the lesson: it has { $count } steps, and the lesson has { $steps }.

## The value of a row of marks, where it is no number

marking-no-answer = No answer
marking-choice = Choice { $number }
marking-not-choice = The answer is not one of the choices.
marking-diverged = Some runs diverge or become undefined.
marking-refused = The solution cannot be run. { $reason }
marking-too-costly = The solution is too costly. It was stopped after { $seconds } seconds.
marking-nothing-to-mark = This lesson has no goal and no question with choices, so there is nothing to mark.

## The lecturer's table of marks

marks-open = Mark hand-ins…
marks-title = Mark hand-ins
marks-about = Drop your students' files here, with your lesson's Markdown file unless the lesson is built in. Every solution is run again with new random numbers. No file leaves this computer.
marks-choose = Choose files…
marks-needs-hand-ins = The lesson is { $name }. Now add your students' files.
marks-needs-lesson = Add the Markdown file of the lesson “{ $title }”.
marks-no-hand-in = None of these files is a hand-in.
marks-progress = Marked { $done } of { $count } files…
marks-done =
    { $count ->
        [one] 1 file was checked.
       *[other] { $count } files were checked.
    }
marks-unread =
    { $count ->
        [one] 1 file could not be marked, and its row says why.
       *[other] { $count } files could not be marked, and their rows say why.
    }
marks-lesson-from-file = The lesson is “{ $title }”, from { $name }.
marks-lesson-opened = The lesson is “{ $title }”, as it was opened on this page.
marks-lesson-built-in = The lesson is the built-in “{ $title }”.
marks-seed = The random seed is { $seed }.
marks-cut = Only the first { $max } rows are shown here. The CSV has them all.
marks-download = Download CSV
marks-table = Marks
marks-column =
    .file = File
    .student = Student
    .step = Step
    .passed = Passed
    .value = Value
marks-yes = ✓ Yes
marks-no = ✗ No
