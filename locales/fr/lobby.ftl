lobby-pitch = Suis la couleur ou le numéro, et vide ta main. Les cartes restantes coûtent des points, et le plus petit total gagne.
lobby-rounds = { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
}
lobby-limit = Élimination à { $limit } points
lobby-takes-minutes = Environ { $minutes } { $toLimit ->
    [yes] min, soit à peu près { $rounds } manches
   *[no] min
}
lobby-takes-days = { $rounds ->
    [1] Quelques jours pour la manche
   *[other] Quelques jours pour chacune des { $rounds } manches
}
lobby-seats = Places : { $taken } sur { $seats }
lobby-host = hôte
lobby-needs-players = Tes amis appuient sur Rejoindre, ou tu peux ajouter un ordi.
lobby-needs-computer = Ajoute un ordi à affronter.
lobby-host-starts = L’hôte appuie sur Lancer. Dès { $time }, n’importe qui à la table peut le faire.
lobby-you-start = Tout est prêt. Avec une seule personne, pas de chrono.
lobby-join = Rejoindre
lobby-leave = Quitter
lobby-start = Lancer
lobby-add-normal = + Ordi
lobby-add-easy = + Facile
lobby-add-hard = + Difficile
lobby-remove-computer = Retirer un ordi
lobby-settings = Réglages
lobby-settings-help = Chaque choix apparaît aussitôt dans le lobby.
lobby-settings-for-host = La durée, le rythme et les règles sont du ressort de l’hôte.
lobby-length = Durée
lobby-pace = Rythme
lobby-too-few-cards = Il n’y aurait de cartes que pour { $most } personnes, et vous êtes { $seated }. Distribue moins de cartes, ou libère une place.
lobby-closed = Ce lobby de One Path Ends a fermé. `/onepath join` en ouvre un autre.

waiting-start = **Tu as une place.** Tes cartes apparaîtront ici au début de la partie.
waiting-next-round = **Tu as une place.** Tu entreras à la prochaine manche, avec le plus haut total encore en jeu.
waiting-needs-rival = Attends quelqu’un, ou appuie sur **+ Ordi** dans le lobby.
waiting-paused = La partie est en pause jusqu’au retour de quelqu’un de la table.
waiting-overridden = Le lobby était déjà ouvert : ses réglages priment sur tes options.
waiting-refresh = Actualiser

presence-away = absence
presence-left = abandon
presence-removed = exclusion
seats-former-player = Ex-membre de la table
seats-lock = Verrouiller
seats-unlock = Déverrouiller
seats-left-lobby = Tu as libéré ta place.
seats-leave-question = **Quitter cette partie ?**
seats-table = { $name }, dans { $channel }
seats-solo-game = Ta partie solo, dans { $channel }
seats-leave-cost = Un ordi prend ta place, tu finis derrière tous ceux qui restent, et tu ne peux pas revenir.
seats-leave-ends-game = Elle s’arrête là, et compte comme une défaite.
seats-leave-game = Quitter la partie
seats-remove-question = **Exclure { $name } ?**
    Cette personne ne pourra pas revenir à cette table.
seats-remove-player = Exclure
seats-left-game = Tu as quitté la partie.
seats-removed = { $name } ne fait plus partie de la table.
seats-removal-cost = Pour qu’une exclusion ne profite à personne, cette partie ne pourrait alors te rapporter ni victoire ni hausse de cote.
seats-end-question = **Fermer cette table pour tout le monde ?**
    Y jouent : { $names }.
seats-end-counts-as-leaving = Pour toi, cela vaut abandon : tu finis derrière tous ceux qui restent, sans gagner ni victoire ni cote.
seats-end-table = Fermer la table
seats-ended = La table est fermée.

refusal-rounds-and-limit = Une partie finit après un nombre de manches (`rounds`) ou à une limite de points (`limit`). Indique l’un ou l’autre.
refusal-not-seated = Tu n’as pas de place à cette table. `/onepath join` t’en trouve une.
refusal-no-table-here = Tu n’es à aucune table de ce salon. `/onepath join` te donne une place.
refusal-table-over = Cette table a fermé. `/onepath join` en ouvre une autre.
refusal-table-full = Toutes les places de cette table sont prises. `/onepath join` en ouvre une autre.
refusal-table-locked = Cette table est fermée aux retardataires. `/onepath join` en ouvre une autre.
refusal-last-round = C’est la dernière manche, il n’y a plus de donne à rejoindre. `/onepath join` ouvre une autre table.
refusal-had-a-seat = Tu as déjà eu une place dans cette partie. `/onepath join` ouvre une autre table.
refusal-was-removed = On t’a retiré ta place à cette table, et tu ne peux pas y revenir. `/onepath join` en trouve une autre.
refusal-seated-elsewhere = Tu es déjà à une autre table de ce salon. Finis là-bas, ou utilise `/onepath leave`.
refusal-too-many-seats = Tu es déjà à { $tablesPerPlayer } tables, et c’est la limite. Termine ou quitte d’abord l’une d’elles.
refusal-too-many-tables = Ce salon a { $tablesPerChannel } tables, et c’est la limite. Essaie un fil ou un autre salon.
refusal-already-started = Cette partie a déjà commencé. `/onepath hand` affiche tes cartes, et `/onepath leave` libère ta place.
refusal-too-few-players = Il faut être au moins { $minSeats } pour jouer. Attends quelqu’un, ou appuie sur **+ Ordi**.
refusal-host-starts = L’hôte (👑) ou la modération lance la partie. Après deux minutes, n’importe qui à la table peut le faire.
refusal-host-only = C’est réservé à l’hôte, qui porte 👑.
refusal-host-or-moderator = C’est réservé à l’hôte (👑), ou à qui a la permission Gérer les messages.
refusal-slow-in-private-thread = Une table lente a besoin de mes rappels, et je ne peux pas écrire dans ce fil privé. @mentionne-moi ici pour m’y faire entrer, puis réessaie.
refusal-no-computer = Il n’y a pas d’ordi à retirer dans ce lobby.
refusal-player-not-seated = Cette personne n’est à aucune table de ce salon.
refusal-name-a-player = Tu n’es à aucune table de ce salon. Pour en fermer une autre, indique dans `player` quelqu’un qui y joue.
