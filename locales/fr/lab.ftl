numbers-title = Les figures en nombres
numbers-more-rows = Plus de lignes
numbers-table = Tableau
numbers-index = Numéro
numbers-marked = Endroits marqués
numbers-name = Nom
numbers-shaded = Zones ombrées
numbers-rows =
    { $rows ->
        [one] { $shown } sur 1 ligne
       *[other] { $shown } sur { $rows } lignes
    }
numbers-many-curves = { $names } et { $more } de plus
numbers-from = { $name }, de
numbers-to = { $name }, à

lab-crashed = Le moteur s’est arrêté sur une erreur ({ $reason }). Essayez avec moins de tirages ou d’itérations.
progress-solving = Résolution
progress-computing = Calcul
progress-preview = Aperçu sur { $seeds } tirages
progress-stopped = Arrêté
progress-stopped-preview = Arrêté : aperçu sur { $seeds } tirages
progress-stop = Arrêter
progress-continue = Continuer
epochs-title = Époques

lab-loading = Chargement de SGD Lab…
lab-seek-not-number = seek : t doit être un nombre
lab-worker-closed = Le worker a été fermé
lab-worker-not-started = Le worker n’a pas démarré
simulate-measure-not-list = measure : doit être une liste de noms
math-word =
    .gap = écart
    .excess = excès
list-semicolon = { $before } ; { $after }
lab-name = SGD Lab
lab-refused = Rien n’a changé.
lab-dismiss = Fermer
lab-invitation = Chaque point est un tirage d’une méthode dont les gradients sont bruités. Les courbes en tirets sont ce que promet la théorie.
lab-unsupported = SGD Lab exige un navigateur doté de WebAssembly SIMD, comme Chrome 118, Firefox 121, Safari 16.4 ou plus récent. La page doit aussi autoriser WebAssembly.
lab-not-loaded = SGD Lab n’a pas pu se charger : { $reason }
lab-engine-missing = son moteur est introuvable (HTTP { $status }).
lab-attribute-not-json = { $name } : n’est pas du JSON : { $reason }
lab-link-refused = Impossible d’ouvrir ce lien. { $reason }
simulate-unknown-option = { $name } : option inconnue ; les options sont measure, signal, threads
simulate-threads = threads : doit être un nombre entier supérieur ou égal à 1
action-show-all = Tout afficher
action-share = Partager
action-export = Exporter
action-more = Autres actions

language-by-model = traduit par un modèle d’IA
language-not-loaded = Les phrases de « { $name } » sont inutilisables. { $reason }
language-not-found = Le fichier est introuvable (HTTP { $status }).
language-too-long = Un fichier de phrases peut compter au plus { $max } caractères.
language-no-phrases = Le fichier ne contient aucune phrase. Écrivez chacune sur sa propre ligne, comme ceci : control-play = Lecture
language-too-deep = Le fichier contient trop de niveaux d’accolades.
language-bad-tag = « { $found } » n’est pas un code de langue. Écrivez-le comme ceci : language = de
language-bad-symbol = « { $found } » ne remplace pas une lettre par une autre. Écrivez comme ceci : symbols = η → γ, w → θ

state-lesson-not-text = lesson : ses champs id et text doivent être des chaînes
state-not-object = { $field } : doit être un objet
state-not-flag = { $field } : doit valoir true ou false
state-not-whole = { $field } : doit être un entier, au moins égal à { $min }
state-not-names = { $field } : doit être "all" ou une liste de noms
state-unknown-field = { $field } : champ inconnu ; les champs possibles ici sont { $fields }
state-unknown-name = { $field } : « { $name } » ne figure pas parmi { $names }
state-version = version : cette édition lit la version { $supported }, et non { $version }

part-landscape = Paysage
part-theorems = Fiches des théorèmes
part-transport = Lecture
part-problem = Problème
part-focus = Méthode active
part-step = Pas
part-alpha = Décroissance α
part-rule = Règle du pas
part-average = Moyenne
part-relaxation = Relaxation
part-tuning = Inertie, dropout
part-sampling = Échantillonnage, lot
part-noise = Bruit
part-shape = Forme
part-domain = Domaine
part-penalty = Pénalité
part-start = Point de départ
part-methods = Ajout de méthodes
part-delta = δ
part-seeds = Tirages
part-steps = Itérations
part-constants = Constantes

