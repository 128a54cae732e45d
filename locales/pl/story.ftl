sendero-card-AH = Garść orzeszków piñón
sendero-card-2H = Cień topoli
sendero-card-3H = Owoce opuncji
sendero-card-4H = Dojrzały arbuz
sendero-card-5H = Ukryte źródło
sendero-card-6H = Ognisko pasterza
sendero-card-7H = Chleb z pieca
sendero-card-8H = Gorące źródła
sendero-card-9H = Góry Sangre de Cristo
sendero-card-10H = Sanktuarium
sendero-card-JH = Życzliwy pustelnik
sendero-card-QH = Balsam curandery
sendero-card-KH = Wizja świętego patrona
sendero-card-AD = Wytarta moneta
sendero-card-2D = Blaszana latarnia
sendero-card-3D = Srebrna ostroga
sendero-card-4D = Surowy turkus
sendero-card-5D = Złoto w potoku
sendero-card-6D = Zgubiona sakwa
sendero-card-7D = Wóz kupca
sendero-card-8D = Żyła złota
sendero-card-9D = Opuszczona kopalnia
sendero-card-10D = Hiszpańskie srebro
sendero-card-JD = Tajna skrytka
sendero-card-QD = La Calavera de Oro
sendero-card-KD = Pakt z diabłem
sendero-card-AC = Kolce kaktusa
sendero-card-2C = Sypki piarg
sendero-card-3C = Wir pyłowy
sendero-card-4C = Wnyki trapera
sendero-card-5C = Grzechotnik
sendero-card-6C = Wyschły wodopój
sendero-card-7C = Gradobicie
sendero-card-8C = Skalna lawina
sendero-card-9C = Piorun na grani
sendero-card-10C = Zamieć na przełęczy
sendero-card-JC = Nagła powódź
sendero-card-QC = Lament La Llorony
sendero-card-KC = Pułapka Skinwalkera
sendero-card-AS = Przeklęty duch
sendero-card-2S = Przeklęty duch
sendero-card-3S = Przeklęty duch
sendero-card-4S = Przeklęty duch
sendero-card-5S = Przeklęty duch
sendero-card-6S = Przeklęty duch
sendero-card-7S = Przeklęty duch
sendero-card-8S = Przeklęty duch
sendero-card-9S = Przeklęty duch
sendero-card-10S = Przeklęty duch
sendero-card-JS = El Chupacabra
sendero-card-QS = La Llorona
sendero-card-KS = Skinwalker
sendero-card-X1 = Dzika magia
sendero-card-X2 = Portal

tale-trailhead =
    Ostatni dom zostaje w tyle. Przed tobą sosnowy dym, rzadkie powietrze i długi błękitny mur Sangre de Cristo.
    Napełniasz manierkę w kanale i skręcasz na północ. Sąsiadka patrzy za tobą i robi znak krzyża.
    Szron na krzewach chamiso, tortilla w kieszeni. Szlak zaczyna się tam, gdzie droga daje za wygraną.
    Babcia mówiła ci, co chodzi po tych górach. Sznurujesz buty i idziesz sprawdzić.
    Kogut, kościelny dzwon, a potem już tylko twoje kroki. Północ czeka.
tale-spirit-attack =
    Nie ustępujesz i uderzasz. Rozwiewa się jak dym ze zgaszonego knota.
    Mówisz mu, że nie żyje, i zmuszasz go, by słuchał. Powietrze znów się ociepla.
    To jak cios w zimną wodę. Potem jest już tylko szlak i zapach dawnego deszczu.
    Kreślisz linię w pyle i jej bronisz. Duch odpuszcza z czymś w rodzaju westchnienia.
tale-spirit-flee =
    Biegniesz. Przenika cię raz, jak zima, i zostaje w tyle.
    Umykasz przez zarośla z zimnym piętnem między łopatkami.
    Ściga cię aż do płynącej wody i za każdy krok bierze myto.
tale-spirit-fatal-attack =
    Duch się rozpada, ale jego chłód dosięgnął już twojego serca.
tale-spirit-fatal-flee =
    Odwracasz się do ucieczki, a on jest i po tej stronie.
tale-JS-attack =
    Odpierasz skok kosturem. Bestia rozdziera ci ramię, piszczy i znika wśród skał.
    To same ścięgna i zęby, ale ważysz więcej. Kozy w tej dolinie będą spać spokojnie.
