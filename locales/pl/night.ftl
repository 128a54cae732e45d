night-title = Wieczór gier
night-heat = Grupa { $number }
night-final = Finał
night-only-table = Wieczór gier
night-starts-at = **Start { $countdown }**
night-starts-on-tap = Zaczynamy, gdy organizator naciśnie **Start**.
night-players = **Gracze: { $players } z { $most }**
night-learn = Pierwszy raz? Zajrzyj do `/onepath rules`.
night-nobody-yet = Lista jest jeszcze pusta. Naciśnij **Dołącz**.
night-one-table = Przy jednym stole gra do { $heatSize } osób. Gdy jest więcej, losujemy grupy, a po nich jest finał.
night-heats = To daje { $heats ->
    [one] { $heats } grupę
    [few] { $heats } grupy
   *[many] { $heats } grup
}.
night-through = { $places ->
    [1] Kto wygra grupę, wchodzi do finału.
   *[other] Dwie najlepsze osoby z każdej grupy wchodzą do finału.
}
night-ties = Remis rozstrzyga niższa ostatnia ręka, a potem losowanie.
night-time-limit = Czas minie najpóźniej { $countdown }.
night-went-through = Awans: { $names }
night-nobody-through = Nikt nie awansował.
night-join = Dołącz
night-leave = Wypisz się
night-start = Start
night-cancel = Odwołaj
night-remove = Usuń…
night-remove-question = **Kogo skreślić z listy?** Ta osoba nie zapisze się ponownie na ten wieczór.
night-nobody-to-remove = Nikt się jeszcze nie zapisał.
night-removed = Skreślono z listy.
night-call = { $when ->
    [none] Ruszyły zapisy na wieczór gier.
   *[other] Ruszyły zapisy na wieczór gier: { $when }.
}
night-count-me-in = Wchodzę
night-entered = ✅ Jesteś na liście.
night-check-in = Jestem
night-check-in-planned = Obecność potwierdzamy { $minutes } min przed startem. Dostaniesz powiadomienie.
night-check-in-open = Karty dostaną tylko ci, którzy potwierdzą obecność. Dołączenie teraz też się liczy.
night-check-in-call = Wieczór gier zaraz się zacznie. Potwierdź obecność, by dostać karty.
night-checked-in = ✅ Obecność potwierdzona. Oznaczę cię przy twoim stole.
night-drop = Zrezygnuj
night-drop-question = **Oddać miejsce w finale?** Zajmie je następna osoba z twojej grupy.
night-give-up-place = Oddaj miejsce
night-ending-channel-busy = W tym tygodniu wieczór gier się nie odbędzie: inny zajmował ten kanał, aż minęła pora.
night-my-table = Mój stół
night-what-next = Co dalej?
night-call-time = Koniec czasu
night-champions = { $champions ->
    [1] { $names } zdobywa tytuł
   *[other] { $names } dzielą tytuł
}
night-summary = Wieczór gier One Path Ends z udziałem { $players ->
    [one] { $players } osoby
   *[other] { $players } osób
}
night-lone-qualifier = Nikt inny nie wyszedł z grup, więc finału nie było.
night-trophy = { $champions ->
    [1] Puchar za zwycięstwo
   *[other] Puchar za wspólne zwycięstwo
} w wieczorze gier z udziałem { $players ->
    [one] { $players } osoby
   *[other] { $players } osób
}.
night-no-champion = Wieczór kończy się bez tytułu: nikt nie dotrwał do końca.
night-ending-cancelled = Wieczór gier został odwołany.
night-ending-too-few = Wieczór gier się nie odbędzie: potrzeba co najmniej { $minSeats } osób.
night-ending-missed = Wieczór gier się nie odbędzie: w porze startu nie było ze mną łączności. `/onepath night` otwiera nowy.
night-ending-never-started = Wieczór gier się nie odbędzie: nikt go nie zaczął w ciągu { $hours } godz.
night-own-in-thread = Przejdź do { $link } i naciśnij **Moje karty**.
night-own-in-place = **{ $table }**: `/onepath hand` pokazuje twoje karty.
night-own-through = Jesteś w finale. Oznaczę cię, gdy się zacznie.
night-own-out = Twój wieczór dobiegł końca, ale możesz oglądać każdy stół w jego wątku.
night-own-watching = Dziś nie grasz, ale możesz oglądać każdy stół w jego wątku.
night-time-question = **Ogłosić koniec czasu przy stołach, które jeszcze grają?**
    Skończą teraz, a zdecydują dotychczasowe sumy. Tam, gdzie nie podliczono żadnej rundy, zdecydują punkty na ręce.
night-time-cost = Też grasz, więc twoja gra nie da ci wtedy wygranej ani wyższego ratingu.
night-end-now = Zakończ teraz
night-time-called = Ogłoszono koniec czasu.
night-cancel-question = **Odwołać ten wieczór gier?**
    Trwające gry się skończą i nikt nie zdobędzie tytułu.
