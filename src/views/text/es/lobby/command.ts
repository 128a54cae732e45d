import { MIN_SEATS } from '../../../../games/onepath/rules.js';
import { LIMIT, MAX_TABLES_PER_CHANNEL, MAX_TABLES_PER_PLAYER, ROUNDS } from '../../../../play/onepath/table.js';
import type * as english from '../../en/lobby/command.js';

export const onePathCommand: typeof english.onePathCommand = {
  title: 'One Path Ends: quédate sin cartas antes que nadie',
  join: 'Toma asiento en la sala de este canal o abre una',
  leave: 'Deja tu mesa. En plena partida, cuenta como último puesto',
  remove: 'Expulsa a alguien de una mesa (anfitrión o moderador)',
  end: 'Termina una mesa (anfitrión o moderador)',
  leaderboard: 'Mira la clasificación de este servidor',
  stats: 'Mira en cifras las partidas de alguien',
  rules: 'Aprende a jugar y explora las cartas',
  options: {
    rounds: `Cuántas rondas se juegan (de ${ROUNDS.least} a ${ROUNDS.most})`,
    limit: `Se elimina a quien llegue a estos puntos (de ${LIMIT.least} a ${LIMIT.most}; 100 son unas 12 rondas)`,
    pace: 'Cuánto puede durar un turno',
    rules: 'El reglamento, o nuestras reglas de la casa para rondas más cortas',
    whomToRemove: 'A quién expulsar',
    whoseTable: 'Alguien de la mesa que quieres terminar (la tuya, si no lo indicas)',
  },
};

export const seatRefusals: typeof english.seatRefusals = {
  'rounds-and-limit':
    'Una partida acaba tras unas rondas (`rounds`) o en un límite de puntos (`limit`). Indica solo uno.',
  'not-seated': 'No tienes asiento en esta mesa. Busca uno con `/onepath join`.',
  'no-table-here': 'No estás en ninguna mesa de este canal. Toma asiento con `/onepath join`.',
  'table-over': 'Esta mesa se ha cerrado. Abre otra con `/onepath join`.',
  'table-full': 'Todos los asientos de esta mesa están ocupados. Abre otra con `/onepath join`.',
  'table-locked': 'Esta mesa está bloqueada y no admite a nadie más. Abre otra con `/onepath join`.',
  'last-round': 'Es la última ronda y no queda ningún reparto. Abre otra mesa con `/onepath join`.',
  'had-a-seat': 'Ya tuviste un asiento en esta partida. Abre otra mesa con `/onepath join`.',
  'was-removed': 'Te expulsaron de esta mesa y no puedes volver a ella. Busca otra con `/onepath join`.',
  'seated-elsewhere': 'Ya estás en otra mesa de este canal. Termina allí o usa `/onepath leave`.',
  'too-many-seats': `Ya estás en ${MAX_TABLES_PER_PLAYER} mesas, que es el límite. Termina o deja una primero.`,
  'too-many-tables': `Este canal tiene ${MAX_TABLES_PER_CHANNEL} mesas, que es el límite. Prueba en un hilo o en otro canal.`,
  'already-started': 'Esta partida ya empezó. `/onepath hand` muestra tus cartas, y `/onepath leave` deja el asiento.',
  'too-few-players': `Hacen falta ${MIN_SEATS} jugadores. Espera a alguien o pulsa **Añadir máquina**.`,
  'host-starts':
    'La partida la empieza el anfitrión (👑) o un moderador. A los dos minutos de abrirse la sala, puede hacerlo cualquiera con asiento.',
  'host-only': 'Eso solo puede hacerlo el anfitrión, que lleva la 👑.',
  'host-or-moderator': 'Eso solo puede hacerlo el anfitrión (👑) o alguien con el permiso Gestionar mensajes.',
  'slow-in-private-thread':
    'Una mesa lenta necesita mis avisos, y no puedo escribir en este hilo privado. Mencióname aquí con @ para dejarme entrar y vuelve a intentarlo.',
  'no-computer': 'En esta sala no hay ninguna máquina que quitar.',
  'player-not-seated': 'Esa persona no está en ninguna mesa de este canal.',
  'name-a-player':
    'No estás en ninguna mesa de este canal. Para terminar otra, indica en `player` a uno de sus jugadores.',
};
