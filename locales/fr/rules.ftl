rules-tab-summary = En bref
rules-tab-details = Détails
rules-tab-cards = Cartes
rules-pick-suit = Choisis une couleur
rules-pick-card = Choisis une carte

sendero-rules-aim = Parcours un sentier de **{ $cards } cartes**, une à une. Arrive au bout en vie pour gagner. Dans tous les cas, tes **Reliques** font ton score.
sendero-rules-start = Tu pars avec **{ $vida } Vida**, ta vie, et **{ $fuerza } Fuerza**, ta force au combat.
sendero-rules-suits = { $hearts } Les cœurs te soignent.
    { $diamonds } Les carreaux rapportent des Reliques.
    { $clubs } Les trèfles te blessent.
    { $spades } Les piques sont des ennemis : attaque ou fuis.
    { $jokers } Les jokers réinitialisent ta Vida et ta Fuerza, au prix de Reliques.
sendero-rules-credit = -# Le Sentier du Nord, un jeu de Ronald Roybal.
sendero-rules-fights = **Combats**
    Un seul choix règle le combat. Pour attaquer, tu dépenses 1 Fuerza par tranche entamée de { $hpPerFuerza } PV de l’ennemi, et tu perds en Vida ses dégâts ÷ { $woundDivisor }, arrondis à l’inférieur. Pour fuir, tu perds { $fleeFuerza } Fuerza et subis tous ses dégâts. Tu peux toujours fuir.
sendero-rules-bargain = **Le Marché du Diable** (K♦️)
    Lance une pièce ou le dé. Face, ou { $roll } et plus, rapporte { $prize } Reliques. Tout le reste coûte { $price } Vida.
sendero-rules-limits = **Limites**
    La Vida plafonne à { $maxVida } et la Fuerza à { $maxFuerza }, et rien ne descend sous 0. À 0 Vida, le voyage est perdu, même sur la dernière carte.
sendero-rules-run = **Ton voyage**
    Tu en as un par serveur, et il t’attend. `/sendero start` le fait revenir.
sendero-rules-crossroads-tab = Carrefour
crossroads-rules-fork = **Le Carrefour**
    Deux cartes sont face visible. Affronte l’une d’elles, selon les règles habituelles. L’autre attend, et une nouvelle est retournée à côté. Il faudra passer par les { $cards } : garde les soins pour tes blessures, et brave le danger tant que tu peux l’encaisser.
crossroads-rules-daily = **Le sentier du jour**
    `/sendero daily`, c’est un essai par jour, avec le même paquet et la même chance pour tout le serveur. Les survivants d’abord, par Reliques. Termine-le, gagné ou perdu, pour garder ta série.
crossroads-rules-practice = **Entraînement**
    `/sendero start` avec `trail:crossroads` mélange un nouveau paquet, hors classement.
crossroads-rules-credit = -# Le Carrefour est une variante du jeu de Ronald Roybal propre à Viajero.

onepath-rules-aim = Joue toutes tes cartes avant les autres. De { $minSeats } à { $maxSeats } personnes reçoivent **{ $handSize } cartes** chacune.
onepath-rules-turn = **À ton tour,** couvre la Carte d’appel, au sommet de la défausse, d’une carte de même **couleur** ou de même **numéro**, ou du joker **Abaddon**. { $mayDraw ->
    [yes] Ou pioche une carte.
   *[no] Si tu peux jouer, tu dois le faire. Sinon, une carte est piochée pour toi.
} Une **Complainte** a un effet, que ta main t’indique.
onepath-rules-scoring = **Quand quelqu’un vide sa main,** les cartes qui te restent coûtent des points : défais-toi d’abord des plus chères. Le **plus petit total** gagne la partie.
onepath-rules-not-the-authors = Elles sont propres à Viajero, et ne viennent pas du jeu d’origine.
onepath-rules-credit = Un jeu de cocodragon.7916.
onepath-rules-our-deck = Ce paquet est une reconstitution.
onepath-rules-other-deck = Le paquet de cette table est { $name }, avec { $cards } cartes.
onepath-rules-setting = **Rivage des Sirènes**
    Sur cette côte d’Orr, dans Guild Wars 2, cinq dieux ont chacun un Reliquaire. Chaque couleur est l’un d’eux, avec les créatures qui le hantent.
onepath-rules-dirges = **Complaintes**
    Tu es une Sirène, et le Chœur des Échos répond à ton chant.
onepath-rules-reverses-or-skips = Le jeu change de sens. À deux, l’autre passe son tour.
onepath-rules-our-costs = **Ce que coûte une carte**
    Une créature coûte son numéro, mais celles de Balthazar coûtent le double, et celles de Lyssa le petit nombre au bas de la carte, que ta main montre entre parenthèses. Une Complainte ne coûte rien, et un Abaddon { $abaddon }. La médaille d’un allié retire des points : bronze { $bronze }, argent { $silver }, or { $gold }. Une main ne vaut jamais moins de 0.
onepath-rules-other-costs = **Ce que coûte une carte**
    Ce paquet fixe ses propres points de pénalité, visibles dans ta main et sous **Cartes**. Les négatifs retirent des points, mais une main ne vaut jamais moins de 0.
onepath-rules-matching = **Ce qui va sur quoi**
    Complaintes et alliés n’ont pas de numéro, et { $kindsMatch ->
        [yes] suivent la couleur ou, par règle maison, le type.
       *[no] ne suivent que la couleur.
    } { $playDrawn ->
        [yes] Par règle maison, une carte jouable que tu as dû piocher est jouée aussitôt.
       *[no] Une carte piochée attend ton prochain tour.
    } Quand la pioche est vide, on retourne la défausse pour en faire une nouvelle.
onepath-rules-clock = **Le chrono**
    Un tour dure { $quickSeconds } secondes, { $normalSeconds } secondes ou { $slowHours } heures, selon le rythme de la table. Ensuite, l’ordi joue pour toi. Après { $misses } tours manqués, il garde ta place jusqu’à ce que tu appuies sur **Me revoilà**. En solo contre des ordis, pas de chrono.
onepath-rules-copies = { $copies } dans le paquet

house-rules-title = Règles maison
preset-rulebook-about = Le jeu tel qu’il a été écrit.
preset-brisk-about = Nos règles maison pour des manches plus courtes : moitié moins longues à deux.
house-rules-hand-size = { $cards } cartes par personne
house-rules-in-place-of = La règle d’origine en donne { $cards }.
house-rule-playDrawn-name = Piochée, jouée
house-rule-playDrawn-rule = Si tu n’as rien à jouer et pioches une carte jouable, tu la joues aussitôt.
house-rule-mayDraw-name = Pioche libre
house-rule-mayDraw-rule = Tu peux piocher au lieu de jouer, ce qui met fin à ton tour.
house-rule-kindsMatch-name = Type sur type
house-rule-kindsMatch-rule = Toute Complainte va sur une Complainte, et tout allié sur un allié.
house-rule-reverseSkips-name = Inversion = tour sauté
house-rule-reverseSkips-rule = À deux, la Complainte de Confusion fait passer son tour à l’autre.
house-rules-deck = Paquet : { $name }
house-rules-our-deck = Paquet standard
house-rules-withdrawn = Tel qu’il était quand cette table l’a choisi.
house-rules-menu-preset = Ton mélange de règles
house-rules-menu-hand = Cartes distribuées
house-rules-menu-switches = Ajouter des règles maison
house-rules-menu-deck = Paquet
