import { type Encounter, type Enemy, MAX_FUERZA, MAX_VIDA, type Stats } from './cards.js';

export const DAMAGE_PER_FUERZA = 15;
export const WOUND_DIVISOR = 4;
export const FLEE_FUERZA = 2;
export const BARGAIN = { relics: 200, vida: 40, lowestWinningRoll: 4 } as const;

export const COIN = ['heads', 'tails'] as const;
export const DIE = [1, 2, 3, 4, 5, 6] as const;
export const CHOICES = ['attack', 'flee', ...COIN, ...DIE] as const;
export type Roll = (typeof DIE)[number];
/** How the coin or the die fell. */
export type Throw = (typeof COIN)[number] | Roll;
export type Choice = (typeof CHOICES)[number];

export type WhyIllegal =
  | { readonly code: 'run-over' | 'choice-pending' | 'no-enemy' | 'no-bargain' | 'not-face-up' }
  | { readonly code: 'too-little-fuerza'; readonly needed: number };

export function attackCost(enemy: Enemy): { fuerza: number; vida: number } {
  return { fuerza: Math.ceil(enemy.hp / DAMAGE_PER_FUERZA), vida: Math.floor(enemy.damage / WOUND_DIVISOR) };
}

export function fleeCost(enemy: Enemy): { fuerza: number; vida: number } {
  return { fuerza: FLEE_FUERZA, vida: enemy.damage };
}

export function isThrow(choice: Choice | null): choice is Throw {
  return choice !== null && choice !== 'attack' && choice !== 'flee';
}

export function winsBargain(fell: Throw): boolean {
  return typeof fell === 'number' ? fell >= BARGAIN.lowestWinningRoll : fell === 'heads';
}

/** The side of the coin that has the same luck as a roll. */
export function coinFor(roll: Roll): Throw {
  return winsBargain(roll) ? 'heads' : 'tails';
}

/** The refusal of a choice that the card does not offer. */
export function unasked(choice: Choice): WhyIllegal {
  return { code: isThrow(choice) ? 'no-bargain' : 'no-enemy' };
}

/** The stats that a card leaves. `choice` is null for a card that offers none. */
export function meet(stats: Stats, encounter: Encounter, choice: Choice | null): Stats | WhyIllegal {
  const { vida, fuerza, relics } = stats;
  if (choice === null) {
    if (encounter.kind !== 'effect') return { code: 'choice-pending' };
    const { add, set, halvesRelics } = encounter;
    return withinLimits(
      set.vida ?? vida + (add.vida ?? 0),
      set.fuerza ?? fuerza + (add.fuerza ?? 0),
      halvesRelics ? Math.floor(relics / 2) : (set.relics ?? relics + (add.relics ?? 0)),
    );
  }
  if (isThrow(choice)) {
    if (encounter.kind !== 'bargain') return unasked(choice);
    return winsBargain(choice)
      ? withinLimits(vida, fuerza, relics + BARGAIN.relics)
      : withinLimits(vida - BARGAIN.vida, fuerza, relics);
  }
  if (encounter.kind !== 'combat') return unasked(choice);
  const cost = choice === 'attack' ? attackCost(encounter.enemy) : fleeCost(encounter.enemy);
  if (choice === 'attack' && fuerza < cost.fuerza) return { code: 'too-little-fuerza', needed: cost.fuerza };
  return withinLimits(vida - cost.vida, fuerza - cost.fuerza, relics);
}

/** The choices that a card offers, where the Devil's Bargain is going to fall as `fell`. */
export function choicesAt({ kind }: Encounter, fell: Throw): readonly (Choice | null)[] {
  return kind === 'combat' ? ['attack', 'flee'] : [kind === 'bargain' ? fell : null];
}

function withinLimits(vida: number, fuerza: number, relics: number): Stats {
  return {
    vida: Math.max(0, Math.min(MAX_VIDA, vida)),
    fuerza: Math.max(0, Math.min(MAX_FUERZA, fuerza)),
    relics: Math.max(0, relics),
  };
}
