sendero-card-AH = Eine Handvoll Piñones
sendero-card-2H = Pappelschatten
sendero-card-3H = Kaktusfeigen
sendero-card-4H = Reife Wassermelone
sendero-card-5H = Verborgene Quelle
sendero-card-6H = Hirtenfeuer
sendero-card-7H = Brot aus dem Horno
sendero-card-8H = Heiße Quellen
sendero-card-9H = Sangre de Cristo
sendero-card-10H = Das Santuario
sendero-card-JH = Hilfsbereiter Eremit
sendero-card-QH = Balsam der Curandera
sendero-card-KH = Vision des Schutzpatrons
sendero-card-AD = Abgegriffene Münze
sendero-card-2D = Blechlaterne
sendero-card-3D = Silbersporn
sendero-card-4D = Roher Türkis
sendero-card-5D = Gold im Bach
sendero-card-6D = Verlorene Satteltasche
sendero-card-7D = Händlerwagen
sendero-card-8D = Goldader
sendero-card-9D = Verlassene Mine
sendero-card-10D = Spanisches Silber
sendero-card-JD = Geheimes Versteck
sendero-card-QD = La Calavera de Oro
sendero-card-KD = Der Teufelspakt
sendero-card-AC = Cholla-Stacheln
sendero-card-2C = Loses Geröll
sendero-card-3C = Staubteufel
sendero-card-4C = Trapperschlinge
sendero-card-5C = Klapperschlange
sendero-card-6C = Trockenes Wasserloch
sendero-card-7C = Hagelsturm
sendero-card-8C = Felssturz
sendero-card-9C = Blitz auf dem Grat
sendero-card-10C = Schneesturm am Pass
sendero-card-JC = Sturzflut
sendero-card-QC = La Lloronas Klage
sendero-card-KC = Skinwalker-Falle
sendero-card-AS = Verfluchter Geist
sendero-card-2S = Verfluchter Geist
sendero-card-3S = Verfluchter Geist
sendero-card-4S = Verfluchter Geist
sendero-card-5S = Verfluchter Geist
sendero-card-6S = Verfluchter Geist
sendero-card-7S = Verfluchter Geist
sendero-card-8S = Verfluchter Geist
sendero-card-9S = Verfluchter Geist
sendero-card-10S = Verfluchter Geist
sendero-card-JS = El Chupacabra
sendero-card-QS = La Llorona
sendero-card-KS = Der Skinwalker
sendero-card-X1 = Wilde Magie
sendero-card-X2 = Das Portal

tale-trailhead =
    Das letzte Haus bleibt zurück. Vor dir liegen Piñón-Rauch, dünne Luft und die lange blaue Wand der Sangre de Cristo.
    Du füllst die Feldflasche an der Acequia und wendest dich nach Norden. Eine Nachbarin sieht dir nach und bekreuzigt sich.
    Raureif auf dem Chamiso, eine Tortilla in der Tasche. Der Pfad beginnt, wo die Straße aufgibt.
    Deine Großmutter hat dir erzählt, was in diesen Bergen umgeht. Du schnürst die Stiefel und gehst nachsehen.
    Ein Hahn, eine Kirchenglocke, dann nur noch deine Schritte. Der Norden wartet.
tale-spirit-attack =
    Du hältst stand und schlägst zu. Er verweht wie der Rauch eines erstickten Dochts.
    Du sagst ihm, dass er tot ist, bis er es begreift. Die Luft wird wieder warm.
    Es ist, als schlügest du in kaltes Wasser. Dann ist da nur der Pfad und ein Geruch nach altem Regen.
    Du ziehst eine Linie in den Staub und weichst nicht. Mit einer Art Seufzer lässt der Geist ab.
tale-spirit-flee =
    Du rennst. Einmal fährt er durch dich hindurch wie der Winter, dann bleibt er zurück.
    Du entkommst durch den Chamiso, ein kaltes Mal zwischen den Schultern.
    Er folgt dir bis ans fließende Wasser und fordert bei jedem Schritt seinen Zoll.
