table-setting = Cinco Relicários despertam no Cais da Sereia.
table-round = Rodada { $round }
table-round-of = Rodada { $round } de { $rounds }
table-round-to = Rodada { $round }, limite de { $limit }
table-turn-of = Vez de { $name }
table-ends = acaba { $time }
table-paused = ⏸️ Em pausa
table-any-card-opens = Qualquer carta abre
table-call-card = Carta da Mesa: { $card }
table-match = { $or ->
    [number] Jogue **{ $suit }** ou **{ $number }**
    [dirge] Jogue **{ $suit }** ou **qualquer Elegia**
    [ally] Jogue **{ $suit }** ou **um aliado** (medalha)
   *[nothing] Jogue **{ $suit }**
}
table-call-alt = A Carta da Mesa é { $card }, e o naipe a seguir é { $suit }
table-cards = { $cards ->
    [0] { $cards } cartas
    [one] { $cards } carta
   *[other] { $cards } cartas
}
table-points = { $points ->
    [0] { $points } pts
    [one] { $points } pt
   *[other] { $points } pts
}
table-last-card = última carta!
table-out = fora
table-host = host
table-clockwise = ⬇️ A vez desce pela lista
table-anticlockwise = ⬆️ A vez sobe pela lista
table-draw-pile = Monte { $cards }
table-next-round-joins = Para a próxima rodada: { $names }
dirge-effect-resurrection = Você deve recuperar um descarte.
dirge-effect-good-fortune = Você pode jogar mais uma carta qualquer.
dirge-effect-quickness = Quem vem depois perde a vez.
dirge-effect-confusion = O jogo muda de sentido.
dirge-effect-destruction = Cada rival compra uma carta.
table-no-confusion = Sem efeito a dois
table-wild = Curinga: escolha o naipe
table-abaddon = Vai sobre qualquer carta, e você escolhe o naipe.
table-ally = Um aliado. Se estiver na sua mão no fim da rodada, desconta { $medal } pontos.
table-my-hand = Minha mão
table-im-back = Voltei
table-resume = Retomar
table-making-thread = Abrindo um tópico…
table-playing-in = Em jogo em { $thread }
table-arrival = { $mentions } { $table }: as cartas foram dadas.
table-reminder = { $mention }, é sua vez em One Path Ends
table-paused-notice = ⏸️ Todo mundo está ausente, então esta partida de One Path Ends está pausada. Quem tem cartas nela pode retomá-la.
table-resume-later = Você entra na próxima rodada. Só quem tem cartas pode retomar esta partida.
table-no-table = Não há mesa neste canal. `/onepath join` abre uma.

hand-you = Você
hand-your-turn = Sua vez
hand-no-match = Nada combina: comprando…
hand-playing-drawn = Combina: jogando…
hand-only-move = Fazendo sua única jogada…
hand-holding = { $points ->
    [0] { $points } pts na mão
    [one] { $points } pt na mão
   *[other] { $points } pts na mão
}
hand-goal = 🎯 Esvazie a mão antes dos outros. Cada carta que sobra custa os pontos que mostra, e o menor total vence.
hand-name-suit = Escolha um naipe
hand-question-second-card = Jogar mais uma ou parar?
hand-question-take = Recuperar qual descarte?
hand-question-suit = Qual é o próximo naipe?
hand-pick-to-play = Escolha uma carta para jogar
hand-pick-to-take = Escolha uma carta para recuperar
hand-draw = Comprar
hand-pass = Passar
hand-stop = Parar
hand-back = Voltar
hand-hint = Dica
hand-more = Mais
hand-refresh = Atualizar
hand-alt = { $cards ->
    [0] Suas { $cards } cartas, cada uma custando
    [one] Sua carta, que custa
   *[other] Suas { $cards } cartas, cada uma custando
} o próprio número, salvo indicação. { $list }
hand-cost = Se a rodada acabasse agora, suas cartas custariam { $points ->
    [0] **{ $points } pts**.
    [one] **{ $points } pt**.
   *[other] **{ $points } pts**.
}
hand-away = Um computador está jogando por você.
hand-last-to-stay = As outras pessoas saíram, e computadores jogam as cartas delas. Termine a partida para ficar à frente.
hand-plays-in = Esta mesa mudou para { $thread }
hand-no-seat = Você não tem mais lugar nesta mesa. `/onepath join` encontra outra.
hand-left = Você saiu desta partida.
hand-removed = Removeram você desta mesa.
hand-out-on-points = **Você chegou ao limite e está fora.** O resto da mesa continua.
hand-game-over = **A partida acabou.**
hand-overridden = Você já estava nesta partida, então valem os ajustes dela, e não suas novas opções. `/onepath leave` a abandona.

log-played = { $you ->
    [yes] Você
   *[no] { $name }
} jogou { $card }
log-suit-is = o naipe é { $suit }
log-others-draw = cada rival compra
log-took = { $you ->
    [yes] Você
   *[no] { $name }
} recuperou { $card }
log-drew = { $you ->
    [yes] Você
   *[no] { $name }
} comprou uma carta
log-drew-card = Você comprou { $card }
log-passed = { $you ->
    [yes] Você
   *[no] { $name }
} não tinha o que jogar nem o que comprar
log-stopped = { $you ->
    [yes] Você
   *[no] { $name }
} não jogou uma segunda carta
log-skipped = { $you ->
    [yes] Você
   *[no] { $name }
} perdeu a vez
log-went-out = { $you ->
    [yes] Você
   *[no] { $name }
} bateu
log-reversed = O jogo mudou de sentido
log-refilled = O descarte virou o novo monte
log-timed-out = o tempo acabou
log-brief-took = { $you ->
    [yes] Você
   *[no] { $name }
} pegou { $card }
log-brief-drew = { $name } comprou
log-brief-passed = { $you ->
    [yes] Você
   *[no] { $name }
} passou
log-brief-skipped = { $you ->
    [yes] Você
   *[no] { $name }
} perdeu a vez

refusal-not-your-turn = Ainda não é sua vez.
refusal-only-watching = Você não tem lugar nesta mesa da noite de jogos, mas pode assistir.
refusal-no-hints = As dicas são para partidas em que só uma pessoa entrou.
