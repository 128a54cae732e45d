import { Locale } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { messagesOf } from '../../scripts/locales.mjs';
import { LANGUAGES } from '../../src/text.js';
import { openClub } from '../support/club.js';
import { fileOf, labelsOf, textOf } from '../support/player.js';
import { loseWith } from '../support/runs.js';
import { arrange, LONG_GAME, seatPlayers, startTable, tableOf } from '../support/tables.js';

const ALL_COMMANDS = COMMANDS.flatMap(({ definition }) =>
  definition.options.map(({ name }) => `/${definition.name} ${name}`),
);

/** Every line that a language's messages are written in. */
const wordsOf = (language) =>
  [...messagesOf(language).values()].flatMap(({ source }) =>
    source.split('\n').map((line) => line.replace(/^[\w-]+ =/, '').trim()),
  );

describe('/viajero', () => {
  it('lists every command in one private screen', async () => {
    const ana = (await openClub()).player('Ana');
    const help = await ana.run('/viajero help');
    expect(ALL_COMMANDS.filter((line) => !textOf(help).includes(line))).toEqual([]);
    expect(help.ownerId).toBe(ana.id);
  });

  it('lets every command be tapped, once Discord has given the commands their ids', async () => {
    const ana = (await openClub({ client: true })).player('Ana', { locale: 'es-ES' });
    const help = textOf(await ana.run('/viajero help'));
    expect(help.match(/<\/\w+ \w+:\d+>/g)).toHaveLength(ALL_COMMANDS.length);
  });

  it.each(['en-US', 'es-ES'])('credits the authors, the art and the owners of Guild Wars 2 in %s', async (locale) => {
    const about = textOf(await (await openClub()).player('Ana', { locale }).run('/viajero about'));
    for (const name of ['Ronald Roybal', 'cocodragon.7916', 'ArenaNet', 'NCSOFT', 'game-icons.net', 'Cinzel', 'MIT']) {
      expect(about).toContain(name);
    }
  });
});

