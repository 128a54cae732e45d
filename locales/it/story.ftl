sendero-card-AH = Un pugno di pinoli
sendero-card-2H = L’ombra del pioppo
sendero-card-3H = Fichi d’India
sendero-card-4H = Anguria matura
sendero-card-5H = Sorgente nascosta
sendero-card-6H = Il fuoco del pastore
sendero-card-7H = Pane appena sfornato
sendero-card-8H = Sorgenti calde
sendero-card-9H = La Sangre de Cristo
sendero-card-10H = Il santuario
sendero-card-JH = Il buon eremita
sendero-card-QH = Balsamo della guaritrice
sendero-card-KH = Visione del patrono
sendero-card-AD = Una moneta consunta
sendero-card-2D = Lanterna di latta
sendero-card-3D = Sperone d’argento
sendero-card-4D = Turchese grezzo
sendero-card-5D = Oro nel ruscello
sendero-card-6D = Bisaccia perduta
sendero-card-7D = Carro del mercante
sendero-card-8D = Vena d’oro
sendero-card-9D = Miniera abbandonata
sendero-card-10D = Argento spagnolo
sendero-card-JD = Tesoro nascosto
sendero-card-QD = La Calavera de Oro
sendero-card-KD = Il Patto del Diavolo
sendero-card-AC = Spine di cactus
sendero-card-2C = Ghiaione
sendero-card-3C = Mulinello di polvere
sendero-card-4C = Laccio del cacciatore
sendero-card-5C = Serpente a sonagli
sendero-card-6C = Pozza asciutta
sendero-card-7C = Grandinata
sendero-card-8C = Frana
sendero-card-9C = Fulmini sul crinale
sendero-card-10C = Bufera sul passo
sendero-card-JC = Piena improvvisa
sendero-card-QC = Lamento della Llorona
sendero-card-KC = Trappola del Mutapelle
sendero-card-AS = Spirito maledetto
sendero-card-2S = Spirito maledetto
sendero-card-3S = Spirito maledetto
sendero-card-4S = Spirito maledetto
sendero-card-5S = Spirito maledetto
sendero-card-6S = Spirito maledetto
sendero-card-7S = Spirito maledetto
sendero-card-8S = Spirito maledetto
sendero-card-9S = Spirito maledetto
sendero-card-10S = Spirito maledetto
sendero-card-JS = El Chupacabra
sendero-card-QS = La Llorona
sendero-card-KS = Il Mutapelle
sendero-card-X1 = Magia selvaggia
sendero-card-X2 = Il Portale

tale-trailhead =
    L’ultima casa resta alle spalle. Davanti, fumo di pino, aria sottile e il lungo muro azzurro della Sangre de Cristo.
    Riempi la borraccia alla roggia e punti a nord. Una vicina ti guarda andare, e si fa il segno della croce.
    Brina sui cespugli, una tortilla in tasca. Il sentiero comincia dove la strada si arrende.
    La nonna ti ha raccontato che cosa si aggira su questi monti. Ti allacci gli stivali e vai a vedere.
    Un gallo, una campana, poi solo i tuoi passi. Il nord aspetta.
tale-spirit-attack =
    Tieni duro e colpisci. Si disfa come il fumo di uno stoppino spento.
    Gli dici che è morto, e lo costringi ad ascoltare. L’aria torna tiepida.
    È come colpire acqua fredda. Poi resta solo il sentiero, e un odore di pioggia vecchia.
    Tracci una linea per terra e la difendi. Con una specie di sospiro, lo spirito cede.
tale-spirit-flee =
    Corri. Ti attraversa una volta, come l’inverno, e resta indietro.
    Scappi tra i cespugli, con un segno gelido tra le scapole.
    Ti segue fino all’acqua corrente, e riscuote a ogni passo.
tale-spirit-fatal-attack =
    Lo spirito si disfa, ma il suo gelo ti è arrivato al cuore.
tale-spirit-fatal-flee =
    Ti volti per fuggire, ed è anche da quella parte.
tale-JS-attack =
    Fermi il suo balzo col bastone. Ti graffia il braccio, strilla e sparisce tra le rocce.
    È tutto nervi e denti, ma tu pesi di più. Le capre di questa valle dormiranno in pace.
