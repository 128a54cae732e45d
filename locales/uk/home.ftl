home-greeting = Дві карткові гри в кілька дотиків: пройдіть наодинці стежку привидів або позбудьтеся карт раніше за друзів.
home-alt = Мандрівник вирушає пустельною стежкою, поруч три карти One Path Ends
home-play = Грати
home-title = **Viajero** · дві карткові гри
home-go = Перейти
home-turn = 🔔 Ваш хід: **{ $table }**
home-run = 🥾 Ваша мандрівка чекає на карті { $card }
home-night = 🏆 Ваш ігровий вечір у { $channel }
home-daily = Стежка дня
home-daily-hint = Соло, раз на день
home-walkers = Сьогодні на стежці { $walkers ->
    [one] { $walkers } мандрівник
    [few] { $walkers } мандрівники
   *[many] { $walkers } мандрівників
}
home-quick = Швидка гра
home-quick-hint = Близько 2 хвилин
home-continue = Продовжити
home-solo-waits = На вас чекає одиночна партія
home-friends = **З друзями**
home-open-table = Відкрити стіл
home-leaderboards = Лідери
home-more = Ще
home-settings = Налаштування

home-by-roybal = Гра Рональда Ройбала. Тренування — на нашому Роздоріжжі.
home-rulebook-run = Класика
home-practice = Тренування
home-full-game = Повна гра
home-stats = Статистика
home-ratings = Рейтинг
home-commands = Команди
home-about = Про бота
home-back = Назад

quick-label = Наша коротка версія: один раунд бліцу
quick-harder = Складніше
