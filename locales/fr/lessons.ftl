lesson-title-fitting-a-line = Ajuster une droite à des points
lesson-title-loss-landscape = La perte vue comme un paysage
lesson-title-one-example = Apprendre à partir d’un seul exemple
lesson-title-batches = Apprendre à partir d’un lot
lesson-title-choosing-a-step = Choisir le pas
lesson-title-classification = Trier en deux classes
lesson-title-overfitting = Le surapprentissage
lesson-title-noise = La descente de gradient face à SGD
lesson-title-step-sizes = Le pas
lesson-title-averaging = La moyenne des itérés et la preuve en 1/√T
lesson-title-azuma = Le joueur et Azuma
lesson-title-high-probability = De l’espérance à la grande probabilité
lesson-title-strong-convexity = La forte convexité
lesson-title-epoch-gd = Epoch-GD
lesson-title-bernstein = Bernstein face à Azuma
lesson-title-peeling = Pourquoi Azuma ne suffit pas à Epoch-GD
lesson-title-wrong-constant = Une mauvaise constante
lesson-title-proximal = SGD proximal
lesson-title-mini-batches = Les mini-lots
lesson-title-risk = Risque d’entraînement et risque de test
lesson-title-regularization = Régularisation, arrêt précoce et dropout
lesson-title-zero-order = Sans gradient
lesson-title-assumptions = Quand les hypothèses sont fausses
lesson-title-smooth-descent = La descente de gradient et la vitesse 1/t
lesson-title-regularized-average = La moyenne régularisée
lesson-title-bach-moulines = La récurrence de Bach–Moulines
lesson-title-schedules = Les suites de pas
lesson-title-own-method = Votre propre méthode
lesson-title-clipping = L’écrêtage du gradient
lesson-title-svrg = Réduire la variance avec SVRG
lesson-title-without-convexity = Sans convexité
lesson-title-limit-law = La loi limite
lesson-title-lower-bound = Une minoration

lessons-title = Cours
lessons-page = Page
lessons-course = Leçons
lessons-map = Carte des vitesses
lessons-notation = Notations
lessons-open-own = Ouvrir votre leçon…
course-track-basics = Des données à SGD
    .about = Commencez ici. Ces leçons ajustent une droite à des points, une itération à la fois, et ne demandent aucune théorie des probabilités.
course-track-theory = Pourquoi SGD fonctionne : la théorie
    .about = Ces leçons montrent à quelle vitesse chaque méthode converge, et comment on le démontre. Elles utilisent des moyennes, des variances et des probabilités.
course-start = Commencer le cours
course-continue = Continuer
course-next-place = { $title }, étape { $step } sur { $steps }
course-all-finished = Vous avez terminé toutes les leçons.
course-steps = { $steps } étapes
course-partly-finished = Étapes terminées : { $finished } sur { $steps }
course-finished = ✓ Terminée
course-builds-on = Prérequis : { $titles }
course-clearing-offered = Votre progression, vos prédictions et vos solutions restent dans ce navigateur.
course-clearing-asked = Effacer toute votre progression, vos prédictions et vos solutions ? Cette action est irréversible.
course-clearing-done = Votre progression, vos prédictions et vos solutions ont été effacées.
course-clear = Effacer la progression…
course-clear-confirm = Les effacer
course-keep = Les garder

tour-start = Faire la visite
tour-leave = Ouvrir le labo

lesson-region = Leçon
lesson-text = Texte de la leçon
lesson-prediction = Votre prédiction
lesson-question = La question
lesson-answer = ✓ La bonne réponse
lesson-predicted-right = ✓ Votre prédiction est juste
lesson-predicted-wrong = ✗ Votre prédiction
lesson-numbered = { $number }. { $title }
lesson-table-name =
    .week = semaine
    .constant = constante
    .height = hauteur
    .study = étude
    .sleep = sommeil
    .result = résultat
    .fail = échec
    .pass = réussite
lesson-to-summary = Résumé
lesson-score =
    { $count ->
        [one] Vous avez bien prédit { $right } réponse sur 1.
       *[other] Vous avez bien prédit { $right } des { $count } réponses.
    }