tale-JS-flee =
    Ti resta sulla schiena fino al recinto, e molla solo dopo aver bevuto.
    Alla fine lo semini. Hai dei fori precisi nel polpaccio, e ti gira la testa.
tale-JS-fatal-attack =
    Finalmente non si muove più. Poi vedi quanto a fondo ha morso.
tale-JS-fatal-flee =
    Ha raggiunto cose più veloci di te.
tale-QS-attack =
    Ti strappi dalle sue mani e le dici che non sono qui. Lei si avvia a valle, chiamando ancora.
    Resti in piedi contro tutto il fiume. Lei infine ti vede in faccia, e ti lascia andare.
tale-QS-flee =
    Risali la riva con le unghie, tossendo fiume. I segni delle sue dita ti restano sul polso.
    Corri finché non senti più l’acqua. Il pianto ti accompagna a lungo.
tale-QS-fatal-attack =
    Lei ti lascia andare, il fiume no.
tale-QS-fatal-flee =
    La riva è così vicina. Le sue braccia si chiudono su di te, piano.
tale-KS-attack =
    Colpisci in mezzo agli occhi. Quando gli uccelli ricominciano, sanguini, e le orme si allontanano.
    Non abbassi lo sguardo e non cedi. Gli occhi si chiudono. Non ne parlerai mai.
tale-KS-flee =
    Corri, e ti corre accanto senza sforzo. Le ferite le trovi dopo.
    Non ti volti. Ti lascia andare, coi suoi tempi e al suo prezzo.
tale-KS-fatal-attack =
    Gli occhi si spengono. Il silenzio resta, e tu ci affondi.
tale-KS-fatal-flee =
    Corri. Le orme sono già davanti a te.
tale-bargain-won =
    Il sorriso regge, ma l’erba intorno a lui annerisce. Paga fino all’ultima moneta.
    «Sarà per un’altra volta.» Lascia l’oro, e un odore di fiammiferi.
    Guarda a lungo. Poi solleva il cappello, attento alle corna, e paga.
tale-bargain-lost =
    Ti stringe soltanto la mano. Senti gli anni uscirti dal palmo.
    «Che peccato», dice, e prende la vincita da qualche parte sotto le tue costole.
    Ride, e il fiato con cui ride è il tuo.
tale-bargain-fatal =
    Allunga la mano verso la vincita, ed era tutto ciò che ti restava.
tale-ended-by-AC = Dopo tutto quello che hai sopportato, a fermarti è una spina di cactus.
tale-ended-by-2C = Cadi sul ghiaione, e non ti resta nulla con cui rialzarti.
tale-ended-by-3C = Il mulinello ha proseguito per la pianura. Tu no.
tale-ended-by-4C = Il laccio del cacciatore ha tenuto.
tale-ended-by-5C = Il veleno del serpente è arrivato prima dei soccorsi.
tale-ended-by-6C = La sete ha posto fine al tuo viaggio accanto alla pozza asciutta.
tale-ended-by-7C = La grandine ti abbatte sulla mesa scoperta.
tale-ended-by-8C = La frana ha chiuso il canyon, e con esso il tuo viaggio.
tale-ended-by-9C = Il fulmine ti trova sul crinale.
tale-ended-by-10C = La bufera ti tiene sul passo fino a primavera.
tale-ended-by-JC = La piena ti porta via, verso il Río Grande.
tale-ended-by-QC = Il lamento della Llorona era più dolore di quanto il tuo cuore potesse contenere.
tale-ended-by-KC = Le tue orme entrano nella trappola del Mutapelle. Nessuna ne esce.
tale-ended-by-KD = Hai perso il Patto del Diavolo, e lui ha riscosso.
tale-ended-by-spirit = Uno spirito maledetto ha posto fine al tuo viaggio, e ora vaga un po’ meno solo.
tale-ended-by-JS = El Chupacabra ha posto fine al tuo viaggio tra le rocce.
tale-ended-by-QS = La Llorona ti prende con sé, laggiù dove il fiume piega.
tale-ended-by-KS = Hai incontrato il Mutapelle, e lì finiscono le tue orme.
tale-farewell =
    Qualcuno pianterà qui una croce, e chi passa aggiungerà una pietra.
    In autunno, qui fioriranno i cespugli.
    Nei villaggi racconteranno quanta strada hai fatto.
    Il sentiero prosegue verso nord senza di te.
