import type { CardId } from '../../games/onepath/cards.js';
import { type Game, places } from '../../games/onepath/game.js';
import { handOf, type Seat } from '../../games/onepath/round.js';
import { type PublicView, publicView, seenBy } from '../../games/onepath/view.js';
import { DM_SCOPE } from '../../store/channels.js';
import type { Happening, Play } from './play.js';
import { type Human, humanOf, isPaused, type Table } from './table.js';
import { type Mover, moverOf } from './turn.js';

export interface PlayView extends Pick<Game, 'roundNumber' | 'totals' | 'outAfter'> {
  readonly round: PublicView;
  readonly log: readonly Happening[];
  readonly waitingFor: Mover['kind'];
  readonly deadlineMs: number | null;
  /** The turn whose reminder should be showing, if any. */
  readonly remindedTurn: number | null;
  readonly places: readonly number[];
}

/** What only one player may see. */
export interface Own {
  readonly human: Human;
  /** Null for a latecomer who has yet to be dealt in, and for someone who has gone. */
  readonly seat: Seat | null;
  readonly hand: readonly CardId[];
  readonly naming: CardId | null;
}

type Shown = 'id' | 'settings' | 'rules' | 'openedAtMs' | 'hostId' | 'players' | 'latecomers' | 'locked' | 'revision';

/** A table as one person sees it. Fields are named one by one, so a new one starts out secret. */
export interface TableView extends Readonly<Pick<Table, Shown | 'ending'>> {
  /** Whether others can come to it, which they cannot in a DM. */
  readonly shared: boolean;
  readonly paused: boolean;
  readonly play: PlayView | null;
  readonly own: Own | null;
}

/** With a null `userId`, the view of an onlooker. */
export function tableView(table: Table, userId: string | null): TableView {
  const { id, scope, settings, openedAtMs, hostId, players, latecomers, locked, revision, ending, play } = table;
  const human = userId === null ? undefined : humanOf(table, userId);
  const own = human ? ownView(table, human) : null;
  return {
    id,
    settings,
    rules: table.rules,
    openedAtMs,
    hostId,
    players,
    latecomers,
    locked,
    revision,
    ending,
    shared: scope !== DM_SCOPE,
    paused: isPaused(table),
    play: play && playView(table, play, own?.seat ?? null),
    own,
  };
}

function ownView({ players, play }: Table, human: Human): Own {
  const seat = players.indexOf(human);
  // Whoever has left no longer holds the seat, so its cards are hidden from them too.
  if (seat < 0 || human.presence === 'left' || human.presence === 'removed') {
    return { human, seat: null, hand: [], naming: null };
  }
  const naming = play?.game.round.phase.seat === seat ? play.turn.naming : null;
  return { human, seat, hand: play ? handOf(play.game.round, seat) : [], naming };
}

function playView(table: Table, play: Play, seat: Seat | null): PlayView {
  const { game, turn } = play;
  const { kind } = moverOf(table, play);
  return {
    roundNumber: game.roundNumber,
    totals: game.totals,
    outAfter: game.outAfter,
    round: publicView(game.round),
    log: play.log.map(({ event, by }) => ({ event: seenBy(event, seat), by })),
    waitingFor: kind,
    deadlineMs: table.held ? null : (turn.clock?.deadlineMs ?? null),
    remindedTurn: turn.reminder === 'shown' ? turn.number : null,
    places: places(game, play.forfeits),
  };
}
