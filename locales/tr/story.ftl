sendero-card-AH = Bir Avuç Çam Fıstığı
sendero-card-2H = Kavak Gölgesi
sendero-card-3H = Frenk İncirleri
sendero-card-4H = Olgun Karpuz
sendero-card-5H = Gizli Pınar
sendero-card-6H = Çoban Ateşi
sendero-card-7H = Fırından Ekmek
sendero-card-8H = Kaplıca
sendero-card-9H = Sangre de Cristo
sendero-card-10H = Ziyaretgâh
sendero-card-JH = Yardımsever Münzevi
sendero-card-QH = Şifacının Merhemi
sendero-card-KH = Koruyucu Azizin Hayali
sendero-card-AD = Aşınmış Sikke
sendero-card-2D = Teneke Fener
sendero-card-3D = Gümüş Mahmuz
sendero-card-4D = Ham Firuze
sendero-card-5D = Deredeki Altın
sendero-card-6D = Kayıp Heybe
sendero-card-7D = Tüccar Arabası
sendero-card-8D = Altın Damarı
sendero-card-9D = Terk Edilmiş Maden
sendero-card-10D = İspanyol Gümüşü
sendero-card-JD = Gizli Zula
sendero-card-QD = La Calavera de Oro
sendero-card-KD = Şeytanla Pazarlık
sendero-card-AC = Kaktüs Dikenleri
sendero-card-2C = Kaygan Taşlık
sendero-card-3C = Toz Hortumu
sendero-card-4C = Avcı Tuzağı
sendero-card-5C = Çıngıraklı Yılan
sendero-card-6C = Kurumuş Gölet
sendero-card-7C = Dolu Fırtınası
sendero-card-8C = Kaya Çığı
sendero-card-9C = Dorukta Yıldırım
sendero-card-10C = Geçitte Tipi
sendero-card-JC = Ani Sel
sendero-card-QC = La Llorona’nın Feryadı
sendero-card-KC = Skinwalker Tuzağı
sendero-card-AS = Lanetli Ruh
sendero-card-2S = Lanetli Ruh
sendero-card-3S = Lanetli Ruh
sendero-card-4S = Lanetli Ruh
sendero-card-5S = Lanetli Ruh
sendero-card-6S = Lanetli Ruh
sendero-card-7S = Lanetli Ruh
sendero-card-8S = Lanetli Ruh
sendero-card-9S = Lanetli Ruh
sendero-card-10S = Lanetli Ruh
sendero-card-JS = El Chupacabra
sendero-card-QS = La Llorona
sendero-card-KS = Skinwalker
sendero-card-X1 = Yaban Büyüsü
sendero-card-X2 = Portal

tale-trailhead =
    Son ev de geride kalıyor. Önünde çam dumanı, seyrek hava ve Sangre de Cristo’nun uzun mavi duvarı var.
    Mataranı arktan doldurup kuzeye dönüyorsun. Bir komşu kadın ardından bakıp haç çıkarıyor.
    Çalılarda kırağı, cebinde bir tortilla. Patika, yolun pes ettiği yerde başlıyor.
    Ninen bu dağlarda nelerin gezdiğini anlatmıştı. Çizmelerini bağlayıp görmeye gidiyorsun.
    Bir horoz, bir kilise çanı, sonra yalnızca kendi adımların. Kuzey bekliyor.
tale-spirit-attack =
    Yerinden kıpırdamadan vuruyorsun. Söndürülmüş bir fitilin dumanı gibi dağılıyor.
    Ona ölü olduğunu söylüyor, sözünü dinletiyorsun. Hava yeniden ısınıyor.
    Soğuk suya vurmak gibi. Sonra yalnızca patika ve eski bir yağmur kokusu kalıyor.
    Toprağa bir çizgi çekip direniyorsun. Ruh, iç çeker gibi bir sesle vazgeçiyor.
tale-spirit-flee =
    Koşuyorsun. Bir kez, kış gibi içinden geçiyor ve geride kalıyor.
    Kürek kemiklerinin arasında soğuk bir izle çalıların içinden kurtuluyorsun.
    Akarsuya kadar peşinden geliyor ve her adımda haracını alıyor.