tale-victory-hale =
    L’ultimo crinale digrada, e nella valle ci sono dei lumi. Scendi sotto le stelle, cantando.
    Il sentiero finisce a una porta azzurra, in un odore di legna di pino. Là dentro nessuno crederà a una parola.
    Dalla cima del passo ti volti. Tutto il Sendero si stende sotto le stelle, e l’hai percorso per intero.
tale-victory-battered =
    Scendi l’ultimo pendio di pura volontà. Un cane abbaia, una porta si apre, e delle mani si tendono a sorreggerti.
    I monti ti hanno preso quasi tutto. Con quel che resta, bussi alla prima casa illuminata.
    Entri zoppicando nella piazza, sotto le stelle. La Sangre de Cristo ti lascia andare, per stavolta.
tale-abandoned =
    Volti le spalle alle montagne. Possono aspettare; sono brave a farlo.
    Posi una pietra sul cumulo e ti avvii verso casa. Alle tue orme pensa il vento.
    Non stavolta. Dietro di te, qualcosa che aspettava oltre la curva torna a sdraiarsi.

vignette-AH =
    Scuoti un ramo basso e i pinoli ti picchiettano nel cappello. Le dita sanno di resina per miglia.
    Una ghiandaia ti sgrida dal pino, ma ha lasciato qualche pinolo nella pigna.
    Rompi pinoli coi denti mentre cammini. Non è un pasto, ma fa compagnia.
vignette-2H =
    Un vecchio pioppo si china sulla roggia. Ti ci appoggi finché il respiro rallenta.
    Ti sfili gli stivali sotto il pioppo. Le foglie fanno il rumore della pioggia.
    Le radici di un pioppo si sono consumate a forma di sedia. Altri hanno riposato qui prima di te.
vignette-3H =
    Fai rotolare un fico d’India nella sabbia per smussarne le spine. Dentro è fresco e rossissimo.
    La pianta è carica di frutti. Mangi fino ad avere le mani viola, e lasci il resto agli uccelli.
    Sbucci un fico d’India in punta di coltello. Sa di melone e di pioggia.
vignette-4H =
    Un tralcio è passato sotto lo steccato e ha lasciato un’anguria dalla tua parte. La spacchi su un sasso.
    Un contadino tira fuori un’anguria dalla roggia, dov’era al fresco, e te ne taglia il cuore.
    Bussi a un’anguria e lei risponde, cupa e matura. Il succo ti cola fino ai gomiti.
vignette-5H =
    Una striscia di muschio ti guida dietro la roccia. Lì l’acqua è così fredda che fa male ai denti.
    Orme di cervo convergono a una crepa della rupe. Ti inginocchi tra loro e bevi.
    La senti prima di vederla: acqua, che parla da sola sotto i salici. Riempi tutto quello che hai.
vignette-6H =
    Un pastore si sposta per lasciarti il lato senza fumo. C’è caffè, e montone al peperoncino.
    Segui i campanacci fino a un fuoco di cedro. Il pastore non chiede nulla, e ti riempie ancora la tazza.
    Il pastore non sente una voce dalla tosatura. Paghi i fagioli in notizie, e sonnecchi contro il cane.
vignette-7H =
    Una donna sforna pagnotte con una lunga pala. Ti guarda gli stivali e ti porge la più grossa.
    Senti il pane dall’altro versante. Quando arrivi alla casa, c’è già un posto apparecchiato.
    Spacchi legna per il forno e ti pagano in pane caldo. Quel che avanza lo tieni sotto la giacca, per il tepore.
vignette-8H =
    Sale vapore da un cerchio di pietre, lungo il fiume. Affondi fino al mento, e le miglia ti lasciano le gambe.
    La vasca odora di ferro e quasi scotta. Dolori dimenticati se ne vanno con gli altri.
    Galleggi in un’acqua scaldata sotto la montagna. Quando esci, i tagli si sono chiusi.
