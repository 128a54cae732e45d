sendero-card-AH = Une poignée de pignons
sendero-card-2H = L’ombre du peuplier
sendero-card-3H = Figues de Barbarie
sendero-card-4H = Pastèque mûre
sendero-card-5H = Source cachée
sendero-card-6H = Le feu du berger
sendero-card-7H = Le pain du four
sendero-card-8H = Sources chaudes
sendero-card-9H = La Sangre de Cristo
sendero-card-10H = Le sanctuaire
sendero-card-JH = Le bon ermite
sendero-card-QH = Baume de la guérisseuse
sendero-card-KH = Vision du saint patron
sendero-card-AD = Une pièce usée
sendero-card-2D = Lanterne de fer-blanc
sendero-card-3D = Éperon d’argent
sendero-card-4D = Turquoise brute
sendero-card-5D = L’or du ruisseau
sendero-card-6D = Sacoche perdue
sendero-card-7D = Chariot du marchand
sendero-card-8D = Filon d’or
sendero-card-9D = Mine abandonnée
sendero-card-10D = Argent espagnol
sendero-card-JD = Trésor caché
sendero-card-QD = La Calavera de Oro
sendero-card-KD = Le Marché du Diable
sendero-card-AC = Épines de cactus
sendero-card-2C = Éboulis
sendero-card-3C = Tourbillon
sendero-card-4C = Collet du trappeur
sendero-card-5C = Crotale
sendero-card-6C = Point d’eau à sec
sendero-card-7C = Orage de grêle
sendero-card-8C = Éboulement
sendero-card-9C = Foudre sur la crête
sendero-card-10C = Blizzard au col
sendero-card-JC = Crue soudaine
sendero-card-QC = Plainte de La Llorona
sendero-card-KC = Piège du Change-Peau
sendero-card-AS = Esprit maudit
sendero-card-2S = Esprit maudit
sendero-card-3S = Esprit maudit
sendero-card-4S = Esprit maudit
sendero-card-5S = Esprit maudit
sendero-card-6S = Esprit maudit
sendero-card-7S = Esprit maudit
sendero-card-8S = Esprit maudit
sendero-card-9S = Esprit maudit
sendero-card-10S = Esprit maudit
sendero-card-JS = El Chupacabra
sendero-card-QS = La Llorona
sendero-card-KS = Le Change-Peau
sendero-card-X1 = Magie sauvage
sendero-card-X2 = Le Portail

tale-trailhead =
    La dernière maison s’efface. Devant toi, la fumée de pin, l’air raréfié et le long mur bleu de la Sangre de Cristo.
    Tu remplis ta gourde à l’acequia et prends au nord. Une voisine te regarde partir, et se signe.
    Du givre sur les buissons, une tortilla en poche. Le sentier commence là où la route renonce.
    Ta grand-mère t’a dit ce qui rôde dans ces montagnes. Tu laces tes bottes et tu vas voir.
    Un coq, une cloche, puis seulement tes pas. Le nord attend.
tale-spirit-attack =
    Tu tiens bon et tu frappes. Il se défait comme la fumée d’une mèche pincée.
    Tu lui dis qu’il est mort, et tu l’obliges à l’entendre. L’air se réchauffe.
    C’est comme frapper de l’eau froide. Puis il n’y a plus que le sentier, et une odeur de vieille pluie.
    Tu traces une ligne dans la poussière et tu la tiens. Dans une sorte de soupir, l’esprit lâche prise.
tale-spirit-flee =
    Tu cours. Il te traverse une fois, comme l’hiver, et reste en arrière.
    Tu t’échappes par les broussailles, une marque froide entre les épaules.
    Il te suit jusqu’à l’eau vive, et prélève son dû à chaque pas.
tale-spirit-fatal-attack =
    L’esprit se défait, mais son froid a gagné ton cœur.
tale-spirit-fatal-flee =
    Tu te retournes pour fuir, et il est aussi de ce côté.
tale-JS-attack =
    Ton bâton le cueille en plein bond. Il te laboure le bras, hurle et disparaît dans les rochers.
    Il n’est que nerfs et dents, mais tu pèses plus lourd. Les chèvres de la vallée dormiront en paix.
