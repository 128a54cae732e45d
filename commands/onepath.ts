import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord-api-types/v10';
import { openOnePathRules } from '../src/discord/actions/onepath.js';
import { openHand, takeSeat } from '../src/discord/actions/seating.js';
import { type Answer, reply } from '../src/discord/answer.js';
import { defineCommand, described, playerOption, translations } from '../src/discord/definition.js';
import type { Visit } from '../src/discord/visit.js';
import { careerOf, ratedEntry, ratingBoard } from '../src/play/onepath/careers.js';
import { tablesIn } from '../src/play/onepath/channel.js';
import { leaveTable, removePlayer, requireAuthority, tableOf } from '../src/play/onepath/leaving.js';
import { LIMIT, PACES, ROUNDS, TURN_MS } from '../src/play/onepath/settings.js';
import { postBoard } from '../src/play/onepath/slots.js';
import type { Table } from '../src/play/onepath/table.js';
import { tableView } from '../src/play/onepath/view.js';
import { type Reason, Refusal } from '../src/play/refusal.js';
import { lines, plainName } from '../src/views/format.js';
import { notice } from '../src/views/notice.js';
import { endTableScreen } from '../src/views/onepath/scores.js';
import { careerScreen, ratingsScreen } from '../src/views/onepath/standings.js';
import { TEXTS } from '../src/views/text/text.js';

const { Integer } = ApplicationCommandOptionType;

const JOIN_OPTIONS: APIApplicationCommandBasicOption[] = [
  {
    type: Integer,
    name: 'rounds',
    ...described(({ options }) => options.rounds),
    min_value: ROUNDS.least,
    max_value: ROUNDS.most,
  },
  {
    type: Integer,
    name: 'limit',
    ...described(({ options }) => options.limit),
    min_value: LIMIT.least,
    max_value: LIMIT.most,
  },
  {
    type: ApplicationCommandOptionType.String,
    name: 'pace',
    ...described(({ options }) => options.pace),
    choices: PACES.map((pace) => ({
      name: TEXTS.en.lobby.paces[pace](TURN_MS[pace]),
      name_localizations: translations(({ lobby }) => lobby.paces[pace](TURN_MS[pace])),
      value: pace,
    })),
  },
];

function seatOf({ context, visitor }: Visit, userId: string, otherwise: Reason): Table {
  const table = tableOf(context, visitor.channelId, userId);
  if (!table) throw new Refusal(otherwise);
  return table;
}

function farewell({ visitor, text }: Visit, table: Table): Answer {
  return reply(notice(tableView(table, visitor.userId).own ? text.onePath.leftGame : text.onePath.leftLobby));
}

export const onepath = defineCommand('onepath', {
  join: {
    options: JOIN_OPTIONS,
    run(visit, options) {
      const wishes = {
        rounds: options.integer('rounds'),
        limit: options.integer('limit'),
        pace: options.choice('pace', PACES),
      };
      return takeSeat(visit, wishes, []);
    },
  },
  hand: { run: (visit) => openHand(visit, seatOf(visit, visit.visitor.userId, 'no-table-here')) },
  board: {
    run(visit) {
      const { context, visitor, text } = visit;
      // An open lobby is always a channel's newest table.
      const table = tableOf(context, visitor.channelId, visitor.userId) ?? tablesIn(context, visitor.channelId).at(-1);
      return table ? visit.openAdded(postBoard(context, table)) : reply(notice(text.onePath.noTable));
    },
  },
  leave: {
    run(visit) {
      const table = seatOf(visit, visit.visitor.userId, 'no-table-here');
      leaveTable(visit.context, table, visit.visitor);
      return farewell(visit, table);
    },
  },
  remove: {
    options: [playerOption(({ options }) => options.whomToRemove, true)],
    run(visit, options) {
      const player = options.person('player');
      if (!player) throw new Refusal('player-not-seated');
      const { context, visitor, text } = visit;
      const table = seatOf(visit, player.userId, 'player-not-seated');
      removePlayer(context, table, visitor, player.userId);
      if (player.userId === visitor.userId) return farewell(visit, table);
      const paysForIt = tableView(table, visitor.userId).own?.human.removedSomeone;
      return reply(notice(lines(text.onePath.removed(plainName(player.name)), paysForIt && text.onePath.removalCost)));
    },
  },
  end: {
    options: [playerOption(({ options }) => options.whoseTable)],
    run(visit, options) {
      const { visitor, text } = visit;
      const player = options.person('player');
      const table = seatOf(visit, (player ?? visitor).userId, player ? 'player-not-seated' : 'name-a-player');
      requireAuthority(table, visitor);
      return reply(endTableScreen(tableView(table, visitor.userId), text));
    },
  },
  leaderboard: {
    run: ({ context, visitor, text }) => reply(ratingsScreen(ratingBoard(context.store, visitor, 0), text)),
  },
  stats: {
    options: [playerOption(({ options }) => options.whoseStats)],
    run(visit, options) {
      const { store } = visit.context;
      const { scope } = visit.visitor;
      const { userId, name } = visit.lookUp(options.person('player'));
      return reply(
        careerScreen(name, careerOf(store, scope, userId), ratedEntry(store, scope, userId, name), visit.text),
      );
    },
  },
  rules: { run: openOnePathRules },
});
