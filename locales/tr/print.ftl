print-points = { $points } puan
print-rules = Elini ilk bitiren sen ol. Biri bitirdiğinde elinde kalan kartlar sana ceza puanı yazar.
    { $least }–{ $most } oyuncu için. %100 ölçekte, uzun kenardan çevirerek çift taraflı yazdır ve işaretlerin arasından kes.
    # Dağıtma
    Karıştır ve herkese { $cards } kart dağıt. Kalanlar çekme destesidir. Dağıtanın solundaki istediği kartla açar, oyun saat yönünde döner. Her tur dağıtma sırası sola geçer.
    # Sıra sende
    Yerdeki Kartın, yani en son atılanın üstüne aynı renkten ya da aynı sayıdan bir kart koy. Ağıtların ve müttefiklerin sayısı yoktur, yalnızca renkle eşleşirler. Abaddon her karta gider ve sonraki rengi sen söylersin.
    Oynayabiliyorsan oynamak zorundasın. Oynayamıyorsan bir kart çekersin ve sıran biter. Çekme destesi bitince Yerdeki Kartı bırak, diğer atılanları karıştırmadan ters çevir.
    # Ağıtlar
print-scoring = # Puanlama
    Biri son kartını oynayınca tur biter. Bu kart Yıkım Ağıtı ise diğerleri yine de çeker.
    Elindeki kartları topla. Her kart, alt ortasındaki puanı yazar. Orada puan yoksa sayısını yazar, Ağıt puan yazmaz, müttefik madalyası ise cezayı azaltır. Bir el 0’ın altına inmez.
    Kararlaştırılan sayıda tur oynayın; en düşük toplam kazanır. Ya da 100 gibi bir sınır koyun: ona ulaşan elenir, son kalan kazanır.
print-credits = One Path Ends, ArenaNet’in Guild Wars 2 dünyasında geçen, cocodragon.7916 imzalı bir oyundur. Bu sayfa kuralları Viajero’nun sözleriyle anlatır.
    { $ours ->
        [yes] Bu deste yazarın kendi kart listesi değil, Viajero’nun yeniden yapımıdır.
       *[no] Bu destenin adı “{ $name }”. Diğerlerine temel olan Viajero destesi, yazarınkinin yeniden yapımıdır.
    }
    Simgeler: Lorc, Delapouite ve diğer game-icons.net sanatçıları; CC BY 3.0 (creativecommons.org/licenses/by/3.0), renk ve kontur değiştirildi.
print-score-sheet = Puan tablosu
print-score-how = Üste oyuncuların adlarını, altına her turun ceza puanlarını yazın. En düşük toplam kazanır.
print-total = Toplam

print-trail-rules = İki jokerli sıradan bir desteyi karıştır (hangi jokerin hangisi olduğunu belirle) ve kartları tek tek aç. { $vida } Vida, { $fuerza } Fuerza ve 0 Yadigâr ile başla; bunları aşağıdaki şeritlerde parayla işaretle, hiçbiri şeridin dışına çıkamaz. Yarımlar aşağı yuvarlanır. Maçada saldır (Fuerza yeterse) ya da kaç. Karo papazında para ya da zar at: tura ya da { $roll } ve üstü kazanır. 0 Vida ile kaybeder, son karttan sonra kazanırsın. Her durumda skorun Yadigârlarındır.
print-trail-bargain = +{ $prize } Yadigâr ya da −{ $price } Vida
print-trail-credits = Ronald Roybal’ın oyunu, Viajero’nun sözleriyle. Simgeler: game-icons.net sanatçıları, CC BY 3.0, renkleri değiştirildi.
