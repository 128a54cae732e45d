import { HAND_SIZES, type HouseRules, PRESET_NAMES, PRESETS, presetOf, SWITCHES } from '../../games/onepath/rules.js';
import type { DeckName, RulesChoice } from '../../play/onepath/decks.js';
import { plainName } from '../format.js';
import { type Action, type Menu, makeButtonId } from '../screen.js';
import type { Text } from '../text/text.js';

const SIZES = Array.from({ length: HAND_SIZES.most - HAND_SIZES.least + 1 }, (_, index) => HAND_SIZES.least + index);
const OURS = 'deck:ours';

/** Each house rule that differs from the rulebook, by its short name and in a sentence. */
export function changedRules(house: HouseRules, { houseRules }: Text): { name: string; rule: string }[] {
  const { handSize } = house;
  const usual = PRESETS.rulebook.handSize;
  const hand = { name: houseRules.handSize(handSize), rule: houseRules.inPlaceOf(usual) };
  const switches = SWITCHES.filter((key) => house[key]).map((key) => houseRules.switches[key]);
  return handSize === usual ? switches : [hand, ...switches];
}

/** What differs from the rulebook, on one line, or null if nothing does. */
export function houseRulesLine({ house, deck }: RulesChoice, text: Text): string | null {
  const { houseRules } = text;
  const changed = changedRules(house, text).map(({ name }) => name);
  const parts = [
    changed.length > 0 && `${houseRulesTitle(house, text)}: ${changed.join(', ')}`,
    deck && houseRules.deck(plainName(deck.name)),
  ];
  return parts.filter(Boolean).join(' · ') || null;
}

export function houseRulesTitle(house: HouseRules, { houseRules }: Text): string {
  const preset = presetOf(house);
  return preset ? `${houseRules.title} (${houseRules.presets[preset].name})` : houseRules.title;
}

/** Menus for a preset, the hand size, the switches and, if there is more than one, the deck. `pickRules` reads them. */
export function rulesMenus(
  { action, id }: { readonly action: Action; readonly id?: number },
  { house, deck }: RulesChoice,
  decks: readonly DeckName[],
  { houseRules: words }: Text,
): Menu[] {
  const menu = (detail: keyof typeof words.menus, options: Menu['options']): Menu => ({
    id: makeButtonId(action, { id, detail }),
    placeholder: words.menus[detail],
    options,
  });
  const presets = PRESET_NAMES.map((preset) => ({
    label: words.presets[preset].name,
    description: words.presets[preset].about,
    value: `preset:${preset}`,
    default: preset === presetOf(house),
  }));
  const sizes = SIZES.map((size) => ({
    label: words.handSize(size),
    value: `hand:${size}`,
    default: size === house.handSize,
  }));
  const switches = SWITCHES.map((key) => ({
    label: words.switches[key].name,
    description: words.switches[key].rule,
    value: key,
    default: house[key],
  }));
  // A table may still hold a deck whose file has since changed or gone.
  const withdrawn =
    deck && !decks.some(({ key }) => key === deck.key) ? [{ ...deck, description: words.withdrawn }] : [];
  const files = [...decks, ...withdrawn].map(({ key, name, ...rest }) => ({
    ...rest,
    label: words.deck(name),
    value: `deck:${key}`,
    default: key === deck?.key,
  }));
  return [
    menu('preset', presets),
    menu('hand', sizes),
    { ...menu('switches', switches), picks: { least: 0, most: switches.length } },
    ...(files.length > 0 ? [menu('deck', [{ label: words.ourDeck, value: OURS, default: !deck }, ...files])] : []),
  ];
}

/** The choice after a pick in any of those menus. A value that is no longer on offer changes nothing. */
export function pickRules(choice: RulesChoice, picked: readonly string[], decks: readonly DeckName[]): RulesChoice {
  const [menu, value] = picked[0]?.split(':') ?? [];
  const { house } = choice;
  if (menu === 'deck') {
    return { house, deck: picked[0] === OURS ? null : (decks.find(({ key }) => key === value) ?? choice.deck) };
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
