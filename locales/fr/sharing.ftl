share-title = Partager
share-preview = Aperçu
share-panels = Panneaux
share-controls = Commandes
share-autoplay = Lecture à l’ouverture
share-link = Lien
share-link-hint = Ouvre cette figure, avec les mêmes nombres.
share-long-link-hint = Certaines messageries coupent un lien aussi long. Mettez-le sur une page de cours.
share-iframe = Iframe
share-iframe-hint = Pour Canvas, Moodle, les diapositives et les notebooks.
share-element = Élément
share-element-hint = Pour les pages autorisées à exécuter des scripts.
share-qr-code = Code QR
share-qr-code-enlarge = Agrandir le code QR
share-qr-code-hint = Cliquez dessus pour l’afficher en plein écran dans un amphi.
share-no-clipboard = Cette page n’a pas accès au presse-papiers. Copiez le texte à la main.
share-too-long-to-show = Trop long pour être affiché ici. « Copier » prend tout le texte.
share-copy = Copier
share-copied = Copié
share-file = Fichier de scénario
share-file-hint = Ou déposez-en un sur la page.
share-save = Enregistrer
share-open = Ouvrir…
share-field = { $title } : texte
share-lesson-too-large = Cette leçon est trop volumineuse pour un lien.
share-data-too-large = Ce jeu de données est trop volumineux pour un lien.
share-use-file = Enregistrez le fichier de scénario et distribuez-le. Rien n’y est omis.
share-use-file-or-element = Enregistrez le fichier de scénario et distribuez-le, ou utilisez l’élément. Rien n’y est omis.
share-no-qr-code = Ce lien est trop long pour un code QR.
share-no-snippets = Pour intégrer le labo à une autre page, partagez depuis un exemplaire complet. Celui-ci est un fichier unique, et l’intégration exige les autres fichiers.
share-local-only = Cette adresse ne fonctionne que sur votre ordinateur. Partagez depuis un exemplaire publié du labo.
share-all = Tout
share-none = Aucun

link-damaged = Ce lien est endommagé : il a été tronqué ou modifié en route. Redemandez-le en entier.
link-data-elsewhere = Le jeu de données était trop volumineux pour ce lien, et ne se trouve que dans le navigateur qui l’a créé. Demandez le fichier de scénario.
link-no-scenario = Ce lien ne contient aucun scénario. Utilisez le lien que donne « Partager ».
link-later-format = Ce lien est au format { $format }, d’une édition plus récente. Celle-ci lit le format { $supported }.
link-store-refused = Ce navigateur ne conservera pas le jeu de données si la page est rechargée. Enregistrez un fichier de scénario.

export-no-png = Le navigateur n’a pas pu créer de PNG.

present-start = Présenter
help-title = Touches et thème
present-bounds = Bornes une à une
present-all-controls = Tous les réglages
present-stop = Quitter la présentation

key-present = Présenter, ou quitter la présentation
key-bounds = Masquer les bornes, puis les montrer une à une
key-play = Lecture ou pause
key-step = Reculer, avancer d’une itération
key-rewind = Retour à l’itération 0
key-new-seed = Autre graine
key-step-size = Réduire, augmenter le pas
key-focus = Activer la méthode suivante
key-panel = Panneau précédent, suivant
key-all-controls = Tous les réglages, pendant la présentation
key-help = Cette liste de touches
key-name =
    .tab = Tab
    .shift = Maj
    .enter = Entrée
    .page-up = Pg préc
    .page-down = Pg suiv
key-tab = Atteindre le paysage, son point de départ ou le graphique
key-arrows = Avec ↑ et ↓ : déplacer ou tourner le paysage, déplacer le point, ou déplacer le curseur du graphique
key-shift = Avec une touche fléchée : aller cinq fois plus loin
key-enter = Cliquer à l’endroit du curseur, ou suivre le tirage le plus proche du centre du paysage
key-page = Étape précédente, suivante de la leçon. Une télécommande de présentation envoie ces touches.
help-anywhere = Partout
help-single-keys = Activer ces raccourcis à une touche
help-on-picture = Sur une figure
help-in-lesson = Dans une leçon
help-without-dragging = Au lieu de faire glisser
help-click-instead = Cliquez sur un point, puis là où il doit aller. Double-cliquez sur le paysage pour le centrer à cet endroit, ou pour le tourner.
help-theme = Thème
help-theme-auto = Système
help-theme-light = Clair
help-theme-dark = Sombre