tale-spirit-fatal-attack =
    Der Geist zerfällt, doch seine Kälte hat dein Herz erreicht.
tale-spirit-fatal-flee =
    Du wendest dich zur Flucht, und dort ist er auch.
tale-JS-attack =
    Du fängst seinen Sprung mit dem Stab ab. Er zerkratzt dir den Arm, kreischt und verschwindet in den Felsen.
    Er ist nichts als Draht und Zähne, aber du bist schwerer. Die Ziegen im Tal werden ruhig schlafen.
tale-JS-flee =
    Bis zum Zaun hockt er dir im Nacken und fällt erst ab, als er satt ist.
    Endlich hängst du ihn ab. In deiner Wade sind saubere Löcher, und dir schwindelt.
tale-JS-fatal-attack =
    Endlich liegt er still. Dann siehst du, wie tief er gebissen hat.
tale-JS-fatal-flee =
    Er hat schon Schnelleres eingeholt als dich.
tale-QS-attack =
    Du reißt dich los und sagst ihr, dass sie nicht hier sind. Sie zieht flussabwärts und ruft noch immer.
    Du stemmst dich gegen den ganzen Fluss. Endlich sieht sie dein Gesicht und lässt dich gehen.
tale-QS-flee =
    Du krallst dich die Böschung hinauf und hustest Fluss. Die Male ihrer Finger bleiben an deinem Handgelenk.
    Du rennst, bis du kein Wasser mehr hörst. Das Weinen begleitet dich noch lange.
tale-QS-fatal-attack =
    Sie lässt dich los, der Fluss aber nicht.
tale-QS-fatal-flee =
    Das Ufer ist so nah. Ihre Arme schließen sich um dich, ganz sanft.
tale-KS-attack =
    Du zielst zwischen die Augen. Als die Vögel wieder singen, blutest du, und die Spuren führen fort.
    Du senkst den Blick nicht und weichst nicht. Die Augen schließen sich. Du wirst nie davon sprechen.
tale-KS-flee =
    Du rennst, und es läuft mühelos neben dir her. Die Wunden findest du später.
    Du siehst dich nicht um. Es lässt dich gehen, wann es will und zu seinem Preis.
tale-KS-fatal-attack =
    Die Augen erlöschen. Die Stille bleibt, und du sinkst hinein.
tale-KS-fatal-flee =
    Du rennst. Die Spuren sind schon vor dir.
tale-bargain-won =
    Sein Lächeln hält, doch das Gras um ihn wird schwarz. Er zahlt bis zur letzten Münze.
    „Dann ein andermal.“ Er hinterlässt das Gold und einen Geruch nach Streichhölzern.
    Er sieht lange hin. Dann lüpft er den Hut, vorsichtig, wegen der Hörner, und zahlt.
tale-bargain-lost =
    Er gibt dir nur die Hand. Du spürst, wie Jahre durch deine Handfläche entweichen.
    „Wie schade“, sagt er und holt sich seinen Gewinn irgendwo unter deinen Rippen.
    Er lacht, und der Atem, mit dem er lacht, ist deiner.
tale-bargain-fatal =
    Er greift nach seinem Gewinn, und der ist alles, was dir blieb.
