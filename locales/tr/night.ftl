night-title = Oyun gecesi
night-heat = { $number }. eleme
night-final = Final
night-only-table = Oyun gecesi
night-starts-at = **{ $countdown } başlıyor**
night-starts-on-tap = Düzenleyen **Başlat** düğmesine basınca başlar.
night-players = **Oyuncular: { $players }/{ $most }**
night-learn = Oyunda yeni misin? `/onepath rules` komutuna bak.
night-nobody-yet = İlk olmak için **Katıl** düğmesine bas.
night-one-table = Bir masada en çok { $heatSize } kişi oynar. Fazlası kurayla elemelere ayrılır, ardından final oynanır.
night-heats = Bu da { $heats } eleme eder.
night-through = { $places ->
    [1] Her elemenin birincisi finale çıkar.
   *[other] Her elemenin ilk ikisi finale çıkar.
}
night-ties = Eşitliği önce daha düşük son el, sonra kura bozar.
night-time-limit = Süre en geç { $countdown } dolar.
night-went-through = Finale çıkan: { $names }
night-nobody-through = Finale çıkan olmadı.
night-join = Katıl
night-leave = Ayrıl
night-start = Başlat
night-cancel = İptal et
night-remove = Çıkar…
night-remove-question = **Listeden kim çıkarılsın?** Bu geceye yeniden katılamaz.
night-nobody-to-remove = Henüz katılan yok.
night-removed = Listeden çıkarıldı.
night-call = { $when ->
    [none] Oyun gecesi için kayıtlar açıldı.
   *[other] Oyun gecesi için kayıtlar açıldı: { $when }.
}
night-count-me-in = Ben varım
night-entered = ✅ Listedesin.
night-check-in = Buradayım
night-check-in-planned = Yoklama { $minutes } dakika önce başlar. Etiketleneceksin.
night-check-in-open = Yalnızca yoklamaya katılanlara kart dağıtılır. Şimdi katılmak da sayılır.
night-check-in-call = Oyun gecesi başlamak üzere. Kart almak için yoklamaya katıl.
night-checked-in = ✅ Yoklaman alındı, masanda etiketleneceksin.
night-drop = Finalden çekil
night-drop-question = **Finaldeki yerini bırakıyor musun?** Elemende senden sonra gelen alır.
night-give-up-place = Yerimi bırak
night-ending-channel-busy = Bu haftanın oyun gecesi iptal: saati geçene kadar kanalda başka bir gece vardı.
night-my-table = Masam
night-what-next = Şimdi ne var?
night-call-time = Süreyi bitir
night-champions = { $champions ->
    [1] Şampiyon: { $names }
   *[other] { $names } şampiyonluğu paylaşıyor
}
night-summary = { $players } oyunculu bir One Path Ends gecesi
night-lone-qualifier = Elemelerden başka kimse çıkmadığı için final oynanmadı.
night-trophy = { $champions ->
    [1] { $players } oyunculu bir oyun gecesinin şampiyonu için kupa.
   *[other] { $players } oyunculu bir oyun gecesinin şampiyonları için kupa.
}
night-no-champion = Gece şampiyonsuz bitti: sonuna kadar kalan olmadı.
night-ending-cancelled = Oyun gecesi iptal edildi.
night-ending-too-few = Oyun gecesi iptal: en az { $minSeats } oyuncu gerekiyordu.
night-ending-missed = Oyun gecesi iptal: başlama saatinde bana ulaşılamıyordu. `/onepath night` yenisini açar.
night-ending-never-started = Oyun gecesi iptal: { $hours } saat içinde başlatan olmadı.
night-own-in-thread = { $link } alt başlığına git ve **Elim** düğmesine bas.
night-own-in-place = **{ $table }**: `/onepath hand` kartlarını gösterir.
night-own-through = Finale çıktın. Başlayınca etiketleneceksin.
night-own-out = Senin gecen bitti, ama her masayı kendi alt başlığında izleyebilirsin.
night-own-watching = Bu gece oynamıyorsun, ama her masayı kendi alt başlığında izleyebilirsin.
night-time-question = **Hâlâ oynayan masaların süresi bitirilsin mi?**
    Hemen biterler ve şimdiye kadarki toplamlar belirleyici olur. Hiç tur puanlanmadıysa eldeki puanlara bakılır.
night-time-cost = Sen de oynuyorsun; kendi oyunun sana artık galibiyet ya da reyting getirmez.
night-end-now = Şimdi bitir
night-time-called = Süre bitirildi.
night-cancel-question = **Bu oyun gecesi iptal edilsin mi?**
    Süren masalar biter ve şampiyon çıkmaz.
