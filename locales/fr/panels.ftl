axis-step = itération t
axis-gradients = gradients utilisés
curve-seed = tirage { $seed }
band-of = { $name }, 90 %
chart-range = { $low } à { $high }
chart-reading = { $name } : { $value }

convergence-bound-of = borne, { $method }
convergence-bands = Médianes, avec bandes à 50 % et à 90 %.
convergence-one-run = Un tirage par méthode.
convergence-not-random = Médianes. Rien n’est aléatoire dans { $method }.
convergence-lower-bound = La minoration porte sur la moyenne : une médiane ou un tirage isolé peut être en dessous.
band-90 = 90 % des tirages
band-50 = 50 % des tirages
curve-mean = moyenne
curve-pinned = épinglée
axis-gap = Écart  F(w) − F(w*)
axis-distance = Distance au carré  |w − w*|²
axis-stationarity = Moyenne temporelle de  |F′(w)|²
axis-mean-gap = Écart moyen
curve-goal = But
curve-goal-at = But : { $value }
curve-quantile = quantile à { $level }
curve-epoch-ends = { $method }, fins d’époque
axis-variance = Variance  moyenne de |g − F′(w)|²
curve-variance = { $method }, variance
linear-rate-in-steps = La moyenne est divisée par 10 toutes les { $time } itérations.
linear-rate-in-gradients = La moyenne est divisée par 10 tous les { $time } gradients.
axis-zeros = Tirages dont une coordonnée vaut exactement 0, en %
curve-before-relaxing = avant relaxation
curve-after-relaxing = après relaxation
slope-guide = pente { $slope }
slope-of-mean =
    { $theory ->
        [rate] Pente de la moyenne : { $slope } ; théorie à long terme : { $rate } ou plus rapide.
        [floor] Pente de la moyenne : { $slope } ; la théorie permet un plancher.
        [slope] Pente de la moyenne : { $slope } ; théorie à long terme : { $rate } ou plus raide.
       *[none] Pente de la moyenne : { $slope }.
    }
slope-of-run =
    { $theory ->
        [rate] Sa pente : { $slope } ; théorie à long terme : { $rate } ou plus rapide.
        [floor] Sa pente : { $slope } ; la théorie permet un plancher.
        [slope] Sa pente : { $slope } ; théorie à long terme : { $rate } ou plus raide.
       *[none] Sa pente : { $slope }.
    }

proof-distance = terme de distance
proof-step-size = terme de pas
proof-martingale = terme de martingale
proof-sum = leur somme
proof-gap = écart réel
proof-title = Termes de la preuve ({ $seed }), en échelle log signée
proof-needs = Cette preuve exige SGD moyenné comme méthode active, et une fonction que l’on sait convexe.
proof-claim = L’écart de la moyenne des itérés ne dépasse jamais la somme de trois termes.
proof-numbers = Écart { $gap } ≤ distance { $distance } + pas { $step } { $sign } martingale { $martingale }.

axis-winnings = Gains  Sₜ
axis-martingale = Martingale  Sₜ = −Σ ⟨bruit, w − w*⟩
axis-signed-log = { $title }, échelle log signée
martingale-paths = Quelques trajectoires et la bande à 90 %.
martingale-one-path = La trajectoire d’un tirage.
martingale-stops = Une trajectoire devient plate là où son joueur cesse de parier.
martingale-biased = Le g de cette méthode est biaisé. Son bruit inclut ce biais, donc la somme n’est pas une vraie martingale.
martingale-click = Cliquez sur l’une d’elles pour la suivre.
martingale-envelopes = Les enveloppes supposent la distance maximale, ρ, à chaque itération.

tail-title = Part des tirages au-dessus, avec sa bande de confiance à 95 %
tail-threshold = seuil
curve-seeds = tirages
tail-gap = écart
tail-band = bande à 95 %
tail-exact = exacte
tail-share = part au-dessus
tail-take-a-step = Avancez d’une itération pour voir les tirages se disperser.
tail-above = Tirages au-dessus de { $threshold }, le seuil pour δ = { $delta } : { $above } sur { $seeds }.
tail-drag = Faites glisser le seuil.
tail-histogram = Tirages à l’itération { $step }