vignette-9H =
    In cima alla salita hai davanti l’intera catena, con la neve su ogni spalla. Dimentichi la stanchezza.
    Le nubi si alzano e le vette ardono di rosso da un capo all’altro. Ora sai da dove viene il loro nome.
    Il vento scende dalla Sangre de Cristo, e sa di neve e d’abete. Lo respiri fino in fondo ai polmoni.
vignette-10H =
    I muri di adobe sono spessi quanto la tua altezza. Siedi tra le candele finché non fa più male niente.
    Al muro del santuario pendono le stampelle di chi è tornato a piedi. Esci con un peso in meno.
    I pellegrini ti fanno posto sulla panca. Qualcuno ti lava i piedi, e sparisce prima del tuo grazie.
vignette-JH =
    Un vecchio ti invita nella sua grotta. Ti dà atole di mais blu, e ti ripara lo stivale mentre bevi.
    L’eremita segue la tua polvere fin dal fiume. La zuppa è pronta, e anche i suoi consigli sul passo.
    L’eremita ha una lanterna, una coperta e un bastone. Ti presta la coperta e ti obbliga a tenere il bastone.
vignette-QH =
    La guaritrice ti sente il polso e prende la radice di oshá. Le sue mani trovano ogni male, anche quelli taciuti.
    Sotto travi cariche d’erbe, scalda un balsamo di resina. Ti rialzi forte come il giorno della partenza.
    Ha fatto nascere mezza valle e curato l’altra metà. Ti fascia le ferite, prega per te e non vuole compenso.
vignette-KH =
    Una figura col mantello da pellegrino ti cammina accanto senza lasciare orme. Dove il bastone tocca terra, c’è oro.
    Il santo del quadretto della nonna è sul sentiero, vernice e tutto. Sa il tuo nome, e ti riempie le mani.
    Il cielo si apre come un’edicola di latta. Quando torni a vedere, le ferite sono sparite, e lo zaino pesa.
vignette-AD =
    Nel solco di una ruota c’è una moneta, così consunta che il re non ha volto.
    Ti fermi a togliere un sasso dallo stivale e trovi un vecchio real nella polvere.
    Le formiche hanno costruito intorno a una monetina. Non sembrano averne bisogno.
vignette-2D =
    Una lanterna di latta pende da un ginepro secco. Qualcuno ci ha traforato un cielo intero di stelle.
    Qualcosa tintinna tra i cespugli: una lanterna ricavata da una latta di strutto, e fatta con arte.
    Sfreghi via la fuliggine da una lanterna abbandonata, e trovi rosette di latta sotto il pollice.
vignette-3D =
    Accanto al sentiero c’è uno sperone d’argento. La rotella gira ancora.
    Un cavaliere è caduto qui, è rincasato zoppicando e non è mai tornato per lo sperone.
    Segui un tintinnio sottile fino a un palo, dove uno sperone dondola al vento.
vignette-4D =
    L’ultima pioggia ha inciso la sponda e lasciato una pietra color del cielo.
    Bagni col pollice un ciottolo opaco, e diventa di un verdazzurro profondo.
    Un tasso ha scavato. Nella terra smossa c’è un pezzo di turchese.
vignette-5D =
    Sciacqui il piatto nel ruscello, e sul fondo resta un filo giallo.
    Dietro un masso, dove la corrente rallenta, la sabbia nera ha lentiggini d’oro.
    Setacci fino a non sentire le mani. L’ultimo giro lascia una pepita come un chicco di mais.
vignette-6D =
    Sotto un ginepro c’è una bisaccia, indurita dalle stagioni. I topi hanno mangiato le lettere e lasciato le monete.
    Un asino sperduto ti lascia prendere la sacca che ha portato tutto l’anno. Tintinna. L’asino non si volta.
    Il marchio sulla bisaccia è di un ranch scomparso da tempo. L’argento che c’è dentro è ancora buono.
