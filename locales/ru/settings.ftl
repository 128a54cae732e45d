settings-title = Настройки Viajero
settings-page-server = Сервер
settings-page-games = Игры
settings-page-rules = Правила
settings-page-nights = Вечера
settings-page-boards = Таблицы
settings-about-server = Каждый выбор действует сразу.
settings-about-games = Как начинается новая игра, если игрок не попросит иначе.
settings-about-rules = Правила для новых столов One Path Ends. Ведущий может их изменить.
settings-about-nights = Игровые вечера, которые проходят каждую неделю.
settings-about-boards = Таблицы лидеров и рейтинги сервера в обеих играх.
settings-channels-title = Где можно начинать игры
settings-channels-any = В любом канале, или выберите нужные
settings-channels-some = Выберите каналы
settings-channels-deleted = Если каналов не видно, их удалили, и начать игру негде.
settings-channels-anywhere = Везде
settings-threads-title = Ветка для каждого стола
settings-threads-busy-label = Когда канал занят
settings-threads-busy-description = Если там уже играет другой стол
settings-threads-always-label = Всегда
settings-threads-always-description = Каналы остаются свободны для общения
settings-threads-never-label = Никогда
settings-threads-never-description = Игровые вечера всё равно идут в ветках
settings-threads-refused = ⚠️ Я не могу создавать здесь ветки. Нужны права «Создать публичные ветки» и «Отправлять сообщения в ветках».
settings-language-title = Язык общих сообщений
settings-language-automatic-label = Автоматически
settings-language-automatic-description = Язык сервера сообщества или того, кто начинает игру
settings-day-title = Часовой пояс: { $zone }
settings-day-turns = Новый день начнётся в { $time } по вашему времени, { $countdown }.
settings-length = Длительность One Path Ends
settings-pace = Темп One Path Ends
settings-sendero-title = Походы El Sendero del Norte
settings-sendero-public-label = Открытые
settings-sendero-public-description = Смотреть может весь канал
settings-sendero-private-label = Личные
settings-sendero-private-description = Видны только игроку, а итогом можно поделиться

boards-empty = Таблицы этого сервера пусты.
boards-strike-title = Вычеркнуть игрока
boards-strike-note = Убирает игрока из всех таблиц, даже если его уже нет на сервере.
boards-pick-player = Выберите игрока
boards-pick-range = Найти игрока по алфавиту
boards-pick-member = Или поищите среди участников
boards-strike-question = **Вычеркнуть игрока { $name } из таблиц сервера?**
    Места, титулы и рейтинг пропадут. Общая статистика останется, и места можно будет занять снова. Отменить это нельзя.
boards-strike = Вычеркнуть
boards-struck = ✅ **{ $name }** больше не значится в таблицах.
boards-not-ranked = Этого игрока нет ни в одной таблице сервера.
boards-season-title = Начать заново
boards-season-note = Публикует здесь итоговые десятки, затем очищает таблицы и рейтинги.
boards-new-season = Новый сезон
boards-season-question = **Начать новый сезон?**
    Итоговая десятка каждой таблицы появится в этом канале. Затем все таблицы и рейтинги начнутся заново. Общая статистика останется. Отменить это нельзя.
boards-start-season = Начать сезон
boards-season-stale = Тот сезон уже закончился, поэтому ничего не изменилось.
boards-season-begun = ✅ Начался новый сезон.
boards-season-over = ## 🏁 Сезон окончен
    Вот его итоговые места. Таблицы и рейтинги начинаются заново.