tale-spirit-fatal-attack =
    Ruh dağılıyor, ama soğuğu kalbine varmış bile.
tale-spirit-fatal-flee =
    Kaçmak için dönüyorsun; o tarafta da o var.
tale-JS-attack =
    Sıçrayışını asanla karşılıyorsun. Kolunu tırmalıyor, bir çığlık atıp kayaların arasında kayboluyor.
    Baştan aşağı sinir ve diş, ama sen daha ağırsın. Bu vadinin keçileri rahat uyuyacak.
tale-JS-flee =
    Çite kadar sırtında geliyor ve ancak doyunca düşüyor.
    Sonunda onu atlatıyorsun. Baldırında düzgün delikler var, başın dönüyor.
tale-JS-fatal-attack =
    Sonunda hareketsiz yatıyor. Ne kadar derin ısırdığını o zaman görüyorsun.
tale-JS-fatal-flee =
    Senden hızlılarını da yakalamışlığı var.
tale-QS-attack =
    Ellerinden kurtulup onların burada olmadığını söylüyorsun. Hâlâ seslenerek ırmaktan aşağı gidiyor.
    Bütün ırmağa karşı ayakta kalıyorsun. Sonunda yüzünü görüyor ve seni bırakıyor.
tale-QS-flee =
    Yuttuğun suyla öksüre öksüre kıyıya tırmanıyorsun. Parmaklarının izi bileğinde kalıyor.
    Su sesi kesilene kadar koşuyorsun. Ağlayışı uzun süre seninle geliyor.
tale-QS-fatal-attack =
    O seni bırakıyor, ama ırmak bırakmıyor.
tale-QS-fatal-flee =
    Kıyı öyle yakın ki. Kolları seni usulca sarıyor.
tale-KS-attack =
    İki gözünün arasına vuruyorsun. Kuşlar yeniden öttüğünde kan içindesin ve izler uzağa gidiyor.
    Gözlerini indirmiyor, geri çekilmiyorsun. Gözler kapanıyor. Bundan kimseye söz etmeyeceksin.
tale-KS-flee =
    Koşuyorsun, o da hiç zorlanmadan yanında koşuyor. Yaraları sonradan fark ediyorsun.
    Ardına bakmıyorsun. Seni kendi istediği zaman, kendi biçtiği bedelle bırakıyor.
tale-KS-fatal-attack =
    Gözler sönüyor. Sessizlik kalıyor ve sen içine gömülüyorsun.
tale-KS-fatal-flee =
    Koşuyorsun. İzler çoktan önüne geçmiş.
tale-bargain-won =
    Gülümsemesi bozulmuyor, ama çevresindeki otlar kararıyor. Son kuruşuna kadar ödüyor.
    “Başka sefere öyleyse.” Ardında altını ve bir kibrit kokusu bırakıyor.
    Uzun uzun bakıyor. Sonra şapkasını boynuzlarına takmadan, dikkatle kaldırıyor ve ödüyor.
tale-bargain-lost =
    Yalnızca elini sıkıyor. Avucundan yılların akıp gittiğini duyuyorsun.
    “Ne yazık,” diyor ve kazancını kaburgalarının altında bir yerden alıyor.
    Gülüyor; gülerken harcadığı nefes senin.
tale-bargain-fatal =
    Kazancına uzanıyor; o da sende kalan her şey.
