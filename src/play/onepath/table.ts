import { z } from 'zod';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../clock.js';
import { LEVELS, type Level } from '../../games/onepath/baseline.js';
import { seatsStillIn } from '../../games/onepath/game.js';
import { maxSeats, type Rules } from '../../games/onepath/rules.js';
import { DM_SCOPE, isChat } from '../../store/channels.js';
import { RULES_CHOICE } from './decks.js';
import { END, EVENT, GAME } from './stored-game.js';

export const PACES = ['quick', 'normal', 'slow'] as const;
export type Pace = (typeof PACES)[number];

export const TURN_MS: Record<Pace, number> = { quick: 20 * SECOND_MS, normal: 60 * SECOND_MS, slow: 12 * HOUR_MS };
export const LOBBY_IDLE_MS: Record<Pace, number> = { quick: 30 * MINUTE_MS, normal: 30 * MINUTE_MS, slow: DAY_MS };
export const TABLE_IDLE_MS = 7 * DAY_MS;
/** Added to the first turn of a player who had no live hand when the game started. */
export const EXTRA_TIME_MS = MINUTE_MS;
export const ANYONE_STARTS_AFTER_MS = 2 * MINUTE_MS;
/** How long a table waits for its thread before it plays in place. */
export const THREAD_WAIT_MS = MINUTE_MS;
/** The pause before the computers begin in a new thread, so that the players see the first moves. */
export const BEATS_TO_ARRIVE = 10;
export const MISSES_TO_BE_AWAY = 2;
/** The pause in which a round's scores can be read. */
export const BEATS_BETWEEN_ROUNDS = 4;
/** The same after the last round, whose cards the finale pushes off the screen. */
export const BEATS_BEFORE_FINALE = 6;

export const ROUNDS = { least: 1, most: 20, usual: 3 } as const;
export const LIMIT = { least: 30, most: 1000 } as const;
export const MAX_TABLES_PER_PLAYER = 10;
export const MAX_TABLES_PER_CHANNEL = 20;

export const SETTINGS = z.object({ end: END, pace: z.enum(PACES), rules: RULES_CHOICE });
export type Settings = Readonly<z.infer<typeof SETTINGS>>;

const TABLE_KIND = z.discriminatedUnion('name', [
  /** Anyone may join. `rematchOf` is the table whose Rematch button opened it. */
  z.object({ name: z.literal('open'), rematchOf: z.int().nullable() }),
  /** One player against computers. */
  z.object({ name: z.literal('solo') }),
  /** Two players, by an offer. `wins` is their running score by seat, once the game has been counted. */
  z.object({ name: z.literal('challenge'), wins: z.array(z.int()).nullable() }),
  /** A heat or the final of a game night. */
  z.object({ name: z.literal('night'), nightId: z.int() }),
]);

/** What kind of table it is, which is settled when it opens. Ask `traitsOf` what follows from that. */
export type TableKind = z.infer<typeof TABLE_KIND>;

export interface Traits {
  /** When turns are timed. `with-others` is while another human is kept waiting. */
  readonly clock: 'always' | 'with-others' | 'never';
  /** Whether one player hosts, and so may start, lock and end the table, and remove others. */
  readonly hosted: boolean;
  /** Whether people may take a seat after it has opened. */
  readonly joinable: boolean;
  /** Whether its result changes ratings. */
  readonly rated: boolean;
  /** Whether a human who has only ever faced computers there may ask for hints. */
  readonly hints: boolean;
  /** Whether it waits when every human is away. Otherwise it ends. */
  readonly pauses: boolean;
  /** Whether it has a board and a finale in its channel. Otherwise the player's hand is its one message. */
  readonly public: boolean;
  /** Whether it can post by itself, which it cannot in a chat. */
  readonly posts: boolean;
}

const TRAITS: Readonly<Record<TableKind['name'], Omit<Traits, 'posts'>>> = {
  open: { clock: 'with-others', hosted: true, joinable: true, rated: true, hints: true, pauses: true, public: true },
  solo: { clock: 'never', hosted: true, joinable: false, rated: false, hints: true, pauses: true, public: false },
  challenge: {
    clock: 'with-others',
    hosted: false,
    joinable: false,
    rated: true,
    hints: false,
    pauses: true,
    public: true,
  },
  // Other tables wait for this one, and no rival may end it or remove a player.
  night: { clock: 'always', hosted: false, joinable: false, rated: true, hints: false, pauses: false, public: true },
};

