import { bestWay } from '../../src/games/sendero/best.js';
import { makeMoveText } from '../../src/games/sendero/record.js';
import { labelsOf } from './player.js';
import { cross, runOf } from './runs.js';

export const waitUntil = (club, moment) => club.wait(Date.parse(moment) - club.clock.now());

export const dailyPostsIn = (club, channel) =>
  club.discord
    .messages(club.discord.addUser(), channel)
    .filter((message) => labelsOf(message).includes('Walk today’s trail'));

export async function walkTheBestWay(player) {
  const first = await player.run('/sendero daily');
  const { trail, roll } = runOf(player.club, first);
  const moves = bestWay(trail.deck, roll).map((step) => (step.card === 'KD' ? 'KD:coin' : makeMoveText(step)));
  return cross(player, first, moves);
}