lesson-up-next = La leçon suivante est « { $title } ».
lesson-explain = Expliquer
lesson-next-lesson = Leçon suivante
lesson-next = Suivant
lesson-previous = Précédent
lesson-leave = Ouvrir dans le labo
lesson-step-of = Étape { $step } sur { $steps }
lesson-step-finished = Étape { $step } sur { $steps }, terminée
lesson-warnings =
    { $count ->
        [one] 1 point à corriger dans le fichier de cette leçon
       *[other] { $count } points à corriger dans le fichier de cette leçon
    }
lesson-warning-line = Ligne { $line }.
lesson-warnings-more =
    { $count ->
        [one] Il y en a 1 autre.
       *[other] Il y en a { $count } autres.
    }

lesson-error-not-object = son bloc JSON doit contenir un objet
lesson-error-two-blocks = a deux blocs JSON de suite ; mettez « ### Pourquoi » avant le second
lesson-error-two-explanations = a deux titres « ### », mais une seule explication est possible ; écrivez « #### » pour un titre à l’intérieur de celle-ci
lesson-error-no-title = Une leçon doit commencer par son titre, sous la forme « # Titre », ou avoir un champ title dans son en-tête.
lesson-error-too-long = Une leçon peut compter { $max } caractères, et celle-ci en a davantage.
lesson-error-step-count = Une leçon doit avoir de 1 à { $max } étapes, chacune commençant par « ## Son titre ».
lesson-error-in-step = Étape { $step }, « { $title } » : { $reason } (ligne { $line })
lesson-error-not-json = son bloc n’est pas du JSON : { $reason }
lesson-error-tools = tools : doit être une liste de noms pris parmi { $names }
lesson-error-unknown-field = { $field } : champ inconnu ; les champs possibles ici sont scenario, view, goal, tools, openCards, landscapeFirst
lesson-error-not-flag = { $field } : doit valoir true ou false
lesson-error-field-not-object = { $field } : doit être un objet

lesson-warning-tex-as-text = Ce TeX est affiché comme du texte. Placez-le entre deux signes $ qui le touchent.
lesson-warning-html = Le HTML est affiché comme du texte. Écrivez-le en Markdown.
lesson-warning-not-heading = Ceci n’est pas lu comme un titre. Mettez une espace après ses signes #.
lesson-warning-not-choice = Ceci n’est pas lu comme un choix. Commencez sa ligne par “- [ ] ” ou “- [x] ”.
lesson-warning-not-link = Ceci n’est pas lu comme un lien. Écrivez [texte](adresse), sans espace dans l’adresse ni avant elle.
lesson-warning-not-table = Ceci n’est pas lu comme un tableau. Mettez sous sa première ligne une ligne telle que |---|---|, avec autant de cellules.
lesson-warning-colon-block = Les blocs entre des lignes ::: ne sont pas lus. Utilisez une citation, dont les lignes commencent par >.
lesson-warning-no-right-choice = Aucun choix n’est marqué comme juste. Écrivez « - [x] » devant le bon.
lesson-warning-no-wrong-choice = Tous les choix sont marqués comme justes. Écrivez « - [ ] » devant les mauvais.
lesson-warning-one-choice = Il n’y a qu’un choix. Ajoutez-en un autre avec « - [ ] ».
lesson-warning-no-explanation = Le bon choix n’est jamais montré. Ajoutez une explication sous « ### Pourquoi ».
lesson-warning-item-without-box = Cet élément ne fait pas partie des choix voisins. Commencez-le par “- [ ] ”.
lesson-warning-split-choices = Un autre texte sépare les choix, et les étudiants ne peuvent en retenir qu’un seul en tout. Indentez les lignes suivantes d’un choix, ou commencez une nouvelle étape.
lesson-warning-misplaced-choices = Ces choix ne peuvent pas être sélectionnés. Placez-les entre le titre « ## » d’une étape et son « ### Pourquoi », hors de toute citation.
lesson-warning-misplaced-json = Ce bloc JSON ne définit aucune figure. Placez-le sous le titre « ## » d’une étape, hors de toute citation.
lesson-warning-second-title = Seul le titre de la leçon a un seul #. Commencez une étape par « ## ».
lesson-warning-open-comment = Ce commentaire masque le reste de la leçon. Terminez-le par -->.
lesson-warning-open-block = Ce bloc contient le reste de la leçon. Terminez-le par une ligne ```.
lesson-warning-unmarked-json = Ce bloc est affiché comme du code. Pour qu’il définisse la figure, commencez-le par ```json.
lesson-warning-extra-cells = Cette ligne a plus de cellules que la première ligne du tableau. Retirez-en, ou écrivez une barre sous la forme \|.
lesson-warning-image = Une leçon ne charge aucune image ; seule la description est donc affichée. Mettez plutôt un lien vers l’image.
lesson-warning-front-matter = L’en-tête est ignoré : { $reason }. Mettez tout texte contenant un deux-points ou une barre oblique inverse entre 'guillemets simples'.
lesson-warning-front-matter-long = il compte plus de { $max } caractères