vignette-7D =
    Un carro poggia sull’assale, ben lontano da Santa Fe. Sotto le stoffe marce c’è la cassa del mercante.
    Hanno sciolto i buoi e lasciato il carico. Prendi i cucchiai d’argento e lasci il pianoforte.
    Il telone strappato sbatte sugli archi del carro. Un’asse suona diversa dalle altre.
vignette-8D =
    Dalla rupe è caduta una lastra. Sulla pietra fresca corre una vena lucente, larga un dito.
    Ti appoggi a una sporgenza di quarzo bianco, e si sbriciola. È tutta cucita d’oro.
    Scavi la vena fino a smussare il coltello. Continua dentro la montagna, e ti imponi di smettere.
vignette-9D =
    Il pozzo soffia aria fredda. All’imbocco c’è un carrello carico, come se la campana fosse appena suonata.
    Le travi gemono sopra di te. Ti riempi le tasche al banco di cernita e arretri piano.
    Qualcosa bussa, in fondo alle vecchie gallerie. Prendi il minerale vicino all’ingresso e non rispondi.
vignette-10D =
    Il torrente ha scoperto una soma di lingotti d’argento, ognuno con la corona di Spagna.
    Nella roccia è incisa una croce, come diceva la vecchia storia. Sotto, i reales sono impilati come tortillas.
    La paga della guarnigione non è mai arrivata al forte. Eccola, nera di anni, e più pesante di quanto sperassi.
vignette-JD =
    Una fiammella azzurra sta a terra e non brucia nulla. Scavi lì, come consigliano i vecchi, e urti un coperchio.
    Nel muro di un ranch crollato c’è un mattone smosso. Dietro, un forziere sopravvissuto al suo segreto.
    I banditi l’hanno nascosto bene, senza mai accordarsi sul dove. Lo trovi sedendoti sopra.
vignette-QD =
    Su una cengia c’è un teschio d’oro massiccio, lavoro d’orefice, con due fiori per occhi. Sembra lieto della compagnia.
    C’è chi ha passato la vita a cercare La Calavera de Oro. Tu cercavi solo un riparo dal vento.
    Il teschio d’oro è tiepido, e pesa come un’incudine. Lo avvolgi nella coperta perché smetta di sorriderti.
vignette-KD =
    Un bel forestiero aspetta al bivio, con una moneta e un dado. Sotto i calzoni eleganti, uno zoccolo. «Scegli tu», dice.
    Il violinista smette di suonare e apre un sacco d’oro. «Una piccola scommessa», dice. Dietro di te, il sentiero è sparito.
    Un signore in nero ha apparecchiato un tavolo sulla strada. I suoi guanti fumano. Chiede se preferisci l’argento o l’osso.
vignette-AC =
    Sfiori appena il cactus. Un pezzo decide di venire con te.
    Una spina trapassa il fianco dello stivale, e lì si spezza.
    Ti stacchi un pezzo di cactus dalla manica. Ora ce l’hai nella mano.
vignette-2C =
    Il pendio ti scivola da sotto i piedi, e lo scendi sui palmi.
    Una pietra piatta si ribalta. La caviglia la segue.
    Sul ghiaione a ogni passo scivoli indietro di mezzo. Una scheggia ti apre il ginocchio.
vignette-3C =
    Un mulinello attraversa la piana, cambia idea e punta dritto su di te.
    Il vento si alza in piedi e gira. Ti riempie gli occhi di sabbia e ti frusta di sterpi.
    Il turbine ti ruba il cappello. Lo insegui per tutte le spine della pianura.
vignette-4C =
    Un filo ti si stringe alla caviglia e un alberello scatta dritto. Era per un coyote.
    Le foglie sono un po’ troppo in ordine. Te ne accorgi mentre il cappio si stringe.
    Il cacciatore ha lasciato queste terre da anni. Il suo laccio lavora ancora senza di lui.
vignette-5C =
    Cerchi un appiglio e la cengia crepita. Il serpente è più svelto di te.
    Il serpente a sonagli avverte lealmente. Col vento, non lo senti.
    Quello che pareva un rotolo di corda colpisce appena sopra lo stivale. La gamba comincia a bruciare.
