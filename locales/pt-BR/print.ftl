print-points = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}
print-rules = Jogue todas as suas cartas antes dos outros. As que sobram na sua mão quando alguém bate custam Pontos de Penalidade.
    Para { $least } a { $most } pessoas. Imprima em 100%, frente e verso, virando pela borda longa, e corte entre as marcas.
    # Dar as cartas
    Embaralhe e dê { $cards } cartas a cada pessoa. O resto é o monte. Quem está à esquerda de quem deu abre com qualquer carta, e o jogo segue no sentido horário. A cada rodada, dá as cartas a próxima pessoa à esquerda.
    # Sua vez
    Cubra a Carta da Mesa, a do topo do descarte, com uma do mesmo naipe ou número. Elegias e aliados não têm número e só combinam pelo naipe. Um Abaddon vai sobre qualquer carta, e você escolhe o naipe a seguir.
    Se puder jogar, tem de jogar. Se não, compre uma carta, e sua vez acaba. Quando o monte acabar, deixe a Carta da Mesa e vire os outros descartes, sem embaralhar.
    # Elegias
print-scoring = # Pontuação
    A rodada acaba assim que alguém joga sua última carta. Se for uma Elegia da Destruição, os outros ainda compram.
    Some as cartas da sua mão. Cada uma custa os pontos no meio do rodapé. Sem nada ali, custa seu número; uma Elegia não custa nada, e a medalha de um aliado desconta pontos. Uma mão nunca vale menos de 0.
    Joguem um número combinado de rodadas, e o menor total vence. Ou combinem um limite, como 100: quem chega a ele sai, e vence quem restar.
print-credits = One Path Ends é um jogo de cocodragon.7916, ambientado em Guild Wars 2, da ArenaNet. Esta página traz as regras nas palavras do Viajero.
    { $ours ->
        [yes] Este baralho é uma reconstrução do Viajero, e não a lista de cartas original.
       *[no] Este baralho é “{ $name }”. O do Viajero, que serve de base aos outros, é uma reconstrução do original.
    }
    Ícones de Lorc, Delapouite e outros artistas do game-icons.net, sob a CC BY 3.0 (creativecommons.org/licenses/by/3.0), com novas cores e contorno.
print-score-sheet = Folha de pontos
print-score-how = Escreva os nomes no alto e, abaixo, os Pontos de Penalidade de cada rodada. O menor total vence.
print-total = Total

print-trail-rules = Embaralhe um baralho comum com os dois curingas (defina qual é qual) e vire uma carta por vez. Comece com { $vida } de Vida, { $fuerza } de Fuerza e sem Relíquias, marcando com moedas nas escalas abaixo, das quais nenhum valor sai. Metades arredondam para baixo. Em espadas, ataque se tiver Fuerza, ou fuja. No Rei de Ouros, jogue moeda ou dado: cara, ou { $roll } ou mais, ganha. Com 0 de Vida você perde; após a última carta, vence. Sua pontuação é sempre o total de Relíquias.
print-trail-bargain = +{ $prize } Relíquias ou −{ $price } Vida
print-trail-credits = Um jogo de Ronald Roybal, nas palavras do Viajero. Ícones dos artistas do game-icons.net, sob a CC BY 3.0, com novas cores.
