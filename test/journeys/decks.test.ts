import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { replayOnePath } from '../../src/games/onepath/replay.js';
import { PRESETS } from '../../src/games/onepath/rules.js';
import { decksOnOffer, offerDecks } from '../../src/play/onepath/decks.js';
import { deckText, LARGEST_DECK, parseDeck } from '../games/onepath/deck-files.js';
import { openClub } from '../support/club.js';
import { fileOf, menusOf, textOf } from '../support/player.js';
import { tempFolder } from '../support/process.js';
import { openMore, playToTheEnd, playUntil, tableOf, tapUnderMore } from '../support/tables.js';

const LARGEST = parseDeck(LARGEST_DECK, 'big_*one*').deck;

async function openLobby(host, deck, options = 'rounds:1 rules:brisk') {
  await host.run(`/onepath join ${options}`);
  await openMore(host);
  await host.pick('Deck', `Deck: ${deck}`);
}

test('120 cards with long names are played under Brisk, through a restart with their file deleted', async () => {
  const decksPath = tempFolder();
  writeFileSync(join(decksPath, 'big.csv'), LARGEST_DECK);
  const club = await openClub({ client: true, decksPath });
  const players = [club.player('Ana'), club.player('Beto')];
  const [ana, beto] = players;
  await openLobby(ana, 'big');
  expect(textOf(beto.with('Join'))).toMatch(/House rules \(Brisk\).*Deck: big/);
  await beto.tap('Join');
  await ana.tap('Start');
  await playUntil(club, players, () => tableOf(club).revision > 4);
  expect(tableOf(club).ending).toBeNull();

  rmSync(join(decksPath, 'big.csv'));
  await club.restart(1000);
  expect(decksOnOffer(club.store)).toEqual([]);
  await playToTheEnd(club, players);

  const shown = players.flatMap((player) => player.messages.map(textOf)).join('\n');
  expect(shown).toContain('\\*\\*\\@everyone');
  expect(shown).not.toMatch(/\*\*@everyone|<@1>/);
  const { rules, result } = replayOnePath(fileOf(await tapUnderMore(ana, 'Record')));
  expect(rules).toMatchObject({ ...PRESETS.brisk, deck: { ids: LARGEST.ids } });
  expect(result).toMatchObject({ status: 'finished', totals: tableOf(club).play.game.totals });
  await ana.tap('Rematch');
  expect(tableOf(club, 2).rules).toEqual(tableOf(club).rules);
});

describe('a stored deck', () => {
  const small = (points) => parseDeck(deckText().replaceAll(',1,1,', `,1,${points},`), 'small').deck;
  const stored = (club) => club.db.prepare("SELECT count(*) FROM decks WHERE name = 'small'").pluck().get();

  test('outlives a change to its file for as long as a table names it, and no longer', async () => {
    const club = await openClub();
    offerDecks(club.store, [small(1)]);
    await openLobby(club.player('Ana'), 'small');
    await club.restart();
    offerDecks(club.store, [small(2)]);
    offerDecks(club.store, [small(3)]);
    expect([tableOf(club).rules.deck.cards[0].points, stored(club)]).toEqual([1, 2]);
    club.store.tables.delete(1);
    offerDecks(club.store, []);
    expect(stored(club)).toBe(0);
  });
});

describe('the rules screens', () => {
  test('say what differs from the rulebook, and that it is ours', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await ana.run('/onepath join rules:brisk');
    expect(textOf(await tapUnderMore(ana, 'Rules'))).toMatch(
      /\*\*5 cards\*\*[^]*House rules \(Brisk\)\n.*Viajero’s own[^]*Kinds match/,
    );
    const details = textOf(await ana.tap('Details'));
    expect(details).toMatch(/Siren’s Landing[^]*Chancel of Echoes[^]*Confusion.*the other is skipped/);
    expect(details).not.toMatch(/by suit alone|waits for your next turn/);
  });

  test('open the new deck’s cards from a button that was drawn for the old', async () => {
    const club = await openClub();
    offerDecks(club.store, [LARGEST]);
    const ana = club.player('Ana');
    await openLobby(ana, 'big');
    await ana.tap('Rules');
    await ana.pick('Deck', 'Standard deck');
    expect(textOf(await ana.tap('Cards'))).toContain('Storm Mote');
  });

  test.each(['en-US', 'es-ES'])('reach every card of the largest deck: %s', async (locale) => {
    const club = await openClub();
    offerDecks(club.store, [LARGEST]);
    const [ana, reader] = [club.player('Ana'), club.player('Beto', { locale })];
    await openLobby(ana, 'big_*one*');
    expect(textOf(await reader.tap(locale === 'es-ES' ? 'Reglas' : 'Rules', await openMore(reader)))).toContain(
      'big\\_\\*one\\*',
    );
    let screen = await reader.tap(locale === 'es-ES' ? 'Cartas' : 'Cards');
    const offered = [];
    for (const { value } of menusOf(screen)[0].options) {
      screen = await reader.use(menusOf(screen)[0], screen, value);
      offered.push(...menusOf(screen)[1].options.map((option) => option.value));
    }
    expect(offered).toEqual(LARGEST.ids.map((id) => `card:${id}`));
    screen = await reader.use(
      menusOf(screen)[0],
      screen,
      menusOf(screen)[0].options.findLast(({ label }) => label.startsWith('Grenth')).value,
    );
    expect(fileOf(await reader.use(menusOf(screen)[1], screen, 'card:details')).card.id).toBe('details');
  });
});
