champions-title = Galeria sław
champions-none = Na razie pusto. Wygraj wieczór gier, tydzień na szlaku dnia lub sezon, a twoje imię tu zostanie.
champions-reign = Ostatni zwycięzcy noszą przy stołach { $mark }.
champions-night = Wieczór gier, { $day }
champions-trail = Tydzień od { $day }
champions-rating = Sezon { $season }, najwyższy rating
champions-relics = Sezon { $season }, najlepsza wyprawa
champions-streak = Sezon { $season }, najdłuższa seria
champions-alt = Puchar, kompas i wieniec nad proporcami z imionami ostatnich zwycięzców wieczoru gier, tygodnia na szlaku i sezonu.
champions-picture-night = Wieczór gier
champions-picture-trail = Tydzień
champions-picture-season = Sezon
champions-picture-vacant = Do zdobycia

champions-titles = **Tytuły:** { $titles }
champions-count-night = { $count ->
    [one] { $count } wieczór gier
    [few] { $count } wieczory gier
   *[many] { $count } wieczorów gier
}
champions-count-trail = { $count ->
    [one] { $count } tydzień na szlaku
    [few] { $count } tygodnie na szlaku
   *[many] { $count } tygodni na szlaku
}
champions-count-season = { $count ->
    [one] { $count } ranking sezonu
    [few] { $count } rankingi sezonu
   *[many] { $count } rankingów sezonu
}
