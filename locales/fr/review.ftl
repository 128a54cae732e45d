review-button = Analyse
review-working = ⏳ Retour sur les choix…
refusal-review-not-ready = L’analyse n’est pas encore prête. Réessaie dans un instant.
refusal-nothing-to-review = L’analyse est réservée à qui a joué jusqu’au bout.

review-share = { $share } % du maximum
review-share-of = { $share } % du maximum, qui était { $best }
review-fell = Chute à la carte { $card } sur { $cards }
review-perfect = 🏆 Un voyage parfait : 100 % du maximum !
review-move = { $choice ->
    [attack] attaquer { $card }
    [flee] fuir { $card }
   *[none] choisir { $card }
}
review-turning-cost = { $unlucky ->
    [yes] Le tournant, à la carte { $number }, tient à la malchance :
   *[no] Avec le recul, le tournant fut la carte { $number } :
} { $better } valait { $relics } de plus que { $played }.
review-turning-lost = { $unlucky ->
    [yes] Le tournant, à la carte { $number }, tient à la malchance :
   *[no] Avec le recul, le tournant fut la carte { $number } :
} { $played } a coûté le voyage, et { $better } aurait pu le sauver.
review-picture-title = Meilleur score possible
review-alt = Le meilleur score encore possible après chaque carte. Il partait de { $best }.
review-title = Ton voyage, avec le recul
review-costly = La **carte { $number }** a coûté { $relics }
review-lost = La **carte { $number }** a coûté le voyage
review-unlucky = Malchance : tout tenait à des cartes cachées.
review-waits-for = Mieux valait garder { $card } pour après { $other }.
review-legend = ❌ est ton choix, et ✅ le meilleur pour qui connaîtrait tout le paquet.
review-sealed = D’autres parcourent peut-être encore ce sentier : l’analyse s’ouvre à sa fermeture, { $when }. Ton prochain sentier du jour te la proposera.
review-comes-later = L’analyse viendra avec ton prochain sentier du jour.
review-last-trail = Analyse du précédent
review-share-streak = { $days ->
    [one] 🔥 { $days } jour
   *[other] 🔥 { $days } jours
}

review-board-share = **{ $share } %**
review-week-title = La semaine du { $date }
review-week-total = { $days ->
    [one] **{ $total }** en { $days } jour
   *[other] **{ $total }** en { $days } jours
}

review-table-title = Tes choix les plus coûteux
review-table-none = Rien à signaler
review-table-none-why = L’ordi difficile n’a trouvé aucun choix qui t’ait clairement coûté des points.
review-table-note = Points face à tes adversaires, estimés par l’ordi difficile d’après ce que tu pouvais voir. Les coups joués à ta place ne sont pas jugés.
review-table-mark = **Manche { $round }** · a coûté environ { $points ->
    [one] **{ $points } point**
   *[other] **{ $points } points**
}
review-table-hand = { $cards ->
    [one] Ta carte
   *[other] Tes { $cards } cartes
} (en face : { $rivals }) :
review-table-played = ❌ Toi : { $move }
review-table-better = ✅ Difficile : { $move }
review-table-naming = { $card }, en annonçant { $suit }
review-table-take = reprendre { $card }
review-table-draw = piocher une carte
review-table-stop = pas de seconde carte
