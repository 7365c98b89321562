method-sgd = SGD
method-averaged-sgd = SGD moyenné
    .step-weighted = SGD pondéré par η
    .t-weighted = SGD pondéré par t
    .suffix = Moyenne de fin
method-epoch-gd = Epoch-GD
method-prox-sgd = Prox-SGD
    .averaged = Prox moyenné
method-clipped-sgd = SGD écrêté
    .averaged = Écrêté moyenné
method-svrg = SVRG
method-gd = Descente de gradient
method-forward-backward = Explicite–implicite
method-gambler = Joueur
    .stops = Joueur qui s’arrête
method-heavy-ball = Boule pesante
method-nesterov = Nesterov
method-adagrad = AdaGrad
method-rmsprop = RMSProp
method-adam = Adam
method-dropout-sgd = SGD avec dropout
    .gradient = Dropout du gradient
    .parameters = Dropout des paramètres
method-zero-order = SGD d’ordre zéro
method-custom = Votre règle

name-with-settings = { $method }, { $settings }
name-again = { $name } ({ $count })
name-pin = épinglée : { $settings }
name-other-function = autre fonction
setting =
    { $field ->
        [step] η = { $value }
        [batch] lot de { $value }
        [sampling]
            { $value ->
                [reshuffled] remélangé
                [fresh] exemples nouveaux
               *[replacement] avec remise
            }
        [average] moyenne : { $value }
        [mask] masque { $value }
        [lambda] λ = { $value }
        [relaxation] κ = { $value }
        [momentum] β = { $value }
        [decay] β = { $value }
        [beta1] β₁ = { $value }
        [beta2] β₂ = { $value }
        [epsilon] ε = { $value }
        [keep] p = { $value }
        [smoothing] h = { $value }
        [threshold] seuil { $value }
        [inner] m = { $value }
        [update] { $value }
        [start] départ { $value }
        [seed] graine aléatoire { $value }
        [seeds] { $value } tirages
        [noise-kind]
            { $value ->
                [none] sans bruit
                [gaussian] bruit gaussien
                [student-t] bruit de Student
                [sign] bruit pile ou face
                [spikes] pics rares
               *[box] bruit uniforme
            }
        [noise-scale] bruit { $value }
        [noise-dof] { $value } degrés de liberté
        [noise-probability] probabilité d’un pic { $value }
        [domain-radius] rayon { $value }
        [domain-min] rectangle depuis { $value }
        [domain-max] rectangle jusqu’à { $value }
        [domain-kind]
            { $value ->
                [ball] sur un disque
                [box] sur un rectangle
               *[plane] sur le plan
            }
        [penalty-l1] L1 = { $value }
        [penalty-l2] L2 = { $value }
        [objective-text] f = { $value }
        [objective-loss]
            { $value ->
                [logistic] perte logistique
                [hinge] perte charnière
               *[squared] perte quadratique
            }
        [objective-knee] coude { $value }
        [objective-lambda] λ = { $value }
        [objective-amplitude] amplitude { $value }
        [objective-frequency] fréquence { $value }
        [objective-correlation] corrélation { $value }
        [objective-labelNoise] bruit des cibles { $value }
        [objective-dataSeed] jeu d’entraînement { $value }
       *[other] { $name } = { $value }
    }
setting-rule =
    { $rule ->
        [horizon] R/(M√T)
        [robbins-monro] R/(G√t)
        [weighted] 2/({ $lambda }(t+1))
       *[strongly-convex] 1/({ $lambda }t)
    }

code-keyword =
    .for = pour
    .if = si
    .draw = tirer
    .compute = calculer
    .compare = comparer
    .output = renvoyer
code-no-change = Cette fois, le point ne bouge pas.
code-start = Départ
    .note = Cette ligne s’exécute une fois, avant la première itération. w₁ est le point de départ.
code-steps = Itération suivante
    .note = t compte les itérations.
code-step-size = Pas
    .note = Le pas η règle la longueur de ce déplacement.
code-true-gradient = Vrai gradient
    .note = Sans bruit, le déplacement serait −η fois ce vecteur.