tale-JS-flee =
    Il reste sur ton dos jusqu’à la clôture, et ne lâche qu’après avoir bu.
    Tu le sèmes enfin. Ton mollet porte des trous bien nets, et la tête te tourne.
tale-JS-fatal-attack =
    Il ne bouge plus, enfin. Alors tu vois combien la morsure est profonde.
tale-JS-fatal-flee =
    Il a rattrapé plus rapide que toi.
tale-QS-attack =
    Tu t’arraches à ses mains et lui dis qu’ils ne sont pas ici. Elle part vers l’aval, en appelant toujours.
    Tu tiens debout contre toute la rivière. Elle voit enfin ton visage, et te laisse aller.
tale-QS-flee =
    Tu remontes la berge à coups d’ongles, en crachant la rivière. Ses doigts restent marqués sur ton poignet.
    Tu cours jusqu’à ne plus entendre l’eau. Les pleurs t’accompagnent longtemps.
tale-QS-fatal-attack =
    Elle te lâche. La rivière, non.
tale-QS-fatal-flee =
    La berge est si proche. Ses bras se referment sur toi, doucement.
tale-KS-attack =
    Tu frappes entre les yeux. Quand les oiseaux reprennent, tu saignes, et les traces s’éloignent.
    Tu ne baisses pas les yeux, et tu ne cèdes pas. Les siens se ferment. Tu n’en parleras jamais.
tale-KS-flee =
    Tu cours, et il court à ton côté sans effort. Tu découvres les plaies plus tard.
    Tu ne te retournes pas. Il te laisse partir, à son heure et à son prix.
tale-KS-fatal-attack =
    Les yeux s’éteignent. Le silence reste, et tu t’y enfonces.
tale-KS-fatal-flee =
    Tu cours. Les traces sont déjà devant toi.
tale-bargain-won =
    Son sourire tient, mais l’herbe noircit autour de lui. Il paie jusqu’à la dernière pièce.
    « Une autre fois, alors. » Il laisse l’or, et une odeur d’allumette.
    Il regarde longuement. Puis il soulève son chapeau, en prenant garde aux cornes, et paie.
tale-bargain-lost =
    Il te serre seulement la main. Tu sens des années filer par ta paume.
    « Quel dommage », dit-il, et il prend son gain quelque part sous tes côtes.
    Il rit, et c’est avec ton souffle.
tale-bargain-fatal =
    Il tend la main vers son gain, et c’était tout ce qui te restait.
tale-ended-by-AC = Après tant d’épreuves, c’est une épine de cactus qui a eu raison de toi.
tale-ended-by-2C = Tu as glissé dans l’éboulis, et il ne te restait rien pour te relever.
tale-ended-by-3C = Le tourbillon a poursuivi sa route sur la plaine. Pas toi.
tale-ended-by-4C = Le collet du trappeur a tenu.
tale-ended-by-5C = Le venin du crotale a été plus rapide que les secours.
tale-ended-by-6C = La soif a mis fin à ton voyage, près du point d’eau à sec.
tale-ended-by-7C = La grêle a eu raison de toi sur la mesa nue.
tale-ended-by-8C = L’éboulement a fermé le canyon, et ton voyage avec lui.
tale-ended-by-9C = La foudre a su te trouver sur la crête.
tale-ended-by-10C = Le blizzard te garde au col jusqu’au printemps.
tale-ended-by-JC = La crue t’emporte vers le Río Grande.
tale-ended-by-QC = La plainte de La Llorona, c’était plus de chagrin que ton cœur n’en pouvait tenir.
tale-ended-by-KC = Tes traces entrent dans le piège du Change-Peau. Aucune n’en sort.
tale-ended-by-KD = Tu as perdu le Marché du Diable, et il a pris son dû.
tale-ended-by-spirit = Un esprit maudit a mis fin à ton voyage, et erre un peu moins seul.
tale-ended-by-JS = El Chupacabra a mis fin à ton voyage parmi les rochers.
tale-ended-by-QS = La Llorona a fait de toi son enfant, là où tourne la rivière.
tale-ended-by-KS = Tu as rencontré le Change-Peau, et tes traces s’arrêtent là.
tale-farewell =
    Quelqu’un plantera une croix ici, et les voyageurs y ajouteront une pierre.
    Les buissons fleuriront ici à l’automne.
    Dans les villages, on dira jusqu’où tu as marché.
    Le sentier continue vers le nord, sans toi.
