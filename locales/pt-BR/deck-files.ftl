deck-at-row = linha { $row }: { $message }
deck-at-cell = linha { $row }, coluna { $column }: { $message }

deck-too-large = passa do limite de { $kB } kB
deck-unpacks = descompactado, é muito maior do que um baralho precisa: copie as cartas para uma nova planilha
deck-not-xlsx = não é uma planilha legível: salve como .xlsx, sem senha
deck-no-header = { $any ->
    [yes] não há linha de cabeçalho com as colunas name, kind, suit, number e points: a primeira linha tem { $found }
   *[no] não há linha de cabeçalho, nem qualquer outra
}
deck-two-sheets = as abas { $sheets } têm cartas: deixe todas em uma só aba
deck-too-many-lines = há mais de { $most } linhas, contando as vazias
deck-too-wide = há mais de { $most } colunas
deck-too-many-rows = há { $rows } linhas, e um baralho tem no máximo { $most } cartas
deck-size = o baralho deve ter de { $least } a { $most } cartas, e não { $cards }
deck-short-suit = o baralho deve ter pelo menos { $least } cartas do naipe { $suit }, e não { $cards }

deck-open-quote = uma célula abre aspas e não as fecha
deck-second-header = este cabeçalho difere do primeiro: deixe as cartas sob um só cabeçalho
deck-columns-ignored = estas colunas são ignoradas: { $ignored }

deck-column-twice = aparece duas vezes no cabeçalho, como { $headings }: deixe só uma
deck-column-missing = falta no cabeçalho, que tem { $headings }
deck-column-unknown = talvez seja uma que falta no cabeçalho ({ $meant }): dê esse nome a ela, ou adicione essa coluna e deixe-a vazia
deck-garbled = não é texto UTF-8: salve o arquivo como .xlsx ou como "CSV UTF-8"
deck-missing = está faltando
deck-long-name = deve ter no máximo { $most } caracteres
deck-no-value = é uma data, uma célula mesclada ou uma fórmula sem resultado ({ $found }): digite um valor simples em cada linha
deck-bad-word = deve ser um destes: { $words }; e não { $found }
deck-bad-number = deve ser um número inteiro de { $least } a { $most }, e não { $found }
deck-bad-id = deve ter de 1 a { $most } caracteres entre a-z, 0-9 e "-", sem ser draw, stop ou take, e não { $found }
deck-id-taken = já é o da linha { $row }
deck-no-kind = está faltando: deve ser um destes: { $words }
deck-kind-needs = está faltando: o tipo { $kind } exige um valor
deck-kind-has-none = deve ficar em branco, pois o tipo { $kind } não tem esse valor
deck-no-points = está faltando: o regulamento não tem regra para os pontos das criaturas de Lyssa
deck-unknown-icon = { $found } não é um ícone do game-icons.net, então a carta fica com o ícone padrão
deck-stale-name = { $found } ainda traduz o nome antigo, { $ours }: altere ou deixe em branco
