import { z } from 'zod';
import { type HouseRules, PRESETS, RULEBOOK, type Rules } from '../../games/onepath/rules.js';
import type { Store } from '../../store/store.js';

/** Names a stored deck. Its key comes from its cards, so what it names can never change. */
export interface DeckName {
  readonly key: string;
  readonly name: string;
}

/** Rules as a table or a server stores them. A null deck is ours. */
export interface RulesChoice {
  readonly house: HouseRules;
  readonly deck: DeckName | null;
}

export const RULEBOOK_CHOICE: RulesChoice = { house: PRESETS.rulebook, deck: null };

export const RULES_CHOICE: z.ZodType<RulesChoice> = z.object({
  house: z.object({
    handSize: z.int(),
    playDrawn: z.boolean(),
    mayDraw: z.boolean(),
    kindsMatch: z.boolean(),
    reverseSkips: z.boolean(),
  }),
  deck: z.object({ key: z.string(), name: z.string() }).nullable(),
});

export function rulesOf(_store: Store, { house }: RulesChoice): Rules {
  return { ...RULEBOOK, ...house };
}
