settings-title = Ajustes de Viajero
settings-page-server = General
settings-page-games = Juego
settings-page-rules = Reglas
settings-page-nights = Noches
settings-page-boards = Podio
settings-about-server = Cada elección se aplica al instante.
settings-about-games = Cómo empieza una partida, si no se pide otra cosa.
settings-about-rules = Con qué empieza una mesa de One Path Ends. Su anfitrión puede cambiarlo.
settings-about-nights = Las noches de juego que se repiten cada semana.
settings-about-boards = Las clasificaciones y valoraciones del servidor, en ambos juegos.
settings-channels-title = Dónde se puede empezar a jugar
settings-channels-any = Cualquier canal, o elige algunos
settings-channels-some = Elige los canales
settings-channels-deleted = Si no aparece ninguno, se eliminaron y no se puede jugar.
settings-channels-anywhere = En todos
settings-threads-title = Un hilo para cada mesa
settings-threads-busy-label = Si el canal está ocupado
settings-threads-busy-description = Cuando ya juega allí otra mesa
settings-threads-always-label = Siempre
settings-threads-always-description = Deja los canales libres para charlar
settings-threads-never-label = Nunca
settings-threads-never-description = Las noches de juego sí usan hilos
settings-threads-refused = ⚠️ Aquí no puedo crear hilos. Necesito Crear hilos públicos y Enviar mensajes en hilos.
settings-language-title = Idioma de los mensajes públicos
settings-language-automatic-label = Automático
settings-language-automatic-description = El del servidor, si es de comunidad, o el de quien abre la partida
settings-day-title = Zona horaria: { $zone }
settings-day-turns = El próximo día empieza { $countdown } ({ $time } en tu reloj).
settings-length = Duración de One Path Ends
settings-pace = Ritmo de One Path Ends
settings-sendero-title = Viajes de El Sendero del Norte
settings-sendero-public-label = Públicos
settings-sendero-public-description = El canal puede mirar
settings-sendero-private-label = Privados
settings-sendero-private-description = Solo los ve quien juega, que puede compartir el final

boards-empty = Las clasificaciones de este servidor están vacías.
boards-strike-title = Retirar a alguien
boards-strike-note = Sale de todas las clasificaciones, aunque ya se haya ido.
boards-pick-player = Elige a quién
boards-pick-range = Busca a alguien, de la A a la Z
boards-pick-member = O busca entre los miembros
boards-strike-question = **¿Retirar a { $name } de las clasificaciones de este servidor?**
    Pierde sus puestos, sus títulos y su valoración. Conserva sus estadísticas y puede ganar nuevos puestos. No se puede deshacer.
boards-strike = Retirar
boards-struck = ✅ **{ $name }** ya no está en las clasificaciones.
boards-not-ranked = Esa persona no está en ninguna clasificación de este servidor.
boards-season-title = Empezar de cero
boards-season-note = Publica aquí los diez mejores y vacía clasificaciones y valoraciones.
boards-new-season = Nueva temporada
boards-season-question = **¿Empezar una nueva temporada?**
    Los diez mejores de cada clasificación se publican en este canal. Después, clasificaciones y valoraciones empiezan de cero. Las estadísticas se conservan. No se puede deshacer.
boards-start-season = Empezar la temporada
boards-season-stale = Esa temporada ya terminó, así que no cambió nada.
boards-season-begun = ✅ Ha empezado una nueva temporada.
boards-season-over = ## 🏁 Fin de la temporada
    Estos son los puestos finales. Clasificaciones y valoraciones empiezan de cero.

zones-pick-region = Cambiar la zona horaria
zones-pick-zone = Elige una ciudad con tu hora
region-northAmerica = Norteamérica, Centroamérica y Caribe
region-southAmerica = Sudamérica
region-europe = Europa y UTC
region-africa = África y Oriente Medio
region-asia = Asia
region-oceania = Australia y el Pacífico
zones-city = { $id ->
    [St_Johns] St John’s
    [Ciudad_Juarez] Ciudad Juárez
    [Easter] Isla de Pascua
    [Bogota] Bogotá
    [Asuncion] Asunción
    [Sao_Paulo] São Paulo
    [Canary] Canarias
    [Los_Angeles] Los Ángeles
    [Mexico_City] Ciudad de México
    [New_York] Nueva York
    [Havana] La Habana
    [Panama] Panamá
    [Galapagos] Galápagos
    [London] Londres
    [Dublin] Dublín
    [Lisbon] Lisboa
    [Paris] París
    [Berlin] Berlín
    [Rome] Roma
    [Stockholm] Estocolmo
    [Warsaw] Varsovia
    [Athens] Atenas
    [Istanbul] Estambul
    [Moscow] Moscú
    [Cape_Verde] Cabo Verde
    [Algiers] Argel
    [Cairo] El Cairo
    [Jerusalem] Jerusalén
    [Tehran] Teherán
    [Singapore] Singapur
    [Seoul] Seúl
    [Tokyo] Tokio
    [Sydney] Sídney
   *[other] { $name }
}

refusal-servers-only = Eso es para servidores, y no sirve en un mensaje directo.
refusal-season-in-private-thread = No puedo publicar las clasificaciones finales en este hilo privado. Mencióname aquí con @ y vuelve a intentarlo.
refusal-manage-server = Solo quien tenga **Gestionar servidor** puede ver o cambiar los ajustes.
refusal-already-shared = Ya lo compartiste aquí.
