common-rules = Kurallar
common-leaderboard = Sıralama
common-record = Oyun kaydı
common-share = Paylaş
common-cancel = İptal
common-cancelled = Hiçbir şey değişmedi.
common-previous = Önceki
common-next = Sonraki
common-page = Sayfa { $page }/{ $pages }
common-your-place = Sıralamadaki yerin: **{ $place }**
common-not-placed = Henüz bu sıralamada yoksun.
common-record-help = İşte oyun, kart kart. `viajero replay { $file }` onu yeniden anlatır.
common-missing = Bunun için bu kanalda şu izinler gerekiyor: { $permissions }. Bir moderatöre sor ya da başka bir kanalda veya benimle DM’de oyna.
common-too-fast = Dakikada { $limit } komut sınırını aştın. Bir dakika sonra yeniden dene.
permission-ViewChannel = Kanalı Görüntüle
permission-SendMessages = Mesaj Gönder
permission-SendMessagesInThreads = Alt Başlıklarda Mesaj Gönder
permission-AttachFiles = Dosya Ekle
permission-Connect = Bağlan
common-not-in-server = Bu sunucuda değilim: yalnızca komutlarım eklenmiş. Bir yönetici [beni ekleyebilir](<{ $link }>).
common-answer-refused = Discord yanıtımı reddetti. Başka bir şey görünmezse yeniden dene.
common-file-refused = Discord dosyayı reddetti. Bu sunucu yüklemeleri sınırlıyor olabilir.
common-unknown = Bu düğmeyi ya da komutu tanımıyorum. Bildiklerimi `/viajero help` listeler.
common-not-saved = Üzgünüm, bunu kaydedemedim, o yüzden sayılmadı. Oyunun güvende: birazdan yeniden dene.
common-sorry = Üzgünüm, bende bir şeyler ters gitti. Hiçbir şey değişmedi: yeniden dene.
common-set-aside = Üzgünüm, bu oyunu artık okuyamıyorum. Botun işletmecisi için saklandı; sen yenisini başlatabilirsin.

help-sendero-title = ### El Sendero del Norte
    -# Kartlardan bir patikada tek başına hayatta kal
help-sendero-start = yola çık ya da devam et
help-sendero-daily = günün patikası, tek hak
help-onepath-title = ### One Path Ends
    -# Elini ilk bitiren sen ol
help-onepath-join = arkadaşlarınla oyna
help-onepath-solo = bilgisayarlarla oyna
help-onepath-hand = kartlarını gör
help-onepath-night = turnuva düzenle
help-viajero-title = ### Viajero
help-viajero-settings = sunucu yöneticileri için
help-viajero-forget = verilerini sil

about-sendero = **El Sendero del Norte**, Ronald Roybal’ın oyunudur. Buradaki sahneler ve öyküler, Yol Ayrımı ve günün patikası Viajero’ya aittir.
about-onepath = **One Path Ends**, cocodragon.7916 imzalı bir oyundur. Bu deste kurallardan yola çıkılarak yeniden oluşturulmuş, resmî olmayan bir hayran çalışmasıdır. Ev kuralları ve oyun geceleri Viajero’ya aittir. Guild Wars 2, bu işle ilgisi olmayan ArenaNet ve NCSOFT’a aittir.
about-icons = **Simgeler**: Lorc, Delapouite ve diğer [game-icons.net](<https://game-icons.net>) sanatçıları; [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>) lisanslı, yeniden renklendirildi ve kontur eklendi.
about-fonts = **Yazı tipleri**: Cinzel (Natanael Gama) ile Alegreya ve Alegreya Sans (Juan Pablo del Peral); SIL Open Font License 1.1 lisanslı.
about-licence = -# Viajero’nun kodu MIT lisanslıdır. Oyunların yazarları lisans belirtmemiştir. Öyküleri ve çevirileri bir dil modeli yazdı: düzeltmek için `locales/` içindeki dosyayı düzenleyip projeye gönder. `/viajero forget`, botun senin hakkında sakladıklarını siler.
viajero-forget-question = **Viajero’nun senin hakkında sakladığı her şey silinsin mi?**
    Masalarından ve oyun gecelerinden ayrılırsın; adın, yolculukların, serilerin, skorların ve reytinglerin tüm sunuculardan silinir. Paylaşılmış sonuçlar kanallarında kalır. Bu geri alınamaz.
viajero-elsewhere = Bu sunucuda oyunlar şurada başlar: { $channels }
viajero-ask-admin = Kanal silinmiş mi? Bir yönetici `/viajero settings` ile başkasını seçebilir.
viajero-change-channels = Bunu `/viajero settings` ile değiştirebilirsin.
viajero-forget = Beni unut
viajero-forgotten = Tamam. Adın, yolculukların, serilerin, skorların ve reytinglerin silindi.

refusal-game-gone = O oyun artık yok: biten oyunlar { $keptDays } gün saklanır. `/sendero start` ya da `/onepath join` ile yenisini başlat.
refusal-record-unfinished = Kayıt tüm kartları gösterir, bu yüzden yalnızca biten oyunların kaydı olur.
refusal-illegal-move = Şu an bu hamleyi yapamazsın; hiçbir şey değişmedi.
refusal-too-many-openings = Bir dakikada { $openings } oyun ya da mesaj açtın; sınır bu. Bir dakika sonra yeniden dene.
