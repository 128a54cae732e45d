rules-tab-summary = W skrócie
rules-tab-details = Szczegóły
rules-tab-cards = Karty
rules-pick-suit = Wybierz kolor
rules-pick-card = Wybierz kartę

sendero-rules-aim = Przejdź szlak z **{ $cards } kart**, jedna po drugiej. Dożyj końca, by wygrać. Tak czy inaczej wynikiem są twoje **Relikty**.
sendero-rules-start = Wyruszasz, mając **{ $vida } Vida**, czyli życia, i **{ $fuerza } Fuerza**, czyli siły do walki.
sendero-rules-suits = { $hearts } Kiery leczą.
    { $diamonds } Kara dają Relikty.
    { $clubs } Trefle ranią.
    { $spades } Piki to wrogowie: atakuj lub uciekaj.
    { $jokers } Jokery ustawiają na nowo wartości Vida i Fuerza, za cenę Reliktów.
sendero-rules-credit = -# Północny Szlak, gra Ronalda Roybala.
sendero-rules-fights = **Walki**
    Walkę rozstrzyga jeden wybór. Atak kosztuje 1 Fuerza za każde { $hpPerFuerza } PŻ wroga (zaokrąglając w górę) oraz tyle Vida, ile wynoszą jego OBR ÷ { $woundDivisor } (zaokrąglając w dół). Ucieczka kosztuje { $fleeFuerza } Fuerza i pełne OBR. Uciec można zawsze.
sendero-rules-bargain = **Pakt z diabłem** (K♦️)
    Rzuć monetą lub kością. Orzeł albo { $roll } i więcej daje { $prize } Reliktów. Każdy inny wynik kosztuje { $price } Vida.
sendero-rules-limits = **Granice**
    Vida sięga najwyżej { $maxVida }, Fuerza { $maxFuerza }, a nic nie spada poniżej 0. Przy 0 Vida wyprawa jest przegrana, nawet na ostatniej karcie.
sendero-rules-run = **Twoja wyprawa**
    Na każdym serwerze masz jedną i ona na ciebie czeka. `/sendero start` ją przywraca.
sendero-rules-crossroads-tab = Rozstaje
crossroads-rules-fork = **Rozstaje**
    Dwie karty leżą odkryte. Wybierz jedną i rozegraj ją jak zwykle. Druga czeka, a obok odkrywa się nową. W końcu trzeba przejść wszystkie { $cards }, więc leczenie zostaw na czas ran, a zagrożeniom stawiaj czoła, póki masz siły.
crossroads-rules-daily = **Szlak dnia**
    `/sendero daily` to jedna próba dziennie, z tą samą talią i tym samym szczęściem dla całego serwera. Najwyżej są ci, którzy przetrwali, według Reliktów. Ukończ go, z dowolnym wynikiem, by utrzymać serię.
crossroads-rules-practice = **Trening**
    `/sendero start` z `trail:crossroads` tasuje talię na nowo, poza rankingiem.
crossroads-rules-credit = -# Rozstaje to stworzony przez Viajero wariant gry Ronalda Roybala.

onepath-rules-aim = Pozbądź się kart przed innymi. Gra od { $minSeats } do { $maxSeats } osób, każda dostaje **{ $handSize ->
    [one] { $handSize } kartę
    [few] { $handSize } karty
   *[many] { $handSize } kart
}**.
onepath-rules-turn = { $mayDraw ->
    [yes] **W swojej turze** połóż na kartę wiodącą, czyli wierzchnią odrzuconą, kartę w tym samym **kolorze**, z tą samą **liczbą** albo jokera, którym jest **Abaddon**. Możesz też dobrać kartę. **Tren** ma efekt, opisany przy twoich kartach.
   *[no] **W swojej turze** połóż na kartę wiodącą, czyli wierzchnią odrzuconą, kartę w tym samym **kolorze**, z tą samą **liczbą** albo jokera, którym jest **Abaddon**. Jeśli możesz zagrać, musisz. Jeśli nie, karta dobierze się sama. **Tren** ma efekt, opisany przy twoich kartach.
}
onepath-rules-scoring = **Gdy ktoś skończy,** karty w twojej ręce kosztują cię punkty, więc najpierw zrzucaj drogie. Grę wygrywa **najniższa suma**.
onepath-rules-not-the-authors = To dodatki Viajero, spoza oryginału.
onepath-rules-credit = Gra autorstwa cocodragon.7916.
onepath-rules-our-deck = Ta talia jest rekonstrukcją.
onepath-rules-other-deck = Talia tego stołu to { $name }: { $cards ->
    [one] { $cards } karta
    [few] { $cards } karty
   *[many] { $cards } kart
}.
onepath-rules-setting = **Przystań Syreny**
    Na tym wybrzeżu Orr, w Guild Wars 2, pięcioro bogów ma swoje Relikwiarze. Każdy kolor to jeden z nich, wraz ze stworami, które go nawiedzają.