peeling-title = Martingale  Sₜ, en échelle log signée
peeling-freedman = Freedman
peeling-envelope = enveloppe en √Q
peeling-take-a-step = Avancez d’une itération pour placer les tirages.
peeling-all-seeds = Un point par tirage.
peeling-first-seeds = Les { $shown } premiers tirages sur { $seeds }.
peeling-shells = Qₜ est aléatoire, donc chacune des { $shells } tranches reçoit son propre seuil et sa part de δ.
peeling-withheld = Les tranches sont non applicables ; la fiche ci-dessous dit pourquoi.

sweep-exact-of = { $method }, moyenne exacte
sweep-bound-of = { $method }, borne
sweep-bound = borne
axis-horizon = horizon T
axis-step-size = pas c
sweep-title = Écart moyen après la dernière itération
sweep-now = actuel
sweep-best = meilleur
sweep-map-title = Décroissance α ; la couleur donne l’écart final médian
sweep-median = écart médian
axis-decay = décroissance α
sweep-slopes = Pente de { $method } : { $slope } ; de sa borne : { $bound }.
sweep-slope = Pente de { $method } : { $slope }.
sweep-size =
    { $seeds ->
        [one] { $steps } itérations avec α = { $alpha }.
       *[other] { $steps } itérations avec α = { $alpha }, { $seeds } tirages par valeur, bandes à 90 %.
    }
sweep-size-typed =
    { $seeds ->
        [one] { $steps } itérations avec votre suite de pas.
       *[other] { $steps } itérations avec votre suite de pas, { $seeds } tirages par valeur, bandes à 90 %.
    }
sweep-horizon-typed = Votre suite de pas, avec c = { $c }/√T.
sweep-map-typed = La carte essaie des pas c/k^α à la place de votre suite de pas.
sweep-theory = La théorie est en tirets.
sweep-map =
    { $seeds ->
        [one] { $method }, { $steps } itérations.
       *[other] { $method }, { $steps } itérations, { $seeds } tirages par case.
    }
sweep-horizon = Pas constant { $c }/√T.
sweep-of-threshold = Un petit seuil biaise les gradients, et un grand laisse passer de très longs déplacements.
    .axis = seuil τ
sweep-lost = Les tirages dominés par les arrondis sont exclus.
sweep-click = Cliquez pour charger.

steps-converges = { $sum } converge
steps-diverges = { $sum } diverge
steps-curve = pas η
steps-title = Le pas et ses sommes
steps-converging = Ση diverge, donc la méthode peut atteindre l’optimum ; Ση² converge, donc le bruit s’éteint.
steps-too-long = Ση diverge, donc la méthode peut atteindre l’optimum ; mais Ση² diverge aussi, contrairement à la règle de Robbins et Monro.
steps-typed = Ση dit jusqu’où la méthode peut aller dans cette exécution, et Ση² combien de bruit elle absorbe.
steps-too-short = Ση converge, donc la méthode ne peut parcourir qu’une distance limitée et risque de s’arrêter avant l’optimum.
epochs-epoch = Époque
epochs-length = Durée
epochs-step-size = Pas
epochs-gap = Écart moyen
epochs-bound = Promis

slice-chord = corde
slice-tangent = tangente
slice-parabola = λ-parabole
slice-share = fraction du chemin de A à B
slice-title = F − F(w*) le long de la droite
slice-no-lambda = Sans λ strictement supérieur à 0, il n’y a pas de parabole.
slice-lambda = λ = { $lambda }.
slice-drag = Faites glisser A et B sur le paysage, ou le point de contact ici.

valleys-title = Tirages par type de vallée après la dernière itération, en %
valleys-hills-0 = vallée centrale
valleys-hills-1 = à 1 colline
valleys-hills-2 = à 2 collines
valleys-hills-3 = plus loin
valleys-now = À l’itération { $step }, { $share } des tirages sont dans la vallée centrale.
valleys-best = Avec c = { $c }, { $share } y finissent.
valleys-trials =
    { $seeds ->
        [one] Le graphique compte un tirage pour chaque pas.
       *[other] Le graphique compte { $seeds } tirages pour chaque pas.
    }
