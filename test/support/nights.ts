import { loadNight } from '../../src/play/night/night.js';
import { openClub } from './club.js';
import { arrange, changeTable, tableOf } from './tables.js';

/** The truth about a night. */
export const nightOf = (club, id = 1) => loadNight(club.store, id);

/** An organiser who does not play opens a night, and the players join it. */
export async function signUp(count, { options = 'rounds:1', nameOf = (index) => `P${index + 1}` } = {}) {
  const club = await openClub();
  const organiser = club.player('Olga').holds('ManageEvents');
  const players = Array.from({ length: count }, (_, index) => club.player(nameOf(index)));
  await organiser.run(`/onepath night ${options}`);
  for (const player of players) await player.tap('Join');
  return { club, organiser, players };
}

/** Starts a night, and waits for its tables' messages and threads. */
export async function startNight(count, details) {
  const night = await signUp(count, details);
  await night.organiser.tap('Start');
  await night.club.wait(10_000);
  return night;
}

/** A table's players in seat order, each in the channel where it is played. */
export function seatedAt({ club, players }, tableId) {
  const table = tableOf(club, tableId);
  const channel = club.discord.channel(table.channelId);
  return table.players.map(({ userId }) => players.find(({ id }) => id === userId)?.in(channel));
}

/** Gives the seats 1, 2, 3… points in hand, or 5 each if `tied`. All have played, but for the seats in `absent`. */
export async function layOut({ club }, id, { tied = false, absent = [] } = {}) {
  changeTable(club, id, ({ players }) => {
    for (const [seat, human] of players.entries()) human.hasPlayed = !absent.includes(seat);
  });
  const cards = tied ? ['grenth-5', 'dwayna-5', 'melandru-5'] : [1, 2, 3, 4, 5, 6, 7, 8].map((n) => `grenth-${n}`);
  await arrange(club, { id, hands: cards.slice(0, tableOf(club, id).players.length).map((card) => [card]) });
}

/** Ends a one-round table in seat order: the first seat goes out. Returns its players. */
export async function finish(night, tableId) {
  const seated = seatedAt(night, tableId);
  await layOut(night, tableId);
  await seated[0].tap('My hand');
  await seated[0].use(seated[0].moves[0]);
  await night.club.wait(15_000);
  return seated;
}
