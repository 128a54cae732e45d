sendero-kind-rulebook = El Sendero del Norte
sendero-kind-crossroads = Rozstaje
sendero-kind-daily = Szlak dnia
sendero-stat-vida = Vida
sendero-stat-fuerza = Fuerza
sendero-stat-relics = Relikty
sendero-change-vida = { $sign }{ $amount } Vida
sendero-change-fuerza = { $sign }{ $amount } Fuerza
sendero-change-relics = { $sign }{ $amount ->
    [one] { $amount } Relikt
    [few] { $amount } Relikty
   *[many] { $amount } Reliktów
}
sendero-suit-H = Kiery: leczenie
sendero-suit-D = Karo: skarby
sendero-suit-C = Trefle: zagrożenia
sendero-suit-S = Piki: wrogowie
sendero-jokers = Jokery
sendero-move-draw = Dobierz
sendero-move-walk = Idź dalej
sendero-move-attack = Atak
sendero-move-flee = Ucieczka
sendero-move-coin = Rzuć monetą
sendero-move-die = Rzuć kością
sendero-trailhead = Północny Szlak
sendero-aim = Przetrwaj wszystkie { $cards } karty i zbieraj Relikty. Vida to twoje życie, a Fuerza wygrywa walki.
sendero-how-to-walk = **Dobierz** odkrywa jedną kartę. **Idź dalej** prowadzi do następnej decyzji, figury lub jokera.
sendero-author = Gra Ronalda Roybala
sendero-on-the-way = Po drodze
sendero-already-full = Vida jest już pełna
sendero-no-change = Bez zmian
sendero-becomes = { $stat }: teraz { $value }
sendero-halved = Relikty spadają o połowę
sendero-enemy = PŻ { $hp } · OBR { $damage }
sendero-facing = Twój wróg: **{ $enemy }**
sendero-choose-in-fight = Każdy wybór kończy walkę.
sendero-too-weak = 🚫 **Atak** wymaga { $needed } Fuerza, a masz { $held }.
sendero-needs = wymaga { $fuerza } Fuerza
sendero-fatal = { $move ->
    [attack] **Atak** oznacza śmierć.
   *[flee] **Ucieczka** oznacza śmierć.
}
sendero-chose-attack = Atakujesz
sendero-chose-flee = Uciekasz
sendero-stakes = Pół na pół: +{ $prize } Reliktów albo −{ $price } Vida
sendero-bargain = { $fatal ->
    [yes] Orzeł albo { $roll } i więcej na kości daje **{ $prize } Reliktów**. Inny wynik zabiera ostatnie **{ $left } Vida**, a to ☠️ śmierć. Szanse są równe, a odejść się nie da.
   *[no] Orzeł albo { $roll } i więcej na kości daje **{ $prize } Reliktów**. Inny wynik kosztuje **{ $price } Vida**. Szanse są równe, a odejść się nie da.
}
sendero-rolled = Wyrzucasz { $number }
sendero-won-bargain = Wygrywasz
sendero-lost-bargain = Wygrywa diabeł
sendero-scene-alt = Scena ze szlaku przez pustynny płaskowyż, w blaszanej ramie: { $scene }
sendero-ending-alt = Wykres wyprawy przez { $drawn ->
    [one] { $drawn } kartę
    [few] { $drawn } karty
   *[many] { $drawn } kart
}. Na końcu Vida: { $vida }, Relikty: { $relics }
sendero-victory = 🌄 Udało ci się przetrwać szlak
sendero-defeat = 🕯️ Giniesz na szlaku
sendero-score = Wynik: { $relics ->
    [one] { $relics } Relikt
    [few] { $relics } Relikty
   *[many] { $relics } Reliktów
}
sendero-joker-took = Na karcie { $card } { $joker } zabiera **{ $relics ->
    [one] { $relics } Relikt
    [few] { $relics } Relikty
   *[many] { $relics } Reliktów
}**.
sendero-hopeless = Żadne decyzje nie ocaliłyby tej wyprawy.
sendero-new-best = ⭐ Twój nowy rekord!
sendero-best = Twój rekord: **{ $relics }**
sendero-rank = Twoje miejsce na serwerze: **{ $place }** z { $of }
sendero-play-again = Jeszcze raz
sendero-summary-victory = 🌄 u celu
sendero-summary-defeat = 🕯️ koniec na karcie { $card }
sendero-summary-abandoned = odwrót na karcie { $card }
sendero-one-at-atime = Masz już trwającą wyprawę: **{ $game }**, karta { $drawn }. Dokończ ją albo porzuć przez `/sendero abandon`.
sendero-resume = Wróć do wyprawy
sendero-abandon = Porzuć
sendero-abandon-question = **Porzucić wyprawę?**
    Jesteś na karcie { $drawn } i masz { $relics ->
    [one] { $relics } Relikt
    [few] { $relics } Relikty
   *[many] { $relics } Reliktów
}. Wyprawa nie dostanie wyniku i będzie liczona jako nieudana.
sendero-abandoned = Wyprawa porzucona. `/sendero start` zaczyna nową.
sendero-already-over = Ta wyprawa już się skończyła, więc nic się nie zmieniło.
sendero-abandon-other = Aby porzucić obecną wyprawę, użyj `/sendero abandon`.
sendero-turned-back = Zawracasz
sendero-no-score = Porzucona wyprawa nie ma wyniku.
sendero-period-all = Od zawsze
sendero-period-week = Ostatnie 7 dni
sendero-period-today = Dziś
sendero-survivors-only = Tylko ocalali
sendero-first-run-counts = Liczy się tu tylko pierwsza wyprawa zaczęta dziś, jeśli skończy się przed północą czasu serwera.
sendero-begun-today = Wyprawy zaczęte od północy UTC.
sendero-your-best-runs = Twoje najlepsze wyprawy
sendero-no-runs = Nie ma tu jeszcze ukończonych wypraw.
sendero-no-scores-all = W tym rankingu nie ma jeszcze ukończonych wypraw według oryginału.
sendero-no-scores-week = Brak ukończonych wypraw według oryginału w ostatnich 7 dniach.
sendero-no-scores-today = Na dziś nie liczy się jeszcze żadna wyprawa.
sendero-no-survivors-all = Nikt tu jeszcze nie przetrwał.
sendero-no-survivors-week = W ostatnich 7 dniach nikt nie przetrwał.
sendero-no-survivors-today = Dziś nikt jeszcze nie przetrwał.
sendero-how-to-begin = `/sendero start` zaczyna wyprawę.
sendero-relics = **{ $relics ->
    [one] { $relics } Relikt
    [few] { $relics } Relikty
   *[many] { $relics } Reliktów
}**
sendero-survived = u celu
sendero-stats-of-rulebook = Gra oryginalna
sendero-stats-of-crossroads = Trening na Rozstajach
sendero-stats-of-daily = Szlak dnia
sendero-runs = Wyprawy: **{ $runs }**
sendero-survival-rate = Udane: **{ $survived }** ({ $percent }%)
sendero-best-and-mean = Najwięcej Reliktów: **{ $best }** · Średnio: **{ $mean }**
sendero-deadliest = Najczęstsza zguba: **{ $card }** ({ $times ->
    [one] { $times } raz
   *[other] { $times } razy
})

refusal-not-your-run = To cudza wyprawa. `/sendero start` zaczyna twoją.
refusal-no-run = Nie masz tu trwającej wyprawy. `/sendero start` ją zaczyna.
refusal-too-little-fuerza = Masz za mało punktów Fuerza na atak. Wciąż możesz uciec.
refusal-daily-stays = Twoja jedyna trwająca wyprawa to szlak dnia, a jego nie można porzucić. `/sendero daily` go przywraca.
refusal-trail-open = Zapis pokazuje wszystkie karty, więc szlak dnia ma go dopiero godzinę po końcu dnia.
