import { humansOf, humansStillIn, type Table } from './table.js';

/** Works out what follows for the seats from any change to a table. */
export function reviewSeats(table: Table): void {
  passHostingOn(table);
  noteMissedRound(table);
}

/** A game night's tables have no host, so that no rival can end one or remove a player. */
function passHostingOn(table: Table): void {
  const humans = table.nightId === null ? humansStillIn(table) : [];
  const present = humans.filter(({ presence }) => presence === 'here');
  const candidates = present.length > 0 ? present : humans;
  if (!candidates.some(({ userId }) => userId === table.hostId)) table.hostId = candidates[0]?.userId ?? null;
}

/** Once a round is over this changes nothing, so it is left showing who was absent for the last move. */
function noteMissedRound(table: Table): void {
  const game = table.play?.game;
  if (!game || game.round.phase.kind === 'over') return;
  for (const human of humansOf(table)) {
    const earlier = human.missedRounds.filter((round) => round !== game.roundNumber);
    human.missedRounds = human.presence === 'here' ? earlier : [...earlier, game.roundNumber];
  }
}
