goal-error-field = goal.{ $field } : champ inconnu ; les champs possibles ici sont { $fields }
goal-error-statistic = goal.statistic : doit figurer parmi { $names }
goal-error-at-most = goal.atMost : doit être un nombre de 1e-15 à 1e15
goal-error-kinds = goal.kinds : doit être une liste de noms pris parmi { $names }
goal-error-variants = goal.variants : doit être une liste d’au plus { $max } objets, chacun étant une modification du scénario
goal-error-variant-methods = goal.variants : une variante modifie le problème, donc elle ne peut pas avoir de champ methods
goal-error-variant = variante { $number } : { $reason }
goal-error-in-explanation = goal : se place dans le bloc de la question, avant « ### Pourquoi »

goal-warning-no-variant = Une règle saisie telle que w = 0 pourrait atteindre ce but sans utiliser de gradient. Ajoutez une variante qui déplace l’optimum.

solution-not-method = La solution n’est pas une méthode.
solution-kind = Ce défi n’autorise que ces types de méthode : { $kinds }.
solution-own-batch = La taille du lot et l’échantillonnage font partie du problème. Une solution ne peut pas fixer les siens.

challenge-goal =
    .mean = But : après { $steps } itérations, l’écart moyen vaut au plus { $value }.
    .median = But : après { $steps } itérations, l’écart médian vaut au plus { $value }.
    .upper = But : après { $steps } itérations, { $percent } % des tirages ont un écart d’au plus { $value }.
challenge-variants =
    { $count ->
        [one] La même méthode doit aussi réussir sur 1 variante du problème.
       *[other] La même méthode doit aussi réussir sur { $count } variantes du problème.
    }
challenge-locked = Le problème d’un défi est verrouillé, et seule votre méthode peut changer. Pour modifier le reste, utilisez « Ouvrir dans le labo ».
challenge-hint = Indice { $number }.
challenge-show-hint = Voir l’indice { $number } sur { $count }
challenge-no-more-hints = Il n’y a plus d’indice
challenge-method = Votre méthode
challenge-method-is = Votre méthode : { $name }
challenge-start-again = Recommencer
challenge-checking = Vérification de votre méthode…
challenge-passed = ✓ Réussi. Votre méthode atteint le but.
challenge-passed-narrowly = ✓ Réussi, mais de justesse. Avec d’autres nombres aléatoires, votre méthode peut échouer.
challenge-fails =
    .mean = ✗ Pas encore. L’écart moyen finit au-dessus du but.
    .median = ✗ Pas encore. L’écart médian finit au-dessus du but.
    .upper = ✗ Pas encore. Trop de tirages finissent au-dessus du but.
challenge-diverges = ✗ Pas encore. Certains tirages divergent ou ne sont plus définis.
challenge-variant-fails = ✗ Pas encore. Votre méthode échoue sur la variante { $number }.
challenge-variant-diverges = ✗ Pas encore. Certains tirages divergent sur la variante { $number }.
challenge-results = Le résultat sur chaque problème
challenge-problem = Problème
challenge-variant = Variante { $number }
challenge-show-problem = Montrer ce problème dans les figures

course-track-challenges = Défis
    .about = Dans un défi, vous réglez ou inventez une méthode jusqu’à ce qu’elle atteigne un but. Vous pouvez rendre vos solutions.
course-challenges =
    { $count ->
        [one] 1 défi
       *[other] { $count } défis
    }
course-more-challenges = Défis dans d’autres leçons
course-challenge-passed = ✓ Réussi
lesson-title-challenges = À vous de régler

hand-in-open = Rendre
hand-in-title = Rendre la copie
hand-in-about = Votre nom, vos prédictions et vos solutions sont enregistrés dans un fichier destiné à votre enseignant. Rien n’est envoyé nulle part. Pour reprendre votre travail plus tard, déposez le fichier sur la page.
hand-in-state =
    .missing = Sans réponse
    .predicted = Prédiction faite
    .passed = ✓ Réussi
    .failed = ✗ Non réussi
hand-in-name = Votre nom
hand-in-needs-name = Saisissez d’abord votre nom.
hand-in-save = Enregistrer le fichier
hand-in-saved = Votre navigateur enregistre { $name }. Remettez ce fichier à votre enseignant.
hand-in-reopen = Ouvrir un fichier enregistré…
hand-in-needs-lesson = Cette copie porte sur la leçon « { $title } ». Ouvrez d’abord cette leçon, puis la copie.

hand-in-too-large = Le fichier est trop volumineux. Une copie fait au plus { $megabytes } Mo.
hand-in-not-json = Le fichier est endommagé : ce n’est pas du JSON.
hand-in-not-one = Le fichier n’est pas une copie : il doit avoir les champs student, lesson et answers.
hand-in-version = Le fichier n’est pas une copie de version { $supported }.
hand-in-other-lesson = Le fichier porte sur une autre leçon, « { $title } ».
hand-in-more-steps = Le fichier porte sur une autre version de la leçon : il a { $count } étapes, et la leçon en a { $steps }.

marking-no-answer = Sans réponse
marking-choice = Choix { $number }
marking-not-choice = La réponse ne figure pas parmi les choix.
marking-diverged = Certains tirages divergent ou ne sont plus définis.
marking-refused = La solution ne peut pas être exécutée. { $reason }
marking-too-costly = La solution est trop coûteuse. Elle a été arrêtée après { $seconds } secondes.
marking-nothing-to-mark = Cette leçon n’a ni but ni question à choix ; il n’y a donc rien à corriger.

marks-open = Corriger des copies…
marks-title = Corriger des copies
marks-about = Déposez ici les fichiers de vos étudiants, avec le fichier Markdown de votre leçon, sauf si elle est intégrée. Chaque solution est réexécutée avec de nouveaux nombres aléatoires. Aucun fichier ne quitte cet ordinateur.
marks-choose = Choisir des fichiers…
marks-needs-hand-ins = La leçon est { $name }. Ajoutez maintenant les fichiers de vos étudiants.
marks-needs-lesson = Ajoutez le fichier Markdown de la leçon « { $title } ».
marks-no-hand-in = Aucun de ces fichiers n’est une copie.
marks-progress = Fichiers corrigés : { $done } sur { $count }…
marks-done =
    { $count ->
        [0] Aucun fichier n’a été vérifié.
        [one] 1 fichier a été vérifié.
       *[other] { $count } fichiers ont été vérifiés.
    }
marks-unread =
    { $count ->
        [one] 1 fichier n’a pas pu être corrigé, et sa ligne dit pourquoi.
       *[other] { $count } fichiers n’ont pas pu être corrigés, et leurs lignes disent pourquoi.
    }
marks-lesson-from-file = La leçon est « { $title } », tirée de { $name }.
marks-lesson-opened = La leçon est « { $title } », telle qu’elle a été ouverte sur cette page.
marks-lesson-built-in = La leçon est la leçon intégrée « { $title } ».
marks-seed = La graine aléatoire est { $seed }.
marks-cut = Seules les { $max } premières lignes sont affichées ici. Le CSV les contient toutes.
marks-download = Télécharger le CSV
marks-table = Résultats
marks-column =
    .file = Fichier
    .student = Étudiant
    .step = Étape
    .passed = Réussi
    .value = Valeur
marks-yes = ✓ Oui
marks-no = ✗ Non
