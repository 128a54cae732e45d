rules-tab-summary = Resumo
rules-tab-details = Detalhes
rules-tab-cards = Cartas
rules-pick-suit = Escolha um naipe
rules-pick-card = Escolha uma carta

sendero-rules-aim = Percorra uma trilha de **{ $cards } cartas**, uma por vez. Chegue ao fim com vida para vencer. Vencendo ou não, suas **Relíquias** são sua pontuação.
sendero-rules-start = Você parte com **{ $vida } de Vida**, sua saúde, e **{ $fuerza } de Fuerza**, sua força para lutar.
sendero-rules-suits = { $hearts } Copas curam.
    { $diamonds } Ouros trazem Relíquias.
    { $clubs } Paus machucam.
    { $spades } Espadas são inimigos: ataque ou fuja.
    { $jokers } Curingas redefinem sua Vida e sua Fuerza, mas custam Relíquias.
sendero-rules-credit = -# A Trilha do Norte, um jogo de Ronald Roybal.
sendero-rules-fights = **Lutas**
    Uma escolha decide a luta. Para atacar, você gasta 1 de Fuerza a cada { $hpPerFuerza } PV do inimigo, arredondando para cima, e perde em Vida o dano dele ÷ { $woundDivisor }, arredondando para baixo. Para fugir, perde { $fleeFuerza } de Fuerza e leva o dano inteiro. Sempre dá para fugir.
sendero-rules-bargain = **O Trato do Diabo** (K♦️)
    Jogue a moeda ou o dado. Cara, ou { $roll } ou mais, rende { $prize } Relíquias. Qualquer outro resultado custa { $price } de Vida.
sendero-rules-limits = **Limites**
    A Vida vai até { $maxVida } e a Fuerza até { $maxFuerza }, e nada fica abaixo de 0. Com 0 de Vida a jornada está perdida, mesmo na última carta.
sendero-rules-run = **Sua jornada**
    Você tem uma em cada servidor, e ela espera por você. `/sendero start` a traz de volta.
sendero-rules-crossroads-tab = Encruzilhada
crossroads-rules-fork = **A Encruzilhada**
    Duas cartas ficam à mostra. Encare uma delas, pelas regras de sempre. A outra espera, e uma nova é virada ao lado. No fim, é preciso encarar todas as { $cards }, então guarde a cura para quando precisar e enfrente o perigo enquanto aguenta.
crossroads-rules-daily = **A trilha do dia**
    `/sendero daily` é uma tentativa por dia, com o mesmo baralho e a mesma sorte para todo o servidor. Quem sobrevive fica na frente, por ordem de Relíquias. Vá até o fim, ganhando ou perdendo, para manter sua sequência.
crossroads-rules-practice = **Treino**
    `/sendero start` com `trail:crossroads` embaralha um jogo novo, sem ranking.
crossroads-rules-credit = -# A Encruzilhada é a variante do Viajero para o jogo de Ronald Roybal.

onepath-rules-aim = Jogue todas as suas cartas antes dos outros. De { $minSeats } a { $maxSeats } pessoas recebem **{ $handSize } cartas** cada.
onepath-rules-turn = **Na sua vez,** cubra a Carta da Mesa, a do topo do descarte, com uma do mesmo **naipe** ou **número**, ou com o curinga **Abaddon**. { $mayDraw ->
    [yes] Ou compre uma carta.
   *[no] Se puder jogar, tem de jogar. Se não, recebe uma carta do monte.
} Cada **Elegia** tem um efeito, explicado na sua mão.
onepath-rules-scoring = **Quando alguém bate,** as cartas na sua mão custam pontos, então livre-se primeiro das mais caras. O **menor total** vence a partida.
onepath-rules-not-the-authors = Estas são do Viajero, e não do jogo original.
onepath-rules-credit = Um jogo de cocodragon.7916.
onepath-rules-our-deck = Este baralho é uma reconstrução.
onepath-rules-other-deck = O baralho desta mesa é { $name }, com { $cards } cartas.
onepath-rules-setting = **Cais da Sereia**
    Nesta costa de Orr, em Guild Wars 2, cinco deuses têm cada um seu Relicário. Cada naipe é um deles, com as criaturas que o assombram.
onepath-rules-dirges = **Elegias**
    Você é uma Sereia, e o Santuário dos Ecos responde ao seu canto.
onepath-rules-reverses-or-skips = O jogo muda de sentido. Com duas pessoas, a outra perde a vez.
onepath-rules-our-costs = **Quanto custa uma carta**
    Uma criatura custa seu número, mas as de Balthazar custam o dobro, e as de Lyssa, o numerozinho no rodapé, que sua mão mostra entre parênteses. Uma Elegia não custa nada, e um Abaddon, { $abaddon }. A medalha de um aliado desconta pontos: bronze { $bronze }, prata { $silver }, ouro { $gold }. Uma mão nunca vale menos de 0.
onepath-rules-other-costs = **Quanto custa uma carta**
    Este baralho tem seus próprios Pontos de Penalidade, que aparecem na sua mão e em **Cartas**. Os negativos descontam pontos, mas uma mão nunca vale menos de 0.
onepath-rules-matching = **O que combina**
    Elegias e aliados não têm número e { $kindsMatch ->
        [yes] combinam pelo naipe ou, por regra da casa, pelo tipo.
       *[no] só combinam pelo naipe.
    } { $playDrawn ->
        [yes] Por regra da casa, se a carta que você teve de comprar combina, é jogada na hora.
       *[no] A carta comprada espera sua próxima vez.
    } Quando o monte acaba, o descarte é virado e forma um novo.
onepath-rules-clock = **O relógio**
    Cada jogada tem { $quickSeconds } segundos, { $normalSeconds } segundos ou { $slowHours } horas, conforme o ritmo da mesa. Depois, o computador joga por você. Se o tempo esgotar { $misses } vezes, ele fica no seu lugar até você tocar em **Voltei**. Se você joga só contra computadores, não há relógio.
onepath-rules-copies = { $copies } no baralho

house-rules-title = Regras da casa
preset-rulebook-about = O jogo como foi escrito.
preset-brisk-about = Nossas regras da casa para rodadas mais curtas: metade do tempo, a dois.
house-rules-hand-size = { $cards } cartas por pessoa
house-rules-in-place-of = O regulamento dá { $cards }.
house-rule-playDrawn-name = Comprou, jogou
house-rule-playDrawn-rule = Se nada combina e você compra uma carta que serve, joga na hora.
house-rule-mayDraw-name = Compra livre
house-rule-mayDraw-rule = Você pode comprar uma carta em vez de jogar, o que encerra sua vez.
house-rule-kindsMatch-name = Tipos combinam
house-rule-kindsMatch-rule = Qualquer Elegia vai sobre Elegia, e qualquer aliado sobre aliado.
house-rule-reverseSkips-name = Inverter pula a vez
house-rule-reverseSkips-rule = Com duas pessoas, a Elegia da Confusão pula a vez da outra.
house-rules-deck = Baralho: { $name }
house-rules-our-deck = Baralho padrão
house-rules-withdrawn = Como era quando esta mesa o escolheu.
house-rules-menu-preset = Sua combinação de regras
house-rules-menu-hand = Cartas distribuídas
house-rules-menu-switches = Adicionar regras da casa
house-rules-menu-deck = Baralho
