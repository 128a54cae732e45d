deck-at-row = ligne { $row } : { $message }
deck-at-cell = ligne { $row }, colonne { $column } : { $message }

deck-too-large = il dépasse la limite de { $kB } ko
deck-unpacks = décompressé, il est bien trop gros pour un paquet : copie les cartes dans un nouveau classeur
deck-not-xlsx = ce n’est pas un classeur lisible : enregistre-le en .xlsx, sans mot de passe
deck-no-header = { $any ->
    [yes] il n’y a pas de ligne d’en-tête avec les colonnes name, kind, suit, number et points : la première ligne contient { $found }
   *[no] il n’y a pas de ligne d’en-tête, ni aucune autre
}
deck-two-sheets = les feuilles { $sheets } contiennent chacune des cartes : regroupe-les dans une seule
deck-too-many-lines = il y a plus de { $most } lignes, en comptant les vides
deck-too-wide = il y a plus de { $most } colonnes
deck-too-many-rows = il y a { $rows } lignes, et un paquet compte au plus { $most } cartes
deck-size = le paquet doit compter de { $least } à { $most } cartes, et non { $cards }
deck-short-suit = le paquet doit compter au moins { $least } cartes de la couleur { $suit }, et non { $cards }

deck-open-quote = une cellule ouvre un guillemet sans le refermer
deck-second-header = cet en-tête diffère du premier : garde les cartes sous un seul en-tête
deck-columns-ignored = ces colonnes sont ignorées : { $ignored }

deck-column-twice = figure deux fois dans l’en-tête, sous { $headings } : n’en garde qu’une
deck-column-missing = manque dans l’en-tête, qui contient { $headings }
deck-column-unknown = désigne peut-être une colonne absente de l’en-tête ({ $meant }) : donne-lui ce titre, ou ajoute cette colonne et laisse-la vide
deck-garbled = n’est pas du texte UTF-8 : enregistre le fichier en .xlsx ou en « CSV UTF-8 »
deck-missing = valeur manquante
deck-long-name = doit compter au plus { $most } caractères
deck-no-value = est une date, une cellule fusionnée ou une formule sans résultat ({ $found }) : saisis une valeur simple à chaque ligne
deck-bad-word = doit être l’un des mots { $words }, et non { $found }
deck-bad-number = doit être un nombre entier de { $least } à { $most }, et non { $found }
deck-bad-id = doit compter de 1 à { $most } caractères parmi a-z, 0-9 et « - », sans être draw, stop ni take, et non { $found }
deck-id-taken = est déjà celui de la ligne { $row }
deck-no-kind = valeur manquante : il faut l’un des mots { $words }
deck-kind-needs = valeur manquante : le type { $kind } en exige une
deck-kind-has-none = doit rester vide, car le type { $kind } n’en a pas
deck-no-points = valeur manquante : la règle ne dit pas comment calculer les points des créatures de Lyssa
deck-unknown-icon = { $found } n’est pas une icône de game-icons.net, donc la carte reçoit l’icône habituelle
deck-stale-name = { $found } traduit encore l’ancien nom, { $ours } : modifie-le, ou laisse la cellule vide