tale-JS-flee =
    Jedzie ci na plecach aż do płotu i odpada dopiero, gdy się napije.
    W końcu jej uciekasz. W łydce masz równe dziurki i kręci ci się w głowie.
tale-JS-fatal-attack =
    Wreszcie nieruchomieje. Wtedy widzisz, jak głęboko sięgnęły kły.
tale-JS-fatal-flee =
    Doganiała już szybszą zdobycz.
tale-QS-attack =
    Wyrywasz się z jej rąk i mówisz, że ich tu nie ma. Odchodzi w dół rzeki, wciąż wołając.
    Opierasz się całej rzece. Wreszcie dostrzega twoją twarz i cię puszcza.
tale-QS-flee =
    Wdrapujesz się na brzeg, kaszląc rzeką. Ślady jej palców zostają ci na nadgarstku.
    Biegniesz, aż przestajesz słyszeć wodę. Płacz towarzyszy ci jeszcze długo.
tale-QS-fatal-attack =
    Ona cię puszcza, ale rzeka już nie.
tale-QS-fatal-flee =
    Brzeg jest tak blisko. Jej ramiona obejmują cię łagodnie.
tale-KS-attack =
    Uderzasz między oczy. Gdy ptaki znów śpiewają, krwawisz, a trop prowadzi w dal.
    Nie spuszczasz wzroku i nie ustępujesz. Oczy się zamykają. Nikomu o tym nie powiesz.
tale-KS-flee =
    Biegniesz, a to biegnie obok bez wysiłku. Rany znajdujesz później.
    Nie oglądasz się. Puszcza cię, kiedy zechce i za swoją cenę.
tale-KS-fatal-attack =
    Oczy gasną. Cisza zostaje, a ty się w nią zapadasz.
tale-KS-fatal-flee =
    Biegniesz. Ślady już są przed tobą.
tale-bargain-won =
    Uśmiech nie schodzi mu z twarzy, ale trawa wokół czernieje. Płaci co do grosza.
    „Zatem innym razem”. Zostawia złoto i zapach zapalonych zapałek.
    Patrzy długo. Potem uchyla kapelusza, ostrożnie, przez wzgląd na rogi, i płaci.
tale-bargain-lost =
    Tylko ściska ci rękę. Czujesz, jak przez dłoń uchodzą z ciebie lata.
    „Jaka szkoda”, mówi i wyjmuje wygraną gdzieś spod twoich żeber.
    Śmieje się, a oddech, którym się śmieje, jest twój.
tale-bargain-fatal =
    Sięga po wygraną, a to wszystko, co ci zostało.
tale-ended-by-AC = Po tylu trudach zatrzymał cię kolec kaktusa.
tale-ended-by-2C = Po upadku na piargu zabrakło ci sił, by wstać.
tale-ended-by-3C = Wir poszedł dalej przez równinę. Ty już nie.
tale-ended-by-4C = Wnyki trapera wytrzymały.
tale-ended-by-5C = Jad grzechotnika był szybszy niż droga po pomoc.
tale-ended-by-6C = Pragnienie zakończyło twoją podróż przy wyschłym wodopoju.
tale-ended-by-7C = Grad powalił cię na otwartym płaskowyżu.
tale-ended-by-8C = Lawina zamknęła kanion, a z nim twoją podróż.
tale-ended-by-9C = Piorun znalazł cię na grani.
tale-ended-by-10C = Zamieć zatrzymała cię na przełęczy do wiosny.
tale-ended-by-JC = Powódź poniosła cię ku Río Grande.
tale-ended-by-QC = W lamencie La Llorony było więcej żalu, niż mogło pomieścić twoje serce.
tale-ended-by-KC = Twoje ślady wchodzą w pułapkę Skinwalkera. Żadne nie wychodzą.
tale-ended-by-KD = Diabeł wygrał zakład i odebrał, co jego.
tale-ended-by-spirit = Przeklęty duch zakończył twoją podróż i błąka się teraz trochę mniej samotnie.
tale-ended-by-JS = El Chupacabra kończy twoją podróż wśród skał.
tale-ended-by-QS = La Llorona zabrała cię do siebie, tam, gdzie rzeka zakręca.
tale-ended-by-KS = Spotykasz Skinwalkera i tam urywają się twoje ślady.
tale-farewell =
    Ktoś postawi tu przydrożny krzyż, a wędrowcy dołożą po kamieniu.
    Jesienią zakwitnie tu chamiso.
    Po wsiach będą opowiadać, jak daleko udało ci się dojść.
    Szlak biegnie dalej na północ bez ciebie.
