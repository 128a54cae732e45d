import { count } from '../../count.js';

export const daily = {
  title: (date: string): string => `Daily trail, ${date}`,
  aim: 'Our own variant, the Crossroads. One try, on the same deck as everyone today.',
  closed: 'This trail has closed, so the run no longer counts. `/sendero daily` opens today’s.',
  finishYesterday: 'Finish yesterday’s',
  lastTrail: 'Your last trail',
  placeToday: (place: number, of: number): string => `Today’s place: **${place}** of ${of}`,
  placeYesterday: (place: number, of: number): string => `Place on yesterday’s board: **${place}** of ${of}`,
  streak: (days: number): string => `🔥 Streak: **${count(days, 'day')}**`,
  streaks: (current: number, longest: number): string =>
    `Streak: **${count(current, 'day')}** · Longest: **${longest}**`,
  tooLate: 'Finished after its trail had closed, so it counts for no board or streak.',
  nextOpens: (when: string): string => `Next trail: ${when}`,
  nextIsOpen: 'The next trail is open: `/sendero daily`.',
  howFar: (survived: boolean, card: number, cards: number): string =>
    survived ? `Survived all ${cards} cards` : `Fell at card ${card} of ${cards}`,
  walk: 'Walk today’s trail',
  sealed: (when: string): string =>
    `Others may still be walking this trail, so its best way stays secret until it closes, ${when}. Your next daily trail will offer it as you set out.`,
  dayBefore: 'The day before',
  tabs: { today: 'Today', yesterday: 'Yesterday', streaks: 'Streaks' },
  longestStreaks: 'The daily trail’s longest streaks',
  otherBoards: 'Rulebook',
  empty: {
    today: 'Nobody is on today’s board yet. `/sendero daily` opens the trail.',
    yesterday: 'Nobody is on yesterday’s board. `/sendero daily` opens today’s trail.',
    streaks: 'No streaks yet. Finish `/sendero daily`, won or lost, to begin one.',
  },
  fellAt: (card: number): string => `card ${card}`,
  days: (days: number): string => `**${count(days, 'day')}**`,
  streaksNote: 'Days in a row with a finished run. 🔥 marks those still going.',
};
