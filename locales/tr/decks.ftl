deck-standing-ours = One Path Ends · Viajero’nun yeniden yapımı
deck-standing-operator = One Path Ends · botun işletmecisinden
deck-standing-server = One Path Ends · bu sunucunun destesi
deck-standing-draft = Önizleme · henüz eklenmedi
deck-summary = **{ $cards } kart**, en çok { $seats } oyuncu için
deck-counts = Yaratık { $creatures } · Boss { $bosses } · Ağıt { $dirges } · Müttefik { $allies } · Abaddon { $abaddons }
deck-list = Bu sunucunun desteleri ({ $count }/{ $most }): { $names }
deck-how = { $isManager ->
    [yes] Deste eklemek için **Şablon** dosyasını düzenle ve `/onepath deck` ile gönder.
   *[no] Deste yapmak için **Şablon** dosyasını düzenle ve Sunucuyu Yönet izni olan birine ver.
}
deck-menu-more = Diğer desteler
deck-template = Şablon
deck-template-help = Bunu bir tablo programında, her karta bir satır düşecek şekilde düzenle ve .xlsx olarak kaydet. Dosyanın adı destenin adı olur. Sonra Sunucuyu Yönet izni olan biri onu `/onepath deck` komutunun `file` seçeneğiyle gönderir.
deck-add = Ekle
deck-replace = Üzerine yaz
deck-remove = Kaldır
deck-back = Geri
deck-reading = Deste okunuyor ve birkaç tur deneniyor…
deck-round = Bir tur yaklaşık şu kadar sürer:
deck-round-length = { $players } oyuncuyla { $moves } hamle, yani { $minutes } dk
deck-endless = Bazı deneme turları hiç bitmedi. Daha çok Abaddon ya da renkler arasında daha çok ortak sayı işe yarar.
deck-notes = Bakmaya değer:
deck-more-remarks = Ve { $more } tane daha.
deck-faults = **{ $file }** dosyasında { $faults } hata var:
deck-faults-help = Hiçbir şey değişmedi. Dosyasız `/onepath deck`, başlangıç için bir **Şablon** sunar.
deck-added = ✅ Eklendi. Masa sahibi lobide **Diğer** altından seçebilir; `/viajero settings` ile varsayılan da yapılabilir.
deck-remove-question = **{ $name }** bu sunucudan kaldırılsın mı? Süren oyunlar kartlarını korur.
deck-removed = **{ $name }** kaldırıldı.
refusal-deck-needs-manager = Yalnızca **Sunucuyu Yönet** izni olanlar deste ekleyebilir; dosyanı onlara ilet.
refusal-deck-gone = O deste artık burada değil. Olanları `/onepath deck` gösterir.
refusal-deck-not-fetched = Dosya şu an alınıp okunamadı. Birazdan yeniden gönder.
refusal-five-decks = Bu sunucuda beş deste var; sınır bu. `/onepath deck` ile birini kaldır, sonra yeniden **Ekle** düğmesine bas.
refusal-busy-making-files = Dosya şu an oluşturulamadı. Bir dakika sonra yeniden dene.

print-button = Yazdır
print-making = Dosya hazırlanıyor…
print-paper-a4 = A4
print-paper-letter = US Letter
print-low-ink = Az mürekkep
print-full-colour = Tam renkli
print-deck-help = Kartlar, kurallar ve puan tablosu, { $paper } boyutunda. %100 ölçekte, uzun kenardan çevirerek çift taraflı yazdır.
print-trail-help = Sıradan bir deste ve birkaç bozuk parayla oynamak için tek bir { $paper } sayfası.