export function traitsOf({ kind, channelId }: { readonly kind: TableKind; readonly channelId: string }): Traits {
  const traits = TRAITS[kind.name];
  // In a chat nobody can be called to their turn, and there is no server to be ranked in.
  return isChat(channelId)
    ? { ...traits, clock: 'never', rated: false, posts: false }
    : { posts: traits.public, ...traits };
}

const HUMAN = z.object({
  kind: z.literal('human'),
  /** Null once they have asked to be forgotten, and then the name is empty. */
  userId: z.string().nullable(),
  name: z.string(),
  /** From 2, tells them apart from others of the same name. */
  namesake: z.int(),
  presence: z.enum(['here', 'away', 'left', 'removed']),
  /** Turns missed since their last move. */
  misses: z.int(),
  /** Whether their first turn is longer, because they had no live hand at the start. */
  extraTime: z.boolean(),
  /** Whether they removed someone from this game, or called time on it, and so can gain nothing from it. */
  intervened: z.boolean(),
  /** Whether they have made a move of their own. */
  hasPlayed: z.boolean(),
  /** The rounds that were scored while the computer held their seat. */
  missedRounds: z.array(z.int()),
  latecomer: z.boolean(),
  /** Whether they gave options for a new table, and were shown this one as it is. */
  overridden: z.boolean(),
});
export type Human = z.infer<typeof HUMAN>;

const COMPUTER = z.object({ kind: z.literal('computer'), level: z.enum(LEVELS), name: z.string() });
export type Player = Human | Readonly<z.infer<typeof COMPUTER>>;

const ENDING = z.object({
  reason: z.enum(['played-out', 'deserted', 'stopped', 'idle', 'channel-gone', 'endless', 'time-called']),
  atMs: z.number(),
  ratings: z.array(z.object({ seat: z.int(), before: z.number(), after: z.number() })),
  /** While the last round is left to be read, the time at which the finale will be posted. */
  finaleAtMs: z.number().nullable(),
});
export type Ending = Readonly<z.infer<typeof ENDING>>;
export type EndReason = Ending['reason'];
export type RatingChange = Readonly<Ending['ratings'][number]>;

/** One seat's go, which covers the choice after a Dirge and the naming of a suit. */
const TURN = z.object({
  /** The revision at which the turn began. */
  number: z.int(),
  /** Whether the same seat had the turn before. */
  again: z.boolean(),
  clock: z.object({ startedAtMs: z.number(), deadlineMs: z.number() }).nullable(),
  reminder: z.enum(['unplanned', 'planned', 'shown', 'spent']),
  remindAtMs: z.number(),
  /** The Abaddon whose suit the player is being asked for. */
  naming: z.string().nullable(),
  /** The move that a hint has named, as records write it. */
  hint: z.string().nullable(),
});
export type Turn = z.infer<typeof TURN>;

/**
 * Who makes a move: the seat's player, the rules (it was the only one), a computer in its own seat, a computer that
 * stands in for an absent player, or the clock.
 */
export const MOVERS = ['player', 'rule', 'computer', 'stand-in', 'timeout'] as const;
export type Mover = (typeof MOVERS)[number];

/** An event of the round, and who made the move that caused it. */
export const HAPPENING = z.object({
  event: EVENT,
  by: z.enum(MOVERS),
  /** Some events just before this one have been left out. */
  afterGap: z.literal(true).optional(),
});
export type Happening = Readonly<z.infer<typeof HAPPENING>>;

const SEATS = z.array(z.int());

const PLAY = z.object({
  game: GAME,
  /** How many latecomers were dealt in at this round. */
  joined: z.int(),
  turn: TURN,
  /** The events of this round that screens still tell, oldest first. */
  log: z.array(HAPPENING),
  /** The earliest time for a move or a deal that no player makes. */
  autoAtMs: z.number(),
  /** The seats that gave up, as `places` takes them. */
  forfeits: z.array(SEATS),
  /** The seats whose hands show the latest round's scores, until their players tap to go on. */
  reading: SEATS,
  /** The seats of those who are in their first game and have yet to play a card. */
  learning: SEATS,
});
export type Play = z.infer<typeof PLAY>;

