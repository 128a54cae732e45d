post-be-first = Одни и те же 54 карты для всех и одна попытка. Пока никто не ходил.
post-streak = 🔥 Серия сервера: **{ $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}**
post-week-winner = 🏆 { $winners ->
    [1] Победитель
   *[other] Победители
} прошлой недели: { $names }

settings-page-daily = Пост дня
settings-about-daily = Один пост в день, который зовёт всех на тропу дня.
post-here = Пост дня сюда
post-stop = Отключить
post-status-on = ✅ Выходит каждый день в { $channel }
post-status-silent = 💤 На тропу неделю никто не выходил. Посты в { $channel } вернутся, когда кто-нибудь выйдет.
post-status-off = Отключён.
post-status-channel-gone = ⚠️ Пост отключён: его канал удалили или меня убрали с сервера.
post-status-no-permission = ⚠️ Пост отключён: мне нельзя просматривать { $channel } или писать туда. Разрешите это и выберите канал заново.
post-status-failed = ⚠️ Пост отключён из-за моей ошибки. Выберите канал заново.
post-pick-channel = Выберите канал
post-hour = Час, пояс: { $zone }
post-role = Какую роль упоминать
post-no-role = Никого

refusal-post-needs-text-channel = Для поста дня нужен текстовый канал или канал с объявлениями, а не ветка, форум или голосовой чат.
refusal-post-needs-game-channel = В этом канале нельзя начинать игры, так что из поста никто не выйдет на тропу. Выберите один из игровых каналов в `/viajero settings`.
