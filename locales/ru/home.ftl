home-greeting = Две карточные игры в пару касаний: пройдите в одиночку тропу призраков или сбросьте карты раньше друзей.
home-alt = Путник выходит на пустынную тропу, рядом три карты One Path Ends
home-play = Играть
home-title = **Viajero** · две карточные игры
home-go = Перейти
home-turn = 🔔 Ваш ход: **{ $table }**
home-run = 🥾 Ваш поход ждёт на карте { $card }
home-night = 🏆 Ваш игровой вечер в { $channel }
home-daily = Тропа дня
home-daily-hint = Соло, раз в день
home-walkers = Сегодня на тропе { $walkers ->
    [one] { $walkers } путник
    [few] { $walkers } путника
   *[many] { $walkers } путников
}
home-quick = Быстрая игра
home-quick-hint = Около 2 минут
home-continue = Продолжить
home-solo-waits = Вас ждёт одиночная партия
home-friends = **С друзьями**
home-open-table = Открыть стол
home-leaderboards = Лидеры
home-more = Ещё
home-settings = Настройки

home-by-roybal = Игра Рональда Ройбала. Тренировка идёт на нашем Распутье.
home-rulebook-run = Классика
home-practice = Тренировка
home-full-game = Полная игра
home-stats = Статистика
home-ratings = Рейтинг
home-commands = Команды
home-about = О боте
home-back = Назад

quick-label = Наша короткая версия: один раунд блица
quick-harder = Сложнее
