night-title = Noite de jogos
night-heat = Grupo { $number }
night-final = Final
night-only-table = Noite de jogos
night-starts-at = **Começa { $countdown }**
night-starts-on-tap = Começa quando quem organiza tocar em **Começar**.
night-players = **Participantes: { $players } de { $most }**
night-learn = Nunca jogou? Veja `/onepath rules`.
night-nobody-yet = Toque em **Entrar** para abrir a lista.
night-one-table = Até { $heatSize } jogam em uma só mesa. Com mais, há sorteio de grupos e uma final.
night-heats = Isso dá { $heats } grupos.
night-through = { $places ->
    [1] Quem vence cada grupo vai para a final.
   *[other] Os dois primeiros lugares de cada grupo vão para a final.
}
night-ties = No empate, passa quem fez menos pontos na última mão; depois, há sorteio.
night-time-limit = O tempo acaba, no mais tardar, { $countdown }.
night-went-through = Na final: { $names }
night-nobody-through = Ninguém se classificou.
night-join = Entrar
night-leave = Sair
night-start = Começar
night-cancel = Cancelar
night-remove = Remover…
night-remove-question = **Quem deve sair da lista?** Essa pessoa não poderá voltar a esta noite.
night-nobody-to-remove = Ninguém entrou ainda.
night-removed = A pessoa saiu da lista.
night-call = { $when ->
    [none] Inscrições abertas para uma noite de jogos.
   *[other] Inscrições abertas para a noite de jogos de { $when }.
}
night-count-me-in = Tô dentro
night-entered = ✅ Você está na lista.
night-check-in = Confirmar
night-check-in-planned = A confirmação de presença abre { $minutes } minutos antes. Você receberá uma menção.
night-check-in-open = Só quem confirmar presença recebe cartas. Entrar agora já vale.
night-check-in-call = A noite de jogos já vai começar. Confirme presença para receber cartas.
night-checked-in = ✅ Presença confirmada. Você receberá uma menção na sua mesa.
night-drop = Desistir
night-drop-question = **Abrir mão da sua vaga na final?** Ela fica com quem vem depois no seu grupo.
night-give-up-place = Ceder a vaga
night-ending-channel-busy = A noite de jogos desta semana foi cancelada: outra ocupou este canal até passar do horário.
night-my-table = Minha mesa
night-what-next = E agora?
night-call-time = Encerrar o tempo
night-champions = { $champions ->
    [1] { $names } leva o título
   *[other] { $names } dividem o título
}
night-summary = Uma noite de One Path Ends, com { $players ->
    [one] { $players } participante
   *[other] { $players } participantes
}
night-lone-qualifier = Ninguém mais passou dos grupos, então não houve final.
night-trophy = Um troféu para quem { $champions ->
    [1] venceu
   *[other] dividiu o título de
} uma noite de jogos com { $players ->
    [one] { $players } participante.
   *[other] { $players } participantes.
}
night-no-champion = A noite acabou sem título: ninguém foi até o fim.
night-ending-cancelled = A noite de jogos foi cancelada.
night-ending-too-few = A noite de jogos foi cancelada: vieram menos de { $minSeats } pessoas.
night-ending-missed = A noite de jogos foi cancelada: eu estava fora do ar na hora de começar. `/onepath night` abre outra.
night-ending-never-started = A noite de jogos foi cancelada: ninguém a começou em { $hours } horas.
night-own-in-thread = Vá até { $link } e toque em **Minha mão**.
night-own-in-place = **{ $table }**: `/onepath hand` mostra suas cartas.
night-own-through = Você está na final. Receberá uma menção quando ela começar.
night-own-out = Sua noite acabou, mas você pode assistir a qualquer mesa no tópico dela.
night-own-watching = Você não joga hoje, mas pode assistir a qualquer mesa no tópico dela.
night-time-question = **Encerrar o tempo das mesas ainda em jogo?**
    Elas acabam agora, e valem os totais até aqui. Onde nenhuma rodada foi pontuada, valem os pontos de cada mão.
night-time-cost = Você está jogando, então sua partida deixaria de lhe render vitória ou aumento de rating.
night-end-now = Encerrar agora
night-time-called = O tempo foi encerrado.
night-cancel-question = **Cancelar esta noite de jogos?**
    As mesas em jogo acabam, e ninguém leva o título.
