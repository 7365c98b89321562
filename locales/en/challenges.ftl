# Challenges, hand-ins and their marking.

## Why a lesson's goal is refused. Each of these is the $reason of lesson-error-in-step.

goal-error-field = goal.{ $field }: unknown field; the fields here are { $fields }
goal-error-statistic = goal.statistic: must be one of { $names }
goal-error-at-most = goal.atMost: must be a number from 1e-15 to 1e15
goal-error-kinds = goal.kinds: must be a list of some of { $names }
goal-error-variants = goal.variants: must be a list of at most { $max } objects, each a change to the scenario
goal-error-variant-methods = goal.variants: a variant changes the problem, so it cannot have methods
goal-error-in-explanation = goal: belongs in the question's block, before “### Why”

## Why a solution is not run

solution-not-method = The solution is not a method.
solution-kind = This challenge allows only these kinds of method: { $kinds }.
solution-own-batch = The batch size and the sampling are part of the problem. A solution may not set its own.
