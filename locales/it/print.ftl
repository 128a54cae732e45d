print-points = { $points ->
    [one] { $points } punto
   *[other] { $points } punti
}
print-rules = Gioca tutte le tue carte prima degli altri. Quelle che hai ancora quando qualcuno chiude ti costano punti penalità.
    Da { $least } a { $most } persone. Stampa al 100%, fronte-retro, sul lato lungo, e taglia tra i segni.
    # La distribuzione
    Mescola e dai { $cards } carte a testa. Le altre sono il mazzo di pesca. Chi siede a sinistra di chi dà le carte apre con una qualsiasi, e si prosegue in senso orario. A ogni round il mazzo passa a sinistra.
    # Il tuo turno
    Copri la Carta in tavola, cioè l’ultimo scarto, con una dello stesso seme o numero. Nenie e alleati non hanno numero, e si abbinano solo per seme. Un Abaddon va su qualsiasi carta, e scegli tu il seme da seguire.
    Se puoi giocare, devi. Se non puoi, pesca una carta, e il turno finisce. Quando il mazzo di pesca si esaurisce, lascia la Carta in tavola e gira gli altri scarti, senza mescolare.
    # Le Nenie
print-scoring = # Il punteggio
    Il round finisce appena qualcuno gioca l’ultima carta. Se è una Nenia della Distruzione, gli altri pescano comunque.
    Somma le carte che hai in mano. Ognuna costa i punti scritti in basso al centro. Se non ce ne sono, costa il suo numero, una Nenia non costa nulla e la medaglia di un alleato toglie punti. Una mano non vale mai meno di 0.
    Giocate un numero concordato di round: vince il totale più basso. Oppure fissate un limite, come 100: chi lo raggiunge è fuori, e vince chi resta.
print-credits = One Path Ends è un gioco di cocodragon.7916, ambientato in Guild Wars 2 di ArenaNet. Questa pagina ne dà le regole con le parole di Viajero.
    { $ours ->
        [yes] Questo mazzo è una ricostruzione di Viajero, e non l’elenco originale delle carte.
       *[no] Questo mazzo è “{ $name }”. Quello di Viajero, da cui partono gli altri, è una ricostruzione dell’originale.
    }
    Icone di Lorc, Delapouite e degli altri artisti di game-icons.net, con licenza CC BY 3.0 (creativecommons.org/licenses/by/3.0), ricolorate e contornate.
print-score-sheet = Segnapunti
print-score-how = Scrivi i nomi in alto, e sotto i punti penalità di ogni round. Vince il totale più basso.
print-total = Totale

print-trail-rules = Mescola un mazzo normale con i due jolly (decidi qual è quale) e gira una carta alla volta. Parti con { $vida } Vida, { $fuerza } Fuerza e nessuna Reliquia, segnate con monete sui tracciati qui sotto, da cui nessun valore può uscire. Le metà si arrotondano per difetto. Con picche, attacca se hai la Fuerza, o fuggi. Con il Re di quadri, lancia una moneta o un dado: vinci con testa, o da { $roll } in su. A 0 Vida perdi; dopo l’ultima carta vinci. In ogni caso, le Reliquie sono il tuo punteggio.
print-trail-bargain = +{ $prize } Reliquie o −{ $price } Vida
print-trail-credits = Un gioco di Ronald Roybal, con le parole di Viajero. Icone degli artisti di game-icons.net, con licenza CC BY 3.0, ricolorate.
