import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { Level } from '../../games/onepath/baseline.js';
import type { End } from '../../games/onepath/game.js';
import { MIN_SEATS, maxSeats } from '../../games/onepath/rules.js';
import {
  ANYONE_STARTS_AFTER_MS,
  type Human,
  hasRoom,
  type Player,
  type Settings,
  TURN_MS,
} from '../../play/onepath/table.js';
import type { Own, TableView } from '../../play/onepath/view.js';
import type { Text } from '../../text.js';
import { clockTime, lines, small } from '../format.js';
import { confirmation } from '../notice.js';
import { type Button, button, COLOURS, row, type Screen } from '../screen.js';
import { championMark } from '../server/champions.js';
import { playerName, playerTitle } from './buttons.js';
import { houseRulesLine } from './house-rules.js';

/** A guess at what one seat adds to a round: some ten turns. */
const SEAT_MS = { human: 70 * SECOND_MS, computer: 15 * SECOND_MS } as const;
/** Of the house rules, this one shortens a round most: to about this much. */
const KINDS_MATCH_SHARE = 0.65;

/** A line through the simulated lengths: 12 rounds to 100 points, and 30 to 300. */
function roundsOf({ end }: Settings): number {
  return 'rounds' in end ? end.rounds : Math.round(3 + 0.09 * end.limit);
}

export function paceName(pace: Settings['pace'], text: Text): string {
  return text(`pace-${pace}`, { seconds: TURN_MS[pace] / SECOND_MS, hours: TURN_MS[pace] / HOUR_MS });
}

export function endName(end: End, text: Text): string {
  return 'rounds' in end ? text('lobby-rounds', end) : text('lobby-limit', end);
}

function lengthText({ settings, players }: TableView, text: Text): string {
  const rounds = roundsOf(settings);
  if (settings.pace === 'slow') return text('lobby-takes-days', { rounds });
  const seatsMs = players.reduce((sum, { kind }) => sum + SEAT_MS[kind], 0);
  const roundMs = seatsMs + Math.max(0, MIN_SEATS - players.length) * SEAT_MS.human;
  const share = settings.rules.house.kindsMatch ? KINDS_MATCH_SHARE : 1;
  const minutes = Math.ceil((rounds * roundMs * share) / MINUTE_MS);
  return text('lobby-takes-minutes', { minutes, rounds, toLimit: 'limit' in settings.end });
}

export function startButton({ id, players }: TableView, text: Text): Button {
  return button(text('lobby-start'), 'start', { id, style: players.length < MIN_SEATS ? 'plain' : 'good' });
}

export function addButton(table: TableView, level: Level, text: Text): Button {
  return button(text(`lobby-add-${level}`), 'add-computer', { id: table.id, detail: level, disabled: !hasRoom(table) });
}

export function joinButton({ id }: TableView, text: Text): Button {
  return button(text('lobby-join'), 'join', { id });
}

export function leaveButton({ id }: TableView, text: Text): Button {
  return button(text('lobby-leave'), 'leave', { id });
}

/** With a table's id, it opens the rules as that table plays them. */
export function rulesButton(text: Text, id?: number): Button {
  return button(text('common-rules'), 'onepath-rules', { id });
}

function termsText({ settings: { end, pace, rules }, inChat }: TableView, text: Text): string {
  const clock = inChat ? text('chat-no-clock') : paceName(pace, text);
  return lines(`**${endName(end, text)}** · ${clock}`, houseRulesLine(rules, text));
}

function nextStep({ players, shared, openedAtMs }: TableView, text: Text): string {
  if (players.length < MIN_SEATS) return shared ? text('lobby-needs-players') : text('lobby-needs-computer');
  if (players.filter(({ kind }) => kind === 'human').length === 1) return text('lobby-you-start');
  // Discord shows no seconds, so this is the first whole minute at which it is true.
  return text('lobby-host-starts', {
    time: clockTime(Math.ceil((openedAtMs + ANYONE_STARTS_AFTER_MS) / MINUTE_MS) * MINUTE_MS),
  });
}

