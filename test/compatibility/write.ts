import { writeFileSync } from 'node:fs';
import { HOUR_MS, SECOND_MS } from '../../src/clock.js';
import { makeDeck } from '../../src/games/onepath/cards.js';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { offerDecks } from '../../src/play/onepath/decks.js';
import { loadTable } from '../../src/play/onepath/storage.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { backUp } from '../../src/store/backup.js';
import { openClub } from '../support/club.js';
import { Player } from '../support/player.js';
import { loseWith, startRun, surviveWith } from '../support/runs.js';
import { openMore, playToTheEnd, playUntil, startTable } from '../support/tables.js';

/** A move that any run's screen offers, unless the run is over. */
export const stepOf = (message) =>
  controlsOf(message).find(({ custom_id, disabled }) => /^trail:(?!.*unseen)/.test(custom_id) && !disabled);

/** Plays games into every phase, each in a channel named after it. Saves `stem.db`, and what Discord shows of them. */
export async function writeRelease(stem) {
  const club = await openClub({ paint: async () => null });
  const { discord } = club;
  const room = (name, count = 1) => {
    const channel = discord.addChannel(club.guild, name);
    return Array.from({ length: count }, (_, seat) => new Player(club, discord.addUser({ name: `P${seat}` }), channel));
  };
  const tableAt = ([{ channel }]) => {
    const [open] = club.store.tables.openIn(channel.id);
    return open && loadTable(club.store, open.id);
  };

  /** Real games only, since an arranged position would have no record. */
  async function playInto(name, reached, { options = 'rounds:1 pace:slow', computers = [] } = {}) {
    const players = room(name, 2);
    const there = () => tableAt(players) && reached(tableAt(players).play);
    while (!there()) {
      await startTable(players, { options, computers });
      await playUntil(club, players, () => !tableAt(players) || there());
    }
    return players;
  }
  const inPhase = (kind) => (play) => play.game.round.phase.kind === kind;

  await startTable(room('table paused', 2), { options: 'rounds:2 pace:quick' });
  await club.wait(HOUR_MS);

  await room('run at the trailhead')[0].run('/sendero start private:true');
  for (const [name, card] of Object.entries({ walking: '2D', 'in a fight': '7S', 'at the Bargain': 'KD' })) {
    const [player] = room(`run ${name}`);
    await player.tap('Draw', await startRun(player, [card]));
  }
  await surviveWith(room('run won')[0], ['QD']);
  await loseWith(room('run lost')[0], ['JD']);
  const [quitter] = room('run abandoned');
  await quitter.run('/sendero start');
  await quitter.run('/sendero abandon');
  await quitter.tap('Abandon');

  for (const [name, command] of Object.entries({ 'at the Crossroads': 'start trail:crossroads', daily: 'daily' })) {
    const [player] = room(`run ${name}`);
    const message = await player.run(`/sendero ${command}`);
    await player.use(stepOf(message), message);
  }

  const finished = room('table ended', 2);
  await startTable(finished, { options: 'rounds:1' });
  await playToTheEnd(club, finished);
  await playInto('table naming a suit', (play) => play.turn.naming);
  await playInto('table resurrecting', inPhase('resurrecting'));
  await playInto('table on a second card', inPhase('second-card'));

  const [host, leaver, latecomer] = room('table with a leaver and a latecomer', 3);
  await startTable([host, leaver], { options: 'limit:30 pace:slow', computers: ['Add easy', 'Add hard'] });
  await leaver.run('/onepath leave');
  await leaver.tap('Leave game');
  await latecomer.tap('Join');

  const user = discord.addUser({ name: 'P0' });
  const alone = new Player(club, user, Object.assign(discord.addDm(user), { name: 'table in a DM' }));
  await startTable([alone], { options: 'rounds:1' });
  await room('table solo')[0].run('/onepath solo rounds:1');

  offerDecks(club.store, [makeDeck(OUR_DECK.cards.slice(8), 'short')]);
  const [chooser, guest] = room('table with house rules and a deck', 2);
  await chooser.run('/onepath join rounds:1 pace:slow rules:brisk');
  await openMore(chooser);
  await chooser.pick('Deck', 'Deck: short');
  await guest.tap('Join');
  await chooser.tap('Start');

  const [organiser, ...entrants] = room('night in play', 4);
  await organiser.holds('ManageEvents', 'ManageGuild').run('/onepath night rounds:1 pace:slow');
  for (const entrant of entrants) await entrant.tap('Join');
  await organiser.tap('Start');
  await club.wait(10 * SECOND_MS);
  for (const entrant of entrants) await entrant.inThread().tap('My hand');
  await organiser.run('/viajero settings');
  await organiser.pick('set-threads', 'never');
  discord.deleteMessage(organiser.messages.at(-1));

  await playInto('table between rounds', inPhase('over'), { options: 'rounds:2' });
  await startTable(room('table playing', 2), { options: 'rounds:1' });
  for (const player of room('table in its lobby', 2)) await player.run('/onepath join rounds:1');

  backUp(club.databasePath, `${stem}.db`);
  const shown = { ...JSON.parse(discord.save()), interactions: [], commands: [], creates: [] };
  writeFileSync(`${stem}.json`, `${JSON.stringify({ nowMs: club.clock.now(), shown })}\n`);
  await club.stop();
}
