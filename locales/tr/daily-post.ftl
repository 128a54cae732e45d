post-be-first = Herkese aynı 54 kart ve tek hak. Henüz yola çıkan yok.
post-streak = 🔥 Sunucunun serisi: **{ $days } gün**
post-week-winner = { $winners ->
    [one] 🏆 Geçen haftanın kazananı: { $names }
   *[other] 🏆 Geçen haftanın kazananları: { $names }
}

settings-page-daily = Günlük ileti
settings-about-daily = Herkesi günün patikasına çağıran, günde bir ileti.
post-here = Günlük ileti buraya
post-stop = Durdur
post-status-on = ✅ Her gün { $channel } kanalında paylaşılıyor
post-status-silent = 💤 Bir haftadır yola çıkan yok. Biri çıkınca { $channel } kanalındaki iletiler sürer.
post-status-off = Kapalı.
post-status-channel-gone = ⚠️ Kanalı silindiği ya da sunucudan ayrıldığım için durdu.
post-status-no-permission = ⚠️ { $channel } kanalını göremediğim ya da oraya yazamadığım için durdu. İzin ver ve kanalı yeniden seç.
post-status-failed = ⚠️ Bendeki bir hata yüzünden durdu. Kanalı yeniden seç.
post-pick-channel = Kanal seç
post-hour = Saat ({ $zone })
post-role = Etiketlenecek rol
post-no-role = Hiç kimse

refusal-post-needs-text-channel = Günlük ileti için metin ya da duyuru kanalı gerekir; alt başlık, forum ya da ses kanalı olmaz.
refusal-post-needs-game-channel = O kanalda oyun başlatılamıyor, yani kimse iletiden yola çıkamaz. `/viajero settings` içindeki oyun kanallarından birini seç.
