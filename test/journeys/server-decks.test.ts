import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../../src/clock.js';
import { download, mayFetch } from '../../src/decks/download.js';
import { readDeck } from '../../src/decks/files.js';
import { makeWorkbook } from '../../src/decks/formats.js';
import { linesOf } from '../../src/decks/rows.js';
import { offerDecks } from '../../src/play/onepath/decks.js';
import { serverSettings } from '../../src/play/server/settings.js';
import { deckText, LARGEST_DECK, parseDeck } from '../games/onepath/deck-files.js';
import { openClub } from '../support/club.js';
import { fileOf, labelsOf, menusOf, textOf } from '../support/player.js';
import { openMore, playToTheEnd, tableOf } from '../support/tables.js';

async function upload(player, name, data = deckText()) {
  const { club, user, channel } = player;
  const { originalId } = await settled(
    club,
    club.discord.command(user, channel, '/onepath deck', { name, data: Buffer.from(data) }),
  );
  return club.discord.current({ id: originalId, channelId: channel.id });
}

const settled = (club, interaction) => club.settle().then(() => interaction);

async function add(player, name, data) {
  return player.tap('Add', await upload(player, name, data));
}

async function openAsAdmin(options) {
  const club = await openClub(options);
  return { club, admin: club.player('Ana').holds('ManageGuild'), member: club.player('Beto') };
}

const decksIn = (screen) =>
  menusOf(screen).flatMap(({ options }) =>
    options.filter(({ value }) => value.startsWith('deck:')).map(({ label }) => label),
  );
const stored = (club) => club.db.prepare('SELECT count(*) FROM decks').pluck().get();

test('a deck goes from the template, through an upload and a restart, to a finished game that outlives it', async () => {
  const { club, admin, member } = await openAsAdmin({ client: true });
  expect(labelsOf(await member.run('/onepath deck'))).toEqual(['Cards', 'Template', 'Print']);
  const [{ filename, data }] = (await member.tap('Template')).attachments;
  const [header, ...rows] = linesOf(readDeck(data, filename).deck);
  const workbook = await makeWorkbook([
    header,
    ...rows.slice(8),
    ['Моль', 'abaddon'],
    ['Sea Hawk', ...rows[1].slice(1, -1), 'sea-hawk'],
  ]);
  expect(textOf(await upload(member, 'Mine.xlsx', workbook))).toContain('Manage Server');

  const preview = await upload(admin, 'Sea_life.xlsx', workbook);
  expect(preview.ownerId).toBe(admin.id);
  expect(textOf(preview)).toMatch(/Sea life[^]*66 cards[^]*Abaddons 5[^]*\d+ moves[^]*is not an icon/);
  expect(fileOf(preview).cards).toHaveLength(12);
  expect(decksIn(await member.run('/onepath deck'))).toEqual([]);
  await club.restart();
  expect(textOf(await admin.tap('Add', preview))).toContain('Added');

  await member.run('/onepath join rounds:1 rules:brisk');
  await openMore(member);
  await member.pick('Deck', 'Deck: Sea life');
  await admin.run('/onepath join');
  await member.tap('Start');
  await admin.run('/onepath deck');
  await admin.tap('Remove');
  expect(decksIn(await admin.tap('Remove'))).toEqual([]);
  await club.restart();
  await admin.run('/onepath hand');
  await playToTheEnd(club, [member, admin]);
  expect(tableOf(club).rules.deck.cards.map(({ name }) => name)).toContain('Моль');
}, 120_000);

test('the real printer makes Sendero’s page, on either paper', async () => {
  const { member } = await openAsAdmin({ client: true });
  await member.run('/sendero rules');
  const [page] = (await member.tap('Print')).attachments;
  expect([page.filename, Buffer.from(page.data).toString('latin1', 0, 5)]).toEqual(['sendero-a4.pdf', '%PDF-']);
  const [letter] = (await member.tap('US Letter')).attachments;
  expect(Buffer.from(letter.data).toString('latin1')).toContain('/MediaBox [0 0 612 792]');
}, 60_000);

test('Print gives the deck that is shown, and then other paper and less ink', async () => {
  const { admin } = await openAsAdmin();
  await add(admin, 'mine.csv');
  expect(fileOf(await admin.tap('Print'))).toEqual({ deck: 'mine', paper: 'a4', lowInk: false, language: 'en' });
  await admin.tap('Low ink');
  expect(fileOf(await admin.tap('US Letter'))).toMatchObject({ deck: 'mine', paper: 'letter', lowInk: true });
});