tale-victory-hale =
    La dernière crête s’abaisse, et des lampes brillent dans la vallée. Tu descends sous les étoiles, en chantant.
    Le sentier finit à une porte bleue, dans une odeur de feu de pin. Personne là-dedans n’en croira un mot.
    Du haut du col, tu te retournes. Tout le Sendero s’étend sous les étoiles, et tu l’as parcouru en entier.
tale-victory-battered =
    Tu descends la dernière pente à la seule volonté. Un chien aboie, une porte s’ouvre, des mains se tendent pour te retenir.
    La montagne t’a presque tout pris. Avec ce qui reste, tu frappes à la première maison éclairée.
    Tu entres en boitant sur la place, sous les étoiles. La Sangre de Cristo te laisse partir, pour cette fois.
tale-abandoned =
    Tu tournes le dos aux montagnes. Elles peuvent attendre ; elles savent faire.
    Tu poses une pierre sur le cairn et tu rentres. Le vent se charge de tes traces.
    Pas cette fois. Derrière toi, ce qui guettait au prochain tournant se recouche.

vignette-AH =
    Tu secoues une branche basse, et les pignons crépitent dans ton chapeau. Tes doigts sentent la résine pendant des lieues.
    Un geai te houspille du haut du pin, mais il a laissé quelques pignons.
    Tu croques des pignons en marchant. Ce n’est pas un repas, mais ça tient compagnie.
vignette-2H =
    Un vieux peuplier se penche sur l’acequia. Tu t’y adosses le temps que ton souffle s’apaise.
    Tu ôtes tes bottes sous le peuplier. Ses feuilles font un bruit de pluie.
    Les racines d’un peuplier se sont usées en forme de fauteuil. D’autres s’y sont reposés avant toi.
vignette-3H =
    Tu roules une figue de Barbarie dans le sable pour en ôter les épines. Dedans, elle est fraîche et très rouge.
    Le nopal croule sous les fruits. Tu manges à en avoir les mains violettes, et laisses le reste aux oiseaux.
    Tu pèles une figue à la pointe du couteau. Elle a un goût de melon et de pluie.
vignette-4H =
    Une tige a rampé sous la clôture et laissé une pastèque de ton côté. Tu la fends sur une pierre.
    Un paysan sort une pastèque de l’acequia, où elle rafraîchissait, et t’en coupe le cœur.
    Tu tapotes une pastèque, et elle répond, grave et mûre. Le jus te coule jusqu’aux coudes.
vignette-5H =
    Une traînée de mousse te mène derrière le rocher. L’eau y est si froide qu’elle fait mal aux dents.
    Des traces de cerfs convergent vers une fente de la falaise. Tu t’agenouilles parmi elles et tu bois.
    Tu l’entends avant de la voir : de l’eau, qui parle toute seule sous les saules. Tu remplis tout ce que tu portes.
vignette-6H =
    Un berger se pousse pour te laisser le côté sans fumée. Il y a du café, et du mouton au piment rouge.
    Tu suis les sonnailles jusqu’à un feu de cèdre. Le berger ne demande rien, et te ressert.
    Le berger n’a pas entendu une voix depuis la tonte. Tu paies tes haricots en nouvelles, et somnoles contre le chien.
vignette-7H =
    Une femme tire des miches du four avec une longue pelle. Elle regarde tes bottes et te tend la plus grosse.
    Tu sens le pain depuis l’autre versant. Quand tu arrives à la maison, un couvert est déjà mis.
    Tu fends du bois pour le four, et on te paie en pain chaud. Tu gardes le reste sous ton manteau, pour la chaleur.
vignette-8H =
    De la vapeur monte d’un cercle de pierres, près de la rivière. Tu plonges jusqu’au menton, et les lieues quittent tes jambes.
    Le bassin sent le fer et brûle presque. Des douleurs oubliées s’en vont avec les autres.
    Tu flottes dans une eau chauffée sous la montagne. Quand tu en sors, tes coupures sont refermées.
