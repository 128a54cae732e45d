post-be-first = Te same 54 karty dla wszystkich i jedna próba. Nikt jeszcze nie wyruszył.
post-streak = 🔥 Seria serwera: **{ $days ->
    [one] { $days } dzień
   *[other] { $days } dni
}**
post-week-winner = { $winners ->
    [one] 🏆 Zeszły tydzień wygrywa { $names }
   *[other] 🏆 Zeszły tydzień wygrywają { $names }
}

settings-page-daily = Post dnia
settings-about-daily = Jeden post dziennie, który zaprasza wszystkich na szlak dnia.
post-here = Post dnia tutaj
post-stop = Wyłącz
post-status-on = ✅ Codziennie na kanale { $channel }
post-status-silent = 💤 Od tygodnia nikt nie wyruszył. Posty na kanale { $channel } wrócą, gdy ktoś to zrobi.
post-status-off = Wyłączony.
post-status-channel-gone = ⚠️ Wstrzymany, bo usunięto jego kanał albo nie było mnie na serwerze.
post-status-no-permission = ⚠️ Wstrzymany, bo nie widzę kanału { $channel } lub nie mogę tam pisać. Zezwól na to i wybierz kanał ponownie.
post-status-failed = ⚠️ Wstrzymany przez błąd po mojej stronie. Wybierz kanał ponownie.
post-pick-channel = Wybierz kanał
post-hour = Godzina ({ $zone })
post-role = Rola do oznaczenia
post-no-role = Nikt

refusal-post-needs-text-channel = Post dnia wymaga kanału tekstowego lub ogłoszeń, a nie wątku, forum czy kanału głosowego.
refusal-post-needs-game-channel = Na tym kanale nie można zaczynać gier, więc nikt nie wyruszy z posta. Wybierz jeden z kanałów do gry z `/viajero settings`.