test.each([
  ['en-US', deckText({ rows: ['A,**@everyone**'] }), /has a fault:[^]*row 7, column kind.*"\\\*\\\*\\@everyone/],
  ['es-ES', deckText({ rows: Array(30).fill('A,monster') }), /30 errores[^]*fila 7, columna kind[^]*Y 20 más/],
  ['en-US', 'x'.repeat(256_001), /over the limit of 256 kB/],
])('a faulty file gets its faults as plain text, and changes nothing: %s %#', async (locale, data, says) => {
  const club = await openClub();
  const screen = await upload(club.player('Ana', { locale }).holds('ManageGuild'), 'bad.csv', data);
  expect([textOf(screen), labelsOf(screen), stored(club)]).toEqual([expect.stringMatching(says), [], 0]);
});

test('a server has five decks, replaces one by its name, and with the operator’s fills two menus', async () => {
  const { club, admin } = await openAsAdmin();
  offerDecks(
    club.store,
    Array.from({ length: 20 }, (_, index) => parseDeck(deckText(), `Operator ${index}`).deck),
  );
  for (const name of 'abcde') await add(admin, `${name}.csv`);
  expect(textOf(await add(admin, 'f.csv'))).toContain('has five decks');
  await admin.run('/viajero settings');
  await admin.tap('Rules');
  expect(decksIn(await admin.pick('Deck', 'Deck: a'))).toHaveLength(26);
  await admin.run('/onepath join');

  await admin.tap('Replace', await upload(admin, 'a.csv', deckText({ copies: 9 })));
  await club.player('Beto').in(club.discord.addChannel(club.guild)).run('/onepath join');
  expect([1, 2].map((id) => tableOf(club, id).rules.deck.cards.length)).toEqual([40, 45]);
  expect(decksIn(await openMore(admin))).toHaveLength(27);
  await admin.pick('More decks', 'Deck: Operator 9');
  expect(tableOf(club).rules.deck.name).toBe('Operator 9');
  expect(serverSettings(club.store, club.guild.id).rules.deck.name).toBe('a');
});

test('no other server sees a deck, Add needs the permission still, and decks go with their server’s data', async () => {
  const { club, admin, member } = await openAsAdmin();
  await add(admin, 'mine.csv');
  const [{ key }] = club.store.decks.offered(club.guild.id);
  const other = club.discord.addGuild({});
  await club.restart();
  expect(decksIn(await member.in(club.discord.addChannel(other)).run('/onepath deck'))).toEqual([]);
  expect(club.store.decks.standing(other.id, key)).toBeNull();

  const preview = await upload(admin, 'more.csv');
  expect(textOf(await admin.holds().tap('Add', preview))).toContain('Manage Server');
  club.discord.setGuildStatus(club.guild, 'removed');
  await club.settle();
  await club.restart(31 * DAY_MS);
  await club.wait(DAY_MS / 24);
  expect(stored(club)).toBe(0);
});

test('only the latest five previews are kept', async () => {
  const { club, admin } = await openAsAdmin();
  const previews = [];
  for (const name of 'abcdef') {
    previews.push(await upload(admin, `${name}.csv`));
    await club.wait(1000);
  }
  expect([stored(club), textOf(await admin.tap('Add', previews[0]))]).toEqual([
    5,
    expect.stringContaining('no longer here'),
  ]);
});

test('anyone browses the largest deck, whose names stay text', async () => {
  const { admin, member } = await openAsAdmin();
  await add(admin, '*big*.csv', LARGEST_DECK);
  expect(textOf(await member.run('/onepath deck'))).toContain('\\*big\\*');
  await member.tap('Cards');
  expect(textOf(await member.pick('Pick a suit', 'Abaddon'))).toContain('\\*\\*\\@everyone');
  expect(labelsOf(await member.tap('Back'))).toEqual(['Cards', 'Template', 'Print']);
});

describe('an attachment', () => {
  test.each([
    ['https://cdn.discordapp.com/ephemeral-attachments/1/2/a.csv?ex=1', true],
    ['https://media.discordapp.net/a.csv', true],
    ['https://proxy.example:8443/a.csv', true],
    ['https://proxy.example/a.csv', false],
    ['http://cdn.discordapp.com/a.csv', false],
    ['https://cdn.discordapp.com.example/a.csv', false],
    ['https://cdn.discordapp.com@other.example/a.csv', false],
    ['file:///a.csv', false],
    ['a.csv', false],
  ])('at %s may be fetched: %s', (address, may) =>
    expect(mayFetch(address, 'https://proxy.example:8443/api')).toBe(may),
  );

  async function listen(answer) {
    const server = createServer(answer).listen(0, '127.0.0.1');
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, 'listening');
    return `http://127.0.0.1:${server.address().port}`;
  }

  test('is not fetched from elsewhere, by a redirect either, and is cut short if it never ends', async () => {
    let visits = 0;
    const elsewhere = await listen((_, response) => response.end(`${++visits}`));
    const api = await listen(({ url }, response) => {
      if (url === '/moved') response.writeHead(302, { location: elsewhere }).end();
      else if (url === '/endless') response.write(Buffer.alloc(300_000));
      else response.writeHead(url === '/deck' ? 200 : 404).end('cards');
    });
    expect(String(await download(`${api}/deck`, api))).toBe('cards');
    for (const address of [elsewhere, `${api}/moved`, `${api}/gone`]) expect(await download(address, api)).toBeNull();
    expect([visits, (await download(`${api}/endless`, api)).length > 256_000]).toEqual([0, true]);
  });
});

test('an open challenge shows the deck that it would be played with, as the server’s choice and decks change', async () => {
  const { admin, member } = await openAsAdmin();
  await add(admin, 'House.csv');
  await member.run(`/onepath challenge player:${admin.id}`);
  const offer = () => textOf(member.with('Accept'));
  await admin.run('/viajero settings');
  await admin.tap('Rules');
  await admin.pick('set-rules:::deck', 'Deck: House');
  expect(offer()).toContain('Deck: House');
  await admin.run('/onepath deck');
  await admin.tap('Remove');
  await admin.tap('Remove');
  expect(offer()).not.toContain('Deck: House');
  await add(admin, 'House.csv');
  expect(offer()).toContain('Deck: House');
});
