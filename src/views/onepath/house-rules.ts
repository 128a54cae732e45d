import { HAND_SIZES, type HouseRules, PRESET_NAMES, PRESETS, presetOf, SWITCHES } from '../../games/onepath/rules.js';
import type { DeckName, RulesChoice } from '../../play/onepath/decks.js';
import type { KeysAfter, Text } from '../../text.js';
import type { Action } from '../actions.js';
import { facts, plainName } from '../format.js';
import { chunks, MENU_SIZE, type Menu, marked, menu } from '../screen.js';

const SIZES = Array.from({ length: HAND_SIZES.most - HAND_SIZES.least + 1 }, (_, index) => HAND_SIZES.least + index);
/** Stands for our deck, where the others have keys. */
export const OUR_KEY = 'ours';

/** Each house rule that differs from the rulebook, by its short name and in a sentence. */
export function changedRules(house: HouseRules, text: Text): { name: string; rule: string }[] {
  const { handSize } = house;
  const usual = PRESETS.rulebook.handSize;
  const hand = {
    name: text('house-rules-hand-size', { cards: handSize }),
    rule: text('house-rules-in-place-of', { cards: usual }),
  };
  const switches = SWITCHES.filter((key) => house[key]).map((key) => ({
    name: text(`house-rule-${key}-name`),
    rule: text(`house-rule-${key}-rule`),
  }));
  return handSize === usual ? switches : [hand, ...switches];
}

/** What differs from the rulebook, on one line, or null if nothing does. */
export function houseRulesLine({ house, deck }: RulesChoice, text: Text): string | null {
  const changed = changedRules(house, text).map(({ name }) => name);
  const rules = changed.length > 0 && `${houseRulesTitle(house, text)}: ${changed.join(', ')}`;
  return facts(rules, deck && text('house-rules-deck', { name: plainName(deck.name) })) || null;
}

export function houseRulesTitle(house: HouseRules, text: Text): string {
  const preset = presetOf(house);
  return preset ? `${text('house-rules-title')} (${text(`preset-${preset}-name`)})` : text('house-rules-title');
}

/** Menus for a preset, the hand size, the switches and, if there is more than one, the deck. `pickRules` reads them. */
export function rulesMenus(
  { action, id }: { readonly action: Action; readonly id?: number },
  { house, deck }: RulesChoice,
  decks: readonly DeckName[],
  text: Text,
): Menu[] {
  const picker = (detail: KeysAfter<'house-rules-menu-'>, options: Menu['options']): Menu =>
    menu(text(`house-rules-menu-${detail}`), action, options, { id, detail });
  const presets = PRESET_NAMES.map((preset) => ({
    label: text(`preset-${preset}-name`),
    description: text(`preset-${preset}-about`),
    value: `preset:${preset}`,
  }));
  const sizes = SIZES.map((cards) => ({ label: text('house-rules-hand-size', { cards }), value: `hand:${cards}` }));
  const switches = SWITCHES.map((key) => ({
    label: text(`house-rule-${key}-name`),
    description: text(`house-rule-${key}-rule`),
    value: key,
    default: house[key],
  }));
  return [
    picker('preset', marked(presets, `preset:${presetOf(house)}`)),
    picker('hand', marked(sizes, `hand:${house.handSize}`)),
    { ...picker('switches', switches), picks: { least: 0, most: switches.length } },
    ...deckMenus({ action, id }, deck, decks, text),
  ];
}

/** None if there is only our deck, and two if one cannot hold them all. */
export function deckMenus(
  { action, id }: { readonly action: Action; readonly id?: number },
  chosen: DeckName | null,
  decks: readonly DeckName[],
  text: Text,
): Menu[] {
  // A table may still hold a deck that has since changed or gone.
  const isWithdrawn = chosen && !decks.some(({ key }) => key === chosen.key);
  const withdrawn = isWithdrawn ? [{ ...chosen, description: text('house-rules-withdrawn') }] : [];
  const others = [...decks, ...withdrawn].map(({ key, name, ...rest }) => ({
    ...rest,
    label: text('house-rules-deck', { name }),
    value: `deck:${key}`,
    default: key === chosen?.key,
  }));
  const ours = { label: text('house-rules-our-deck'), value: `deck:${OUR_KEY}`, default: !chosen };
  return chunks(others.length > 0 ? [ours, ...others] : [], MENU_SIZE).map((options, index) =>
    index === 0
      ? menu(text('house-rules-menu-deck'), action, options, { id, detail: 'deck' })
      : menu(text('deck-menu-more'), action, options, { id, detail: 'more-decks' }),
  );
}

/** The choice after a pick in any of those menus. A value that is no longer on offer changes nothing. */
export function pickRules(choice: RulesChoice, picked: readonly string[], decks: readonly DeckName[]): RulesChoice {
  const [menu, value] = picked[0]?.split(':') ?? [];
  const { house } = choice;
  if (menu === 'deck') {
    return { house, deck: value === OUR_KEY ? null : (decks.find(({ key }) => key === value) ?? choice.deck) };
  }
  if (menu === 'preset') {
    const preset = PRESET_NAMES.find((name) => name === value);
    return preset ? { ...choice, house: PRESETS[preset] } : choice;
  }
  if (menu === 'hand') {
    return { ...choice, house: { ...house, handSize: SIZES.find((size) => size === Number(value)) ?? house.handSize } };
  }
  const switches = SWITCHES.map((key) => [key, picked.includes(key)] as const);
  return { ...choice, house: { ...house, ...Object.fromEntries(switches) } };
}
