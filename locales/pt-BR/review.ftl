review-button = Análise
review-working = ⏳ Revendo as escolhas…
refusal-review-not-ready = A análise ainda não está pronta. Tente de novo em instantes.
refusal-nothing-to-review = A análise é para quem jogou até o fim.

review-share = { $share }% do melhor possível
review-share-of = { $share }% do melhor possível, que era { $best }
review-fell = Caiu na carta { $card } de { $cards }
review-perfect = 🏆 Jornada perfeita: 100% do melhor possível!
review-move = { $choice ->
    [attack] atacar { $card }
    [flee] fugir da luta com { $card }
   *[none] encarar { $card }
}
review-turning-cost = { $unlucky ->
    [yes] O momento decisivo, na carta { $number }, foi azar:
   *[no] Olhando para trás, o momento decisivo foi a carta { $number }:
} { $better } valia { $relics } a mais do que { $played }.
review-turning-lost = { $unlucky ->
    [yes] O momento decisivo, na carta { $number }, foi azar:
   *[no] Olhando para trás, o momento decisivo foi a carta { $number }:
} { $played } custou a trilha, e { $better } poderia tê-la salvado.
review-picture-title = Melhor total ao alcance
review-alt = A melhor pontuação ainda ao alcance depois de cada carta. Começou em { $best }.
review-title = Sua jornada, em retrospecto
review-costly = A **carta { $number }** custou { $relics }
review-lost = A **carta { $number }** custou a trilha
review-unlucky = Azar: dependia de cartas ainda não vistas.
review-waits-for = Era melhor guardar { $card } e encarar { $other } antes.
review-legend = ❌ é a sua escolha, e ✅ a melhor para quem conhecesse o baralho todo.
review-sealed = Ainda pode haver gente nesta trilha, então a análise é liberada quando ela fechar, { $when }. Sua próxima trilha do dia vai oferecê-la.
review-comes-later = A análise vem com sua próxima trilha do dia.
review-last-trail = Analisar a anterior
review-share-streak = { $days ->
    [0] 🔥 { $days } dias
    [one] 🔥 { $days } dia
   *[other] 🔥 { $days } dias
}

review-board-share = **{ $share }%**
review-week-title = A semana de { $date }
review-week-total = { $days ->
    [0] **{ $total }** em { $days } dias
    [one] **{ $total }** em { $days } dia
   *[other] **{ $total }** em { $days } dias
}

review-table-title = Suas escolhas mais caras
review-table-none = Nada chama a atenção
review-table-none-why = O computador difícil não achou nenhuma escolha sua que claramente custasse pontos.
review-table-note = Pontos em relação a seus rivais, estimados pelo computador difícil a partir do que você podia ver. Jogadas feitas no seu lugar não são avaliadas.
review-table-mark = **Rodada { $round }** · custou cerca de { $points ->
    [0] **{ $points } pontos**
    [one] **{ $points } ponto**
   *[other] **{ $points } pontos**
}
review-table-hand = { $cards ->
    [0] Suas { $cards } cartas
    [one] Sua carta
   *[other] Suas { $cards } cartas
} (rivais tinham { $rivals }):
review-table-played = ❌ Você: { $move }
review-table-better = ✅ Difícil: { $move }
review-table-naming = { $card }, pedindo { $suit }
review-table-take = recuperar { $card }
review-table-draw = comprar uma carta
review-table-stop = sem segunda carta
