deck-at-row = satır { $row }: { $message }
deck-at-cell = satır { $row }, sütun { $column }: { $message }

deck-too-large = dosya { $kB } kB sınırını aşıyor
deck-unpacks = açıldığında bir deste için fazlasıyla büyük: kartları yeni bir çalışma kitabına kopyala
deck-not-xlsx = okunabilen bir çalışma kitabı değil: parolasız .xlsx olarak kaydet
deck-no-header = { $any ->
    [yes] name, kind, suit, number ve points sütunlarını içeren bir başlık satırı yok: ilk satırda { $found } var
   *[no] ne başlık satırı var ne de başka bir satır
}
deck-two-sheets = { $sheets } sayfalarının ikisinde de kart var: hepsini tek sayfada topla
deck-too-many-lines = boşlar dahil satır sayısı { $most } sınırını aşıyor
deck-too-wide = sütun sayısı { $most } sınırını aşıyor
deck-too-many-rows = { $rows } satır var, oysa bir destede en çok { $most } kart olur
deck-size = destede { $least } ile { $most } arasında kart olmalı, { $cards } değil
deck-short-suit = destede { $suit } renginden en az { $least } kart olmalı, { $cards } değil

deck-open-quote = bir hücre tırnak işaretiyle başlıyor ama tırnakla bitmiyor
deck-second-header = bu başlık ilkinden farklı: kartları tek başlık altında tut
deck-columns-ignored = şu sütunlar yok sayılıyor: { $ignored }

deck-column-twice = başlıkta { $headings } olarak iki kez geçiyor: birini bırak
deck-column-missing = başlıkta yok; başlıkta şunlar var: { $headings }
deck-column-unknown = eksik sütunlardan biri olabilir ({ $meant }): ona bu adı ver ya da o sütunu ekleyip boş bırak
deck-garbled = UTF-8 metin değil: dosyayı .xlsx ya da “CSV UTF-8” olarak kaydet
deck-missing = eksik
deck-long-name = en çok { $most } karakter olmalı
deck-no-value = tarih, birleştirilmiş hücre ya da sonuçsuz bir formül ({ $found }): her satıra düz bir değer yaz
deck-bad-word = { $found } değil, şunlardan biri olmalı: { $words }
deck-bad-number = { $least } ile { $most } arasında bir tam sayı olmalı, { $found } değil
deck-bad-id = a-z, 0-9 ve “-” içeren 1–{ $most } karakter olmalı; draw, stop ya da take olamaz. Yazılan: { $found }
deck-id-taken = { $row }. satırda zaten kullanılıyor
deck-no-kind = eksik; şunlardan biri olmalı: { $words }
deck-kind-needs = eksik: { $kind } türü için gerekli
deck-kind-has-none = boş kalmalı, çünkü { $kind } türünde bu yok
deck-no-points = eksik: orijinal kurallar Lyssa yaratıklarının puanını belirlemiyor
deck-unknown-icon = { $found } bir game-icons.net simgesi değil, kart her zamanki simgeyi alacak
deck-stale-name = { $found } hâlâ eski adın ({ $ours }) çevirisi: değiştir ya da boş bırak