tale-ended-by-AC = Katlandığın onca şeyden sonra seni bir kaktüs dikeni durdurdu.
tale-ended-by-2C = Gevşek taşlarda düştün ve kalkacak gücün kalmamıştı.
tale-ended-by-3C = Toz hortumu ovada yoluna devam etti. Sen edemedin.
tale-ended-by-4C = Avcının tuzağı sağlam çıktı.
tale-ended-by-5C = Yılanın zehri, yardıma giden yoldan hızlıydı.
tale-ended-by-6C = Susuzluk, yolculuğunu kurumuş göletin başında bitirdi.
tale-ended-by-7C = Dolu seni açık yaylada yere serdi.
tale-ended-by-8C = Kaya çığı kanyonu kapattı, yolculuğunu da.
tale-ended-by-9C = Yıldırım seni dorukta buldu.
tale-ended-by-10C = Tipi seni bahara kadar geçitte tuttu.
tale-ended-by-JC = Sel seni Río Grande’ye doğru alıp götürdü.
tale-ended-by-QC = La Llorona’nın feryadı, kalbinin kaldıramayacağı bir acıydı.
tale-ended-by-KC = İzlerin Skinwalker’ın tuzağına giriyor. Çıkan iz yok.
tale-ended-by-KD = Şeytanla pazarlığı kaybettin, o da alacağını aldı.
tale-ended-by-spirit = Lanetli bir ruh yolculuğunu bitirdi; artık biraz daha az yalnız geziyor.
tale-ended-by-JS = El Chupacabra yolculuğunu kayaların arasında bitirdi.
tale-ended-by-QS = La Llorona, ırmağın kıvrıldığı yerde seni kendi çocuğu bilip aldı.
tale-ended-by-KS = Skinwalker’la karşılaştın ve izlerin orada bitiyor.
tale-farewell =
    Biri buraya bir yol haçı dikecek, yolcular da birer taş ekleyecek.
    Güzün burada çalılar çiçek açacak.
    Köylerde ne kadar uzağa vardığını anlatacaklar.
    Patika sensiz kuzeye uzanıyor.
tale-victory-hale =
    Son sırt da alçalıyor, vadide lambalar yanıyor. Yıldızların altında şarkı söyleyerek iniyorsun.
    Patika mavi bir kapıda, çam dumanı kokusunda bitiyor. İçeridekiler tek kelimesine inanmayacak.
    Geçidin tepesinden geriye bakıyorsun. Bütün Sendero yıldızların altında uzanıyor ve sen hepsini yürüdün.
tale-victory-battered =
    Son yamacı yalnızca iradenle iniyorsun. Bir köpek havlıyor, bir kapı açılıyor, eller seni tutmaya uzanıyor.
    Dağlar neyin varsa almış sayılır. Kalanıyla ışığı yanan ilk evin kapısını çalıyorsun.
    Yıldızların altında topallayarak meydana giriyorsun. Sangre de Cristo seni bıraktı, bu seferlik.
tale-abandoned =
    Dağlara sırtını dönüyorsun. Beklerler; bu işte ustadırlar.
    Taş yığınına bir taş koyup eve yollanıyorsun. İzlerinle rüzgâr ilgileniyor.
    Bu sefer değil. Arkanda, sonraki dönemeçte bekleyen bir şey yeniden yere uzanıyor.

vignette-AH =
    Alçak bir dalı silkeliyorsun, fıstıklar şapkana dökülüyor. Parmakların millerce reçine kokuyor.
    Bir alakarga çamdan seni azarlıyor, ama kozalakta birkaç fıstık bırakmış.
    Yürürken dişlerinle fıstık kırıyorsun. Karın doyurmuyor, ama yoldaşlık ediyor.
vignette-2H =
    Yaşlı bir kavak arkın üstüne eğilmiş. Soluğun yavaşlayana kadar ona yaslanıyorsun.
    Kavağın altında çizmelerini çıkarıyorsun. Yaprakları yağmur gibi ses veriyor.
    Kavağın kökleri aşınıp koltuğa dönmüş. Senden önce başkaları da burada dinlenmiş.
vignette-3H =
    Dikenleri körelsin diye bir frenk incirini kumda yuvarlıyorsun. İçi serin ve kıpkırmızı.
    Kaktüs meyveyle yüklü. Ellerin morarana kadar yiyor, gerisini kuşlara bırakıyorsun.
    Bıçağının ucunda bir frenk inciri soyuyorsun. Tadı kavun ve yağmur gibi.
vignette-4H =
    Bir sürgün çitin altından geçip senin tarafına bir karpuz bırakmış. Onu bir taşta kırıyorsun.
    Bir çiftçi arkta soğuttuğu karpuzu çıkarıyor ve göbeğini sana kesiyor.
    Karpuza vuruyorsun; tok, olgun bir sesle karşılık veriyor. Suyu dirseklerine kadar akıyor.
