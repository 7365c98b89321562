error-sentence = { $error }.

error-formula = { $field } ne peut pas se lire au caractère { $position } : { $reason }
error-update = { $field } ne peut pas se lire à la ligne { $line } : { $reason }
error-minimum-not-attained = { $field } ne cesse de décroître, et n’a donc pas de minimum sur ce domaine
error-undefined-everywhere = { $field } n’a de valeur en aucun des points essayés du domaine

error-erm-data-sets = { $field } doit valoir de 1 à { $max }, mais sa valeur est { $value }
error-erm-delta = { $field } doit être strictement entre 0 et 1
error-erm-power = { $field } doit valoir de 1,1 à 16
error-erm-not-generated = { $field } doit être de type generated, pour que l’on puisse tirer de nouveaux jeux de données
error-erm-no-step = { $field } doit inclure une méthode dont le pas est de la forme c/k^α, pour que SGD en un passage l’utilise

error-found =
    { $found ->
        [nothing] la valeur manque
        [null] la valeur est null, NaN ou infinie
        [list] c’est une liste de longueur { $value }
        [object] c’est un objet
        [text] la valeur est « { $value } »
       *[value] la valeur est { $value }
    }
error-number = { $field } doit être un nombre, mais { error-found }
error-whole-number = { $field } doit être un entier, mais { error-found }
error-above-zero = { $field } doit valoir plus de 0, mais { error-found }
error-at-least = { $field } doit valoir au moins { $limit }, mais { error-found }
error-at-most = { $field } doit valoir au plus { $limit }, mais { error-found }
error-flag = { $field } doit valoir true ou false, mais { error-found }
error-text = { $field } doit être un texte, mais { error-found }
error-object = { $field } doit être un objet, mais { error-found }
error-choice = { $field } doit figurer parmi { $options }, mais { error-found }
error-pair = { $field } doit être une liste de deux nombres, mais { error-found }
error-matrix = { $field } doit avoir deux lignes de deux nombres, mais { error-found }
error-methods = { $field } doit être une liste de 1 à { $limit } méthodes, mais { error-found }
error-features = { $field } doit être une liste de 1 à { $limit } couples, mais { error-found }
error-targets = { $field } doit être une liste de 1 à { $limit } nombres, mais { error-found }
error-columns = { $field } doit être une liste de trois colonnes, mais { error-found }
error-classes = { $field } doit être une liste de deux noms, mais { error-found }
error-axes = { $field } doit être une liste de deux intervalles, mais { error-found }
error-long-text = { $field } doit avoir au plus { $limit } caractères, mais en a { $length }
error-unknown-field = { $field } champ inconnu ; les champs possibles ici sont { $known }
error-json = { $field } n’est pas du JSON : { $reason }

error-later-version = { $field } { $version } vient d’une édition plus récente ; celle-ci lit la version { $supported }
error-too-many-gradients = { $field } doit diminuer : tirages × itérations × méthodes fait { $gradients } gradients, au-delà de la limite de { $limit } ; réduisez les itérations ou les tirages
error-too-many-batches = { $field } doit diminuer : tirages × itérations × les lots de toutes les méthodes fait { $gradients } gradients, au-delà de la limite de { $limit } ; réduisez les itérations ou les tirages
error-measure = { $field } « { $name } » ne figure pas parmi { $options }
error-measure-needs-examples = { $field } « { $name } » exige une fonction objectif de type data ou generated
error-measure-needs-distribution = { $field } « { $name } » exige une fonction objectif de type generated

error-box-corners = { $field } doit valoir au moins min sur les deux axes
error-not-symmetric = { $field } doit être symétrique
error-negative-eigenvalue = { $field } a une valeur propre négative, donc la fonction quadratique n’est pas convexe
error-lambda-above-smoothness = { $field } doit valoir au plus L : la courbure minimale ne peut pas dépasser la courbure maximale
error-far-minimum = { $field } varie si peu que son minimum est trop éloigné pour être calculé
error-unbounded-below = { $field } n’a pas de minimum : ses valeurs baissent sans fin sur le plan. Bornez le domaine ou ajoutez une pénalité L2

