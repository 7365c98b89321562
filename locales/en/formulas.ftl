# What is wrong with a typed function.

## Why a text cannot be read. Each phrase is shown with the characters that it is about.

formula-error-at = at character { $position }: { $reason }
formula-empty = type a function of x and y, like x^2 + y^2
formula-too-long = a formula can have at most { $max } characters
formula-too-deep = a formula can nest at most { $max } levels deep
formula-operand-after = a number, x or y must follow this
formula-operand-before = a number, x or y must come before this
formula-operator-missing = an operator is missing before this number: write x*2 for a product, x^2 for a power
formula-comma = only functions such as max and pow take commas: write a decimal with a point, like 0.5
formula-two-exponents = two exponents in a row: write (x^2)^3 or x^(2^3)
formula-bad-exponent = this exponent cannot be read: write one like x^-2
formula-number-too-large = "{ $digits }" is too large: numbers end near 1e308
formula-not-a-number = "{ $digits }" is not a number: write one like 0.5 or 1e-3, and * to multiply
formula-unknown-name = "{ $name }" is unknown: the names are x, y, pi, e, abs, max, min, floor, sqrt, pow, exp, log, ln, sin, cos, tan, sinh, cosh and tanh
formula-unknown-command = "\{ $name }" is unknown: the commands are \frac, \sqrt, \left, \right, \cdot, \pi, \theta and functions such as \sin
formula-norm = write a norm out, like sqrt(x^2 + y^2)

## Brackets and bars.

formula-bar-not-closed = this bar is never closed: add |, or write abs(…)
formula-bars-unpaired = the bars do not pair up: write abs(…), or * before an inner bar
formula-bracket-not-closed = this bracket is never closed: add { $bracket }
formula-bracket-mismatch = this bracket does not match: write { $bracket }
formula-bracket-not-opened = this bracket was never opened

## Functions and their arguments.

formula-needs-list = this needs two or more arguments, like { $function }(x, 0)
formula-needs-one-argument = this needs one argument in brackets
formula-needs-two-arguments = this needs two arguments in brackets, like pow(x, 2)
formula-needs-braces = an argument in braces must follow this, as in \frac{ "{x}{2}" }
formula-inverse-function = put this exponent after the argument, like sin(x)^-1; there are no inverse functions

## Text that has more than one meaning.

formula-ambiguous-bars = this can be read in two ways: write abs(…) in place of the bars
formula-ambiguous-fraction = this can be read in two ways: write it like (1/2)x or like 1/(2x)
formula-ambiguous-exponent = this can be read in two ways: write it like e^(2x) or like e^2*x
formula-ambiguous-root = this can be read in two ways: write it like x^(1/2) or like x/2
formula-ambiguous-logarithm = this can be read in two ways: write it like ln(2x), or ln(x)/ln(2) for base 2
formula-ambiguous-function-digit = this can be read in two ways: write it like { $function }(2x), or with ^2 for a power
formula-ambiguous-function-exponents = this can be read in two ways: write one exponent only
formula-ambiguous-argument = this can be read in two ways: write { $function }(…) with brackets round its argument
formula-ambiguous-variable-digit = this can be read in several ways: write { $letter }*{ $digit } for a product, { $letter }^{ $digit } for a power, or x1 and x2 for the two variables
formula-ambiguous-index = "{ $name }" alone may be the first variable or the second: write x for the first, or y for the second
formula-ambiguous-product = "{ $name }" alone may be a product or the second variable: write * for a product, or y for the second variable

## Variables.

formula-too-many-variables = a function can have at most two variables
formula-third-variable = "{ $name }" would be a third variable: number the two 0 and 1, or 1 and 2
formula-mixed-variables = "{ $name }" does not go with "{ $first }": name the two variables in one way, such as x and y, x1 and x2, or w and b

## Characters that have no meaning in a formula.

formula-stray-equals = "{ $character }" cannot be used here: write only the right-hand side of F(x, y) = …
formula-stray-subscript = "{ $character }" cannot be used here: a subscript numbers a variable, like x_1, and a logarithm to base 2 is log2(x)
formula-stray-semicolon = "{ $character }" cannot be used here: separate arguments with a comma
formula-stray-comparison = "{ $character }" cannot be used here: write cases with max, min or abs
formula-stray-character = "{ $character }" cannot be used here: the operators are + - * / and ^

## The same for a schedule, which is a formula in k and T.

sequence-empty = type a formula in k and T, like 1 - k/T
sequence-operand-after = a number, k or T must follow this
sequence-operand-before = a number, k or T must come before this
sequence-unknown-name = "{ $name }" is unknown: write k for the step and T for the number of steps. The other names are pi, e, abs, max, min, floor, sqrt, pow, exp, log, ln, sin, cos, tan, sinh, cosh and tanh
sequence-stray-equals = "{ $character }" cannot be used here: write only the right-hand side, like 1 - k/T
sequence-stray-subscript = "{ $character }" cannot be used here: write k for the step and T for the number of steps

## Why declared constants are false. ($x, $y) is a point that shows it.

formula-refuted-undefined = The function is not convex on the whole domain: it is undefined at ({ $x }, { $y }).
formula-refuted-concave = The function is not convex: it curves downwards at ({ $x }, { $y }).
formula-refuted-lambda = The declared λ = { $declared } is too large: the curvature at ({ $x }, { $y }) is only { $found }.
formula-refuted-b = The declared B = { $declared } is too small: the gradient at ({ $x }, { $y }) has length { $found }.
formula-refuted-l = The declared L = { $declared } is too small: the curvature at ({ $x }, { $y }) reaches { $found }. L must hold on the whole plane.

## The $field of an error in errors.ftl, for a formula that is in no scenario.

formula-field = the function

## Why an update rule cannot be read.

rule-never-moves = add a line that moves w, like w = w - eta g
rule-no-assignment = each line must give a value to one name, like w = w - eta g
rule-second-equals = a line can have only one "=": start a new line for the next name
rule-operand-after = a number or a name must follow this
rule-operand-before = a number or a name must come before this
rule-unknown-name = "{ $name }" has no value: use w, g, eta, k or T, or add a line like { $name } = 0.9
rule-joined-names = "{ $name }" has no value: for a product, write { $product } with a space
rule-unknown-function = "{ $name }" is not a function: the main ones are norm, dot, sign, abs, sqrt, max, min, floor, exp and ln
rule-dot-arguments = dot needs two arguments in brackets, like dot(g, g)
rule-fixed-name = the lab sets { $name }, so a rule cannot change it: choose another name
rule-gradient-call = g is already the gradient at w: write g alone, or g*(…) for a product
rule-index = a rule cannot pick one coordinate: each line works on both coordinates at once
rule-bars = write norm(g) for the length of g, or abs(g) for the size of each coordinate
rule-comparison = a rule has no comparisons: write cases with max, min or sign
rule-long-name = a name can have at most { $max } characters
rule-too-long = a rule can have at most { $max } characters
rule-too-many-lines = a rule can have at most { $max } assignments
rule-too-much-memory = a rule can keep at most { $max } names from one step to the next
rule-too-costly = a step of this rule takes { $count } operations, and the limit is { $max }
