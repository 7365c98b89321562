chain-jensen = Jensen
    .label = Jensen
chain-convexity = la convexité
    .label = Convexité
chain-projection = la projection
    .label = Projection
chain-telescope = le télescopage
    .label = Télescopage
chain-restart = le redémarrage
    .label = Redémarrage
chain-gradients = le gradient maximal
    .label = Gradient maximal
chain-shells = l’épluchage
    .label = Épluchage
chain-noise = la borne sur le bruit
    .label = Bruit
chain-relaxation = la relaxation
    .label = Relaxation
chain-prox = le prox
    .label = Prox
chain-contraction = la contraction
    .label = Contraction
chain-clipped-length = la borne sur un gradient écrêté
    .label = Norme écrêtée
chain-reduced-variance = la borne sur la variance
    .label = Variance
chain-one-epoch = la borne pour une époque
    .label = Une époque
chain-above-tangent = la forte convexité
    .label = Forte convexité
chain-markov = l’inégalité de Markov
    .label = Markov
chain-hoeffding = le lemme de Hoeffding
    .label = Hoeffding
chain-best = le meilleur θ
    .label = Meilleur θ
chain-second-moment = la borne M sur les gradients
chain-bias = la borne sur le biais
chain-tail-bound = la borne de queue
chain-induction = la récurrence
chain-label-bound = Borne
chain-label-factor = { $name } { $factor }×

chain-measured-mean =
    { $subject ->
        [distance2] la moyenne du carré de la distance
       *[gap] l’écart moyen
    }
    .label =
        { $subject ->
            [distance2] Distance² moyenne
           *[gap] Écart moyen
        }
chain-measured-quantile = le quantile à { $level } de l’écart
    .label = Quantile à { $level }
chain-measured-seed =
    { $subject ->
        [distance2] la distance au carré du tirage { $seed }
       *[gap] l’écart du tirage { $seed }
    }
    .label = Tirage { $seed }
chain-measured-exact = la probabilité exacte
    .label = Probabilité exacte

chain-statistic-mean =
    { $seeds ->
        [one] Chaque valeur est celle de l’unique tirage à l’itération { $t }.
       *[other] Chaque valeur est une moyenne sur { $seeds } tirages à l’itération { $t }.
    }
chain-statistic-quantile =
    { $seeds ->
        [one] Chaque valeur est celle de l’unique tirage à l’itération { $t }.
       *[other] Chaque valeur est le quantile à { $level } de { $seeds } tirages à l’itération { $t }.
    }
chain-statistic-seed = Chaque valeur est celle du tirage { $seed } à l’itération { $t }.
chain-statistic-exact = Chaque valeur est exacte pour t = { $t } et x = { $x }.
chain-epoch = Les lignes portent sur l’époque { $epoch }, la dernière à s’être terminée.
chain-no-epoch = Aucune époque n’est encore terminée, donc seules la première et la dernière ligne ont une valeur.

chain-ratio = La borne vaut { $ratio }× { $measured }.
chain-ratio-split = La borne vaut { $ratio }× { $measured } : { $costs }.
chain-first-cost = { $name } coûte { $factor }×
chain-next-cost = { $name } { $factor }×
chain-list = { $earlier }, { $next }
chain-list-end = { $earlier } et { $last }
chain-rest-costs = Les autres lignes coûtent ensemble { $factor }×.
chain-rest-gains = Ensemble, les autres lignes la divisent par { $factor }.
chain-falls-in-mean = Une ligne qui n’est vraie qu’en espérance peut, dans un échantillon, être sous la précédente.
chain-falls-by-chance = Une ligne qui n’est vraie qu’avec grande probabilité peut, dans un échantillon, être sous la précédente.
chain-zero = La borne vaut { $bound }, et { $measured } vaut 0 ; il n’y a donc aucun facteur à expliquer.
chain-no-ratio = Il n’y a aucun facteur à expliquer, car la borne ou { $measured } n’est pas ici un nombre strictement positif.
chain-withheld = La borne est non applicable, donc seules les premières lignes de sa preuve ont une valeur.
chain-sharper = Plus fine ici : { $theorem }
chain-sharper-after = { $remedy }, pour une borne plus fine : { $theorem }

chain-title-gap = Les lignes de la preuve, de l’écart jusqu’à la borne
chain-title-distance = Les lignes de la preuve, de la distance² jusqu’à la borne
chain-title-coin = La probabilité de gagner au moins x, et ses bornes
chain-axis-theta = θ
chain-chosen-theta = θ choisi
