import { HOUR_MS } from '../../../../clock.js';
import { MIN_SEATS } from '../../../../games/onepath/rules.js';
import { FINAL_SIZE, HEAT_SIZE, MAX_ENTRANTS } from '../../../../play/night/night.js';
import { SIGN_UP_MS } from '../../../../play/night/sign-up.js';
import type { NightReason } from '../../../../play/refusal.js';
import { count } from '../../count.js';

export const nightCommand = {
  night: `Hold a game night for up to ${MAX_ENTRANTS}, with heats and a final (Manage Events)`,
  startsIn: 'Start by itself in this many minutes',
};

export const night = {
  title: 'Game night',
  heat: (number: number): string => `Heat ${number}`,
  final: 'Final',
  onlyTable: 'Game night',
  startsAt: (countdown: string): string => `**Starts ${countdown}**`,
  startsOnTap: 'It starts when the organiser presses **Start**.',
  players: (players: number, most: number): string => `**Players: ${players} of ${most}**`,
  learn: 'New to the game? See `/onepath rules`.',
  nobodyYet: 'Press **Join** to be the first.',
  oneTable: `Up to ${HEAT_SIZE} play at one table. More are drawn into heats, with a final.`,
  heats: (heats: number): string => `That makes ${heats} heats.`,
  through: (places: number): string =>
    places === 1 ? 'Each heat’s winner goes to the final.' : 'The best two of each heat go to the final.',
  ties: 'A tie goes to the lower last hand, then by lot.',
  timeLimit: (countdown: string): string => `Time is called ${countdown} at the latest.`,
  wentThrough: (names: string): string => `Through: ${names}`,
  nobodyThrough: 'Nobody went through.',
  join: 'Join',
  leave: 'Leave',
  start: 'Start',
  cancel: 'Cancel',
  myTable: 'My table',
  whatNext: 'What next?',
  callTime: 'Call time',
  champions: (names: readonly string[]): string =>
    `${new Intl.ListFormat('en-GB').format(names)} ${names.length === 1 ? 'is the champion' : 'share the title'}`,
  summary: (players: number): string => `A game night of One Path Ends, with ${count(players, 'player')}`,
  loneQualifier: 'Nobody else came through the heats, so there was no final.',
  trophy: (champions: number, players: number): string =>
    `A trophy for the ${champions === 1 ? 'champion' : 'champions'} of a game night with ${count(players, 'player')}.`,
  noChampion: 'The night is over, with no champion: nobody saw it through.',
  endings: {
    cancelled: 'The game night has been cancelled.',
    'too-few': `The game night is off: fewer than ${MIN_SEATS} players joined.`,
    'never-started': `The game night is off: nobody started it within ${SIGN_UP_MS / HOUR_MS} hours.`,
  },
  own: {
    inThread: (table: string, link: string): string => `**${table}**: go to ${link} and press **My hand**.`,
    inPlace: (table: string): string => `**${table}**: \`/onepath hand\` shows your cards.`,
    through: 'You are through to the final. You will be mentioned when it starts.',
    out: 'Your night is over, but you can watch any table in its thread.',
    watching: 'You are not playing tonight, but you can watch any table in its thread.',
  },
  timeQuestion:
    '**Call time on the tables still in play?**\nThey end now, and the totals so far decide. Where no round has been scored, the points in each hand do.',
  endNow: 'End them now',
  timeCalled: 'Time has been called.',
  cancelQuestion: '**Cancel this game night?**\nAny tables in play end, and there is no champion.',
  callOff: 'Call it off',
  keep: 'Keep it',
  alreadyOpen: (link: string | null): string =>
    `This channel already has ${link ? `[a game night](${link})` : 'a game night'}. Cancel that one, or use another channel.`,
};

export const nightRefusals: Record<NightReason, string> = {
  'manage-events': 'Only someone with **Manage Events** or **Manage Messages** can hold a game night.',
  'night-needs-channel':
    'Each table of a game night plays in a thread of its own, and none can be made here. Use an ordinary text channel.',
  'night-needs-threads':
    'Each table of a game night plays in a thread of its own. For that I need **Create Public Threads** and **Send Messages in Threads** in this channel.',
  'night-deck-too-small': `A final can have ${FINAL_SIZE} players, and this deck cannot deal to so many. Pick a smaller hand or another deck in \`/viajero settings\`.`,
  'night-full': `All ${MAX_ENTRANTS} places are taken. One comes free if somebody leaves.`,
  'night-started': 'This game night has already started. **My table** shows where you play.',
  'night-over': 'This game night is over. `/onepath join` opens a table.',
  'night-too-few': `A game night needs at least ${MIN_SEATS} players.`,
  'night-moved-on': 'Those tables have already finished, so nothing was changed.',
  'organiser-only': 'Only the organiser, or someone with **Manage Events** or **Manage Messages**, can do that.',
  'already-entered': 'You are on the list. You will be mentioned at your table when the night starts.',
  'not-entered': 'You are not on the list. **Join** puts you on it.',
};