landscape-pick-place = Choisissez sa nouvelle place
landscape-view = Zoom et 3D
landscape-zoom-in = Zoom avant
landscape-zoom-out = Zoom arrière
landscape-zoom-to-seeds = Zoomer sur les tirages
landscape-show-everything = Tout montrer
landscape-solid-hint = Surface en trois dimensions
landscape-solid = 3D
landscape-slice-start = Extrémité A de la coupe
landscape-slice-end = Extrémité B de la coupe
landscape-start-point = Point de départ
landscape-first-weight = w₁
landscape-second-weight = w₂
landscape-start = départ
landscape-undefined = non définie
landscape-most-seeds = 90 % des tirages
landscape-average = la moyenne
landscape-drag-to-turn = Faites glisser pour tourner.
landscape-log-heights = Les hauteurs sont en échelle log.
landscape-keys-solid = Paysage. Les touches fléchées le font tourner.
landscape-keys-flat = Paysage. Les touches fléchées le déplacent, et Entrée suit le tirage le plus proche de son centre.
landscape-handle = { $name }, en { $place }. Les touches fléchées déplacent ce point.
landscape-description = Lignes de niveau de la fonction objectif, avec la trajectoire de chaque méthode de { $start } vers l’optimum en { $optimum }, et les tirages de { $method } à l’itération { $step }.

arrow-probe = sonde
arrow-slope = −η × vrai gradient
arrow-noise = −η × bruit
arrow-sampled = −η × gradient observé
arrow-exact = −η × gradient
arrow-clip = écrêté
arrow-correction = correction
arrow-steering = déplacement réel
arrow-prox = prox
arrow-projection = projection
arrow-relaxation = relaxation
arrow-restart = redémarrage
arrow-average = moyenne
step-not-started = Lancez la lecture, ou avancez d’une itération, pour la voir au ralenti.
step-diverged = Ce tirage a divergé.
step-number = Itération
step-replay = Rejouer
step-settings = Réglages
step-before = Avant cette itération
step-code = Pseudo-code
step-line = { $title }.

tabs-group = Panneaux
tabs-menu = Panneau
pictures-choice = Figure affichée
pictures-landscape = Paysage
pictures-chart = Graphe
pictures-code = Code
pictures-data = Les exemples, avec les droites ajustées par les tirages.
chart-keys = Graphique. Les touches fléchées déplacent un curseur qui le lit, et Entrée clique à cet endroit.
chart-pick-place = Choisissez sa nouvelle place
chart-point-lifted = Point saisi. Choisissez sa nouvelle place.
chart-outside = Hors des axes.
chart-description = Graphique { $panel }. { $caption }
chart-cursor-on =
    { $pickable ->
        [point] Sur le point { $number }
       *[seed] Sur le tirage { $number }
    }
chart-cursor-height = Hauteur du curseur : { $height }.
trouble-undefined = { $name } a perdu { $lost } de ses tirages là où F n’est pas définie
trouble-growing = { $name } explose : son écart vaut { $gap }
trouble-diverged =
    { $share ->
        [all] { $name } a divergé à l’itération { $step }
       *[some] { $name } a divergé à l’itération { $step } (tirages touchés jusqu’ici : { $diverged })
    }
trouble-typed-rule =
    { $share ->
        [all] { $name } a divergé à l’itération { $step } : dépassement de capacité, division par 0, ou racine ou logarithme d’un nombre négatif
       *[some] { $name } a divergé à l’itération { $step } (tirages touchés jusqu’ici : { $diverged }) : dépassement de capacité, division par 0, ou racine ou logarithme d’un nombre négatif
    }
trouble-rounding =
    { $share ->
        [all] On considère que { $name } a divergé dès l’itération { $step } : la méthode est partie si loin que les erreurs d’arrondi ont pris le dessus
       *[some] On considère que { $name } a divergé dès l’itération { $step } (tirages touchés jusqu’ici : { $diverged }) : la méthode est partie si loin que les erreurs d’arrondi ont pris le dessus
    }

side-first = 1er problème
    .with-method = Premier problème : { $method }
    .choice = Méthode du premier paysage
side-second = 2e problème
    .with-method = Second problème : { $method }
    .choice = Méthode du second paysage
side-diverged = A divergé
side-vacant = Une seconde méthode s’affichera ici, à la même itération et à la même échelle.

