champions-title = Şeref listesi
champions-none = Henüz kimse yok. Bir oyun gecesi, bir patika haftası ya da bir sezon kazan, adın burada kalsın.
champions-reign = Son kazananlar masalarda { $mark } taşır.
champions-night = Oyun gecesi, { $day }
champions-trail = { $day } haftası
champions-rating = { $season }. sezon, en yüksek reyting
champions-relics = { $season }. sezon, en iyi yolculuk
champions-streak = { $season }. sezon, en uzun seri
champions-alt = Bir kupa, bir pusula ve bir çelenk; altlarındaki sancaklarda son oyun gecesini, patika haftasını ve sezonu kazananların adları.
champions-picture-night = Oyun gecesi
champions-picture-trail = Hafta
champions-picture-season = Sezon
champions-picture-vacant = Henüz boş

champions-titles = **Unvanlar:** { $titles }
champions-count-night = { $count } oyun gecesi
champions-count-trail = { $count } patika haftası
champions-count-season = { $count } sezon sıralaması
