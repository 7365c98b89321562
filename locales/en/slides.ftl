# The editor of slides. A slide is one step of the lecturer's own lesson.

slides-title = Slides
slides-add = Add as slide
slides-edit = Edit slides
slides-added = The picture was added as slide { $number }.
slides-unstored = This browser cannot store the draft. Save it as a file before you close the page.
slides-too-many = A lesson has at most { $max } slides. Remove one, or start a new lesson.
slides-too-long = With this picture the lesson would have more than { $max } characters. A long table is the usual cause: use fewer rows.
slides-empty = There are no slides yet. Set up a picture in the lab, and choose “Add as slide” under “More actions”. Or open a lesson that you have saved or written.

## The whole lesson

slides-lesson-title = Title of the lesson
slides-untitled-lesson = My lecture
slides-open = Open
slides-open-file = A Markdown file…
slides-open-playing = The lesson that the lab shows
slides-open-new = A new, empty lesson
slides-open-draft =
    { $count ->
        [one] Earlier draft: { $title } (1 slide)
       *[other] Earlier draft: { $title } ({ $count } slides)
    }
slides-save = Save as Markdown
slides-try = Try this slide
slides-around = Introduction and summary of the lesson
slides-introduction = Shown above the first slide
slides-summary = What you learned
slides-summary-hint = - Start each point with a dash.

## The list

slides-add-present = Add the lab’s picture
slides-move-up = Move the slide up
slides-move-down = Move the slide down
slides-remove = Remove slide
slides-undo = Undo
slides-removed = Slide { $number } was removed.
slides-done =
    .picture = The picture was replaced.
    .choices = Choices were removed.
    .hints = A hint was removed.
    .explanation = The explanation was removed.
    .goal = The goal or a variant was removed.
slides-kind =
    .picture = Picture only
    .text = Text
    .question = Question
    .goal = Goal

## One slide

slides-slide-title = Title of the slide
slides-text = Text
slides-text-hint = Write Markdown, with formulas such as $\eta = 1/t$. With no text, the picture fills the screen.
slides-question = Question
slides-question-add = Add a question
slides-question-remove = Remove the question
slides-question-hint = Ask it in the text above, and tick each right choice.
slides-choice = Choice { $number }
slides-choice-right = Choice { $number } is right
slides-choice-add = Add a choice
slides-choice-remove = Remove choice { $number }
slides-explanation = Explanation
# The explanation's heading in the saved file.
slides-why = Why
slides-explanation-add = Add an explanation
slides-explanation-remove = Remove the explanation
slides-explanation-text = Shown after “Explain”
slides-offers = Panels and controls on this slide
slides-open-cards = Open the theorem cards
slides-page-slide = Slide
slides-load = Load into the lab
slides-take = Use the lab’s picture
slides-picture-hint = To change this picture, load it into the lab and adjust it there. Then come back and use the lab’s picture.

## A goal

slides-goal = Goal
slides-goal-add = Add a goal
slides-goal-remove = Remove the goal
slides-goal-hint = Students change the first method until its final gap is small enough.
slides-statistic = Final gap
    .mean = mean
    .median = median
    .upper = 1 − δ quantile
slides-at-most = At most
slides-goal-not-number = “{ $typed }” cannot be a goal. Write a number above 0, like 0.01 or 1e-3.
slides-kinds = Methods allowed
slides-variant-hint = A solution must also pass on each variant. Add one with another optimum, so that it cannot just name the answer.
slides-variant-add = Add the lab’s problem as a variant
slides-variant-same = The lab shows the same problem as this slide. Change the problem in the lab first.
slides-variant-remove = Remove variant { $number }
slides-hint = Hint { $number }
# A hint's heading in the saved file.
slides-hint-title = Hint
slides-hint-add = Add a hint
slides-hint-remove = Remove hint { $number }
