settings-title = Ajustes do Viajero
settings-page-server = Servidor
settings-page-games = Jogos
settings-page-rules = Regras
settings-page-nights = Noites
settings-page-boards = Rankings
settings-about-server = Cada escolha vale na hora.
settings-about-games = Como um jogo novo começa, se ninguém pedir outra coisa.
settings-about-rules = As regras de uma nova mesa de One Path Ends. Quem é host pode mudá-las.
settings-about-nights = Noites de jogos que se repetem toda semana.
settings-about-boards = Os rankings e ratings deste servidor, nos dois jogos.
settings-channels-title = Onde os jogos podem começar
settings-channels-any = Qualquer canal, ou escolha alguns
settings-channels-some = Escolha os canais
settings-channels-deleted = Se nenhum aparece, foram excluídos, e nenhum jogo pode começar.
settings-channels-anywhere = Em todos
settings-threads-title = Um tópico para cada mesa
settings-threads-busy-label = Se o canal estiver ocupado
settings-threads-busy-description = Quando outra mesa já joga nele
settings-threads-always-label = Sempre
settings-threads-always-description = Deixa os canais livres para conversar
settings-threads-never-label = Nunca
settings-threads-never-description = As noites de jogos ainda usam tópicos
settings-threads-refused = ⚠️ Não posso criar tópicos aqui. Preciso de Criar tópicos públicos e Enviar mensagens em tópicos.
settings-language-title = Idioma das mensagens públicas
settings-language-automatic-label = Automático
settings-language-automatic-description = O do servidor, se for de comunidade, ou o de quem abre o jogo
settings-day-title = Fuso horário: { $zone }
settings-day-turns = O próximo dia começa { $countdown } ({ $time } no seu relógio).
settings-length = Duração de One Path Ends
settings-pace = Ritmo de One Path Ends
settings-sendero-title = Jornadas de El Sendero del Norte
settings-sendero-public-label = Públicas
settings-sendero-public-description = O canal pode assistir
settings-sendero-private-label = Privadas
settings-sendero-private-description = Só quem joga vê, e pode compartilhar o final

boards-empty = Os rankings deste servidor estão vazios.
boards-strike-title = Retirar alguém
boards-strike-note = A pessoa sai de todos os rankings, mesmo que já tenha ido embora.
boards-pick-player = Escolha a pessoa
boards-pick-range = Encontre alguém, de A a Z
boards-pick-member = Ou busque entre os membros
boards-strike-question = **Retirar { $name } dos rankings deste servidor?**
    A pessoa perde posições, títulos e rating. As estatísticas gerais ficam, e ela pode conquistar novas posições. Não dá para desfazer.
boards-strike = Retirar
boards-struck = ✅ **{ $name }** saiu dos rankings.
boards-not-ranked = Essa pessoa não está em nenhum ranking deste servidor.
boards-season-title = Começar do zero
boards-season-note = Publica aqui cada top 10 final e zera rankings e ratings.
boards-new-season = Nova temporada
boards-season-question = **Começar uma nova temporada?**
    O top 10 final de cada ranking é publicado neste canal. Depois, rankings e ratings começam do zero. As estatísticas gerais ficam. Não dá para desfazer.
boards-start-season = Começar temporada
boards-season-stale = Essa temporada já acabou, então nada foi alterado.
boards-season-begun = ✅ Começou uma nova temporada.
boards-season-over = ## 🏁 Fim da temporada
    Estas são as posições finais. Rankings e ratings agora começam do zero.

zones-pick-region = Mudar o fuso horário
zones-pick-zone = Escolha uma cidade com o seu horário
region-northAmerica = Américas do Norte e Central
region-southAmerica = América do Sul
region-europe = Europa e UTC
region-africa = África e Oriente Médio
region-asia = Ásia
region-oceania = Austrália e Pacífico
zones-city = { $id ->
    [St_Johns] St John’s
    [Ciudad_Juarez] Ciudad Juárez
    [Easter] Ilha de Páscoa
    [Bogota] Bogotá
    [Asuncion] Assunção
    [Sao_Paulo] São Paulo
    [Noronha] Fernando de Noronha
    [Montevideo] Montevidéu
    [Canary] Ilhas Canárias
    [Mexico_City] Cidade do México
    [New_York] Nova York
    [Panama] Panamá
    [Puerto_Rico] Porto Rico
    [Galapagos] Galápagos
    [Azores] Açores
    [London] Londres
    [Lisbon] Lisboa
    [Madrid] Madri
    [Amsterdam] Amsterdã
    [Berlin] Berlim
    [Rome] Roma
    [Stockholm] Estocolmo
    [Warsaw] Varsóvia
    [Athens] Atenas
    [Bucharest] Bucareste
    [Istanbul] Istambul
    [Moscow] Moscou
    [Cape_Verde] Cabo Verde
    [Algiers] Argel
    [Johannesburg] Joanesburgo
    [Mauritius] Maurício
    [Beirut] Beirute
    [Jerusalem] Jerusalém
    [Baghdad] Bagdá
    [Riyadh] Riade
    [Tehran] Teerã
    [Kabul] Cabul
    [Kolkata] Calcutá
    [Jakarta] Jacarta
    [Shanghai] Xangai
    [Singapore] Singapura
    [Seoul] Seul
    [Tokyo] Tóquio
   *[other] { $name }
}

refusal-servers-only = Isso é para servidores e não faz nada em uma DM.
refusal-season-in-private-thread = Não posso publicar os rankings finais neste tópico privado. Me @mencione aqui para eu entrar e tente de novo.
refusal-manage-server = Só quem tem a permissão **Gerenciar servidor** pode ver ou mudar os ajustes.
refusal-already-shared = Você já compartilhou isso aqui.