tale-ended-by-AC = Nach allem, was du ertragen hast, hielt dich ein Cholla-Stachel auf.
tale-ended-by-2C = Du bist im Geröll gestürzt, und zum Aufstehen fehlte die Kraft.
tale-ended-by-3C = Der Staubteufel zog weiter über den Llano. Du nicht.
tale-ended-by-4C = Die Schlinge des Trappers hielt.
tale-ended-by-5C = Das Gift der Klapperschlange war schneller als jede Hilfe.
tale-ended-by-6C = Der Durst beendete deine Reise am trockenen Wasserloch.
tale-ended-by-7C = Der Hagel schlug dich auf der offenen Mesa nieder.
tale-ended-by-8C = Der Felssturz begrub den Canyon und deine Reise mit ihm.
tale-ended-by-9C = Der Blitz fand dich auf dem Grat.
tale-ended-by-10C = Der Schneesturm behielt dich bis zum Frühling am Pass.
tale-ended-by-JC = Die Sturzflut trug dich fort, dem Río Grande zu.
tale-ended-by-QC = La Lloronas Klage war mehr Leid, als dein Herz fassen konnte.
tale-ended-by-KC = Deine Spuren führen in die Falle des Skinwalkers. Heraus führen keine.
tale-ended-by-KD = Du hast gegen den Teufel verloren, und er hat kassiert.
tale-ended-by-spirit = Ein verfluchter Geist beendete deine Reise und wandert nun etwas weniger allein.
tale-ended-by-JS = El Chupacabra beendete deine Reise zwischen den Felsen.
tale-ended-by-QS = La Llorona nahm dich zu sich, unten an der Flussbiegung.
tale-ended-by-KS = Du bist dem Skinwalker begegnet, und dort enden deine Spuren.
tale-farewell =
    Jemand wird hier ein Wegkreuz aufstellen, und wer vorbeikommt, legt einen Stein dazu.
    Im Herbst wird hier der Chamiso blühen.
    In den Dörfern wird man erzählen, wie weit du gekommen bist.
    Der Pfad führt ohne dich weiter nach Norden.
tale-victory-hale =
    Der letzte Kamm fällt ab, und im Tal brennen Lampen. Singend steigst du unter den Sternen hinab.
    Der Pfad endet an einer blauen Tür, im Duft von Piñón-Rauch. Drinnen wird dir niemand ein Wort glauben.
    Von der Passhöhe blickst du zurück. Der ganze Sendero liegt unter den Sternen, und du bist ihn ganz gegangen.
tale-victory-battered =
    Den letzten Hang hinab trägt dich nur noch der Wille. Ein Hund bellt, eine Tür geht auf, und Hände fangen dich.
    Die Berge haben dir fast alles genommen. Mit dem Rest klopfst du ans erste erleuchtete Haus.
    Unter den Sternen humpelst du auf die Plaza. Die Sangre de Cristo hat dich gehen lassen, diesmal.
tale-abandoned =
    Du kehrst den Bergen den Rücken. Sie können warten, darin sind sie gut.
    Du legst einen Stein auf den Steinhaufen und gehst heim. Um deine Spuren kümmert sich der Wind.
    Diesmal nicht. Hinter dir legt sich etwas wieder hin, das an der nächsten Biegung gewartet hat.

vignette-AH =
    Du schüttelst einen Ast, und Piñones prasseln in deinen Hut. Deine Finger riechen noch meilenweit nach Harz.
    Ein Häher schimpft aus der Kiefer, doch ein paar Kerne hat er im Zapfen gelassen.
    Im Gehen knackst du Piñones mit den Zähnen. Eine Mahlzeit ist das nicht, aber Gesellschaft.
vignette-2H =
    Eine alte Pappel neigt sich über die Acequia. Du lehnst dich an, bis dein Atem ruhig geht.
    Unter der Pappel ziehst du die Stiefel aus. Ihre Blätter klingen wie Regen.
    Die Wurzeln einer Pappel sind zu einem Sessel abgewetzt. Hier haben schon andere gerastet.
vignette-3H =
    Du rollst eine Kaktusfeige im Sand, bis sie nicht mehr sticht. Innen ist sie kühl und tiefrot.
    Der Nopal hängt voller Früchte. Du isst, bis deine Hände violett sind, und lässt den Rest den Vögeln.
    Du schälst eine Kaktusfeige auf der Messerspitze. Sie schmeckt nach Melone und Regen.
vignette-4H =
    Eine Ranke ist unter dem Zaun durchgekrochen und hat auf deiner Seite eine Melone abgelegt. Du schlägst sie an einem Stein auf.
    Ein Bauer hebt eine gekühlte Wassermelone aus der Acequia und schneidet dir das Herzstück heraus.
    Du klopfst an eine Wassermelone, und sie antwortet, tief und reif. Der Saft läuft dir bis zu den Ellbogen.
