settings-title = Réglages de Viajero
settings-page-server = Serveur
settings-page-games = Jeux
settings-page-rules = Règles
settings-page-nights = Soirées
settings-page-boards = Classements
settings-about-server = Chaque choix s’applique aussitôt.
settings-about-games = Comment démarre une partie, sauf demande contraire.
settings-about-rules = Les règles d’une nouvelle table de One Path Ends. Son hôte peut les changer.
settings-about-nights = Les soirées jeux qui reviennent chaque semaine.
settings-about-boards = Les classements et les cotes de ce serveur, dans les deux jeux.
settings-channels-title = Où lancer une partie
settings-channels-any = Tous les salons, ou choisis-en
settings-channels-some = Choisis des salons
settings-channels-deleted = Si aucun n’apparaît, ils ont été supprimés, et aucune partie ne peut démarrer.
settings-channels-anywhere = Partout
settings-threads-title = Un fil par table
settings-threads-busy-label = Quand le salon est occupé
settings-threads-busy-description = Si une autre table y joue
settings-threads-always-label = Toujours
settings-threads-always-description = Laisse les salons libres pour discuter
settings-threads-never-label = Jamais
settings-threads-never-description = Les soirées jeux gardent leurs fils
settings-threads-refused = ⚠️ Je ne peux pas créer de fils ici. Il me faut les permissions Créer des fils publics et Envoyer des messages dans les fils.
settings-language-title = Langue des messages publics
settings-language-automatic-label = Automatique
settings-language-automatic-description = Celle d’un serveur de communauté, ou de la personne qui ouvre la partie
settings-day-title = Fuseau horaire : { $zone }
settings-day-turns = Le jour suivant commence à { $time } chez toi, { $countdown }.
settings-length = Durée de One Path Ends
settings-pace = Rythme de One Path Ends
settings-sendero-title = Voyages d’El Sendero del Norte
settings-sendero-public-label = Publics
settings-sendero-public-description = Le salon peut regarder
settings-sendero-private-label = Privés
settings-sendero-private-description = Seule la personne qui joue le voit, et peut en partager la fin

boards-empty = Les classements de ce serveur sont vides.
boards-strike-title = Radier quelqu’un
boards-strike-note = Retire la personne de tous les classements, même si elle est partie.
boards-pick-player = Choisis une personne
boards-pick-range = Trouve quelqu’un, de A à Z
boards-pick-member = Ou cherche parmi les membres
boards-strike-question = **Radier { $name } des classements de ce serveur ?**
    Ses places, ses titres et sa cote disparaissent. Ses statistiques restent, et de nouvelles places sont possibles. C’est irréversible.
boards-strike = Radier
boards-struck = ✅ **{ $name }** ne figure plus aux classements.
boards-not-ranked = Cette personne ne figure à aucun classement de ce serveur.
boards-season-title = Repartir de zéro
boards-season-note = Publie ici chaque top 10 final, puis efface classements et cotes.
boards-new-season = Nouvelle saison
boards-season-question = **Lancer une nouvelle saison ?**
    Le top 10 final de chaque classement est publié dans ce salon. Puis classements et cotes repartent de zéro. Les statistiques restent. C’est irréversible.
boards-start-season = Lancer la saison
boards-season-stale = Cette saison est déjà finie, donc rien n’a été modifié.
boards-season-begun = ✅ Une nouvelle saison a commencé.
boards-season-over = ## 🏁 La saison est finie
    Voici ses places finales. Classements et cotes repartent de zéro.

zones-pick-region = Changer de fuseau horaire
zones-pick-zone = Choisis une ville à ton heure
region-northAmerica = Amérique du Nord et centrale
region-southAmerica = Amérique du Sud
region-europe = Europe et UTC
region-africa = Afrique et Moyen-Orient
region-asia = Asie
region-oceania = Australie et Pacifique
zones-city = { $id ->
    [St_Johns] Saint-Jean de Terre-Neuve
    [Ciudad_Juarez] Ciudad Juárez
    [Easter] Île de Pâques
    [Bogota] Bogota
    [Asuncion] Asunción
    [Sao_Paulo] São Paulo
    [Canary] Canaries
    [Mexico_City] Mexico
    [Havana] La Havane
    [Puerto_Rico] Porto Rico
    [Santo_Domingo] Saint-Domingue
    [Azores] Açores
    [London] Londres
    [Lisbon] Lisbonne
    [Warsaw] Varsovie
    [Athens] Athènes
    [Bucharest] Bucarest
    [Moscow] Moscou
    [Cape_Verde] Cap-Vert
    [Algiers] Alger
    [Cairo] Le Caire
    [Mauritius] Maurice
    [Beirut] Beyrouth
    [Jerusalem] Jérusalem
    [Baghdad] Bagdad
    [Riyadh] Riyad
    [Tehran] Téhéran
    [Dubai] Dubaï
    [Baku] Bakou
    [Kabul] Kaboul
    [Tashkent] Tachkent
    [Kolkata] Calcutta
    [Kathmandu] Katmandou
    [Manila] Manille
    [Singapore] Singapour
    [Seoul] Séoul
    [Noumea] Nouméa
   *[other] { $name }
}

refusal-servers-only = C’est prévu pour les serveurs, et sans effet en MP.
refusal-season-in-private-thread = Je ne peux pas publier les classements finaux dans ce fil privé. @mentionne-moi ici pour m’y faire entrer, puis réessaie.
refusal-manage-server = Il faut la permission **Gérer le serveur** pour voir ou changer les réglages.
refusal-already-shared = Tu l’as déjà partagé ici.
