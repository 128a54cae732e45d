print-points = { $points ->
    [one] { $points } punkt
    [few] { $points } punkty
   *[many] { $points } punktów
}
print-rules = Pozbądź się kart przed innymi. Te, które trzymasz, gdy ktoś skończy, dają punkty karne.
    Od { $least } do { $most } osób. Drukuj w skali 100%, dwustronnie (długa krawędź), i tnij między znacznikami.
    # Rozdanie
    Potasuj i rozdaj karty, po { $cards } na osobę. Reszta to stos dobierania. Osoba na lewo od rozdającej zaczyna dowolną kartą, dalej gra się w lewo. Co rundę rozdaje kolejna osoba z lewej.
    # Twoja tura
    Na kartę wiodącą, czyli wierzchnią odrzuconą, połóż kartę w tym samym kolorze lub z tą samą liczbą. Treny i sojusznicy nie mają liczby, więc pasują tylko kolorem. Abaddon pasuje zawsze, a ty wskazujesz następny kolor.
    Jeśli możesz zagrać, musisz. Jeśli nie, dobierasz kartę i kończysz turę. Gdy stos się wyczerpie, zostaw kartę wiodącą, a resztę odrzuconych odwróć bez tasowania.
    # Treny
print-scoring = # Punktacja
    Runda kończy się, gdy ktoś zagra ostatnią kartę. Jeśli to Tren Zniszczenia, pozostali i tak dobierają.
    Zsumuj swoje karty. Każda kosztuje punkty podane na dole pośrodku. Gdy ich brak, kosztuje swoją liczbę, Tren nic, a medal sojusznika odejmuje punkty. Wynik ręki nie spada poniżej 0.
    Po ustalonej liczbie rund wygrywa najniższa suma. Możecie też ustalić limit, np. 100: kto go osiągnie, odpada, a wygrywa ostatnia osoba w grze.
print-credits = One Path Ends to gra autorstwa cocodragon.7916, osadzona w Guild Wars 2 od ArenaNet. Ta strona podaje jej zasady słowami Viajero.
    { $ours ->
        [yes] Ta talia to rekonstrukcja Viajero, a nie oryginalna lista kart.
       *[no] To talia „{ $name }”. Talia Viajero, od której wychodzą inne, jest rekonstrukcją oryginału.
    }
    Ikony: Lorc, Delapouite i inni twórcy z game-icons.net, licencja CC BY 3.0 (creativecommons.org/licenses/by/3.0), zmienione kolory i obrys.
print-score-sheet = Tabela wyników
print-score-how = U góry wpiszcie imiona, a niżej punkty karne z każdej rundy. Wygrywa najniższa suma.
print-total = Suma

print-trail-rules = Potasuj zwykłą talię z oboma jokerami (ustal, który jest który) i odkrywaj po jednej karcie. Zaczynasz z { $vida } Vida, { $fuerza } Fuerza i bez Reliktów; zaznaczaj je monetami na torach poniżej, nie wychodząc poza nie. Połowy zaokrąglaj w dół. Przy piku atakuj, jeśli starczy Fuerza, albo uciekaj. Przy królu karo rzuć monetą lub kością: wygrywa orzeł albo { $roll } i więcej. Przy 0 Vida przegrywasz, po ostatniej karcie wygrywasz. Wynikiem zawsze są Relikty.
print-trail-bargain = +{ $prize } Reliktów lub −{ $price } Vida
print-trail-credits = Autor gry: Ronald Roybal. Opis zasad: Viajero. Ikony twórców z game-icons.net, licencja CC BY 3.0, zmienione kolory.
