import { type CardId, cardOf, type Stats, type Suit } from '../../games/sendero/cards.js';
import type { Passage } from '../../games/sendero/trail.js';
import { suitEmoji } from '../emojis.js';
import { change } from '../format.js';
import type { Text } from '../text/text.js';

const STATS = ['vida', 'fuerza', 'relics'] as const;
const SUIT_SIGNS: Readonly<Record<Suit, string>> = { H: '♥', D: '♦', C: '♣', S: '♠' };

export function cardTitle(id: CardId, text: Text): string {
  const { rank, suit } = cardOf(id);
  return `${rank ?? ''}${suitEmoji(suit)} ${text.senderoCards[id]}`;
}

/** A card's rank and suit in plain characters, for where our emojis cannot go or would take too much room. */
export function cardSign(id: CardId): string {
  const { rank, suit } = cardOf(id);
  return suit ? `${rank}${SUIT_SIGNS[suit]}` : '★';
}

export function changesText(changes: Partial<Stats>, { sendero }: Text): string {
  return STATS.flatMap((stat) => (changes[stat] ? `${change(changes[stat])} ${sendero.stats[stat]}` : [])).join(', ');
}

export function costText({ vida, fuerza }: Omit<Stats, 'relics'>, text: Text): string {
  return changesText({ vida: -vida, fuerza: -fuerza }, text);
}

/** What a card really does, which the stats' limits can make less than it promised. */
export function passageEffect({ card, before, after }: Omit<Passage, 'choice'>, text: Text): string {
  const changes = Object.fromEntries(STATS.map((stat) => [stat, after[stat] - before[stat]]));
  return changesText(changes, text) || (cardOf(card).suit === 'H' ? text.sendero.alreadyFull : text.sendero.noChange);
}

/** What a card promises. */
export function cardEffect(id: CardId, text: Text): string {
  const { sendero } = text;
  const { encounter } = cardOf(id);
  if (encounter.kind === 'combat') return sendero.enemy(encounter.enemy);
  if (encounter.kind === 'bargain') return sendero.stakes;
  const { add, set, halvesRelics } = encounter;
  const becomes = STATS.flatMap((stat) =>
    set[stat] === undefined ? [] : sendero.becomes(sendero.stats[stat], set[stat]),
  );
  return [changesText(add, text), ...becomes, halvesRelics && sendero.halved].filter(Boolean).join(', ');
}