code-smooth-gradient = Vrai gradient
    .note = f est la fonction objectif sans la pénalité. L’étape proximale s’occupe de la pénalité.
code-exact-gradient = Gradient
    .note = Le gradient est exact : il n’y a pas de bruit.
code-noise = Bruit
    .note = Un nouveau vecteur aléatoire, de moyenne 0, est tiré à chaque itération.
code-sampled-gradient = Gradient observé
    .note = La méthode ne voit que cette somme du vrai gradient et du bruit.
code-batch = Lot
    .note = Le lot B contient b exemples, choisis au hasard.
    .rows =
        { $size ->
            [one] exemple { $rows }
           *[other] exemples { $rows }
        }
    .many = { $size } exemples
    .fresh =
        { $size ->
            [one] un nouvel exemple
           *[other] { $size } nouveaux exemples
        }
code-batch-gradient = Gradient du lot
    .note = fᵢ est la perte sur l’exemple i. La méthode ne voit que le gradient moyen sur le lot.
code-penalized-batch-gradient = Gradient du lot
    .note = fᵢ est la perte sur l’exemple i, et h est la pénalité.
code-unseen-gradient = Vrai gradient
    .note = Cette ligne ne sert qu’à comparer : la méthode ne l’utilise pas.
code-unseen-noise = Erreur de g
    .note = C’est la différence entre g et le vrai gradient. La méthode ne la connaît pas.
code-mask = Masque
    .note = Chaque coordonnée de m vaut 1 avec probabilité p, et 0 sinon.
code-masked-parameters = Poids masqués
    .note = ⊙ multiplie coordonnée par coordonnée. Le gradient est pris en u, et non en w.
code-masked-gradient = Gradient masqué
    .note = ⊙ multiplie coordonnée par coordonnée. La division par p compense les coordonnées masquées.
code-direction = Direction
    .note = Chaque coordonnée de u suit la loi normale centrée réduite.
code-probe = Sonde
    .note = La méthode essaie un point proche de w, dans la direction u.
code-difference = Différence
    .note = La méthode ne voit que ces deux valeurs de F, et aucun gradient.
code-estimate = Estimation
    .note = La direction u, multipliée par la pente de F dans cette direction, tient lieu de gradient.
code-clip = Écrêtage
    .note = Un gradient plus long que τ est ramené à cette longueur. Aucun déplacement ne sort donc du cercle, dont le rayon est ητ.
    .circle = déplacement max., ητ
code-snapshot = Point de référence
    .note = μ est le gradient exact de la perte moyenne f au point de référence z. Sur un jeu d’entraînement, il demande un passage sur tous les exemples.
code-step-number = Nº d’itération
    .note = t compte les itérations de toutes les époques.
code-snapshot-correction = Correction
    .note = On soustrait l’erreur que le même lot commet en z. Si w est proche de z, presque tout le bruit s’annule.
code-momentum = Inertie
    .note = m est une somme de tous les gradients obtenus jusqu’ici, où les plus anciens comptent moins.
code-squares = Somme des carrés
    .note = v additionne les carrés des gradients. Carrés, racines et quotients sont pris coordonnée par coordonnée.
code-first-moment = Gradient moyen
    .note = m est une moyenne mobile des gradients, où les plus anciens comptent moins.
code-second-moment = Carré moyen
    .note = v est une moyenne mobile des carrés des gradients. Carrés, racines et quotients sont pris coordonnée par coordonnée.
code-correction = Correction du biais
    .note = Une moyenne mobile qui part de 0 est d’abord trop petite. Cette ligne compense cet effet.
code-step = Étape de gradient
    .note = Le point se déplace dans le sens opposé à g.
code-steered-step = Déplacement
    .note = Les gradients passés modifient la direction et la longueur du déplacement.
code-prox = Étape proximale
    .note = soft(w, a) rapproche chaque coordonnée de 0 d’une quantité a, et s’arrête en 0. Chaque μ est l’intensité d’une pénalité, L1 ou L2.
code-shrink = Étape proximale
    .note = La pénalité L2, d’intensité μ₂, rapproche le point de 0.
code-projection = Projection
    .note = Le point revient au point le plus proche du domaine.
