import { baselineMove } from '../../games/onepath/baseline.js';
import { type CardId, cardOf } from '../../games/onepath/cards.js';
import { type Game, newGame, nextRound, playMove } from '../../games/onepath/game.js';
import { handOf, legalMoves, type Seat } from '../../games/onepath/round.js';
import { type Move, makeMoveText } from '../../games/onepath/rules.js';
import { seededRandom, shuffled } from '../../random.js';
import type { Context, User } from '../context.js';
import { Refusal } from '../refusal.js';
import { newTurn, readersOf, waitingFor } from './clock.js';
import { trimmed } from './log.js';
import { saveScoredRound, viewOnTurn } from './rounds.js';
import { keepOpen, saveTable } from './save.js';
import { roundsScored } from './standings.js';
import {
  BEATS_BETWEEN_ROUNDS,
  type Human,
  hasOneHuman,
  humanOf,
  humansOf,
  isHuman,
  type Mover,
  type Play,
  seatedHuman,
  type Table,
  traitsOf,
} from './table.js';

/** What a player can ask of their turn. `name-suit` opens the prompt for an Abaddon's suit, and `back` closes it. */
export type Request = Move | { readonly kind: 'name-suit'; readonly card: CardId } | { readonly kind: 'back' };

function seatsWhere({ players }: Table, test: (human: Human) => boolean): Seat[] {
  return players.flatMap((player, seat) => (isHuman(player) && test(player) ? [seat] : []));
}

export function dealFirstRound(context: Context, table: Table): void {
  const deck = shuffled(table.rules.deck.ids, seededRandom(context.newSeed()));
  const game = newGame(table.rules, table.players.length, table.settings.end, deck);
  const learning = seatsWhere(table, ({ userId }) => !context.store.careers.get(table.scope, userId ?? ''));
  beginRound(context, table, game, deck, { forfeits: [], reading: [], learning });
}

export function dealNextRound(context: Context, table: Table, play: Play): void {
  const deck = shuffled(table.rules.deck.ids, seededRandom(context.newSeed()));
  // Reading the scores must not use up a turn.
  for (const human of readersOf(table, play)) human.extraTime = human.misses === 0;
  beginRound(context, table, nextRound(table.rules, play.game, deck, table.latecomers.length), deck, play);
  table.players.push(...table.latecomers.splice(0));
}

function beginRound(
  { store, nowMs, beatMs }: Context,
  table: Table,
  game: Game,
  deck: readonly CardId[],
  kept: Pick<Play, 'forfeits' | 'reading' | 'learning'>,
): void {
  store.rounds.add(table.id, game.roundNumber, deck.join(' '), table.latecomers.length);
  table.revision += 1;
  const joined = table.latecomers.length;
  table.play = { ...kept, game, joined, turn: newTurn(table.revision, false), log: [], autoAtMs: nowMs + beatMs };
}

/** The one way in which a move is made, whoever makes it. The caller saves the table. */
export function applyMove(context: Context, table: Table, play: Play, move: Move, by: Mover): void {
  const { store, nowMs, beatMs } = context;
  const { seat } = play.game.round.phase;
  const step = playMove(table.rules, play.game, move);
  if (!step.ok) throw new Refusal('illegal-move');
  const { phase } = step.game.round;
  table.revision += 1;
  store.rounds.addMove(table.id, step.game.roundNumber, table.revision, makeMoveText(move), by);
  play.game = step.game;
  play.log = trimmed(table, [...play.log, ...step.events.map((event) => ({ event, by }))]);
  play.turn.naming = null;
  play.turn.hint = null;
  if (phase.kind === 'playing' || phase.kind === 'over') play.turn = newTurn(table.revision, phase.seat === seat);
  if (phase.kind === 'over') {
    saveScoredRound(store, table, play);
    play.reading = seatsWhere(table, ({ presence }) => presence === 'here');
    play.autoAtMs = nowMs + beatMs * BEATS_BETWEEN_ROUNDS;
  } else {
    // A run of forced moves passes as one beat, and so does all that a lone player waits for.
    const runsOn = hasOneHuman(table) ? by !== 'player' : by === 'rule' && waitingFor(table, play).kind === 'forced';
    play.autoAtMs = runsOn ? nowMs : nowMs + beatMs;
  }
}

