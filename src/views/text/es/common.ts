import { MAX_SEATS, MIN_SEATS } from '../../../games/onepath/game.js';
import { MAX_TABLES_PER_CHANNEL, MAX_TABLES_PER_PLAYER } from '../../../play/onepath/settings.js';
import { KEPT_DAYS } from '../../../play/upkeep.js';
import type * as english from '../en/common.js';

const PERMISSIONS: Record<english.Permission, string> = {
  ViewChannel: 'Ver canal',
  SendMessages: 'Enviar mensajes',
  SendMessagesInThreads: 'Enviar mensajes en hilos',
  AttachFiles: 'Adjuntar archivos',
};

export const common: typeof english.common = {
  rules: 'Reglas',
  leaderboard: 'Clasificación',
  record: 'Registro',
  cancel: 'Cancelar',
  cancelled: 'No se ha cambiado nada.',
  previous: 'Anterior',
  next: 'Siguiente',
  page: (page, pages) => `Página ${page} de ${pages}`,
  yourPlace: (place) => `Tu puesto: **${place}**`,
  notPlaced: 'Aún no apareces en esta clasificación.',
  recordHelp: (file) => `Aquí está la partida, carta a carta. \`viajero replay ${file}\` la vuelve a contar.`,
  missing: (permissions) =>
    `Para eso necesito ${permissions.map((name) => `**${PERMISSIONS[name]}**`).join(' y ')} en este canal. Pídelo a un moderador, o juega en otro canal o por mensaje directo conmigo.`,
  tooFast: (limit) => `Son más de ${limit} comandos en un minuto. Vuelve a intentarlo dentro de un minuto.`,
  unknown: 'No conozco ese botón o comando. `/viajero help` muestra los que hay.',
  notSaved:
    'Lo siento, no pude guardar eso, así que no cuenta. Tu partida está a salvo: inténtalo de nuevo en un momento.',
  sorry: 'Lo siento, algo falló por mi parte. No se ha cambiado nada: inténtalo de nuevo.',
  setAside:
    'Lo siento, ya no puedo leer esta partida. Queda guardada para quien administra el bot, y puedes empezar otra.',
};

export const refusals: typeof english.refusals = {
  'game-gone': `Esa partida ya no existe: las terminadas se guardan ${KEPT_DAYS} días. Empieza otra con \`/sendero start\` o \`/onepath join\`.`,
  'not-your-run': 'Este viaje es de otra persona. Empieza el tuyo con `/sendero start`.',
  'no-run': 'No tienes ningún viaje en curso aquí. Empieza uno con `/sendero start`.',
  'too-little-fuerza': 'No tienes Fuerza suficiente para atacar. Aún puedes huir.',
  'record-unfinished': 'Un registro muestra todas las cartas, así que solo lo tiene una partida terminada.',
  'rounds-and-limit':
    'Una partida acaba tras unas rondas (`rounds`) o en un límite de puntos (`limit`). Indica solo uno.',
  'not-seated': 'No tienes asiento en esta mesa. Pulsa **Unirse** o usa `/onepath join`.',
  'not-your-turn': 'Todavía no es tu turno.',
  'illegal-move': 'Ahora no puedes hacer esa jugada, así que no se ha cambiado nada.',
  'no-table-here': 'No estás en ninguna mesa de este canal. Toma asiento con `/onepath join`.',
  'table-over': 'Esta mesa se ha cerrado. Abre otra con `/onepath join`.',
  'table-full': `Los ${MAX_SEATS} asientos de esta mesa están ocupados. Puedes abrir otra en un hilo o por mensaje directo.`,
  'table-locked': 'El anfitrión ha bloqueado esta mesa. Abre otra con `/onepath join`.',
  'last-round': 'Es la última ronda y no queda ningún reparto. Abre otra mesa con `/onepath join`.',
  'had-a-seat': 'Ya tuviste un asiento en esta partida. Abre otra mesa con `/onepath join`.',
  'was-removed': 'Te expulsaron de esta mesa y no puedes volver a ella. Puedes jugar en un hilo o por mensaje directo.',
  'seated-elsewhere': 'Ya estás en otra mesa de este canal. Termina allí o usa `/onepath leave`.',
  'too-many-seats': `Ya estás en ${MAX_TABLES_PER_PLAYER} mesas, que es el límite. Termina o deja una primero.`,
  'too-many-tables': `Este canal tiene ${MAX_TABLES_PER_CHANNEL} mesas, que es el límite. Prueba en un hilo o en otro canal.`,
  'already-started': 'Esta partida ya empezó. `/onepath hand` muestra tus cartas, y `/onepath leave` deja el asiento.',
  'too-few-players': `Hacen falta ${MIN_SEATS} jugadores. Espera a alguien o pulsa **Añadir máquina**.`,
  'host-starts':
    'La partida la empieza el anfitrión. A los dos minutos de abrirse la sala, puede hacerlo cualquiera con asiento.',
  'host-only': 'Eso solo puede hacerlo el anfitrión.',
  'host-or-moderator': 'Eso solo puede hacerlo el anfitrión o alguien con el permiso Gestionar mensajes.',
  'no-computer': 'En esta sala no hay ninguna máquina que quitar.',
  'player-not-seated': 'Esa persona no está en ninguna mesa de este canal.',
  'name-a-player':
    'No estás en ninguna mesa de este canal. Para terminar otra, indica en `player` a uno de sus jugadores.',
};
