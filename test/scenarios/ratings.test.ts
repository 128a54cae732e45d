import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { DAY_MS } from '../../src/clock.js';
import { baselineMove } from '../../src/games/onepath/baseline.js';
import { closeTablesIn } from '../../src/play/onepath/channels.js';
import { dueOf } from '../../src/play/onepath/clock.js';
import { attend } from '../../src/play/onepath/due.js';
import { joinTable, openLobby, settingsFor, startGame } from '../../src/play/onepath/lobby.js';
import { applyMove, comeBack, dealNextRound } from '../../src/play/onepath/moves.js';
import { careerOf, ratingOf } from '../../src/play/onepath/ratings.js';
import { viewOnTurn } from '../../src/play/onepath/rounds.js';
import { saveTable } from '../../src/play/onepath/save.js';
import { leaveTable, removePlayer, stopTable } from '../../src/play/onepath/seats.js';
import { standingsOf } from '../../src/play/onepath/standings.js';
import { loadTable } from '../../src/play/onepath/storage.js';
import { humanOf } from '../../src/play/onepath/table.js';
import { Refusal } from '../../src/play/refusal.js';
import { seededRandom } from '../../src/random.js';
import { openStore } from '../../src/store/open.js';

const PLAYERS = ['ana', 'beto', 'cruz', 'dora'];

/** One game, played without Discord, with its own notes on who did what. */
class Game {
  left = new Set();
  removed = new Set();
  removers = new Set();
  /** For each player, how many rounds were scored with them in their seat. */
  played = new Map();
  scored = 0;

  constructor(context, scope, starters, computers, options) {
    Object.assign(this, { context, scope, starters });
    const [host, ...guests] = starters.map((name) => this.user(name));
    const table = openLobby(context, host, settingsFor(context.store, scope, options), computers);
    for (const guest of guests) joinTable(context, table, guest);
    startGame(context, table, host);
    this.table = table;
  }

  /** Everyone is a moderator, so that anyone may try anything. */
  user = (name) => ({ userId: name, name, scope: this.scope, channelId: this.scope, locale: 'en', moderator: true });
  holdsSeat = (name) => this.table.players.includes(humanOf(this.table, name)) && !this.removed.has(name);

  take([step, ...names]) {
    if (this.table.ending) return;
    try {
      this[step](...names);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    this.table = loadTable(this.context.store, this.table.id);
  }

  leave(name) {
    leaveTable(this.context, this.table, this.user(name));
    if (this.holdsSeat(name)) this.left.add(name);
  }

  remove(name, other) {
    removePlayer(this.context, this.table, this.user(name), other);
    if (!this.holdsSeat(other)) return;
    (name === other ? this.left : this.removed).add(other);
    if (name !== other) this.removers.add(name);
  }

  end(name) {
    stopTable(this.context, this.table, this.user(name));
    if (this.holdsSeat(name)) this.left.add(name);
  }

  join = (name) => joinTable(this.context, this.table, this.user(name));
  comeBack = (name) => comeBack(this.context, this.table, this.user(name));
  loseChannel = () => closeTablesIn(this.context, this.scope);

  /** Nobody taps: turns time out, players go away, and in the end the table closes. */
  wait() {
    for (let tasks = 0; tasks < 7 && !this.table.ending; tasks++) {
      this.context.nowMs = Math.max(this.context.nowMs, dueOf(this.table).atMs);
      this.#noteScore(() => attend(this.context, this.table, null));
    }
  }

  playRound() {
    const { context, table } = this;
    if (table.play.game.round.phase.kind === 'over') dealNextRound(context, table, table.play);
    saveTable(context, table);
    if (table.ending) return;
    this.#noteScore(() => {
      while (table.play.game.round.phase.kind !== 'over') {
        const move = baselineMove(table.rules, viewOnTurn(table.play), seededRandom('moves'));
        applyMove(context, table, table.play, move, 'player');
      }
      saveTable(context, table);
    });
  }

  #noteScore(work) {
    const { round } = this.table.play.game;
    const present = round.seats.map((seat) => this.table.players[seat]).filter(({ presence }) => presence === 'here');
    work();
    if (round.phase.kind === 'over' || this.table.play.game.round.phase.kind !== 'over') return;
    this.scored += 1;
    for (const { userId } of present) this.played.set(userId, (this.played.get(userId) ?? 0) + 1);
  }
}

const winsOf = ({ all, rated, against }) =>
  [all, rated, ...Object.values(against)].reduce((sum, { wins }) => sum + wins, 0);