vignette-5H =
    Bir yosun şeridi seni kayanın ardına götürüyor. Su öyle soğuk ki dişlerin sızlıyor.
    Geyik izleri yardaki bir çatlakta toplanıyor. Aralarına diz çöküp içiyorsun.
    Görmeden önce duyuyorsun: söğütlerin altında kendi kendine konuşan su. Yanındaki her kabı dolduruyorsun.
vignette-6H =
    Bir çoban yana çekilip sana dumansız tarafı veriyor. Kahve var, bir de kırmızı biberli koyun eti.
    Koyun çanlarını izleyip bir sedir ateşine varıyorsun. Çoban bir şey sormuyor, fincanını yine dolduruyor.
    Çoban kırkımdan beri insan sesi duymamış. Fasulyeni havadisle ödüyor, köpeğe yaslanıp uyukluyorsun.
vignette-7H =
    Bir kadın uzun bir kürekle toprak fırından somun çıkarıyor. Çizmelerine bakıp en büyüğünü sana veriyor.
    Ekmeğin kokusunu sırtın öbür yanından alıyorsun. Eve vardığında sofrada yerin hazır.
    Fırına odun yarıyor, karşılığında sıcak ekmek alıyorsun. Artanı, ısıtsın diye koynunda taşıyorsun.
vignette-8H =
    Irmak kıyısındaki taş halkadan buhar yükseliyor. Çenene kadar gömülüyorsun, yollar bacaklarını bırakıyor.
    Havuz demir kokuyor, sıcağına zor dayanılıyor. Unuttuğun ağrılar da ötekilerle birlikte gidiyor.
    Dağın altında ısınmış suda yüzüyorsun. Çıktığında kesiklerin kapanmış.
vignette-9H =
    Yokuşu aşınca bütün sıradağ karşında, her omzunda kar. Yorgun olduğunu unutuyorsun.
    Bulutlar kalkıyor, doruklar baştan başa kızıla kesiyor. Adlarını nereden aldıklarını artık biliyorsun.
    Sangre de Cristo’dan kar ve ladin kokan bir rüzgâr iniyor. Ciğerlerinin dibine kadar çekiyorsun.
vignette-10H =
    Kerpiç duvarlar senin boyun kadar kalın. Hiçbir yerin ağrımayana kadar mumların arasında oturuyorsun.
    Duvarda, evine yürüyerek dönenlerin koltuk değnekleri asılı. Geldiğinden daha hafif çıkıyorsun.
    Hacılar bankta sana yer açıyor. Biri ayaklarını yıkıyor ve sen teşekkür edemeden gidiyor.
vignette-JH =
    Bir ihtiyar seni mağarasına çağırıyor. Mavi mısırdan atole veriyor, sen içerken çizmeni onarıyor.
    Münzevi ırmaktan beri kaldırdığın tozu izliyormuş. Çorba hazır, geçitle ilgili öğüdü de.
    Münzevinin bir feneri, bir battaniyesi, bir de asası var. Battaniyeyi ödünç veriyor, asa sende kalsın diye diretiyor.
vignette-QH =
    Şifacı kadın nabzına bakıp oshá köküne uzanıyor. Elleri her ağrını buluyor, söylemediklerini bile.
    Ot demetleri asılı kirişlerin altında çam sakızı merhemi ısıtıyor. Evden çıktığın günkü kadar güçlü kalkıyorsun.
    Vadinin yarısını o doğurtmuş, kalanına o bakmış. Yaralarını sarıyor, sana dua ediyor, para almıyor.
vignette-KH =
    Hacı pelerinli biri yanında yürüyor ve iz bırakmıyor. Asasının değdiği yerde altın var.
    Ninenin tasvirindeki aziz, boyasıyla birlikte patikada duruyor. Adını biliyor ve avuçlarını dolduruyor.
    Gök, teneke bir nişin kapakları gibi açılıyor. Yeniden görebildiğinde yaraların gitmiş, torban ağırlaşmış.