zones-pick-region = Сменить часовой пояс
zones-pick-zone = Выберите город с вашим временем
region-northAmerica = Северная и Центральная Америка
region-southAmerica = Южная Америка
region-europe = Европа и UTC
region-africa = Африка и Ближний Восток
region-asia = Азия
region-oceania = Австралия и Океания
zones-city = { $id ->
    [Honolulu] Гонолулу
    [Adak] Адак
    [Anchorage] Анкоридж
    [Los_Angeles] Лос-Анджелес
    [Tijuana] Тихуана
    [Vancouver] Ванкувер
    [Phoenix] Финикс
    [Denver] Денвер
    [Edmonton] Эдмонтон
    [Ciudad_Juarez] Сьюдад-Хуарес
    [Chicago] Чикаго
    [Mexico_City] Мехико
    [Guatemala] Гватемала
    [Costa_Rica] Коста-Рика
    [New_York] Нью-Йорк
    [Toronto] Торонто
    [Havana] Гавана
    [Panama] Панама
    [Halifax] Галифакс
    [Puerto_Rico] Пуэрто-Рико
    [Santo_Domingo] Санто-Доминго
    [St_Johns] Сент-Джонс
    [Miquelon] Микелон
    [Nuuk] Нуук
    [Easter] Остров Пасхи
    [Galapagos] Галапагосы
    [Bogota] Богота
    [Lima] Лима
    [Guayaquil] Гуаякиль
    [Caracas] Каракас
    [La_Paz] Ла-Пас
    [Manaus] Манаус
    [Santiago] Сантьяго
    [Asuncion] Асунсьон
    [Buenos_Aires] Буэнос-Айрес
    [Montevideo] Монтевидео
    [Sao_Paulo] Сан-Паулу
    [Noronha] Норонья
    [Azores] Азоры
    [Reykjavik] Рейкьявик
    [Canary] Канары
    [London] Лондон
    [Dublin] Дублин
    [Lisbon] Лиссабон
    [Madrid] Мадрид
    [Paris] Париж
    [Amsterdam] Амстердам
    [Berlin] Берлин
    [Rome] Рим
    [Stockholm] Стокгольм
    [Warsaw] Варшава
    [Athens] Афины
    [Bucharest] Бухарест
    [Helsinki] Хельсинки
    [Kyiv] Киев
    [Chisinau] Кишинёв
    [Kaliningrad] Калининград
    [Istanbul] Стамбул
    [Moscow] Москва
    [Samara] Самара
    [Cape_Verde] Кабо-Верде
    [Accra] Аккра
    [Casablanca] Касабланка
    [Algiers] Алжир
    [Lagos] Лагос
    [Cairo] Каир
    [Johannesburg] Йоханнесбург
    [Nairobi] Найроби
    [Mauritius] Маврикий
    [Beirut] Бейрут
    [Gaza] Газа
    [Jerusalem] Иерусалим
    [Baghdad] Багдад
    [Riyadh] Эр-Рияд
    [Tehran] Тегеран
    [Dubai] Дубай
    [Baku] Баку
    [Kabul] Кабул
    [Karachi] Карачи
    [Tashkent] Ташкент
    [Yekaterinburg] Екатеринбург
    [Kolkata] Калькутта
    [Kathmandu] Катманду
    [Dhaka] Дакка
    [Yangon] Янгон
    [Bangkok] Бангкок
    [Jakarta] Джакарта
    [Novosibirsk] Новосибирск
    [Hong_Kong] Гонконг
    [Manila] Манила
    [Shanghai] Шанхай
    [Singapore] Сингапур
    [Taipei] Тайбэй
    [Seoul] Сеул
    [Tokyo] Токио
    [Vladivostok] Владивосток
    [Magadan] Магадан
    [Kamchatka] Камчатка
    [Perth] Перт
    [Eucla] Юкла
    [Darwin] Дарвин
    [Adelaide] Аделаида
    [Brisbane] Брисбен
    [Sydney] Сидней
    [Lord_Howe] Лорд-Хау
    [Guam] Гуам
    [Noumea] Нумеа
    [Norfolk] Норфолк
    [Fiji] Фиджи
    [Auckland] Окленд
    [Chatham] Чатем
    [Apia] Апиа
    [Kiritimati] Киритимати
    [Pago_Pago] Паго-Паго
    [Tahiti] Таити
    [Marquesas] Маркизские острова
    [Gambier] Гамбье
    [Pitcairn] Питкэрн
   *[other] { $name }
}

refusal-servers-only = Это для серверов, в ЛС не работает.
refusal-season-in-private-thread = Я не могу опубликовать итоговые таблицы в этой приватной ветке. @Упомяните меня здесь, чтобы впустить, и повторите.
refusal-manage-server = Смотреть и менять настройки может только участник с правом **Управлять сервером**.
refusal-already-shared = Вы уже делились этим здесь.
