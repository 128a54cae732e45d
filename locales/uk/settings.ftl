settings-title = Налаштування Viajero
settings-page-server = Сервер
settings-page-games = Ігри
settings-page-rules = Правила
settings-page-nights = Вечори
settings-page-boards = Таблиці
settings-about-server = Кожен вибір діє одразу.
settings-about-games = Як починається нова гра, якщо гравець не попросить інакше.
settings-about-rules = Правила для нових столів One Path Ends. Ведучий може їх змінити.
settings-about-nights = Ігрові вечори, що відбуваються щотижня.
settings-about-boards = Таблиці лідерів і рейтинги сервера в обох іграх.
settings-channels-title = Де можна починати ігри
settings-channels-any = У будь-якому каналі, або виберіть потрібні
settings-channels-some = Виберіть канали
settings-channels-deleted = Якщо каналів не видно, їх видалено, і почати гру ніде.
settings-channels-anywhere = Будь-де
settings-threads-title = Гілка для кожного столу
settings-threads-busy-label = Коли канал зайнятий
settings-threads-busy-description = Якщо там уже грає інший стіл
settings-threads-always-label = Завжди
settings-threads-always-description = Канали лишаються вільними для розмов
settings-threads-never-label = Ніколи
settings-threads-never-description = Ігрові вечори все одно йдуть у гілках
settings-threads-refused = ⚠️ Я не можу створювати тут гілки. Потрібні дозволи «Створювати публічні гілки» та «Надсилати повідомлення в гілках».
settings-language-title = Мова спільних повідомлень
settings-language-automatic-label = Автоматично
settings-language-automatic-description = Мова сервера спільноти або того, хто починає гру
settings-day-title = Часовий пояс: { $zone }
settings-day-turns = Початок нового дня за вашим часом: { $time }, { $countdown }.
settings-length = Тривалість One Path Ends
settings-pace = Темп One Path Ends
settings-sendero-title = Мандрівки El Sendero del Norte
settings-sendero-public-label = Відкриті
settings-sendero-public-description = Дивитися може весь канал
settings-sendero-private-label = Приватні
settings-sendero-private-description = Бачить лише гравець, а підсумком можна поділитися

boards-empty = Таблиці цього сервера порожні.
boards-strike-title = Викреслити гравця
boards-strike-note = Прибирає гравця з усіх таблиць, навіть якщо його вже немає на сервері.
boards-pick-player = Виберіть гравця
boards-pick-range = Знайти гравця за абеткою
boards-pick-member = Або пошукайте серед учасників
boards-strike-question = **Викреслити гравця { $name } із таблиць сервера?**
    Місця, титули й рейтинг зникнуть. Загальна статистика лишиться, а місця можна буде здобути знову. Скасувати це неможливо.
boards-strike = Викреслити
boards-struck = ✅ Гравця **{ $name }** викреслено з таблиць.
boards-not-ranked = Цього гравця немає в жодній таблиці сервера.
boards-season-title = Почати заново
boards-season-note = Публікує тут підсумкові десятки, а тоді очищає таблиці й рейтинги.
boards-new-season = Новий сезон
boards-season-question = **Почати новий сезон?**
    Підсумкова десятка кожної таблиці з’явиться в цьому каналі. Тоді всі таблиці й рейтинги почнуться заново. Загальна статистика лишиться. Скасувати це неможливо.
boards-start-season = Почати сезон
boards-season-stale = Той сезон уже скінчився, тож нічого не змінено.
boards-season-begun = ✅ Почався новий сезон.
boards-season-over = ## 🏁 Сезон завершено
    Ось його підсумкові місця. Таблиці й рейтинги починаються заново.