vignette-5H =
    Ein Streifen Moos führt dich hinter den Fels. Das Wasser dort ist so kalt, dass dir die Zähne klingen.
    An einem Felsspalt laufen Hirschfährten zusammen. Du kniest dich dazwischen und trinkst.
    Du hörst es, bevor du es siehst: Wasser, das unter den Weiden vor sich hin redet. Du füllst alles, was du hast.
vignette-6H =
    Ein Hirte rückt und überlässt dir die Seite ohne Rauch. Es gibt Kaffee und Hammel mit rotem Chili.
    Du folgst den Schafglocken zu einem Zedernfeuer. Der Hirte fragt nichts und schenkt dir nach.
    Seit der Schur hat der Hirte keine Stimme gehört. Du zahlst die Bohnen mit Neuigkeiten und döst, an den Hund gelehnt.
vignette-7H =
    Eine Frau holt mit langem Schieber Brote aus dem Horno. Sie sieht deine Stiefel an und gibt dir das größte.
    Du riechst das Brot schon jenseits des Kamms. Als du das Haus erreichst, ist für dich gedeckt.
    Du spaltest Holz für den Horno und bekommst heißes Brot dafür. Den Rest trägst du unterm Mantel, der Wärme wegen.
vignette-8H =
    Aus einem Steinkreis am Fluss steigt Dampf. Du sinkst bis zum Kinn hinein, und die Meilen lassen deine Beine los.
    Das Becken riecht nach Eisen und ist fast zu heiß. Selbst Schmerzen, die du vergessen hattest, vergehen.
    Du treibst in Wasser, das der Berg gewärmt hat. Als du hinaussteigst, sind deine Schnitte verheilt.
vignette-9H =
    Auf der Anhöhe steht die ganze Kette vor dir, Schnee auf jeder Schulter. Du vergisst, dass du müde warst.
    Die Wolken heben sich, und die Gipfel glühen rot, von einem Ende zum anderen. Nun weißt du, woher ihr Name kommt.
    Von der Sangre de Cristo weht ein Wind, der nach Schnee und Fichten riecht. Du atmest ihn bis auf den Grund der Lunge.
vignette-10H =
    Die Lehmmauern sind so dick, wie du groß bist. Du sitzt zwischen den Kerzen, bis nichts mehr wehtut.
    An der Wand des Santuario hängen die Krücken derer, die zu Fuß heimgingen. Du gehst leichter, als du kamst.
    Pilger machen dir auf der Bank Platz. Jemand wäscht dir die Füße und ist fort, ehe du danken kannst.
vignette-JH =
    Ein Alter winkt dich in seine Höhle. Er gibt dir Atole aus blauem Mais und flickt deinen Stiefel, während du trinkst.
    Seit dem Fluss beobachtet der Eremit deine Staubfahne. Die Suppe steht bereit, sein Rat für den Pass auch.
    Der Eremit besitzt eine Laterne, eine Decke und einen Stab. Die Decke leiht er dir, den Stab musst du behalten.
vignette-QH =
    Die Curandera fühlt deinen Puls und greift zur Oshá-Wurzel. Ihre Hände finden jeden Schmerz, auch den verschwiegenen.
    Unter Balken voller Yerba mansa wärmt sie Balsam aus Piñón-Harz. Du stehst auf, stark wie am Tag des Aufbruchs.
    Das halbe Tal hat sie auf die Welt geholt und den Rest gepflegt. Sie verbindet dich, betet für dich und nimmt keinen Lohn.
vignette-KH =
    Eine Gestalt im Pilgermantel geht neben dir und hinterlässt keine Spur. Wo ihr Stab den Boden berührt, liegt Gold.
    Der Heilige vom Retablo deiner Großmutter steht auf dem Pfad, samt Farbe. Er kennt deinen Namen und füllt dir die Hände.
    Der Himmel öffnet sich wie ein Blechschrein. Als du wieder siehst, sind deine Wunden fort, und dein Bündel ist schwer.
vignette-AD =
    In der Radspur liegt eine Münze, so abgegriffen, dass der König kein Gesicht mehr hat.
    Du schüttelst einen Stein aus dem Stiefel und findest im Staub einen alten Real.
    Ameisen haben ihren Hügel um eine kleine Münze gebaut. Sie scheinen sie nicht zu brauchen.