vignette-6C =
    Hai bevuto l’ultimo sorso contando su questa pozza. È un piatto di fango crepato.
    Scavi dov’era l’acqua, fino alla spalla. La sabbia è asciutta fino in fondo.
    Un manzo è arrivato alla pozza prima di te. Circa un anno prima. Hai la lingua gonfia in bocca.
vignette-7C =
    La nube diventa verde. Chicchi grossi come uova ti sorprendono sulla mesa scoperta.
    La senti arrivare sulla pianura come una mandria. Non c’è altro riparo che le tue braccia.
    La grandine riduce i cespugli a stecchi, poi passa a te.
vignette-8C =
    Un sassolino rimbalza, poi un altro. Alzi gli occhi mentre la parete del canyon cede.
    Uno schiocco, come una fucilata. Un masso si prende il sentiero, e i suoi fratellini prendono te.
    La cengia regge da prima che ci fosse gente. Cede sotto di te.
vignette-9C =
    Ti si rizzano i capelli e la fibbia ronza. Poi il crinale diventa bianco.
    Il fulmine spacca il pino accanto a te e viene a prendersi il resto da sottoterra. Senti sapore di ferro.
    Oltre gli ultimi alberi, sei la cosa più alta della montagna. Il temporale se n’è accorto.
vignette-10C =
    La neve chiude il passo davanti a te, e poi dietro. Non senti più le mani.
    Arranchi per ore nel bianco e trovi orme fresche. Sono le tue.
    Il vento spinge neve in ogni cucitura della giacca. Comincia a sembrare un buon posto per sdraiarsi.
vignette-JC =
    Qui non ha piovuto, ma sui monti sì. Il torrente sbuca dalla curva, marrone e pieno d’alberi.
    C’è odore di terra bagnata, e senti massi che cozzano. L’acqua arriva alla sponda prima di te.
    Una lingua di schiuma scivola sulla sabbia asciutta. Dietro viene tutto il temporale, fino alla vita.
vignette-QC =
    Dal fiume sale un grido: una madre chiama i figli. Ti attraversa come acqua gelata, e le mani ti si aprono.
    Il pianto sembra lontano, e ti hanno insegnato che cosa significa. Corri finché lo zaino ti si strappa di dosso.
    Geme lungo la roggia, e ogni dolore che avevi deposto ritorna. Non ti accorgi di ciò che scivola in acqua.
vignette-KC =
    Segui orme di coyote in un canyon cieco. A metà diventano piedi nudi. L’uscita non è più dov’era.
    Ripassi davanti allo stesso albero morto, ancora e ancora, finché le gambe cedono. Ogni volta ci sono più orme sulle tue.
    Gli insetti tacciono. Intorno a te corre un anello di orme fresche, e le forze ti colano nel silenzio.
vignette-AS =
    Un pallido bagliore, non più grande di una fiamma di candela, aleggia sul sentiero. Non ti lascia passare.
    Qualcosa di piccolo ti tira la manica e sussurra il tuo nome, sbagliandolo appena.
    Un filo di luce fredda ti gira tra le caviglie come un gatto malintenzionato.
vignette-2S =
    Un corvo si posa su un palo e tossisce come un vecchio. Non fa ombra.
    Lo stesso corvo aspettava a ogni curva. Stavolta apre le ali di traverso al sentiero.
    Attraverso il corvo si vede la mesa. Ti squadra, scegliendo da dove cominciare.
vignette-3S =
    Un nodo del ginepro si apre, ed è un occhio. Comincia a farti male la testa.
    Qualcosa ammira i tuoi buoni stivali e la tua buona salute. Senti il malocchio posarsi sulla nuca.
    Un occhio fluttua nell’aria sopra il sentiero, tutto ciò che resta di un’anima invidiosa. Non batte ciglio.
vignette-4S =
    Il gufo sul ramo secco gira la testa. Ha la faccia di qualcuno a cui devi qualcosa.
    Un gufo chiama, e nel richiamo ci sono parole. Parlano di te.
    Un gufo grande come un bambino cala sul sentiero e ti cammina incontro.
