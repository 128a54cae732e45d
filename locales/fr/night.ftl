night-title = Soirée jeux
night-heat = Poule { $number }
night-final = Finale
night-only-table = Soirée jeux
night-starts-at = **Début { $countdown }**
night-starts-on-tap = Elle commence quand la personne qui l’organise appuie sur **Lancer**.
night-players = **Inscriptions : { $players } sur { $most }**
night-learn = Tu découvres le jeu ? Vois `/onepath rules`.
night-nobody-yet = Appuie sur **Rejoindre** pour ouvrir la liste.
night-one-table = Jusqu’à { $heatSize }, on joue à une seule table. Au-delà, des poules sont tirées au sort, avec une finale.
night-heats = Cela fait { $heats } poules.
night-through = { $places ->
    [1] La première place de chaque poule mène en finale.
   *[other] Les deux premières places de chaque poule mènent en finale.
}
night-ties = En cas d’égalité, la dernière main la moins chère l’emporte, puis le sort décide.
night-time-limit = Les parties s’arrêtent au plus tard { $countdown }.
night-went-through = En finale : { $names }
night-nobody-through = Personne ne s’est qualifié.
night-join = Rejoindre
night-leave = Quitter
night-start = Lancer
night-cancel = Annuler
night-remove = Retirer…
night-remove-question = **Qui retirer de la liste ?** Cette personne ne pourra plus rejoindre cette soirée.
night-nobody-to-remove = Personne ne s’est encore inscrit.
night-removed = Cette personne n’est plus sur la liste.
night-call = { $when ->
    [none] Les inscriptions sont ouvertes pour une soirée jeux.
   *[other] Les inscriptions sont ouvertes pour la soirée jeux du { $when }.
}
night-count-me-in = J’en suis
night-entered = ✅ Tu es sur la liste.
night-check-in = Je suis là
night-check-in-planned = L’appel commence { $minutes } minutes avant. Tu recevras une mention.
night-check-in-open = Il faut répondre à l’appel pour jouer. S’inscrire maintenant suffit.
night-check-in-call = La soirée jeux va commencer. Réponds à l’appel pour jouer.
night-checked-in = ✅ Ta présence est notée. Tu recevras une mention à ta table.
night-drop = Me désister
night-drop-question = **Renoncer à ta place en finale ?** Elle revient à la personne suivante de ta poule.
night-give-up-place = Y renoncer
night-ending-channel-busy = La soirée jeux de cette semaine est annulée : une autre occupait ce salon jusqu’après son heure.
night-my-table = Ma table
night-what-next = Et ensuite ?
night-call-time = Siffler la fin
night-champions = { $champions ->
    [1] { $names } remporte le titre
   *[other] { $names } se partagent le titre
}
night-summary = Une soirée One Path Ends, avec { $players ->
    [one] { $players } personne
   *[other] { $players } personnes
}
night-lone-qualifier = Personne d’autre n’est sorti des poules, donc il n’y a pas eu de finale.
night-trophy = Un trophée pour { $champions ->
    [1] la victoire
   *[other] la victoire partagée
} à une soirée jeux de { $players ->
    [one] { $players } personne.
   *[other] { $players } personnes.
}
night-no-champion = La soirée s’achève sans titre : personne n’est allé au bout.
night-ending-cancelled = La soirée jeux a été annulée.
night-ending-too-few = La soirée jeux est annulée : moins de { $minSeats } personnes sont venues.
night-ending-missed = La soirée jeux est annulée : j’étais injoignable à l’heure prévue. `/onepath night` en ouvre une autre.
night-ending-never-started = La soirée jeux est annulée : personne ne l’a lancée en { $hours } heures.
night-own-in-thread = Va dans { $link } et appuie sur **Ma main**.
night-own-in-place = **{ $table }** : `/onepath hand` affiche tes cartes.
night-own-through = Tu es en finale. Tu recevras une mention quand elle commencera.
night-own-out = Ta soirée est finie, mais tu peux suivre chaque table dans son fil.
night-own-watching = Tu ne joues pas ce soir, mais tu peux suivre chaque table dans son fil.
night-time-question = **Arrêter les tables encore en jeu ?**
    Elles finissent maintenant, et les totaux actuels décident. Si aucune manche n’a été comptée, ce sont les points en main.
night-time-cost = Tu joues aussi : ta partie ne pourrait alors te rapporter ni victoire ni hausse de cote.
night-end-now = Les arrêter
night-time-called = Le temps est écoulé.
night-cancel-question = **Annuler cette soirée jeux ?**
    Les tables en jeu s’arrêtent, et le titre n’est pas décerné.
