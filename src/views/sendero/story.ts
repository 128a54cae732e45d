import { type CardId, cardOf, MAX_VIDA, type Rank } from '../../games/sendero/cards.js';
import { type Passage, type TrailView, winsBargain } from '../../games/sendero/trail.js';
import { pick, seededRandom } from '../../random.js';
import { TALES as TALES_EN, type Tales } from '../text/en/tales.js';
import { VIGNETTES as VIGNETTES_EN } from '../text/en/vignettes.js';
import { TALES as TALES_ES } from '../text/es/tales.js';
import { VIGNETTES as VIGNETTES_ES } from '../text/es/vignettes.js';
import type { Language } from '../text/language.js';

const TALES: Record<Language, Tales> = { en: TALES_EN, es: TALES_ES };
const VIGNETTES: Record<Language, typeof VIGNETTES_EN> = { en: VIGNETTES_EN, es: VIGNETTES_ES };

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
  return tell(TALES[language].trailhead, seed, 'trailhead');
}

export function vignette(card: CardId, seed: string, language: Language): string {
  return tell(VIGNETTES[language][card], seed, card);
}

/** How a fight or the Devil's Bargain came out. Null for a card that held no choice. */
export function outcomeLine({ card, choice, after }: Passage, seed: string, language: Language): string | null {
  if (choice === null) return null;
  const tales = TALES[language];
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
  const { victory, endedBy, farewell } = TALES[language];
  if (phase.kind === 'victory') return tell(victory[stats.vida < HALE_VIDA ? 'battered' : 'hale'], seed, 'ending');
  const card = passed.at(-1)?.card;
  if (phase.kind !== 'defeat' || !card) throw new Error(`A run in the ${phase.kind} phase has no ending yet`);
  const cause = isHazard(card) || card === 'KD' ? card : enemyOf(card);
  return `${endedBy[cause]} ${tell(farewell, seed, 'ending')}`;
}

export function abandonedLine(seed: string, language: Language): string {
  return tell(TALES[language].abandoned, seed, 'abandoned');
}
