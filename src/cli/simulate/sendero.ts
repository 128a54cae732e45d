import { CARD_IDS, type CardId, cardOf, type Encounter, type Stats } from '../../games/sendero/cards.js';
import {
  type CrossroadsView,
  carefulMove,
  crossroadsView,
  type Move,
  newCrossroads,
  take,
} from '../../games/sendero/crossroads.js';
import { attackCost, type Choice, COIN, isThrow } from '../../games/sendero/encounter.js';
import { recordOf, type SenderoRecord, toNextChoice } from '../../games/sendero/record.js';
import { choose, isOver, newTrail, type Step, type Trail } from '../../games/sendero/trail.js';
import { OperatorError } from '../../problems.js';
import { pick, type Random, shuffled } from '../../random.js';
import { fixed, percent, Ratio, range, type Series, shareOf, table } from './series.js';

export const VARIANTS = ['rulebook', 'crossroads'] as const;
export type Variant = (typeof VARIANTS)[number];
export const POLICIES = ['attack', 'flee', 'random', 'careful'] as const;
export type Policy = (typeof POLICIES)[number];

/** The first is the default. */
const POLICIES_OF: Readonly<Record<Variant, readonly [Policy, Policy]>> = {
  rulebook: ['attack', 'flee'],
  crossroads: ['careful', 'random'],
};
const TITLES: Readonly<Record<Policy, string>> = {
  attack: 'Attack whenever able',
  flee: 'Always flee',
  random: 'The Crossroads, at random',
  careful: 'The Crossroads, with care',
};

export function senderoSeries(wanted?: Policy, variant: Variant = 'rulebook'): Series {
  const offered = POLICIES_OF[variant];
  const policy = wanted ?? offered[0];
  if (!offered.includes(policy)) {
    throw new OperatorError(`With --variant ${variant}, --policy must be ${offered.join(' or ')}, not ${policy}.`);
  }
  const walk = variant === 'rulebook' ? walkRulebook : walkCrossroads;
  const sums = { runs: 0, victories: 0, relics: new Ratio(), drawn: new Ratio() };
  return {
    play(_index, random): SenderoRecord {
      const trail = walk(shuffled(CARD_IDS, random), policy, random);
      sums.runs++;
      if (trail.phase.kind === 'victory') sums.victories++;
      sums.relics.add(trail.stats.relics);
      sums.drawn.add(trail.drawn);
      return recordOf(trail);
    },
    report() {
      const survival = shareOf(sums.victories, sums.runs);
      const [relics, drawn] = [sums.relics.estimate(), sums.drawn.estimate()];
      const tenths = (value: number | null): string => fixed(value, 1);
      return {
        figures: {
          variant,
          policy,
          survivalRate: survival.value,
          survivalRateInterval: survival.interval,
          meanRelics: relics.value,
          meanRelicsInterval: relics.interval,
          meanDrawn: drawn.value,
          meanDrawnInterval: drawn.interval,
        },
        lines: table([
          [TITLES[policy], 'Figure', '95% interval'],
          ['Survives', percent(survival.value), range(survival, percent)],
          ['Mean Relics', tenths(relics.value), range(relics, tenths)],
          ['Mean cards drawn', tenths(drawn.value), range(drawn, tenths)],
        ]),
      };
    },
  };
}

function walkRulebook(deck: readonly CardId[], policy: Policy, random: Random): Trail {
  let trail = toNextChoice(newTrail(deck));
  while ('card' in trail.phase) {
    trail = toNextChoice(after(choose(trail, choiceOf(policy, trail.phase, trail.stats, random))));
  }
  return trail;
}

function walkCrossroads(deck: readonly CardId[], policy: Policy, random: Random): Trail {
  let trail = newCrossroads(deck);
  while (!isOver(trail)) trail = after(take(trail, moveOf(policy, crossroadsView(trail), random)));
  return trail;
}

function moveOf(policy: Policy, view: CrossroadsView, random: Random): Move {
  if (policy === 'careful') {
    const { card, choice } = carefulMove(view);
    return { card, choice: isThrow(choice) ? pick(COIN, random) : choice };
  }
  const card = pick(
    view.fork.flatMap((side) => side ?? []),
    random,
  );
  const { encounter } = cardOf(card);
  return { card, choice: encounter.kind === 'effect' ? null : choiceOf(policy, encounter, view.stats, random) };
}

function choiceOf(policy: Policy, encounter: Encounter, { fuerza }: Stats, random: Random): Choice {
  if (encounter.kind !== 'combat') return pick(COIN, random);
  return policy !== 'flee' && fuerza >= attackCost(encounter.enemy).fuerza ? 'attack' : 'flee';
}

function after<State>(step: Step<State>): State {
  if (!step.ok) throw new Error(`A policy's move was refused: ${step.refusal.code}`);
  return step.trail;
}
