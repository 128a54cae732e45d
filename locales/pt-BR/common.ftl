common-rules = Regras
common-leaderboard = Ranking
common-record = Registro
common-share = Compartilhar
common-cancel = Cancelar
common-cancelled = Nada foi alterado.
common-previous = Anterior
common-next = Próxima
common-page = Página { $page } de { $pages }
common-your-place = Sua posição: **{ $place }**
common-not-placed = Você ainda não está neste ranking.
common-record-help = Aqui está a partida, carta por carta. `viajero replay { $file }` conta tudo de novo.
common-missing = Para isso, preciso de { $permissions } neste canal. Fale com a moderação, ou jogue em outro canal ou na minha DM.
common-too-fast = Foram mais de { $limit } comandos em um minuto. Tente de novo daqui a um minuto.
permission-ViewChannel = Ver canal
permission-SendMessages = Enviar mensagens
permission-SendMessagesInThreads = Enviar mensagens em tópicos
permission-AttachFiles = Anexar arquivos
permission-Connect = Conectar
common-not-in-server = Não estou neste servidor: só meus comandos foram adicionados. Quem o administra pode [me adicionar](<{ $link }>).
common-answer-refused = O Discord recusou minha resposta. Se nada mais aparecer, tente de novo.
common-file-refused = O Discord recusou o arquivo. Este servidor pode estar limitando envios.
common-unknown = Não conheço esse botão ou comando. `/viajero help` lista os que conheço.
common-not-saved = Desculpe, não consegui salvar isso, então não valeu. Seu jogo está a salvo: tente de novo em instantes.
common-sorry = Desculpe, algo deu errado do meu lado. Nada foi alterado: tente de novo.
common-set-aside = Desculpe, não consigo mais ler este jogo. Ele ficou guardado para quem opera o bot, e você pode começar outro.

help-sendero-title = ### El Sendero del Norte
    -# Sobreviva a uma trilha de cartas, sem companhia
help-sendero-start = partir ou continuar
help-sendero-daily = a trilha de hoje, em uma tentativa
help-onepath-title = ### One Path Ends
    -# Livre-se das cartas antes de todo mundo
help-onepath-join = jogar com amigos
help-onepath-solo = jogar contra o computador
help-onepath-hand = ver suas cartas
help-onepath-night = organizar um torneio
help-viajero-title = ### Viajero
help-viajero-settings = para admins do servidor
help-viajero-forget = apagar seus dados

about-sendero = **El Sendero del Norte** é um jogo de Ronald Roybal. As cenas e histórias daqui, a Encruzilhada e a trilha do dia são criações do Viajero.
about-onepath = **One Path Ends** é um jogo de cocodragon.7916. Este baralho é uma reconstrução a partir do regulamento, e uma obra de fã não oficial. As regras da casa e as noites de jogos são criações do Viajero. Guild Wars 2 pertence à ArenaNet e à NCSOFT, que não têm participação nisto.
about-icons = Os **ícones** são de Lorc, Delapouite e outros artistas do [game-icons.net](<https://game-icons.net>), sob a licença [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>), com novas cores e contorno.
about-fonts = As **fontes** são Cinzel, de Natanael Gama, e Alegreya e Alegreya Sans, de Juan Pablo del Peral, sob a SIL Open Font License 1.1.
about-licence = -# O código do Viajero está sob a licença MIT. Os autores dos jogos não indicaram licença. As histórias e as traduções foram escritas por um modelo de IA: para corrigir uma, edite o arquivo dela em `locales/` e envie ao projeto. `/viajero forget` apaga o que o bot guarda sobre você.
viajero-forget-question = **Apagar tudo o que o Viajero guarda sobre você?**
    Você sai das suas mesas e noites de jogos, e seu nome, jornadas, sequências, pontuações e ratings somem de todos os servidores. Os resultados já publicados ficam nos canais. Não dá para desfazer.
viajero-elsewhere = Neste servidor, os jogos começam em { $channels }
viajero-ask-admin = O canal sumiu? Admins podem escolher outro em `/viajero settings`.
viajero-change-channels = Você pode mudar isso em `/viajero settings`.
viajero-forget = Apagar meus dados
viajero-forgotten = Pronto. Seu nome, jornadas, sequências, pontuações e ratings foram apagados.

refusal-game-gone = Esse jogo não existe mais: os terminados ficam guardados por { $keptDays } dias. Comece outro com `/sendero start` ou `/onepath join`.
refusal-record-unfinished = O registro mostra todas as cartas, então só existe para jogos terminados.
refusal-illegal-move = Você não pode fazer essa jogada agora, então nada foi alterado.
refusal-too-many-openings = Você abriu { $openings } jogos ou mensagens em um minuto, que é o limite. Tente de novo daqui a um minuto.
