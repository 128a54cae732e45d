post-be-first = As mesmas 54 cartas para todo mundo, e uma tentativa. Ninguém fez a trilha ainda.
post-streak = 🔥 Sequência do servidor: { $days ->
    [0] **{ $days } dias**
    [one] **{ $days } dia**
   *[other] **{ $days } dias**
}
post-week-winner = { $winners ->
    [one] 🏆 Venceu na semana passada: { $names }
   *[other] 🏆 Venceram na semana passada: { $names }
}

settings-page-daily = Post diário
settings-about-daily = Um post por dia que convida todo mundo para a trilha do dia.
post-here = Post diário aqui
post-stop = Parar
post-status-on = ✅ Publicado todo dia em { $channel }
post-status-silent = 💤 Ninguém faz a trilha há uma semana. Os posts em { $channel } voltam quando alguém fizer.
post-status-off = Está desativado.
post-status-channel-gone = ⚠️ Parou porque o canal foi excluído, ou porque saí do servidor.
post-status-no-permission = ⚠️ Parou porque não posso ver ou publicar em { $channel }. Dê essa permissão e escolha o canal de novo.
post-status-failed = ⚠️ Parou por uma falha minha. Escolha o canal de novo.
post-pick-channel = Escolha um canal
post-hour = Horário, em { $zone }
post-role = Cargo a mencionar
post-no-role = Ninguém

refusal-post-needs-text-channel = O post diário precisa de um canal de texto ou de anúncios, e não de um tópico, fórum ou chat de voz.
refusal-post-needs-game-channel = Jogos não podem começar nesse canal, então ninguém faria a trilha pelo post. Escolha um dos canais de jogo de `/viajero settings`.
