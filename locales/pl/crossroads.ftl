crossroads-aim = **Wybierz jedną z kart.** Druga poczeka. Przetrwaj wszystkie { $cards } i zbierz jak najwięcej Reliktów. Vida to twoje życie, a Fuerza wygrywa walki.
crossroads-practice = Gra Ronalda Roybala w naszym wariancie. To trening, poza rankingiem.
crossroads-alt = { $ways ->
    [1] Została jedna droga: { $left }
   *[other] Szlak się rozwidla. W lewo: { $left }, w prawo: { $right }
}
crossroads-go = Idź
crossroads-no-effect = teraz bez efektu
crossroads-joker = ⚠️ W końcu i tak cię to czeka. Kosztuje najmniej, póki niewiele masz.
crossroads-in-full = Na karcie: { $effect }
crossroads-stakes = Pół na pół: +{ $prize } Reliktów albo { $loss }
crossroads-show-unseen = Reszta kart
crossroads-show-picture = Obraz
crossroads-unseen = { $cards ->
    [one] { $cards } nieodkryta karta
    [few] { $cards } nieodkryte karty
   *[many] { $cards } nieodkrytych kart
}

daily-title = Szlak dnia, { $date }
daily-aim = Gra Ronalda Roybala w naszym wariancie. Jedna próba, ta sama talia dla wszystkich.
daily-boards = Szlak dnia
daily-closed = Ten szlak jest już zamknięty, więc wyprawa się nie liczy. `/sendero daily` otwiera dzisiejszy.
daily-finish-yesterday = Dokończ wczorajszy
daily-place-today = Miejsce dziś: **{ $place }** z { $of }
daily-place-yesterday = Miejsce we wczorajszym rankingu: **{ $place }** z { $of }
daily-streak = 🔥 Seria: **{ $days ->
    [one] { $days } dzień
   *[other] { $days } dni
}**
daily-streaks = Seria: **{ $current ->
    [one] { $current } dzień
   *[other] { $current } dni
}** · Najdłuższa: **{ $longest }**
daily-too-late = Ukończono po zamknięciu szlaku, więc nie liczy się do rankingu ani serii.
daily-second-try = To druga próba, więc nie trafia do rankingu.
daily-next-opens = Następny szlak: { $when }
daily-next-is-open = Następny szlak jest otwarty: `/sendero daily`.
daily-walk = Rusz na szlak dnia
daily-tab-today = Dziś
daily-tab-yesterday = Wczoraj
daily-tab-streaks = Serie
daily-longest-streaks = Najdłuższe serie na szlaku dnia
daily-other-boards = Oryginał
daily-empty-today = W dzisiejszym rankingu nikogo jeszcze nie ma. `/sendero daily` otwiera szlak.
daily-empty-yesterday = We wczorajszym rankingu nikogo nie ma. `/sendero daily` otwiera dzisiejszy szlak.
daily-empty-streaks = Nie ma jeszcze serii. Ukończ `/sendero daily`, z dowolnym wynikiem, by zacząć swoją.
daily-fell-at = karta { $card }
daily-days = **{ $days ->
    [one] { $days } dzień
   *[other] { $days } dni
}**
daily-note-streaks = Dni z rzędu z ukończoną wyprawą. 🔥 oznacza trwające serie.
daily-note-week = Dzienne procenty najlepszego wyniku, sumowane od poniedziałku. Porażka lub opuszczony dzień nic nie dodaje.
daily-tab-week = Tydzień
daily-empty-week = W tym tygodniu nikt nie przetrwał szlaku. `/sendero daily` otwiera dzisiejszy.
