trail-picture-title = El Sendero del Norte
trail-picture-heads = Орел
trail-picture-tails = Решка
trail-picture-victory = Ви дійшли
trail-picture-defeat = Шлях урвався
trail-picture-vida = Vida
trail-picture-relics = Реліквії
trail-picture-cards = Карта { $drawn } з { $total }

card-kind-creature = Істота
card-kind-boss = Бос
card-kind-dirge = Плач
card-kind-bronze = Бронза
card-kind-silver = Срібло
card-kind-gold = Золото
card-kind-abaddon = Джокер
dirge-title-resurrection = Воскресіння
dirge-title-good-fortune = Талан
dirge-title-quickness = Прудкість
dirge-title-confusion = Сум’яття
dirge-title-destruction = Руйнування
dirge-brief-resurrection = Карта з відбою
dirge-brief-good-fortune = Ще карта
dirge-brief-quickness = Пропуск ходу
dirge-brief-confusion = Розворот
dirge-brief-destruction = Інші беруть
table-picture-penalty-points = Штрафні очки
table-picture-chancel = Вівтар Відлунь
table-picture-landing = Пристань Сирени
table-picture-round = Раунд
table-picture-champions = { $champions ->
    [1] Чемпіон
   *[other] Чемпіони
}
table-picture-night = Ігровий вечір · { $players ->
    [one] { $players } гравець
    [few] { $players } гравці
   *[many] { $players } гравців
}
table-picture-empty-hand = Карт немає
