import {
  attachmentOption,
  booleanOption,
  choiceOption,
  defineCommand,
  integerOption,
  type Options,
  playerOption,
  roleOption,
  textOption,
} from '../src/discord/incoming/command.js';
import { type Answer, type Interaction, reply } from '../src/discord/incoming/interaction.js';
import { LEVELS } from '../src/games/onepath/baseline.js';
import { MAX_SEATS, PRESET_NAMES } from '../src/games/onepath/rules.js';
import { PAGES } from '../src/handlers/home.js';
import { holdNight } from '../src/handlers/night.js';
import { careerPage } from '../src/handlers/onepath/careers.js';
import { challenge } from '../src/handlers/onepath/challenge.js';
import { previewDeck, showDecks } from '../src/handlers/onepath/decks.js';
import { playSolo, showCards } from '../src/handlers/onepath/hand.js';
import { rulesPage } from '../src/handlers/onepath/lobby.js';
import { endQuestion, leaveOrAsk, removalQuestion, seatOf, takeSeat } from '../src/handlers/onepath/seating.js';
import { USUAL_OPPONENTS } from '../src/play/home.js';
import { MAX_ENTRANTS } from '../src/play/night/bracket.js';
import { A_MONDAY, DAYS, STARTS_IN, WEEKDAYS } from '../src/play/night/when.js';
import { settingsFor, type TableOptions } from '../src/play/onepath/lobby.js';
import { boardMessage } from '../src/play/onepath/messages.js';
import { newestTable, ownTable, sharedTableOf, tableWithHand, unseenFinale } from '../src/play/onepath/seats.js';
import { LIMIT, PACES, ROUNDS } from '../src/play/onepath/table.js';
import { Refusal } from '../src/play/refusal.js';
import { notice } from '../src/views/notice.js';
import { paceName } from '../src/views/onepath/lobby.js';
import { weekdayName } from '../src/views/weekly.js';

/** For the commands that open a table. */
const TABLE_OPTIONS = {
  rounds: integerOption('rounds', (text) => text('command-onepath-option-rounds', ROUNDS), ROUNDS),
  limit: integerOption('limit', (text) => text('command-onepath-option-limit', LIMIT), LIMIT),
  pace: choiceOption('pace', 'command-onepath-option-pace', PACES, paceName),
  rules: choiceOption('rules', 'command-onepath-option-rules', PRESET_NAMES, (preset, text) =>
    text(`preset-${preset}-name`),
  ),
};

function tableOptions(options: Options): TableOptions {
  return {
    rounds: options.integer('rounds'),
    limit: options.integer('limit'),
    pace: options.choice('pace', PACES),
    rules: options.choice('rules', PRESET_NAMES),
  };
}

function leave(interaction: Interaction): Answer {
  const { user, text } = interaction;
  const table = seatOf(interaction, user.userId, 'no-table-here');
  return leaveOrAsk(interaction, table) ?? reply(notice(text('seats-left-lobby')));
}

function showHand(interaction: Interaction): Answer {
  const table = tableWithHand(interaction.context.store, interaction.user);
  if (!table) throw new Refusal('no-table-here');
  return showCards(interaction, table);
}

function showBoard(interaction: Interaction): Answer {
  const { context, user, text } = interaction;
  const table = sharedTableOf(context.store, user.channelId, user.userId) ?? newestTable(context.store, user.channelId);
  if (!table) return reply(notice(text('table-no-table')));
  // The message that a thread hangs on is never replaced.
  if (table.threadWantedUntilMs !== null) return reply(notice(text('table-making-thread')));
  if (table.channelId !== user.channelId)
    return reply(notice(text('table-playing-in', { thread: `<#${table.channelId}>` })));
  return interaction.open(boardMessage(table));
}

