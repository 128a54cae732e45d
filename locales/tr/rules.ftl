rules-tab-summary = Kısaca
rules-tab-details = Ayrıntılar
rules-tab-cards = Kartlar
rules-pick-suit = Renk seç
rules-pick-card = Kart seç

sendero-rules-aim = **{ $cards } kartlık** bir patikayı kart kart yürü. Sonuna sağ varırsan kazanırsın. Her durumda skorun, topladığın **Yadigâr** sayısıdır.
sendero-rules-start = Yola **{ $vida } Vida** (canın) ve **{ $fuerza } Fuerza** (dövüş gücün) ile çıkarsın.
sendero-rules-suits = { $hearts } Kupalar iyileştirir.
    { $diamonds } Karolar Yadigâr getirir.
    { $clubs } Sinekler yaralar.
    { $spades } Maçalar düşmandır: saldır ya da kaç.
    { $jokers } Jokerler, Yadigâr karşılığında Vida ve Fuerza değerlerini yeniden belirler.
sendero-rules-credit = -# Kuzey Patikası, Ronald Roybal’ın oyunu.
sendero-rules-fights = **Dövüşler**
    Dövüşü tek bir seçim bitirir. Saldırırsan düşmanın her { $hpPerFuerza } canı için 1 Fuerza harcar (yukarı yuvarlanır), hasarı ÷ { $woundDivisor } kadar Vida kaybedersin (aşağı yuvarlanır). Kaçarsan { $fleeFuerza } Fuerza kaybeder, hasarının tamamını alırsın. Her zaman kaçabilirsin.
sendero-rules-bargain = **Şeytanla Pazarlık** (K♦️)
    Yazı tura ya da zar at. Tura ya da { $roll } ve üstü { $prize } Yadigâr kazandırır. Gerisi { $price } Vida götürür.
sendero-rules-limits = **Sınırlar**
    Vida en çok { $maxVida }, Fuerza en çok { $maxFuerza } olur ve hiçbir şey 0’ın altına inmez. Vida 0 olursa, son kartta bile olsa yolculuk kaybedilir.
sendero-rules-run = **Yolculuğun**
    Her sunucuda bir yolculuğun olur ve seni bekler. `/sendero start` onu geri getirir.
sendero-rules-crossroads-tab = Yol Ayrımı
crossroads-rules-fork = **Yol Ayrımı**
    İki kart açık durur. Birini seç ve her zamanki kurallarla oyna. Diğeri bekler, yanına yeni bir kart açılır. Sonunda { $cards } kartın hepsiyle karşılaşacaksın; şifayı yaralandığın zamana sakla, tehlikeyi dayanabiliyorken göğüsle.
crossroads-rules-daily = **Günün patikası**
    `/sendero daily` günde tek haktır; deste de şans da sunucudaki herkes için aynıdır. Sağ kalanlar, Yadigâr sayısına göre üstte yer alır. Serini korumak için, kazan ya da kaybet, sonuna kadar oyna.
crossroads-rules-practice = **Alıştırma**
    `trail:crossroads` ile `/sendero start` desteyi yeniden karıştırır ve sıralamaya girmez.
crossroads-rules-credit = -# Yol Ayrımı, Ronald Roybal’ın oyununun Viajero’ya ait varyantıdır.

onepath-rules-aim = Elini ilk bitiren sen ol. { $minSeats }–{ $maxSeats } oyuncunun her biri **{ $handSize } kart** alır.
onepath-rules-turn = { $mayDraw ->
    [yes] **Sıra sendeyken** Yerdeki Kartın, yani en son atılanın üstüne aynı **renkten** ya da aynı **sayıdan** bir kart veya joker olan **Abaddon** koy. Ya da bir kart çek. Her **Ağıt** kartının bir etkisi vardır; elinde yazar.
   *[no] **Sıra sendeyken** Yerdeki Kartın, yani en son atılanın üstüne aynı **renkten** ya da aynı **sayıdan** bir kart veya joker olan **Abaddon** koy. Oynayabiliyorsan oynamak zorundasın. Oynayamıyorsan senin için bir kart çekilir. Her **Ağıt** kartının bir etkisi vardır; elinde yazar.
}
onepath-rules-scoring = **Biri elini bitirince** sende kalan kartlar puan yazar; önce pahalı olanlardan kurtul. Oyunu **en düşük toplam** kazanır.
onepath-rules-not-the-authors = Bunlar yazara değil, Viajero’ya aittir.
onepath-rules-credit = cocodragon.7916 imzalı.
onepath-rules-our-deck = Bu deste bir yeniden yapımdır.
onepath-rules-other-deck = Bu masanın destesi: { $name }, { $cards } kart.
onepath-rules-setting = **Siren İskelesi**
    Guild Wars 2’de, Orr’un bu kıyısında beş tanrının birer Emanetliği vardır. Her renk, orada dolaşan yaratıklarla birlikte bunlardan biridir.
