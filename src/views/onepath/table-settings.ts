import type { End } from '../../games/onepath/game.js';
import { MIN_SEATS } from '../../games/onepath/rules.js';
import type { DeckName } from '../../play/onepath/decks.js';
import { LIMIT, PACES, ROUNDS, type Settings } from '../../play/onepath/table.js';
import type { TableView } from '../../play/onepath/view.js';
import type { Text } from '../../text.js';
import { lines, small } from '../format.js';
import { button, COLOURS, marked, menu, type Option, type Row, row, type Screen } from '../screen.js';
import { rulesMenus } from './house-rules.js';
import { addButton, endName, paceName, rulesButton, startButton } from './lobby.js';

const USUAL_ENDS: readonly End[] = [
  ...[1, 2, 3, 4, 5, 7, 10, 15, 20].map((rounds) => ({ rounds })),
  ...[30, 50, 100, 200, 300, 500, 1000].map((limit) => ({ limit })),
];

const endValue = (end: End): string => ('rounds' in end ? `rounds:${end.rounds}` : `limit:${end.limit}`);

/** The usual lengths of a game, and the current one if it is not among them. */
export function endOptions(current: End, text: Text): Option[] {
  const ends = USUAL_ENDS.some((end) => endValue(end) === endValue(current)) ? USUAL_ENDS : [current, ...USUAL_ENDS];
  const options = ends.map((end) => ({ label: endName(end, text), value: endValue(end) }));
  return marked(options, endValue(current));
}

export function paceOptions(current: Settings['pace'], text: Text): Option[] {
  return PACES.map((value) => ({ label: paceName(value, text), value, default: value === current }));
}

export function parseEnd(value: string): End | null {
  const [, kind, digits] = /^(rounds|limit):(\d+)$/.exec(value) ?? [];
  const number = Number(digits);
  const { least, most } = kind === 'rounds' ? ROUNDS : LIMIT;
  if (!kind || number < least || number > most) return null;
  return kind === 'rounds' ? { rounds: number } : { limit: number };
}

/** All that the lobby leaves out. The host also has menus, and `problem` says why their last pick was not taken. */
export function tableSettingsScreen(
  table: TableView,
  decks: readonly DeckName[],
  problem: string | null,
  text: Text,
): Screen {
  const { id, settings, players, own, hostId } = table;
  const menus: Row[] = [
    menu(text('lobby-length'), 'table-length', endOptions(settings.end, text), { id }),
    table.inChat ? [] : menu(text('lobby-pace'), 'table-pace', paceOptions(settings.pace, text), { id }),
    ...rulesMenus({ action: 'table-rules', id }, settings.rules, decks, text),
  ];
  const hosts = own?.human.userId === hostId;
  const removes = hosts && players.some(({ kind }) => kind === 'computer');
  const remove = button(text('lobby-remove-computer'), 'remove-computer', { id });
  const help = text(hosts ? 'lobby-settings-help' : 'lobby-settings-for-host');
  return {
    colour: problem ? COLOURS.danger : COLOURS.onePath,
    head: lines(`### ${text('lobby-settings')}`, problem ? `⚠️ ${problem}` : small(help)),
    rows: [
      ...(hosts ? menus : []),
      own ? row(addButton(table, 'easy', text), addButton(table, 'hard', text), removes && remove) : [],
      row(hosts && players.length >= MIN_SEATS && startButton(table, text), rulesButton(text, id)),
    ],
  };
}
