review-button = Analiza
review-working = ⏳ Przeglądam decyzje…
refusal-review-not-ready = Analiza nie jest jeszcze gotowa. Spróbuj za chwilę.
refusal-nothing-to-review = Analiza jest dla tych, którzy zagrali do końca.

review-share = { $share }% optimum
review-share-of = { $share }% optimum, które wynosiło { $best }
review-fell = Koniec na karcie { $card } z { $cards }
review-perfect = 🏆 Idealna wyprawa: 100% optimum!
review-move = { $choice ->
    [attack] atak na kartę { $card }
    [flee] odwrót przed kartą { $card }
   *[none] wybór karty { $card }
}
review-turning-cost = { $unlucky ->
    [yes] Punkt zwrotny, karta { $number }, to pech:
   *[no] Punktem zwrotnym okazała się karta { $number }:
} { $better } dałby o { $relics } więcej niż { $played }.
review-turning-lost = { $unlucky ->
    [yes] Punkt zwrotny, karta { $number }, to pech:
   *[no] Punktem zwrotnym okazała się karta { $number }:
} { $played } przesądził o porażce, a { $better } mógł ocalić wyprawę.
review-picture-title = Osiągalny wynik
review-alt = Najlepszy wynik osiągalny po każdej karcie. Na początku wynosił { $best }.
review-title = Twoja wyprawa z perspektywy czasu
review-costly = **Karta { $number }** kosztowała { $relics }
review-lost = **Karta { $number }** przesądziła o porażce
review-unlucky = Pech: zdecydowały nieodkryte karty.
review-waits-for = Lepiej zostawić { $card } na później, po karcie { $other }.
review-legend = ❌ to twój wybór, a ✅ najlepszy dla kogoś, kto zna całą talię.
review-sealed = Inni mogą być jeszcze na tym szlaku, więc analiza odblokuje się po jego zamknięciu, { $when }. Znajdziesz ją przy następnym szlaku dnia.
review-comes-later = Analiza będzie przy następnym szlaku dnia.
review-last-trail = Ostatnia analiza
review-share-streak = 🔥 { $days ->
    [one] { $days } dzień
   *[other] { $days } dni
}

review-board-share = **{ $share }%**
review-week-title = Tydzień od { $date }
review-week-total = **{ $total }** z { $days ->
    [one] { $days } dnia
   *[other] { $days } dni
}

review-table-title = Twoje najdroższe decyzje
review-table-none = Nic nie rzuca się w oczy
review-table-none-why = Trudny komputer nie znalazł decyzji, która wyraźnie kosztowała cię punkty.
review-table-note = Punkty względem rywali, szacowane przez trudny komputer z tego, co było dla ciebie widoczne. Ruchy wykonane za ciebie nie są oceniane.
review-table-mark = **Runda { $round }** · koszt ok. **{ $points } pkt**
review-table-hand = { $cards ->
    [one] Twoja karta
    [few] Twoje { $cards } karty
   *[many] Twoje { $cards } kart
} (u rywali: { $rivals }):
review-table-played = ❌ Ty: { $move }
review-table-better = ✅ Komputer: { $move }
review-table-naming = { $card }, kolor: { $suit }
review-table-take = odzyskanie karty { $card }
review-table-draw = dobranie karty
review-table-stop = bez drugiej karty
