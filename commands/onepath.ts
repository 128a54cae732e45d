import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord-api-types/v10';
import {
  type Command,
  choiceOption,
  defineCommand,
  described,
  type Options,
  playerOption,
} from '../src/discord/incoming/command.js';
import { type Answer, type Interaction, reply } from '../src/discord/incoming/interaction.js';
import { LEVELS } from '../src/games/onepath/baseline.js';
import { MAX_SEATS, PRESET_NAMES } from '../src/games/onepath/rules.js';
import { holdNight } from '../src/handlers/night.js';
import { careerPage, ratingsPage } from '../src/handlers/onepath/careers.js';
import { playSolo, showCards } from '../src/handlers/onepath/hand.js';
import { rulesPage } from '../src/handlers/onepath/lobby.js';
import { endQuestion, leaveOrAsk, removalQuestion, seatOf, takeSeat } from '../src/handlers/onepath/seating.js';
import { STARTS_IN } from '../src/play/night/sign-up.js';
import { newestTable } from '../src/play/onepath/channels.js';
import { postBoard } from '../src/play/onepath/messages.js';
import { settingsFor, type TableOptions } from '../src/play/onepath/opening.js';
import { tableLeftOnPoints } from '../src/play/onepath/rounds.js';
import { tableOf } from '../src/play/onepath/seats.js';
import { LIMIT, PACES, ROUNDS, TURN_MS } from '../src/play/onepath/table.js';
import { Refusal } from '../src/play/refusal.js';
import { notice } from '../src/views/notice.js';

function numberOption(
  name: 'rounds' | 'limit',
  range: { least: number; most: number },
): APIApplicationCommandBasicOption {
  return {
    type: ApplicationCommandOptionType.Integer,
    name,
    ...described((text) => text.onePathCommand.options[name]),
    min_value: range.least,
    max_value: range.most,
  };
}

/** For the commands that open a table. */
export const TABLE_OPTIONS = {
  rounds: numberOption('rounds', ROUNDS),
  limit: numberOption('limit', LIMIT),
  pace: choiceOption(
    'pace',
    (text) => text.onePathCommand.options.pace,
    PACES,
    (pace, { lobby }) => lobby.paces[pace](TURN_MS[pace]),
  ),
  rules: choiceOption(
    'rules',
    (text) => text.onePathCommand.options.rules,
    PRESET_NAMES,
    (preset, { houseRules }) => houseRules.presets[preset].name,
  ),
};

export function tableOptions(options: Options): TableOptions {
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
  return leaveOrAsk(interaction, table) ?? reply(notice(text.seats.leftLobby));
}

export const SEAT_COMMANDS: Command['subcommands'] = {
  join: {
    description: (text) => text.onePathCommand.join,
    options: Object.values(TABLE_OPTIONS),
    run: (interaction, options) => takeSeat(interaction, tableOptions(options)),
  },
  leave: {
    description: (text) => text.onePathCommand.leave,
    run: leave,
  },
  remove: {
    description: (text) => text.onePathCommand.remove,
    options: [playerOption((text) => text.onePathCommand.options.whomToRemove, true)],
    run(interaction, options) {
      const userId = options.person('player')?.userId;
      if (!userId) throw new Refusal('player-not-seated');
      if (userId === interaction.user.userId) return leave(interaction);
      return reply(removalQuestion(interaction, seatOf(interaction, userId, 'player-not-seated'), userId));
    },
  },
  end: {
    description: (text) => text.onePathCommand.end,
    options: [playerOption((text) => text.onePathCommand.options.whoseTable)],
    run(interaction, options) {
      const player = options.person('player');
      const { userId } = player ?? interaction.user;
      const table = seatOf(interaction, userId, player ? 'player-not-seated' : 'name-a-player');
      return reply(endQuestion(interaction, table));
    },
  },
  leaderboard: {
    description: (text) => text.onePathCommand.leaderboard,
    run: (interaction) => reply(ratingsPage(interaction, 0)),
  },
  stats: {
    description: (text) => text.onePathCommand.stats,
    options: [playerOption((text) => text.common.whoseStats)],
    run: (interaction, options) => reply(careerPage(interaction, interaction.lookUp(options.person('player')))),
  },
  rules: {
    description: (text) => text.onePathCommand.rules,
    run(interaction) {
      const { tables } = interaction.context.store;
      const { scope, channelId, userId } = interaction.user;
      const tableId = tables.seatedAt(channelId, userId) ?? tables.soloOf(scope, userId);
      return reply(rulesPage(interaction, tableId ?? 0, 'summary'));
    },
  },
};

const USUAL_OPPONENTS = 2;

function showHand(interaction: Interaction): Answer {
  const { context, user } = interaction;
  const outOf = tableOf(context, user.channelId, user.userId) ? null : tableLeftOnPoints(context, user);
  return showCards(interaction, outOf ?? seatOf(interaction, user.userId, 'no-table-here'));
}

function showBoard(interaction: Interaction): Answer {
  const { context, user, text } = interaction;
  const table = tableOf(context, user.channelId, user.userId) ?? newestTable(context, user.channelId);
  if (!table) return reply(notice(text.onePath.noTable));
  // The message that a thread hangs on is never replaced.
  if (table.threadWantedUntilMs !== null) return reply(notice(text.onePath.makingThread));
  if (table.channelId !== user.channelId) return reply(notice(text.onePath.playingIn(`<#${table.channelId}>`)));
  return interaction.openAdded(postBoard(context, table));
}

export const PLAY_COMMANDS: Command['subcommands'] = {
  solo: {
    description: (text) => text.playCommand.solo,
    options: [
      {
        type: ApplicationCommandOptionType.Integer,
        name: 'opponents',
        ...described((text) => text.playCommand.opponents),
        min_value: 1,
        max_value: MAX_SEATS - 1,
      },
      choiceOption(
        'level',
        (text) => text.playCommand.level,
        LEVELS,
        (level, { seats }) => seats.levels[level],
      ),
      TABLE_OPTIONS.rounds,
      TABLE_OPTIONS.rules,
    ],
    run(interaction, options) {
      // With no clock a pace means nothing, but a server's slow one would make single moves for the player.
      const asked = { ...tableOptions(options), pace: 'normal' } as const;
      const settings = settingsFor(interaction.context.store, interaction.user.scope, asked);
      const level = options.choice('level', LEVELS) ?? 'normal';
      const computers = Array.from({ length: options.integer('opponents') ?? USUAL_OPPONENTS }, () => level);
      return playSolo(interaction, settings, computers);
    },
  },
  hand: { description: (text) => text.playCommand.hand, run: showHand },
  board: { description: (text) => text.playCommand.board, run: showBoard },
};

export const NIGHT_COMMANDS: Command['subcommands'] = {
  night: {
    description: (text) => text.nightCommand.night,
    options: [
      TABLE_OPTIONS.rounds,
      TABLE_OPTIONS.pace,
      TABLE_OPTIONS.rules,
      {
        type: ApplicationCommandOptionType.Integer,
        name: 'starts_in',
        ...described((text) => text.nightCommand.startsIn),
        min_value: STARTS_IN.least,
        max_value: STARTS_IN.most,
      },
    ],
    run: (interaction, options) =>
      holdNight(interaction, {
        ...tableOptions(options),
        startsInMinutes: options.integer('starts_in'),
      }),
  },
};

export const onepath = defineCommand('onepath', (text) => text.onePathCommand.title, {
  ...SEAT_COMMANDS,
  ...PLAY_COMMANDS,
  ...NIGHT_COMMANDS,
});
