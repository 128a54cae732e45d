import { penalty, sorted } from '../../games/onepath/cards.js';
import type { ScoredRound } from '../../play/onepath/rounds.js';
import type { Happening } from '../../play/onepath/table.js';
import type { Own, PlayView, TableView } from '../../play/onepath/view.js';
import type { Text } from '../../text.js';
import { paged, roomTaken } from '../fitting.js';
import { lines, small } from '../format.js';
import { notice } from '../notice.js';
import { type Button, button, COLOURS, MAX_TEXT, row, type Screen } from '../screen.js';
import { seatList, tableTitle } from './board.js';
import { scoresButton } from './buttons.js';
import { forgetButton } from './challenge.js';
import { handAsText } from './hand.js';
import { houseRulesLine } from './house-rules.js';
import { leaveButton, rulesButton } from './lobby.js';
import { logLines } from './log.js';
import { roundSumsScreen } from './scores.js';
import { roundTitle } from './turn.js';

// These are private pages that never change by themselves, so they can be read while the game goes on.

const LINES_PER_PAGE = 20;
const HEADING_ROOM = 200;

function backToHand({ id, own, ending, kind }: TableView, text: Text): Button | null {
  if (!own || (kind.name !== 'solo' && (own.seat === null || ending))) return null;
  return button(text(ending ? 'scores-back' : 'table-my-hand'), 'back-to-hand', { id, style: 'main' });
}

/** Without a page, the last. */
function movesButton({ id }: TableView, label: string, round: number, page?: number): Button {
  return button(label, 'moves-page', { id, detail: page ? `${round}-${page}` : `${round}` });
}

/** All that the hand leaves out. */
export function moreScreen(table: TableView, play: PlayView, own: Own, text: Text): Screen {
  const { id, rules } = table;
  const head = lines(
    small(`${tableTitle(table)} · ${roundTitle(table, play.roundNumber, text)}`),
    seatList(table, play, text),
    small(houseRulesLine(table.settings.rules, text)),
  );
  const cost = own.hand.length > 0 ? text('hand-cost', { points: penalty(rules.deck, own.hand) }) : '';
  const cards = handAsText(sorted(rules.deck, own.hand), MAX_TEXT - roomTaken(head, cost, '\n'), text);
  const moves = movesButton(table, text('scores-all-moves'), play.roundNumber);
  const rows = [
    row(rulesButton(text, id), !table.ending && leaveButton(table, text), forgetButton(table.inChat, text)),
    row(backToHand(table, text), ...scoresButton(table, text, 'scores-page'), moves),
  ];
  return { ...notice(head), body: [lines(cost, cards)], rows };
}

/** All that the finale leaves out. */
export function finalePage(table: TableView, play: PlayView, text: Text): Screen {
  const record = button(text('common-record'), 'table-record', { id: table.id });
  const moves = movesButton(table, text('scores-all-moves'), play.roundNumber);
  const buttons = row(...scoresButton(table, text, 'scores-page'), moves, record, backToHand(table, text));
  return { ...notice(text('hand-game-over')), rows: [buttons, row(forgetButton(table.inChat, text))] };
}

export function scoresPage(table: TableView, play: PlayView, scored: ScoredRound, text: Text): Screen {
  const { roundNumber } = scored;
  const turnTo = (round: number, label: string): Button | false =>
    round >= 1 && round <= play.roundsScored && button(label, 'scores-page', { id: table.id, detail: `${round}` });
  const buttons = row(
    turnTo(roundNumber - 1, `‹ ${text('table-round', { round: roundNumber - 1 })}`),
    turnTo(roundNumber + 1, `${text('table-round', { round: roundNumber + 1 })} ›`),
    movesButton(table, text('scores-all-moves'), roundNumber),
    backToHand(table, text),
  );
  return { ...roundSumsScreen(table, scored, text), rows: [buttons] };
}

/** A round's moves. `asked` counts from 1, and is null for the last page. */
export function movesPage(
  table: TableView,
  round: number,
  log: readonly Happening[],
  asked: number | null,
  text: Text,
): Screen {
  const pages = paged(MAX_TEXT - HEADING_ROOM, LINES_PER_PAGE, logLines(table, log, text).map(small));
  const page = Math.min(Math.max(1, asked ?? pages.length), pages.length);
  const isScored = round <= (table.play?.roundsScored ?? 0);
  const buttons = row(
    page > 1 && movesButton(table, text('scores-earlier'), round, page - 1),
    page < pages.length && movesButton(table, text('scores-later'), round, page + 1),
    isScored && button(text('scores-button'), 'scores-page', { id: table.id, detail: `${round}` }),
    backToHand(table, text),
  );
  return {
    colour: COLOURS.quiet,
    head: `**${roundTitle(table, round, text)}** · ${text('common-page', { page, pages: pages.length })}`,
    body: [pages[page - 1] || text('scores-no-moves')],
    rows: [buttons],
  };
}