tale-victory-hale =
    Ostatni grzbiet opada, w dolinie palą się lampy. Schodzisz pod gwiazdami ze śpiewem.
    Szlak kończy się u niebieskich drzwi, w zapachu sosnowego dymu. Nikt w środku nie uwierzy w ani jedno słowo.
    Oglądasz się z przełęczy. Całe Sendero leży pod gwiazdami i całe masz już za sobą.
tale-victory-battered =
    Z ostatniego zbocza schodzisz samą siłą woli. Szczeka pies, otwierają się drzwi, czyjeś ręce cię łapią.
    Góry zabrały ci prawie wszystko. Resztką sił pukasz do pierwszego domu, w którym się świeci.
    Kuśtykasz na rynek pod gwiazdami. Sangre de Cristo cię wypuściły, tym razem.
tale-abandoned =
    Odwracasz się od gór. Poczekają, są w tym dobre.
    Dokładasz kamień do kopca i ruszasz do domu. Twoimi śladami zajmie się wiatr.
    Nie tym razem. Za tobą coś, co czekało za następnym zakrętem, kładzie się z powrotem.

vignette-AH =
    Potrząsasz gałęzią i orzeszki sypią ci się do kapelusza. Palce pachną żywicą jeszcze przez wiele mil.
    Sójka beszta cię z sosny, ale zostawiła w szyszce kilka orzeszków.
    Idąc, rozgryzasz orzeszki. Posiłek to żaden, ale zawsze towarzystwo.
vignette-2H =
    Stara topola chyli się nad kanałem. Siedzisz pod nią, aż oddech się uspokaja.
    Zdejmujesz buty pod topolą. Jej liście szumią jak deszcz.
    Korzenie topoli wytarły się w kształt krzesła. Inni odpoczywali tu przed tobą.
vignette-3H =
    Turlasz owoc opuncji w piasku, by stępić kolce. W środku jest chłodny i bardzo czerwony.
    Opuncja ugina się od owoców. Jesz, aż dłonie robią się fioletowe, a resztę zostawiasz ptakom.
    Obierasz owoc opuncji na czubku noża. Smakuje melonem i deszczem.
vignette-4H =
    Pęd przecisnął się pod płotem i zostawił arbuza po twojej stronie. Rozbijasz go o kamień.
    Gospodarz wyjmuje z kanału schłodzonego arbuza i wykrawa ci sam środek.
    Pukasz w arbuza, a on odpowiada, nisko i dojrzale. Sok cieknie ci po łokcie.
vignette-5H =
    Smuga mchu prowadzi cię za skałę. Woda jest tam tak zimna, że dzwonią zęby.
    Tropy jeleni zbiegają się przy szczelinie w urwisku. Klękasz wśród nich i pijesz.
    Najpierw ją słyszysz: woda gada do siebie pod wierzbami. Napełniasz wszystko, co masz.
vignette-6H =
    Pasterz przesuwa się, by dać ci miejsce z dala od dymu. Jest kawa i baranina z czerwonym chili.
    Idziesz za owczymi dzwonkami do cedrowego ogniska. Pasterz o nic nie pyta i dolewa ci do kubka.
    Pasterz nie słyszał ludzkiego głosu od strzyży. Za fasolę płacisz nowinami i drzemiesz z głową na psie.
vignette-7H =
    Kobieta wyjmuje bochny z glinianego pieca długą łopatą. Patrzy na twoje buty i daje ci największy.
    Chleb czuć już zza grzbietu. Gdy docierasz do domu, nakrycie czeka.
    Rąbiesz drewno do pieca i dostajesz za to gorący chleb. Resztę niesiesz za pazuchą, dla ciepła.