valleys-click = Cliquez pour en charger un.
valleys-no-step-size = { $method } n’a aucun pas c à faire varier.

limit-x = √t × (x de la moyenne − x*)
limit-y = √t × (y de la moyenne − y*)
limit-ellipse = 90 % à la limite
limit-inside = { $method } : { $inside } sur { $seeds } tirages ({ $share }) dans l’ellipse.
limit-take-a-step = Avancez d’une itération pour placer les tirages.
limit-withheld = Il n’y a pas d’ellipse ; la fiche ci-dessous dit pourquoi.
limit-needs = Ce panneau exige SGD moyenné comme méthode active, avec la moyenne uniforme.

data-examples = exemples
data-hollows = { $class }, points creux
data-best-fit = meilleur ajustement
data-batch = lot
data-equation = Meilleur ajustement : { $equation }.
data-accuracy = Il classe correctement { $share } des lignes.
data-sample =
    Un échantillon des { $points } points, et { $seeds ->
        [one] l’ajustement d’un tirage
       *[other] les ajustements de { $seeds } tirages
    }.
data-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }, et { $seeds ->
        [one] l’ajustement d’un tirage
       *[other] les ajustements de { $seeds } tirages
    }.
data-halo = Un halo marque chaque exemple de cette itération.
data-trend = Les droites utilisent la valeur typique de { $second } pour chaque valeur de { $first }.
data-origin = Avec deux poids, toute frontière passe par la croix.
data-not-editable = Les points sont modifiables dans un tableau de 2 à { $rows } lignes.
data-feature-1 = variable 1
data-feature-2 = variable 2
data-target = cible
data-negative = classe −1
data-positive = classe +1
data-key-dots = (● { $positive }, ○ { $negative })
data-key-signs = (+1 pour { $positive }, −1 pour { $negative })
data-log-odds = logit({ $class }) = { $sum }
data-score = score({ $class }) = { $sum }

risk-training = risque d’entraînement
risk-test = risque de test
risk-title = Perte moyenne : { $method }
risk-best-stop = meilleur arrêt : itération { $step }
risk-lowest = Le risque de test est minimal, { $risk }, à l’itération { $step }. Au-delà, l’entraînement s’ajuste au bruit.
risk-no-test = Un tableau n’a pas de loi connue ; il n’y a donc pas de risque de test.
risk-bands = Le risque de test est l’espérance de la perte sous la loi des données. Moyennes, avec bandes à 90 %.
risk-meaning = Le risque de test est l’espérance de la perte sous la loi des données.

erm-drawing = Génération des jeux de données…
erm-quantile = Sur { $sets } jeux de données, il vaut { $measured } ; la théorie donne exactement { $exact }.
erm-claim-mean = excès moyen de l’ERM { $relation }
erm-claim-quantile = quantile à { $level } de l’excès de l’ERM { $relation }
erm-sgd = SGD en un passage
erm-erm = ERM
erm-optimism-title = Risque de test moins risque d’entraînement, moyenne
erm-title = Excès de risque, moyenne
axis-sample-size = taille d’échantillon n
erm-own = Cette loi ; { $sets } jeux de données, bandes à 90 %.
erm-linear = Une perte linéaire sur un disque ; { $sets } jeux de données, bandes à 90 %.
erm-strongly-convex = Une perte fortement convexe ; { $sets } jeux de données, bandes à 90 %.
erm-power = La perte ¾|w|^(4/3) − ⟨ξ, w⟩ ; { $sets } jeux de données, bandes à 90 %.
erm-optimism = Une perte linéaire de moyenne nulle ; { $sets } jeux de données, bandes à 90 %.
erm-realizable = Moindres carrés sans bruit ; { $sets } jeux de données, bandes à 90 %.
erm-slope = Pente de l’ERM : { $slope }.
erm-unsolved = Jusqu’à n = { $n }, certains n’ont pas de minimiseur.

