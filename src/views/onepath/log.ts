import { type Card, cardOf } from '../../games/onepath/cards.js';
import type { RoundEvent, Seat } from '../../games/onepath/round.js';
import { concerns, excerpt, isMove, lastChoice, startOfDraws } from '../../play/onepath/log.js';
import type { Happening } from '../../play/onepath/table.js';
import type { TableView } from '../../play/onepath/view.js';
import type { Text } from '../../text.js';
import { GOD_NAMES } from '../card-names.js';
import { cardEmoji, cardEmojiName, godEmoji, hasOwnEmoji } from '../emojis.js';
import { ownEmoji } from '../screen.js';
import { playerName } from './buttons.js';
import { cardName, cardTitle, godTitle } from './cards.js';

const SHORT_NAME = 8;
/** Stands for moves that a hand leaves out. */
const GAP = '…';
const LETTERS = new Intl.Segmenter();

/** The last few moves, and before them all that has touched the reader or the order since the last one that they chose. */
export function sinceOwnChoice(log: readonly Happening[], seat: Seat | null, moves: number): Happening[] {
  const since = log.slice(Math.max(0, lastChoice(log, seat)));
  const starts = since.flatMap(({ event }, index) => (isMove(event) ? [index] : []));
  const first = moves === 0 ? since.length : (starts.at(-moves) ?? 0);
  const latest = since[first]?.event.kind === 'drew' ? startOfDraws(since, first) : first;
  return excerpt(since, (index) => index >= latest || concerns(since, index, seat));
}

/** What happened, a sentence for each event, oldest first. The reader's own moves are told in the second person. */
export function logLines(table: TableView, log: readonly Happening[], text: Text): string[] {
  return log.flatMap(({ event, by }, index) => {
    const line = tell(table, event, log[index + 1]?.event.kind === 'went-out', text);
    if (line === null) return [];
    return by === 'timeout' && isMove(event) ? `${line} (${text('log-timed-out')})` : line;
  });
}

function tell(table: TableView, event: RoundEvent, goesOut: boolean, text: Text): string | null {
  const { deck } = table.rules;
  const who = { you: event.seat === table.own?.seat, name: playerName(table.players[event.seat], text) };
  switch (event.kind) {
    case 'played': {
      const card = cardOf(deck, event.card);
      const played = text('log-played', { card: cardTitle(card, text), ...who });
      if (card.effect === 'destruction')
        return `${played}: ${text('dirge-title-destruction')}, ${text('log-others-draw')}`;
      if (goesOut) return played;
      if (card.effect) return `${played}: ${text(`dirge-title-${card.effect}`)}`;
      return card.kind === 'abaddon' ? `${played}: ${text('log-suit-is', { suit: godTitle(event.suit) })}` : played;
    }
    case 'took':
      return text('log-took', { ...who, card: cardTitle(cardOf(deck, event.card), text) });
    case 'drew':
      if (event.card) return `**${text('log-drew-card', { card: cardTitle(cardOf(deck, event.card), text) })}**`;
      return event.cause === 'dirge' ? null : text('log-drew', who);
    case 'reversed':
    case 'refilled':
      return text(`log-${event.kind}`);
    default:
      return text(`log-${event.kind}`, who);
  }
}

/** A name for a crowded line: cut short, unless another would then read the same. */
export function shortName({ players }: TableView, seat: Seat, text: Text): string {
  const player = players[seat];
  if (player?.kind === 'computer') return player.name;
  if (!player || player.name.length <= SHORT_NAME + 1) return playerName(player, text);
  const name = Array.from(LETTERS.segment(player.name), ({ segment }) => segment)
    .slice(0, SHORT_NAME)
    .join('');
  const unique = name !== player.name && !players.some((other) => other !== player && other.name.startsWith(name));
  return playerName(unique ? { ...player, name: `${name.trimEnd()}…` } : player, text);
}

/** Keeps a few words on one line. */
export function unbroken(words: string): string {
  return words.replaceAll(' ', '\u00a0');
}