vignette-8H =
    Z kręgu kamieni nad rzeką unosi się para. Zanurzasz się po brodę, a mile puszczają twoje nogi.
    Sadzawka pachnie żelazem i niemal parzy. Znikają nawet dawno zapomniane bóle.
    Unosisz się w wodzie ogrzanej pod górą. Gdy wychodzisz, rany są zasklepione.
vignette-9H =
    Ze wzniesienia widzisz całe pasmo, ze śniegiem na każdym ramieniu. Zapominasz o zmęczeniu.
    Chmury się podnoszą i szczyty płoną czerwienią od końca do końca. Już wiesz, skąd ich nazwa.
    Z Sangre de Cristo spływa wiatr pachnący śniegiem i świerkiem. Wciągasz go do dna płuc.
vignette-10H =
    Gliniane mury są grube na wzrost człowieka. Siedzisz wśród świec, aż nic już nie boli.
    Na ścianie sanktuarium wiszą kule tych, którzy wrócili o własnych siłach. Wychodzisz lżejszym krokiem.
    Pielgrzymi robią ci miejsce na ławie. Ktoś obmywa ci stopy i znika, zanim zdążysz podziękować.
vignette-JH =
    Starzec zaprasza cię gestem do jaskini. Daje ci atole z niebieskiej kukurydzy i łata twój but, kiedy pijesz.
    Pustelnik śledził twój kurz od samej rzeki. Zupa jest gotowa, rada na przełęcz też.
    Pustelnik ma latarnię, koc i kostur. Koc ci pożycza, a kostur każe zatrzymać.
vignette-QH =
    Curandera bada ci puls i sięga po korzeń oshá. Jej dłonie znajdują każdy ból, nawet ten przemilczany.
    Pod krokwiami pełnymi ziół grzeje balsam z sosnowej żywicy. Wstajesz z siłą jak w dniu wymarszu.
    Pół doliny przyjęła na świat, a resztę leczyła. Opatruje cię, modli się nad tobą i nie chce zapłaty.
vignette-KH =
    Postać w płaszczu pielgrzyma idzie obok i nie zostawia śladów. Gdzie jej laska dotknie ziemi, leży złoto.
    Święty z obrazka twojej babci stoi na szlaku, cały w farbie. Zna twoje imię i napełnia ci dłonie.
    Niebo otwiera się jak drzwiczki blaszanej kapliczki. Gdy odzyskujesz wzrok, ran nie ma, a tobołek jest ciężki.
vignette-AD =
    W koleinie leży moneta tak wytarta, że król nie ma twarzy.
    Przystajesz, by wytrząsnąć kamyk z buta, i znajdujesz w pyle starego reala.
    Mrówki usypały kopiec wokół małej monety. Chyba nie jest im potrzebna.
vignette-2D =
    Na uschłym jałowcu wisi blaszana latarnia. Ktoś wybił w niej całe niebo gwiazd.
    Coś grzechocze w zaroślach: latarnia wycięta z puszki po smalcu, misternej roboty.
    Ścierasz sadzę z porzuconej latarni i czujesz pod kciukiem blaszane rozetki.
vignette-3D =
    Przy szlaku leży srebrna ostroga. Jej kółko wciąż się obraca.
    Jakiś jeździec spadł tu z konia, pokuśtykał do domu i nigdy nie wrócił po ostrogę.
    Ciche dzwonienie prowadzi cię do słupka, na którym ostroga kołysze się na wietrze.
vignette-4D =
    Ostatni deszcz podmył brzeg i odsłonił kamień w kolorze nieba.
    Zwilżasz kciukiem matowy kamyk, a on nabiera głębokiej, zielonobłękitnej barwy.
    Kopał tu borsuk. W wyrzuconej ziemi leży bryłka turkusu.
vignette-5D =
    Płuczesz talerz w potoku, a na dnie zostaje żółta nitka.
    Za głazem, gdzie nurt zwalnia, czarny piasek jest piegowaty od złota.
    Płuczesz piasek, aż drętwieją ręce. Na koniec zostaje samorodek jak ziarno kukurydzy.
vignette-6D =
    Pod jałowcem leży zesztywniała od słoty sakwa. Myszy zjadły listy, a monety zostawiły.
    Zbłąkany osioł pozwala ci zdjąć torbę, którą nosił cały rok. Brzęczy. Osioł się nie ogląda.
    Znak na sakwie należy do rancza, którego dawno nie ma. Srebro w środku wciąż jest dobre.