zones-pick-region = Змінити часовий пояс
zones-pick-zone = Виберіть місто з вашим часом
region-northAmerica = Північна та Центральна Америка
region-southAmerica = Південна Америка
region-europe = Європа та UTC
region-africa = Африка та Близький Схід
region-asia = Азія
region-oceania = Австралія та Океанія
zones-city = { $id ->
    [Honolulu] Гонолулу
    [Adak] Адак
    [Anchorage] Анкоридж
    [Los_Angeles] Лос-Анджелес
    [Tijuana] Тіхуана
    [Vancouver] Ванкувер
    [Phoenix] Фінікс
    [Denver] Денвер
    [Edmonton] Едмонтон
    [Ciudad_Juarez] Сьюдад-Хуарес
    [Chicago] Чикаго
    [Mexico_City] Мехіко
    [Guatemala] Гватемала
    [Costa_Rica] Коста-Рика
    [New_York] Нью-Йорк
    [Toronto] Торонто
    [Havana] Гавана
    [Panama] Панама
    [Halifax] Галіфакс
    [Puerto_Rico] Пуерто-Рико
    [Santo_Domingo] Санто-Домінго
    [St_Johns] Сент-Джонс
    [Miquelon] Мікелон
    [Nuuk] Нуук
    [Easter] Острів Пасхи
    [Galapagos] Галапагоси
    [Bogota] Богота
    [Lima] Ліма
    [Guayaquil] Гуаякіль
    [Caracas] Каракас
    [La_Paz] Ла-Пас
    [Manaus] Манаус
    [Santiago] Сантьяго
    [Asuncion] Асунсьйон
    [Buenos_Aires] Буенос-Айрес
    [Montevideo] Монтевідео
    [Sao_Paulo] Сан-Паулу
    [Noronha] Норонья
    [Azores] Азори
    [Reykjavik] Рейк’явік
    [Canary] Канари
    [London] Лондон
    [Dublin] Дублін
    [Lisbon] Лісабон
    [Madrid] Мадрид
    [Paris] Париж
    [Amsterdam] Амстердам
    [Berlin] Берлін
    [Rome] Рим
    [Stockholm] Стокгольм
    [Warsaw] Варшава
    [Athens] Афіни
    [Bucharest] Бухарест
    [Helsinki] Гельсінкі
    [Kyiv] Київ
    [Chisinau] Кишинів
    [Kaliningrad] Калінінград
    [Istanbul] Стамбул
    [Moscow] Москва
    [Samara] Самара
    [Cape_Verde] Кабо-Верде
    [Accra] Аккра
    [Casablanca] Касабланка
    [Algiers] Алжир
    [Lagos] Лагос
    [Cairo] Каїр
    [Johannesburg] Йоганнесбург
    [Nairobi] Найробі
    [Mauritius] Маврикій
    [Beirut] Бейрут
    [Gaza] Газа
    [Jerusalem] Єрусалим
    [Baghdad] Багдад
    [Riyadh] Ер-Ріяд
    [Tehran] Тегеран
    [Dubai] Дубай
    [Baku] Баку
    [Kabul] Кабул
    [Karachi] Карачі
    [Tashkent] Ташкент
    [Yekaterinburg] Єкатеринбург
    [Kolkata] Колката
    [Kathmandu] Катманду
    [Dhaka] Дакка
    [Yangon] Янгон
    [Bangkok] Бангкок
    [Jakarta] Джакарта
    [Novosibirsk] Новосибірськ
    [Hong_Kong] Гонконг
    [Manila] Маніла
    [Shanghai] Шанхай
    [Singapore] Сінгапур
    [Taipei] Тайбей
    [Seoul] Сеул
    [Tokyo] Токіо
    [Vladivostok] Владивосток
    [Magadan] Магадан
    [Kamchatka] Камчатка
    [Perth] Перт
    [Eucla] Юкла
    [Darwin] Дарвін
    [Adelaide] Аделаїда
    [Brisbane] Брисбен
    [Sydney] Сідней
    [Lord_Howe] Лорд-Гау
    [Guam] Гуам
    [Noumea] Нумеа
    [Norfolk] Норфолк
    [Fiji] Фіджі
    [Auckland] Окленд
    [Chatham] Чатем
    [Apia] Апіа
    [Kiritimati] Кіритіматі
    [Pago_Pago] Паго-Паго
    [Tahiti] Таїті
    [Marquesas] Маркізькі острови
    [Gambier] Гамб’є
    [Pitcairn] Піткерн
   *[other] { $name }
}

refusal-servers-only = Це для серверів, в особистих повідомленнях воно не діє.
refusal-season-in-private-thread = Я не можу опублікувати підсумкові таблиці в цій приватній гілці. @Згадайте мене тут, щоб упустити, і спробуйте знову.
refusal-manage-server = Переглядати й змінювати налаштування може лише хтось із дозволом **Керувати сервером**.
refusal-already-shared = Ви вже ділилися цим тут.
