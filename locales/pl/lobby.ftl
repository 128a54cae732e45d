lobby-pitch = Dopasuj kolor lub liczbę i pozbądź się kart. Te, które zostaną, kosztują punkty, a wygrywa najniższa suma.
lobby-rounds = { $rounds ->
    [one] { $rounds } runda
    [few] { $rounds } rundy
   *[many] { $rounds } rund
}
lobby-limit = Odpada się przy { $limit } pkt
lobby-takes-minutes = { $toLimit ->
    [yes] Około { $minutes } min i { $rounds } rund
   *[no] Około { $minutes } min
}
lobby-takes-days = { $rounds ->
    [1] Kilka dni na rundę
   *[other] Kilka dni na każdą z { $rounds } rund
}
lobby-seats = Miejsca: { $taken } z { $seats }
lobby-host = gospodarz
lobby-needs-players = Znajomi naciskają Dołącz. Możesz też dodać komputer.
lobby-needs-computer = Dodaj komputer, by mieć z kim grać.
lobby-host-starts = Start naciska gospodarz. Od { $time } może to zrobić każdy przy stole.
lobby-you-start = Można zaczynać. Gdy gra jeden człowiek, nie ma zegara.
lobby-join = Dołącz
lobby-leave = Wyjdź
lobby-start = Start
lobby-add-normal = Dodaj komputer
lobby-add-easy = Dodaj łatwy
lobby-add-hard = Dodaj trudny
lobby-remove-computer = Usuń komputer
lobby-settings = Ustawienia
lobby-settings-help = Każdy wybór od razu widać w poczekalni.
lobby-settings-for-host = Tylko gospodarz może zmienić długość, tempo i zasady.
lobby-length = Długość
lobby-pace = Tempo
lobby-too-few-cards = Kart starczyłoby tylko dla { $most } osób, a zajętych miejsc jest { $seated }. Rozdaj mniej kart albo zwolnij miejsce.
lobby-closed = Ta poczekalnia One Path Ends jest zamknięta. `/onepath join` otwiera nową.

waiting-start = **Masz miejsce.** Twoje karty pojawią się tutaj, gdy gra się zacznie.
waiting-next-round = **Masz miejsce.** Wejdziesz w następnej rundzie, z najwyższą sumą spośród grających.
waiting-needs-rival = Poczekaj na kogoś albo naciśnij w poczekalni **Dodaj komputer**.
waiting-paused = Gra jest wstrzymana, dopóki ktoś z grających nie wróci.
waiting-overridden = Poczekalnia była już otwarta, więc obowiązują jej ustawienia, a nie twoje opcje.
waiting-refresh = Odśwież

presence-away = nieobecność
presence-left = poza grą
presence-removed = usunięto
seats-former-player = Ktoś z dawnych graczy
seats-lock = Zablokuj stół
seats-unlock = Odblokuj stół
seats-left-lobby = Twoje miejsce jest już zwolnione.
seats-leave-question = **Opuścić tę grę?**
seats-table = { $name }, na kanale { $channel }
seats-solo-game = Twoja gra solo, na kanale { $channel }
seats-leave-cost = Twoje miejsce zajmie komputer, skończysz za wszystkimi, którzy zostaną, i nie będzie powrotu.
seats-leave-ends-game = Gra się skończy i będzie liczona jako przegrana.
seats-leave-game = Opuść grę
seats-remove-question = **Usunąć tę osobę: { $name }?**
    Nie będzie mogła wrócić do tego stołu.
seats-remove-player = Usuń osobę
seats-left-game = Opuszczasz grę.
seats-removed = Usunięto ze stołu: { $name }.
seats-removal-cost = Aby nikt nie zyskiwał na usuwaniu innych, ta gra nie da ci wtedy wygranej ani wyższego ratingu.
seats-end-question = **Zamknąć ten stół dla wszystkich?**
    Grają przy nim: { $names }.
seats-end-counts-as-leaving = Dla ciebie to jak wyjście z gry: kończysz za wszystkimi, którzy zostają, bez wygranej i bez wzrostu ratingu.
seats-end-table = Zamknij stół
seats-ended = Stół został zamknięty.

refusal-rounds-and-limit = Gra kończy się po liczbie rund (`rounds`) albo przy limicie punktów (`limit`). Podaj tylko jedno z nich.
refusal-not-seated = Nie masz miejsca przy tym stole. `/onepath join` ci je znajdzie.
refusal-no-table-here = Nie siedzisz przy żadnym stole na tym kanale. Miejsce zajmiesz przez `/onepath join`.
refusal-table-over = Ten stół jest zamknięty. `/onepath join` otwiera nowy.
refusal-table-full = Wszystkie miejsca przy tym stole są zajęte. `/onepath join` otwiera nowy.
refusal-table-locked = Ten stół jest zablokowany dla spóźnionych. `/onepath join` otwiera nowy.
refusal-last-round = To ostatnia runda, więc nie będzie już rozdania. `/onepath join` otwiera nowy stół.
refusal-had-a-seat = Do tej gry nie można dołączyć drugi raz. `/onepath join` otwiera nowy stół.
refusal-was-removed = Usunięto cię z tego stołu i nie możesz wrócić. `/onepath join` znajdzie inny.
refusal-seated-elsewhere = Siedzisz już przy innym stole na tym kanale. Dokończ tam grę albo użyj `/onepath leave`.
refusal-too-many-seats = Siedzisz już przy { $tablesPerPlayer } stołach, a to limit. Najpierw dokończ lub opuść jedną z gier.
refusal-too-many-tables = Ten kanał osiągnął limit stołów ({ $tablesPerChannel }). Spróbuj w wątku lub na innym kanale.
refusal-already-started = Ta gra już trwa. `/onepath hand` pokazuje twoje karty, a `/onepath leave` zwalnia miejsce.
refusal-too-few-players = Do gry potrzeba { $minSeats } osób. Poczekaj na kogoś albo naciśnij **Dodaj komputer**.
refusal-host-starts = Grę zaczyna gospodarz (👑) lub moderator. Po dwóch minutach od otwarcia poczekalni może to zrobić każdy przy stole.
refusal-host-only = Może to zrobić tylko gospodarz, oznaczony 👑.
refusal-host-or-moderator = Może to zrobić tylko gospodarz (👑) lub ktoś z uprawnieniem Zarządzanie wiadomościami.
refusal-slow-in-private-thread = Wolny stół wymaga moich przypomnień, a nie mogę pisać w tym prywatnym wątku. Oznacz mnie tu (@), by mnie wpuścić, i spróbuj ponownie.
refusal-no-computer = W tej poczekalni nie ma komputera do usunięcia.
refusal-player-not-seated = Ta osoba nie siedzi przy żadnym stole na tym kanale.
refusal-name-a-player = Nie siedzisz przy żadnym stole na tym kanale. Aby zamknąć cudzy, podaj kogoś z grających jako `player`.