vignette-9H =
    Au sommet de la côte, toute la chaîne se dresse, de la neige sur chaque épaule. Tu en oublies ta fatigue.
    Les nuages se lèvent, et les cimes rougeoient d’un bout à l’autre. Tu sais maintenant d’où vient leur nom.
    Le vent descend de la Sangre de Cristo, parfumé de neige et d’épicéa. Tu le respires à pleins poumons.
vignette-10H =
    L’épaisseur des murs d’adobe égale ta taille. Tu restes parmi les cierges jusqu’à n’avoir plus mal.
    Au mur du sanctuaire pendent les béquilles de gens rentrés à pied. Tu ressors avec un poids en moins.
    Des pèlerins te font une place sur le banc. Quelqu’un te lave les pieds, et s’en va avant ton merci.
vignette-JH =
    Un vieil homme t’invite dans sa grotte. Il te sert un atole de maïs bleu, et répare ta botte pendant que tu bois.
    L’ermite suit ta poussière depuis la rivière. La soupe est prête, ses conseils sur le col aussi.
    L’ermite possède une lanterne, une couverture et un bâton. Il te prête la couverture et t’oblige à garder le bâton.
vignette-QH =
    La guérisseuse te prend le pouls et cherche sa racine d’oshá. Ses mains trouvent chaque mal, même ceux que tu as tus.
    Sous des poutres chargées d’herbes, elle tiédit un baume de résine. Tu te relèves aussi solide qu’au jour du départ.
    Elle a mis au monde la moitié de la vallée et soigné l’autre. Elle panse tes plaies, prie pour toi et refuse ton argent.
vignette-KH =
    Une silhouette en cape de pèlerin marche près de toi sans laisser de traces. Là où son bâton touche le sol, il y a de l’or.
    Le saint du retable de ta grand-mère se tient sur le sentier, peinture comprise. Il sait ton nom, et te remplit les mains.
    Le ciel s’ouvre comme une niche de fer-blanc. Quand tu y vois de nouveau, tes plaies ont disparu, et ton sac est lourd.
vignette-AD =
    Une pièce gît dans l’ornière, si usée que le roi n’a plus de visage.
    Tu t’arrêtes pour ôter un caillou de ta botte, et trouves un vieux réal dans la poussière.
    Des fourmis ont bâti autour d’une piécette. Elles n’ont pas l’air d’en avoir besoin.
vignette-2D =
    Une lanterne pend à un genévrier mort. Quelqu’un y a poinçonné tout un ciel d’étoiles.
    Quelque chose cliquette dans les buissons : une lanterne taillée dans une boîte à saindoux, et finement.
    Tu frottes la suie d’une lanterne abandonnée, et des rosettes de fer-blanc naissent sous ton pouce.
vignette-3D =
    Un éperon d’argent gît au bord du sentier. Sa molette tourne encore.
    Un cavalier a chuté ici, est rentré en boitant, et n’est jamais revenu chercher son éperon.
    Tu suis un léger tintement jusqu’à un piquet, où un éperon se balance au vent.
vignette-4D =
    La dernière pluie a entaillé la berge et laissé une pierre couleur de ciel.
    Tu mouilles du pouce un caillou terne, et il vire au bleu-vert profond.
    Un blaireau a creusé. Dans la terre rejetée gît un morceau de turquoise.
vignette-5D =
    Tu rinces ton assiette dans le ruisseau, et un fil jaune reste au fond.
    Derrière un rocher, là où le courant ralentit, le sable noir est tacheté d’or.
    Tu laves le sable jusqu’à ne plus sentir tes mains. Le dernier tour laisse une pépite comme un grain de maïs.
vignette-6D =
    Une sacoche gît sous un genévrier, raidie par les saisons. Les souris ont mangé les lettres et laissé les pièces.
    Un âne errant te laisse ôter le sac qu’il a porté toute l’année. Ça tinte. L’âne ne se retourne pas.
    La sacoche porte la marque d’un ranch disparu depuis longtemps. L’argent qu’elle contient est toujours bon.
