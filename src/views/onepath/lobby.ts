import { MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { Level } from '../../games/onepath/baseline.js';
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
import { clockTime, lines, small } from '../format.js';
import { confirmation } from '../notice.js';
import { type Button, COLOURS, makeButtonId, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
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

function settingsText({ end, pace }: Settings, { lobby }: Text): string {
  const length = 'rounds' in end ? lobby.rounds(end.rounds) : lobby.limit(end.limit);
  return `**${length}** · ${lobby.paces[pace](TURN_MS[pace])}`;
}

function lengthText({ settings, players }: TableView, { lobby }: Text): string {
  const rounds = roundsOf(settings);
  if (settings.pace === 'slow') return lobby.takesDays(rounds);
  const seatsMs = players.reduce((sum, { kind }) => sum + SEAT_MS[kind], 0);
  const roundMs = seatsMs + Math.max(0, MIN_SEATS - players.length) * SEAT_MS.human;
  const share = settings.rules.house.kindsMatch ? KINDS_MATCH_SHARE : 1;
  const minutes = Math.ceil((rounds * roundMs * share) / MINUTE_MS);
  return lobby.takesMinutes(minutes, 'limit' in settings.end ? rounds : null);
}

export function startButton({ id, players }: TableView, { lobby }: Text): Button {
  return {
    id: makeButtonId('start', { id }),
    label: lobby.start,
    style: players.length < MIN_SEATS ? 'plain' : 'good',
  };
}

export function joinButton({ id }: TableView, { lobby }: Text): Button {
  return { id: makeButtonId('join', { id }), label: lobby.join };
}

export function leaveButton({ id }: TableView, { lobby }: Text): Button {
  return { id: makeButtonId('leave', { id }), label: lobby.leave };
}

/** With a table's id, it opens the rules as that table plays them. */
export function rulesButton({ common }: Text, id?: number): Button {
  return { id: makeButtonId('onepath-rules', { id }), label: common.rules };
}

function termsText({ settings }: TableView, text: Text): string {
  return lines(settingsText(settings, text), houseRulesLine(settings.rules, text));
}

function nextStep({ players, shared, openedAtMs }: TableView, { lobby }: Text): string {
  if (players.length < MIN_SEATS) return shared ? lobby.needsPlayers : lobby.needsComputer;
  if (players.filter(({ kind }) => kind === 'human').length === 1) return lobby.youStart;
  // Discord shows no seconds, so this is the first whole minute at which it is true.
  return lobby.hostStarts(clockTime(Math.ceil((openedAtMs + ANYONE_STARTS_AFTER_MS) / MINUTE_MS) * MINUTE_MS));
}

export function lobbyScreen(table: TableView, text: Text): Screen {
  const { id, players, hostId, shared } = table;
  const { lobby } = text;
  const seat = (player: Player): string => {
    const hosts = shared && player.kind === 'human' && player.userId === hostId;
    return `${playerTitle(player, text)}${hosts ? ` · 👑 ${lobby.host}` : ''}`;
  };
  const add = (level: Level): Button => ({
    id: makeButtonId('add-computer', { id, detail: level }),
    label: lobby.add[level],
    disabled: !hasRoom(table),
  });
  const remove = { id: makeButtonId('remove-computer', { id }), label: lobby.removeComputer };
  const join: Button = { ...joinButton(table, text), style: 'main' };
  return {
    colour: COLOURS.onePath,
    head: lines(`### One Path Ends · ${table.name}`, small(lobby.pitch)),
    body: [
      lines(termsText(table, text), small(lengthText(table, text))),
      lines(
        `**${lobby.seats(players.length, maxSeats(table.rules))}**`,
        ...players.map(seat),
        small(nextStep(table, text)),
      ),
    ],
    rows: [
      [add('normal'), add('easy'), add('hard')],
      [
        { id: makeButtonId('table-settings', { id }), label: lobby.settings },
        rulesButton(text, id),
        ...(players.some(({ kind }) => kind === 'computer') ? [remove] : []),
      ],
      [...(shared ? [join] : []), startButton(table, text), leaveButton(table, text)],
    ],
  };
}

/** The private screen of someone who has a seat and no cards yet. It becomes their hand. */
export function waitingScreen(table: TableView, { human }: Own, text: Text): Screen {
  const { id, play, players, hostId } = table;
  const { waiting } = text;
  const starts = !play && hostId === human.userId && players.length >= MIN_SEATS;
  const refresh = { id: makeButtonId('resume', { id }), label: waiting.refresh };
  return {
    colour: COLOURS.quiet,
    head: lines(
      play ? waiting.nextRound : waiting.start,
      table.paused && waiting.paused,
      !play && players.length < MIN_SEATS && waiting.needsRival,
    ),
    body: [lines(termsText(table, text), human.overridden && small(waiting.overridden))],
    rows: [[...(starts ? [startButton(table, text)] : []), refresh, leaveButton(table, text)]],
  };
}

/** Whether the reader has a place in the game to lose. */
function isPlaying({ play, own }: TableView): boolean {
  return play !== null && own !== null && own.seat !== null;
}

export function endTableScreen(table: TableView, text: Text): Screen {
  const { id, play, players } = table;
  const { seats } = text;
  const names = players.map((player) => playerName(player, text)).join(', ');
  const question = lines(seats.endQuestion(names), isPlaying(table) && seats.endCountsAsLeaving);
  return confirmation(
    question,
    { id: makeButtonId('end', { id, detail: play ? 'game' : 'lobby' }), label: seats.endTable },
    text,
  );
}

export function giveUpScreen({ id, players, own }: TableView, text: Text): Screen {
  const { seats } = text;
  const others = players.some(
    (player) =>
      player.kind === 'human' && player !== own?.human && (player.presence === 'here' || player.presence === 'away'),
  );
  const question = lines(seats.leaveQuestion, others ? seats.leaveCost : seats.leaveEndsGame);
  return confirmation(question, { id: makeButtonId('give-up', { id }), label: seats.leaveGame }, text);
}

export function removeScreen(table: TableView, human: Human, text: Text): Screen {
  const { id, play, players } = table;
  const { seats } = text;
  const costs = isPlaying(table) && players.includes(human);
  const question = lines(seats.removeQuestion(playerName(human, text)), costs && seats.removalCost);
  const detail = `${play ? 'game' : 'lobby'}:${human.userId}`;
  return confirmation(question, { id: makeButtonId('remove', { id, detail }), label: seats.removePlayer }, text);
}