onepath-rules-dirges = **Ağıtlar**
    Sen bir Sirensin ve Yankılar Mabedi şarkına karşılık verir.
onepath-rules-reverses-or-skips = Oyunun yönü değişir. İki oyuncu varsa diğerinin sırası atlanır.
onepath-rules-our-costs = **Hangi kart kaç puan**
    Yaratıklar sayısı kadar yazar; ama Balthazar’ınkiler iki katını, Lyssa’nınkiler ise kartın altındaki, elinde parantez içinde görünen küçük sayıyı yazar. Ağıt puan yazmaz, Abaddon { $abaddon } yazar. Müttefik madalyası cezayı azaltır: bronz { $bronze }, gümüş { $silver }, altın { $gold }. Bir el 0’ın altına inmez.
onepath-rules-other-costs = **Hangi kart kaç puan**
    Bu destenin kendi ceza puanları var; elinde ve **Kartlar** sekmesinde görünür. Eksi olanlar cezayı azaltır, ama bir el 0’ın altına inmez.
onepath-rules-matching = **Eşleşme**
    { $kindsMatch ->
        [yes] Ağıtların ve müttefiklerin sayısı yoktur; renkle ya da ev kuralı gereği türle eşleşirler.
       *[no] Ağıtların ve müttefiklerin sayısı yoktur; yalnızca renkle eşleşirler.
    } { $playDrawn ->
        [yes] Ev kuralı gereği, çekmek zorunda kaldığın kart uyuyorsa hemen oynanır.
       *[no] Çekilen kart sonraki sıranı bekler.
    } Çekme destesi bitince atılanlar ters çevrilip yeni deste olur.
onepath-rules-clock = **Süre**
    Bir hamle, masanın hızına göre { $quickSeconds } saniye, { $normalSeconds } saniye ya da { $slowHours } saat sürer. Sonra senin yerine bilgisayar oynar. { $misses } kez kaçırırsan, sen **Döndüm** düğmesine basana kadar yerinde o oturur. Bilgisayarlara karşı tek başınayken süre tutulmaz.
onepath-rules-copies = Destede { $copies } tane

house-rules-title = Ev kuralları
preset-rulebook-about = Oyun, yazarının yazdığı hâliyle.
preset-brisk-about = Turları kısaltan ev kurallarımız: iki oyuncuda yarı süre.
house-rules-hand-size = Herkese { $cards } kart
house-rules-in-place-of = Orijinalde { $cards } kart dağıtılır.
house-rule-playDrawn-name = Çektiğini oyna
house-rule-playDrawn-rule = Uyan kartın yokken uyan bir kart çekersen hemen oynarsın.
house-rule-mayDraw-name = İsteyerek çek
house-rule-mayDraw-rule = Oynamak yerine kart çekebilirsin; sıran böylece biter.
house-rule-kindsMatch-name = Türler eşleşir
house-rule-kindsMatch-rule = Her Ağıt her Ağıtın, her müttefik her müttefikin üstüne gider.
house-rule-reverseSkips-name = Yön değişimi atlatır
house-rule-reverseSkips-rule = İki oyuncu varsa Kargaşa Ağıtı diğerinin sırasını atlatır.
house-rules-deck = Deste: { $name }
house-rules-our-deck = Standart deste
house-rules-withdrawn = Bu masanın seçtiği zamanki hâliyle.
house-rules-menu-preset = Kendi kural karışımın
house-rules-menu-hand = Dağıtılan kart
house-rules-menu-switches = Ev kuralı ekle
house-rules-menu-deck = Deste