vignette-AD =
    Tekerlek izinde bir sikke yatıyor; öyle aşınmış ki kralın yüzü kalmamış.
    Çizmendeki taşı silkelemek için durunca tozun içinde eski bir real buluyorsun.
    Karıncalar yuvalarını küçük bir sikkenin çevresine kurmuş. Ona ihtiyaçları yok gibi.
vignette-2D =
    Kuru bir ardıçta teneke bir fener asılı. Biri üstüne koca bir gök dolusu yıldız delmiş.
    Çalılarda bir şey tıngırdıyor: yağ tenekesinden kesilmiş, ince işli bir fener.
    Atılmış bir fenerin isini siliyorsun; başparmağının altından teneke güller çıkıyor.
vignette-3D =
    Patikanın kıyısında gümüş bir mahmuz yatıyor. Çarkı hâlâ dönüyor.
    Bir atlı burada düşmüş, topallayarak eve gitmiş ve mahmuzu için hiç dönmemiş.
    İnce bir şıngırtıyı izleyip bir çit direğine varıyorsun; rüzgârda bir mahmuz sallanıyor.
vignette-4D =
    Son yağmur kıyıyı oymuş ve gök renginde bir taş bırakmış.
    Donuk bir çakılı parmağınla ıslatıyorsun; koyu bir yeşil maviye dönüyor.
    Bir porsuk burayı kazmış. Attığı toprakta bir parça firuze duruyor.
vignette-5D =
    Tabağını derede çalkalıyorsun, dibinde sarı bir iplik kalıyor.
    Akıntının yavaşladığı bir kayanın ardında kara kum altınla çillenmiş.
    Ellerin uyuşana kadar kum eliyorsun. Son çalkayışta mısır tanesi kadar bir altın kalıyor.
vignette-6D =
    Ardıcın altında, havadan kaskatı olmuş bir heybe var. Fareler mektupları yemiş, paraları bırakmış.
    Başıboş bir eşek, bütün yıl taşıdığı torbayı almana izin veriyor. Torba şıngırdıyor. Eşek ardına bakmıyor.
    Heybedeki damga çoktan yok olmuş bir çiftliğin. İçindeki gümüş hâlâ geçer akçe.
vignette-7D =
    Bir araba, Santa Fe’ye daha çok varken dingiline oturmuş. Çürük basmaların altında tüccarın kasası duruyor.
    Öküzler salınmış, yük bırakılmış. Gümüş kaşıkları alıyor, piyanoyu bırakıyorsun.
    Yırtık branda arabanın kasnaklarına çarpıyor. Döşeme tahtalarından biri farklı ses veriyor.
vignette-8D =
    Yardan bir dilim kopmuş. Taze taşın üstünden parmak kalınlığında parlak bir damar geçiyor.
    Beyaz bir kuvars çıkıntısına tutunuyorsun, ufalanıyor. İçi altınla işlenmiş.
    Bıçağın körelene kadar damarı kazıyorsun. Dağın içine doğru sürüyor; kendini zorla durduruyorsun.
vignette-9D =
    Kuyudan soğuk bir soluk geliyor. Hemen içeride dolu bir vagon var, sanki paydos çanı yeni çalmış.
    Kalaslar tepende inliyor. Madencilerin ayıklama masasından ceplerini doldurup usulca geri çıkıyorsun.
    Eski galerilerin derininde bir şey tıklatıyor. Kapıdaki cevheri alıyor, karşılık vermiyorsun.
vignette-10D =
    Sel yatağı bir katır yükü gümüş külçeyi açığa çıkarmış; her birinde İspanya tacının damgası var.
    Kayaya, tıpkı eski hikâyedeki gibi bir haç kazınmış. Altında realler tortilla gibi üst üste.
    Garnizonun maaşı kaleye hiç varmamış. İşte burada; yıllardan kararmış ve umduğundan ağır.
