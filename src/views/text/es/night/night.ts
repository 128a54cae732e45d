import { HOUR_MS } from '../../../../clock.js';
import { MIN_SEATS } from '../../../../games/onepath/rules.js';
import { FINAL_SIZE, HEAT_SIZE, MAX_ENTRANTS } from '../../../../play/night/night.js';
import { SIGN_UP_MS } from '../../../../play/night/sign-up.js';
import { count } from '../../count.js';
import type * as english from '../../en/night/night.js';

export const nightCommand: typeof english.nightCommand = {
  night: `Organiza una noche de juego para hasta ${MAX_ENTRANTS}, con grupos y final (Gestionar eventos)`,
  startsIn: 'Empezar sola dentro de estos minutos',
};

export const night: typeof english.night = {
  title: 'Noche de juego',
  heat: (number) => `Grupo ${number}`,
  final: 'Final',
  onlyTable: 'Noche de juego',
  startsAt: (countdown) => `**Empieza ${countdown}**`,
  startsOnTap: 'Empieza cuando quien la organiza pulse **Empezar**.',
  players: (players, most) => `**Jugadores: ${players} de ${most}**`,
  learn: '¿No conoces el juego? Mira `/onepath rules`.',
  nobodyYet: 'Pulsa **Unirse** para abrir la lista.',
  oneTable: `Hasta ${HEAT_SIZE} juegan en una mesa. Si son más, se sortean grupos y hay una final.`,
  heats: (heats) => `Serán ${heats} grupos.`,
  through: (places) =>
    places === 1 ? 'Quien gana cada grupo pasa a la final.' : 'Los dos mejores de cada grupo pasan a la final.',
  ties: 'Desempata la última mano más baja, y después un sorteo.',
  timeLimit: (countdown) => `El tiempo acaba, como muy tarde, ${countdown}.`,
  wentThrough: (names) => `A la final: ${names}`,
  nobodyThrough: 'No pasó nadie.',
  join: 'Unirse',
  leave: 'Salir',
  start: 'Empezar',
  cancel: 'Cancelar',
  myTable: 'Mi mesa',
  whatNext: '¿Y ahora?',
  callTime: 'Fin del tiempo',
  champions: (names) =>
    `${new Intl.ListFormat('es').format(names)} ${names.length === 1 ? 'se lleva' : 'comparten'} el título`,
  summary: (players) => `Una noche de One Path Ends, con ${count(players, 'participante')}`,
  loneQualifier: 'Nadie más superó los grupos, así que no hubo final.',
  trophy: (champions, players) =>
    `Un trofeo para ${champions === 1 ? 'quien ganó' : 'quienes ganaron'} una noche de juego con ${count(players, 'participante')}.`,
  noChampion: 'La noche termina sin título: nadie llegó hasta el final.',
  endings: {
    cancelled: 'La noche de juego se ha cancelado.',
    'too-few': `No habrá noche de juego: se unieron menos de ${MIN_SEATS} personas.`,
    'never-started': `No habrá noche de juego: nadie la empezó en ${SIGN_UP_MS / HOUR_MS} horas.`,
  },
  own: {
    inThread: (table, link) => `**${table}**: entra en ${link} y pulsa **Mi mano**.`,
    inPlace: (table) => `**${table}**: \`/onepath hand\` muestra tus cartas.`,
    through: 'Has pasado a la final. Te mencionaré cuando empiece.',
    out: 'Tu noche ha terminado, pero puedes mirar cualquier mesa en su hilo.',
    watching: 'Esta noche no juegas, pero puedes mirar cualquier mesa en su hilo.',
  },
  timeQuestion:
    '**¿Dar por acabado el tiempo de las mesas en juego?**\nTerminan ya, y deciden los totales hasta ahora. Donde no se haya puntuado ninguna ronda, deciden los puntos de cada mano.',
  endNow: 'Terminarlas ya',
  timeCalled: 'Se acabó el tiempo.',
  cancelQuestion: '**¿Cancelar esta noche de juego?**\nLas mesas en juego terminan, y nadie se lleva el título.',
  callOff: 'Cancelarla',
  keep: 'Mantenerla',
  alreadyOpen: (link) =>
    `Este canal ya tiene ${link ? `[una noche de juego](${link})` : 'una noche de juego'}. Cancélala, o usa otro canal.`,
};

export const nightRefusals: typeof english.nightRefusals = {
  'manage-events':
    'Solo quien tenga **Gestionar eventos** o **Gestionar mensajes** puede organizar una noche de juego.',
  'night-needs-channel':
    'Cada mesa de una noche de juego tiene su propio hilo, y aquí no se pueden crear. Usa un canal de texto normal.',
  'night-needs-threads':
    'Cada mesa de una noche de juego tiene su propio hilo. Para eso necesito **Crear hilos públicos** y **Enviar mensajes en hilos** en este canal.',
  'night-deck-too-small': `En una final pueden jugar ${FINAL_SIZE}, y esta baraja no da para tantos. Elige una mano más corta u otra baraja en \`/viajero settings\`.`,
  'night-full': `Las ${MAX_ENTRANTS} plazas están ocupadas. Quedará una libre si alguien sale.`,
  'night-started': 'Esta noche de juego ya ha empezado. **Mi mesa** te dice dónde juegas.',
  'night-over': 'Esta noche de juego ha terminado. Abre una mesa con `/onepath join`.',
  'night-too-few': `Una noche de juego necesita al menos ${MIN_SEATS} personas.`,
  'night-moved-on': 'Esas mesas ya habían terminado, así que no se ha cambiado nada.',
  'organiser-only':
    'Solo puede hacerlo quien la organiza, o quien tenga **Gestionar eventos** o **Gestionar mensajes**.',
  'already-entered': 'Ya estás en la lista. Te mencionaré en tu mesa cuando empiece la noche.',
  'not-entered': 'No estás en la lista. Pulsa **Unirse** para entrar.',
};
