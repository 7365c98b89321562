slides-title = Diapositives
slides-add = Ajouter en diapositive
slides-edit = Modifier les diapositives
slides-added = La figure a été ajoutée comme diapositive { $number }.
slides-unstored = Ce navigateur ne peut pas conserver le brouillon. Enregistrez-le dans un fichier avant de fermer la page.
slides-too-many = Une leçon a au plus { $max } diapositives. Retirez-en une, ou commencez une nouvelle leçon.
slides-too-long = Avec cette figure, la leçon dépasserait { $max } caractères. La cause habituelle est un long tableau : utilisez moins de lignes.
slides-empty = Il n’y a pas encore de diapositive. Préparez une figure dans le labo, puis choisissez « Ajouter en diapositive » dans « Autres actions ». Ou ouvrez une leçon que vous avez enregistrée ou écrite.

slides-lesson-title = Titre de la leçon
slides-untitled-lesson = Mon cours
slides-open = Ouvrir
slides-open-file = Un fichier Markdown…
slides-open-playing = La leçon affichée dans le labo
slides-open-new = Une nouvelle leçon vide
slides-open-draft =
    { $count ->
        [0] Brouillon précédent : { $title } (aucune diapositive)
        [one] Brouillon précédent : { $title } (1 diapositive)
       *[other] Brouillon précédent : { $title } ({ $count } diapositives)
    }
slides-save = Enregistrer en Markdown
slides-try = Essayer la diapositive
slides-around = Introduction et résumé de la leçon
slides-introduction = Affiché au-dessus de la première diapositive
slides-summary = Ce que vous avez appris
slides-summary-hint = - Commencez chaque point par un tiret.

slides-add-present = Ajouter la figure du labo
slides-move-up = Monter la diapositive
slides-move-down = Descendre la diapositive
slides-remove = Retirer
slides-undo = Annuler
slides-removed = La diapositive { $number } a été retirée.
slides-done =
    .picture = La figure a été remplacée.
    .choices = Des choix ont été retirés.
    .hints = Un indice a été retiré.
    .explanation = L’explication a été retirée.
    .goal = Le but ou une variante a été retiré.
slides-kind =
    .picture = Figure seule
    .text = Texte
    .question = Question
    .goal = But

slides-slide-title = Titre de la diapositive
slides-text = Texte
slides-text-hint = Écrivez en Markdown, avec des formules comme $\eta = 1/t$. Sans texte, la figure remplit l’écran.
slides-question = Question
slides-question-add = Ajouter une question
slides-question-remove = Retirer la question
slides-question-hint = Posez-la dans le texte ci-dessus, et cochez chaque bon choix.
slides-choice = Choix { $number }
slides-choice-right = Le choix { $number } est juste
slides-choice-add = Ajouter un choix
slides-choice-remove = Retirer le choix { $number }
slides-explanation = Explication
slides-why = Pourquoi
slides-explanation-add = Ajouter une explication
slides-explanation-remove = Retirer l’explication
slides-explanation-text = Affiché après « Expliquer »
slides-offers = Panneaux et commandes de cette diapositive
slides-open-cards = Ouvrir les fiches des théorèmes
slides-page-slide = Diapositive
slides-load = Charger dans le labo
slides-take = Prendre la figure du labo
slides-picture-hint = Pour modifier cette figure, chargez-la dans le labo et ajustez-la. Revenez ensuite ici et prenez la figure du labo.

slides-goal = But
slides-goal-add = Ajouter un but
slides-goal-remove = Retirer le but
slides-goal-hint = Les étudiants modifient la première méthode jusqu’à ce que son écart final soit assez petit.
slides-statistic = Écart final
    .mean = moyenne
    .median = médiane
    .upper = quantile 1 − δ
slides-at-most = Au plus
slides-goal-not-number = « { $typed } » ne peut pas être un but. Écrivez un nombre strictement supérieur à 0, comme 0,01 ou 1e-3.
slides-kinds = Méthodes autorisées
slides-variant-hint = Une solution doit aussi réussir sur chaque variante. Ajoutez-en une avec un autre optimum, pour que la solution ne puisse pas se contenter de donner la réponse.
slides-variant-add = Ajouter le problème du labo comme variante
slides-variant-same = Le labo montre le même problème que cette diapositive. Modifiez d’abord le problème dans le labo.
slides-variant-remove = Retirer la variante { $number }
slides-hint = Indice { $number }
slides-hint-title = Indice
slides-hint-add = Ajouter un indice
slides-hint-remove = Retirer l’indice { $number }