export const onepath = defineCommand('onepath', 'command-onepath-title', {
  join: {
    description: 'command-onepath-join',
    options: Object.values(TABLE_OPTIONS),
    run: (interaction, options) => takeSeat(interaction, tableOptions(options)),
  },
  challenge: {
    description: 'command-onepath-challenge',
    menu: 'command-menu-challenge',
    options: [
      playerOption('command-onepath-option-whom-to-challenge', true),
      TABLE_OPTIONS.rounds,
      TABLE_OPTIONS.rules,
    ],
    run: (interaction, options) => challenge(interaction, options.person('player'), tableOptions(options)),
  },
  leave: {
    description: 'command-onepath-leave',
    run: leave,
  },
  remove: {
    description: 'command-onepath-remove',
    options: [playerOption('command-onepath-option-whom-to-remove', true)],
    run(interaction, options) {
      const userId = options.person('player')?.userId;
      if (!userId) throw new Refusal('player-not-seated');
      if (userId === interaction.user.userId) return leave(interaction);
      return reply(removalQuestion(interaction, seatOf(interaction, userId, 'player-not-seated'), userId));
    },
  },
  end: {
    description: 'command-onepath-end',
    options: [playerOption('command-onepath-option-whose-table')],
    run(interaction, options) {
      const player = options.person('player');
      const { userId } = player ?? interaction.user;
      const table = seatOf(interaction, userId, player ? 'player-not-seated' : 'name-a-player');
      return reply(endQuestion(interaction, table));
    },
  },
  leaderboard: {
    description: 'command-onepath-leaderboard',
    run: PAGES.ratings,
  },
  stats: {
    description: 'command-onepath-stats',
    options: [playerOption('command-option-whose-stats')],
    run: (interaction, options) => reply(careerPage(interaction, interaction.lookUp(options.person('player')))),
  },
  rules: {
    description: 'command-onepath-rules',
    run(interaction) {
      const table = ownTable(interaction.context.store, interaction.user);
      return reply(rulesPage(interaction, table?.id ?? 0, 'summary'));
    },
  },
  solo: {
    description: 'command-onepath-solo',
    options: [
      integerOption('opponents', 'command-onepath-option-opponents', { least: 1, most: MAX_SEATS - 1 }),
      choiceOption('level', 'command-onepath-option-level', LEVELS, (level, text) => text(`level-${level}`)),
      TABLE_OPTIONS.rounds,
      TABLE_OPTIONS.rules,
    ],
    run(interaction, options) {
      // With no clock a pace means nothing, but a server's slow one would make single moves for the player.
      const asked = { ...tableOptions(options), pace: 'normal' } as const;
      const settings = settingsFor(interaction.context.store, interaction.user.scope, asked);
      const [level, opponents] = [options.choice('level', LEVELS), options.integer('opponents')];
      const computers = Array.from({ length: opponents ?? USUAL_OPPONENTS }, () => level ?? 'normal');
      const chosen = [asked.rounds, asked.rules, level, opponents].some(Boolean);
      const finished = chosen ? null : unseenFinale(interaction.context.store, interaction.user);
      return finished ? showCards(interaction, finished) : playSolo(interaction, settings, computers, chosen);
    },
  },
  hand: { description: 'command-onepath-hand', run: showHand },
  board: { description: 'command-onepath-board', run: showBoard },
  night: {
    description: (text) => text('command-onepath-night', { maxEntrants: MAX_ENTRANTS }),
    options: [
      choiceOption('day', 'command-onepath-option-day', DAYS, (day, text) =>
        day === 'today' || day === 'tomorrow'
          ? text(`command-day-${day}`)
          : weekdayName(A_MONDAY + WEEKDAYS.indexOf(day), text),
      ),
      textOption('time', 'command-onepath-option-time', 20),
      booleanOption('weekly', 'command-onepath-option-weekly'),
      roleOption('command-onepath-option-role'),
      TABLE_OPTIONS.rounds,
      TABLE_OPTIONS.pace,
      TABLE_OPTIONS.rules,
      integerOption('starts_in', 'command-onepath-option-starts-in', STARTS_IN),
    ],
    run: (interaction, options) =>
      holdNight(interaction, {
        ...tableOptions(options),
        startsInMinutes: options.integer('starts_in'),
        day: options.choice('day', DAYS),
        time: options.string('time'),
        weekly: options.boolean('weekly') ?? false,
        roleId: options.string('role'),
      }),
  },
  deck: {
    description: 'command-onepath-deck',
    options: [attachmentOption('file', 'command-onepath-option-file')],
    run(interaction, options) {
      const file = options.attachment('file');
      return file ? previewDeck(interaction, file) : showDecks(interaction);
    },
  },
});
