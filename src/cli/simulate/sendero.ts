import { CARD_IDS } from '../../games/sendero/cards.js';
import { type SenderoRecord, toNextChoice } from '../../games/sendero/record.js';
import { attackCost, type Choice, COIN, choose, isOver, newTrail, type TrailView } from '../../games/sendero/trail.js';
import { pick, type Random, shuffled } from '../../random.js';
import { fixed, percent, Ratio, range, shareOf, table } from './figures.js';
import type { Series } from './series.js';

export const POLICIES = ['attack', 'flee'] as const;
export type Policy = (typeof POLICIES)[number];

export function senderoSeries(policy: Policy): Series {
  const sums = { runs: 0, victories: 0, relics: new Ratio(), drawn: new Ratio() };
  return {
    play(_index, random): SenderoRecord {
      const deck = shuffled(CARD_IDS, random);
      const choices: Choice[] = [];
      let trail = toNextChoice(newTrail(deck));
      while (!isOver(trail)) {
        const choice = choiceOf(policy, trail, random);
        const step = choose(trail, choice);
        if (!step.ok) throw new Error(`The ${policy} policy was refused: ${step.refusal.code}`);
        choices.push(choice);
        trail = toNextChoice(step.trail);
      }
      sums.runs++;
      if (trail.phase.kind === 'victory') sums.victories++;
      sums.relics.add(trail.stats.relics);
      sums.drawn.add(trail.drawn);
      return { game: 'sendero', deck, choices };
    },
    report() {
      const survival = shareOf(sums.victories, sums.runs);
      const [relics, drawn] = [sums.relics.estimate(), sums.drawn.estimate()];
      const tenths = (value: number | null): string => fixed(value, 1);
      return {
        figures: {
          policy,
          survivalRate: survival.value,
          survivalRateInterval: survival.interval,
          meanRelics: relics.value,
          meanRelicsInterval: relics.interval,
          meanDrawn: drawn.value,
          meanDrawnInterval: drawn.interval,
        },
        lines: table([
          [policy === 'attack' ? 'Attack whenever able' : 'Always flee', 'Figure', '95% interval'],
          ['Survives', percent(survival.value), range(survival, percent)],
          ['Mean Relics', tenths(relics.value), range(relics, tenths)],
          ['Mean cards drawn', tenths(drawn.value), range(drawn, tenths)],
        ]),
      };
    },
  };
}

function choiceOf(policy: Policy, { phase, stats }: TrailView, random: Random): Choice {
  if (phase.kind !== 'combat') return pick(COIN, random);
  return policy === 'attack' && stats.fuerza >= attackCost(phase.enemy).fuerza ? 'attack' : 'flee';
}