vignette-7D =
    Wóz osiadł na osi daleko przed Santa Fe. Pod zbutwiałym perkalem leży kasetka kupca.
    Woły odcięto, ładunek porzucono. Bierzesz srebrne łyżki, a pianino zostawiasz.
    Podarte płótno łopocze o pałąki wozu. Jedna deska w podłodze brzmi inaczej niż reszta.
vignette-8D =
    Od urwiska odpadła płyta. Przez świeży kamień biegnie jasna żyła, szeroka na palec.
    Opierasz się o półkę białego kwarcu, a ona się kruszy. Jest przetykana złotem.
    Dłubiesz w żyle, aż nóż się tępi. Biegnie dalej w głąb góry, a ty zmuszasz się, by przestać.
vignette-9D =
    Szyb zieje chłodem. Tuż za wejściem stoi pełny wózek rudy, jakby dzwon dopiero co wybił.
    Stemple jęczą ci nad głową. Napełniasz kieszenie przy stole górników i cicho się wycofujesz.
    Coś puka w głębi starych wyrobisk. Bierzesz rudę spod wejścia i nie odpukujesz.
vignette-10D =
    Potok odsłonił juki pełne srebrnych sztab, każda z koroną Hiszpanii.
    W skale wycięto krzyż, jak w starej opowieści. Pod nim leżą reale, ułożone jak tortille.
    Żołd garnizonu nigdy nie dotarł do fortu. Oto on, czarny ze starości i cięższy niż w marzeniach.
vignette-JD =
    Na ziemi stoi błękitny płomyk i niczego nie pali. Kopiesz tam, jak radzą starzy, i trafiasz na wieko.
    W ścianie zrujnowanego rancza rusza się jedna cegła. Za nią jest szkatuła, która przeżyła swój sekret.
    Bandyci dobrze to ukryli i nigdy nie byli zgodni, gdzie. Znajdujesz skarb, siadając na nim.
vignette-QD =
    Na skalnej półce leży czaszka ze szczerego złota, z aksamitkami zamiast oczu. Chyba cieszy się z towarzystwa.
    Ludzie całe życie szukali La Calavera de Oro. Ty szukasz tylko osłony od wiatru.
    Złota czaszka jest ciepła i ciężka jak kowadło. Zawijasz ją w koc, żeby przestała się do ciebie uśmiechać.
vignette-KD =
    Na rozstajach czeka przystojny nieznajomy z monetą i kością. Spod eleganckiej nogawki wystaje kopyto. „Wybieraj”, mówi.
    Skrzypek przestaje grać i otwiera worek złota. „Mały zakład”, mówi. Szlak za tobą zniknął.
    Pan w czerni nakrył stół na środku drogi. Jego rękawiczki dymią. Pyta, czy wolisz srebro, czy kość.
vignette-AC =
    Ledwie muskasz kaktus. Jego kawałek rusza w drogę z tobą.
    Kolec przebija bok buta i tam się łamie.
    Odrywasz kawałek kaktusa od rękawa. Teraz tkwi w dłoni.
vignette-2C =
    Zbocze ucieka ci spod nóg i zjeżdżasz po nim na dłoniach.
    Płaski kamień się przechyla. Twoja kostka razem z nim.
    Z każdego kroku pod górę piarg odbiera połowę. Łupek rozcina ci kolano.
vignette-3C =
    Wir pyłowy sunie przez równinę, zmienia zdanie i rusza prosto na ciebie.
    Wiatr staje dęba i wiruje. Sypie ci piachem w oczy i smaga suchymi krzakami.
    Wir porywa ci kapelusz. Gonisz go przez wszystkie ciernie równiny.
vignette-4C =
    Drut zaciska ci się na kostce, a młode drzewko się prostuje. To było na kojota.
    Liście leżą trochę zbyt równo. Zauważasz to, gdy pętla się zaciska.
    Traper opuścił te strony lata temu. Jego wnyki pracują dalej bez niego.
vignette-5C =
    Szukasz chwytu, a skalna półka grzechocze. Jest szybsza od ciebie.
    Grzechotnik uczciwie ostrzega. Przez wiatr tego nie słyszysz.
    To, co wyglądało na zwój liny, kąsa tuż nad butem. Noga zaczyna płonąć.
