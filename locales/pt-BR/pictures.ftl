trail-picture-title = El Sendero del Norte
trail-picture-heads = Cara
trail-picture-tails = Coroa
trail-picture-victory = Você chegou
trail-picture-defeat = Fim da trilha
trail-picture-vida = Vida
trail-picture-relics = Relíquias
trail-picture-cards = Carta { $drawn } de { $total }

card-kind-creature = Criatura
card-kind-boss = Chefe
card-kind-dirge = Elegia
card-kind-bronze = Medalha de Bronze
card-kind-silver = Medalha de Prata
card-kind-gold = Medalha de Ouro
card-kind-abaddon = Curinga
dirge-title-resurrection = Ressurreição
dirge-title-good-fortune = Boa Sorte
dirge-title-quickness = Rapidez
dirge-title-confusion = Confusão
dirge-title-destruction = Destruição
dirge-brief-resurrection = Recupere uma
dirge-brief-good-fortune = Jogue outra
dirge-brief-quickness = Pula a vez
dirge-brief-confusion = Inverte
dirge-brief-destruction = Rivais compram
table-picture-penalty-points = Pontos de Penalidade
table-picture-chancel = O Santuário dos Ecos
table-picture-landing = Cais da Sereia
table-picture-round = Rodada
table-picture-champions = { $champions ->
    [one] Primeiro lugar
   *[other] Título dividido
}
table-picture-night = Noite de jogos · { $players ->
    [one] { $players } pessoa
   *[other] { $players } pessoas
}
table-picture-empty-hand = Sem cartas