vignette-7D =
    Un chariot repose sur son essieu, bien loin de Santa Fe. Sous le calicot pourri, la caisse du marchand.
    On a détaché les bœufs et laissé la charge. Tu prends les cuillères d’argent et laisses le piano.
    La bâche déchirée claque contre les arceaux. Une planche ne sonne pas comme les autres.
vignette-8D =
    Une dalle est tombée de la falaise. Sur la pierre neuve court une veine brillante, large comme ton doigt.
    Tu t’appuies sur une saillie de quartz blanc, qui s’effrite. Elle est toute cousue d’or.
    Tu creuses le filon à en émousser ton couteau. Il s’enfonce dans la montagne, et tu te forces à arrêter.
vignette-9D =
    Le puits souffle un air froid. À l’entrée, un wagonnet attend, chargé, comme si la cloche venait de sonner.
    Les étais gémissent au-dessus de toi. Tu remplis tes poches à la table de tri et recules sans bruit.
    Quelque chose frappe, au fond des vieilles galeries. Tu prends le minerai près de l’entrée, sans répondre.
vignette-10D =
    L’arroyo a mis au jour toute une charge de lingots d’argent, frappés de la couronne d’Espagne.
    Une croix est gravée dans la roche, comme le disait la vieille histoire. Dessous, les réaux s’empilent comme des tortillas.
    La solde de la garnison n’a jamais atteint le fort. La voici, noire de vieillesse, et plus lourde que tu ne l’espérais.
vignette-JD =
    Une petite flamme bleue se tient au sol sans rien brûler. Tu creuses là, comme le conseillent les anciens, et heurtes un couvercle.
    Dans le mur d’un ranch écroulé, une brique bouge. Derrière, un coffre a survécu à son secret.
    Les bandits l’ont bien caché, sans jamais s’accorder sur l’endroit. Tu le trouves en t’asseyant dessus.
vignette-QD =
    Sur une corniche trône un crâne d’or massif, travail d’orfèvre aux yeux d’œillets d’Inde. Il semble ravi d’avoir de la visite.
    Des hommes ont passé leur vie à chercher La Calavera de Oro. Tu ne cherchais qu’un abri contre le vent.
    Le crâne d’or est tiède, et lourd comme une enclume. Tu l’enroules dans ta couverture pour qu’il cesse de te sourire.
vignette-KD =
    Un bel inconnu attend au carrefour, avec une pièce et un dé. Sous son fin pantalon, un sabot. « Choisis », dit-il.
    Le violoneux cesse de jouer et ouvre un sac d’or. « Un petit pari », dit-il. Derrière toi, le sentier a disparu.
    Un monsieur en noir a dressé une table sur la route. Ses gants fument. Il demande si tu préfères l’argent ou l’os.
vignette-AC =
    Tu frôles à peine le cactus. Un morceau décide de t’accompagner.
    Une épine traverse le côté de ta botte, et s’y casse.
    Tu arraches un bout de cactus de ta manche. Le voilà dans ta main.
vignette-2C =
    La pente se dérobe, et tu la descends sur les paumes.
    Une pierre plate bascule. Ta cheville aussi.
    Dans l’éboulis, tu recules d’un demi-pas à chaque pas. Le schiste t’ouvre le genou.
vignette-3C =
    Un tourbillon traverse la plaine, change d’avis, et fonce droit sur toi.
    Le vent se dresse et tournoie. Il t’emplit les yeux de sable et te fouette d’herbes sèches.
    Le tourbillon emporte ton chapeau. Tu le poursuis à travers toutes les épines de la plaine.
vignette-4C =
    Un fil se referme sur ta cheville, et un arbrisseau se redresse. C’était pour un coyote.
    Les feuilles sont un peu trop bien rangées. Tu le remarques quand la boucle se serre.
    Le trappeur a quitté le pays depuis des années. Son collet travaille toujours sans lui.
vignette-5C =
    Tu cherches une prise, et la corniche crépite. Le crotale est plus vif que toi.
    Le crotale prévient loyalement. Avec le vent, tu ne l’entends pas.
    Ce que tu prenais pour un rouleau de corde frappe juste au-dessus de ta botte. Ta jambe se met à brûler.