vignette-JD =
    Yerde küçük mavi bir alev duruyor ve hiçbir şeyi yakmıyor. Eskilerin dediği gibi orayı kazıyor, bir kapağa çarpıyorsun.
    Yıkık bir çiftlik evinin duvarında bir kerpiç oynuyor. Ardında, sırrından uzun yaşamış bir kasa var.
    Haydutlar iyi saklamış, ama nereye sakladıklarında hiç anlaşamamış. Sen üstüne oturarak buluyorsun.
vignette-QD =
    Bir çıkıntıda som altından, gözleri kadife çiçeği, kuyumcu işi bir kafatası duruyor. Misafire sevinmiş gibi.
    İnsanlar La Calavera de Oro’nun peşinde ömür tüketti. Sen yalnızca rüzgârdan korunacak bir yer arıyordun.
    Altın kafatası sıcak ve örs gibi ağır. Sana gülümsemeyi kessin diye battaniyene sarıyorsun.
vignette-KD =
    Yol ayrımında yakışıklı bir yabancı, bir para ve bir zarla bekliyor. Şık paçasının altında bir toynak. “Sen seç,” diyor.
    Kemancı çalmayı bırakıp bir çuval altın açıyor. “Küçük bir bahis,” diyor. Arkandaki patika yok olmuş.
    Siyahlar giymiş bir bey yola masa kurmuş. Eldivenleri tütüyor. Gümüşü mü yoksa kemiği mi yeğlediğini soruyor.
vignette-AC =
    Kaktüse şöyle bir değiyorsun. Bir parçası seninle geliyor.
    Bir diken çizmenin yanından giriyor ve orada kırılıyor.
    Yeninden bir kaktüs boğumu koparıyorsun. Şimdi de eline saplandı.
vignette-2C =
    Yamaç ayağının altından kayıyor, avuçlarının üstünde aşağı iniyorsun.
    Yassı bir taş devriliyor. Bileğin de onunla birlikte.
    Taşlık, attığın her adımın yarısını geri alıyor. Keskin taşlar dizini yarıyor.
vignette-3C =
    Bir toz hortumu düzlüğü geçiyor, fikrini değiştiriyor ve dosdoğru üstüne geliyor.
    Rüzgâr ayağa kalkıp dönüyor. Gözlerini kumla dolduruyor, seni kuru çalılarla kamçılıyor.
    Hortum şapkanı kapıyor. Ovadaki her dikenin içinden peşine düşüyorsun.
vignette-4C =
    Ayak bileğine bir tel dolanıyor, bir fidan yay gibi doğruluyor. Çakal için kurulmuştu.
    Yapraklar biraz fazla düzgün duruyor. Bunu ilmek sıkılırken fark ediyorsun.
    Avcı bu diyardan yıllar önce gitmiş. Tuzağı onsuz çalışmayı sürdürmüş.
vignette-5C =
    Tutunacak bir yere uzanıyorsun, çıkıntı çıngırdıyor. Senden hızlı.
    Yılan mertçe uyarıyor. Rüzgârdan duymuyorsun.
    İp kangalı sandığın şey çizmenin hemen üstünden sokuyor. Bacağın yanmaya başlıyor.
vignette-6C =
    Bu gölete güvenip son suyunu içmiştin. Çatlamış çamurdan bir çanak çıkıyor.
    Eskiden su olan yeri omzuna kadar kazıyorsun. Kum dibine kadar kuru.
    Bir öküz gölete senden önce varmış, aşağı yukarı bir yıl önce. Dilin ağzında şişiyor.
vignette-7C =
    Bulut yeşile dönüyor. Yumurta iriliğinde dolu seni açık yaylada yakalıyor.
    Ovadan bir at sürüsü gibi geldiğini duyuyorsun. Kendi kollarından başka sığınacak yer yok.
    Dolu çalıları çırılçıplak bırakıyor, sonra sıra sana geliyor.
vignette-8C =
    Yanından bir çakıl sekiyor, sonra bir tane daha. Başını kaldırdığında kanyon duvarı kopuyor.
    Tüfek gibi bir çatırtı. Koca bir kaya patikayı alıyor, küçük kardeşleri de seni.
    Bu çıkıntı insanlardan önce de yerindeydi. Senin altında çöküyor.