night-call-off = İptal et
night-keep = Kalsın
night-already-open = Bu kanalda zaten bir oyun gecesi var, onu yeniden paylaşıyorum. İptal et ya da başka bir kanal kullan.

refusal-manage-events = Oyun gecesini yalnızca **Etkinlikleri Yönet** ya da **Mesajları Yönet** izni olanlar düzenleyebilir.
refusal-night-needs-channel = Oyun gecesinde her masa kendi alt başlığında oynar, burada ise alt başlık açılamıyor. Sıradan bir metin kanalı kullan.
refusal-night-needs-threads = Oyun gecesinde her masa kendi alt başlığında oynar. Bunun için bu kanalda **Herkese Açık Alt Başlıklar Oluştur** ve **Alt Başlıklarda Mesaj Gönder** izinleri gerekiyor.
refusal-night-deck-too-small = Finalde { $finalSize } oyuncu olabilir ve bu deste o kadar kişiye yetmez. `/viajero settings` ile daha küçük bir el ya da başka bir deste seç.
refusal-night-full = { $maxEntrants } yerin hepsi dolu. Biri ayrılırsa yer açılır.
refusal-night-started = Bu oyun gecesi zaten başladı. Nerede oynadığını **Masam** gösterir.
refusal-night-over = Bu oyun gecesi bitti. `/onepath join` bir masa açar.
refusal-night-too-few = Oyun gecesi için en az { $minSeats } oyuncu gerekir.
refusal-night-moved-on = O masalar zaten bitti; hiçbir şey değişmedi.
refusal-organiser-only = Bunu yalnızca düzenleyen ya da **Etkinlikleri Yönet** veya **Mesajları Yönet** izni olan biri yapabilir.
refusal-already-entered = Listedesin. Gece başlayınca masanda etiketleneceksin.
refusal-not-entered = Listede değilsin. **Katıl** ile yazılabilirsin.
refusal-night-removed = Bu gecenin listesinden çıkarıldın.
refusal-night-too-few-checked-in = Yoklama başladı, ama gereken { $minSeats } oyuncu henüz tamamlanmadı.
refusal-night-no-place = Finali bekleyenlerden değilsin. Kartlar dağıtıldıysa yerini `/onepath leave` ile bırakırsın.
refusal-night-two-times = Ya **starts_in** ver ya da **day** ve **weekly** ile birlikte **time**; ikisi birden olmaz.
refusal-night-needs-time = **time** ile bir saat de ekle, örneğin `20:00`.
refusal-night-clashes = Bu kanalın haftalık gecesinin kayıtları ondan önce açılıyor ve bir kanalda aynı anda tek gece olur. O haftayı atla ya da başka bir kanal kullan.
refusal-time-unreadable = Bu saati okuyamadım. `20:00`, `20h30` ya da `8pm` gibi yaz.
refusal-time-ambiguous = Bu saat sabah da olabilir, akşam da. `20:00` ya da `08:00` gibi yaz.
refusal-time-passed = Sunucunun saat diliminde bu saat bugün geçti. Saat dilimini `/viajero settings` gösterir.
refusal-weekly-over = O haftalık gece sona erdi. `/onepath night` yenisini başlatır.
refusal-too-many-weeklies = Bir sunucuda { $maxWeeklies } haftalık gece olabilir. Önce `/viajero settings` ile birini sonlandır.

weekly-title = Haftalık oyun gecesi
weekly-every = Her { $day }, saat { $time }
weekly-next = Sıradaki: { $when }
weekly-sign-up = { $role ->
    [none] Kayıtlar bir gün önce burada açılır.
   *[other] Kayıtlar bir gün önce burada açılır ve { $role } etiketlenir.
}
weekly-how = Başlatmak için `/onepath night` komutunu gün, saat ve **weekly** ile kullan.
weekly-skip = Bir hafta atla
weekly-skip-question = **{ $when } tarihli gece atlansın mı?**
weekly-skip-it = Atla
weekly-skipped = Atlandı. Sıradaki: { $when }.
weekly-end = Sonlandır
weekly-end-question = **Bu haftalık gece sonlandırılsın mı?** Açık kayıtlar da iptal edilir.
weekly-end-it = Sonlandır
weekly-goes-on = Haftaya yine var.
weekly-ending-ended = Haftalık oyun gecesi sonlandırıldı.
weekly-ending-thin = Üst üste { $nights } kez yeterli oyuncu gelmediği için haftalık oyun gecesi durdu. `/onepath night` yeniden başlatır.
weekly-already-open = Bu kanalda zaten bir haftalık gece var, onu yeniden paylaşıyorum. Sonlandır ya da başka bir kanal kullan.
