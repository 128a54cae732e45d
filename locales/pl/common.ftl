common-rules = Zasady
common-leaderboard = Ranking
common-record = Zapis
common-share = Udostępnij
common-cancel = Anuluj
common-cancelled = Nic się nie zmieniło.
common-previous = Wstecz
common-next = Dalej
common-page = Strona { $page } z { $pages }
common-your-place = Twoje miejsce: **{ $place }**
common-not-placed = Nie ma cię jeszcze w tym rankingu.
common-record-help = Oto gra, karta po karcie. `viajero replay { $file }` ją odtworzy.
common-missing = Potrzebuję do tego uprawnień na tym kanale: { $permissions }. Poproś moderację albo zagraj na innym kanale lub w wiadomości prywatnej ze mną.
common-too-fast = To ponad limit komend na minutę ({ $limit }). Spróbuj za minutę.
permission-ViewChannel = Wyświetlanie kanału
permission-SendMessages = Wysyłanie wiadomości
permission-SendMessagesInThreads = Wysyłanie wiadomości w wątkach
permission-AttachFiles = Załączanie plików
permission-Connect = Łączenie
common-not-in-server = Nie ma mnie na tym serwerze: dodano tylko moje komendy. Administracja może [mnie dodać](<{ $link }>).
common-answer-refused = Discord odrzucił moją odpowiedź. Jeśli nic więcej się nie pojawi, spróbuj ponownie.
common-file-refused = Discord odrzucił plik. Ten serwer może ograniczać przesyłanie.
common-unknown = Nie znam tego przycisku ani komendy. `/viajero help` pokaże te, które znam.
common-not-saved = Niestety nie udało się tego zapisać, więc się nie liczy. Twoja gra jest bezpieczna: spróbuj za chwilę.
common-sorry = Przepraszam, coś poszło u mnie nie tak. Nic się nie zmieniło: spróbuj ponownie.
common-set-aside = Niestety nie mogę już odczytać tej gry. Zachowano ją dla operatora bota, a ty możesz zacząć nową.

help-sendero-title = ### El Sendero del Norte
    -# Przetrwaj w pojedynkę szlak z kart
help-sendero-start = wyrusz lub idź dalej
help-sendero-daily = dzisiejszy szlak, jedna próba
help-onepath-title = ### One Path Ends
    -# Pozbądź się kart przed innymi
help-onepath-join = graj ze znajomymi
help-onepath-solo = graj z komputerami
help-onepath-hand = zobacz swoje karty
help-onepath-night = urządź turniej
help-viajero-title = ### Viajero
help-viajero-settings = dla administracji serwera
help-viajero-forget = usuń swoje dane

about-sendero = **El Sendero del Norte** to gra Ronalda Roybala. Tutejsze sceny i opowieści, Rozstaje oraz szlak dnia to dodatki Viajero.
about-onepath = **One Path Ends** to gra autorstwa cocodragon.7916. Ta talia to rekonstrukcja na podstawie zasad i nieoficjalna praca fanowska. Zasady domowe i wieczory gier to dodatki Viajero. Guild Wars 2 należy do ArenaNet i NCSOFT, które nie mają z tym związku.
about-icons = **Ikony**: Lorc, Delapouite i inni twórcy z [game-icons.net](<https://game-icons.net>), na licencji [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>), ze zmienionymi kolorami i obrysem.
about-fonts = **Kroje pisma**: Cinzel (Natanael Gama) oraz Alegreya i Alegreya Sans (Juan Pablo del Peral), na licencji SIL Open Font License 1.1.
about-licence = -# Kod Viajero jest na licencji MIT. Autorzy gier nie podali licencji. Opowieści i tłumaczenia napisał model językowy: aby coś poprawić, zmień plik w `locales/` i wyślij go do projektu. `/viajero forget` usuwa to, co bot o tobie przechowuje.
viajero-forget-question = **Usunąć wszystko, co Viajero o tobie przechowuje?**
    Opuścisz swoje stoły i wieczory gier, a twoja nazwa, wyprawy, serie, wyniki i ratingi znikną ze wszystkich serwerów. Opublikowane już wyniki zostaną na kanałach. Tego nie da się cofnąć.
viajero-elsewhere = Na tym serwerze gry zaczyna się tutaj: { $channels }
viajero-ask-admin = Kanał zniknął? Administracja może wybrać inny w `/viajero settings`.
viajero-change-channels = Możesz to zmienić w `/viajero settings`.
viajero-forget = Zapomnij o mnie
viajero-forgotten = Gotowe. Usunięto twoją nazwę, wyprawy, serie, wyniki i ratingi.

refusal-game-gone = Tej gry już nie ma: zakończone gry przechowuję przez { $keptDays } dni. Zacznij nową przez `/sendero start` lub `/onepath join`.
refusal-record-unfinished = Zapis pokazuje wszystkie karty, więc ma go tylko zakończona gra.
refusal-illegal-move = Ten ruch nie jest teraz możliwy, więc nic się nie zmieniło.
refusal-too-many-openings = Osiągnięto limit gier lub wiadomości otwartych w minutę ({ $openings }). Spróbuj za minutę.
