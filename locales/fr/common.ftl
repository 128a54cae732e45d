common-rules = Règles
common-leaderboard = Classement
common-record = Relevé
common-share = Partager
common-cancel = Annuler
common-cancelled = Rien n’a été modifié.
common-previous = Précédent
common-next = Suivant
common-page = Page { $page } sur { $pages }
common-your-place = Ta place : **{ $place }**
common-not-placed = Tu ne figures pas encore à ce classement.
common-record-help = Voici la partie, carte par carte. `viajero replay { $file }` la raconte à nouveau.
common-missing = Pour cela, il me faut { $permissions } dans ce salon. Demande à la modération, ou joue dans un autre salon ou en MP avec moi.
common-too-fast = Cela fait plus de { $limit } commandes en une minute. Réessaie dans une minute.
permission-ViewChannel = Voir le salon
permission-SendMessages = Envoyer des messages
permission-SendMessagesInThreads = Envoyer des messages dans les fils
permission-AttachFiles = Joindre des fichiers
permission-Connect = Se connecter
common-not-in-server = Je ne suis pas sur ce serveur : seules mes commandes y ont été ajoutées. Les admins peuvent [m’ajouter](<{ $link }>).
common-answer-refused = Discord a refusé ma réponse. Si rien d’autre n’apparaît, réessaie.
common-file-refused = Discord a refusé le fichier. Ce serveur limite peut-être les envois.
common-unknown = Je ne connais pas ce bouton ou cette commande. `/viajero help` donne la liste.
common-not-saved = Désolé, je n’ai pas pu l’enregistrer, donc cela ne compte pas. Ta partie est intacte : réessaie dans un instant.
common-sorry = Désolé, quelque chose a échoué de mon côté. Rien n’a été modifié : réessaie.
common-set-aside = Désolé, je n’arrive plus à lire cette partie. Elle est conservée pour la personne qui gère le bot, et tu peux en lancer une autre.

help-sendero-title = ### El Sendero del Norte
    -# Survis en solo à un sentier de cartes
help-sendero-start = partir, ou continuer
help-sendero-daily = le sentier du jour, en un essai
help-onepath-title = ### One Path Ends
    -# Vide ta main avant les autres
help-onepath-join = jouer entre amis
help-onepath-solo = jouer contre les ordis
help-onepath-hand = voir tes cartes
help-onepath-night = organiser un tournoi
help-viajero-title = ### Viajero
help-viajero-settings = pour les admins du serveur
help-viajero-forget = effacer tes données

about-sendero = **El Sendero del Norte** est un jeu de Ronald Roybal. Les scènes et récits d’ici, le Carrefour et le sentier du jour sont propres à Viajero.
about-onepath = **One Path Ends** est un jeu de cocodragon.7916. Ce paquet est une reconstitution d’après la règle, et une création de fan non officielle. Les règles maison et les soirées jeux sont propres à Viajero. Guild Wars 2 appartient à ArenaNet et NCSOFT, qui n’y ont aucune part.
about-icons = Les **icônes** sont de Lorc, Delapouite et des autres artistes de [game-icons.net](<https://game-icons.net>), sous [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>), recolorées et cernées d’un contour.
about-fonts = Les **polices** sont Cinzel, de Natanael Gama, ainsi qu’Alegreya et Alegreya Sans, de Juan Pablo del Peral, sous SIL Open Font License 1.1.
about-licence = -# Le code de Viajero est sous licence MIT. Les auteurs des jeux n’ont indiqué aucune licence. Les récits et les traductions sont écrits par un modèle d’IA : pour en corriger un, modifie son fichier dans `locales/` et envoie-le au projet. `/viajero forget` efface ce que le bot conserve sur toi.
viajero-forget-question = **Effacer tout ce que Viajero conserve sur toi ?**
    Tu quittes tes tables et tes soirées jeux, et ton nom, tes voyages, séries, scores et cotes disparaissent de tous les serveurs. Les résultats déjà publiés restent dans leurs salons. C’est irréversible.
viajero-elsewhere = Sur ce serveur, les parties se lancent dans { $channels }
viajero-ask-admin = Le salon a disparu ? Les admins peuvent en choisir un autre dans `/viajero settings`.
viajero-change-channels = Tu peux changer cela dans `/viajero settings`.
viajero-forget = Oublie-moi
viajero-forgotten = C’est fait. Ton nom, tes voyages, séries, scores et cotes sont effacés.

refusal-game-gone = Cette partie n’existe plus : les parties finies sont gardées { $keptDays } jours. Lances-en une autre avec `/sendero start` ou `/onepath join`.
refusal-record-unfinished = Un relevé montre toutes les cartes, donc seule une partie finie en a un.
refusal-illegal-move = Ce coup ne t’est pas permis maintenant, donc rien n’a été modifié.
refusal-too-many-openings = Tu as ouvert { $openings } parties ou messages en une minute, et c’est la limite. Réessaie dans une minute.
