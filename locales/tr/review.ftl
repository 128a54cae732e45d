review-button = Analiz
review-working = ⏳ Seçimler gözden geçiriliyor…
refusal-review-not-ready = Analiz henüz hazır değil. Birazdan yeniden dene.
refusal-nothing-to-review = Analiz, bunu sonuna kadar oynayanlar içindir.

review-share = En iyi skora oranı %{ $share }
review-share-of = En iyi skora ({ $best }) oranı %{ $share }
review-fell = { $cards } kartlık yolun { $card }. kartında düştü
review-perfect = 🏆 Kusursuz yolculuk: en iyinin %100’ü!
review-move = { $choice ->
    [attack] { $card } kartına saldırmak
    [flee] { $card } kartından kaçmak
   *[none] { $card } kartını seçmek
}
review-turning-cost = { $unlucky ->
    [yes] Dönüm noktası olan { $number }. kart şanssızlıktı:
   *[no] Geriye bakınca dönüm noktası { $number }. karttı:
} { $played } yerine { $better }, { $relics } daha getirirdi.
review-turning-lost = { $unlucky ->
    [yes] Dönüm noktası olan { $number }. kart şanssızlıktı:
   *[no] Geriye bakınca dönüm noktası { $number }. karttı:
} { $played } yolculuğu kaybettirdi, { $better } ise kurtarabilirdi.
review-picture-title = Ulaşılabilir skor
review-alt = Her karttan sonra hâlâ ulaşılabilen en iyi skor. Başlangıç değeri: { $best }.
review-title = Geriye bakınca yolculuğun
review-costly = **{ $number }. kart** { $relics } kaybettirdi
review-lost = **{ $number }. kart** yolculuğu kaybettirdi
review-unlucky = Şanssızlık: görülmemiş kartlara bağlıydı.
review-waits-for = En iyisi { $card } kartını { $other } sonrasına saklamaktı.
review-legend = ❌ senin seçimin, ✅ ise tüm desteyi bilen biri için en iyisi.
review-sealed = Başkaları hâlâ bu patikada olabilir; analizi patika kapanınca açılır: { $when }. Günün patikasına bir daha çıktığında sana sunulacak.
review-comes-later = Analiz, sonraki günün patikasıyla gelir.
review-last-trail = Son analiz
review-share-streak = 🔥 { $days } gün

review-board-share = **%{ $share }**
review-week-title = { $date } haftası
review-week-total = { $days } günde **{ $total }**

review-table-title = En pahalı seçimlerin
review-table-none = Göze çarpan bir şey yok
review-table-none-why = Zor bilgisayar, sana açıkça ceza puanı yazdıran bir seçim bulamadı.
review-table-note = Rakiplerine göre puanlar; zor bilgisayar bunları senin görebildiklerinden tahmin eder. Senin yerine yapılan hamleler değerlendirilmez.
review-table-mark = **{ $round }. tur** · bedeli yaklaşık **{ $points } puan**
review-table-hand = Elindeki { $cards } kart (rakiplerde { $rivals }):
review-table-played = ❌ Sen: { $move }
review-table-better = ✅ Bilgisayar: { $move }
review-table-naming = { $card }, renk { $suit }
review-table-take = { $card } kartını geri almak
review-table-draw = kart çekmek
review-table-stop = ikinci kart yok