export function lobbyScreen(table: TableView, text: Text): Screen {
  const { id, players, hostId, shared } = table;
  const seat = (player: Player): string => {
    const hosts = shared && player.kind === 'human' && player.userId === hostId;
    return `${playerTitle(player, text)}${championMark(table, player)}${hosts ? ` · 👑 ${text('lobby-host')}` : ''}`;
  };
  const join: Button = { ...joinButton(table, text), style: 'main' };
  return {
    colour: COLOURS.onePath,
    head: lines(`### One Path Ends · ${table.name}`, small(text('onepath-rules-credit')), text('lobby-pitch')),
    body: [
      lines(termsText(table, text), small(lengthText(table, text))),
      lines(
        `**${text('lobby-seats', { taken: players.length, seats: maxSeats(table.rules) })}**`,
        ...players.map(seat),
        small(nextStep(table, text)),
      ),
    ],
    rows: [
      row(shared && join, startButton(table, text), leaveButton(table, text)),
      [addButton(table, 'normal', text), button(text('hand-more'), 'table-settings', { id })],
    ],
  };
}

/** The private screen of someone who has a seat and no cards yet. It becomes their hand. */
export function waitingScreen(table: TableView, { human }: Own, text: Text): Screen {
  const { id, play, players, hostId } = table;
  const starts = !play && hostId === human.userId && players.length >= MIN_SEATS;
  const refresh = button(text('waiting-refresh'), 'resume', { id });
  return {
    colour: COLOURS.quiet,
    head: lines(
      play ? text('waiting-next-round') : text('waiting-start'),
      table.paused && text('waiting-paused'),
      !play && players.length < MIN_SEATS && text('waiting-needs-rival'),
    ),
    body: [lines(termsText(table, text), human.overridden && small(text('waiting-overridden')))],
    rows: [row(starts && startButton(table, text), refresh, leaveButton(table, text))],
  };
}

/** Whether the reader has a place in the game to lose. */
function isPlaying({ play, own }: TableView): boolean {
  return play !== null && own !== null && own.seat !== null;
}

/** A question may be about a table in another channel, so it says which. */
function whichTable({ kind, name, channelId, inChat }: TableView, text: Text): string {
  if (inChat) return small(kind.name === 'solo' ? 'One Path Ends' : name);
  const channel = `<#${channelId}>`;
  return small(kind.name === 'solo' ? text('seats-solo-game', { channel }) : text('seats-table', { name, channel }));
}

export function endTableScreen(table: TableView, text: Text): Screen {
  const { id, play, players } = table;
  const names = players.map((player) => playerName(player, text)).join(', ');
  const question = lines(
    whichTable(table, text),
    text('seats-end-question', { names }),
    isPlaying(table) && text('seats-end-counts-as-leaving'),
  );
  const yes = button(text('seats-end-table'), 'end', { id, detail: play ? 'game' : 'lobby' });
  return confirmation(question, yes, text);
}

export function giveUpScreen(table: TableView, text: Text): Screen {
  const { id, players, own } = table;
  const others = players.some(
    (player) =>
      player.kind === 'human' && player !== own?.human && (player.presence === 'here' || player.presence === 'away'),
  );
  const question = lines(
    whichTable(table, text),
    text('seats-leave-question'),
    others ? text('seats-leave-cost') : text('seats-leave-ends-game'),
  );
  return confirmation(question, button(text('seats-leave-game'), 'give-up', { id }), text);
}

export function removeScreen(table: TableView, human: Human, text: Text): Screen {
  const { id, play, players } = table;
  const costs = isPlaying(table) && players.includes(human);
  const question = lines(
    whichTable(table, text),
    text('seats-remove-question', { name: playerName(human, text) }),
    costs && text('seats-removal-cost'),
  );
  const detail = `${play ? 'game' : 'lobby'}:${human.userId}`;
  return confirmation(question, button(text('seats-remove-player'), 'remove', { id, detail }), text);
}
