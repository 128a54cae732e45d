import { closeSync, fdatasyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { CARD_IDS } from '../../dist/src/games/onepath/cards.js';
import { newGame, playMove } from '../../dist/src/games/onepath/game.js';
import { handOf, legalMoves } from '../../dist/src/games/onepath/round.js';
import { submit } from '../../dist/src/play/onepath/moves.js';
import { loadTable } from '../../dist/src/play/onepath/snapshot.js';
import { seededRandom, shuffled } from '../../dist/src/random.js';
import { openStore } from '../../dist/src/store/open.js';
import { installBoardgame, VERSION } from '../boardgame.mjs';
import { compared, median, rounded } from '../figures.mjs';
import { seatTable } from '../seed.mjs';

const ROUNDS = 20;
const TURNS = 5;
const TURN_MS = 1000;

export const title = `Moves a second, against boardgame.io ${VERSION}`;

export async function measure({ folder, length }) {
  const boardgame = installBoardgame(folder, ROUNDS);
  const rounds = Array.from({ length: ROUNDS }, (_, seed) => recordRound(String(seed)));
  const stores = [openStore(join(folder, 'moves.db')), openStore(':memory:')];
  const file = openSync(join(folder, 'synced'), 'w');
  const rates = await race(TURN_MS * length, {
    ...boardgame,
    rules: () => playRules(rounds),
    disk: () => playStored(stores[0].store, rounds),
    memory: () => playStored(stores[1].store, rounds),
    sync: () => syncPage(file),
  });
  closeSync(file);
  for (const { close } of stores) close();
  const unit = '/s';
  return {
    lines: [
      compared('Rules and store, on disk, against its Master', rates.disk, rates.master, { unit }),
      compared('Rules and store, in memory, against its Master', rates.memory, rates.master, { unit }),
      compared('Rules alone, against its reducer', rates.rules, rates.reducer, { unit, least: 20 }),
    ],
    notes: [`This disk syncs one page ${rounded(rates.sync)} times a second, and each move needs one sync.`],
  };
}

/** Each runner returns how many moves it made. They take turns, so that a busy moment cannot favour one. */
async function race(turnMs, runners) {
  const rates = new Map(Object.keys(runners).map((name) => [name, []]));
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [name, run] of Object.entries(runners)) {
      const startMs = performance.now();
      let moves = 0;
      while (performance.now() - startMs < turnMs) moves += await run();
      rates.get(name).push((1000 * moves) / (performance.now() - startMs));
    }
  }
  return Object.fromEntries([...rates].map(([name, values]) => [name, median(values)]));
}

function recordRound(seed) {
  const dealt = newGame(4, { rounds: 1 }, shuffled(CARD_IDS, seededRandom(seed)));
  const moves = [];
  for (let game = dealt; game.round.phase.kind !== 'over'; game = playMove(game, moves.at(-1)).game) {
    moves.push(legalMoves(game.round, handOf(game.round, game.round.phase.seat))[0]);
  }
  return { seed, dealt, moves };
}

function playRules(rounds) {
  for (const { dealt, moves } of rounds) {
    const { round } = moves.reduce((game, move) => playMove(game, move).game, dealt);
    if (round.phase.kind !== 'over') throw new Error('A round did not end');
  }
  return rounds.reduce((sum, { moves }) => sum + moves.length, 0);
}

/** Each move is a transaction that loads the table, checks the player and the revision, plays and saves. */
function playStored(store, rounds) {
  const visitors = ['1', '2', '3', '4'].map((userId) => ({ userId, name: 'Player', scope: '5', channelId: '6' }));
  for (const { seed, moves } of rounds) {
    const context = { store, nowMs: Date.now(), beatMs: 0, newSeed: () => seed };
    const { id } = store.transaction(() => seatTable(context, visitors, { end: { rounds: 1 }, pace: 'normal' }));
    for (const move of moves) {
      store.transaction(() => {
        const table = loadTable(store, id);
        submit(context, table, visitors[table.play.game.round.phase.seat], table.revision, move);
      });
    }
    if (!loadTable(store, id).ending) throw new Error('A game did not end');
  }
  return rounds.reduce((sum, { moves }) => sum + moves.length, 0);
}

function syncPage(file) {
  writeSync(file, Buffer.alloc(4096, 1), 0, 4096, 0);
  fdatasyncSync(file);
  return 1;
}
