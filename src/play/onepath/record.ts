import { type CardId } from '../../games/onepath/cards.js';
import { isFinished } from '../../games/onepath/game.js';
import type { OnePathRecord, RoundRecord } from '../../games/onepath/record.js';
import { recordedRules } from '../../games/onepath/record-rules.js';
import { type RoundEvent } from '../../games/onepath/round.js';
import type { Store } from '../../store/store.js';
import { Unreadable } from '../game-key.js';
import { Refusal } from '../refusal.js';
import type { Play } from './play.js';
import { wholeLog } from './rounds.js';
import { isHuman, type Table } from './table.js';

function roundRecord(store: Store, id: number, roundNumber: number): RoundRecord {
  const row = store.rounds.get(id, roundNumber);
  if (!row) throw new Unreadable({ kind: 'table', id });
  const deck: CardId[] = row.deck.split(' ');
  return { deck, moves: store.rounds.moves(id, roundNumber), ...(row.joined > 0 && { joined: row.joined }) };
}

/** A record holds every shuffle, so there is none until the game has ended. */
export function recordOfTable(store: Store, { id, players, settings, rules, play, ending }: Table): OnePathRecord {
  if (!play || !ending) throw new Refusal('record-unfinished');
  return {
    game: 'onepath',
    players: players.filter((player) => !isHuman(player) || !player.latecomer).length,
    end: settings.end,
    ...recordedRules(rules),
    seats: players.map((player) => (isHuman(player) ? 'human' : player.level)),
    ...(play.forfeits.length > 0 && { forfeits: play.forfeits }),
    ...(!isFinished(play.game) && { endedEarly: true }),
    rounds: Array.from({ length: play.game.roundNumber }, (_, index) => roundRecord(store, id, index + 1)),
  };
}

/** All that has happened in this round, as the seat on turn saw it. */
export function historyOf(store: Store, table: Table, { game }: Play): RoundEvent[] {
  return wholeLog(store, table, game, game.round.phase.seat).map(({ event }) => event);
}