tool-quantity = Quantité
tool-gap = Écart
tool-distance = Distance²
tool-stationarity = Gradient²
tool-slopes = Pentes
tool-pin = Épingler
tool-unpin = Retirer « { $name } »
tool-pins-full = Le graphique peut contenir { $limit } bandes épinglées. Retirez-en une pour en épingler une autre.
tool-band = Bande de { $name }
tool-source = Source
tool-this-run = Cette exécution
tool-martingale = Martingale
tool-fair-coin = Pile ou face
tool-jackpot = Gros lot
tool-sweep = Balayage
tool-sweep-size = Pas
tool-sweep-map = Carte c × α
tool-sweep-horizon = Horizon
tool-worst-seed = Pire tirage
tool-options = Options
tool-with-data = Voir les données
tool-more-bounds = Autres bornes
tool-focus-average = Activer SGD moyenné
tool-per-gradient = Par gradient
tool-linear-time = Temps linéaire
tool-variance = Variance
tool-edit-points = Modifier les points
tool-drag = Déplacer
tool-add = Ajouter
tool-add-positive = Ajouter ●
tool-add-negative = Ajouter ○
tool-remove = Retirer
tool-fit-axes = Ajuster les axes
tool-distribution = Loi
tool-own-problem = Ce problème
tool-optimism = Optimisme
tool-stop-following = Ne plus suivre le tirage { $seed }
tool-bound = { $name } ({ $id })
tool-withheld-bounds = Une hypothèse de ces bornes est fausse ici. Cochez-en une pour voir laquelle.

cards-group = Théorèmes
cards-none-shown = Aucun théorème n’est affiché. Choisissez-en un dans « Autres bornes ».
cards-holds = vérifiée :
cards-fails = non vérifiée :
cards-more = Plus
cards-none = Le labo n’a ici aucun théorème sur { $method }.
rule-card = Aucune majoration
    .summary = Aucune preuve pour une règle saisie.
    .reason = Chaque majoration du labo est démontrée pour une mise à jour précise, comme w − ηg. Une règle saisie peut faire n’importe quelle mise à jour, et le labo ne vérifie pas laquelle. Ces tirages sont donc des indices, et non une garantie.
cards-hide = Masquer { $name }
cards-source = Source : { $credit }.

gallery-family = Type de problème
gallery-built-in = Prédéfini
gallery-data = Données
gallery-formula = Formule
gallery-own =
    .builtIn = Le vôtre
    .data = Vos données
    .formula = Votre fonction
gallery-more = Autres exemples…
typed-running = La fonction en cours
typed-as-read = Telle qu’elle a été lue
typed-claim = Je déclare qu’elle est convexe
typed-gradient = Gradient maximal B
typed-convexity = Forte convexité λ
typed-smoothness = Régularité L
typed-unknown = inconnu
typed-renamed = { $name } est lu comme { $variable }.
typed-renamed-two = { $name } est lu comme { $variable }, et { $otherName } comme { $otherVariable }.

series-optimum = optimum
series-touch = point de contact
series-before = avant
series-after = après
series-seeds = tirages
series-seed = tirage { $seed }
series-iterates = { $method }, itérés

summary-curve =
    { $course ->
        [level] { $name } commence et finit à { $to }.
        [falls] { $name } descend de { $from } à { $to }.
       *[rises] { $name } monte de { $from } à { $to }.
    }
summary-curve-with-dip =
    { $course ->
        [level] { $name } commence et finit à { $to }, avec un minimum de { $lowest } en { $at }.
        [falls] { $name } descend de { $from } à { $to }, avec un minimum de { $lowest } en { $at }.
       *[rises] { $name } monte de { $from } à { $to }, avec un minimum de { $lowest } en { $at }.
    }
summary-distances =
    { $minima ->
        [one] Distance du tirage { $seed } à ce point : { $distances }.
       *[other] Distance du tirage { $seed } au plus proche des { $minima } minima égaux : { $distances }.
    }
summary-place = { $name } : { $place }.
summary-figure = { $title }, en fonction de : { $xTitle }.
summary-chart = Graphique { $panel }.
summary-lost = perdu
summary-cloud = Pour { $method }, 90 % du nuage est à une distance d’au plus { $distance }.
summary-landscape = Paysage à l’itération { $step }. Départ en { $start }, { $optimumName } en { $optimum }.
summary-slice = La coupe va de { $from } à { $to }.
summary-stage = { $stage } mène en { $place }.
