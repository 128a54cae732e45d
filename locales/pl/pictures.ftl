trail-picture-title = El Sendero del Norte
trail-picture-heads = Orzeł
trail-picture-tails = Reszka
trail-picture-victory = Udało się
trail-picture-defeat = Kres szlaku
trail-picture-vida = Vida
trail-picture-relics = Relikty
trail-picture-cards = Karta { $drawn } z { $total }

card-kind-creature = Stwór
card-kind-boss = Boss
card-kind-dirge = Tren
card-kind-bronze = Brązowy medal
card-kind-silver = Srebrny medal
card-kind-gold = Złoty medal
card-kind-abaddon = Joker
dirge-title-resurrection = Wskrzeszenie
dirge-title-good-fortune = Szczęście
dirge-title-quickness = Szybkość
dirge-title-confusion = Zamęt
dirge-title-destruction = Zniszczenie
dirge-brief-resurrection = Odzyskaj kartę
dirge-brief-good-fortune = Zagraj znów
dirge-brief-quickness = Postój
dirge-brief-confusion = Zawróć
dirge-brief-destruction = Inni dobierają
table-picture-penalty-points = Punkty karne
table-picture-chancel = Prezbiterium Ech
table-picture-landing = Przystań Syreny
table-picture-round = Runda
table-picture-champions = { $champions ->
    [one] Mistrzostwo
   *[other] Wspólny tytuł
}
table-picture-night = Wieczór gier · { $players ->
    [one] { $players } osoba
    [few] { $players } osoby
   *[many] { $players } osób
}
table-picture-empty-hand = Brak kart