lesson-tex-bad-definition = Ce type de macro ne peut pas être lu. Écrivez-la sous la forme \newcommand{"{"}\name{"}"}[2]{"{"}#1 + #2{"}"}.
lesson-tex-unknown-definition = Ce type de macro ne peut pas être lu. Utilisez \newcommand.
lesson-tex-bad-environment = Écrivez \begin{"{"}name{"}"} sans espaces, et avec au plus 9 colonnes pour alignat.
lesson-tex-reference = Les renvois ne sont pas suivis. Numérotez la formule avec \tag{"{"}1{"}"}, et écrivez (1).
lesson-tex-no-argument = Il manque à { $command } un argument ou une accolade fermante. Ajoutez ce qui manque.
lesson-tex-macro-too-long = Les macros peuvent écrire { $inFormula } symboles dans une formule et { $inLesson } dans une leçon, et { $name } en écrit davantage. Vérifiez qu’elle ne s’appelle pas elle-même.
lesson-tex-too-long = Une formule peut compter { $max } caractères, une fois ses macros développées. Scindez-la.
lesson-tex-mistake = Une formule contient une erreur. Corrigez-la, ou définissez sa commande avec \newcommand.
lesson-tex-known-mistake = Une formule contient une erreur ({ $reason }). Corrigez-la, ou définissez sa commande avec \newcommand.

lesson-link-unknown-scheme = Le lien vers « { $address } » est affiché comme du texte brut. Commencez-le par https://, mailto:, method:, bound:, mark: ou lesson:.
lesson-link-no-method = Le lien vers « { $address } » ne désigne aucune méthode de cette figure. Utilisez { $choices }.
lesson-link-method-choice = method:{ $index } pour { $name }
lesson-link-no-bound =
    { $count ->
        [0] Le lien vers « { $address } » ne désigne aucune borne de cette figure. Elle n’en a pas ; retirez donc le lien.
       *[other] Le lien vers « { $address } » ne désigne aucune borne de cette figure. Choisissez parmi { $ids }.
    }
lesson-link-no-mark = Le lien vers « { $address } » ne désigne aucun repère. Choisissez parmi { $names }.
lesson-link-no-lesson = Le lien vers « { $address } » ne désigne aucune leçon intégrée. Utilisez un identifiant du manuel, comme lesson:azuma.
lesson-link-no-step = Le lien vers « { $address } » ne désigne aucune étape de cette leçon. Utilisez une étape de 1 à { $steps }.

lesson-too-long-for-link = La leçon était trop longue pour ce lien, qui ne contient donc que sa figure. Demandez le fichier de la leçon.
lesson-loose-blocks = Les titres indentés, et les blocs indentés ou non marqués exactement ```json, sont affichés comme du texte tant que ceci n’est pas corrigé. { $reason }
lesson-unknown-id = lesson : « { $id } » ne figure pas parmi { $ids }
lesson-no-such-step = lesson.step : cette leçon n’en a que { $steps }