vignette-6C =
    Tu as bu ta dernière gorgée en comptant sur ce point d’eau. C’est une assiette de boue craquelée.
    Tu creuses là où était l’eau, jusqu’à l’épaule. Le sable est sec tout du long.
    Un bœuf est arrivé au point d’eau avant toi. Un an avant, à peu près. Ta langue enfle dans ta bouche.
vignette-7C =
    Le nuage verdit. Des grêlons gros comme des œufs te surprennent sur la mesa nue.
    Tu l’entends venir sur la plaine comme un troupeau. Pas d’autre abri que tes bras.
    La grêle réduit les buissons en brindilles, puis s’occupe de toi.
vignette-8C =
    Un caillou passe en rebondissant, puis un autre. Tu lèves les yeux quand la paroi lâche.
    Un claquement, comme un coup de fusil. Un rocher emporte le sentier, et ses petits frères t’emportent.
    La corniche tenait depuis avant les hommes. Elle cède sous toi.
vignette-9C =
    Tes cheveux se dressent et ta boucle bourdonne. Puis la crête devient blanche.
    La foudre fend le pin voisin et vient chercher le reste par le sol. Un goût de fer t’emplit la bouche.
    Au-dessus des derniers arbres, rien n’est plus haut que toi sur la montagne. L’orage l’a remarqué.
vignette-10C =
    La neige ferme le col devant toi, puis derrière. Tu ne sens plus tes mains.
    Tu patauges des heures dans le blanc, et tombes sur des traces fraîches. Ce sont les tiennes.
    Le vent pousse la neige par chaque couture de ton manteau. L’endroit commence à sembler bon pour s’allonger.
vignette-JC =
    Il n’a pas plu ici, mais dans la montagne, si. L’arroyo débouche du virage, brun et plein d’arbres.
    Tu sens la terre mouillée et entends des rochers s’entrechoquer. L’eau atteint la berge avant toi.
    Une langue d’écume glisse sur le sable sec. Derrière vient tout l’orage, jusqu’à la taille.
vignette-QC =
    Un cri monte de la rivière : une mère appelle ses enfants. Il te traverse comme de l’eau glacée, et tes mains s’ouvrent.
    Les pleurs semblent lointains, et on t’a appris ce que cela veut dire. Tu cours à t’en arracher le sac du dos.
    Elle gémit le long de l’acequia, et tous tes vieux chagrins reviennent. Tu ne remarques pas ce qui glisse dans l’eau.
vignette-KC =
    Tu suis des traces de coyote dans un canyon sans issue. En chemin, elles deviennent des pieds nus. La sortie a changé de place.
    Tu repasses devant le même arbre mort, encore et encore, jusqu’à flancher. Chaque fois, plus de traces couvrent les tiennes.
    Les insectes se taisent. Un cercle de traces fraîches t’entoure, et tes forces s’écoulent dans le silence.
vignette-AS =
    Une lueur pâle, pas plus grande qu’une flamme de bougie, flotte sur le sentier. Elle ne te laisse pas passer.
    Quelque chose de petit tire ta manche et chuchote ton nom, en l’écorchant un peu.
    Un filet de lumière froide tourne autour de tes chevilles, comme un chat malintentionné.
vignette-2S =
    Un corbeau se pose sur un piquet et tousse comme un vieillard. Il n’a pas d’ombre.
    Le même corbeau attendait à chaque tournant. Cette fois, il ouvre les ailes en travers du chemin.
    On voit la mesa à travers le corbeau. Il t’examine, cherchant par où commencer.
vignette-3S =
    Un nœud du genévrier s’ouvre, et c’est un œil. Tu commences à avoir mal à la tête.
    Quelque chose admire tes bonnes bottes et ta bonne santé. Tu sens le mauvais œil se poser sur ta nuque.
    Un œil flotte au-dessus du sentier, seul reste d’une âme envieuse. Il ne cille pas.
vignette-4S =
    Sur la branche morte, le hibou tourne la tête. Il a le visage de quelqu’un à qui tu dois de l’argent.
    Un hibou appelle, et il y a des mots dans son cri. Ils parlent de toi.
    Un hibou grand comme un enfant se laisse tomber sur le sentier et marche vers toi.
