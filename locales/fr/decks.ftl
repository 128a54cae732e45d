deck-standing-ours = One Path Ends · reconstitution de Viajero
deck-standing-operator = One Path Ends · de la personne qui gère le bot
deck-standing-server = One Path Ends · paquet de ce serveur
deck-standing-draft = Aperçu · pas encore ajouté
deck-summary = **{ $cards } cartes**, jusqu’à { $seats } personnes
deck-counts = Créatures { $creatures } · Boss { $bosses } · Complaintes { $dirges } · Alliés { $allies } · Abaddons { $abaddons }
deck-list = Paquets de ce serveur ({ $count } sur { $most }) : { $names }
deck-how = { $isManager ->
    [yes] Pour ajouter un paquet, modifie le **Modèle** et envoie-le avec `/onepath deck`.
   *[no] Pour créer un paquet, modifie le **Modèle** et confie-le à quelqu’un qui a la permission Gérer le serveur.
}
deck-menu-more = Autres paquets
deck-template = Modèle
deck-template-help = Modifie-le dans un tableur, avec une ligne par carte, et enregistre-le en .xlsx. Le nom du fichier devient celui du paquet. Quelqu’un qui a la permission Gérer le serveur l’envoie ensuite comme `file` de `/onepath deck`.
deck-add = Ajouter
deck-replace = Remplacer l’ancien
deck-remove = Retirer
deck-back = Retour
deck-reading = Je lis le paquet, et je joue quelques manches avec…
deck-round = Une manche dure environ :
deck-round-length = { $moves } coups, soit { $minutes } min, à { $players }
deck-endless = Certaines manches d’essai n’ont jamais fini. Il faudrait plus d’Abaddons, ou plus de numéros communs aux couleurs.
deck-notes = À vérifier :
deck-more-remarks = Et { $more } de plus.
deck-faults = { $faults ->
    [one] **{ $file }** contient une erreur :
   *[other] **{ $file }** contient { $faults } erreurs :
}
deck-faults-help = Rien n’a été modifié. `/onepath deck`, sans fichier, propose un **Modèle** pour démarrer.
deck-added = ✅ Ajouté. L’hôte le choisit sous **Plus** dans le lobby, et `/viajero settings` peut en faire le paquet par défaut.
deck-remove-question = Retirer **{ $name }** de ce serveur ? Les parties en cours gardent leurs cartes.
deck-removed = Le paquet **{ $name }** a été retiré.
refusal-deck-needs-manager = Il faut la permission **Gérer le serveur** pour ajouter un paquet : transmets ton fichier à quelqu’un qui l’a.
refusal-deck-gone = Ce paquet n’est plus là. `/onepath deck` affiche ceux qui restent.
refusal-deck-not-fetched = Impossible de récupérer et de lire ce fichier pour l’instant. Renvoie-le dans un moment.
refusal-five-decks = Ce serveur a cinq paquets, et c’est le maximum. Retires-en un avec `/onepath deck`, puis appuie de nouveau sur **Ajouter**.
refusal-busy-making-files = Impossible de créer ce fichier pour l’instant. Réessaie dans une minute.

print-button = Imprimer
print-making = Création du fichier…
print-paper-a4 = A4
print-paper-letter = Lettre US
print-low-ink = Peu d’encre
print-full-colour = En couleurs
print-deck-help = Cartes, règles et feuille de score, au format { $paper }. Imprime à 100 %, en recto verso, bord long.
print-trail-help = Une page au format { $paper }, pour jouer avec un paquet ordinaire et quelques pièces.
