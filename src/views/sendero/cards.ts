import {
  type CardId,
  cardOf,
  type Enemy,
  MAX_VIDA,
  type Rank,
  type Stats,
  type Suit,
} from '../../games/sendero/cards.js';
import { attackCost, BARGAIN, fleeCost, winsBargain } from '../../games/sendero/encounter.js';
import type { Passage, TrailView } from '../../games/sendero/trail.js';
import { pick, seededRandom } from '../../random.js';
import type { Text } from '../../text.js';
import { suitEmoji } from '../emojis.js';

const STATS = ['vida', 'fuerza', 'relics'] as const;
const SUIT_SIGNS: Readonly<Record<Suit, string>> = { H: '♥', D: '♦', C: '♣', S: '♠' };

/** The Devil's Bargain, as its lines quote it. */
export const BARGAIN_FIGURES = { prize: BARGAIN.relics, price: BARGAIN.vida, roll: BARGAIN.lowestWinningRoll };

export function cardTitle(id: CardId, text: Text): string {
  const { rank, suit } = cardOf(id);
  return `${rank ?? ''}${suitEmoji(suit)} ${text(`sendero-card-${id}`)}`;
}

/** A card's rank and suit in plain characters, for where our emojis cannot go or would take too much room. */
export function cardSign(id: CardId): string {
  const { rank, suit } = cardOf(id);
  return suit ? `${rank}${SUIT_SIGNS[suit]}` : '★';
}

export function changesText(changes: Partial<Stats>, text: Text): string {
  return STATS.flatMap((stat) => {
    const by = changes[stat];
    return by ? text(`sendero-change-${stat}`, { sign: by < 0 ? '−' : '+', amount: Math.abs(by) }) : [];
  }).join(', ');
}

/** What attacking and fleeing would cost, a line for each. */
export function fightCosts(enemy: Enemy, text: Text): string[] {
  const line = (move: 'attack' | 'flee', { vida, fuerza }: Omit<Stats, 'relics'>): string =>
    `${text(`sendero-move-${move}`)}: ${changesText({ vida: -vida, fuerza: -fuerza }, text)}`;
  return [line('attack', attackCost(enemy)), line('flee', fleeCost(enemy))];
}

/** What a card really does, which the stats' limits can make less than it promised. */
export function passageEffect({ card, before, after }: Omit<Passage, 'choice'>, text: Text): string {
  const changes = Object.fromEntries(STATS.map((stat) => [stat, after[stat] - before[stat]]));
  return (
    changesText(changes, text) || (cardOf(card).suit === 'H' ? text('sendero-already-full') : text('sendero-no-change'))
  );
}

/** What a card promises. */
export function cardEffect(id: CardId, text: Text): string {
  const { encounter } = cardOf(id);
  if (encounter.kind === 'combat') return text('sendero-enemy', encounter.enemy);
  if (encounter.kind === 'bargain') return text('sendero-stakes', BARGAIN_FIGURES);
  const { add, set, halvesRelics } = encounter;
  const becomes = STATS.flatMap((stat) =>
    set[stat] === undefined ? [] : text('sendero-becomes', { stat: text(`sendero-stat-${stat}`), value: set[stat] }),
  );
  return [changesText(add, text), ...becomes, halvesRelics && text('sendero-halved')].filter(Boolean).join(', ');
}

/** Below this, a survivor arrives limping. */
const HALE_VIDA = MAX_VIDA / 3;

/** Picks one line. Each moment has a stream of its own, so the pick never depends on earlier screens. */
function tell(ways: string, seed: string, moment: string): string {
  return pick(ways.split('\n'), seededRandom(`${seed}:story:${moment}`));
}

function enemyOf(card: CardId): 'spirit' | 'JS' | 'QS' | 'KS' {
  return card === 'JS' || card === 'QS' || card === 'KS' ? card : 'spirit';
}

function isHazard(card: CardId): card is `${Rank}C` {
  return cardOf(card).suit === 'C';
}

export function trailheadLine(seed: string, text: Text): string {
  return tell(text('tale-trailhead'), seed, 'trailhead');
}

export function vignette(card: CardId, seed: string, text: Text): string {
  return tell(text(`vignette-${card}`), seed, card);
}

/** How a fight or the Devil's Bargain came out. Null for a card that held no choice. */
export function outcomeLine({ card, choice, after }: Passage, seed: string, text: Text): string | null {
  if (choice === null) return null;
  const moment = `${card}:outcome`;
  const died = after.vida === 0;
  if (choice === 'attack' || choice === 'flee') {
    return tell(text(`tale-${enemyOf(card)}-${died ? 'fatal-' : ''}${choice}`), seed, moment);
  }
  return tell(text(`tale-bargain-${died ? 'fatal' : winsBargain(choice) ? 'won' : 'lost'}`), seed, moment);
}

/** For a run that ended in victory or defeat. */
export function endingLine({ phase, passed, stats }: TrailView, seed: string, text: Text): string {
  if (phase.kind === 'victory')
    return tell(text(`tale-victory-${stats.vida < HALE_VIDA ? 'battered' : 'hale'}`), seed, 'ending');
  const card = passed.at(-1)?.card;
  if (phase.kind !== 'defeat' || !card) throw new Error(`A run in the ${phase.kind} phase has no ending yet`);
  const cause = isHazard(card) || card === 'KD' ? card : enemyOf(card);
  return `${text(`tale-ended-by-${cause}`)} ${tell(text('tale-farewell'), seed, 'ending')}`;
}

export function abandonedLine(seed: string, text: Text): string {
  return tell(text('tale-abandoned'), seed, 'abandoned');
}
