import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../../src/files.js';
import { baselineMove } from '../../../src/games/onepath/baseline.js';
import { OUR_DECK } from '../../../src/games/onepath/deck.js';
import { seatView } from '../../../src/games/onepath/game.js';
import { hardMove } from '../../../src/games/onepath/hard.js';
import { legalMoves } from '../../../src/games/onepath/round.js';
import { makeMoveText, RULEBOOK } from '../../../src/games/onepath/rules.js';
import { seededRandom } from '../../../src/random.js';
import { Thread } from '../../../src/workers/workers.js';
import { BEAT_MS, openClub } from '../../support/club.js';
import { memoryLog } from '../../support/logs.js';
import { playToTheEnd, playUntil, startTable, tableOf } from '../../support/tables.js';
import { VirtualClock } from '../../support/virtual-clock.js';
import { seededMoves } from './support.js';

/** One person against a hard computer. Each question that it asks is kept, with the truth at that moment. */
async function duel(answer) {
  const asked = [];
  const club = await openClub({
    think: (_rules, view, history, seed) => {
      const { round } = tableOf(club).play.game;
      asked.push({ view, history, round, moveIndex: club.store.rounds.moves(1, 1).length });
      return answer(view, history, seed);
    },
  });
  const ana = club.player('Ana');
  await startTable([ana], { options: 'rounds:1', computers: ['Add hard'] });
  const played = ({ moveIndex }) => club.store.rounds.moves(1, 1)[moveIndex]?.move;
  return { club, ana, asked, played };
}

/** Normal breaks ties at random, so it has a few possible moves. */
const normalMoves = (view) =>
  new Set(Array.from({ length: 60 }, (_, seed) => makeMoveText(baselineMove(RULEBOOK, view, seededRandom(`${seed}`)))));

function oddMove(view) {
  const [moves, usual] = [legalMoves(RULEBOOK, view, view.hand), normalMoves(view)];
  return moves.find((move) => !usual.has(makeMoveText(move))) ?? moves[0];
}

test('a table plays what its hard computer thought of', async () => {
  const { club, ana, asked, played } = await duel(async (view) => oddMove(view));
  await playToTheEnd(club, [ana]);
  expect(asked.map(played)).toEqual(asked.map(({ view }) => makeMoveText(oddMove(view))));
  expect(asked.some((question) => !normalMoves(question.view).has(played(question)))).toBe(true);
});

test.each([
  ['is too busy', async () => null],
  ['fails', () => Promise.reject(new Error('No thread'))],
  ['answers with an illegal move', async () => ({ kind: 'draw' })],
])('hard plays as normal, to the end of the game, when its thread %s', async (_name, answer) => {
  const { club, ana, asked, played } = await duel(answer);
  await playToTheEnd(club, [ana]);
  expect(asked.length).toBeGreaterThan(3);
  for (const question of asked) expect([...normalMoves(question.view)]).toContain(played(question));
});

test('taps are answered while hard thinks, and it is asked only once', async () => {
  let finish;
  const { club, ana, asked, played } = await duel(
    () =>
      new Promise((resolve) => {
        finish = resolve;
      }),
  );
  await playUntil(club, [ana], () => asked.length > 0);
  const oldHand = ana.hand.id;
  await ana.run('/onepath hand');
  await club.wait(5 * BEAT_MS);
  expect(ana.hand.id).not.toBe(oldHand);
  expect(asked.map(played)).toEqual([undefined]);
  finish(oddMove(asked[0].view));
  await club.settle();
  expect(played(asked[0])).toBe(makeMoveText(oddMove(asked[0].view)));
});

test('a thought lost in a crash is asked for again', async () => {
  const { club, ana, asked } = await duel(() => new Promise(() => {}));
  await playUntil(club, [ana], () => asked.length > 0);
  await club.restart(BEAT_MS);
  // After a crash, all the time since the bot last noted that it was awake is given back.
  await club.wait(5 * BEAT_MS);
  expect(asked).toEqual([asked[0], asked[0]]);
});

test('a table tells its hard computer of no card that was never face up or in its hand', async () => {
  const { club, ana, asked } = await duel(async () => null);
  await playToTheEnd(club, [ana]);
  const { view: last, history: all } = asked.at(-1);
  expect(all.some(({ kind, seat }) => kind === 'drew' && seat !== last.seat)).toBe(true);
  for (const { view, history, round, moveIndex } of asked) {
    const faceUp = club.store.rounds
      .moves(1, 1)
      .slice(0, moveIndex)
      .flatMap(({ move }) => move.split(':'));
    const hidden = OUR_DECK.ids.filter((card) => !faceUp.includes(card) && !round.hands[view.seat].includes(card));
    const told = JSON.stringify([view, history]);
    expect(hidden.filter((card) => told.includes(`"${card}"`))).toEqual([]);
  }
});

test('the thinking thread gives hard’s move, and null for a question too many or one that makes no sense', async () => {
  const file = packagePath('dist/src/workers/thinker.js');
  const { logger } = memoryLog();
  const thread = new Thread(file, { mostJobs: 2, idleMs: 1000 }, logger, new VirtualClock());
  onTestFinished(() => thread.close());
  const [{ before }] = seededMoves('thread', { players: 3 });
  const view = seatView(before.round, 0);
  const sound = [RULEBOOK, view, [], 'seed'];
  const senseless = [RULEBOOK, { ...view, handSizes: [6, 1, 1] }, [], 'seed'];
  const answers = await Promise.all([senseless, sound, sound].map(thread.job('think', 1000)));
  expect(answers).toEqual([null, hardMove(RULEBOOK, view, [], seededRandom('seed')), null]);
});
