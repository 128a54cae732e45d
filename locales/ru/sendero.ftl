sendero-kind-rulebook = El Sendero del Norte
sendero-kind-crossroads = Распутье
sendero-kind-daily = Тропа дня
sendero-stat-vida = Vida
sendero-stat-fuerza = Fuerza
sendero-stat-relics = Реликвии
sendero-change-vida = { $sign }{ $amount } Vida
sendero-change-fuerza = { $sign }{ $amount } Fuerza
sendero-change-relics = { $sign }{ $amount ->
    [one] { $amount } реликвия
    [few] { $amount } реликвии
   *[many] { $amount } реликвий
}
sendero-suit-H = Червы: лечение
sendero-suit-D = Бубны: сокровища
sendero-suit-C = Трефы: опасности
sendero-suit-S = Пики: враги
sendero-jokers = Джокеры
sendero-move-draw = Взять
sendero-move-walk = Дальше
sendero-move-attack = Атака
sendero-move-flee = Бежать
sendero-move-coin = Монета
sendero-move-die = Кубик
sendero-trailhead = Северная тропа
sendero-aim = Переживите все { $cards ->
    [one] { $cards } карту
    [few] { $cards } карты
   *[many] { $cards } карт
} и соберите реликвии. Vida — ваша жизнь, Fuerza — сила для боя.
sendero-how-to-walk = **Взять** открывает одну карту. **Дальше** ведёт до ближайшего выбора, фигуры или джокера.
sendero-author = Игра Рональда Ройбала
sendero-on-the-way = По пути сюда
sendero-already-full = Vida уже на максимуме
sendero-no-change = Без изменений
sendero-becomes = { $stat } = { $value }
sendero-halved = Минус половина реликвий
sendero-enemy = ОЗ { $hp } · урон { $damage }
sendero-facing = Ваш враг: **{ $enemy }**
sendero-choose-in-fight = Любой выбор закончит бой.
sendero-too-weak = 🚫 **Атака** требует { $needed } Fuerza, а у вас { $held }.
sendero-needs = нужно { $fuerza } Fuerza
sendero-fatal = { $move ->
    [attack] **Атака** вас погубит.
   *[flee] **Бежать** — значит погибнуть.
}
sendero-chose-attack = Вы атаковали
sendero-chose-flee = Вы бежали
sendero-stakes = Шансы равны: +{ $prize ->
    [one] { $prize } реликвия
    [few] { $prize } реликвии
   *[many] { $prize } реликвий
} или −{ $price } Vida
sendero-bargain = Орёл или { $roll } и выше на кубике приносит **{ $prize ->
    [one] { $prize } реликвию
    [few] { $prize } реликвии
   *[many] { $prize } реликвий
}**. Иначе вы теряете { $fatal ->
    [yes] последние **{ $left } Vida**, а это ☠️ гибель.
   *[no] **{ $price } Vida**.
} Шансы равны, и отказаться нельзя.
sendero-rolled = Выпало { $number }
sendero-won-bargain = Вы выиграли
sendero-lost-bargain = Выиграл дьявол
sendero-scene-alt = Сцена на тропе в горной пустыне, в жестяной рамке: { $scene }
sendero-ending-alt = График похода длиной в { $drawn ->
    [one] { $drawn } карту
    [few] { $drawn } карты
   *[many] { $drawn } карт
}. В конце { $vida } Vida и { $relics ->
    [one] { $relics } реликвия
    [few] { $relics } реликвии
   *[many] { $relics } реликвий
}
sendero-victory = 🌄 Вы прошли тропу
sendero-defeat = 🕯️ Вы пали на тропе
sendero-score = Счёт: { $relics ->
    [one] { $relics } реликвия
    [few] { $relics } реликвии
   *[many] { $relics } реликвий
}
sendero-joker-took = { $joker } отнимает **{ $relics ->
    [one] { $relics } реликвию
    [few] { $relics } реликвии
   *[many] { $relics } реликвий
}** на карте { $card }.
sendero-hopeless = Этот поход не спасли бы никакие решения.
sendero-new-best = ⭐ Ваш личный рекорд!
sendero-best = Личный рекорд: **{ $relics }**
sendero-rank = Ваше место на сервере: **{ $place }** из { $of }
sendero-play-again = Ещё раз
sendero-summary-victory = 🌄 тропа пройдена
sendero-summary-defeat = 🕯️ гибель на карте { $card }
sendero-summary-abandoned = поход брошен на карте { $card }
sendero-one-at-atime = У вас уже есть начатый поход: **{ $game }**, карта { $drawn }. Закончите его или бросьте через `/sendero abandon`.
sendero-resume = Продолжить поход
sendero-abandon = Бросить
sendero-abandon-question = **Бросить поход?**
    Вы на карте { $drawn }, у вас { $relics ->
        [one] { $relics } реликвия
        [few] { $relics } реликвии
       *[many] { $relics } реликвий
    }. Поход останется без счёта и будет считаться непройденным.
sendero-abandoned = Поход брошен. `/sendero start` начнёт новый.
sendero-already-over = Этот поход уже закончен, поэтому ничего не изменилось.
sendero-abandon-other = Чтобы бросить нынешний поход, используйте `/sendero abandon`.
sendero-turned-back = Вы повернули назад
sendero-no-score = У брошенного похода нет счёта.
sendero-period-all = Всё время
sendero-period-week = За 7 дней
sendero-period-today = Сегодня
sendero-survivors-only = Только выжившие
sendero-first-run-counts = Здесь считается только первый поход, начатый вами сегодня, если он закончен до полуночи по времени сервера.
sendero-begun-today = Походы, начатые после полуночи UTC.
sendero-your-best-runs = Ваши лучшие походы
sendero-no-runs = Здесь пока нет законченных походов.
sendero-no-scores-all = В этой таблице пока нет законченных классических походов.
sendero-no-scores-week = За последние 7 дней нет законченных классических походов.
sendero-no-scores-today = Сегодня ещё не засчитано ни одного похода.
sendero-no-survivors-all = Здесь пока нет выживших.
sendero-no-survivors-week = За последние 7 дней выживших нет.
sendero-no-survivors-today = В сегодняшних походах выживших пока нет.
sendero-how-to-begin = `/sendero start` начнёт поход.
sendero-relics = **{ $relics ->
    [one] { $relics } реликвия
    [few] { $relics } реликвии
   *[many] { $relics } реликвий
}**
sendero-survived = тропа пройдена
sendero-stats-of-rulebook = Классическая игра
sendero-stats-of-crossroads = Тренировки на Распутье
sendero-stats-of-daily = Тропа дня
sendero-runs = Походов: **{ $runs }**
sendero-survival-rate = Пройдено: **{ $survived }** ({ $percent }%)
sendero-best-and-mean = Рекорд реликвий: **{ $best }** · В среднем: **{ $mean }**
sendero-deadliest = Чаще всего губит: **{ $card }** ({ $times ->
    [one] { $times } раз
    [few] { $times } раза
   *[many] { $times } раз
})

refusal-not-your-run = Это чужой поход. `/sendero start` начнёт ваш.
refusal-no-run = Здесь у вас нет начатого похода. Начните: `/sendero start`.
refusal-too-little-fuerza = Для атаки не хватает Fuerza. Но можно бежать.
refusal-daily-stays = Ваш единственный начатый поход — тропа дня, а её бросить нельзя. Вернуться к ней: `/sendero daily`.
refusal-trail-open = В записи видны все карты, поэтому у тропы дня она появляется через час после конца её дня.
