table-open = Utiliser votre tableau…
table-title = Utiliser votre tableau
table-choose-file = Choisir un fichier
table-paste = Collez des cellules ici
table-paste-hint = ou déposez un fichier CSV ou collez des cellules ici. Les données ne quittent jamais votre navigateur.
table-pasted = Tableau collé
table-typed = Tableau saisi
table-reading = Lecture…
table-use = Utiliser ces données
table-named = { $name } : { $message }

table-reading-options = Comment le texte est lu
table-auto = auto
table-auto-guess = auto : { $guess }
table-separator = Séparateur
table-separator-comma = virgule
table-separator-semicolon = « ; »
table-separator-tab = tabulation
table-separator-bar = barre
table-separator-spaces = espaces
table-decimal = Signe décimal
table-decimal-point = point : 1.5
table-decimal-comma = virgule : 1,5
table-header = En-tête
table-header-none = aucun
table-header-line = ligne { $line }
table-first-line = Première ligne
table-last-line = Dernière ligne

table-preview = Les premières et dernières lignes, telles qu’elles sont lues
table-raw-preview = Les premières lignes du texte
table-left-out =
    { $reason ->
        [title] Ignoré (titre) :
        [units] Ignoré (unités) :
        [comment] Ignoré (commentaire) :
        [repeated-header] Ignoré (en-tête répété) :
        [summary] Ignoré (récapitulatif) :
        [outside-range] Ignoré (hors des lignes choisies) :
       *[note] Ignoré (note) :
    }
table-more-rows =
    { $count ->
        [one] { $count } autre ligne
       *[other] { $count } autres lignes
    }
table-more-left-out =
    { $count ->
        [one] { $count } autre ligne ignorée
       *[other] { $count } autres lignes ignorées
    }
table-unnamed-column = Colonne { $number }
table-intercept-column = constante

table-feature = Variable { $number }
table-feature-intercept = aucune : un terme constant
table-target = Cible
table-class-positive = Classe +1
table-class-negative = Classe −1
table-standardize = Standardiser (variance 1)
table-move-origin = Déplacer l’origine pour ajuster un terme constant

table-rows =
    { $count ->
        [one] { $count } ligne.
       *[other] { $count } lignes.
    }
table-rows-standardized =
    { $count ->
        [one] { $count } ligne, standardisée.
       *[other] { $count } lignes, standardisées.
    }
table-rows-missing =
    { $count ->
        [one] { $count } ligne à valeurs manquantes ignorée.
       *[other] { $count } lignes à valeurs manquantes ignorées.
    }
table-rows-other-classes =
    { $count ->
        [one] { $count } ligne d’une autre classe ignorée.
       *[other] { $count } lignes d’autres classes ignorées.
    }
table-skipped-lines =
    { $more ->
        [0] Hors données : ligne { $lines }.
       *[other] Hors données : ligne { $lines } et { $more } de plus.
    }
table-dropped-index = La colonne des noms de lignes est ignorée.
table-class-signs = « { $positive } » vaut +1 et « { $negative } » vaut −1.
table-no-intercept = L’ajustement n’a pas de terme constant.
table-separable = Une droite sépare les classes, donc la perte logistique n’a pas de minimiseur. Une pénalité L2 de { $l2 } est ajoutée.

table-quoted = « { $value } »
table-too-large = Le fichier dépasse { $megabytes } Mo. Ne gardez que les lignes et les colonnes nécessaires.
table-not-text = Le fichier n’est pas du texte : c’est peut-être un classeur .xlsx. Enregistrez-le au format « CSV UTF-8 », ou copiez les cellules et collez-les.
table-too-many-rows = Le tableau a plus de { $limit } lignes. Utilisez-en un échantillon.
table-too-wide = La ligne { $line } est trop longue : un tableau peut avoir { $limit } colonnes. Gardez les colonnes nécessaires, avec un exemple par ligne.
table-no-rows = Le tableau n’a aucune ligne de données. Mettez un exemple par ligne.
table-unpaired-quote = Ligne { $line } : les guillemets autour de { $cell } ne vont pas par paires. Fermez les guillemets, et doublez tout guillemet situé dans une cellule.
table-too-few-cells =
    { $count ->
        [one] Ligne { $line } : { $cells } a { $count } cellule, mais le tableau a { $columns } colonnes. Écrivez NA pour chaque valeur manquante.
       *[other] Ligne { $line } : { $cells } a { $count } cellules, mais le tableau a { $columns } colonnes. Écrivez NA pour chaque valeur manquante.
    }