/** A player's tap on their hand. One from a stale screen makes no move, though it shows that they are back. */
export function submit(context: Context, table: Table, user: User, revision: number, request: Request): void {
  const { play } = table;
  const human = seatedHuman(table, user.userId);
  if (!human || !play) return;
  if (revision === table.revision) takeTurn(context, table, play, human, request);
  else if (human.presence === 'here') return;
  welcomeBack(context, table, human);
  saveTable(context, table);
}

function takeTurn(context: Context, table: Table, play: Play, human: Human, request: Request): void {
  const { round } = play.game;
  const { seat } = round.phase;
  if (table.players[seat] !== human) throw new Refusal('not-your-turn');
  if (request.kind === 'back') play.turn.naming = null;
  else if (request.kind === 'name-suit') {
    const legal = legalMoves(table.rules, round, handOf(round, seat));
    const playable = legal.some((move) => move.kind === 'play' && move.card === request.card);
    if (!playable || cardOf(table.rules.deck, request.card).kind !== 'abaddon') throw new Refusal('illegal-move');
    play.turn.naming = request.card;
  } else {
    play.turn.reminder = 'spent';
    play.learning = play.learning.filter((other) => other !== seat);
    play.reading = play.reading.filter((other) => other !== seat);
    human.misses = 0;
    human.extraTime = false;
    human.hasPlayed = true;
    human.overridden = false;
    applyMove(context, table, play, request, 'player');
  }
}

/** The player has done with a round's scores. Once everyone has, the next round is dealt without waiting. */
export function readOn(context: Context, table: Table, { userId }: User, roundNumber: number): void {
  const { play } = table;
  const human = humanOf(table, userId);
  const seat = human ? table.players.indexOf(human) : -1;
  if (!human || !play?.reading.includes(seat) || roundNumber !== roundsScored(play.game)) return;
  play.reading = play.reading.filter((other) => other !== seat);
  if (seatedHuman(table, userId)) {
    human.extraTime = false;
    if (play.game.round.phase.kind === 'over' && readersOf(table, play).length === 0)
      dealNextRound(context, table, play);
    welcomeBack(context, table, human);
  }
  saveTable(context, table);
}

/** Someone who asks for their hand has arrived. If they have had the last round's scores on screen, they want their cards. */
export function pickUpCards(context: Context, table: Table, user: User, sawScores: boolean): void {
  const human = seatedHuman(table, user.userId);
  if (table.ending && table.play) readOn(context, table, user, roundsScored(table.play.game));
  if (!human || !table.play) return;
  if (sawScores) readOn(context, table, user, table.play.game.roundNumber - 1);
  if (!human.extraTime) return;
  human.extraTime = false;
  saveTable(context, table);
}

/** Takes a seat back from the computer, which also resumes a paused table. */
export function comeBack(context: Context, table: Table, user: User): void {
  if (table.ending) throw new Refusal('table-over');
  // Someone who went out on points while away comes back too, or they would rank last.
  const human = humanOf(table, user.userId);
  if (human?.presence !== 'here' && human?.presence !== 'away') throw new Refusal(human ? 'had-a-seat' : 'not-seated');
  welcomeBack(context, table, human);
  saveTable(context, table);
}

function welcomeBack(context: Context, table: Table, human: Human): void {
  if (human.presence === 'away') {
    human.presence = 'here';
    human.misses = 0;
    // A paused table gives them a moment to look before it moves.
    if (table.play) table.play.autoAtMs = Math.max(table.play.autoAtMs, context.nowMs + context.beatMs);
  }
  keepOpen(context, table);
}

/** Whoever has been dealt in stays among a table's humans, so this holds only if there never was another. */
export function allowsHints(table: Table): boolean {
  return traitsOf(table).hints && humansOf(table).length === 1;
}

/** Whether the player, on their turn at this revision, has yet to be given a hint. */
export function wantsHint(table: Table, { userId }: User, revision: number): boolean {
  const { play } = table;
  if (!allowsHints(table)) throw new Refusal('no-hints');
  if (!play || table.ending || revision !== table.revision || play.turn.hint !== null) return false;
  const awaited = waitingFor(table, play);
  if (awaited.kind !== 'human' || awaited.human.userId !== userId) throw new Refusal('not-your-turn');
  return true;
}

/** Notes what `hard` would do. If it was too busy to say, a normal computer's choice serves. */
export function giveHint(context: Context, table: Table, play: Play, thought: Move | null): void {
  const move = thought ?? baselineMove(table.rules, viewOnTurn(play), seededRandom(context.newSeed()));
  play.turn.hint = makeMoveText(move);
  keepOpen(context, table);
  saveTable(context, table);
}