/** The least that tells a card: our own emoji is enough, except for a card that does something. */
function cardMark(card: Card, text: Text): string {
  const { number, effect, suit } = card;
  const mark = effect ? text(`dirge-title-${effect}`) : (number ?? cardName(card, text));
  if (effect || !suit || !hasOwnEmoji(card)) return `${cardEmoji(card)} ${mark}`;
  return ownEmoji(cardEmojiName(card), `${GOD_NAMES[suit]} ${mark}`);
}

/** The same in a word or two for each move, to share one line. */
export function briefLog(table: TableView, log: readonly Happening[], text: Text): string[] {
  const entries = log.flatMap(({ event, by, afterGap }, index) => {
    const gap = afterGap && table.own ? [GAP] : [];
    const entry =
      event.kind === 'drew'
        ? tellDraws(table, log, index, text)
        : by === 'rule' && event.kind === 'played' && event.seat === table.own?.seat
          ? tellForcedPlays(table, log, event, text)
          : tellBriefly(table, event, text);
    if (entry === null) return gap;
    if (by !== 'timeout' || !isMove(event)) return [...gap, entry];
    return [...gap, `${entry} ${event.seat === table.own?.seat ? `(${text('log-timed-out')})` : '⏳'}`];
  });
  // More than one would wrap the line on a phone. The last shows where the unbroken run of moves begins.
  const lastGap = entries.lastIndexOf(GAP);
  return entries.filter((entry, index) => entry !== GAP || index === lastGap);
}

/** The cards that the rules played for the reader are told together, at the last. */
function tellForcedPlays(table: TableView, log: readonly Happening[], told: RoundEvent, text: Text): string | null {
  const plays = log.flatMap(({ event, by }) =>
    by === 'rule' && event.kind === 'played' && event.seat === told.seat ? event : [],
  );
  if (plays.at(-1) !== told) return null;
  if (plays.length === 1) return tellBriefly(table, told, text);
  const marks = plays.map(({ card }) => unbroken(cardMark(cardOf(table.rules.deck, card), text)));
  return text('log-played', { you: true, name: '', card: marks.join(', ') });
}

/** A seat's draws in a run are told together, at its first, and so are all of the reader's, with the cards. */
function tellDraws(table: TableView, log: readonly Happening[], index: number, text: Text): string | null {
  const told = log[index];
  const end = log.findIndex(({ event }, at) => at > index && event.kind !== 'drew');
  const run = log.slice(startOfDraws(log, index), end < 0 ? log.length : end);
  const draws = (told?.event.seat === table.own?.seat ? log.filter(({ event }) => event.kind === 'drew') : run)
    .filter(({ event, by }) => event.seat === told?.event.seat && (by === 'timeout') === (told.by === 'timeout'))
    .filter(({ event }) => isMove(event) || event.seat === table.own?.seat);
  if (!told || draws[0] !== told) return null;
  const cards = draws.flatMap(({ event }) => (event.kind === 'drew' && event.card) || []);
  const marks = cards.map((card) => unbroken(cardMark(cardOf(table.rules.deck, card), text)));
  if (marks.length > 0) return `**${text('log-drew-card', { card: marks.join(', ') })}**`;
  const drew = text('log-brief-drew', { name: shortName(table, told.event.seat, text) });
  return unbroken(draws.length > 1 ? `${drew} ×${draws.length}` : drew);
}

function tellBriefly(table: TableView, event: RoundEvent, text: Text): string | null {
  const { deck } = table.rules;
  const who = { you: event.seat === table.own?.seat, name: shortName(table, event.seat, text) };
  switch (event.kind) {
    case 'played': {
      const card = cardOf(deck, event.card);
      const named = card.suit ? '' : ` → ${godEmoji(event.suit)}`;
      return unbroken(`${who.you ? text('hand-you') : who.name} ${cardMark(card, text)}${named}`);
    }
    case 'took':
      return unbroken(text('log-brief-took', { ...who, card: cardMark(cardOf(deck, event.card), text) }));
    case 'passed':
    case 'skipped':
      return unbroken(text(`log-brief-${event.kind}`, who));
    case 'reversed':
      return unbroken(text('log-reversed'));
    default:
      return null;
  }
}
