lobby-pitch = Rengi ya da sayıyı eşle, elini bitir. Kalan kartlar puan yazar, en düşük toplam kazanır.
lobby-rounds = { $rounds } tur
lobby-limit = { $limit } puana ulaşan elenir
lobby-takes-minutes = { $toLimit ->
    [yes] Yaklaşık { $minutes } dakika, { $rounds } tur kadar
   *[no] Yaklaşık { $minutes } dakika
}
lobby-takes-days = { $rounds ->
    [1] Tur birkaç gün sürer
   *[other] { $rounds } turun her biri birkaç gün sürer
}
lobby-seats = Oyuncular: { $taken }/{ $seats }
lobby-host = masa sahibi
lobby-needs-players = Arkadaşların Katıl düğmesine bassın ya da bir bilgisayar ekle.
lobby-needs-computer = Rakip olarak bir bilgisayar ekle.
lobby-host-starts = Başlat düğmesine masa sahibi basar. { $time } itibarıyla masadaki herkes basabilir.
lobby-you-start = Başlamaya hazır. Tek insan varken süre tutulmaz.
lobby-join = Katıl
lobby-leave = Ayrıl
lobby-start = Başlat
lobby-add-normal = Bilgisayar ekle
lobby-add-easy = Kolay ekle
lobby-add-hard = Zor ekle
lobby-remove-computer = Bilgisayar çıkar
lobby-settings = Ayarlar
lobby-settings-help = Her seçim lobide hemen görünür.
lobby-settings-for-host = Uzunluğu, hızı ve kuralları yalnızca masa sahibi değiştirebilir.
lobby-length = Uzunluk
lobby-pace = Hız
lobby-too-few-cards = O zaman kartlar yalnızca { $most } oyuncuya yeter, masada ise { $seated } kişi var. Daha az kart dağıt ya da bir yer boşalt.
lobby-closed = Bu One Path Ends lobisi kapandı. `/onepath join` yenisini açar.

waiting-start = **Yerin hazır.** Oyun başlayınca kartların burada görünecek.
waiting-next-round = **Yerin hazır.** Sonraki turda, oyundaki en yüksek toplamla başlayacaksın.
waiting-needs-rival = Bir arkadaşını bekle ya da lobide **Bilgisayar ekle** düğmesine bas.
waiting-paused = Oyunculardan biri dönene kadar oyun duraklatıldı.
waiting-overridden = Lobi zaten açıktı; senin seçeneklerin yerine onun ayarları geçerli.
waiting-refresh = Yenile

presence-away = uzakta
presence-left = ayrıldı
presence-removed = çıkarıldı
seats-former-player = Eski bir oyuncu
seats-lock = Masayı kilitle
seats-unlock = Kilidi aç
seats-left-lobby = Yerini bıraktın.
seats-leave-question = **Bu oyundan ayrılıyor musun?**
seats-table = { $name }, { $channel } kanalında
seats-solo-game = Tek kişilik oyunun, { $channel } kanalında
seats-leave-cost = Yerine bir bilgisayar geçer, kalan herkesin altında sıralanırsın ve geri dönemezsin.
seats-leave-ends-game = Oyun burada biter ve yenilgi sayılır.
seats-leave-game = Oyundan ayrıl
seats-remove-question = **{ $name } çıkarılsın mı?**
    Bu masaya geri dönemez.
seats-remove-player = Oyuncuyu çıkar
seats-left-game = Oyundan ayrıldın.
seats-removed = { $name } masadan çıkarıldı.
seats-removal-cost = Kimse oyuncu çıkararak kazanç sağlamasın diye, bu oyun sana artık galibiyet ya da reyting getirmez.
seats-end-question = **Bu masa herkes için kapatılsın mı?**
    Oyuncuları: { $names }.
seats-end-counts-as-leaving = Senin için bu, ayrılmak sayılır: kalan herkesin altında sıralanırsın, galibiyet ya da reyting kazanmazsın.
seats-end-table = Masayı kapat
seats-ended = Masa kapandı.

refusal-rounds-and-limit = Oyun ya belli sayıda turdan sonra (`rounds`) ya da bir puan sınırında (`limit`) biter. Yalnızca birini ver.
refusal-not-seated = Bu masada yerin yok. `/onepath join` sana bir yer bulur.
refusal-no-table-here = Bu kanalda bir masada değilsin. `/onepath join` ile oturabilirsin.
refusal-table-over = Bu masa kapandı. `/onepath join` yenisini açar.
refusal-table-full = Bu masada tüm yerler dolu. `/onepath join` yenisini açar.
refusal-table-locked = Bu masa sonradan gelenlere kapalı. `/onepath join` yenisini açar.
refusal-last-round = Bu son tur, bir daha kart dağıtılmayacak. `/onepath join` yeni bir masa açar.
refusal-had-a-seat = Bu oyunda daha önce yerin vardı. `/onepath join` yeni bir masa açar.
refusal-was-removed = Bu masadan çıkarıldın, geri dönemezsin. `/onepath join` başkasını bulur.
refusal-seated-elsewhere = Bu kanalda zaten başka bir masadasın. Oradaki oyunu bitir ya da `/onepath leave` kullan.
refusal-too-many-seats = Zaten { $tablesPerPlayer } masadasın; sınır bu. Önce birini bitir ya da birinden ayrıl.
refusal-too-many-tables = Bu kanalda { $tablesPerChannel } masa var; sınır bu. Bir alt başlıkta ya da başka bir kanalda dene.
refusal-already-started = Bu oyun zaten başladı. `/onepath hand` kartlarını gösterir, `/onepath leave` yerini bırakır.
refusal-too-few-players = Oyun için { $minSeats } oyuncu gerekir. Bir arkadaşını bekle ya da **Bilgisayar ekle** düğmesine bas.
refusal-host-starts = Oyunu masa sahibi (👑) ya da bir moderatör başlatır. Lobi iki dakikayı doldurunca masadaki herkes başlatabilir.
refusal-host-only = Bunu yalnızca 👑 işaretli masa sahibi yapabilir.
refusal-host-or-moderator = Bunu yalnızca masa sahibi (👑) ya da Mesajları Yönet izni olan biri yapabilir.
refusal-slow-in-private-thread = Yavaş masada hatırlatmalarım gerekir, ama bu özel alt başlığa yazamıyorum. Beni içeri almak için burada @etiketle, sonra yeniden dene.
refusal-no-computer = Bu lobide çıkarılacak bilgisayar yok.
refusal-player-not-seated = O oyuncu bu kanalda bir masada değil.
refusal-name-a-player = Bu kanalda bir masada değilsin. Başkasının masasını kapatmak için oyuncularından birini `player` olarak ver.