card-take-a-step = Avancez d’une itération pour la tester.
card-fair-bets = paris équitables
card-bounded-stakes = mises bornées
card-exact-unknown = Les itérés sont partis si loin que 16 chiffres ne suffisent pas pour calculer la moyenne exacte.
card-digits-lost = Elle n’est pas testée, car les tirages ont perdu leur précision à l’itération { $step }.
card-allows-none = zéro
card-ever =
    Tirages qui l’ont déjà franchie : { $ever } sur { $seeds } ; le théorème en autorise { $allowed }. En ce moment, { $now } { $now ->
        [one] tirage est
       *[other] tirages sont
    } { $side ->
        [outside] en dehors
       *[above] au-dessus
    }.
card-one-run = La borne vaut { $bound }. { $verdict }.
card-now =
    { $now } { $now ->
        [one] tirage sur { $seeds } est
       *[other] tirages sur { $seeds } sont
    } { $side ->
        [outside] en dehors
       *[above] au-dessus
    } ; le théorème en autorise { $allowed }.
card-crossed = Tirages qui l’ont déjà franchie : { $ever } ; elle ne promet rien à ce sujet.
card-chance = Probabilité exacte en ce moment : { $chance }.
card-few-seeds =
    { $seeds ->
        [one] Elle n’est pas testée, car un seul tirage ne donne pas de moyenne.
       *[other] Elle n’est pas testée, car { $seeds } tirages ne suffisent pas pour estimer une moyenne.
    }
card-exact-is = La moyenne exacte vaut { $value }.
card-bound-is = La borne vaut { $value }.
card-lower-is = La minoration vaut { $value }.
card-limit-is = La limite vaut { $value }.
card-estimate = { $mean } ± { $error }
card-unreliable = { $mean } ± { $error } (peu fiable : queues lourdes)
card-mean-exact = La moyenne vaut { $mean } ; la théorie donne exactement { $bound }.
card-mean-ratio = La moyenne vaut { $mean } ; la borne, { $bound }, vaut { $ratio }× cette valeur.
card-mean-below = La moyenne vaut { $mean } ; la borne vaut { $bound }.
card-mean-meets = La moyenne vaut { $mean } ; la borne, { $bound }, est atteinte à l’erreur de mesure près.
card-mean-above = La moyenne vaut { $mean } ; cet échantillon est au-dessus de la borne, { $bound }.
card-lower-ratio = La moyenne vaut { $mean }, soit { $ratio }× la minoration, { $bound }.
card-lower-far = La moyenne vaut { $mean }, loin au-dessus de la minoration, { $bound }.
card-lower-meets = La moyenne vaut { $mean } ; la minoration, { $bound }, est atteinte à l’erreur de mesure près.
card-lower-below = La moyenne vaut { $mean } ; cet échantillon est sous la minoration, { $bound }.
card-limit = La moyenne vaut { $mean }, soit { $ratio }× la limite, { $limit }.
card-stationarity = gradient²
card-distance = distance²
card-claim-exact = en moyenne, { $subject } =
card-claim-mean = en moyenne, { $subject } ≤
card-claim-lower = en moyenne, { $subject } ≥
card-claim-limit = pour t grand : en moyenne, { $subject } ≈
card-claim-sure = toujours : { $subject } ≤
card-claim-point = { $level } à chaque t fixé : { $subject } ≤
card-claim-path = { $level } pour tous les t : { $subject } ≤
card-empty =
    { $subject ->
        [distance2] La borne, { $bound }, dépasse la plus grande distance au carré dans le domaine, { $largest }.
       *[gap] La borne, { $bound }, dépasse le plus grand écart dans le domaine, { $largest }.
    } Elle est donc vraie, mais ne dit encore rien.
card-empty-until = Elle commence à dire quelque chose à l’itération { $step }.
card-empty-until-later = Avec les mêmes pas, elle commencerait à dire quelque chose à l’itération { $step }, après la fin de cette exécution.
card-empty-still = Elle ne dit toujours rien à l’itération { $step }.
ceiling-gap = au-dessus de tout écart possible
ceiling-distance = au-dessus de toute distance² possible

