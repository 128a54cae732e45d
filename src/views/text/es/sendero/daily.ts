import { count } from '../../count.js';
import type * as english from '../../en/sendero/daily.js';

export const daily: typeof english.daily = {
  title: (date) => `Sendero diario, ${date}`,
  aim: 'Nuestra variante, la Encrucijada. Un intento, con el mismo mazo que todos hoy.',
  closed: 'Este sendero ya cerró, así que el viaje no cuenta. Abre el de hoy con `/sendero daily`.',
  finishYesterday: 'Terminar el de ayer',
  lastTrail: 'Tu último sendero',
  placeToday: (place, of) => `Tu puesto de hoy: **${place}** de ${of}`,
  placeYesterday: (place, of) => `Tu puesto de ayer: **${place}** de ${of}`,
  streak: (days) => `🔥 Racha: **${count(days, 'día')}**`,
  streaks: (current, longest) => `Racha: **${count(current, 'día')}** · La más larga: **${longest}**`,
  tooLate: 'Terminó con el sendero ya cerrado, así que no cuenta para la clasificación ni la racha.',
  nextOpens: (when) => `Próximo sendero: ${when}`,
  nextIsOpen: 'El siguiente sendero ya está abierto: `/sendero daily`.',
  howFar: (survived, card, cards) => (survived ? `Superó las ${cards} cartas` : `Cayó en la carta ${card} de ${cards}`),
  walk: 'Recorrer el sendero de hoy',
  sealed: (when) =>
    `Puede que otros sigan en este sendero, así que su mejor camino es secreto hasta que cierre, ${when}. Lo tendrás al empezar tu próximo sendero diario.`,
  dayBefore: 'El día anterior',
  tabs: { today: 'Hoy', yesterday: 'Ayer', streaks: 'Rachas' },
  longestStreaks: 'Las rachas más largas del sendero diario',
  otherBoards: 'Reglamento',
  empty: {
    today: 'Aún no hay nadie en la clasificación de hoy. Abre el sendero con `/sendero daily`.',
    yesterday: 'No hay nadie en la clasificación de ayer. Abre el sendero de hoy con `/sendero daily`.',
    streaks: 'Aún no hay rachas. Termina `/sendero daily`, ganes o pierdas, para empezar una.',
  },
  fellAt: (card) => `carta ${card}`,
  days: (days) => `**${count(days, 'día')}**`,
  streaksNote: 'Días seguidos con un viaje terminado. 🔥 marca las que siguen vivas.',
};
