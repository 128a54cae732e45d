settings-title = Viajero ayarları
settings-page-server = Sunucu
settings-page-games = Oyunlar
settings-page-rules = Kurallar
settings-page-nights = Geceler
settings-page-boards = Sıralamalar
settings-about-server = Her seçim hemen geçerli olur.
settings-about-games = Oyuncu başka bir şey istemedikçe yeni oyun böyle başlar.
settings-about-rules = Yeni bir One Path Ends masasının kuralları. Masa sahibi değiştirebilir.
settings-about-nights = Her hafta tekrarlanan oyun geceleri.
settings-about-boards = Bu sunucunun iki oyundaki sıralamaları ve reytingleri.
settings-channels-title = Oyunlar nerede başlayabilir
settings-channels-any = Her kanal, ya da birkaçını seç
settings-channels-some = Kanal seç
settings-channels-deleted = Hiçbiri görünmüyorsa silinmişlerdir ve oyun başlatılamaz.
settings-channels-anywhere = Her yerde
settings-threads-title = Her masaya bir alt başlık
settings-threads-busy-label = Kanal doluyken
settings-threads-busy-description = Orada başka bir masa oynuyorsa
settings-threads-always-label = Her zaman
settings-threads-always-description = Kanallar sohbete kalır
settings-threads-never-label = Asla
settings-threads-never-description = Oyun geceleri yine de alt başlık kullanır
settings-threads-refused = ⚠️ Burada alt başlık açamıyorum. Herkese Açık Alt Başlıklar Oluştur ve Alt Başlıklarda Mesaj Gönder izinleri gerekir.
settings-language-title = Ortak mesajların dili
settings-language-automatic-label = Otomatik
settings-language-automatic-description = Topluluk sunucusunun ya da oyunu açanın dili
settings-day-title = Saat dilimi: { $zone }
settings-day-turns = Sonraki günün başlangıcı senin saatinle { $time }, yani { $countdown }.
settings-length = One Path Ends uzunluğu
settings-pace = One Path Ends hızı
settings-sendero-title = El Sendero del Norte yolculukları
settings-sendero-public-label = Herkese açık
settings-sendero-public-description = Kanal izleyebilir
settings-sendero-private-label = Gizli
settings-sendero-private-description = Yalnızca oyuncu görür ve sonunu paylaşabilir

boards-empty = Bu sunucunun sıralamaları boş.
boards-strike-title = Oyuncu sil
boards-strike-note = Sunucudan ayrılmış olsa bile onu tüm sıralamalardan çıkarır.
boards-pick-player = Oyuncu seç
boards-pick-range = A’dan Z’ye oyuncu bul
boards-pick-member = Ya da üyelerde ara
boards-strike-question = **{ $name } bu sunucunun sıralamalarından silinsin mi?**
    Dereceleri, unvanları ve reytingi gider. Genel istatistikleri kalır ve yeniden derece alabilir. Bu geri alınamaz.
boards-strike = Sil
boards-struck = ✅ **{ $name }** sıralamalardan silindi.
boards-not-ranked = O oyuncu bu sunucunun hiçbir sıralamasında yok.
boards-season-title = Baştan başla
boards-season-note = İlk on listelerinin son hâlini burada paylaşır, sonra sıralamaları ve reytingleri temizler.
boards-new-season = Yeni sezon
boards-season-question = **Yeni sezon başlasın mı?**
    Her sıralamanın ilk on listesi bu kanalda paylaşılır. Sonra tüm sıralamalar ve reytingler sıfırlanır. Genel istatistikler kalır. Bu geri alınamaz.
boards-start-season = Sezonu başlat
boards-season-stale = O sezon zaten bitti; hiçbir şey değişmedi.
boards-season-begun = ✅ Yeni sezon başladı.
boards-season-over = ## 🏁 Sezon bitti
    İşte son dereceler. Sıralamalar ve reytingler şimdi sıfırdan başlıyor.

zones-pick-region = Saat dilimini değiştir
zones-pick-zone = Saati seninkiyle aynı bir şehir seç
region-northAmerica = Kuzey ve Orta Amerika
region-southAmerica = Güney Amerika
region-europe = Avrupa ve UTC
region-africa = Afrika ve Orta Doğu
region-asia = Asya
region-oceania = Avustralya ve Pasifik
zones-city = { $id ->
    [St_Johns] St. John’s
    [Ciudad_Juarez] Ciudad Juárez
    [Easter] Paskalya Adası
    [Bogota] Bogotá
    [Asuncion] Asunción
    [Sao_Paulo] São Paulo
    [Canary] Kanarya Adaları
    [Mexico_City] Meksiko
    [Costa_Rica] Kosta Rika
    [Puerto_Rico] Porto Riko
    [Azores] Azorlar
    [London] Londra
    [Lisbon] Lizbon
    [Rome] Roma
    [Stockholm] Stokholm
    [Warsaw] Varşova
    [Athens] Atina
    [Bucharest] Bükreş
    [Kyiv] Kiev
    [Chisinau] Kişinev
    [Istanbul] İstanbul
    [Moscow] Moskova
    [Cape_Verde] Yeşil Burun
    [Accra] Akra
    [Casablanca] Kazablanka
    [Algiers] Cezayir
    [Cairo] Kahire
    [Beirut] Beyrut
    [Gaza] Gazze
    [Jerusalem] Kudüs
    [Baghdad] Bağdat
    [Riyadh] Riyad
    [Tehran] Tahran
    [Baku] Bakü
    [Kabul] Kâbil
    [Karachi] Karaçi
    [Tashkent] Taşkent
    [Kolkata] Kalküta
    [Kathmandu] Katmandu
    [Dhaka] Dakka
    [Jakarta] Cakarta
    [Shanghai] Şanghay
    [Singapore] Singapur
    [Seoul] Seul
    [Kamchatka] Kamçatka
    [Sydney] Sidney
   *[other] { $name }
}

refusal-servers-only = Bu, sunucular içindir; DM’de bir işe yaramaz.
refusal-season-in-private-thread = Son sıralamaları bu özel alt başlıkta paylaşamıyorum. Beni içeri almak için burada @etiketle, sonra yeniden dene.
refusal-manage-server = Ayarları yalnızca **Sunucuyu Yönet** izni olanlar görebilir ya da değiştirebilir.
refusal-already-shared = Bunu burada zaten paylaştın.
