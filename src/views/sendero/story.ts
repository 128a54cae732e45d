import { type CardId, cardOf, MAX_VIDA, type Rank } from '../../games/sendero/cards.js';
import { winsBargain } from '../../games/sendero/encounter.js';
import { type Passage, type TrailView } from '../../games/sendero/trail.js';
import { pick, seededRandom } from '../../random.js';
import type { Language } from '../text/language.js';
import { TEXTS } from '../text/text.js';

/** Below this, a survivor arrives limping. */
const HALE_VIDA = MAX_VIDA / 3;

/** Each moment has a stream of its own, so a line never depends on which screens were drawn before it. */
function tell(lines: readonly string[], seed: string, moment: string): string {
  return pick(lines, seededRandom(`${seed}:story:${moment}`));
}

function enemyOf(card: CardId): 'spirit' | 'JS' | 'QS' | 'KS' {
  return card === 'JS' || card === 'QS' || card === 'KS' ? card : 'spirit';
}

function isHazard(card: CardId): card is `${Rank}C` {
  return cardOf(card).suit === 'C';
}

export function trailheadLine(seed: string, language: Language): string {
  return tell(TEXTS[language].tales.trailhead, seed, 'trailhead');
}

export function vignette(card: CardId, seed: string, language: Language): string {
  return tell(TEXTS[language].vignettes[card], seed, card);
}

/** How a fight or the Devil's Bargain came out. Null for a card that held no choice. */
export function outcomeLine({ card, choice, after }: Passage, seed: string, language: Language): string | null {
  if (choice === null) return null;
  const tales = TEXTS[language].tales;
  const moment = `${card}:outcome`;
  const died = after.vida === 0;
  if (choice === 'attack' || choice === 'flee') {
    const fatal = choice === 'attack' ? 'fatalAttack' : 'fatalFlight';
    return tell(tales[enemyOf(card)][died ? fatal : choice], seed, moment);
  }
  return tell(tales.bargain[died ? 'fatal' : winsBargain(choice) ? 'won' : 'lost'], seed, moment);
}

/** For a run that ended in victory or defeat. */
export function endingLine({ phase, passed, stats }: TrailView, seed: string, language: Language): string {
  const { victory, endedBy, farewell } = TEXTS[language].tales;
  if (phase.kind === 'victory') return tell(victory[stats.vida < HALE_VIDA ? 'battered' : 'hale'], seed, 'ending');
  const card = passed.at(-1)?.card;
  if (phase.kind !== 'defeat' || !card) throw new Error(`A run in the ${phase.kind} phase has no ending yet`);
  const cause = isHazard(card) || card === 'KD' ? card : enemyOf(card);
  return `${endedBy[cause]} ${tell(farewell, seed, 'ending')}`;
}

export function abandonedLine(seed: string, language: Language): string {
  return tell(TEXTS[language].tales.abandoned, seed, 'abandoned');
}