/** A table's snapshot. A new field needs a migration that gives it to older tables. */
export const STORED_TABLE = z.object({
  /** Tells the table from others in its channel. It is plain text, and never a player's. */
  name: z.string(),
  /** The language of whoever opened it. */
  locale: z.string().nullable(),
  kind: TABLE_KIND,
  /** While it waits for a thread, the time at which it gives up and plays in place. Nothing is timed until then. */
  threadWantedUntilMs: z.number().nullable(),
  /** From 0 up to 1: how far the seats are turned at the start, and so who leads. */
  lot: z.number(),
  settings: SETTINGS,
  openedAtMs: z.number(),
  /** When the table closes unless a human touches it. */
  closesAtMs: z.number(),
  hostId: z.string().nullable(),
  /** In seat order. Once the game starts, a seat is never taken out of the list. */
  players: z.array(z.discriminatedUnion('kind', [HUMAN, COMPUTER])),
  /** Those waiting to be dealt in at the next round. */
  latecomers: z.array(HUMAN),
  /** Those removed before they were dealt in. */
  barred: z.array(z.string()),
  /** The host has closed the table to latecomers. */
  locked: z.boolean(),
  /** Since when nobody can tap, because the table's thread is locked or its server is out of reach. */
  heldAtMs: z.number().nullable(),
  /** How many moves and deals have been made. */
  revision: z.int(),
  play: PLAY.nullable(),
  ending: ENDING.nullable(),
});

/** A lobby, a game in play or one that has ended. Each transaction loads its own copy and may change it. */
export interface Table extends z.infer<typeof STORED_TABLE> {
  readonly id: number;
  readonly scope: string;
  /** The channel where it was opened, which holds the message that its thread hangs on. */
  readonly home: string;
  /** Where it is played: its home, or its thread. */
  channelId: string;
  /** What `settings` names, worked out when the table is loaded. */
  rules: Rules;
}

export function newHuman(userId: string, name: string, latecomer: boolean): Human {
  const fresh = { presence: 'here', misses: 0, hasPlayed: false, extraTime: false, intervened: false } as const;
  return { kind: 'human', userId, name, namesake: 1, missedRounds: [], ...fresh, latecomer, overridden: false };
}

export function isHuman(player: Player | undefined): player is Human {
  return player?.kind === 'human';
}

/** Everyone whom the table names, gone or not. */
export function humansOf({ players, latecomers }: Table): Human[] {
  return [...players.filter(isHuman), ...latecomers];
}

export function humanOf(table: Table, userId: string): Human | undefined {
  return humansOf(table).find((human) => human.userId === userId);
}

/** The humans who hold a seat: not gone, and not out on points. */
export function humansStillIn({ players, play }: Table): Human[] {
  const stillIn = play ? seatsStillIn(play.game).map((seat) => players[seat]) : players;
  return stillIn.filter(isHuman).filter(({ presence }) => presence === 'here' || presence === 'away');
}

/** The humans with a part in the table's future. */
export function seatedHumans(table: Table): Human[] {
  return table.ending ? [] : [...humansStillIn(table), ...table.latecomers];
}

export function seatedHuman(table: Table, userId: string): Human | undefined {
  return seatedHumans(table).find((human) => human.userId === userId);
}

export const COMPUTER_NAMES = ['Cinder', 'Brine', 'Thistle', 'Echo', 'Gale', 'Sable', 'Coral'] as const;

/** In the order in which the computers were added and named, so that seating them again gives each its own level. */
export function computerLevels({ players }: Table): Level[] {
  return COMPUTER_NAMES.flatMap((name) =>
    players.flatMap((player) => (player.kind === 'computer' && player.name === name ? player.level : [])),
  );
}

export function hasRoom({ players, latecomers, rules }: Pick<Table, 'players' | 'latecomers' | 'rules'>): boolean {
  return players.length + latecomers.length < maxSeats(rules);
}

export function hasMoved({ home, channelId }: Pick<Table, 'home' | 'channelId'>): boolean {
  return home !== channelId;
}

/** They cannot to a solo game, or in the bot's DM. */
export function othersCanCome(table: Table): boolean {
  return traitsOf(table).public && (table.scope !== DM_SCOPE || isChat(table.channelId));
}

export function isPaused(table: Table): boolean {
  if (table.ending || !traitsOf(table).pauses) return false;
  return humansStillIn(table).every(({ presence }) => presence === 'away');
}

export function isHeld({ heldAtMs }: Table): boolean {
  return heldAtMs !== null;
}

export function hasOneHuman(table: Table): boolean {
  return seatedHumans(table).length === 1;
}

/** Whether turns are timed now. */
export function hasClock(table: Table): boolean {
  const { clock } = traitsOf(table);
  return clock === 'always' || (clock === 'with-others' && !hasOneHuman(table));
}
