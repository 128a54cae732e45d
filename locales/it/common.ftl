common-rules = Regole
common-leaderboard = Classifica
common-record = Resoconto
common-share = Condividi
common-cancel = Annulla
common-cancelled = Non è cambiato nulla.
common-previous = Indietro
common-next = Avanti
common-page = Pagina { $page } di { $pages }
common-your-place = Il tuo posto: **{ $place }**
common-not-placed = Non sei ancora in questa classifica.
common-record-help = Ecco la partita, carta per carta. `viajero replay { $file }` la racconta di nuovo.
common-missing = Per farlo devo avere { $permissions } in questo canale. Chiedi a chi modera, o gioca in un altro canale o in un MD con me.
common-too-fast = Sono più di { $limit } comandi in un minuto. Riprova tra un minuto.
permission-ViewChannel = Visualizzare il canale
permission-SendMessages = Inviare i messaggi
permission-SendMessagesInThreads = Inviare messaggi nei thread
permission-AttachFiles = Allegare i file
permission-Connect = Collegarsi
common-not-in-server = Non sono in questo server: sono stati aggiunti solo i miei comandi. Chi lo amministra può [aggiungermi](<{ $link }>).
common-answer-refused = Discord ha rifiutato la mia risposta. Se non compare altro, riprova.
common-file-refused = Discord ha rifiutato il file. Forse questo server limita i caricamenti.
common-unknown = Non conosco quel pulsante o comando. `/viajero help` elenca quelli che conosco.
common-not-saved = Scusa, il salvataggio non è riuscito, quindi non vale. La tua partita è al sicuro: riprova tra poco.
common-sorry = Scusa, qualcosa è andato storto da parte mia. Non è cambiato nulla: riprova.
common-set-aside = Scusa, non riesco più a leggere questa partita. È stata conservata per chi gestisce il bot, e puoi iniziarne un’altra.

help-sendero-title = ### El Sendero del Norte
    -# Sopravvivi a un sentiero di carte, in solitaria
help-sendero-start = parti, o prosegui
help-sendero-daily = il sentiero di oggi, in un tentativo
help-onepath-title = ### One Path Ends
    -# Finisci le carte prima degli altri
help-onepath-join = gioca con gli amici
help-onepath-solo = gioca contro il computer
help-onepath-hand = guarda le tue carte
help-onepath-night = organizza un torneo
help-viajero-title = ### Viajero
help-viajero-settings = per chi amministra il server
help-viajero-forget = cancella i tuoi dati

about-sendero = **El Sendero del Norte** è un gioco di Ronald Roybal. Le scene e le storie che trovi qui, il Bivio e il sentiero del giorno sono di Viajero.
about-onepath = **One Path Ends** è un gioco di cocodragon.7916. Questo mazzo è una ricostruzione dal regolamento, e un’opera amatoriale non ufficiale. Le regole della casa e le serate di gioco sono di Viajero. Guild Wars 2 appartiene ad ArenaNet e NCSOFT, che non vi hanno alcuna parte.
about-icons = Le **icone** sono di Lorc, Delapouite e degli altri artisti di [game-icons.net](<https://game-icons.net>), con licenza [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>), ricolorate e contornate.
about-fonts = I **caratteri** sono Cinzel, di Natanael Gama, e Alegreya e Alegreya Sans, di Juan Pablo del Peral, con licenza SIL Open Font License 1.1.
about-licence = -# Il codice di Viajero ha licenza MIT. Gli autori dei giochi non hanno indicato licenze. Le storie e le traduzioni sono scritte da un modello di IA: per correggerne una, modifica il suo file in `locales/` e invialo al progetto. `/viajero forget` cancella ciò che il bot conserva su di te.
viajero-forget-question = **Cancellare tutto ciò che Viajero conserva su di te?**
    Lasci i tuoi tavoli e le tue serate, e nome, viaggi, serie, punteggi e rating spariscono da ogni server. I risultati già pubblicati restano nei loro canali. Non si può annullare.
viajero-elsewhere = In questo server le partite iniziano in { $channels }
viajero-ask-admin = Il canale non c’è più? Chi amministra può sceglierne un altro in `/viajero settings`.
viajero-change-channels = Puoi cambiarlo in `/viajero settings`.
viajero-forget = Dimenticami
viajero-forgotten = Fatto. Nome, viaggi, serie, punteggi e rating sono stati cancellati.

refusal-game-gone = Quella partita non c’è più: quelle finite si conservano per { $keptDays } giorni. Iniziane un’altra con `/sendero start` o `/onepath join`.
refusal-record-unfinished = Il resoconto mostra tutte le carte, quindi esiste solo per le partite finite.
refusal-illegal-move = Ora non puoi fare quella mossa, quindi non è cambiato nulla.
refusal-too-many-openings = Hai aperto { $openings } partite o messaggi in un minuto, che è il limite. Riprova tra un minuto.
