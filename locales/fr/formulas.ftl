formula-error-at = au caractère { $position } : { $reason }
formula-empty = saisissez une fonction de x et y, comme x^2 + y^2
formula-too-long = une formule peut compter au plus { $max } caractères
formula-too-deep = une formule peut avoir au plus { $max } niveaux d’imbrication
formula-operand-after = ceci doit être suivi d’un nombre, de x ou de y
formula-operand-before = ceci doit être précédé d’un nombre, de x ou de y
formula-operator-missing = il manque un opérateur devant ce nombre : écrivez x*2 pour un produit, x^2 pour une puissance
formula-comma = seules les fonctions comme max et pow acceptent des virgules : écrivez un nombre décimal avec un point, comme 0.5
formula-two-exponents = deux exposants de suite : écrivez (x^2)^3 ou x^(2^3)
formula-bad-exponent = cet exposant est illisible : écrivez par exemple x^-2
formula-number-too-large = « { $digits } » est trop grand : les nombres s’arrêtent vers 1e308
formula-not-a-number = « { $digits } » n’est pas un nombre : écrivez par exemple 0.5 ou 1e-3, et * pour multiplier
formula-unknown-name = « { $name } » est inconnu : les noms sont x, y, pi, e, abs, max, min, floor, sqrt, pow, exp, log, ln, sin, cos, tan, sinh, cosh et tanh
formula-unknown-command = « \{ $name } » est inconnu : les commandes sont \frac, \sqrt, \left, \right, \cdot, \pi, \theta et les fonctions comme \sin
formula-norm = écrivez la norme explicitement, comme sqrt(x^2 + y^2)

formula-bar-not-closed = cette barre n’est jamais fermée : ajoutez |, ou écrivez abs(…)
formula-bars-unpaired = les barres ne vont pas par paires : écrivez abs(…), ou * devant une barre intérieure
formula-bracket-not-closed = cette parenthèse n’est jamais fermée : ajoutez { $bracket }
formula-bracket-mismatch = cette parenthèse ne correspond pas : écrivez { $bracket }
formula-bracket-not-opened = cette parenthèse n’a jamais été ouverte

formula-needs-list = il faut ici au moins deux arguments, comme { $function }(x, 0)
formula-needs-one-argument = il faut ici un argument entre parenthèses
formula-needs-two-arguments = il faut ici deux arguments entre parenthèses, comme pow(x, 2)
formula-needs-braces = ceci doit être suivi d’un argument entre accolades, comme dans \frac{ "{x}{2}" }
formula-inverse-function = placez cet exposant après l’argument, comme sin(x)^-1 ; il n’y a pas de fonctions réciproques

formula-ambiguous-bars = ceci peut se lire de deux façons : écrivez abs(…) à la place des barres
formula-ambiguous-fraction = ceci peut se lire de deux façons : écrivez par exemple (1/2)x ou 1/(2x)
formula-ambiguous-exponent = ceci peut se lire de deux façons : écrivez par exemple e^(2x) ou e^2*x
formula-ambiguous-root = ceci peut se lire de deux façons : écrivez par exemple x^(1/2) ou x/2
formula-ambiguous-logarithm = ceci peut se lire de deux façons : écrivez par exemple ln(2x), ou ln(x)/ln(2) pour la base 2
formula-ambiguous-function-digit = ceci peut se lire de deux façons : écrivez par exemple { $function }(2x), ou ^2 pour une puissance
formula-ambiguous-function-exponents = ceci peut se lire de deux façons : n’écrivez qu’un exposant
formula-ambiguous-argument = ceci peut se lire de deux façons : écrivez { $function }(…) avec son argument entre parenthèses
formula-ambiguous-variable-digit = ceci peut se lire de plusieurs façons : écrivez { $letter }*{ $digit } pour un produit, { $letter }^{ $digit } pour une puissance, ou x1 et x2 pour les deux variables
formula-ambiguous-index = « { $name } » seul peut être la première variable ou la seconde : écrivez x pour la première, ou y pour la seconde
formula-ambiguous-product = « { $name } » seul peut être un produit ou la seconde variable : écrivez * pour un produit, ou y pour la seconde variable

