home-greeting = Dwie karcianki do klikania: przejdź samotnie nawiedzony szlak albo ścigaj się ze znajomymi, kto pierwszy pozbędzie się kart.
home-alt = Wędrowiec rusza pustynnym szlakiem, obok trzy karty z One Path Ends
home-play = Graj
home-title = **Viajero** · dwie karcianki do klikania
home-go = Idź
home-turn = 🔔 Twoja tura: **{ $table }**
home-run = 🥾 Twoja wyprawa czeka na karcie { $card }
home-night = 🏆 Twój wieczór gier na kanale { $channel }
home-daily = Szlak dnia
home-daily-hint = Raz dziennie, solo
home-walkers = Dziś na szlaku: { $walkers ->
    [one] { $walkers } osoba
    [few] { $walkers } osoby
   *[many] { $walkers } osób
}
home-quick = Szybka gra
home-quick-hint = Około 2 minut
home-continue = Kontynuuj
home-solo-waits = Twoja gra solo czeka
home-friends = **Ze znajomymi**
home-open-table = Otwórz stół
home-leaderboards = Rankingi
home-more = Więcej
home-settings = Ustawienia

home-by-roybal = Gra Ronalda Roybala. Trening odbywa się na naszych Rozstajach.
home-rulebook-run = Oryginał
home-practice = Trening
home-full-game = Pełna gra
home-stats = Statystyki
home-ratings = Ratingi
home-commands = Komendy
home-about = O bocie
home-back = Wróć

quick-label = Nasza krótka wersja: jedna żwawa runda
quick-harder = Trudniej