vignette-6C =
    Manierka jest pusta, bo tu miała być woda. Jest misa spękanego błota.
    Kopiesz po ramię tam, gdzie kiedyś była woda. Piasek jest suchy do samego dna.
    Wół dotarł do wodopoju przed tobą, mniej więcej o rok. Język kołowacieje ci w ustach.
vignette-7C =
    Chmura zielenieje. Grad wielki jak kurze jaja dopada cię na otwartym płaskowyżu.
    Słyszysz, jak pędzi przez równinę niczym stado. Schować się możesz tylko pod własnymi rękami.
    Grad obdziera krzewy do gołych patyków, a potem bierze się za ciebie.
vignette-8C =
    Obok przeskakuje kamyk, potem drugi. Podnosisz wzrok, gdy ściana kanionu puszcza.
    Huk jak z karabinu. Głaz trafia w szlak, a jego młodsi bracia w ciebie.
    Ta półka trzymała się, zanim nastali ludzie. Pod tobą się urywa.
vignette-9C =
    Włosy stają ci dęba, klamra brzęczy. Potem grań robi się biała.
    Piorun rozłupuje sosnę obok, a po resztę przychodzi ziemią. Czujesz smak żelaza.
    Powyżej ostatnich drzew jesteś najwyższym punktem góry. Burza to zauważyła.
vignette-10C =
    Śnieg zamyka przełęcz przed tobą, a potem za tobą. Nie czujesz już rąk.
    Godzinami brniesz przez biel i trafiasz na świeże ślady. Są twoje.
    Wiatr wciska śnieg w każdy szew płaszcza. To miejsce zaczyna wyglądać na dobre, by się położyć.
vignette-JC =
    Tu nie padało, ale w górach tak. Zza zakrętu wypada potok, brunatny i pełen drzew.
    Czujesz mokrą ziemię i słyszysz łomot głazów. Woda jest na brzegu przed tobą.
    Po suchym piasku sunie język piany. Za nim idzie cała burza, po pas.
vignette-QC =
    Znad rzeki niesie się krzyk: matka woła swoje dzieci. Przeszywa cię jak lodowata woda i dłonie same się otwierają.
    Płacz brzmi z daleka, a uczono cię, co to znaczy. Biegniesz, aż tobołek zrywa ci się z pleców.
    Zawodzi nad kanałem i wraca każdy odłożony kiedyś żal. Nie zauważasz, co zsuwa się do wody.
vignette-KC =
    Idziesz tropem kojota w ślepy kanion. W połowie trop zmienia się w ślady bosych stóp. Wyjścia nie ma tam, gdzie było.
    Mijasz to samo uschłe drzewo, znów i znów, aż nogi odmawiają. Za każdym razem na twoich śladach jest więcej obcych.
    Owady milkną. Otacza cię krąg świeżych śladów, a twoje siły wsiąkają w ciszę.
vignette-AS =
    Nad szlakiem wisi blady ognik, nie większy od płomienia świecy. Nie chce cię przepuścić.
    Coś małego ciągnie cię za rękaw i szepcze twoje imię, lekko je przekręcając.
    Smużka zimnego światła krąży ci wokół kostek jak kot, który nie ma dobrych zamiarów.
vignette-2S =
    Kruk siada na słupku i kaszle jak starzec. Nie rzuca cienia.
    Ten sam kruk czekał na każdym zakręcie. Tym razem rozpościera skrzydła w poprzek ścieżki.
    Przez kruka widać płaskowyż. Ptak ogląda cię i wybiera, od czego zacząć.
vignette-3S =
    Sęk w jałowcu otwiera się i jest okiem. Zaczyna cię boleć głowa.
    Coś podziwia twoje dobre buty i dobre zdrowie. Czujesz, jak zły urok osiada ci na karku.
    Nad szlakiem wisi oko, wszystko, co zostało z zawistnej duszy. Nie mruga.
vignette-4S =
    Sowa na suchej gałęzi odwraca głowę. Ma twarz kogoś, u kogo masz dług.
    Sowa pohukuje, a w jej głosie są słowa. Mówią o tobie.
    Sowa wielka jak dziecko spada na szlak i idzie w twoją stronę.
