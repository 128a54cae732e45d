import type { CardId } from '../../games/onepath/cards.js';
import { type Game, type PublicView, publicView } from '../../games/onepath/game.js';
import { handOf, type Seat } from '../../games/onepath/round.js';
import { type Move, parseMove } from '../../games/onepath/rules.js';
import { isChat } from '../../store/channels.js';
import { type Wait, waitingFor } from './clock.js';
import { logSeenBy } from './log.js';
import { allowsHints } from './moves.js';
import { roundsScored } from './standings.js';
import {
  type Happening,
  type Human,
  hasClock,
  hasMoved,
  humanOf,
  isHeld,
  isPaused,
  othersCanCome,
  type Play,
  type Table,
} from './table.js';

export interface PlayView extends Pick<Game, 'roundNumber' | 'totals' | 'outAfter'> {
  readonly round: PublicView;
  readonly roundsScored: number;
  readonly log: readonly Happening[];
  readonly waitingFor: Wait['kind'];
  readonly deadlineMs: number | null;
  /** The turn whose reminder should be showing, if any. */
  readonly remindedTurn: number | null;
}

/** What only one player may see. */
export interface Own {
  readonly human: Human;
  /** Null for a latecomer who has yet to be dealt in, and for someone who has gone. */
  readonly seat: Seat | null;
  readonly hand: readonly CardId[];
  readonly naming: CardId | null;
  readonly mayHint: boolean;
  readonly hint: Move | null;
  /** Whether they have yet to tap past the latest round's scores. */
  readonly reading: boolean;
  readonly learning: boolean;
}

type Named = 'id' | 'scope' | 'channelId' | 'name' | 'locale' | 'kind' | 'settings' | 'rules' | 'openedAtMs' | 'hostId';
type Changing = 'players' | 'latecomers' | 'locked' | 'revision' | 'ending';

/** A table as one person sees it. Fields are named one by one, so a new one starts out secret. */
export interface TableView extends Readonly<Pick<Table, Named | Changing>> {
  /** Whether others can come to it, which they cannot in a DM or a solo game. */
  readonly shared: boolean;
  /** Whether it is played in a chat, where its messages can fall behind. */
  readonly inChat: boolean;
  readonly paused: boolean;
  /** Whether its turns have a clock. */
  readonly timed: boolean;
  /** The thread that it has moved to. */
  readonly threadId: string | null;
  /** The ids of the server's reigning champions, for the screens that mark them. */
  readonly champions: readonly string[];
  readonly play: PlayView | null;
  readonly own: Own | null;
}

/** With a null `userId`, the view of an onlooker. */
export function tableView(table: Table, userId: string | null, champions: readonly string[] = []): TableView {
  const { id, scope, channelId, name, locale, kind, settings, rules, openedAtMs, hostId } = table;
  const { players, latecomers, locked, revision, ending, play } = table;
  const human = userId === null ? undefined : humanOf(table, userId);
  const own = human ? ownView(table, human) : null;
  return {
    id,
    scope,
    channelId,
    name,
    locale,
    kind,
    settings,
    rules,
    openedAtMs,
    hostId,
    players,
    latecomers,
    locked,
    revision,
    ending,
    shared: othersCanCome(table),
    inChat: isChat(channelId),
    paused: isPaused(table),
    timed: hasClock(table),
    threadId: hasMoved(table) ? table.channelId : null,
    champions,
    play: play && playView(table, play, own?.seat ?? null),
    own,
  };
}

function ownView(table: Table, human: Human): Own {
  const { players, play, rules } = table;
  const seat = players.indexOf(human);
  const empty = { human, hand: [], naming: null, mayHint: false, hint: null, reading: false, learning: false };
  // Whoever has left no longer holds the seat, so its cards are hidden from them too.
  if (seat < 0 || human.presence === 'left' || human.presence === 'removed') return { ...empty, seat: null };
  if (!play) return { ...empty, seat };
  const turn = play.game.round.phase.seat === seat ? play.turn : null;
  return {
    human,
    seat,
    hand: handOf(play.game.round, seat),
    naming: turn?.naming ?? null,
    mayHint: allowsHints(table),
    hint: turn?.hint ? parseMove(rules.deck, turn.hint) : null,
    reading: play.reading.includes(seat),
    learning: play.learning.includes(seat),
  };
}

function playView(table: Table, play: Play, seat: Seat | null): PlayView {
  const { game, turn } = play;
  return {
    roundNumber: game.roundNumber,
    totals: game.totals,
    outAfter: game.outAfter,
    round: publicView(game.round),
    roundsScored: roundsScored(game),
    log: logSeenBy(play.log, seat),
    waitingFor: waitingFor(table, play).kind,
    deadlineMs: isHeld(table) ? null : (turn.clock?.deadlineMs ?? null),
    remindedTurn: turn.reminder === 'shown' ? turn.number : null,
  };
}