code-relaxation-size = Valeur de la relaxation
    .note = Votre formule donne la fraction κ pour cette itération.
code-relaxation = Relaxation
    .note = La méthode ne parcourt que la fraction κ du chemin vers y.
code-average = Moyenne
    .note = On tient à jour la moyenne de tous les points obtenus jusqu’ici. Elle bouge moins à chaque itération.
code-t-weighted-average = Moyenne
    .note = On tient à jour une moyenne de tous les points obtenus jusqu’ici, où le point de l’itération t a le poids t.
code-total-weight = Poids total
    .note = P est la somme des pas jusqu’ici.
code-step-weighted-average = Moyenne
    .note = On tient à jour une moyenne des points, où chacun a son pas pour poids.
code-left-out = Points exclus
    .note = La première moitié des points est exclue de la moyenne.
code-suffix-average = Moyenne
    .note = C’est la moyenne des points d’où sont parties les itérations de la seconde moitié.
code-typed-counter = Nº d’itération
    .note = Dans une règle, le numéro de l’itération s’appelle k.
code-typed-step = Votre déplacement
    .note = Cette ligne de votre règle déplace w.
code-typed-memory = Votre mémoire
    .note = Cette ligne de votre règle fixe une valeur que lit l’itération suivante. Cette valeur part de 0.
code-typed-value = Votre ligne
    .note = Cette ligne de votre règle fixe une valeur pour le reste de cette itération.
code-typed-output = Votre sortie
    .note = Les graphiques mesurent ce point à la place de w.
code-typed-average = Sortie
    .note = C’est la moyenne choisie du point de départ et des valeurs de output avant cette itération. Les graphiques montrent son écart.
code-epochs = Époque suivante
    .note = k compte les époques.
code-epoch-length = Durée de l’époque
    .note = Chaque époque a deux fois plus d’itérations que la précédente.
code-epoch-step-size = Pas
    .note = Le pas de chaque époque est la moitié de celui de la précédente. λ est la forte convexité que suppose la méthode.
code-epoch-steps = Itération suivante
    .note = j compte les itérations de cette époque.
code-epoch-average = Moyenne de l’époque
    .note = On tient à jour la moyenne des points obtenus jusqu’ici dans cette époque.
code-restart = Redémarrage
    .note = La moyenne de l’époque devient la sortie z, et l’époque suivante part de là.
code-curve = Courbe de Bernstein
    .note = C est la hauteur de la courbe de Bernstein après N paris.
code-bets = Parie encore ?
    .note = Dès que ses gains sont au-dessus de la courbe, le joueur ne parie plus jamais.
    .yes = oui
    .no = non
code-bets-made = Paris faits
    .note = N compte les paris.
code-winnings = Gains
    .note = w ne bouge jamais, donc les gains S sont une simple somme de paris équitables.
code-output = Sortie
    .note = C’est la réponse de la méthode si on l’arrête ici. Les graphiques montrent son écart.

field-scenario = Le scénario
field-version = Version
field-start = Départ
field-steps = Itérations T
field-seeds = Tirages
field-seed = Graine aléatoire
field-delta = Probabilité d’échec δ
field-constants = Constantes
field-measure = Mesure

field-objective = La fonction
field-objective-kind = Le type de fonction
field-hessian = Hessienne
field-center = Centre
field-linear = Pente
field-objective-knee = Coude
field-objective-lambda = Courbure de la cuvette λ
field-objective-amplitude = Amplitude des ondulations
field-objective-frequency = Fréquence des ondulations
field-text = La formule
field-declared = La déclaration
field-declared-B = Gradient maximal B
field-declared-lambda = Forte convexité λ
field-declared-L = Régularité L

field-features = Variables explicatives
    .item = Une variable explicative de la ligne { $item }
field-targets = Cibles
    .item = La cible de la ligne { $item }
field-loss = Perte
field-batch = Taille du lot
field-sampling = Échantillonnage
field-columns = Colonnes
field-columns-name = Le nom d’une colonne
field-columns-origin = L’origine d’une colonne
field-columns-unit = L’unité d’une colonne
field-classes = Classes
field-axes = Axes
field-truth = Le vrai vecteur de poids
field-labelNoise = Bruit des cibles
field-correlation = Corrélation
field-n = Nombre d’exemples n
field-dataSeed = La graine aléatoire des données

