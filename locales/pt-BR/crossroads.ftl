crossroads-aim = **Encare uma das cartas.** A outra espera. Sobreviva às { $cards } com o máximo de Relíquias. Vida é sua saúde, e Fuerza vence as lutas.
crossroads-practice = Um jogo de Ronald Roybal, na nossa variante. É só treino, sem ranking.
crossroads-alt = { $ways ->
    [1] Só resta um caminho: { $left }
   *[other] A trilha se divide: à esquerda, { $left }; à direita, { $right }
}
crossroads-go = Ir
crossroads-no-effect = sem efeito agora
crossroads-joker = ⚠️ Uma hora você terá de encará-lo. Custa menos enquanto você tem pouco.
crossroads-in-full = A carta diz: { $effect }
crossroads-stakes = Chances iguais: +{ $prize } Relíquias ou { $loss }
crossroads-show-unseen = O que falta
crossroads-show-picture = Imagem
crossroads-unseen = { $cards ->
    [0] { $cards } cartas ainda não vistas
    [one] { $cards } carta ainda não vista
   *[other] { $cards } cartas ainda não vistas
}

daily-title = Trilha do dia, { $date }
daily-aim = Um jogo de Ronald Roybal, na nossa variante. Uma tentativa, com o mesmo baralho para todo mundo.
daily-boards = Trilha do dia
daily-closed = Esta trilha fechou, então a jornada não conta mais. `/sendero daily` abre a de hoje.
daily-finish-yesterday = Terminar a de ontem
daily-place-today = Posição de hoje: **{ $place }** de { $of }
daily-place-yesterday = Posição no ranking de ontem: **{ $place }** de { $of }
daily-streak = { $days ->
    [0] 🔥 Sequência: **{ $days } dias**
    [one] 🔥 Sequência: **{ $days } dia**
   *[other] 🔥 Sequência: **{ $days } dias**
}
daily-streaks = { $current ->
    [0] Sequência: **{ $current } dias**
    [one] Sequência: **{ $current } dia**
   *[other] Sequência: **{ $current } dias**
} · Maior: **{ $longest }**
daily-too-late = Terminou depois que a trilha fechou, então não conta para ranking nem sequência.
daily-second-try = Foi uma segunda tentativa, então não entra em nenhum ranking.
daily-next-opens = Próxima trilha: { $when }
daily-next-is-open = A próxima trilha está aberta: `/sendero daily`.
daily-walk = Fazer a trilha de hoje
daily-tab-today = Hoje
daily-tab-yesterday = Ontem
daily-tab-streaks = Sequências
daily-longest-streaks = As maiores sequências da trilha do dia
daily-other-boards = Jogo original
daily-empty-today = Ainda não há ninguém no ranking de hoje. `/sendero daily` abre a trilha.
daily-empty-yesterday = Não há ninguém no ranking de ontem. `/sendero daily` abre a trilha de hoje.
daily-empty-streaks = Nenhuma sequência ainda. Termine `/sendero daily`, ganhando ou perdendo, para começar uma.
daily-fell-at = carta { $card }
daily-days = { $days ->
    [0] **{ $days } dias**
    [one] **{ $days } dia**
   *[other] **{ $days } dias**
}
daily-note-streaks = Dias seguidos com uma jornada terminada. 🔥 marca as que continuam.
daily-note-week = A soma, desde segunda, da porcentagem do melhor possível em cada dia. Cair ou faltar não soma nada.
daily-tab-week = Semana
daily-empty-week = Ninguém sobreviveu a uma trilha nesta semana. `/sendero daily` abre a de hoje.
