table-setting = Siren İskelesi’nde beş Emanetlik uyanıyor.
table-round = Tur { $round }
table-round-of = Tur { $round }/{ $rounds }
table-round-to = Tur { $round }, sınır { $limit }
table-turn-of = Sıra: { $name }
table-ends = { $time } bitiyor
table-paused = ⏸️ Duraklatıldı
table-any-card-opens = Her kartla açılabilir
table-call-card = Yerdeki Kart: { $card }
table-match = { $or ->
    [number] **{ $suit }** ya da **{ $number }** oyna
    [dirge] **{ $suit }** ya da **bir Ağıt** oyna
    [ally] **{ $suit }** ya da **bir müttefik** (madalya) oyna
   *[nothing] **{ $suit }** oyna
}
table-call-alt = Yerdeki Kart { $card }, uyulacak renk { $suit }
table-cards = { $cards } kart
table-points = { $points } puan
table-last-card = son kart!
table-out = elendi
table-host = masa sahibi
table-clockwise = ⬇️ Sıra aşağı doğru ilerler
table-anticlockwise = ⬆️ Sıra yukarı doğru ilerler
table-draw-pile = Deste { $cards }
table-next-round-joins = Sonraki turda katılacak: { $names }
dirge-effect-resurrection = Atılanlardan birini geri almak zorundasın.
dirge-effect-good-fortune = İstediğin ikinci bir kartı ekleyebilirsin.
dirge-effect-quickness = Sonraki oyuncu atlanır.
dirge-effect-confusion = Oyunun yönü değişir.
dirge-effect-destruction = Diğer herkes bir kart çeker.
table-no-confusion = İki kişide etkisiz
table-wild = Joker: rengi sen seçersin
table-abaddon = Her karta gider, rengi sen seçersin.
table-ally = Müttefik. Tur sonunda elindeyse cezanı { $medal } puan azaltır.
table-my-hand = Elim
table-im-back = Döndüm
table-resume = Sürdür
table-making-thread = Alt başlık açılıyor…
table-playing-in = Oyun şurada: { $thread }
table-arrival = { $mentions } { $table }: kartlar dağıtıldı.
table-reminder = { $mention }, One Path Ends oyununda sıra sende
table-paused-notice = ⏸️ Herkes uzakta olduğu için bu One Path Ends oyunu duraklatıldı. Elinde kart olan herkes sürdürebilir.
table-resume-later = Sonraki turda oyuna gireceksin. Bu oyunu yalnızca elinde kart olan biri sürdürebilir.
table-no-table = Bu kanalda masa yok. `/onepath join` bir tane açar.

hand-you = Sen
hand-your-turn = Sıra sende
hand-no-match = Uyan yok: çekiliyor…
hand-playing-drawn = Uydu: oynanıyor…
hand-only-move = Tek hamlen yapılıyor…
hand-holding = Elinde { $points } puan
hand-goal = 🎯 Elini ilk bitiren sen ol. Kalan her kart üstündeki puanı yazar, en az puan kazanır.
hand-name-suit = Renk seç
hand-question-second-card = Bir kart daha mı, tamam mı?
hand-question-take = Atılanlardan hangisini alıyorsun?
hand-question-suit = Sıradaki renk hangisi olsun?
hand-pick-to-play = Oynayacağın kartı seç
hand-pick-to-take = Geri alacağın kartı seç
hand-draw = Çek
hand-pass = Pas
hand-stop = Tamam
hand-back = Geri
hand-hint = İpucu
hand-more = Diğer
hand-refresh = Yenile
hand-alt = Elindeki { $cards } kart; belirtilmedikçe her biri sayısı kadar puan yazar. { $list }
hand-cost = Tur şimdi bitse kartların **{ $points } puan** yazardı.
hand-away = Senin yerine bilgisayar oynuyor.
hand-last-to-stay = Diğerleri ayrıldı, kartlarını bilgisayarlar oynuyor. Onları geçmek için oyunu bitir.
hand-plays-in = Bu masa şuraya taşındı: { $thread }
hand-no-seat = Artık bu masada yerin yok. `/onepath join` başkasını bulur.
hand-left = Bu oyundan ayrıldın.
hand-removed = Bu masadan çıkarıldın.
hand-out-on-points = **Sınıra ulaştın ve elendin.** Diğerleri devam ediyor.
hand-game-over = **Oyun bitti.**
hand-overridden = Zaten bu oyundaydın; yeni seçeneklerin değil, oyunun ayarları geçerli. Bırakmak için `/onepath leave` kullan.

log-played = { $you ->
    [yes] { $card } oynadın
   *[no] { $name }, { $card } oynadı
}
log-suit-is = renk { $suit }
log-others-draw = diğer herkes çekiyor
log-took = { $you ->
    [yes] { $card } kartını geri aldın
   *[no] { $name }, { $card } kartını geri aldı
}
log-drew = { $you ->
    [yes] Bir kart çektin
   *[no] { $name } bir kart çekti
}
log-drew-card = { $card } çektin
log-passed = { $you ->
    [yes] Ne uyan kartın ne de çekecek kart vardı
   *[no] { $name } ne oynayacak ne de çekecek kart buldu
}
log-stopped = { $you ->
    [yes] İkinci kart oynamadın
   *[no] { $name } ikinci kart oynamadı
}
log-skipped = { $you ->
    [yes] Sıran atlandı
   *[no] { $name } atlandı
}
log-went-out = { $you ->
    [yes] Elini bitirdin
   *[no] { $name } elini bitirdi
}
log-reversed = Oyunun yönü değişti
log-refilled = Atılanlar yeni çekme destesi oldu
log-timed-out = süre doldu
log-brief-took = { $you ->
    [yes] { $card } aldın
   *[no] { $name }, { $card } aldı
}
log-brief-drew = { $name } çekti
log-brief-passed = { $you ->
    [yes] Pas geçtin
   *[no] { $name } pas geçti
}
log-brief-skipped = { $you ->
    [yes] Sıran atlandı
   *[no] { $name } atlandı
}

refusal-not-your-turn = Sıra henüz sende değil.
refusal-only-watching = Oyun gecesinin bu masasında yerin yok, ama izleyebilirsin.
refusal-no-hints = İpuçları yalnızca tek kişinin katıldığı oyunlar içindir.
