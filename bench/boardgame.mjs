import { execSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { CARD_IDS, cardOf } from '../dist/src/games/onepath/cards.js';
import { seededRandom, shuffled } from '../dist/src/random.js';

export const VERSION = '0.50.2';
const SEATS = 4;

function matches(discardPile, id) {
  if (discardPile.length === 0) return true;
  const [card, call] = [cardOf(id), cardOf(discardPile.at(-1))];
  return !card.suit || !call.suit || card.suit === call.suit || (card.number !== null && card.number === call.number);
}

/** One Path Ends' deck, hands and matching, without the Dirges' effects or the scoring. */
const gameOf = (INVALID_MOVE) => ({
  disableUndo: true,
  setup(_, seed) {
    const drawPile = shuffled(CARD_IDS, seededRandom(seed));
    return { hands: Array.from({ length: SEATS }, () => drawPile.splice(0, 6)), drawPile, discardPile: [] };
  },
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play({ G, playerID }, id) {
      const hand = G.hands[playerID];
      const index = hand.indexOf(id);
      if (index < 0 || !matches(G.discardPile, id)) return INVALID_MOVE;
      G.discardPile.push(...hand.splice(index, 1));
    },
    draw({ G, playerID }) {
      if (G.drawPile.length === 0) G.drawPile = G.discardPile.splice(0, G.discardPile.length - 1);
      G.hands[playerID].push(...G.drawPile.splice(0, 1));
    },
  },
  endIf: ({ G }) => G.hands.some((hand) => hand.length === 0) || undefined,
});

/** Installs boardgame.io into the folder. `reducer` and `master` each play the same rounds through once. */
export function installBoardgame(folder, count) {
  const home = join(folder, 'boardgame');
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), JSON.stringify({ dependencies: { 'boardgame.io': VERSION } }));
  execSync('npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd: home,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  // Otherwise it checks after each move that the state can be serialised.
  process.env.NODE_ENV = 'production';
  const load = createRequire(join(home, 'package.json'));
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = load('boardgame.io/internal');
  const { Master } = load('boardgame.io/master');
  const game = ProcessGameConfig(gameOf(load('boardgame.io/core').INVALID_MOVE));
  const reduce = CreateGameReducer({ game });
  const rounds = Array.from({ length: count }, (_, seed) =>
    recordRound(reduce, InitializeGame({ game, numPlayers: SEATS, setupData: String(seed) })),
  );
  const { db } = load('boardgame.io/server').Server({ games: [game], origins: false });
  const master = new Master(game, db, { send() {}, sendAll() {} });
  const moves = rounds.reduce((sum, { actions }) => sum + actions.length, 0);
  return {
    reducer() {
      for (const { initialState, actions } of rounds)
        requireOver(actions.reduce((state, action) => reduce(state, action), initialState));
      return moves;
    },
    async master() {
      for (const { initialState, actions } of rounds) {
        db.createMatch('match', { initialState, metadata: { gameName: 'default', players: {} } });
        for (const [stateId, action] of actions.entries())
          await master.onUpdate(action, stateId, 'match', action.payload.playerID);
        requireOver(db.fetch('match', { state: true }).state);
        db.wipe('match');
        db.log.delete('match');
      }
      return moves;
    },
  };
}

function recordRound(reduce, initialState) {
  const actions = [];
  for (let state = initialState; !state.ctx.gameover; state = reduce(state, actions.at(-1))) {
    const playerID = state.ctx.currentPlayer;
    const card = state.G.hands[playerID].find((id) => matches(state.G.discardPile, id));
    actions.push({ type: 'MAKE_MOVE', payload: { type: card ? 'play' : 'draw', args: [card], playerID } });
  }
  return { initialState, actions };
}

function requireOver({ ctx }) {
  if (!ctx.gameover) throw new Error('boardgame.io refused a move');
}