error-no-rows = { $field } doit être une liste de couples, mais la valeur manque
error-many-rows = { $field } doit avoir au plus { $limit } lignes
error-target-count = { $field } doit avoir un nombre pour chacune des { $rows } lignes, mais en a { $targets }
error-large-cell = { $field } doit valoir au plus 10¹⁵ en valeur absolue
error-class = { $field } doit valoir 1 ou -1 pour cette perte, mais sa valeur est { $value }
error-batch-above-rows = { $field } ne doit pas dépasser les { $rows } lignes d’un passage, mais sa valeur est { $batch }
error-zero-truth = { $field } ne doit pas valoir zéro, car ce vecteur définit la frontière entre les classes
error-separable = { $field } n’a pas de minimiseur : une droite sépare les classes, donc la perte ne cesse de baisser quand les poids grandissent. Bornez le domaine ou ajoutez une pénalité
error-collinear = { $field } a des variables explicatives qui coïncident sur environ 11 chiffres ou plus, à un facteur près, donc les arrondis masquent son minimum. Standardisez les variables, ou bornez le domaine, ou ajoutez une pénalité

error-label = { $field } doit être une seule ligne de texte visible
error-batch-needs-examples = { $field } ne peut s’indiquer que si la fonction objectif a des exemples, comme celles de type data et generated
error-batch-unused = { $field } ne peut pas s’indiquer pour { $method }, qui ne tire aucun lot
error-fresh-for-some = { $field } doit valoir fresh si et seulement si l’échantillonnage de la fonction objectif vaut fresh. Les exemples nouveaux minimisent le risque en espérance et non le risque d’entraînement, et toutes les méthodes doivent minimiser la même fonction
error-rule-out-of-range = { $field } donne un pas trop grand ou trop petit pour les calculs
error-rule-infinite-gradient = { $field } exige R/M, mais M est infini ici : le moment d’ordre deux des gradients n’est pas borné. Donnez plutôt c et alpha
error-rule-zero-gradient = { $field } exige R/M, mais M est nul ici : tous les gradients sont nuls. Donnez plutôt c et alpha
error-rule-zero-distance = { $field } exige R/M, mais R est nul ici : le départ est l’optimum. Donnez plutôt c et alpha
error-schedule-negative = { $field } ne doit pas prendre de valeur négative, mais vaut { $value } en k = { $k }
error-schedule-undefined = { $field } doit être un nombre à chaque itération, mais n’a pas de valeur en k = { $k }
error-schedule-large = { $field } doit valoir au plus 10³⁰, mais vaut { $value } en k = { $k }
error-schedule-small = { $field } doit atteindre 10⁻³⁰ à au moins une itération, mais reste toujours en dessous
error-schedule-all-zero = { $field } doit dépasser 0 à au moins une itération, mais vaut toujours 0 avec T = { $steps }
error-schedule-cost = { $field } prend trop de temps à calculer à chaque itération. Raccourcissez la formule, ou faites au plus { $limit } itérations
error-relaxation-above-one = { $field } doit donner une relaxation d’au plus 1, mais donne { $value } en k = { $k }
error-lambda-needed = { $field } est obligatoire, car ce problème n’est pas fortement convexe (son λ vaut 0)
error-stops-unbounded = { $field } exige un bruit borné et un domaine borné, comme la courbe de Bernstein

error-pins = { $field } doit être une liste d’au plus { $limit } éléments, mais { error-found }
error-theorems = { $field } doit être une liste d’identifiants de théorèmes, mais { error-found }
error-proof-theorem = { $field } doit être un identifiant de théorème, mais { error-found }
error-pinned-scenario = { $field } doit être le scénario qui a été épinglé, mais { error-found }
error-pinned-rows = { $field } peut avoir au plus { $limit } lignes en propre
