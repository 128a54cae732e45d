deck-standing-ours = One Path Ends · reconstrução do Viajero
deck-standing-operator = One Path Ends · de quem opera o bot
deck-standing-server = One Path Ends · baralho deste servidor
deck-standing-draft = Prévia · ainda não adicionado
deck-summary = **{ $cards } cartas**, para até { $seats } pessoas
deck-counts = Criaturas { $creatures } · Chefes { $bosses } · Elegias { $dirges } · Aliados { $allies } · Abaddons { $abaddons }
deck-list = Baralhos deste servidor ({ $count } de { $most }): { $names }
deck-how = { $isManager ->
    [yes] Para adicionar um baralho, edite o **Modelo** e envie com `/onepath deck`.
   *[no] Para criar um baralho, edite o **Modelo** e entregue a alguém com a permissão Gerenciar servidor.
}
deck-menu-more = Mais baralhos
deck-template = Modelo
deck-template-help = Edite em qualquer programa de planilhas, com uma linha por carta, e salve como .xlsx. O nome do arquivo vira o do baralho. Depois, alguém com a permissão Gerenciar servidor o envia como `file` em `/onepath deck`.
deck-add = Adicionar
deck-replace = Substituir o antigo
deck-remove = Remover
deck-back = Voltar
deck-reading = Lendo o baralho e jogando algumas rodadas com ele…
deck-round = Uma rodada leva cerca de:
deck-round-length = { $moves } jogadas, ou { $minutes } min, com { $players } pessoas
deck-endless = Algumas rodadas de teste não terminaram. Ajudaria ter mais Abaddons, ou mais números em comum entre os naipes.
deck-notes = Vale conferir:
deck-more-remarks = E mais { $more }.
deck-faults = { $faults ->
    [one] **{ $file }** tem um erro:
   *[other] **{ $file }** tem { $faults } erros:
}
deck-faults-help = Nada foi alterado. `/onepath deck`, sem arquivo, oferece um **Modelo** para começar.
deck-added = ✅ Adicionado. Quem é host o escolhe em **Mais**, na sala, e `/viajero settings` pode torná-lo o padrão.
deck-remove-question = Remover **{ $name }** deste servidor? As partidas em andamento mantêm suas cartas.
deck-removed = O baralho **{ $name }** foi removido.
refusal-deck-needs-manager = Só quem tem a permissão **Gerenciar servidor** pode adicionar um baralho, então repasse seu arquivo a essa pessoa.
refusal-deck-gone = Esse baralho não está mais aqui. `/onepath deck` mostra os que estão.
refusal-deck-not-fetched = Não deu para baixar e ler esse arquivo agora. Envie de novo em instantes.
refusal-five-decks = Este servidor tem cinco baralhos, que é o máximo. Remova um com `/onepath deck` e toque de novo em **Adicionar**.
refusal-busy-making-files = Não deu para criar esse arquivo agora. Tente de novo daqui a um minuto.

print-button = Imprimir
print-making = Criando o arquivo…
print-paper-a4 = A4
print-paper-letter = Carta (EUA)
print-low-ink = Pouca tinta
print-full-colour = Colorido
print-deck-help = Cartas, regras e folha de pontos, em papel { $paper }. Imprima em 100%, frente e verso, virando pela borda longa.
print-trail-help = Uma página em papel { $paper }, para jogar com um baralho comum e algumas moedas.
