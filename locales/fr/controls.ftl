rule-field = Règle de mise à jour
rule-start-from = Partir de…
rule-starter =
    .earlier = Votre règle précédente
    .sign = Sign-SGD
    .normalized = SGD normalisé
    .lion = Lion
    .exponential-average = Moyenne exponentielle
rule-starter-missing = { $name } (sans règle)
rule-cannot-be-typed = Cette méthode ne peut pas s’écrire comme une règle. Une règle reçoit un gradient par itération, aucune valeur de F, et n’a pas de nombres aléatoires propres.
rule-differs =
    .noise = La méthode intégrée utilise le gradient exact. Une règle ne reçoit que le gradient observé g, donc les deux diffèrent ici.
    .projection = La méthode intégrée projette avant de relaxer ou de moyenner. Une règle ne projette qu’à la fin, donc les deux diffèrent au bord du domaine.
rule-mistake = Ligne { $line } : { $reason }
rule-last-good = Les figures montrent la dernière règle sans erreur.
rule-help = Comment écrire une règle
    .w = Les lignes s’exécutent dans l’ordre à chaque itération. w est le point, qui est ensuite projeté sur le domaine.
    .g = g est le gradient observé en w. Les opérations se font coordonnée par coordonnée.
    .eta = eta est le pas. Écrivez un produit avec une espace ou *, comme eta g.
    .k = k compte les itérations de 1 à T.
    .memory = Tout autre nom est une mémoire. Elle part de 0 et garde sa valeur pour l’itération suivante.
    .output = Si vous définissez output, il est mesuré à la place de w.
    .functions = Fonctions : norm(a), dot(a, b), sign, abs, sqrt, max, min, floor, exp, ln.

control-close = Fermer
control-typed = { $label }, saisie
control-not-a-number = { $label } : « { $typed } » n’est pas un nombre. Écrivez par exemple 0,25 ou 1e-3.
control-not-a-count = { $label } : « { $typed } » n’est pas un nombre. Écrivez par exemple 1000.
control-ambiguous = { $label } : « { $typed } » peut désigner deux nombres différents. Si vous voulez dire { $whole }, écrivez-le ainsi.
control-at-least = { $label } : il faut au moins { $least }.

control-group-problem = Problème
control-group-method = Méthode active
control-group-objective = Bruit, fonction et domaine
control-group-methods = Plus sur les méthodes
control-group-experiment = Tirages, itérations et δ

control-playback = Commandes de lecture
control-reset = Réinitialiser
control-step-back = Reculer d’une itération
control-step-forward = Avancer d’une itération
control-play = Lecture
control-pause = Pause
control-playhead = Curseur de lecture
control-speed = Vitesse
control-new-seed = Autre graine
control-playhead-value = itération { $step } sur { $steps }
control-clock-total = sur { $steps }

control-domain = Domaine
control-domain-plane = plan entier
control-domain-ball = disque
control-domain-box = rectangle
control-radius = Rayon
control-box-size = Taille du rectangle
control-claim-withdrawn = Votre déclaration portait sur l’ancien domaine ; elle est donc retirée.
control-box-from = { $axis } de
control-box-to = à
control-box-min = { $axis } minimal
control-box-max = { $axis } maximal
control-start-coordinate = { $axis } de départ
control-start = Départ en x
control-start-outside = Ce point est hors du domaine, donc les tirages partent de ({ $x } ; { $y }).

control-slope = Pente
control-conditioning = Conditionnement
control-curvature = Courbure maximale
control-tilt = Angle en degrés
control-l1 = Pénalité L1
control-l2 = Pénalité L2

control-noise = Bruit
control-extra-noise = Bruit ajouté
control-noise-none = aucun
control-noise-box = uniforme
control-noise-sign = pile ou face, ±taille
control-noise-spikes = pics rares
control-noise-gaussian = gaussien
control-noise-student-t = t de Student
control-noise-size = Taille du bruit
control-spike-probability = Probabilité d’un pic
control-degrees-of-freedom = Degrés de liberté

control-loss = Perte
control-loss-squared = quadratique
control-loss-logistic = logistique
control-loss-hinge = charnière
control-sampling = Échantillonnage
control-sampling-replacement = avec remise
control-sampling-reshuffled = passages remélangés
control-sampling-fresh = exemples nouveaux
control-batch = Taille du lot
control-examples = Nombre d’exemples n
control-label-noise = Bruit des cibles
control-correlation = Corrélation
control-new-training-set = Autre jeu d’entraînement

control-delta = Probabilité d’échec δ
control-seeds = Tirages
control-steps = Itérations T
control-constants = Constantes
control-constants-sharp = fines
control-constants-textbook = des manuels : G et D

control-more-playback = Autres commandes de lecture

results-method = Méthode
results-now = Écart médian
results-final = Écart final
results-gap = Écart médian : { $gap }
results-at-gradients =
    { $count ->
        [one] Écart après { $count } gradient
       *[other] Écart après { $count } gradients
    }
results-gap-at-gradients = Écart médian à nombre égal de gradients : { $gap }
results-compare = Comparer quatre méthodes
results-compare-batches = Comparer des lots de { $small }, { $middle } et { $large }

schedule-own = Votre suite de pas
schedule-own-relaxation = Saisir κ en formule
schedule-relaxation-factor = Facteur c de κ
schedule-names = k compte les itérations à partir de 1, et T est le nombre d’itérations.
schedule-shape = Forme
    .constant = Constante
    .warm-up = Montée
    .linear = Décroissance linéaire
    .cosine = Décroissance en cosinus
    .step-decay = Décroissance par paliers
    .warm-up-stable-decay = Montée, plateau, descente
    .own = Votre formule
schedule-plot = Un tracé sur { $steps } itérations. La première valeur est { $first }, la plus grande { $largest } et la dernière { $last }.
schedule-plot-end = T = { $steps }

hint-gap = L’écart dit de combien F dépasse sa plus petite valeur. Il s’agit ici de la médiane : la moitié des tirages ont un écart plus petit.
hint-gap-at-gradients = Le graphique compte les gradients. Chaque méthode est donc arrêtée quand elle en a utilisé environ ce nombre. Voici son écart médian à ce moment.
hint-step-size = Règle la longueur de chaque déplacement. À l’itération k, le pas vaut c / k^α.
hint-schedule-size = Règle la longueur de chaque déplacement. À l’itération k, le pas vaut c fois votre formule.
hint-decay = La vitesse à laquelle les pas diminuent. À 0, ils restent constants.
hint-noise-size = La taille de l’erreur aléatoire ajoutée à chaque gradient.
hint-batch = Le nombre d’exemples qu’examine chaque itération.
hint-delta = La part des tirages qu’une borne comme celle d’Azuma autorise au-dessus d’elle.
hint-seeds = Le nombre de fois que chaque méthode est exécutée. Chaque exécution, ou tirage, a ses propres nombres aléatoires.
hint-steps = Le nombre d’itérations de chaque tirage.
hint-penalty =
    .l1 = Ajoute à F cette valeur fois |x| + |y|, ce qui attire des poids exactement à zéro.
    .l2 = Ajoute à F cette valeur fois (x² + y²)/2, ce qui attire les poids vers zéro.
