sendero-kind-rulebook = El Sendero del Norte
sendero-kind-crossroads = A Encruzilhada
sendero-kind-daily = Trilha do dia
sendero-stat-vida = Vida
sendero-stat-fuerza = Fuerza
sendero-stat-relics = Relíquias
sendero-change-vida = { $sign }{ $amount } Vida
sendero-change-fuerza = { $sign }{ $amount } Fuerza
sendero-change-relics = { $sign }{ $amount } { $amount ->
    [1] Relíquia
   *[other] Relíquias
}
sendero-suit-H = Copas: cura
sendero-suit-D = Ouros: tesouros
sendero-suit-C = Paus: perigos
sendero-suit-S = Espadas: inimigos
sendero-jokers = Curingas
sendero-move-draw = Virar
sendero-move-walk = Seguir
sendero-move-attack = Atacar
sendero-move-flee = Fugir
sendero-move-coin = Jogar moeda
sendero-move-die = Rolar dado
sendero-trailhead = A Trilha do Norte
sendero-aim = Sobreviva às { $cards } cartas e junte Relíquias. Vida é sua saúde, e Fuerza vence as lutas.
sendero-how-to-walk = **Virar** revela uma carta. **Seguir** vai até a próxima escolha, figura ou curinga.
sendero-author = Um jogo de Ronald Roybal
sendero-on-the-way = No caminho até aqui
sendero-already-full = A Vida já está cheia
sendero-no-change = Nada muda
sendero-becomes = { $stat }: agora { $value }
sendero-halved = As Relíquias caem pela metade
sendero-enemy = PV { $hp } · Dano { $damage }
sendero-facing = Você enfrenta: **{ $enemy }**
sendero-choose-in-fight = Qualquer escolha encerra a luta.
sendero-too-weak = 🚫 **Atacar** exige { $needed } de Fuerza, e você tem { $held }.
sendero-needs = exige { $fuerza } de Fuerza
sendero-fatal = { $move ->
    [attack] **Atacar** seria fatal.
   *[flee] **Fugir** seria fatal.
}
sendero-chose-attack = Você atacou
sendero-chose-flee = Você fugiu
sendero-stakes = Chances iguais: +{ $prize } Relíquias ou −{ $price } Vida
sendero-bargain = Cara, ou { $roll } ou mais no dado, rende **{ $prize } Relíquias**. Qualquer outro resultado custa { $fatal ->
    [yes] o que lhe resta, **{ $left } de Vida**, e seria ☠️ fatal.
   *[no] **{ $price } de Vida**.
} As chances são iguais, e não dá para recusar.
sendero-rolled = Você tirou { $number }
sendero-won-bargain = Você ganha
sendero-lost-bargain = O Diabo ganha
sendero-scene-alt = Uma cena da trilha no alto deserto, em moldura de lata: { $scene }
sendero-ending-alt = Um gráfico da jornada ao longo de { $drawn ->
    [0] { $drawn } cartas
    [one] { $drawn } carta
   *[other] { $drawn } cartas
}, que termina com { $vida } de Vida e { $relics } Relíquias
sendero-victory = 🌄 Você sobreviveu à trilha
sendero-defeat = 🕯️ Você caiu na trilha
sendero-score = Pontuação: { $relics ->
    [0] { $relics } Relíquias
    [one] { $relics } Relíquia
   *[other] { $relics } Relíquias
}
sendero-joker-took = { $joker } levou { $relics ->
    [0] **{ $relics } Relíquias**
    [one] **{ $relics } Relíquia**
   *[other] **{ $relics } Relíquias**
} na carta { $card }.
sendero-hopeless = Nenhuma escolha salvaria esta jornada.
sendero-new-best = ⭐ Seu recorde pessoal!
sendero-best = Recorde pessoal: **{ $relics }**
sendero-rank = Sua posição neste servidor: **{ $place }** de { $of }
sendero-play-again = Jogar de novo
sendero-summary-victory = 🌄 sobreviveu
sendero-summary-defeat = 🕯️ caiu na carta { $card }
sendero-summary-abandoned = deu meia-volta na carta { $card }
sendero-one-at-atime = Você já tem uma jornada em andamento: **{ $game }**, na carta { $drawn }. Termine-a ou desista com `/sendero abandon`.
sendero-resume = Continuar essa
sendero-abandon = Abandonar
sendero-abandon-question = **Abandonar sua jornada?**
    Você está na carta { $drawn }, com { $relics ->
        [0] { $relics } Relíquias.
        [one] { $relics } Relíquia.
       *[other] { $relics } Relíquias.
    } A jornada fica sem pontuação e conta como perdida.
sendero-abandoned = Sua jornada foi abandonada. `/sendero start` começa outra.
sendero-already-over = Essa jornada já acabou, então nada foi alterado.
sendero-abandon-other = Para desistir da sua jornada atual, use `/sendero abandon`.
sendero-turned-back = Você deu meia-volta
sendero-no-score = Uma jornada abandonada não pontua.
sendero-period-all = Geral
sendero-period-week = Últimos 7 dias
sendero-period-today = Hoje
sendero-survivors-only = Só sobreviventes
sendero-first-run-counts = Aqui só conta a primeira jornada que você começar hoje, se terminar antes da meia-noite do servidor.
sendero-begun-today = Jornadas iniciadas desde a meia-noite UTC.
sendero-your-best-runs = Suas melhores jornadas
sendero-no-runs = Nenhuma jornada terminada aqui ainda.
sendero-no-scores-all = Ainda não há jornadas do jogo original terminadas neste ranking.
sendero-no-scores-week = Nenhuma jornada do jogo original terminada nos últimos 7 dias.
sendero-no-scores-today = Nenhuma jornada conta para hoje ainda.
sendero-no-survivors-all = Ninguém sobreviveu aqui ainda.
sendero-no-survivors-week = Ninguém sobreviveu nos últimos 7 dias.
sendero-no-survivors-today = Ninguém sobreviveu às jornadas de hoje ainda.
sendero-how-to-begin = `/sendero start` começa uma jornada.
sendero-relics = { $relics ->
    [0] **{ $relics } Relíquias**
    [one] **{ $relics } Relíquia**
   *[other] **{ $relics } Relíquias**
}
sendero-survived = sobreviveu
sendero-stats-of-rulebook = O jogo original
sendero-stats-of-crossroads = Treino na Encruzilhada
sendero-stats-of-daily = A trilha do dia
sendero-runs = Jornadas: **{ $runs }**
sendero-survival-rate = Sobreviveu: **{ $survived }** ({ $percent }%)
sendero-best-and-mean = Recorde de Relíquias: **{ $best }** · Média: **{ $mean }**
sendero-deadliest = Fim mais frequente: **{ $card }** ({ $times ->
    [one] { $times } vez
   *[other] { $times } vezes
})

refusal-not-your-run = Esta jornada é de outra pessoa. `/sendero start` começa a sua.
refusal-no-run = Você não tem jornada em andamento aqui. `/sendero start` começa uma.
refusal-too-little-fuerza = Você não tem Fuerza suficiente para atacar. Ainda pode fugir.
refusal-daily-stays = Sua única jornada em andamento é a trilha do dia, que não pode ser abandonada. `/sendero daily` a traz de volta.
refusal-trail-open = O registro mostra todas as cartas, então o da trilha do dia só sai uma hora depois do fim do dia.
