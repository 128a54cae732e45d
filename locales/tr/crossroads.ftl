crossroads-aim = **İki karttan birini seç.** Diğeri bekler. { $cards } kartın hepsinden, olabildiğince çok Yadigârla sağ çık. Vida canındır, Fuerza dövüş kazandırır.
crossroads-practice = Ronald Roybal’ın oyunu, bizim varyantımızla. Bu bir alıştırma, sıralamaya girmez.
crossroads-alt = { $ways ->
    [1] Tek yol kaldı: { $left }
   *[other] Patika ikiye ayrılıyor: solda { $left }, sağda { $right }
}
crossroads-go = Git
crossroads-no-effect = şu an etkisiz
crossroads-joker = ⚠️ Eninde sonunda karşılaşacaksın. Yadigârın azken bedeli de azdır.
crossroads-in-full = Kartta yazan: { $effect }
crossroads-stakes = Yarı yarıya: +{ $prize } Yadigâr ya da { $loss }
crossroads-show-unseen = Kalan kartlar
crossroads-show-picture = Resim
crossroads-unseen = Henüz görülmemiş { $cards } kart

daily-title = Günün patikası, { $date }
daily-aim = Ronald Roybal’ın oyunu, bizim varyantımızla. Tek hak, herkesle aynı deste.
daily-boards = Günün patikası
daily-closed = Bu patika kapandı, yolculuk artık sayılmıyor. Bugünkünü `/sendero daily` açar.
daily-finish-yesterday = Dünkünü bitir
daily-place-today = Bugünkü sıran: **{ $place }**/{ $of }
daily-place-yesterday = Dünkü sıralamada yerin: **{ $place }**/{ $of }
daily-streak = 🔥 Seri: **{ $days } gün**
daily-streaks = Seri: **{ $current } gün** · En uzun: **{ $longest }**
daily-too-late = Patika kapandıktan sonra bitti; sıralamaya ve seriye sayılmaz.
daily-second-try = Bu ikinci denemeydi, sıralamaya girmez.
daily-next-opens = Sonraki patika: { $when }
daily-next-is-open = Sonraki patika açıldı: `/sendero daily`.
daily-walk = Bugün yola çık
daily-tab-today = Bugün
daily-tab-yesterday = Dün
daily-tab-streaks = Seriler
daily-longest-streaks = Günün patikasında en uzun seriler
daily-other-boards = Orijinal
daily-empty-today = Bugünün sıralamasında henüz kimse yok. Patikayı `/sendero daily` açar.
daily-empty-yesterday = Dünün sıralamasında kimse yok. Bugünün patikasını `/sendero daily` açar.
daily-empty-streaks = Henüz seri yok. Başlatmak için, kazan ya da kaybet, `/sendero daily` yolculuğunu bitir.
daily-fell-at = { $card }. kart
daily-days = **{ $days } gün**
daily-note-streaks = Art arda yolculuk bitirilen günler. 🔥 sürenleri gösterir.
daily-note-week = Her günün en iyi skora oranı, pazartesiden itibaren toplanır. Düşülen ya da kaçırılan gün bir şey eklemez.
daily-tab-week = Hafta
daily-empty-week = Bu hafta patikadan sağ çıkan olmadı. Bugünkünü `/sendero daily` açar.
