trail-picture-title = El Sendero del Norte
trail-picture-heads = Tura
trail-picture-tails = Yazı
trail-picture-victory = Başardın
trail-picture-defeat = Yolun sonu
trail-picture-vida = Vida
trail-picture-relics = Yadigâr
trail-picture-cards = Kart { $drawn }/{ $total }

card-kind-creature = Yaratık
card-kind-boss = Boss
card-kind-dirge = Ağıt
card-kind-bronze = Bronz Madalya
card-kind-silver = Gümüş Madalya
card-kind-gold = Altın Madalya
card-kind-abaddon = Joker
dirge-title-resurrection = Diriliş
dirge-title-good-fortune = Talih
dirge-title-quickness = Çabukluk
dirge-title-confusion = Kargaşa
dirge-title-destruction = Yıkım
dirge-brief-resurrection = Birini geri al
dirge-brief-good-fortune = Yine oyna
dirge-brief-quickness = Sıra atlat
dirge-brief-confusion = Yön değiştir
dirge-brief-destruction = Diğerleri çeker
table-picture-penalty-points = Ceza Puanı
table-picture-chancel = Yankılar Mabedi
table-picture-landing = Siren İskelesi
table-picture-round = Tur
table-picture-champions = { $champions ->
    [one] Şampiyon
   *[other] Şampiyonlar
}
table-picture-night = Oyun gecesi · { $players } oyuncu
table-picture-empty-hand = Kart kalmadı