formula-too-many-variables = une fonction peut avoir au plus deux variables
formula-third-variable = « { $name } » serait une troisième variable : numérotez les deux variables 0 et 1, ou 1 et 2
formula-mixed-variables = « { $name } » ne va pas avec « { $first } » : nommez les deux variables d’une seule façon, par exemple x et y, x1 et x2, ou w et b

formula-stray-equals = « { $character } » ne peut pas s’employer ici : n’écrivez que le membre de droite de F(x, y) = …
formula-stray-subscript = « { $character } » ne peut pas s’employer ici : un indice numérote une variable, comme x_1, et le logarithme en base 2 s’écrit log2(x)
formula-stray-semicolon = « { $character } » ne peut pas s’employer ici : séparez les arguments par une virgule
formula-stray-comparison = « { $character } » ne peut pas s’employer ici : distinguez les cas avec max, min ou abs
formula-stray-character = « { $character } » ne peut pas s’employer ici : les opérateurs sont + - * / et ^

sequence-empty = saisissez une formule en k et T, comme 1 - k/T
sequence-operand-after = ceci doit être suivi d’un nombre, de k ou de T
sequence-operand-before = ceci doit être précédé d’un nombre, de k ou de T
sequence-unknown-name = « { $name } » est inconnu : écrivez k pour l’itération et T pour le nombre d’itérations. Les autres noms sont pi, e, abs, max, min, floor, sqrt, pow, exp, log, ln, sin, cos, tan, sinh, cosh et tanh
sequence-stray-equals = « { $character } » ne peut pas s’employer ici : n’écrivez que le membre de droite, comme 1 - k/T
sequence-stray-subscript = « { $character } » ne peut pas s’employer ici : écrivez k pour l’itération et T pour le nombre d’itérations

formula-refuted-undefined = La fonction n’est pas convexe sur tout le domaine : elle n’est pas définie en ({ $x } ; { $y }).
formula-refuted-concave = La fonction n’est pas convexe : elle se courbe vers le bas en ({ $x } ; { $y }).
formula-refuted-lambda = La valeur déclarée λ = { $declared } est trop grande : la courbure en ({ $x } ; { $y }) ne vaut que { $found }.
formula-refuted-b = La valeur déclarée B = { $declared } est trop petite : le gradient en ({ $x } ; { $y }) a pour norme { $found }.
formula-refuted-l = La valeur déclarée L = { $declared } est trop petite : la courbure en ({ $x } ; { $y }) atteint { $found }. L doit être valable sur le plan entier.

formula-field = la fonction

rule-never-moves = ajoutez une ligne qui déplace w, comme w = w - eta g
rule-no-assignment = chaque ligne doit donner une valeur à un seul nom, comme w = w - eta g
rule-second-equals = une ligne ne peut contenir qu’un seul « = » : passez à la ligne pour le nom suivant
rule-operand-after = ceci doit être suivi d’un nombre ou d’un nom
rule-operand-before = ceci doit être précédé d’un nombre ou d’un nom
rule-unknown-name = « { $name } » n’a pas de valeur : utilisez w, g, eta, k ou T, ou ajoutez une ligne comme { $name } = 0.9
rule-joined-names = « { $name } » n’a pas de valeur : pour un produit, écrivez { $product } avec une espace
rule-unknown-function = « { $name } » n’est pas une fonction : les principales sont norm, dot, sign, abs, sqrt, max, min, floor, exp et ln
rule-dot-arguments = dot exige deux arguments entre parenthèses, comme dot(g, g)
rule-fixed-name = c’est le labo qui fixe { $name }, donc une règle ne peut pas le modifier : choisissez un autre nom
rule-gradient-call = g est déjà le gradient en w : écrivez g seul, ou g*(…) pour un produit
rule-index = une règle ne peut pas isoler une coordonnée : chaque ligne agit sur les deux coordonnées à la fois
rule-bars = écrivez norm(g) pour la norme de g, ou abs(g) pour la valeur absolue de chaque coordonnée
rule-comparison = une règle n’a pas de comparaisons : distinguez les cas avec max, min ou sign
rule-long-name = un nom peut compter au plus { $max } caractères
rule-too-long = une règle peut compter au plus { $max } caractères
rule-too-many-lines = une règle peut compter au plus { $max } affectations
rule-too-much-memory = une règle peut garder au plus { $max } noms d’une itération à la suivante
rule-too-costly = une itération de cette règle demande { $count } opérations, et la limite est { $max }
