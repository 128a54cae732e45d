import { cardOf, START, type Stats } from '../../games/sendero/cards.js';
import type { Move } from '../../games/sendero/crossroads.js';
import { type Choice, winsBargain } from '../../games/sendero/encounter.js';
import type { SenderoReplay } from '../../games/sendero/record.js';
import { type CostlyChoice, type RunReview, shareOf, squaresOf, turningPoint } from '../../games/sendero/review.js';
import { type Passage } from '../../games/sendero/trail.js';
import { textOf } from '../../text.js';

const STAT_NAMES = [
  ['vida', 'Vida'],
  ['fuerza', 'Fuerza'],
  ['relics', 'Relics'],
] as const;

/** A run in words, one card a line. */
export function tellSendero({ trail, result }: SenderoReplay): string[] {
  const title = 'fork' in trail ? 'El Sendero del Norte, in our variant the Crossroads' : 'El Sendero del Norte';
  const lines = [title, `The traveller sets out with ${tellStats(START)}.`];
  const numbered = (number: number, text: string): string => `${String(number).padStart(4)}. ${text}`;
  lines.push(
    ...trail.passed.map((passage, index) => numbered(index + 1, tellPassage(passage) + tellWaiting(trail, index))),
  );
  if ('card' in trail.phase) lines.push(numbered(trail.drawn, `${tellCard(trail.phase)} waits for a choice.`));
  if ('fork' in trail && result.status === 'playing') {
    lines.push(`Face up: ${trail.fork.flatMap((card) => (card ? tellCard({ card }) : [])).join(' and ')}.`);
  }
  const ending = {
    victory: `Victory: the traveller walks all ${result.drawn} cards, and ends`,
    defeat: `Defeat: the traveller falls at card ${result.drawn},`,
    playing: `The run is still going: the traveller stands at card ${result.drawn}`,
  };
  return [...lines, `${ending[result.status]} with ${tellStats(result)}.`];
}

export function tellReview(review: RunReview): string[] {
  const { bestInReach, costly } = review;
  const [best = null] = bestInReach;
  if (best === null) return ['', 'Review, in hindsight: no choices could have survived this deck.'];
  const share = shareOf(review);
  const turning = turningPoint(review);
  return [
    '',
    `Review, in hindsight: the best score is ${best}.${share === null ? '' : ` The traveller has ${share}% of it.`}`,
    `  ${squaresOf(review).join('')}`,
    ...costly.map((choice) => `  ${tellCostly(choice)}${choice === turning ? ' This was the turning point.' : ''}`),
    ...(costly.length === 0 ? ['  No choice cost anything.'] : []),
  ];
}

function tellCostly({ index, played, better, waitsFor, reach, cost, unlucky }: CostlyChoice): string {
  const outcome = cost === null ? 'lost the trail' : `cost ${cost} Relics`;
  const luck = unlucky ? ' That was unlucky: only the cards to come made it better.' : '';
  const wait = waitsFor ? ` The best way leaves ${played.card} until after ${waitsFor}.` : '';
  return `Card ${index + 1}: ${tellMove(played)} ${outcome}, where ${tellMove(better)} kept ${reach} in reach.${wait}${luck}`;
}

function tellMove(move: Move): string {
  return `${move.choice === 'attack' || move.choice === 'flee' ? `${move.choice}ing` : 'taking'} ${tellCard(move)}`;
}

/** At the Crossroads, the card that was left for later. */
function tellWaiting(trail: SenderoReplay['trail'], index: number): string {
  if (!('fork' in trail)) return '';
  const met = trail.passed.slice(0, index + 1).map(({ card }) => card);
  const waiting = trail.deck.find((card) => !met.includes(card));
  return waiting ? ` ${waiting} waits.` : '';
}

function tellStats({ vida, fuerza, relics }: Stats): string {
  return `Vida ${vida}, Fuerza ${fuerza} and Relics ${relics}`;
}

function tellCard({ card }: Pick<Passage, 'card'>): string {
  const { encounter } = cardOf(card);
  const strength = encounter.kind === 'combat' ? `, HP ${encounter.enemy.hp}, DMG ${encounter.enemy.damage}` : '';
  return `${textOf('en')(`sendero-card-${card}`)} (${card}${strength})`;
}

function tellPassage(passage: Passage): string {
  const { choice, before, after } = passage;
  const changes = STAT_NAMES.flatMap(([stat, name]) => {
    const change = after[stat] - before[stat];
    return change === 0 ? [] : `${name} ${change > 0 ? '+' : ''}${change} to ${after[stat]}`;
  });
  const deed = choice === null ? '' : ` ${tellChoice(choice)}`;
  return `${tellCard(passage)}.${deed} ${changes.join(', ') || 'Nothing changes'}.`;
}

function tellChoice(choice: Choice): string {
  if (choice === 'attack') return 'The traveller attacks.';
  if (choice === 'flee') return 'The traveller flees.';
  const fell = typeof choice === 'number' ? `The die shows ${choice}` : `The coin falls ${choice}`;
  return `${fell}, and the traveller ${winsBargain(choice) ? 'wins' : 'loses'}.`;
}
