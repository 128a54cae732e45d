trail-picture-title = El Sendero del Norte
trail-picture-heads = Орёл
trail-picture-tails = Решка
trail-picture-victory = Вы дошли
trail-picture-defeat = Путь оборвался
trail-picture-vida = Vida
trail-picture-relics = Реликвии
trail-picture-cards = Карта { $drawn } из { $total }

card-kind-creature = Существо
card-kind-boss = Босс
card-kind-dirge = Плач
card-kind-bronze = Бронза
card-kind-silver = Серебро
card-kind-gold = Золото
card-kind-abaddon = Джокер
dirge-title-resurrection = Воскрешение
dirge-title-good-fortune = Удача
dirge-title-quickness = Быстрота
dirge-title-confusion = Смятение
dirge-title-destruction = Разрушение
dirge-brief-resurrection = Возврат карты
dirge-brief-good-fortune = Ещё карта
dirge-brief-quickness = Пропуск хода
dirge-brief-confusion = Разворот
dirge-brief-destruction = Другие берут
table-picture-penalty-points = Штрафные очки
table-picture-chancel = Алтарь Отголосков
table-picture-landing = Причал Сирены
table-picture-round = Раунд
table-picture-champions = { $champions ->
    [1] Чемпион
   *[other] Чемпионы
}
table-picture-night = Игровой вечер · { $players ->
    [one] { $players } игрок
    [few] { $players } игрока
   *[many] { $players } игроков
}
table-picture-empty-hand = Карт нет