vignette-5S =
    Przez równinę skaczą kule ognia, a trawa nie płonie. Na twój widok zwalniają.
    Ogień stacza się ze wzgórza, przecina szlak i wraca, by go zagrodzić.
    Z parowu wstają zielone płomienie i rozchodzą się półkolem, jak wilki.
vignette-6S =
    Na drodze stoi czarny pies i wlecze łańcuch. Za każdym spojrzeniem jest większy.
    Warkot dochodzi przez podeszwy butów. Ślepia psa to żarzące się węgle.
    Pies nieboszczyka wciąż pilnuje bramy bez płotu i bez domu. Szlak wiedzie przez tę bramę.
vignette-7S =
    Od mili idzie przed tobą ktoś w kapturze. Teraz staje i się odwraca, a kaptur jest pusty.
    Postać w całunie pyta o drogę do wsi, która dawno się rozpadła. Twoja odpowiedź jej się nie podoba.
    Na rozwidleniu czeka bulto, wysoka szara zjawa. Szuka kogoś, kto przejmie jej wędrówkę.
vignette-8S =
    Tętent, a kurzu nie ma. Jeździec staje w poprzek szlaku, a wiatr wieje na wskroś przez niego i konia.
    Martwy vaquero wciąż zagania zbłąkane sztuki. Rozwija lasso i patrzy na ciebie.
    Koń to same żebra, jeździec to sam płaszcz. Galopują z grzbietu bez jednego dźwięku.
vignette-9S =
    Z parowu wyłazi zardzewiała zbroja, sypiąc piaskiem. Wciąż szuka złotych miast.
    Żołnierz zapomnianej wyprawy żąda hasła. Pod jego hełmem jest tylko ciemność.
    Robił w tej dolinie rzeczy, których nie odpuści żaden ksiądz. Dobywa miecza, jak odtąd na każdego.
vignette-10S =
    Cień płaskowyżu wstaje. Od wieków zbiera zbłąkanych i ma miejsce dla ciebie.
    Wszystkie klątwy rzucone na tej drodze zlały się w jeden kształt. Pochyla się, by lepiej ci się przyjrzeć.
    Po kamieniach pędzi szron. Coś wyższego od sosen rozkłada ramiona od grani do grani.
vignette-JS =
    Kozy leżą w zagrodzie, nie uroniono ani kropli. Na murze coś kolczastego podnosi łeb, wciąż spragnione.
    Bierzesz to za chorego kojota, póki na grzbiecie nie wstają kolce. El Chupacabra węszy za twoim tętnem.
    Szara, bezwłosa i szybka bestia mknie po skałach jak jaszczurka. Ma już dość kóz.
vignette-QS =
    Kobieta w bieli stoi w brodzie i przeszukuje wodę. Podnosi wzrok i bierze cię za swoje dziecko.
    Jej suknia nigdy nie wyschła. „Gdzie one są?”, pyta La Llorona, a rzeka wzbiera ci do kolan.
    Płacz ustaje, i to jest gorsze. Stoi między tobą a brzegiem i wyciąga ręce.
vignette-KS =
    Coś dotrzymuje ci kroku za jałowcami. Gdy stajesz, robi jeszcze jeden. A potem te oczy.
    Ślady przed tobą są świeże i zmieniają się z każdym krokiem. Wiatr cichnie. Coś na ciebie patrzy.
    Ani ptaka, ani owada, ani odgłosu własnych stóp. W zaroślach świecą oczy, za wysoko jak na kojota.
vignette-X1 =
    Woda w kanale płynie pod górę, a chamiso kwitnie na niebiesko. Gdy to mija, twoje ciało i tobołek nie są już takie same.
    Kamienie unoszą się jak topolowy puch. Coś tasuje cię jak talię i bierze sobie część za fatygę.
    Słońce i księżyc zamieniają się miejscami i wracają. Masz cudze siniaki i dziurę w kieszeni.
vignette-X2 =
    W szczerym polu stoją niebieskie drzwi, bez domu. Wychodzisz z nich bez jednej rany i z pustymi rękami.
    Pod kamiennym łukiem jest inne niebo. Przepuszcza ciebie, ale nic z tego, co masz.
    Przechodzisz przez wrota ze światła i stajesz na tym samym szlaku. Wszystkie rany zostały w tyle, tobołek też.
