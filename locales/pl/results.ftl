scores-button = Wyniki
scores-total = razem { $total }
scores-own-cards = Twoje karty: { $sum }
scores-floor = To daje { $sum }, a wynik ręki nie spada poniżej 0.
scores-alt = Karty, które zostały w każdej ręce. { $hands }
scores-next-round = Następna runda
scores-dealing = Zaraz rozdanie następnej rundy.
scores-waiting = Za chwilę rozdanie…
scores-begun = Zaczęła się runda { $round }.
scores-see-result = Zobacz wynik
scores-all-moves = Ruchy
scores-no-moves = Nie zagrano jeszcze żadnej karty.
scores-earlier = ‹ Wcześniej
scores-later = Później ›
scores-back = Wróć
scores-standings = Klasyfikacja końcowa
scores-finale-alt = Gra runda po rundzie. Punkty wszystkich, od pierwszego do ostatniego miejsca: { $rounds }
scores-rematch = Rewanż
scores-play-again = Jeszcze raz
scores-try-solo = Zagraj własną partię: `/onepath solo`

result-won = { $winners ->
    [1] Wygrywa { $names }
   *[other] Wspólnie wygrywają { $names }
}
result-stand-in = 🤖 { $name } (zastępstwo)
result-hands-decide = Koniec czasu, więc decydują punkty na ręce
result-no-score = Nie podliczono żadnej rundy, więc nikt nie wygrywa
result-no-winner = Nikt nie dotrwał do końca, więc nikt nie wygrywa
result-void = Grę przerwano, więc nikt nie wygrywa
result-humans-out = W grze zostały same komputery, więc decydują dotychczasowe sumy.
result-left = { $name } odchodzi, więc gra kończy się wcześniej.
result-ended-early-deserted = Wszyscy odeszli, więc gra skończyła się wcześniej.
result-ended-early-stopped = Grę zakończono przed czasem.
result-ended-early-idle = Grę zamknięto po tygodniu bez ruchu.
result-ended-early-channel-gone = Grę zamknięto razem z jej kanałem.
result-ended-early-endless = Runda przekroczyła { NUMBER($mostMoves, useGrouping: "always") } ruchów i mogła nie mieć końca, więc grę przerwano.
result-ended-early-time-called = Koniec czasu, więc decydują dotychczasowe sumy.
result-out-after = odpada po rundzie { $round }
result-reason-left = wyjście z gry, więc za tymi, którzy zostali
result-reason-away = nieobecność, więc za tymi, którzy zostali
result-reason-removed = usunięto: dalej grał komputer
result-reason-never-came = nieobecność od początku
result-reason-newcomer = późne wejście, bez podliczonej rundy

careers-rating = rating { $rating } ({ $change })
careers-no-gain = Rating rośnie tylko wtedy, gdy wyprzedzisz innego człowieka, zostaniesz do końca i nikogo nie usuniesz. Liczy się jeden walkower dziennie.
careers-tally = { $games ->
    [one] { $games } gra
    [few] { $games } gry
   *[many] { $games } gier
}, { $wins ->
    [one] { $wins } wygrana
    [few] { $wins } wygrane
   *[many] { $wins } wygranych
}
careers-games = { $games ->
    [one] { $games } gra
    [few] { $games } gry
   *[many] { $games } gier
}
careers-nobody-rated = Nikt nie ma tu jeszcze ratingu. `/onepath join` otwiera stół.
careers-not-in-dms = Ratingi są prowadzone na serwerach. `/onepath stats` pokazuje twoje tutejsze gry.
careers-what-is-rated = Do ratingu liczą się gry na serwerze z udziałem co najmniej dwojga ludzi, według miejsc wśród ludzi.
careers-no-games = Nie ma tu jeszcze zakończonych gier. `/onepath join` otwiera stół.
careers-mean-points = Średnio punktów na rundę: **{ NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
careers-rated = Rating: **{ $rating }** (miejsce { $place })
careers-unrated = Jeszcze bez ratingu: potrzeba gry na serwerze z innym człowiekiem, od pierwszej rundy.
careers-rating-cleared = Obecnie bez ratingu: następna gra rankingowa zacznie nowy.
careers-best-human = Pierwsze miejsce wśród ludzi w { $wins } z { $games ->
    [one] { $games } gry rankingowej
   *[other] { $games } gier rankingowych
}
careers-ahead-of = Wygrane z komputerami (poziom { $level }): { $wins } z { $games ->
    [one] { $games } gry
   *[other] { $games } gier
}
