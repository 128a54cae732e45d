import { MAX_OPENINGS_PER_MINUTE } from '../../../play/context.js';
import { KEPT_DAYS } from '../../../play/hosting.js';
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
  share: 'Compartir',
  whoseStats: 'De quién son las cifras (las tuyas, si no lo indicas)',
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

export const rules: typeof english.rules = {
  tabs: { summary: 'En breve', details: 'Detalles', cards: 'Cartas' },
  pickSuit: 'Elige un palo',
  pickCard: 'Elige una carta',
};

export const sharedRefusals: typeof english.sharedRefusals = {
  'game-gone': `Esa partida ya no existe: las terminadas se guardan ${KEPT_DAYS} días. Empieza otra con \`/sendero start\` o \`/onepath join\`.`,
  'record-unfinished': 'Un registro muestra todas las cartas, así que solo lo tiene una partida terminada.',
  'illegal-move': 'Ahora no puedes hacer esa jugada, así que no se ha cambiado nada.',
  'too-many-openings': `Ya abriste ${MAX_OPENINGS_PER_MINUTE} partidas o mensajes en un minuto, que es el límite. Inténtalo dentro de un minuto.`,
};
