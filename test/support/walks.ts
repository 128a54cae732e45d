import { bestWay } from '../../src/games/sendero/best.js';
import { makeMoveText } from '../../src/games/sendero/record.js';
import { cross, runOf } from './runs.js';

/** Opens today's trail, and returns a function that walks it by the best way there is. */
export async function beginBestWalk(player) {
  const message = await player.run('/sendero daily');
  const { trail, roll } = runOf(player.club, message);
  const moves = bestWay(trail.deck, roll).map((step) => (step.card === 'KD' ? 'KD:coin' : makeMoveText(step)));
  return () => cross(player, message, moves);
}

export const walkBest = async (player) => (await beginBestWalk(player))();