vignette-2D =
    An einem toten Wacholder hängt eine Blechlaterne. Jemand hat einen ganzen Sternenhimmel hineingestanzt.
    Im Chamiso klappert etwas: eine Laterne aus einer Schmalzbüchse, fein gearbeitet.
    Du reibst den Ruß von einer weggeworfenen Laterne und spürst Blechrosetten unter dem Daumen.
vignette-3D =
    Am Wegrand liegt ein silberner Sporn. Sein Rädchen dreht sich noch.
    Hier wurde ein Reiter abgeworfen, hinkte heim und holte seinen Sporn nie ab.
    Du folgst einem feinen Klirren zu einem Zaunpfahl, an dem ein Sporn im Wind hängt.
vignette-4D =
    Der letzte Regen hat die Böschung aufgerissen und einen himmelblauen Stein freigelegt.
    Du befeuchtest einen matten Kiesel mit dem Daumen, und er wird tief grünblau.
    Ein Dachs hat gegraben. In seinem Aushub liegt ein Brocken Türkis.
vignette-5D =
    Du spülst deinen Teller im Bach, und am Boden bleibt ein gelber Faden.
    Hinter einem Felsblock, wo die Strömung nachlässt, ist der schwarze Sand mit Gold gesprenkelt.
    Du wäschst Gold, bis die Hände taub sind. Der letzte Schwenk lässt ein Nugget zurück, groß wie ein Maiskorn.
vignette-6D =
    Unter einem Wacholder liegt eine Satteltasche, steif vom Wetter. Die Mäuse haben die Briefe gefressen und die Münzen verschmäht.
    Ein streunender Esel lässt sich die Tasche abnehmen, die er seit einem Jahr trägt. Sie klimpert. Er sieht sich nicht um.
    Das Brandzeichen auf der Satteltasche gehört zu einer längst verschwundenen Ranch. Das Silber darin gilt noch.
vignette-7D =
    Ein Wagen sitzt auf der Achse, weit vor Santa Fe. Unter dem morschen Kattun steht die Kasse des Händlers.
    Die Ochsen wurden losgeschnitten, die Ladung blieb. Du nimmst die Silberlöffel und lässt das Klavier da.
    Die zerrissene Plane schlägt gegen die Wagenbögen. Ein Bodenbrett klingt anders als die übrigen.
vignette-8D =
    Eine Platte ist aus der Wand gebrochen. Über den frischen Stein läuft eine helle Ader, fingerbreit.
    Du stützt dich auf ein Sims aus weißem Quarz, und es zerbröckelt. Es ist mit Gold durchwirkt.
    Du bearbeitest die Ader, bis dein Messer stumpf ist. Sie führt weiter in den Berg, und du zwingst dich aufzuhören.
vignette-9D =
    Der Schacht atmet kalte Luft. Gleich vorn steht eine volle Lore, als hätte die Glocke eben erst geläutet.
    Über dir ächzen die Balken. Du füllst dir am Sortiertisch die Taschen und schleichst rückwärts hinaus.
    Tief in den alten Stollen klopft etwas. Du nimmst das Erz am Eingang und klopfst nicht zurück.
vignette-10D =
    Der Arroyo hat eine Maultierladung Silberbarren freigespült, jeder mit der Krone Spaniens geprägt.
    In den Fels ist ein Kreuz gehauen, ganz wie in der alten Geschichte. Darunter stapeln sich Reales wie Tortillas.
    Der Sold der Garnison kam nie im Presidio an. Hier liegt er, schwarz vor Alter und schwerer als erhofft.
vignette-JD =
    Eine kleine blaue Flamme steht auf dem Boden und verbrennt nichts. Du gräbst dort, wie die Alten raten, und stößt auf einen Deckel.
    In der Wand einer verfallenen Ranch sitzt ein Lehmziegel locker. Dahinter steht eine Kassette, die ihr Geheimnis überdauert hat.
    Die Banditen haben es gut versteckt und waren nie einig, wo. Du findest es, indem du dich daraufsetzt.