/** Checks the rule of docs/tables.md for one player, and returns what the game did to their rating. */
function checkRule(game, name, before, after) {
  const { rows } = standingsOf(game.table);
  const rowOf = (userId) => rows.find(({ player }) => player.userId === userId);
  const gaveUp = (userId) => game.left.has(userId) || rowOf(userId)?.player.presence === 'away';
  const isBelow = (userId) => rowOf(userId).place > rowOf(name).place;
  const decided = game.played.has(name) || (game.scored > 0 && game.starters.includes(name));
  const lapsed = ['idle', 'channel-gone'].includes(game.table.ending.reason);
  const counts = rowOf(name) !== undefined && !game.removed.has(name) && (gaveUp(name) || (decided && !lapsed));
  const rivals = game.starters.filter((it) => it !== name && (game.removers.has(name) || !game.removed.has(it)));
  const rated = counts && game.starters.includes(name) && rivals.length > 0;
  const secondWalkover =
    rated && rivals.every(gaveUp) && game.context.nowMs < (before.walkoverAtMs ?? -Infinity) + DAY_MS;
  const mayGain = counts && !gaveUp(name) && !game.removers.has(name) && !secondWalkover;
  const stayers = rows.filter(({ player }) => player.kind === 'computer' || !gaveUp(player.userId));
  const change = Math.sign(ratingOf(after) - ratingOf(before));
  const breaches = {
    'a win that was not earned': !mayGain && winsOf(after) > winsOf(before),
    'a rise that was not earned': change > 0 && !(mayGain && rated && rivals.some(isBelow)),
    'no rise for beating every rival': mayGain && rated && rivals.every(isBelow) && change <= 0,
    'a change without a rated game': !rated && change !== 0,
    'gave up, and not placed last': gaveUp(name) && stayers.some(({ place }) => place >= rowOf(name).place),
  };
  expect(Object.keys(breaches).filter((breach) => breaches[breach])).toEqual([]);
  expect(after.all.games - before.all.games).toBe(counts ? 1 : 0);
  expect(after.rated.games - before.rated.games).toBe(rated ? 1 : 0);
  expect(after.rounds - before.rounds).toBe(counts ? (game.played.get(name) ?? 0) : 0);
  return counts ? ['fell', 'held', 'rose'][change + 1] : 'untouched';
}

const player = fc.constantFrom(...PLAYERS);
const anyone = fc.constantFrom(...PLAYERS, 'onlooker');
const step = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(['playRound'], ['wait']) },
  { weight: 5, arbitrary: fc.tuple(fc.constantFrom('leave', 'leave', 'join', 'comeBack'), player) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('remove'), anyone, player) },
  { weight: 1, arbitrary: fc.oneof(fc.tuple(fc.constant('end'), anyone), fc.constant(['loseChannel'])) },
);
const plan = fc.record({
  starters: fc.shuffledSubarray(PLAYERS, { minLength: 2 }),
  computers: fc.subarray(['easy', 'normal']),
  options: fc.constantFrom({ rounds: 1 }, { rounds: 2 }, { limit: 30 }),
  steps: fc.array(step, { maxLength: 7 }),
  finish: fc.constantFrom(['playRound'], ['playRound'], ['end', 'onlooker']),
});

it('keeps the rule for ratings over any order of leaving, removing, ending and timing out', () => {
  const { store, close } = openStore(':memory:');
  onTestFinished(close);
  let seeds = 0;
  const context = { store, nowMs: DAY_MS, beatMs: 0, newSeed: () => `ratings-${seeds++}`, hosted: [], log() {} };
  const outcomes = new Set();
  const property = fc.property(fc.array(plan, { minLength: 1, maxLength: 3 }), (plans) => {
    const scope = `server-${seeds++}`;
    for (const { starters, computers, options, steps, finish } of plans) {
      const before = PLAYERS.map((name) => careerOf(store, scope, name));
      const game = new Game(context, scope, starters, computers, { ...options, rules: 'brisk' });
      for (const next of steps) game.take(next);
      while (!game.table.ending) game.take(finish);
      for (const [index, name] of PLAYERS.entries())
        outcomes.add(checkRule(game, name, before[index], careerOf(store, scope, name)));
      outcomes.add(game.table.ending.reason);
    }
  });
  fc.assert(property, { seed: 11, numRuns: 120 });
  const reasons = ['played-out', 'deserted', 'stopped', 'idle', 'channel-gone'];
  expect(outcomes).toEqual(new Set(['untouched', 'fell', 'held', 'rose', ...reasons]));
});