vignette-5S =
    Des boules de feu bondissent sur la plaine, sans brûler l’herbe. Elles ralentissent en te voyant.
    Un feu dévale la colline, traverse le sentier, et remonte le barrer.
    Des flammes vertes sortent de l’arroyo et se déploient en demi-cercle, comme font les loups.
vignette-6S =
    Un chien noir se tient sur la route, traînant une chaîne. À chaque regard, il est plus grand.
    Le grondement monte par tes semelles. Les yeux du chien sont des braises.
    Le chien d’un mort garde encore un portail sans clôture ni maison. Le sentier passe par le portail.
vignette-7S =
    Un marcheur encapuchonné te précède depuis une demi-lieue. Il s’arrête, se retourne, et la capuche est vide.
    Une forme en linceul te demande le chemin d’un village écroulé depuis longtemps. Ta réponse lui déplaît.
    L’ombre attend à la fourche, grande et grise. Elle cherche quelqu’un pour marcher à sa place.
vignette-8S =
    Un galop, sans poussière. Le cavalier s’arrête en travers du sentier, et le vent traverse l’homme et le cheval.
    Un vaquero mort rassemble encore les bêtes égarées. Il déroule son lasso et te regarde.
    Le cheval n’est que côtes, le cavalier que cape. Ils dévalent la crête au galop, sans un bruit.
vignette-9S =
    Une armure rouillée sort de l’arroyo, ruisselante de sable. Elle cherche toujours les cités d’or.
    Un soldat d’une expédition oubliée exige le mot de passe. Sous son casque, rien que la nuit.
    Il a fait dans cette vallée ce qu’aucun prêtre ne pardonnerait. Il tire l’épée, comme devant tous ceux qui ont suivi.
vignette-10S =
    L’ombre de la mesa se lève. Elle recueille les égarés depuis des siècles, et il lui reste une place pour toi.
    Toutes les malédictions lancées sur cette route se sont fondues en une seule forme. Elle se penche pour mieux te voir.
    Le givre court sur les pierres. Une chose plus haute que les pins étend les bras d’une crête à l’autre.
vignette-JS =
    Les chèvres gisent dans l’enclos, sans une goutte versée. Sur le mur, une chose épineuse lève la tête, encore assoiffée.
    Tu crois voir un coyote malade, puis les épines se dressent sur son dos. El Chupacabra flaire ton pouls dans l’air.
    Gris, pelé et vif, il file sur les rochers comme un lézard. Il en a assez des chèvres.
vignette-QS =
    Une femme en blanc se tient dans le gué et fouille l’eau. Elle lève les yeux, et te prend pour son enfant.
    Sa robe n’a jamais séché. « Les as-tu vus ? » demande La Llorona, et la rivière te monte aux genoux.
    Les pleurs cessent, et c’est pire. Elle est entre toi et la berge, les bras tendus.
vignette-KS =
    Quelque chose règle son pas sur le tien, derrière les genévriers. Tu t’arrêtes, il en fait un de plus. Puis, les yeux.
    Devant toi, les traces sont fraîches, et changent en chemin. Le vent tombe. On te regarde.
    Pas un oiseau, pas un insecte, pas même le bruit de tes pas. Des yeux luisent dans les fourrés, trop haut pour un coyote.
vignette-X1 =
    L’acequia remonte la pente et les buissons fleurissent en bleu. Après, ton corps et ton sac ne sont plus comme avant.
    Les pierres s’envolent comme du duvet de peuplier. Quelque chose te mélange comme un jeu de cartes, et garde une part pour sa peine.
    Soleil et lune échangent leurs places, puis les reprennent. Tu as les bleus de quelqu’un d’autre, et un trou à ta poche.
vignette-X2 =
    Une porte bleue se dresse en plein vent, sans maison. Tu la franchis et ressors indemne, les mains vides.
    Sous l’arche de pierre s’ouvre un autre ciel. Il te laisse passer, mais rien de ce que tu possèdes.
    Tu passes une porte de lumière et ressors sur le même sentier. Toutes tes plaies sont restées derrière, et ton sac aussi.
