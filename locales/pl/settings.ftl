settings-title = Ustawienia Viajero
settings-page-server = Serwer
settings-page-games = Gry
settings-page-rules = Zasady
settings-page-nights = Wieczory
settings-page-boards = Rankingi
settings-about-server = Każdy wybór działa od razu.
settings-about-games = Jak zaczyna się nowa gra, jeśli nikt nie wybierze inaczej.
settings-about-rules = Zasady nowego stołu One Path Ends. Gospodarz może je zmienić.
settings-about-nights = Wieczory gier, które wracają co tydzień.
settings-about-boards = Rankingi i ratingi tego serwera, w obu grach.
settings-channels-title = Gdzie można zaczynać gry
settings-channels-any = Wszędzie, albo wybierz kanały
settings-channels-some = Wybierz kanały
settings-channels-deleted = Jeśli żadnego nie widać, zostały usunięte i nie da się zacząć gry.
settings-channels-anywhere = Wszędzie
settings-threads-title = Wątek dla każdego stołu
settings-threads-busy-label = Gdy kanał jest zajęty
settings-threads-busy-description = Jeśli gra tam już inny stół
settings-threads-always-label = Zawsze
settings-threads-always-description = Kanały zostają wolne do rozmów
settings-threads-never-label = Nigdy
settings-threads-never-description = Wieczory gier i tak używają wątków
settings-threads-refused = ⚠️ Nie mogę tu tworzyć wątków. Potrzebuję uprawnień Tworzenie wątków publicznych i Wysyłanie wiadomości w wątkach.
settings-language-title = Język wspólnych wiadomości
settings-language-automatic-label = Automatycznie
settings-language-automatic-description = Język serwera społeczności albo osoby, która otwiera grę
settings-day-title = Strefa czasowa: { $zone }
settings-day-turns = Następny dzień zacznie się o { $time } twojego czasu, { $countdown }.
settings-length = Długość One Path Ends
settings-pace = Tempo One Path Ends
settings-sendero-title = Wyprawy w El Sendero del Norte
settings-sendero-public-label = Publiczne
settings-sendero-public-description = Kanał może oglądać
settings-sendero-private-label = Prywatne
settings-sendero-private-description = Widzi je tylko osoba grająca i może udostępnić zakończenie

boards-empty = Rankingi tego serwera są puste.
boards-strike-title = Skreśl gracza
boards-strike-note = Usuwa osobę ze wszystkich rankingów, nawet jeśli opuściła serwer.
boards-pick-player = Wybierz osobę
boards-pick-range = Znajdź osobę, od A do Z
boards-pick-member = Albo przeszukaj członków
boards-strike-question = **Skreślić z rankingów serwera tę osobę: { $name }?**
    Straci miejsca, tytuły i rating. Zachowa ogólne statystyki i może zdobywać nowe miejsca. Tego nie da się cofnąć.
boards-strike = Skreśl
boards-struck = ✅ **{ $name }** znika z rankingów.
boards-not-ranked = Tej osoby nie ma w żadnym rankingu serwera.
boards-season-title = Zacznij od nowa
boards-season-note = Publikuje tu końcowe dziesiątki, a potem czyści rankingi i ratingi.
boards-new-season = Nowy sezon
boards-season-question = **Zacząć nowy sezon?**
    Końcowa dziesiątka każdego rankingu trafi na ten kanał. Potem wszystkie rankingi i ratingi ruszą od nowa. Ogólne statystyki zostaną. Tego nie da się cofnąć.
boards-start-season = Zacznij sezon
boards-season-stale = Ten sezon już się skończył, więc nic się nie zmieniło.
boards-season-begun = ✅ Zaczął się nowy sezon.
boards-season-over = ## 🏁 Koniec sezonu
    Oto końcowe miejsca. Rankingi i ratingi ruszają od nowa.

zones-pick-region = Zmień strefę czasową
zones-pick-zone = Wybierz miasto z twoim czasem
region-northAmerica = Ameryka Północna i Środkowa
region-southAmerica = Ameryka Południowa
region-europe = Europa i UTC
region-africa = Afryka i Bliski Wschód
region-asia = Azja
region-oceania = Australia i Pacyfik
zones-city = { $id ->
    [St_Johns] St. John’s
    [Ciudad_Juarez] Ciudad Juárez
    [Easter] Wyspa Wielkanocna
    [Asuncion] Asunción
    [Sao_Paulo] São Paulo
    [Canary] Wyspy Kanaryjskie
    [Mexico_City] Meksyk
    [Guatemala] Gwatemala
    [Costa_Rica] Kostaryka
    [New_York] Nowy Jork
    [Havana] Hawana
    [Puerto_Rico] Portoryko
    [Azores] Azory
    [London] Londyn
    [Lisbon] Lizbona
    [Madrid] Madryt
    [Paris] Paryż
    [Rome] Rzym
    [Stockholm] Sztokholm
    [Warsaw] Warszawa
    [Athens] Ateny
    [Bucharest] Bukareszt
    [Kyiv] Kijów
    [Chisinau] Kiszyniów
    [Kaliningrad] Królewiec
    [Istanbul] Stambuł
    [Moscow] Moskwa
    [Cape_Verde] Zielony Przylądek
    [Accra] Akra
    [Algiers] Algier
    [Cairo] Kair
    [Beirut] Bejrut
    [Jerusalem] Jerozolima
    [Baghdad] Bagdad
    [Riyadh] Rijad
    [Tehran] Teheran
    [Dubai] Dubaj
    [Karachi] Karaczi
    [Tashkent] Taszkent
    [Yekaterinburg] Jekaterynburg
    [Kolkata] Kalkuta
    [Kathmandu] Katmandu
    [Yangon] Rangun
    [Jakarta] Dżakarta
    [Novosibirsk] Nowosybirsk
    [Hong_Kong] Hongkong
    [Shanghai] Szanghaj
    [Singapore] Singapur
    [Taipei] Tajpej
    [Seoul] Seul
    [Tokyo] Tokio
    [Vladivostok] Władywostok
    [Kamchatka] Kamczatka
    [Fiji] Fidżi
    [Marquesas] Markizy
   *[other] { $name }
}

refusal-servers-only = To działa na serwerach, a w wiadomości prywatnej nic nie robi.
refusal-season-in-private-thread = Nie mogę opublikować końcowych rankingów w tym prywatnym wątku. Oznacz mnie tu (@), by mnie wpuścić, i spróbuj ponownie.
refusal-manage-server = Ustawienia może oglądać i zmieniać tylko ktoś z uprawnieniem **Zarządzanie serwerem**.
refusal-already-shared = To już tu udostępniono.
