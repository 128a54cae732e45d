home-greeting = Deux jeux de cartes, du bout du doigt : parcours en solo un sentier hanté, ou vide ta main avant tes amis.
home-alt = Une silhouette s’engage sur un sentier du désert, près de trois cartes de One Path Ends
home-play = Jouer
home-title = **Viajero** · deux jeux de cartes
home-go = Y aller
home-turn = 🔔 À toi de jouer : **{ $table }**
home-run = 🥾 Ton voyage attend à la carte { $card }
home-night = 🏆 Ta soirée jeux dans { $channel }
home-daily = Aujourd’hui
home-daily-hint = Un sentier par jour
home-walkers = { $walkers ->
    [one] { $walkers } personne a joué aujourd’hui
   *[other] { $walkers } personnes ont joué aujourd’hui
}
home-quick = Partie rapide
home-quick-hint = Environ 2 minutes
home-continue = Continuer
home-solo-waits = Ta partie solo t’attend
home-friends = **Entre amis**
home-open-table = Ouvrir une table
home-leaderboards = Classements
home-more = Plus
home-settings = Réglages

home-by-roybal = Un jeu de Ronald Roybal. L’entraînement se fait à notre Carrefour.
home-rulebook-run = Jeu d’origine
home-practice = Entraînement
home-full-game = Partie complète
home-stats = Stats
home-ratings = Cotes
home-commands = Commandes
home-about = À propos
home-back = Retour

quick-label = Notre version courte : une manche Express
quick-harder = Plus dur