night-call-off = L’annuler
night-keep = La garder
night-already-open = Ce salon a déjà une soirée jeux, que je republie. Annule-la, ou utilise un autre salon.

refusal-manage-events = Il faut la permission **Gérer les événements** ou **Gérer les messages** pour organiser une soirée jeux.
refusal-night-needs-channel = Chaque table d’une soirée jeux a son propre fil, et on ne peut pas en créer ici. Utilise un salon textuel ordinaire.
refusal-night-needs-threads = Chaque table d’une soirée jeux a son propre fil. Il me faut donc **Créer des fils publics** et **Envoyer des messages dans les fils** dans ce salon.
refusal-night-deck-too-small = Une finale peut réunir { $finalSize } personnes, et ce paquet n’y suffit pas. Choisis une main plus petite ou un autre paquet dans `/viajero settings`.
refusal-night-full = Les { $maxEntrants } places sont prises. Il s’en libère une si quelqu’un part.
refusal-night-started = Cette soirée jeux a déjà commencé. **Ma table** indique où tu joues.
refusal-night-over = Cette soirée jeux est finie. `/onepath join` ouvre une table.
refusal-night-too-few = Une soirée jeux demande au moins { $minSeats } personnes.
refusal-night-moved-on = Ces tables ont déjà fini, donc rien n’a été modifié.
refusal-organiser-only = C’est réservé à qui organise, ou à qui a la permission **Gérer les événements** ou **Gérer les messages**.
refusal-already-entered = Tu es sur la liste. Tu recevras une mention à ta table au début de la soirée.
refusal-not-entered = Tu n’es pas sur la liste. **Rejoindre** t’y inscrit.
refusal-night-removed = Ton nom a été retiré de la liste de cette soirée.
refusal-night-too-few-checked-in = L’appel a commencé, et moins de { $minSeats } personnes y ont répondu pour l’instant.
refusal-night-no-place = Tu n’attends pas la finale. Une fois les cartes distribuées, `/onepath leave` libère ta place.
refusal-night-two-times = Indique soit **starts_in**, soit **time** (avec **day** et **weekly**), mais pas les deux.
refusal-night-needs-time = Ajoute aussi **time**, comme `20:00` ou `20h30`.
refusal-night-clashes = Les inscriptions à la soirée hebdomadaire de ce salon ouvrent avant, et un salon n’accueille qu’une soirée à la fois. Saute cette semaine-là, ou utilise un autre salon.
refusal-time-unreadable = Je ne comprends pas cette heure. Écris-la comme `20:00`, `20h30` ou `8pm`.
refusal-time-ambiguous = Cette heure peut être du matin ou du soir. Écris-la comme `20:00` ou `08:00`, ou ajoute am ou pm, comme dans `8pm`.
refusal-time-passed = Cette heure est déjà passée aujourd’hui dans le fuseau du serveur, qu’indique `/viajero settings`.
refusal-weekly-over = Cette soirée hebdomadaire a pris fin. `/onepath night` en crée une autre.
refusal-too-many-weeklies = Un serveur peut avoir { $maxWeeklies } soirées hebdomadaires. Arrêtes-en d’abord une, dans `/viajero settings`.

weekly-title = Soirée jeux hebdomadaire
weekly-every = Chaque { $day } à { $time }
weekly-next = Prochaine : { $when }
weekly-sign-up = { $role ->
    [none] Les inscriptions ouvrent ici la veille.
   *[other] Les inscriptions ouvrent ici la veille, en mentionnant { $role }.
}
weekly-how = Pour en créer une, utilise `/onepath night` avec un jour, une heure et **weekly**.
weekly-skip = Sauter une fois
weekly-skip-question = **Sauter la soirée du { $when } ?**
weekly-skip-it = La sauter
weekly-skipped = C’est noté. Prochaine soirée : { $when }.
weekly-end = Arrêter
weekly-end-question = **Arrêter cette soirée hebdomadaire ?** Les inscriptions en cours sont aussi annulées.
weekly-end-it = L’arrêter
weekly-goes-on = Celle de la semaine prochaine est maintenue.
weekly-ending-ended = La soirée jeux hebdomadaire a été arrêtée.
weekly-ending-thin = La soirée jeux hebdomadaire s’arrête, faute de monde { $nights } fois de suite. `/onepath night` la relance.
weekly-already-open = Ce salon a déjà une soirée hebdomadaire, que je republie. Arrête-la, ou utilise un autre salon.