vignette-9C =
    Saçların dikiliyor, tokan vınlıyor. Sonra doruk bembeyaz oluyor.
    Yıldırım yanındaki çamı yarıyor, gerisi için topraktan geliyor. Ağzında demir tadı var.
    Son ağaçların yukarısında dağdaki en yüksek şey sensin. Fırtına bunu fark etti.
vignette-10C =
    Kar, geçidi önce önünden, sonra ardından kapatıyor. Ellerini artık hissetmiyorsun.
    Saatlerce beyazlığı yarıp taze izlere rastlıyorsun. Kendi izlerin.
    Rüzgâr karı paltonun her dikişinden içeri sokuyor. Burası uzanmak için iyi bir yer gibi gelmeye başlıyor.
vignette-JC =
    Buraya yağmadı, ama dağlara yağdı. Dere dönemeçten bulanık ve ağaç dolu çıkıyor.
    Islak toprak kokusu alıyor, kayaların çarpıştığını duyuyorsun. Su kıyıya senden önce varıyor.
    Kuru kumun üstünde köpükten bir dil kayıyor. Ardından bel boyu bütün fırtına geliyor.
vignette-QC =
    Irmaktan bir çığlık yükseliyor: çocuklarını çağıran bir anne. Buzlu su gibi içinden geçiyor, ellerin çözülüyor.
    Ağlayış uzaktan geliyor; bunun ne demek olduğunu sana öğretmişlerdi. Torban sırtından kopana kadar koşuyorsun.
    Ark boyunca feryat ediyor ve geride bıraktığın her keder geri dönüyor. Suya neyin kaydığını fark etmiyorsun.
vignette-KC =
    Çakal izlerinin peşinden çıkmaz bir kanyona giriyorsun. İzler yarı yolda çıplak ayak izine dönüyor. Çıkış eski yerinde değil.
    Bacakların tutmayana kadar aynı kuru ağacın önünden geçip duruyorsun. Her seferinde izlerinin üstünde daha çok iz var.
    Böcekler susuyor. Çevreni taze izlerden bir halka sarmış; gücün sessizliğe akıp gidiyor.
vignette-AS =
    Mum alevinden büyük olmayan solgun bir ışık patikanın üstünde asılı. Geçmene izin vermiyor.
    Küçük bir şey yenini çekiştiriyor ve adını, biraz yanlış, fısıldıyor.
    Soğuk bir ışık, niyeti bozuk bir kedi gibi ayak bileklerinde dolanıyor.
vignette-2S =
    Bir kuzgun direğe konup ihtiyar gibi öksürüyor. Gölgesi yok.
    Her dönemeçte aynı kuzgun bekliyordu. Bu kez kanatlarını yolun üstüne geriyor.
    Kuzgunun içinden yaylayı görebiliyorsun. Seni süzüyor, nereden başlayacağını seçiyor.
vignette-3S =
    Ardıçtaki bir budak açılıyor; bir göz bu. Başın ağrımaya başlıyor.
    Bir şey sağlam çizmelerine ve sağlığına imreniyor. Nazarın ensene çöktüğünü hissediyorsun.
    Patikanın üstünde bir göz asılı; kıskanç bir ruhtan geriye kalan tek şey. Kırpılmıyor.
vignette-4S =
    Kuru daldaki baykuş başını çeviriyor. Yüzü, borçlu olduğun birinin yüzü.
    Bir baykuş ötüyor ve ötüşünde sözler var. Senden bahsediyorlar.
    Çocuk kadar bir baykuş patikaya iniyor ve sana doğru yürüyor.
vignette-5S =
    Ateş topları ovada sekerek geliyor, otlar yanmıyor. Seni görünce yavaşlıyorlar.
    Bir ateş tepeden yuvarlanıyor, patikayı geçiyor, sonra yolu kesmek için geri tırmanıyor.
    Dere yatağından yeşil alevler yükseliyor ve kurtlar gibi yarım çember oluyor.