vignette-5S =
    Palle di fuoco arrivano a balzi sulla pianura, e l’erba non brucia. Quando ti vedono, rallentano.
    Un fuoco rotola giù dal colle, attraversa il sentiero e torna su a sbarrarlo.
    Fiamme verdi salgono dal torrente e si aprono a semicerchio, come fanno i lupi.
vignette-6S =
    Un cane nero sta sulla strada, trascinando una catena. Ogni volta che lo guardi è più grande.
    Il ringhio ti sale dalle suole. Gli occhi del cane sono carboni accesi.
    Il cane di un morto sorveglia ancora un cancello senza recinto né casa. Il sentiero passa dal cancello.
vignette-7S =
    Un viandante incappucciato ti precede da un miglio. Ora si ferma e si volta, e il cappuccio è vuoto.
    Una forma avvolta in un sudario ti chiede la via per un villaggio crollato da tempo. La risposta non le piace.
    L’ombra aspetta alla biforcazione, alta e grigia. Vuole qualcuno che cammini al posto suo.
vignette-8S =
    Zoccoli, e niente polvere. Il cavaliere si ferma di traverso al sentiero, e il vento attraversa lui e il cavallo.
    Un vaquero morto raduna ancora i capi dispersi. Scioglie il lazo e ti guarda.
    Il cavallo è tutto costole, il cavaliere tutto mantello. Scendono dal crinale al galoppo, senza un suono.
vignette-9S =
    Un’armatura arrugginita esce dal torrente, versando sabbia. Cerca ancora le città d’oro.
    Un soldato di una spedizione dimenticata esige la parola d’ordine. Sotto l’elmo c’è solo buio.
    In questa valle ha fatto cose che nessun prete perdonerebbe. Sguaina la spada, come con tutti da allora.
vignette-10S =
    L’ombra della mesa si alza in piedi. Raccoglie i dispersi da secoli, e ha posto per te.
    Tutte le maledizioni mai dette su questa strada si sono fuse in una sola forma. Si china per vederti meglio.
    La brina corre sulle pietre. Qualcosa di più alto dei pini apre le braccia da un crinale all’altro.
vignette-JS =
    Le capre giacciono nel recinto senza una goccia versata. Sul muro, qualcosa di spinoso alza la testa, ancora assetato.
    Sembra un coyote malato, finché le spine gli si rizzano sul dorso. El Chupacabra fiuta nell’aria il tuo battito.
    Grigio, glabro e svelto, corre sulle rocce come una lucertola. Ne ha abbastanza di capre.
vignette-QS =
    Una donna in bianco sta nel guado, e fruga l’acqua. Alza gli occhi, e ti scambia per la sua creatura.
    Il suo vestito non si è mai asciugato. «Li hai visti?» chiede La Llorona, e il fiume ti sale alle ginocchia.
    Il pianto cessa, ed è peggio. Lei è tra te e la riva, a braccia tese.
vignette-KS =
    Qualcosa tiene il tuo passo oltre i ginepri. Quando ti fermi, ne fa ancora uno. Poi, gli occhi.
    Le orme davanti a te sono fresche, e cambiano forma a ogni passo. Il vento cade. Qualcosa ti guarda.
    Non un uccello, non un insetto, nemmeno i tuoi passi. Due occhi brillano nella macchia, troppo in alto per un coyote.
vignette-X1 =
    La roggia scorre in salita e i cespugli fioriscono d’azzurro. Quando passa, corpo e zaino non sono più come prima.
    Le pietre si alzano e vagano come lanugine di pioppo. Qualcosa ti mescola come un mazzo, e si tiene una parte per il disturbo.
    Sole e luna si scambiano di posto, poi tornano indietro. Hai i lividi di qualcun altro, e un buco in tasca.
vignette-X2 =
    Una porta azzurra sta in mezzo al nulla, senza casa. La varchi e ne esci senza un graffio, e a mani vuote.
    Sotto l’arco di pietra c’è un altro cielo. Lascia passare te, ma nulla di ciò che possiedi.
    Attraversi una soglia di luce ed esci sullo stesso sentiero. Ogni ferita è rimasta indietro, e anche lo zaino.
