deck-standing-ours = One Path Ends · reconstrucción de Viajero
deck-standing-operator = One Path Ends · de quien opera el bot
deck-standing-server = One Path Ends · baraja de este servidor
deck-standing-draft = Vista previa · aún sin añadir
deck-summary = **{ $cards } cartas**, para un máximo de { $seats } personas
deck-counts = Criaturas { $creatures } · Jefes { $bosses } · Endechas { $dirges } · Aliados { $allies } · Abaddons { $abaddons }
deck-list = Barajas de este servidor ({ $count } de { $most }): { $names }
deck-how = { $isManager ->
    [yes] Para añadir una baraja, edita la **Plantilla** y envíala con `/onepath deck`.
   *[no] Para crear una baraja, edita la **Plantilla** y dásela a alguien con Gestionar servidor.
}
deck-menu-more = Más barajas
deck-template = Plantilla
deck-template-help = Edítala en cualquier hoja de cálculo, con una fila por carta, y guárdala como .xlsx. La baraja toma el nombre del archivo. Después, alguien con Gestionar servidor la envía como `file` de `/onepath deck`.
deck-add = Añadir
deck-replace = Sustituir la anterior
deck-remove = Quitar
deck-back = Volver
deck-reading = Leyendo la baraja y jugando unas rondas con ella…
deck-round = Una ronda dura más o menos:
deck-round-length = { $moves } jugadas, o { $minutes } min, entre { $players } personas
deck-endless = Algunas rondas de prueba no terminaron. Ayudaría tener más Abaddons, o más números comunes entre los palos.
deck-notes = Conviene revisar:
deck-more-remarks = Y { $more } más.
deck-faults = { $faults ->
    [one] **{ $file }** tiene un error:
   *[other] **{ $file }** tiene { $faults } errores:
}
deck-faults-help = No ha cambiado nada. `/onepath deck` sin archivo ofrece una **Plantilla** para empezar.
deck-added = ✅ Añadida. Se elige en **Más**, al abrir una mesa, y `/viajero settings` puede dejarla como predeterminada.
deck-remove-question = ¿Quitar **{ $name }** de este servidor? Las partidas en curso conservan sus cartas.
deck-removed = Se ha quitado **{ $name }**.
refusal-deck-needs-manager = Solo alguien con **Gestionar servidor** puede añadir una baraja, así que pásale tu archivo.
refusal-deck-gone = Esa baraja ya no está. `/onepath deck` muestra las que hay.
refusal-deck-not-fetched = Ahora no se ha podido descargar y leer ese archivo. Envíalo de nuevo en un momento.
refusal-five-decks = Este servidor ya tiene cinco barajas, el máximo. Quita una con `/onepath deck` y vuelve a pulsar **Añadir**.
refusal-busy-making-files = Ahora no se ha podido crear ese archivo. Inténtalo en un minuto.

print-button = Imprimir
print-making = Creando el archivo…
print-paper-a4 = A4
print-paper-letter = Carta (EE. UU.)
print-low-ink = Poca tinta
print-full-colour = A todo color
print-deck-help = Cartas, reglas y hoja de puntuación, en tamaño { $paper }. Imprime al 100 %, a doble cara por el borde largo.
print-trail-help = Una página de tamaño { $paper }, para jugar con una baraja de póquer y unas monedas.