night-call-off = Odwołaj
night-keep = Zostaw
night-already-open = Ten kanał ma już wieczór gier, więc publikuję go ponownie. Odwołaj go albo użyj innego kanału.

refusal-manage-events = Wieczór gier może urządzić tylko ktoś z uprawnieniem **Zarządzanie wydarzeniami** lub **Zarządzanie wiadomościami**.
refusal-night-needs-channel = Każdy stół wieczoru gier ma własny wątek, a tutaj nie da się ich tworzyć. Użyj zwykłego kanału tekstowego.
refusal-night-needs-threads = Każdy stół wieczoru gier ma własny wątek. Potrzebuję do tego na tym kanale uprawnień **Tworzenie wątków publicznych** i **Wysyłanie wiadomości w wątkach**.
refusal-night-deck-too-small = W finale może grać do { $finalSize } osób, a ta talia dla tylu nie wystarczy. Wybierz mniejszą rękę lub inną talię w `/viajero settings`.
refusal-night-full = Wszystkie miejsca ({ $maxEntrants }) są zajęte. Jedno się zwolni, jeśli ktoś się wypisze.
refusal-night-started = Ten wieczór gier już trwa. **Mój stół** pokaże, gdzie grasz.
refusal-night-over = Ten wieczór gier już się skończył. `/onepath join` otwiera stół.
refusal-night-too-few = Wieczór gier wymaga co najmniej { $minSeats } osób.
refusal-night-moved-on = Te stoły już skończyły, więc nic się nie zmieniło.
refusal-organiser-only = Może to zrobić tylko organizator lub ktoś z uprawnieniem **Zarządzanie wydarzeniami** albo **Zarządzanie wiadomościami**.
refusal-already-entered = Jesteś na liście. Oznaczę cię przy twoim stole, gdy wieczór się zacznie.
refusal-not-entered = Nie ma cię na liście. Zapiszesz się przyciskiem **Dołącz**.
refusal-night-removed = Skreślono cię z listy tego wieczoru.
refusal-night-too-few-checked-in = Trwa potwierdzanie obecności, a do startu potrzeba co najmniej { $minSeats } potwierdzeń.
refusal-night-no-place = Nie czekasz na finał. Po rozdaniu kart miejsce zwalnia `/onepath leave`.
refusal-night-two-times = Podaj albo **starts_in**, albo **time** z opcjami **day** i **weekly**, ale nie jedno i drugie.
refusal-night-needs-time = Podaj też godzinę w **time**, np. `20:00`.
refusal-night-clashes = Wcześniej ruszą zapisy na cotygodniowy wieczór na tym kanale, a kanał mieści jeden naraz. Pomiń tamten tydzień albo użyj innego kanału.
refusal-time-unreadable = Nie rozumiem tej godziny. Zapisz ją jak `20:00`, `20h30` lub `8pm`.
refusal-time-ambiguous = To może być rano albo wieczorem. Zapisz godzinę jak `20:00` lub `08:00`.
refusal-time-passed = Ta godzina już dziś minęła w strefie czasowej serwera, którą pokazuje `/viajero settings`.
refusal-weekly-over = Ten cotygodniowy wieczór został zakończony. `/onepath night` tworzy nowy.
refusal-too-many-weeklies = Limit cotygodniowych wieczorów na serwerze to { $maxWeeklies }. Najpierw zakończ jeden w `/viajero settings`.

weekly-title = Cotygodniowy wieczór gier
weekly-every = Co tydzień: { $day }, { $time }
weekly-next = Następny: { $when }
weekly-sign-up = { $role ->
    [none] Zapisy ruszają tutaj dzień wcześniej.
   *[other] Zapisy ruszają tutaj dzień wcześniej, z oznaczeniem roli { $role }.
}
weekly-how = Aby go utworzyć, użyj `/onepath night` z dniem, godziną i opcją **weekly**.
weekly-skip = Pomiń tydzień
weekly-skip-question = **Pominąć ten wieczór: { $when }?**
weekly-skip-it = Pomiń
weekly-skipped = Pominięto. Następny: { $when }.
weekly-end = Zakończ
weekly-end-question = **Zakończyć te cotygodniowe wieczory?** Otwarte zapisy też zostaną odwołane.
weekly-end-it = Zakończ
weekly-goes-on = Za tydzień gramy jak zwykle.
weekly-ending-ended = Cotygodniowe wieczory gier zostały zakończone.
weekly-ending-thin = Cotygodniowe wieczory gier wstrzymano, bo { $nights } razy z rzędu zabrakło chętnych. `/onepath night` je wznawia.
weekly-already-open = Ten kanał ma już cotygodniowy wieczór, więc publikuję go ponownie. Zakończ go albo użyj innego kanału.
