deck-standing-ours = One Path Ends · ricostruzione di Viajero
deck-standing-operator = One Path Ends · da chi gestisce il bot
deck-standing-server = One Path Ends · mazzo di questo server
deck-standing-draft = Anteprima · non ancora aggiunto
deck-summary = **{ $cards } carte**, fino a { $seats } persone
deck-counts = Creature { $creatures } · Boss { $bosses } · Nenie { $dirges } · Alleati { $allies } · Abaddon { $abaddons }
deck-list = Mazzi di questo server ({ $count } su { $most }): { $names }
deck-how = { $isManager ->
    [yes] Per aggiungere un mazzo, modifica il **Modello** e invialo con `/onepath deck`.
   *[no] Per creare un mazzo, modifica il **Modello** e passalo a chi ha il permesso Gestire il server.
}
deck-menu-more = Altri mazzi
deck-template = Modello
deck-template-help = Modificalo in un foglio di calcolo, con una riga per carta, e salvalo come .xlsx. Il nome del file diventa quello del mazzo. Poi chi ha il permesso Gestire il server lo invia come `file` di `/onepath deck`.
deck-add = Aggiungi
deck-replace = Sostituisci il vecchio
deck-remove = Rimuovi
deck-back = Indietro
deck-reading = Leggo il mazzo, e ci gioco qualche round…
deck-round = Un round dura circa:
deck-round-length = { $moves } mosse, o { $minutes } min, in { $players }
deck-endless = Alcuni round di prova non sono mai finiti. Aiuterebbero più Abaddon, o più numeri in comune tra i semi.
deck-notes = Da controllare:
deck-more-remarks = E ancora { $more }.
deck-faults = { $faults ->
    [one] **{ $file }** ha un errore:
   *[other] **{ $file }** ha { $faults } errori:
}
deck-faults-help = Non è cambiato nulla. `/onepath deck`, senza file, offre un **Modello** da cui partire.
deck-added = ✅ Aggiunto. L’host lo sceglie sotto **Altro** nella lobby, e `/viajero settings` può renderlo predefinito.
deck-remove-question = Rimuovere **{ $name }** da questo server? Le partite in corso tengono le loro carte.
deck-removed = Il mazzo **{ $name }** è stato rimosso.
refusal-deck-needs-manager = Solo chi ha il permesso **Gestire il server** può aggiungere un mazzo, quindi passa il file a chi lo ha.
refusal-deck-gone = Quel mazzo non c’è più. `/onepath deck` mostra quelli che ci sono.
refusal-deck-not-fetched = Al momento non è stato possibile scaricare e leggere il file. Invialo di nuovo tra poco.
refusal-five-decks = Questo server ha cinque mazzi, che è il massimo. Rimuovine uno con `/onepath deck`, poi premi di nuovo **Aggiungi**.
refusal-busy-making-files = Al momento non è stato possibile creare il file. Riprova tra un minuto.

print-button = Stampa
print-making = Creo il file…
print-paper-a4 = A4
print-paper-letter = Letter USA
print-low-ink = Poco inchiostro
print-full-colour = A colori
print-deck-help = Carte, regole e segnapunti, in formato { $paper }. Stampa al 100%, fronte-retro, sul lato lungo.
print-trail-help = Una pagina in formato { $paper }, per giocare con un mazzo normale e qualche moneta.
