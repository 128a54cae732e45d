import { MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { Level } from '../../games/onepath/baseline.js';
import { MAX_SEATS, MIN_SEATS } from '../../games/onepath/rules.js';
import { ANYONE_STARTS_AFTER_MS, type Settings, TURN_MS } from '../../play/onepath/settings.js';
import type { Player } from '../../play/onepath/table.js';
import type { TableView } from '../../play/onepath/view.js';
import { makeButtonId } from '../button-id.js';
import { clockTime, lines, small } from '../format.js';
import { notice } from '../notice.js';
import { type Button, COLOURS, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { playerTitle } from './seats.js';

/** A guess at what one seat adds to a round: some ten turns. */
const SEAT_MS = { human: 70 * SECOND_MS, computer: 15 * SECOND_MS } as const;

/** A line through the simulated lengths: 12 rounds to 100 points, and 30 to 300. */
function roundsOf({ end }: Settings): number {
  return 'rounds' in end ? end.rounds : Math.round(3 + 0.09 * end.limit);
}

export function settingsText({ end, pace }: Settings, { lobby }: Text): string {
  const length = 'rounds' in end ? lobby.rounds(end.rounds) : lobby.limit(end.limit);
  return `${length} · ${lobby.paces[pace](TURN_MS[pace])}`;
}

function lengthText({ settings, players }: TableView, { lobby }: Text): string {
  const rounds = roundsOf(settings);
  if (settings.pace === 'slow') return lobby.takesDays(rounds);
  const seatsMs = players.reduce((sum, { kind }) => sum + SEAT_MS[kind], 0);
  const roundMs = seatsMs + Math.max(0, MIN_SEATS - players.length) * SEAT_MS.human;
  return lobby.takesMinutes(rounds, Math.ceil((rounds * roundMs) / MINUTE_MS));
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

export function rulesButton({ common }: Text): Button {
  return { id: makeButtonId('onepath-rules'), label: common.rules };
}

export function lobbyScreen(table: TableView, text: Text): Screen {
  const { id, players, hostId, ending, shared } = table;
  const { lobby } = text;
  if (ending) return notice(ending.reason === 'idle' ? lobby.closedIdle : lobby.closed);
  const seat = (player: Player, index: number): string => {
    const hosts = shared && player.kind === 'human' && player.userId === hostId;
    return `**${index + 1}.** ${playerTitle(player, text)}${hosts ? ` · 👑 ${lobby.host}` : ''}`;
  };
  const add = (level: Level): Button => ({
    id: makeButtonId('add-computer', { id, detail: level }),
    label: lobby.add[level],
    disabled: players.length >= MAX_SEATS,
  });
  const remove = { id: makeButtonId('remove-computer', { id }), label: lobby.removeComputer };
  const alone = players.length >= MIN_SEATS && players.filter(({ kind }) => kind === 'human').length === 1;
  const whoStarts = shared ? lobby.hostStarts(clockTime(table.openedAtMs + ANYONE_STARTS_AFTER_MS)) : lobby.youStart;
  return {
    colour: COLOURS.onePath,
    head: lines('## One Path Ends', lobby.pitch),
    body: [
      lines(settingsText(table.settings, text), small(lengthText(table, text)), alone && small(lobby.noClock)),
      lines(`**${lobby.seats(players.length, MAX_SEATS)}**`, ...players.map(seat)),
      small(players.length < MIN_SEATS ? lobby.needsPlayers : whoStarts),
    ],
    rows: [
      [add('normal'), add('easy'), add('hard'), ...(players.some(({ kind }) => kind === 'computer') ? [remove] : [])],
      [
        ...(shared ? [{ ...joinButton(table, text), style: 'main' } as const] : []),
        leaveButton(table, text),
        startButton(table, text),
        rulesButton(text),
      ],
    ],
  };
}
