rules-tab-summary = In breve
rules-tab-details = Dettagli
rules-tab-cards = Carte
rules-pick-suit = Scegli un seme
rules-pick-card = Scegli una carta

sendero-rules-aim = Percorri un sentiero di **{ $cards } carte**, una alla volta. Arriva in fondo in vita per vincere. In ogni caso, le tue **Reliquie** sono il punteggio.
sendero-rules-start = Parti con **{ $vida } Vida**, la tua vita, e **{ $fuerza } Fuerza**, la tua forza per combattere.
sendero-rules-suits = { $hearts } I cuori ti curano.
    { $diamonds } I quadri portano Reliquie.
    { $clubs } I fiori ti feriscono.
    { $spades } Le picche sono nemici: attacca o fuggi.
    { $jokers } I jolly reimpostano Vida e Fuerza, ma costano Reliquie.
sendero-rules-credit = -# Il Sentiero del Nord, un gioco di Ronald Roybal.
sendero-rules-fights = **Scontri**
    Una scelta decide lo scontro. Per attaccare spendi 1 Fuerza ogni { $hpPerFuerza } PV del nemico, per eccesso, e perdi in Vida i suoi danni ÷ { $woundDivisor }, per difetto. Per fuggire perdi { $fleeFuerza } Fuerza e subisci tutti i danni. Puoi sempre fuggire.
sendero-rules-bargain = **Il Patto del Diavolo** (K♦️)
    Lancia una moneta o il dado. Con testa, o da { $roll } in su, vinci { $prize } Reliquie. Tutto il resto costa { $price } Vida.
sendero-rules-limits = **Limiti**
    La Vida arriva a { $maxVida } e la Fuerza a { $maxFuerza }, e niente scende sotto 0. A 0 Vida il viaggio è perso, anche all’ultima carta.
sendero-rules-run = **Il tuo viaggio**
    Ne hai uno in ogni server, e ti aspetta. `/sendero start` lo riprende.
sendero-rules-crossroads-tab = Bivio
crossroads-rules-fork = **Il Bivio**
    Ci sono due carte scoperte. Affrontane una, con le solite regole. L’altra aspetta, e accanto se ne gira una nuova. Alla fine vanno affrontate tutte e { $cards }, quindi tieni le cure per quando servono, e sfida i pericoli finché puoi reggerli.
crossroads-rules-daily = **Il sentiero del giorno**
    `/sendero daily` è un tentativo al giorno, con lo stesso mazzo e la stessa fortuna per tutto il server. Prima viene chi sopravvive, in ordine di Reliquie. Finiscilo, vinto o perso, per mantenere la serie.
crossroads-rules-practice = **Allenamento**
    `/sendero start` con `trail:crossroads` mescola un nuovo mazzo, senza classifica.
crossroads-rules-credit = -# Il Bivio è la variante di Viajero del gioco di Ronald Roybal.

onepath-rules-aim = Gioca tutte le tue carte prima degli altri. Da { $minSeats } a { $maxSeats } persone ricevono **{ $handSize } carte** a testa.
onepath-rules-turn = **Al tuo turno,** copri la Carta in tavola, cioè l’ultimo scarto, con una dello stesso **seme** o **numero**, o con il jolly **Abaddon**. { $mayDraw ->
    [yes] Oppure pesca una carta.
   *[no] Se puoi giocare, devi. Se non puoi, ricevi una carta dal mazzo.
} Ogni **Nenia** ha un effetto, indicato nella tua mano.
onepath-rules-scoring = **Quando qualcuno chiude,** le carte che hai ancora ti costano punti, quindi liberati prima delle più care. Vince la partita il **totale più basso**.
onepath-rules-not-the-authors = Queste sono di Viajero, e non del gioco originale.
onepath-rules-credit = Un gioco di cocodragon.7916.
onepath-rules-our-deck = Questo mazzo è una ricostruzione.
onepath-rules-other-deck = Il mazzo di questo tavolo è { $name }, con { $cards } carte.
onepath-rules-setting = **Approdo della Sirena**
    Su questa costa di Orr, in Guild Wars 2, cinque dèi hanno ciascuno un Reliquiario. Ogni seme è uno di essi, con le creature che lo infestano.
onepath-rules-dirges = **Nenie**
    Sei una Sirena, e il Coro degli Echi risponde al tuo canto.
onepath-rules-reverses-or-skips = Il giro cambia verso. In due, l’altra persona salta il turno.
onepath-rules-our-costs = **Quanto costa una carta**
    Una creatura costa il suo numero, ma quelle di Balthazar costano il doppio, e quelle di Lyssa il numerino in basso, che la tua mano mostra tra parentesi. Una Nenia non costa nulla, e un Abaddon { $abaddon }. La medaglia di un alleato toglie punti: bronzo { $bronze }, argento { $silver }, oro { $gold }. Una mano non vale mai meno di 0.
onepath-rules-other-costs = **Quanto costa una carta**
    Questo mazzo ha i suoi punti penalità, che vedi nella tua mano e in **Carte**. Quelli negativi tolgono punti, ma una mano non vale mai meno di 0.
onepath-rules-matching = **Abbinamenti**
    Nenie e alleati non hanno numero, e si abbinano { $kindsMatch ->
        [yes] per seme o, con una regola della casa, per tipo.
       *[no] solo per seme.
    } { $playDrawn ->
        [yes] Per una regola della casa, una carta giocabile che hai dovuto pescare si gioca subito.
       *[no] Una carta pescata aspetta il tuo prossimo turno.
    } Quando il mazzo di pesca finisce, si girano gli scarti per farne uno nuovo.
onepath-rules-clock = **Il timer**
    Un turno dura { $quickSeconds } secondi, { $normalSeconds } secondi o { $slowHours } ore, secondo il ritmo del tavolo. Poi il computer gioca per te. Dopo { $misses } turni mancati tiene il tuo posto finché non premi **Eccomi**. In solitaria contro i computer non c’è timer.
onepath-rules-copies = { $copies } nel mazzo

house-rules-title = Regole della casa
preset-rulebook-about = Il gioco così com’è stato scritto.
preset-brisk-about = Le nostre regole della casa per round più brevi: in due durano la metà.
house-rules-hand-size = { $cards } carte a testa
house-rules-in-place-of = Il regolamento ne dà { $cards }.
house-rule-playDrawn-name = Pesca e gioca
house-rule-playDrawn-rule = Se non hai carte giocabili e ne peschi una, la giochi subito.
house-rule-mayDraw-name = Pesca libera
house-rule-mayDraw-rule = Puoi pescare una carta invece di giocare, e il turno finisce.
house-rule-kindsMatch-name = Tipo su tipo
house-rule-kindsMatch-rule = Ogni Nenia va su ogni Nenia, e ogni alleato su ogni alleato.
house-rule-reverseSkips-name = Cambio giro = salto
house-rule-reverseSkips-rule = In due, la Nenia della Confusione fa saltare il turno all’altra persona.
house-rules-deck = Mazzo: { $name }
house-rules-our-deck = Mazzo standard
house-rules-withdrawn = Com’era quando questo tavolo l’ha scelto.
house-rules-menu-preset = Il tuo mix di regole
house-rules-menu-hand = Carte distribuite
house-rules-menu-switches = Aggiungi regole della casa
house-rules-menu-deck = Mazzo