field-noise = Bruit
field-noise-kind = Bruit
field-noise-scale = Taille du bruit
field-probability = Probabilité d’un pic
field-dof = Degrés de liberté

field-domain = Domaine
field-domain-kind = Domaine
field-radius = Rayon
field-domain-min = Le coin inférieur du rectangle
field-domain-max = Le coin supérieur du rectangle
field-penalty = Pénalité
field-l1 = Pénalité L1
field-l2 = Pénalité L2

field-methods = Méthodes
field-methods-kind = Méthode
field-label = Le nom de la méthode
field-methods-step = Pas η
field-step-rule = Pas η
field-step-formula = La suite de pas
field-step-c = Pas
field-step-alpha = Décroissance α
field-step-shift = Le décalage du pas
field-step-factor = Le facteur du pas
field-lambda = λ supposé
field-average = Moyenne
    .uniform = uniforme
    .step-weighted = pondérée par η
    .t-weighted = pondérée par t
    .suffix = seconde moitié
field-relaxation = Relaxation κ
field-relaxation-formula = La formule de κ
field-relaxation-c = Relaxation κ
field-stops = Un joueur qui s’arrête
field-update = La règle de mise à jour
field-momentum = Inertie β
field-beta1 = Inertie β₁
field-beta2 = Mémoire des carrés β₂
field-decay = Mémoire des carrés β
field-epsilon = ε
field-mask = Masquer
    .gradient = le gradient
    .parameters = les paramètres
field-keep = Probabilité de garder p
field-threshold = Seuil τ
field-inner = Durée d’une époque m
field-smoothing = Longueur de sonde h

method-control-add = Ajouter une méthode…
method-control-no-noise = { $name } (sans bruit)
method-control-remove = Retirer { $name }
method-control-duplicate = Dupliquer et modifier { $name }
method-control-rename = Nom de { $name }
method-control-rename-hint = Saisissez le nom de votre choix. Effacez-le pour que la méthode soit de nouveau nommée d’après ses réglages.
method-control-same-batch = Un même lot pour toutes
method-control-step-size = Pas c
method-control-horizon = R / (M√T), constant
method-control-same-step = Un même pas pour toutes
method-control-lambda = λ supposé (premier pas 1/λ)
method-control-own-lambda = Utiliser le λ du problème
method-control-average = Moyenner les itérés

optimum-on-edge = L’optimum est sur le bord, car F est plus basse à l’extérieur.
optimum-lower-outside = F prend des valeurs plus basses hors du domaine.
optimum-moved-by-penalty = La pénalité déplace l’optimum.

question-speed = À quelle vitesse ?
question-motion = Quel mouvement ?
question-proof = Pourquoi est-ce vrai ?
question-learning = Qu’apprend-on ?

panel-convergence = Convergence
    .about = L’écart au fil du temps, sous ses bornes
panel-one-step = Une itération
    .about = Une itération, décomposée
panel-side-by-side = Côte à côte
    .about = Deux méthodes, chacune sur son paysage
panel-proof = Termes
    .about = Les trois termes qui bornent la moyenne des itérés
panel-martingale = Martingale
    .about = Comment le bruit s’accumule
panel-tail = Queue
    .about = Combien de tirages sont loin au-dessus des autres
panel-peeling = Épluchage
    .about = Une borne qui s’adapte à chaque tirage
panel-sweep = Balayage
    .about = Le résultat pour de nombreux pas
panel-steps = Pas
    .about = Les pas et leurs sommes
panel-slice = Coupe
    .about = F le long d’une droite, pour voir qu’elle est convexe
panel-valleys = Vallées
    .about = La part des tirages qui finissent dans chaque vallée
panel-limit = Loi limite
    .about = Le nuage des moyennes, agrandi √t fois
panel-data = Données
    .about = Les exemples et les droites ajustées
panel-risk = Risque
    .about = La perte sur les exemples anciens et nouveaux
panel-erm = ERM
    .about = Le meilleur ajustement selon le nombre d’exemples
