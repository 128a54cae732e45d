lobby-pitch = Combine o naipe ou o número e esvazie sua mão. As cartas que sobram custam pontos, e o menor total vence.
lobby-rounds = { $rounds ->
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}
lobby-limit = Eliminação aos { $limit } pontos
lobby-takes-minutes = Cerca de { $minutes } { $toLimit ->
    [yes] min, em umas { $rounds } rodadas
   *[no] min
}
lobby-takes-days = { $rounds ->
    [1] Alguns dias para a rodada
   *[other] Alguns dias para cada uma das { $rounds } rodadas
}
lobby-seats = Lugares: { $taken } de { $seats }
lobby-host = host
lobby-needs-players = Seus amigos tocam em Entrar, ou você pode adicionar um computador.
lobby-needs-computer = Adicione um computador para enfrentar.
lobby-host-starts = Quem é host toca em Começar. A partir de { $time }, qualquer pessoa da mesa pode.
lobby-you-start = Tudo pronto. Com uma só pessoa, não há relógio.
lobby-join = Entrar
lobby-leave = Sair
lobby-start = Começar
lobby-add-normal = + Computador
lobby-add-easy = + Fácil
lobby-add-hard = + Difícil
lobby-remove-computer = Tirar computador
lobby-settings = Ajustes
lobby-settings-help = Cada escolha aparece na sala na hora.
lobby-settings-for-host = Só quem é host pode mudar a duração, o ritmo e as regras.
lobby-length = Duração
lobby-pace = Ritmo
lobby-too-few-cards = Assim só haveria cartas para { $most } pessoas, e há { $seated } na mesa. Dê menos cartas ou libere um lugar.
lobby-closed = Esta sala de One Path Ends fechou. `/onepath join` abre outra.

waiting-start = **Você tem um lugar.** Suas cartas aparecem aqui quando a partida começar.
waiting-next-round = **Você tem um lugar.** Você entra na próxima rodada, com o maior total ainda em jogo.
waiting-needs-rival = Espere alguém, ou toque em **+ Computador** na sala.
waiting-paused = A partida está pausada até alguém da mesa voltar.
waiting-overridden = A sala já estava aberta, então valem os ajustes dela, e não as suas opções.
waiting-refresh = Atualizar

presence-away = ausente
presence-left = saiu
presence-removed = remoção
seats-former-player = Ex-participante
seats-lock = Trancar mesa
seats-unlock = Destrancar mesa
seats-left-lobby = Você liberou seu lugar.
seats-leave-question = **Sair desta partida?**
seats-table = { $name }, em { $channel }
seats-solo-game = Sua partida solo, em { $channel }
seats-leave-cost = Um computador assume seu lugar, você fica atrás de quem continuar e não pode voltar.
seats-leave-ends-game = Ela acaba aqui e conta como derrota.
seats-leave-game = Sair da partida
seats-remove-question = **Remover { $name }?**
    Essa pessoa não poderá voltar a esta mesa.
seats-remove-player = Remover
seats-left-game = Você saiu da partida.
seats-removed = { $name } não está mais na mesa.
seats-removal-cost = Para ninguém lucrar com uma remoção, esta partida deixaria de lhe render vitória ou aumento de rating.
seats-end-question = **Encerrar esta mesa para todo mundo?**
    Estão nela: { $names }.
seats-end-counts-as-leaving = Para você, conta como sair: você fica atrás de quem continuar, sem ganhar vitória nem rating.
seats-end-table = Encerrar mesa
seats-ended = A mesa foi encerrada.

refusal-rounds-and-limit = A partida acaba após algumas rodadas (`rounds`) ou em um limite de pontos (`limit`). Informe só um dos dois.
refusal-not-seated = Você não tem lugar nesta mesa. `/onepath join` encontra um.
refusal-no-table-here = Você não está em nenhuma mesa deste canal. `/onepath join` pega um lugar.
refusal-table-over = Esta mesa fechou. `/onepath join` abre outra.
refusal-table-full = Todos os lugares desta mesa estão ocupados. `/onepath join` abre outra.
refusal-table-locked = Esta mesa está trancada para quem chega depois. `/onepath join` abre outra.
refusal-last-round = Esta é a última rodada, então não dá mais para entrar. `/onepath join` abre outra mesa.
refusal-had-a-seat = Você já teve um lugar nesta partida. `/onepath join` abre outra mesa.
refusal-was-removed = Removeram você desta mesa, e não dá para voltar. `/onepath join` encontra outra.
refusal-seated-elsewhere = Você já está em outra mesa deste canal. Termine lá ou use `/onepath leave`.
refusal-too-many-seats = Você já está em { $tablesPerPlayer } mesas, que é o limite. Termine ou deixe uma antes.
refusal-too-many-tables = Este canal tem { $tablesPerChannel } mesas, que é o limite. Tente um tópico ou outro canal.
refusal-already-started = Esta partida já começou. `/onepath hand` mostra suas cartas, e `/onepath leave` libera seu lugar.
refusal-too-few-players = Uma partida precisa de { $minSeats } participantes. Espere alguém, ou toque em **+ Computador**.
refusal-host-starts = Só quem é host (👑) ou da moderação começa a partida. Depois de dois minutos de sala aberta, qualquer pessoa da mesa pode.
refusal-host-only = Só quem é host, com a marca 👑, pode fazer isso.
refusal-host-or-moderator = Só quem é host (👑) ou tem a permissão Gerenciar mensagens pode fazer isso.
refusal-slow-in-private-thread = Uma mesa lenta precisa dos meus lembretes, e não posso publicar neste tópico privado. Me @mencione aqui para eu entrar e tente de novo.
refusal-no-computer = Não há computador nesta sala para tirar.
refusal-player-not-seated = Essa pessoa não está em nenhuma mesa deste canal.
refusal-name-a-player = Você não está em nenhuma mesa deste canal. Para encerrar a de outras pessoas, indique uma delas em `player`.
