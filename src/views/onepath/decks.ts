import { cardOf, type Deck, isAlly } from '../../games/onepath/cards.js';
import { maxSeats, RULEBOOK } from '../../games/onepath/rules.js';
import { type DeckName, MOST_SERVER_DECKS, type Upload } from '../../play/onepath/decks.js';
import type { Text } from '../../text.js';
import { paged } from '../fitting.js';
import { escaped, lines, plainName, small, titled } from '../format.js';
import { button, COLOURS, row, type Screen } from '../screen.js';
import { areEqual, cardLabel } from './cards.js';
import { deckMenus, OUR_KEY } from './house-rules.js';
import { cardScreen } from './rules.js';

export interface DeckView {
  readonly key: string;
  readonly deck: Deck;
  /** Ours is the standard deck, and a draft has been uploaded and not added. */
  readonly standing: 'ours' | 'operator' | 'server' | 'draft';
  /** The decks on offer here besides ours. */
  readonly offered: readonly DeckName[];
  /** Those of them that are the server's own. */
  readonly own: readonly DeckName[];
  readonly isManager: boolean;
}

/** As many as a picture shows with their names. */
const CARDS_SHOWN = 12;
/** A guess at how long people take. */
const MOVES_A_MINUTE = 20;

/** `news` says what has just happened, or what was learnt by trying the deck. */
export function deckScreen(view: DeckView, news: string, text: Text): Screen {
  const { key, deck, standing, offered, own, isManager } = view;
  const { cards } = deck;
  const distinct = cards.filter((card) => cards.find((other) => areEqual(card, other)) === card);
  const stride = Math.max(1, distinct.length / CARDS_SHOWN);
  const shown = distinct.filter((_, index) => index % stride < 1);
  const count = (kind: string): number => cards.filter((card) => card.kind === kind).length;
  const counts = text('deck-counts', {
    creatures: count('creature'),
    bosses: count('boss'),
    dirges: count('dirge'),
    allies: cards.filter(isAlly).length,
    abaddons: count('abaddon'),
  });
  const title = standing === 'ours' ? text('house-rules-our-deck') : plainName(deck.name);
  const size = text('deck-summary', { cards: cards.length, seats: maxSeats({ ...RULEBOOK, deck }) });
  const browse = button(text('rules-tab-cards'), 'deck-card', { detail: `${key}:` });
  const screen: Screen = {
    colour: COLOURS.onePath,
    head: titled(text(`deck-standing-${standing}`), title),
    picture: {
      picture: { kind: 'hand', cards: shown, language: text.language },
      alt: shown.map((card) => cardLabel(card, text)).join(', '),
    },
    body: [lines(size, small(counts)), news],
  };
  if (standing === 'draft') {
    const replaces = own.some(({ name }) => name === deck.name);
    const add = button(text(replaces ? 'deck-replace' : 'deck-add'), 'deck-add', { detail: key });
    return { ...screen, rows: [[{ ...add, style: 'good' }, browse]] };
  }
  const names = own.map(({ name }) => plainName(name));
  const list = names.length > 0 && text('deck-list', { names, count: names.length, most: MOST_SERVER_DECKS });
  return {
    ...screen,
    body: [...(screen.body ?? []), lines(small(list), small(text('deck-how', { isManager })))],
    rows: [
      ...deckMenus({ action: 'deck' }, key === OUR_KEY ? null : { key, name: deck.name }, offered, text),
      row(
        browse,
        button(text('deck-template'), 'deck-template', { detail: key }),
        button(text('print-button'), 'deck-print', { detail: key }),
        isManager && standing === 'server' && button(text('deck-remove'), 'deck-remove', { detail: key }),
      ),
    ],
  };
}

export function deckCardScreen({ key, deck }: DeckView, cardId: string, text: Text): Screen {
  const card = cardOf(deck, cardId || (deck.ids[0] ?? ''));
  const back = [button(text('deck-back'), 'deck', { detail: key })];
  const menus = { action: 'deck-card', pageOf: (id: string) => `${key}:${id}` } as const;
  return cardScreen({ ...RULEBOOK, deck }, card, menus, back, text);
}

/** As many as fit a screen. They quote the file, so they are not markdown. */
function remarkList(remarks: readonly string[], text: Text): string {
  const items = remarks.map((remark) => `- ${escaped(remark)}`);
  const [page = ''] = paged(2400, 10, items);
  const more = remarks.length - page.split('\n').length;
  return lines(page, more > 0 && small(text('deck-more-remarks', { more })));
}

/** How long the deck's rounds take, and what was passed over in its file. */
export function trialNews({ trials, remarks }: Upload, text: Text): string {
  const lengths = trials
    .slice(0, 2)
    .map(({ players, meanMoves: moves }) =>
      text('deck-round-length', { players, moves, minutes: Math.max(1, Math.round(moves / MOVES_A_MINUTE)) }),
    );
  const endless = trials.some(({ stopped }) => stopped > 0) && `⚠️ ${text('deck-endless')}`;
  return lines(
    text('deck-round'),
    ...lengths.map((length) => `- ${length}`),
    endless,
    remarks.length > 0 && `⚠️ ${text('deck-notes')}`,
    remarkList(remarks, text),
  );
}

export function faultsScreen(fileName: string, faults: readonly string[], text: Text): Screen {
  const head = text('deck-faults', { file: plainName(fileName), faults: faults.length });
  return { colour: COLOURS.danger, head, body: [remarkList(faults, text), small(text('deck-faults-help'))] };
}
