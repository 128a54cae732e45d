deck-standing-ours = One Path Ends · rekonstrukcja Viajero
deck-standing-operator = One Path Ends · od operatora bota
deck-standing-server = One Path Ends · talia tego serwera
deck-standing-draft = Podgląd · jeszcze nie dodano
deck-summary = **{ $cards ->
    [one] { $cards } karta
    [few] { $cards } karty
   *[many] { $cards } kart
}**, najwyżej dla { $seats } osób
deck-counts = Stwory { $creatures } · Bossowie { $bosses } · Treny { $dirges } · Sojusznicy { $allies } · Abaddon { $abaddons }
deck-list = Talie tego serwera ({ $count } z { $most }): { $names }
deck-how = { $isManager ->
    [yes] Aby dodać talię, edytuj **Szablon** i wyślij go przez `/onepath deck`.
   *[no] Aby stworzyć talię, edytuj **Szablon** i przekaż go komuś z uprawnieniem Zarządzanie serwerem.
}
deck-menu-more = Więcej talii
deck-template = Szablon
deck-template-help = Edytuj go w dowolnym arkuszu, po wierszu na kartę, i zapisz jako .xlsx. Nazwa pliku stanie się nazwą talii. Potem ktoś z uprawnieniem Zarządzanie serwerem wysyła go jako `file` w `/onepath deck`.
deck-add = Dodaj
deck-replace = Zastąp starą
deck-remove = Usuń
deck-back = Wróć
deck-reading = Czytam talię i rozgrywam nią kilka rund…
deck-round = Przeciętna runda:
deck-round-length = { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
   *[many] { $moves } ruchów
}, czyli { $minutes } min, dla { $players } osób
deck-endless = Niektóre rundy próbne nie miały końca. Pomoże więcej kart Abaddon albo więcej liczb wspólnych dla kolorów.
deck-notes = Warto sprawdzić:
deck-more-remarks = I jeszcze { $more }.
deck-faults = Plik **{ $file }** ma { $faults ->
    [one] błąd
    [few] { $faults } błędy
   *[many] { $faults } błędów
}:
deck-faults-help = Nic się nie zmieniło. `/onepath deck` bez pliku daje **Szablon** na początek.
deck-added = ✅ Dodano. Gospodarz wybiera ją w poczekalni pod **Więcej**, a w `/viajero settings` można ją ustawić jako domyślną.
deck-remove-question = Usunąć talię **{ $name }** z tego serwera? Trwające gry zachowają swoje karty.
deck-removed = Usunięto talię **{ $name }**.
refusal-deck-needs-manager = Talię może dodać tylko ktoś z uprawnieniem **Zarządzanie serwerem**, więc przekaż plik takiej osobie.
refusal-deck-gone = Tej talii już tu nie ma. `/onepath deck` pokazuje dostępne.
refusal-deck-not-fetched = Nie udało się teraz pobrać i odczytać pliku. Wyślij go ponownie za chwilę.
refusal-five-decks = Ten serwer ma pięć talii, a to limit. Usuń jedną przez `/onepath deck` i naciśnij **Dodaj** jeszcze raz.
refusal-busy-making-files = Nie udało się teraz utworzyć pliku. Spróbuj za minutę.

print-button = Drukuj
print-making = Tworzę plik…
print-paper-a4 = A4
print-paper-letter = US Letter
print-low-ink = Mało tuszu
print-full-colour = W kolorze
print-deck-help = Karty, zasady i tabela wyników w formacie { $paper }. Drukuj w skali 100%, dwustronnie, wzdłuż długiej krawędzi.
print-trail-help = Jedna strona { $paper }, do gry zwykłą talią i kilkoma monetami.
