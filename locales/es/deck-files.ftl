deck-at-row = fila { $row }: { $message }
deck-at-cell = fila { $row }, columna { $column }: { $message }

deck-too-large = supera el límite de { $kB } kB
deck-unpacks = al abrirlo ocupa mucho más de lo que necesita una baraja: copia las cartas a un libro nuevo
deck-not-xlsx = no es un libro que se pueda leer: guárdalo como .xlsx, sin contraseña
deck-no-header = { $any ->
    [yes] falta el encabezado con las columnas name, kind, suit, number y points: la primera fila tiene { $found }
   *[no] no hay encabezado ni ninguna otra fila
}
deck-two-sheets = las hojas { $sheets } tienen cartas: reúnelas en una sola
deck-too-many-lines = hay más de { $most } filas, contando las vacías
deck-too-wide = hay más de { $most } columnas
deck-too-many-rows = hay { $rows } filas, y una baraja tiene como mucho { $most } cartas
deck-size = la baraja debe tener de { $least } a { $most } cartas, no { $cards }
deck-short-suit = la baraja debe tener al menos { $least } cartas del palo { $suit }, no { $cards }

deck-open-quote = una celda abre comillas y no las cierra
deck-second-header = este encabezado no es igual al primero: deja las cartas bajo uno solo
deck-columns-ignored = se ignoran estas columnas: { $ignored }

deck-column-twice = está dos veces en el encabezado, como { $headings }: deja una
deck-column-missing = falta en el encabezado, que tiene { $headings }
deck-column-unknown = quizá sea una de las que faltan ({ $meant }): ponle ese nombre, o añade esa columna y déjala vacía
deck-garbled = no es texto UTF-8: guarda el archivo como .xlsx o como «CSV UTF-8»
deck-missing = falta
deck-long-name = debe tener como mucho { $most } caracteres
deck-no-value = es una fecha, una celda combinada o una fórmula sin resultado ({ $found }): escribe un valor simple en cada fila
deck-bad-word = debe ser uno de { $words }, no { $found }
deck-bad-number = debe ser un número entero de { $least } a { $most }, no { $found }
deck-bad-id = debe tener de 1 a { $most } caracteres entre a-z, 0-9 y «-», y no ser draw, stop ni take; dice { $found }
deck-id-taken = ya es el de la fila { $row }
deck-no-kind = falta: debe ser uno de { $words }
deck-kind-needs = falta: el tipo { $kind } lo necesita
deck-kind-has-none = debe quedar vacía, porque el tipo { $kind } no la usa
deck-no-points = falta: el reglamento no fija los puntos de las criaturas de Lyssa
deck-unknown-icon = { $found } no es un icono de game-icons.net, así que la carta lleva el habitual
deck-stale-name = { $found } aún traduce el nombre anterior, { $ours }: cámbialo o déjalo vacío