vignette-QD =
    Auf einem Sims steht ein Schädel aus purem Gold, kunstvoll, mit Ringelblumen als Augen. Er scheint sich über Besuch zu freuen.
    Männer haben ihr Leben lang nach La Calavera de Oro gesucht. Du wolltest nur aus dem Wind.
    Der goldene Schädel ist warm und schwer wie ein Amboss. Du wickelst ihn in deine Decke, damit er dich nicht länger angrinst.
vignette-KD =
    An der Kreuzung wartet ein schöner Fremder mit Münze und Würfel. Unter der feinen Hose: ein Huf. „Du wählst“, sagt er.
    Der Geiger setzt ab und öffnet einen Sack Gold. „Eine kleine Wette“, sagt er. Der Pfad hinter dir ist fort.
    Ein Herr in Schwarz hat mitten auf dem Weg einen Tisch gedeckt. Seine Handschuhe rauchen. Er fragt, ob du Silber oder Knochen vorziehst.
vignette-AC =
    Du streifst die Cholla kaum. Ein Stück von ihr kommt mit.
    Ein Stachel dringt seitlich durch den Stiefel und bricht dort ab.
    Du zupfst ein Stück Cholla vom Ärmel. Jetzt steckt es in deiner Hand.
vignette-2C =
    Der Hang rutscht unter dir weg, und du fährst ihn auf den Handflächen hinab.
    Ein flacher Stein kippt. Dein Knöchel kippt mit.
    Von jedem Schritt bergauf nimmt das Geröll die Hälfte zurück. Der Schiefer schlitzt dir das Knie auf.
vignette-3C =
    Ein Staubteufel quert die Ebene, überlegt es sich anders und kommt direkt auf dich zu.
    Der Wind steht auf und dreht sich. Er wirft dir Sand in die Augen und peitscht dich mit Dornbüschen.
    Der Wirbel holt sich deinen Hut. Du jagst ihm durch jeden Dorn des Llano nach.
vignette-4C =
    Ein Draht schließt sich um deinen Knöchel, und ein Bäumchen schnellt hoch. Das galt einem Kojoten.
    Das Laub liegt ein wenig zu ordentlich. Das fällt dir auf, als sich die Schlinge zuzieht.
    Der Trapper ist vor Jahren fortgezogen. Seine Schlinge arbeitet ohne ihn weiter.
vignette-5C =
    Du tastest nach Halt, und das Sims rasselt. Es ist schneller als du.
    Die Klapperschlange warnt dich, wie es sich gehört. Im Wind hörst du es nicht.
    Was du für ein Seil gehalten hast, beißt knapp über dem Stiefel zu. Dein Bein beginnt zu brennen.
vignette-6C =
    Im Vertrauen auf dieses Wasserloch hast du alles ausgetrunken. Es ist eine Schale aus rissigem Schlamm.
    Du gräbst, wo früher Wasser war, bis zur Schulter. Der Sand ist trocken bis unten.
    Ein Ochse war vor dir am Wasserloch, etwa ein Jahr früher. Die Zunge klebt dir am Gaumen.
vignette-7C =
    Die Wolke wird grün. Hagel, groß wie Hühnereier, erwischt dich auf der offenen Mesa.
    Du hörst ihn über den Llano kommen wie eine Herde. Schutz bieten nur deine eigenen Arme.
    Der Hagel drischt den Chamiso kahl, dann nimmt er sich dich vor.
vignette-8C =
    Ein Kiesel springt vorbei, dann noch einer. Du blickst auf, als die Canyonwand loslässt.
    Es knallt wie ein Schuss. Ein Felsblock trifft den Pfad, seine kleinen Brüder treffen dich.
    Das Sims hielt schon, bevor es Menschen gab. Unter dir gibt es nach.
