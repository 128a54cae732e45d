post-be-first = Les mêmes 54 cartes pour tout le monde, et un seul essai. Personne ne s’est encore lancé.
post-streak = 🔥 Série du serveur : { $days ->
    [one] **{ $days } jour**
   *[other] **{ $days } jours**
}
post-week-winner = { $winners ->
    [one] 🏆 Victoire de la semaine dernière : { $names }
   *[other] 🏆 Victoire partagée la semaine dernière : { $names }
}

settings-page-daily = Annonce
settings-about-daily = Une annonce par jour, qui invite tout le monde sur le sentier du jour.
post-here = Annonce du jour ici
post-stop = Arrêter
post-status-on = ✅ Publiée chaque jour dans { $channel }
post-status-silent = 💤 Personne n’a pris le sentier depuis une semaine. Les annonces dans { $channel } reprendront au prochain voyage.
post-status-off = Elle est désactivée.
post-status-channel-gone = ⚠️ Elle s’est arrêtée : son salon a été supprimé, ou j’ai quitté le serveur.
post-status-no-permission = ⚠️ Elle s’est arrêtée : je ne peux pas voir { $channel } ou y écrire. Autorise-le, puis choisis à nouveau le salon.
post-status-failed = ⚠️ Elle s’est arrêtée après une erreur de mon côté. Choisis à nouveau son salon.
post-pick-channel = Choisis un salon
post-hour = Heure, fuseau { $zone }
post-role = Rôle à mentionner
post-no-role = Personne

refusal-post-needs-text-channel = L’annonce du jour demande un salon textuel ou d’annonces, pas un fil, un forum ou un salon vocal.
refusal-post-needs-game-channel = Aucune partie ne peut démarrer dans ce salon, donc l’annonce ne mènerait nulle part. Choisis l’un des salons de jeu de `/viajero settings`.