table-too-many-cells = Ligne { $line } : { $cells } a { $count } cellules, mais le tableau a { $columns } colonnes. Mettez entre guillemets toute cellule qui contient le séparateur.
table-too-many-commas = Ligne { $line } : { $cells } a { $count } cellules, mais le tableau a { $columns } colonnes. Mettez entre guillemets toute cellule qui contient le séparateur, et écrivez les nombres décimaux avec un point.
table-two-headers = Les lignes { $firstLine } ({ $first }) et { $secondLine } ({ $second }) ressemblent toutes deux à l’en-tête. Indiquez la ligne d’en-tête.
table-names-or-data = Ligne { $line } : { $cells } peut contenir des noms de colonnes ou des données. Indiquez la ligne d’en-tête, ou précisez qu’il n’y en a pas.
table-one-number-or-two = Ligne { $line } : { $cells } peut être un nombre ou deux. Indiquez le séparateur, ou nommez les deux colonnes.
table-both-marks = Ligne { $commaLine } : { $comma } exige une virgule décimale, mais { $point }, à la ligne { $pointLine }, exige un point décimal. Utilisez le même signe dans toute la colonne.
table-ambiguous-number = Ligne { $line } : { $cell } peut valoir { $withPoint } ou { $withComma }. Indiquez le signe décimal, ou enregistrez le tableau sans séparateur de milliers.

table-bad-header-line = La ligne { $line } ne peut pas être l’en-tête : elle est vide, ou vient après la dernière ligne.
table-data-above-header = Les données doivent commencer sous l’en-tête, qui est à la ligne { $line }.
table-last-before-first = La dernière ligne de données, { $last }, vient avant la première, { $first }.
table-not-bytes = readTable attend des octets. Pour du texte, passez new TextEncoder().encode(text).
table-option-delimiter = delimiter : doit être un seul caractère, autre qu’un guillemet ou un saut de ligne
table-option-decimal = decimal : doit être "." ou ","
table-option-line = { $name } : doit être un entier, au moins égal à 1

table-column-used-twice = Choisissez une colonne différente pour chaque variable explicative et pour la cible.
table-no-complete-row = Aucune ligne n’a de valeur dans toutes les colonnes choisies. Choisissez d’autres colonnes.
table-not-a-number = Ligne { $line } : { $cell }, dans la colonne { $column }, n’est pas un nombre. Corrigez la cellule, laissez-la vide, ou choisissez une autre colonne.
table-not-two-words =
    { $count ->
        [1] La colonne { $column } contient des mots, et n’a qu’une valeur : { $words }. Une variable explicative exige des nombres, ou exactement deux mots différents.
       *[other] La colonne { $column } contient des mots, et a plus de deux valeurs : { $words }. Une variable explicative exige des nombres, ou exactement deux mots différents.
    }
table-extreme-numbers = Les nombres de la colonne { $column } sont trop grands ou trop petits. Changez leur unité.
table-too-many-classes = La colonne { $column } a plus de { $limit } valeurs différentes ; elle ne contient donc pas des classes. Choisissez une autre cible, ou utilisez la perte quadratique si elle contient des nombres.
table-one-class = La colonne { $column } n’a qu’une classe, { $label }. Choisissez une cible qui en a deux.
table-same-class = Choisissez deux classes différentes.
table-empty-class = Aucune ligne de la classe { $label } n’a de valeur dans toutes les colonnes choisies. Choisissez d’autres colonnes.
table-no-boundary = Avec un terme constant, le meilleur ajustement pour la perte { $loss ->
        [squared] quadratique
        [hinge] charnière
       *[logistic] logistique
    } met toutes les lignes dans une même classe ; il n’a donc pas de frontière. Choisissez une autre perte ou d’autres variables explicatives, ou désactivez le terme constant.