vignette-9C =
    Dein Haar sträubt sich, deine Schnalle summt. Dann wird der Grat weiß.
    Der Blitz spaltet die Kiefer neben dir und holt sich den Rest durch den Boden. Du schmeckst Eisen.
    Über den letzten Bäumen bist du das Höchste auf dem Berg. Das Gewitter hat es bemerkt.
vignette-10C =
    Schnee verschließt den Pass vor dir, dann hinter dir. Du spürst deine Hände nicht mehr.
    Stundenlang stapfst du durchs Weiß und stößt auf frische Spuren. Es sind deine.
    Der Wind treibt Schnee durch jede Naht deines Mantels. Allmählich scheint das ein guter Ort, sich hinzulegen.
vignette-JC =
    Hier hat es nicht geregnet, in den Bergen schon. Der Arroyo kommt um die Biegung, braun und voller Bäume.
    Du riechst nasse Erde und hörst Felsen aneinanderschlagen. Das Wasser ist vor dir am Ufer.
    Eine Zunge aus Schaum leckt über den trockenen Sand. Dahinter kommt das ganze Unwetter, hüfthoch.
vignette-QC =
    Vom Fluss steigt ein Schrei auf: Eine Mutter ruft ihre Kinder. Er durchfährt dich wie Eiswasser, und deine Hände öffnen sich.
    Das Weinen klingt fern, und du hast gelernt, was das heißt. Du rennst, bis dir das Bündel vom Rücken reißt.
    Sie klagt an der Acequia, und jeder Kummer, den du je abgelegt hast, kehrt zurück. Du merkst nicht, was ins Wasser gleitet.
vignette-KC =
    Du folgst Kojotenspuren in eine Schlucht. Mittendrin werden sie zu Abdrücken nackter Füße. Der Ausgang ist nicht mehr, wo er war.
    Wieder und wieder kommst du am selben toten Baum vorbei, bis die Beine versagen. Jedes Mal liegen mehr Spuren über deinen.
    Die Insekten verstummen. Rings um dich läuft ein Kreis frischer Spuren, und deine Kraft versickert in der Stille.
vignette-AS =
    Ein fahles Flackern, klein wie eine Kerzenflamme, schwebt über dem Pfad. Es lässt dich nicht vorbei.
    Etwas Kleines zupft an deinem Ärmel und flüstert deinen Namen, ein wenig falsch.
    Ein kaltes Irrlicht streicht dir um die Knöchel wie eine Katze, die nichts Gutes vorhat.
vignette-2S =
    Ein Rabe landet auf einem Pfahl und hustet wie ein alter Mann. Er wirft keinen Schatten.
    An jeder Biegung hat derselbe Rabe gewartet. Diesmal breitet er die Flügel über den Weg.
    Durch den Raben hindurch siehst du die Mesa. Er mustert dich und überlegt, wo er anfängt.
vignette-3S =
    Ein Astloch im Wacholder öffnet sich und ist ein Auge. Dein Kopf beginnt zu schmerzen.
    Etwas bewundert deine guten Stiefel und deine gute Gesundheit. Du spürst den bösen Blick im Nacken.
    Über dem Pfad hängt ein Auge in der Luft, der Rest einer neidischen Seele. Es blinzelt nicht.
vignette-4S =
    Die Eule auf dem toten Ast dreht den Kopf. Sie hat das Gesicht von jemandem, dem du etwas schuldest.
    Eine Eule ruft, und in dem Ruf sind Worte. Sie handeln von dir.
    Eine Eule, groß wie ein Kind, lässt sich auf den Pfad fallen und kommt auf dich zu.
vignette-5S =
    Feuerbälle springen über den Llano, und das Gras brennt nicht. Als sie dich sehen, werden sie langsamer.
    Ein Feuer rollt den Hügel herab, quert den Pfad und rollt zurück, um ihn zu versperren.
    Grüne Flammen steigen aus dem Arroyo und bilden einen Halbkreis, wie Wölfe es tun.
vignette-6S =
    Auf dem Weg steht ein schwarzer Hund, der eine Kette schleift. Bei jedem Hinsehen ist er größer.
    Das Knurren steigt durch deine Sohlen herauf. Die Augen des Hundes sind glühende Kohlen.
    Der Hund eines Toten bewacht noch immer ein Tor ohne Zaun und ohne Haus. Der Pfad führt durch das Tor.
