proof-view-open = Voir la preuve
proof-view-tab = Preuve
    .about = La preuve d’une borne, ligne par ligne, et pourquoi la borne est lâche
proof-view-short = Lignes
proof-view-title = Preuve : { $name }
proof-view-close = Fermer la preuve
proof-view-why-loose = Pourquoi si lâche ?
proof-view-ladder = Lignes de la preuve
proof-view-assumptions = Hypothèses
proof-view-used = Cette ligne l’utilise.
proof-view-lines = Lignes de la preuve
proof-view-factor = Cette valeur divisée par la précédente
proof-view-stops = La preuve s’arrête ici.
proof-view-tight = Voir son exemple le plus serré
proof-view-theta = θ = { $value }. Le meilleur θ est { $best }.
proof-view-values-of = Valeurs pour
proof-view-all-seeds = Tous
proof-view-seed = Tirage { $seed }
proof-view-back = Précédente
proof-view-next = Ligne suivante
proof-view-cited = Voici la preuve de { $id }, que cite la ligne.
proof-view-return = Retour

proof-view-bibliography = Bibliographie

proof-picture-iterates = itérés
proof-picture-average = leur moyenne
proof-picture-middle = leur milieu
proof-picture-chord-title = Entre deux itérés, F est sous la corde.
proof-picture-mean-of-values = moyenne de F
proof-picture-value-of-mean = F au point moyen
proof-picture-iterate = itéré
proof-picture-downhill = −gradient
proof-picture-tangent-title = De l’itéré à l’optimum, F est au-dessus de la tangente.
proof-picture-tangent = tangente
proof-picture-before = avant projection : distance { $distance }
proof-picture-after = après projection : distance { $distance }
proof-picture-unmoved = dans le domaine : distance { $distance }
proof-picture-telescope-title = Avec un pas constant, chaque distance au carré intermédiaire se simplifie.

export-proof = Preuve
export-proof-hint = Ses formules en TeX, avec leurs valeurs
export-proof-value = Valeur à l’itération { $step } : { $value }
key-proof = Ligne précédente ou suivante d’une preuve ouverte
