table-setting = W Przystani Syreny budzi się pięć Relikwiarzy.
table-round = Runda { $round }
table-round-of = Runda { $round } z { $rounds }
table-round-to = Runda { $round }, limit { $limit }
table-turn-of = Teraz gra { $name }
table-ends = koniec { $time }
table-paused = ⏸️ Pauza
table-any-card-opens = Można zacząć dowolną kartą
table-call-card = Karta wiodąca: { $card }
table-match = { $or ->
    [number] Pasuje **{ $suit }** lub **{ $number }**
    [dirge] Pasuje **{ $suit }** lub **każdy Tren**
    [ally] Pasuje **{ $suit }** lub **każdy sojusznik** (medal)
   *[nothing] Pasuje **{ $suit }**
}
table-call-alt = Karta wiodąca to { $card }, a obowiązujący kolor to { $suit }
table-cards = { $cards ->
    [one] { $cards } karta
    [few] { $cards } karty
   *[many] { $cards } kart
}
table-points = { $points } pkt
table-last-card = ostatnia karta!
table-out = odpada
table-host = gospodarz
table-clockwise = ⬇️ Kolejka idzie w dół listy
table-anticlockwise = ⬆️ Kolejka idzie w górę listy
table-draw-pile = Stos { $cards }
table-next-round-joins = Od następnej rundy: { $names }
dirge-effect-resurrection = Musisz wziąć jedną z odrzuconych kart.
dirge-effect-good-fortune = Możesz dołożyć dowolną drugą kartę.
dirge-effect-quickness = Następna osoba traci turę.
dirge-effect-confusion = Zmienia się kierunek gry.
dirge-effect-destruction = Wszyscy pozostali dobierają kartę.
table-no-confusion = Bez efektu dla dwóch osób
table-wild = Joker: wybierasz kolor
table-abaddon = Pasuje do każdej karty, a ty wybierasz kolor.
table-ally = Sojusznik. Trzymany na koniec rundy odejmuje { $medal } pkt od twojej ręki.
table-my-hand = Moje karty
table-im-back = Wracam
table-resume = Wznów
table-making-thread = Otwieram wątek…
table-playing-in = Gra toczy się w wątku { $thread }
table-arrival = { $mentions } { $table }: karty rozdane.
table-reminder = { $mention }, twoja tura w One Path Ends
table-paused-notice = ⏸️ Nikogo nie ma, więc ta partia One Path Ends jest wstrzymana. Może ją wznowić każdy, kto ma w niej karty.
table-resume-later = Wchodzisz w następnej rundzie. Grę może wznowić tylko ktoś, kto ma karty.
table-no-table = Na tym kanale nie ma stołu. `/onepath join` go otwiera.

hand-you = Ty
hand-your-turn = Twoja tura
hand-no-match = Nic nie pasuje: dobierasz…
hand-playing-drawn = Pasuje: zagrywasz ją…
hand-only-move = Wykonujesz jedyny ruch…
hand-holding = Na ręce { $points } pkt
hand-goal = 🎯 Pozbądź się kart przed innymi. Każda pozostała kosztuje podane na niej punkty, a wygrywa najniższy wynik.
hand-name-suit = Wybierz kolor
hand-question-second-card = Dokładasz kartę czy kończysz?
hand-question-take = Którą odrzuconą kartę bierzesz?
hand-question-suit = Jaki kolor ma być następny?
hand-pick-to-play = Wybierz kartę do zagrania
hand-pick-to-take = Wybierz kartę do odzyskania
hand-draw = Dobierz
hand-pass = Pas
hand-stop = Koniec
hand-back = Wróć
hand-hint = Podpowiedź
hand-more = Więcej
hand-refresh = Odśwież
hand-alt = Masz { $cards ->
    [one] { $cards } kartę
    [few] { $cards } karty
   *[many] { $cards } kart
}. Karta bez dopisku kosztuje tyle, ile jej liczba. { $list }
hand-cost = Gdyby runda skończyła się teraz, twoje karty kosztowałyby **{ $points } pkt**.
hand-away = Gra za ciebie komputer.
hand-last-to-stay = Pozostali wyszli, a ich kartami grają komputery. Dokończ grę, by ich wyprzedzić.
hand-plays-in = Ten stół przeniósł się do wątku { $thread }
hand-no-seat = Nie masz już miejsca przy tym stole. `/onepath join` znajdzie inne.
hand-left = Nie bierzesz już udziału w tej grze.
hand-removed = Usunięto cię z tego stołu.
hand-out-on-points = **Osiągasz limit, więc odpadasz.** Pozostali grają dalej.
hand-game-over = **Koniec gry.**
hand-overridden = Już jesteś w tej grze, więc obowiązują jej ustawienia, a nie twoje nowe opcje. Opuścisz ją przez `/onepath leave`.

log-played = { $you ->
    [yes] Zagrywasz: { $card }
   *[no] { $name } zagrywa: { $card }
}
log-suit-is = kolor to { $suit }
log-others-draw = pozostali dobierają
log-took = { $you ->
    [yes] Odzyskujesz: { $card }
   *[no] { $name } odzyskuje: { $card }
}
log-drew = { $you ->
    [yes] Dobierasz kartę
   *[no] { $name } dobiera kartę
}
log-drew-card = Dobierasz: { $card }
log-passed = { $you ->
    [yes] Nie masz czego zagrać ani dobrać
   *[no] { $name } nie ma czego zagrać ani dobrać
}
log-stopped = { $you ->
    [yes] Nie dokładasz drugiej karty
   *[no] { $name } nie dokłada drugiej karty
}
log-skipped = { $you ->
    [yes] Tracisz turę
   *[no] { $name } traci turę
}
log-went-out = { $you ->
    [yes] Kończysz rundę
   *[no] { $name } kończy rundę
}
log-reversed = Zmiana kierunku gry
log-refilled = Odrzucone karty tworzą nowy stos dobierania
log-timed-out = czas minął
log-brief-took = { $you ->
    [yes] Bierzesz: { $card }
   *[no] { $name } bierze: { $card }
}
log-brief-drew = { $name } dobiera
log-brief-passed = { $you ->
    [yes] Ty: pas
   *[no] { $name }: pas
}
log-brief-skipped = { $you ->
    [yes] Tracisz turę
   *[no] { $name } traci turę
}

refusal-not-your-turn = To jeszcze nie twoja tura.
refusal-only-watching = Nie masz miejsca przy tym stole wieczoru gier, ale możesz go oglądać.
refusal-no-hints = Podpowiedzi są tylko w grach, do których dołączyła jedna osoba.
