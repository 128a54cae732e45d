post-be-first = Ті самі 54 карти для всіх і одна спроба. Ще ніхто не вирушав.
post-streak = 🔥 Серія сервера: **{ $days ->
    [one] { $days } день
    [few] { $days } дні
   *[many] { $days } днів
}**
post-week-winner = 🏆 { $winners ->
    [1] Переможець
   *[other] Переможці
} минулого тижня: { $names }

settings-page-daily = Допис дня
settings-about-daily = Один допис на день, що кличе всіх на стежку дня.
post-here = Допис дня сюди
post-stop = Вимкнути
post-status-on = ✅ Виходить щодня в { $channel }
post-status-silent = 💤 Стежкою вже тиждень ніхто не ходив. Дописи в { $channel } повернуться, щойно хтось вирушить.
post-status-off = Вимкнено.
post-status-channel-gone = ⚠️ Допис вимкнено: його канал видалили або мене прибрали із сервера.
post-status-no-permission = ⚠️ Допис вимкнено: мені не можна переглядати { $channel } або писати туди. Дозвольте це й виберіть канал знову.
post-status-failed = ⚠️ Допис вимкнено через мою помилку. Виберіть канал знову.
post-pick-channel = Виберіть канал
post-hour = Година, пояс: { $zone }
post-role = Яку роль згадувати
post-no-role = Нікого

refusal-post-needs-text-channel = Для допису дня потрібен текстовий канал або канал оголошень, а не гілка, форум чи голосовий чат.
refusal-post-needs-game-channel = У тому каналі не можна починати ігри, тож із допису ніхто б не вирушив. Виберіть один з ігрових каналів у `/viajero settings`.