onepath-rules-dirges = **Treny**
    Jesteś Syreną, a Prezbiterium Ech odpowiada na twój śpiew.
onepath-rules-reverses-or-skips = Zmienia się kierunek gry. Przy dwóch osobach druga traci turę.
onepath-rules-our-costs = **Ile kosztuje karta**
    Stwór kosztuje tyle, ile jego liczba, ale w kolorze Balthazar podwójnie, a w kolorze Lyssa tyle, ile mała liczba na dole karty, pokazana przy twoich kartach w nawiasie. Tren nie kosztuje nic, a Abaddon { $abaddon }. Medal sojusznika odejmuje punkty: brązowy { $bronze }, srebrny { $silver }, złoty { $gold }. Wynik ręki nie spada poniżej 0.
onepath-rules-other-costs = **Ile kosztuje karta**
    Ta talia ma własne punkty karne, widoczne w twojej ręce i w zakładce **Karty**. Ujemne odejmują punkty, ale wynik ręki nie spada poniżej 0.
onepath-rules-matching = **Co pasuje**
    { $kindsMatch ->
        [yes] Treny i sojusznicy nie mają liczby i pasują kolorem lub, według zasady domowej, rodzajem.
       *[no] Treny i sojusznicy nie mają liczby i pasują tylko kolorem.
    } { $playDrawn ->
        [yes] Według zasady domowej pasującą kartę dobraną z konieczności zagrywa się od razu.
       *[no] Dobrana karta czeka do twojej następnej tury.
    } Gdy stos dobierania się wyczerpie, odrzucone karty odwraca się i tworzą nowy.
onepath-rules-clock = **Zegar**
    Tura trwa { $quickSeconds } s, { $normalSeconds } s lub { $slowHours } godz., zależnie od tempa stołu. Potem ruch robi za ciebie komputer. Po { $misses } przegapionych turach zajmuje twoje miejsce, aż naciśniesz **Wracam**. W grze z samymi komputerami nie ma zegara.
onepath-rules-copies = { $copies } w talii

house-rules-title = Zasady domowe
preset-rulebook-about = Gra w oryginalnej postaci.
preset-brisk-about = Nasze zasady domowe: rundy są krótsze, przy dwóch osobach o połowę.
house-rules-hand-size = { $cards ->
    [one] po { $cards } karcie
    [few] po { $cards } karty
   *[many] po { $cards } kart
}
house-rules-in-place-of = W oryginale po { $cards }.
house-rule-playDrawn-name = Dobierz i zagraj
house-rule-playDrawn-rule = Jeśli nic nie pasuje i dobierzesz pasującą kartę, zagrywasz ją od razu.
house-rule-mayDraw-name = Dobieranie z wyboru
house-rule-mayDraw-rule = Zamiast zagrać, możesz dobrać kartę, co kończy turę.
house-rule-kindsMatch-name = Rodzaje pasują
house-rule-kindsMatch-rule = Każdy Tren pasuje do Trenu, a każdy sojusznik do sojusznika.
house-rule-reverseSkips-name = Zawrócenie to postój
house-rule-reverseSkips-rule = Przy dwóch osobach Tren Zamętu odbiera turę tej drugiej.
house-rules-deck = Talia: { $name }
house-rules-our-deck = Talia standardowa
house-rules-withdrawn = Taka, jaka była, gdy ten stół ją wybrał.
house-rules-menu-preset = Własny zestaw zasad
house-rules-menu-hand = Karty na start
house-rules-menu-switches = Dodaj zasady domowe
house-rules-menu-deck = Talia