vignette-7S =
    Seit einer Meile geht jemand mit Kapuze vor dir. Nun bleibt er stehen und dreht sich um, und die Kapuze ist leer.
    Eine verhüllte Gestalt fragt nach dem Weg zu einem längst verfallenen Dorf. Deine Antwort gefällt ihr nicht.
    An der Gabelung wartet der Bulto, hoch und grau. Er sucht jemanden, der ihm das Wandern abnimmt.
vignette-8S =
    Hufschlag, aber kein Staub. Der Reiter hält quer auf dem Pfad, und der Wind weht durch Ross und Mann.
    Ein toter Vaquero treibt noch immer verirrtes Vieh zusammen. Er schüttelt sein Lasso aus und sieht dich an.
    Das Pferd ist nur Rippen, der Reiter nur Mantel. Sie galoppieren den Kamm herab, ohne einen Laut.
vignette-9S =
    Eine rostige Rüstung klettert aus dem Arroyo, Sand rieselt heraus. Sie sucht noch immer die goldenen Städte.
    Ein Soldat eines vergessenen Feldzugs verlangt die Parole. Unter seinem Helm ist nur Dunkel.
    Was er in diesem Tal tat, würde kein Priester vergeben. Er zieht das Schwert, wie seither gegen alle.
vignette-10S =
    Der Schatten der Mesa steht auf. Seit Jahrhunderten sammelt er die Verlorenen, und für dich ist noch Platz.
    Alle Flüche, die je auf diesem Weg fielen, sind zu einer Gestalt verschmolzen. Sie bückt sich, um dich besser zu sehen.
    Frost jagt über die Steine. Etwas, höher als die Kiefern, breitet die Arme von Grat zu Grat.
vignette-JS =
    Die Ziegen liegen im Pferch, kein Tropfen ist vergossen. Auf der Mauer hebt etwas Stachliges den Kopf, noch durstig.
    Du hältst ihn für einen kranken Kojoten, bis sich die Stacheln aufstellen. El Chupacabra wittert nach deinem Puls.
    Grau, haarlos und flink huscht er über die Felsen wie eine Echse. Von Ziegen hat er genug.
vignette-QS =
    Eine Frau in Weiß steht in der Furt und sucht das Wasser ab. Sie blickt auf und hält dich für ihr Kind.
    Ihr Kleid ist nie getrocknet. „Hast du sie gesehen?“, fragt La Llorona, und der Fluss steigt dir bis zu den Knien.
    Das Weinen verstummt, und das ist schlimmer. Sie steht zwischen dir und dem Ufer und streckt die Arme aus.
vignette-KS =
    Hinter den Wacholdern hält etwas mit dir Schritt. Als du stehen bleibst, macht es noch einen. Dann: die Augen.
    Die Spuren vor dir sind frisch und verändern sich von Tritt zu Tritt. Der Wind legt sich. Etwas sieht dich an.
    Kein Vogel, kein Insekt, nicht einmal deine Schritte. Im Gebüsch leuchten Augen, zu hoch für einen Kojoten.
vignette-X1 =
    Die Acequia fließt bergauf, der Chamiso blüht blau. Danach sind dein Körper und dein Bündel nicht mehr wie zuvor.
    Steine steigen auf und treiben wie Pappelflaum. Etwas mischt dich wie ein Kartenspiel und behält einen Teil für die Mühe.
    Sonne und Mond tauschen die Plätze und tauschen zurück. Du hast fremde blaue Flecken und ein Loch in der Tasche.
vignette-X2 =
    Eine blaue Tür steht im Freien, ohne Haus. Du trittst hindurch, heil und neu und mit leeren Händen.
    Unter dem Steinbogen ist ein anderer Himmel. Dich lässt er durch, aber nichts, was dir gehört.
    Du gehst durch ein Tor aus Licht und stehst auf demselben Pfad. Alle Wunden sind zurückgeblieben, dein Bündel auch.
