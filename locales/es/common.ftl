common-rules = Reglas
common-leaderboard = Clasificación
common-record = Registro
common-share = Compartir
common-cancel = Cancelar
common-cancelled = No se ha cambiado nada.
common-previous = Anterior
common-next = Siguiente
common-page = Página { $page } de { $pages }
common-your-place = Tu puesto: **{ $place }**
common-not-placed = Aún no apareces en esta clasificación.
common-record-help = Aquí está la partida, carta a carta. `viajero replay { $file }` la vuelve a contar.
common-missing = Para eso necesito { $permissions } en este canal. Pídelo a un moderador, o juega en otro canal o por mensaje directo conmigo.
common-too-fast = Son más de { $limit } comandos en un minuto. Vuelve a intentarlo dentro de un minuto.
permission-ViewChannel = Ver canal
permission-SendMessages = Enviar mensajes
permission-SendMessagesInThreads = Enviar mensajes en hilos
permission-AttachFiles = Adjuntar archivos
permission-Connect = Conectar
common-not-in-server = No estoy en este servidor: solo se añadieron mis comandos. Quien lo administre puede [añadirme](<{ $link }>).
common-answer-refused = Discord ha rechazado mi respuesta. Si no aparece nada más, inténtalo de nuevo.
common-file-refused = Discord ha rechazado el archivo. Puede que este servidor tenga limitadas las subidas.
common-unknown = No conozco ese botón o comando. `/viajero help` muestra los que hay.
common-not-saved = Lo siento, no pude guardar eso, así que no cuenta. Tu partida está a salvo: inténtalo de nuevo en un momento.
common-sorry = Lo siento, algo falló por mi parte. No se ha cambiado nada: inténtalo de nuevo.
common-set-aside = Lo siento, ya no puedo leer esta partida. Queda guardada para quien administra el bot, y puedes empezar otra.

help-sendero-title = ### El Sendero del Norte
    -# Sobrevive a solas a un sendero de cartas
help-sendero-start = empieza o retoma un viaje
help-sendero-daily = un intento al día
help-onepath-title = ### One Path Ends
    -# Quédate sin cartas antes que nadie
help-onepath-join = juega con amigos
help-onepath-solo = contra las máquinas
help-onepath-hand = mira tus cartas
help-onepath-night = organiza un torneo
help-viajero-title = ### Viajero
help-viajero-settings = ajusta el servidor
help-viajero-forget = borra tus datos

about-sendero = **El Sendero del Norte** es un juego de Ronald Roybal. Las escenas y los relatos de aquí, la Encrucijada y el sendero diario son de Viajero.
about-onepath = **One Path Ends** es un juego de cocodragon.7916. Esta baraja es una reconstrucción a partir del reglamento y una obra no oficial de aficionados. Las reglas de la casa y las noches de juego son de Viajero. Guild Wars 2 pertenece a ArenaNet y NCSOFT, que no participan en ella.
about-icons = **Los iconos** son de Lorc, Delapouite y los demás artistas de [game-icons.net](<https://game-icons.net>), con licencia [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>), recoloreados y perfilados.
about-fonts = **Las fuentes** son Cinzel, de Natanael Gama, y Alegreya y Alegreya Sans, de Juan Pablo del Peral, con licencia SIL Open Font License 1.1.
about-licence = -# El código de Viajero tiene licencia MIT. Los autores de los juegos no indicaron ninguna licencia. Los relatos y las traducciones los escribió un modelo de lenguaje: para corregir algo, edita su archivo en `locales/` y envíalo al proyecto. `/viajero forget` borra lo que el bot guarda sobre ti.
viajero-forget-question = **¿Borrar todo lo que Viajero guarda sobre ti?**
    Dejas tus mesas y noches de juego, y tu nombre, viajes, rachas, resultados y valoraciones desaparecen de todos los servidores. Los resultados ya publicados se quedan en sus canales. No se puede deshacer.
viajero-elsewhere = En este servidor, las partidas empiezan en { $channels }
viajero-ask-admin = ¿Ya no existe? Un admin puede elegir otro canal en `/viajero settings`.
viajero-change-channels = Puedes cambiarlo en `/viajero settings`.
viajero-forget = Olvídame
viajero-forgotten = Hecho. Tu nombre, viajes, rachas, resultados y valoraciones se han borrado.

refusal-game-gone = Esa partida ya no existe: las terminadas se guardan { $keptDays } días. Empieza otra con `/sendero start` o `/onepath join`.
refusal-record-unfinished = Un registro muestra todas las cartas, así que solo lo tiene una partida terminada.
refusal-illegal-move = Ahora no puedes hacer esa jugada, así que no se ha cambiado nada.
refusal-too-many-openings = Ya abriste { $openings } partidas o mensajes en un minuto, que es el límite. Inténtalo dentro de un minuto.