describe.each(LANGUAGES.filter((language) => language !== 'en'))('the language %s', (language) => {
  it('describes the commands, options and choices for each of its locales in Discord', () => {
    const flatten = (node) => [node, ...(node.options ?? []).flatMap(flatten), ...(node.choices ?? [])];
    const locales = Object.values(Locale).filter((locale) => locale === language || locale.startsWith(`${language}-`));
    expect(locales).not.toEqual([]);
    // The level `normal` is a word of many languages, and English stands in for a line that one lacks.
    const own = messagesOf(language);
    const lacking = [...messagesOf('en')].filter(([key, { file }]) => file === 'commands.ftl' && !own.has(key));
    for (const locale of locales) {
      const untranslated = new Set();
      for (const node of COMMANDS.flatMap(({ definition }) => flatten(definition))) {
        const translations = node.description ? node.description_localizations : node.name_localizations;
        const english = node.description ?? node.name;
        expect(translations).toHaveProperty(locale);
        if (translations[locale] === english && english !== 'normal') untranslated.add(english);
      }
      expect(untranslated.size, [...untranslated].join('\n')).toBeLessThanOrEqual(lacking.length);
    }
  });

  it('has no sentence left in English, and names only commands that exist', () => {
    const [english, own] = [wordsOf('en'), wordsOf(language)];
    const sentences = english.filter((words) => /\b(the|you|and|is)\b/i.test(words));
    expect(sentences.length).toBeGreaterThan(300);
    expect(sentences.filter((words) => own.includes(words) && /\.['`]?$/.test(words))).toEqual([]);
    const named = [...english, ...own].flatMap((words) => words.match(/`\/\w+ \w+/g) ?? []);
    expect(named.filter((command) => !ALL_COMMANDS.includes(command.slice(1)))).toEqual([]);
  });
});

describe('Spanish', () => {
  it('follows the player on a private screen, and the server on the board', async () => {
    const club = await openClub({ locale: 'es-ES' });
    const [ana, beto] = [club.player('Ana'), club.player('Beto', { locale: 'es-419' })];
    await beto.run('/onepath join');
    await ana.run('/onepath join');
    await beto.tap('Empezar');
    expect(ana.sees('Ronda 1 de 3').ownerId).toBeNull();
    expect([fileOf(ana.hand).language, fileOf(beto.hand).language]).toEqual(['en', 'es']);
    expect(textOf(ana.hand)).toContain('Round 1 of 3');
    expect(textOf(beto.hand)).toContain('Ronda 1 de 3');
  });

  it('follows the player in their reminder', async () => {
    const club = await openClub();
    const beto = club.player('Beto', { locale: 'es-419' });
    await startTable([club.player('Ana'), beto]);
    await arrange(club, { ...LONG_GAME, hands: LONG_GAME.hands.slice(0, 2), seat: 1 });
    await club.wait(30_000);
    expect(beto.sees('es tu turno').ownerId).toBeNull();
  });

  it('gives way to English for a language that the bot lacks', async () => {
    const ana = (await openClub({ locale: 'ja' })).player('Ana', { locale: 'ja' });
    expect(labelsOf(await ana.run('/sendero start'))).toContain('Draw');
  });
});

describe('a player’s name', () => {
  it('is neither markdown, a mention, a link nor a computer’s mark', async () => {
    const club = await openClub();
    const nicks = ['@everyone <@1>', '🤖 **Echo**', '[a](https://b.c)'];
    for (const nick of nicks) await club.player('P', { nick }).run('/onepath join');
    const lobby = textOf(club.player('Dora').with('Join'));
    for (const shown of ['\\@everyone \\<\\@1\\>', '\n\\*\\*Echo\\*\\*', '\\[a\\](https\\://b\\.c)']) {
      expect(lobby).toContain(shown);
    }
    expect(club.discord.pings).toEqual([]);
  });
});

describe('a name in a night or a season', () => {
  it('stays text too', async () => {
    const club = await openClub();
    const ana = club.player('P', { nick: '@everyone **x**' }).holds('ManageGuild', 'ManageEvents');
    await loseWith(ana, ['JD']);
    await ana.run('/onepath night');
    const shown = [await ana.tap('Join')];
    await ana.run('/viajero settings');
    await ana.tap('Boards');
    shown.push(await ana.pick('strike-pick', ana));
    for (const label of ['Cancel', 'New season', 'Start the season']) await ana.tap(label);
    shown.push(ana.sees('season is over'));
    for (const message of shown) expect(textOf(message)).toContain('\\@everyone \\*\\*x\\*\\*');
    expect(club.discord.pings).toEqual([]);
  });
});

describe('pictures', () => {
  it('have alt text, and a name that tells nothing of the hand', async () => {
    const [ana] = await seatPlayers(await openClub(), 2);
    const [item] = ana.hand.components[0].components.find(({ items }) => items).items;
    expect(item.description).toContain(ana.moves[0].label);
    expect(ana.hand.attachments[0].filename).toMatch(/^[\w-]+\.jpg$/);
    const [twin] = await seatPlayers(await openClub({ seed: 'another bot' }), 2);
    await arrange(twin.club, tableOf(ana.club).play.game.round);
    expect(fileOf(twin.hand)).toEqual(fileOf(ana.hand));
    expect(twin.hand.attachments[0].filename).not.toBe(ana.hand.attachments[0].filename);
  });

  it('are left out of a channel without Attach Files', async () => {
    const club = await openClub();
    club.discord.setBotPermissions(club.channel, ['ViewChannel', 'SendMessages']);
    const [ana] = await seatPlayers(club, 2);
    await ana.run('/sendero start');
    expect(ana.messages.flatMap(({ attachments }) => attachments)).toEqual([]);
    expect(ana.moves).toHaveLength(6);
  });

  it('never make an answer late', async () => {
    const club = await openClub({ paint: () => new Promise(() => {}) });
    const ana = club.player('Ana');
    await ana.run('/sendero start');
    await club.wait(1000);
    expect(labelsOf(ana.messages[0])).toContain('Draw');
  });
});