summary-withheld = Non applicable : { $reason }
summary-refuted = déclaration fausse
summary-no-step = Avancez d’une itération pour tester
summary-unknown = Trop grande pour être calculée
summary-digits-lost = Non testée : précision perdue
summary-few-seeds = Non testée : trop peu de tirages
summary-empty = Vraie, mais ne dit encore rien
summary-ratio =
    { $subject ->
        [gap] { $ratio }× l’écart moyen
        [distance2] { $ratio }× la distance² moyenne
        [stationarity] { $ratio }× le gradient² moyen
       *[other] { $ratio }× la moyenne mesurée
    }
summary-matches = Concorde avec la moyenne mesurée
summary-differs = Diffère de la moyenne mesurée
summary-below = Non dépassée par la moyenne mesurée
summary-meets = La moyenne mesurée l’atteint
summary-above = La moyenne mesurée la dépasse
summary-lower-ratio = L’écart moyen vaut { $ratio }× la borne
summary-lower-far = L’écart moyen est loin au-dessus
summary-lower-below = La moyenne mesurée est en dessous
summary-limit = L’écart moyen vaut { $ratio }× la limite
summary-now =
    { $side ->
        [outside] { $now } sur { $seeds } tirages en dehors
       *[above] { $now } sur { $seeds } tirages au-dessus
    }
summary-ever = Franchie par { $ever } des { $seeds } tirages
summary-run-holds = Le tirage la respecte
summary-run-fails = Le tirage ne la respecte pas
summary-quantile = Mesure { $measured }, théorie { $exact }

meaning-subject =
    { $subject ->
        [distance2] la distance au carré à l’optimum
        [stationarity] la moyenne du gradient au carré sur les itérations, pondérée par les pas,
        [compensated] Sₜ − λQₜ/2
        [martingale]
            { $sides ->
                [upper] la somme du bruit, Sₜ,
               *[both] la valeur absolue de la somme du bruit, |Sₜ|,
            }
       *[gap] l’écart
    }
meaning-exact = Ce n’est pas une borne, mais une valeur exacte. C’est ce que vaut { $subject } en moyenne sur tous les tirages possibles.
meaning-mean = En moyenne sur tous les tirages possibles, { $subject } ne dépasse pas cette borne. Un tirage isolé peut être au-dessus.
meaning-lower = C’est une minoration. En moyenne sur tous les tirages possibles, { $subject } atteint au moins cette valeur. Un tirage isolé peut être en dessous.
meaning-limit = Ce n’est pas une borne, mais une limite. Le rapport entre ce que vaut { $subject } en moyenne et cette valeur tend vers 1 quand t croît. À une itération donnée, la moyenne peut être au-dessus ou en dessous.
meaning-sure = Rien n’est aléatoire ici, donc { $subject } ne dépasse cette borne à aucune itération.
meaning-point = À toute itération fixée, { $subject } vaut au plus cette borne dans au moins { $level } de tous les tirages possibles.
meaning-path = Dans au moins { $level } de tous les tirages possibles, { $subject } ne dépasse cette borne à aucune itération.
meaning-azuma = Elle vient de l’inégalité d’Azuma, qui n’utilise que la taille maximale que peut avoir le bruit d’une itération.
meaning-bernstein = Elle vient de l’inégalité de Bernstein, qui utilise la variance du bruit en plus de sa taille maximale.
meaning-gauss = Elle utilise le fait qu’une somme de bruits gaussiens est très rarement grande.
meaning-freedman = Elle vient de la version de Freedman de l’inégalité de Bernstein, qui utilise la variance du bruit au long du tirage.
meaning-erm-exact = Ce n’est pas une borne, mais une valeur exacte. C’est la moyenne de la quantité tracée sur tous les jeux de données possibles de taille n.
meaning-erm-mean = L’excès de risque moyen sur tous les jeux de données possibles de taille n vaut au plus cette borne. Un jeu de données isolé peut être au-dessus.
meaning-erm-quantile = Pour { $level } de tous les jeux de données possibles de taille n, l’excès de risque ne dépasse pas cette valeur.

optimum-numerical = optimum (numérique)
optimum-expected = minimum en espérance
optimum-training = minimum d’entraînement
optimum-exact = optimum
optimum-dropout = minimum du dropout