night-call-off = Cancelar a noite
night-keep = Manter
night-already-open = Este canal já tem uma noite de jogos, então vou publicá-la de novo. Cancele-a ou use outro canal.

refusal-manage-events = Só quem tem a permissão **Gerenciar eventos** ou **Gerenciar mensagens** pode organizar uma noite de jogos.
refusal-night-needs-channel = Cada mesa de uma noite de jogos tem seu próprio tópico, e aqui não dá para criar nenhum. Use um canal de texto comum.
refusal-night-needs-threads = Cada mesa de uma noite de jogos tem seu próprio tópico. Para isso, preciso de **Criar tópicos públicos** e **Enviar mensagens em tópicos** neste canal.
refusal-night-deck-too-small = Uma final pode ter { $finalSize } pessoas, e este baralho não dá para tantas. Escolha uma mão menor ou outro baralho em `/viajero settings`.
refusal-night-full = As { $maxEntrants } vagas estão ocupadas. Se alguém sair, abre uma.
refusal-night-started = Esta noite de jogos já começou. **Minha mesa** mostra onde você joga.
refusal-night-over = Esta noite de jogos acabou. `/onepath join` abre uma mesa.
refusal-night-too-few = Uma noite de jogos precisa de pelo menos { $minSeats } pessoas.
refusal-night-moved-on = Essas mesas já terminaram, então nada foi alterado.
refusal-organiser-only = Só quem organiza, ou quem tem **Gerenciar eventos** ou **Gerenciar mensagens**, pode fazer isso.
refusal-already-entered = Você está na lista. Receberá uma menção na sua mesa quando a noite começar.
refusal-not-entered = Você não está na lista. Toque em **Entrar** para se inscrever.
refusal-night-removed = Tiraram você da lista desta noite.
refusal-night-too-few-checked-in = A confirmação de presença começou, e menos de { $minSeats } pessoas confirmaram até agora.
refusal-night-no-place = Você não está esperando a final. Depois de dadas as cartas, `/onepath leave` libera seu lugar.
refusal-night-two-times = Informe **starts_in** ou **time** (com **day** e **weekly**), mas não os dois.
refusal-night-needs-time = Informe também **time**, como `20:00` ou `20h30`.
refusal-night-clashes = As inscrições da noite semanal deste canal abrem antes disso, e um canal só comporta uma noite por vez. Pule essa semana ou use outro canal.
refusal-time-unreadable = Não entendi esse horário. Escreva como `20:00`, `20h30` ou `8pm`.
refusal-time-ambiguous = Esse horário pode ser de manhã ou à noite. Escreva como `20:00` ou `08:00`, ou acrescente am ou pm, como em `8pm`.
refusal-time-passed = Esse horário já passou hoje no fuso deste servidor, que aparece em `/viajero settings`.
refusal-weekly-over = Essa noite semanal foi encerrada. `/onepath night` cria outra.
refusal-too-many-weeklies = Um servidor pode ter { $maxWeeklies } noites semanais. Encerre uma antes, em `/viajero settings`.

weekly-title = Noite de jogos semanal
weekly-every = Toda semana: { $day }, { $time }
weekly-next = Próxima: { $when }
weekly-sign-up = { $role ->
    [none] As inscrições abrem aqui um dia antes.
   *[other] As inscrições abrem aqui um dia antes, com menção a { $role }.
}
weekly-how = Para criar uma, use `/onepath night` com dia, horário e **weekly**.
weekly-skip = Pular semana
weekly-skip-question = **Pular a noite de { $when }?**
weekly-skip-it = Pular
weekly-skipped = Pulada. A próxima: { $when }.
weekly-end = Encerrar
weekly-end-question = **Encerrar esta noite semanal?** As inscrições abertas também são canceladas.
weekly-end-it = Encerrar
weekly-goes-on = A da semana que vem continua de pé.
weekly-ending-ended = A noite de jogos semanal foi encerrada.
weekly-ending-thin = A noite de jogos semanal parou, depois de { $nights } seguidas com pouca gente. `/onepath night` a recomeça.
weekly-already-open = Este canal já tem uma noite semanal, então vou publicá-la de novo. Encerre-a ou use outro canal.