file-too-large = { $name } dépasse la taille maximale d’un fichier de scénario, { $megabytes } Mo.
file-too-many-values = il contient plus de valeurs que le plus long des tableaux
file-not-an-object = il doit contenir un objet JSON
file-unreadable = { $name } n’est pas un fichier de scénario : { $reason }
file-overtaken = { $name } n’a pas été ouvert, car le labo a été modifié entre-temps.
file-refused = { $name } : { $reason }
export-title = Exporter
export-landscape = Paysage
export-computing = Calcul…
export-loop = Depuis la première itération, en boucle.
export-slow-loop = Au ralenti depuis l’itération { $step }, en boucle.
export-film-length = Durée
export-film-steps =
    { $steps ->
        [one] 1 itération
       *[other] { $steps } itérations
    }
export-animation = Animation
export-cancel = Annuler
export-empty-at-start = Rien n’est tracé à l’itération 0. Passez d’abord à une itération ultérieure.
export-at-step = À l’itération { $step }.
export-chart = Graphique { $panel }
export-empty = Rien n’est tracé. { $caption }
export-no-picture = Aucune figure n’est affichée.
export-hint = Les figures sont sur fond blanc, à une taille adaptée à une page. Pour un autre graphique, ouvrez d’abord son onglet.
export-chinese-tex = Un fichier pgfplots qui contient du chinois demande XeLaTeX ou LuaLaTeX, et le paquet ctex.
export-making-gif = Création du GIF
export-nothing-to-film = Il n’y a rien à tracer. { $caption }
export-clock = t = { $step } sur { $steps }
export-with-caption = Ajouter une légende avec les réglages et la signification des bandes

figure-chart = { $panel }.
figure-chart-at = { $panel } à l’itération { $step }.
figure-chart-of = { $panel } à l’itération { $step }, avec { $method } comme méthode active.
figure-landscape = Le paysage à l’itération { $step }, avec les lignes de niveau de la fonction.
figure-one-step = Il montre les parties d’une itération de { $method } sur le tirage { $seed }.
figure-pin = La bande épinglée « { $name } » a les mêmes réglages, sauf les suivants.
figure-second-problem = Le second problème a les mêmes réglages, sauf les suivants.
figure-swept = Ces réglages s’appliquent, sauf ceux que le balayage fait varier.
figure-paths = Chaque trajectoire est la sortie d’une méthode sur le tirage { $seed }.
figure-cloud = Les points sont les sorties de { $method } sur { $seeds } tirages, et le contour en contient 90 %.
figure-bands =
    .convergence = À chaque itération, une bande à 90 % va du quantile à 5 % au quantile à 95 % des tirages, et une bande à 50 % de 25 % à 75 %. Les bandes montrent combien les tirages diffèrent. Ce ne sont pas des intervalles de confiance.
    .martingale = À chaque itération, la bande va du quantile à 5 % au quantile à 95 % des tirages.
    .risk = À chaque itération, une bande va du quantile à 5 % au quantile à 95 % des tirages.
    .sweep = Pour chaque réglage, une bande va du quantile à 5 % au quantile à 95 % des écarts finaux des tirages.
    .erm = Pour chaque taille d’échantillon, une bande va du quantile à 5 % au quantile à 95 % des jeux de données.
    .limit = Chaque point est un tirage. L’ellipse contient 90 % de la loi normale dont les points s’approchent quand t croît.
    .tail = La bande est un intervalle de confiance à 95 % pour la vraie proportion en chaque valeur, que les tirages ne font qu’estimer.
figure-bound = « { $name } » : { $meaning }
figure-coin =
    .fair = Les paris sont des lancers d’une pièce équilibrée.
    .jackpot = Les paris sont équitables, avec un gros lot rare.
figure-setting = { $label } = { $value }
figure-group = { $name } : { $settings }.
figure-sentence = { $settings }.
figure-yes = oui
figure-rows =
    { $rows ->
        [one] 1 ligne
       *[other] { $rows } lignes
    }
figure-objective =
    .quadratic = quadratique
    .huber = Huber
    .data = perte moyenne sur un tableau
    .generated = perte moyenne sur des exemples générés
    .formula = saisie
    .ripples = une cuvette à ondulations
figure-field =
    .step = Pas ηₖ
    .text = f
    .update = Règle de mise à jour
    .truth = Vrais poids
    .dataSeed = Graine des données
    .min = Coin inférieur
    .max = Coin supérieur
figure-rule =
    .horizon = R/(M√T)
    .robbins-monro = R/(G√k)
    .strongly-convex = 1/(λk)
    .weighted = 2/(λ(k + 1))
