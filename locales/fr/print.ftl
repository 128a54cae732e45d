print-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
print-rules = Joue toutes tes cartes avant les autres. Celles qui te restent quand quelqu’un vide sa main te coûtent des points de pénalité.
    De { $least } à { $most } personnes. Imprime à 100 %, en recto verso, bord long, et coupe entre les repères.
    # La donne
    Mélange, et distribue { $cards } cartes par personne. Le reste forme la pioche. La personne à gauche de celle qui donne ouvre avec la carte de son choix, puis on joue dans le sens horaire. La donne passe à gauche à chaque manche.
    # Ton tour
    Couvre la Carte d’appel, au sommet de la défausse, d’une carte de même couleur ou de même numéro. Complaintes et alliés, sans numéro, ne suivent que la couleur. Un Abaddon va sur toute carte, et tu annonces la couleur à suivre.
    Si tu peux jouer, tu dois le faire. Sinon, pioche une carte, et ton tour s’achève. Quand la pioche est vide, garde la Carte d’appel et retourne le reste de la défausse, sans mélanger.
    # Les Complaintes
print-scoring = # Le décompte
    La manche s’arrête dès que quelqu’un joue sa dernière carte. Si c’est une Complainte de Destruction, les autres piochent quand même.
    Additionne tes cartes. Chacune coûte les points inscrits en bas, au centre. À défaut, elle coûte son numéro, une Complainte ne coûte rien, et la médaille d’un allié retire des points. Une main ne vaut jamais moins de 0.
    Jouez un nombre convenu de manches : le plus petit total gagne. Ou fixez une limite, comme 100 : qui l’atteint sort, et la dernière personne en jeu gagne.
print-credits = One Path Ends est un jeu de cocodragon.7916, dans l’univers de Guild Wars 2, d’ArenaNet. Cette page en donne les règles dans les mots de Viajero.
    { $ours ->
        [yes] Ce paquet est une reconstitution de Viajero, et non la liste de cartes d’origine.
       *[no] Ce paquet est « { $name } ». Celui de Viajero, qui sert de base aux autres, est une reconstitution de l’original.
    }
    Icônes de Lorc, Delapouite et des autres artistes de game-icons.net, sous CC BY 3.0 (creativecommons.org/licenses/by/3.0), recolorées et cernées d’un contour.
print-score-sheet = Feuille de score
print-score-how = Inscris les noms en haut, et dessous les points de pénalité de chaque manche. Le plus petit total gagne.
print-total = Total

print-trail-rules = Mélange un paquet ordinaire avec ses deux jokers (décide lequel est lequel), et retourne les cartes une à une. Pars avec { $vida } Vida, { $fuerza } Fuerza et 0 Relique, marquées par des pièces sur les pistes ci-dessous, dont rien ne peut sortir. Les moitiés s’arrondissent à l’inférieur. Sur un pique, attaque si tu as la Fuerza, ou fuis. Sur le roi de carreau, lance une pièce ou un dé : face, ou { $roll } et plus, gagne. À 0 Vida tu perds ; après la dernière carte, tu gagnes. Dans les deux cas, tes Reliques font ton score.
print-trail-bargain = +{ $prize } Reliques ou −{ $price } Vida
print-trail-credits = Un jeu de Ronald Roybal, dans les mots de Viajero. Icônes des artistes de game-icons.net, sous CC BY 3.0, recolorées.