vignette-6S =
    Yolda, zincir sürüyen kara bir köpek duruyor. Her bakışında daha büyük.
    Hırıltı çizmelerinin tabanından yukarı çıkıyor. Köpeğin gözleri birer kor.
    Bir ölünün köpeği, ne çiti ne evi olan bir kapıyı hâlâ bekliyor. Patika o kapıdan geçiyor.
vignette-7S =
    Kukuletalı bir yolcu bir mildir önünde yürüyor. Şimdi durup dönüyor; kukuleta boş.
    Kefenli bir karaltı, çoktan yıkılmış bir köyün yolunu soruyor. Yanıtını beğenmiyor.
    Yol çatalında uzun, boz bir hayalet bekliyor. Yürüyüşünü devralacak birini arıyor.
vignette-8S =
    Nal sesi var, toz yok. Atlı patikayı kesip duruyor; rüzgâr hem onun hem atın içinden esiyor.
    Ölü bir sığırtmaç hâlâ başıboş hayvanları topluyor. Kemendini açıp sana bakıyor.
    At hep kaburga, atlı hep pelerin. Sırttan dörtnala, hiç ses çıkarmadan iniyorlar.
vignette-9S =
    Paslı bir zırh, kum döke döke dere yatağından çıkıyor. Hâlâ altın şehirleri arıyor.
    Unutulmuş bir seferin askeri parolayı soruyor. Miğferinin altında yalnızca karanlık var.
    Bu vadide hiçbir rahibin bağışlamayacağı şeyler yaptı. O günden beri herkese çektiği gibi kılıcını çekiyor.
vignette-10S =
    Yaylanın gölgesi ayağa kalkıyor. Yüzyıllardır kaybolanları topluyor ve sana da yeri var.
    Bu yolda edilmiş bütün beddualar tek bir gövdede birleşmiş. Seni daha iyi görmek için eğiliyor.
    Kırağı taşların üstünde koşuyor. Çamlardan uzun bir şey kollarını sırttan sırta açıyor.
vignette-JS =
    Keçiler ağılda yatıyor, tek damla dökülmemiş. Duvarda dikenli bir şey başını kaldırıyor; hâlâ susuz.
    Sırtındaki dikenler kalkana kadar onu hasta bir çakal sanıyorsun. El Chupacabra havada nabzını kokluyor.
    Boz, tüysüz ve çevik; kayaları kertenkele gibi aşıyor. Keçiden bıkmış.
vignette-QS =
    Beyazlı bir kadın sığlıkta durmuş, gözleriyle suyu tarıyor. Başını kaldırıyor ve seni çocuğu sanıyor.
    Elbisesi hiç kurumamış. “Onları gördün mü?” diye soruyor La Llorona ve ırmak dizlerine yükseliyor.
    Ağlayış kesiliyor; bu daha kötü. Kıyıyla aranda durmuş, kollarını uzatıyor.
vignette-KS =
    Ardıçların ötesinde bir şey seninle aynı hızda yürüyor. Sen durunca bir adım daha atıyor. Sonra, gözler.
    Öndeki izler taze ve gittikçe değişiyor. Rüzgâr diniyor. Sana bakan bir şey var.
    Ne kuş, ne böcek, ne kendi ayak sesin. Çalılıkta gözler parlıyor; bir çakal için fazla yüksekte.
vignette-X1 =
    Ark yokuş yukarı akıyor, çalılar mavi çiçek açıyor. Geçtiğinde ne bedenin ne de torban bıraktığın gibi.
    Taşlar havalanıp kavak pamuğu gibi süzülüyor. Bir şey seni deste gibi karıyor ve zahmetine karşılık pay alıyor.
    Güneşle ay yer değiştiriyor, sonra geri dönüyor. Üstünde başkasının morlukları, cebinde bir delik var.
vignette-X2 =
    Açıklıkta evi olmayan mavi bir kapı duruyor. İçinden sapasağlam, yepyeni ve eli boş geçiyorsun.
    Taş kemerin altında başka bir gök var. Seni geçiriyor, ama sahip olduğun hiçbir şeyi geçirmiyor.
    Işıktan bir kapıdan geçip aynı patikaya çıkıyorsun. Bütün yaraların geride kalmış, torban da.
