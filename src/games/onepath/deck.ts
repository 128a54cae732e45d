import { below, seededRandom } from '../../random.js';
import { type Card, type Deck, type Kind, makeDeck, rankOf, type Suit, valuesOf } from './cards.js';

type Row = [
  id: string,
  kind: Kind,
  suit: Suit | null,
  number: number | null,
  points: number,
  name: string,
  icon: string,
];

/**
 * The 72 cards, in the order in which a hand is sorted. The author's card list was not available, so this is a
 * reconstruction that keeps every card and value named in the rulebook.
 *
 * Stored games and records mean these ids and values for ever, so other cards belong in a deck file and not here.
 */
const ROWS: readonly Row[] = [
  ['dwayna-1', 'creature', 'dwayna', 1, 1, 'Storm Mote', 'spark-spirit'],
  ['dwayna-2', 'creature', 'dwayna', 2, 2, 'Risen Gull', 'seagull'],
  ['dwayna-3', 'creature', 'dwayna', 3, 3, 'Drowned Pilgrim', 'sinking-trap'],
  ['dwayna-4', 'creature', 'dwayna', 4, 4, 'Unchained Villager', 'shambling-zombie'],
  ['dwayna-5', 'creature', 'dwayna', 5, 5, 'Unchained Acolyte', 'prayer'],
  ['dwayna-6', 'creature', 'dwayna', 6, 6, 'Risen Eagle', 'eagle-emblem'],
  ['dwayna-7', 'creature', 'dwayna', 7, 7, 'Gale Wraith', 'spectre'],
  ['dwayna-8', 'creature', 'dwayna', 8, 8, 'Unchained Surgeon', 'doctor-face'],
  ['dwayna-9', 'creature', 'dwayna', 9, 9, 'Air Elemental', 'tornado'],
  ['dwayna-10', 'creature', 'dwayna', 10, 10, 'Unchained Priestess', 'nun-face'],
  ['dwayna-15', 'boss', 'dwayna', 15, 15, 'Unchained Wyvern', 'wyvern'],
  ['dirge-dwayna', 'dirge', 'dwayna', null, 0, 'Dirge of Dwayna', 'harp'],
  ['bronze-dwayna', 'bronze', 'dwayna', null, -2, 'Pact Medic', 'caduceus'],
  ['gold-dwayna', 'gold', 'dwayna', null, -8, 'King Reza', 'crown'],
  ['melandru-1', 'creature', 'melandru', 1, 1, 'Lava Slug', 'snail'],
  ['melandru-2', 'creature', 'melandru', 2, 2, 'Tide Crab', 'sad-crab'],
  ['melandru-3', 'creature', 'melandru', 3, 3, 'Risen Chicken', 'chicken'],
  ['melandru-4', 'creature', 'melandru', 4, 4, 'Unchained Farmer', 'farmer'],
  ['melandru-5', 'creature', 'melandru', 5, 5, 'Coral Creeper', 'coral'],
  ['melandru-6', 'creature', 'melandru', 6, 6, 'Blighted Boar', 'boar'],
  ['melandru-7', 'creature', 'melandru', 7, 7, 'Risen Drake', 'sea-dragon'],
  ['melandru-8', 'creature', 'melandru', 8, 8, 'Unchained Spider', 'masked-spider'],
  ['melandru-9', 'creature', 'melandru', 9, 9, 'Earth Elemental', 'rock-golem'],
  ['melandru-10', 'creature', 'melandru', 10, 10, 'Unchained Gorilla', 'gorilla'],
  ['melandru-15', 'boss', 'melandru', 15, 15, 'Gargantuan Grub', 'maggot'],
  ['dirge-melandru', 'dirge', 'melandru', null, 0, 'Dirge of Melandru', 'pan-flute'],
  ['bronze-melandru', 'bronze', 'melandru', null, -2, 'Firstborn Dagonet', 'holy-oak'],
  ['silver-melandru', 'silver', 'melandru', null, -4, 'Queen Mahtab', 'woman-elf-face'],
  ['grenth-1', 'creature', 'grenth', 1, 1, 'Grave Rat', 'rat'],
  ['grenth-2', 'creature', 'grenth', 2, 2, 'Pale Shade', 'ghost'],
  ['grenth-3', 'creature', 'grenth', 3, 3, 'Unchained Thrall', 'imprisoned'],
  ['grenth-4', 'creature', 'grenth', 4, 4, 'Bone Archer', 'bowman'],
  ['grenth-5', 'creature', 'grenth', 5, 5, 'Frost Wisp', 'fluffy-flame'],
  ['grenth-6', 'creature', 'grenth', 6, 6, 'Plague Carrier', 'plague-doctor-profile'],
  ['grenth-7', 'creature', 'grenth', 7, 7, 'Unchained Knight', 'black-knight-helm'],
  ['grenth-8', 'creature', 'grenth', 8, 8, 'Spectral Guard', 'haunting'],
  ['grenth-9', 'creature', 'grenth', 9, 9, 'Ice Elemental', 'ice-golem'],
  ['grenth-10', 'creature', 'grenth', 10, 10, 'Unchained Abomination', 'frankenstein-creature'],
  ['grenth-15', 'boss', 'grenth', 15, 15, 'Reaper of the Shore', 'grim-reaper'],
  ['dirge-grenth', 'dirge', 'grenth', null, 0, 'Dirge of Grenth', 'ringing-bell'],
  ['bronze-grenth', 'bronze', 'grenth', null, -2, 'Priory Scholar', 'spell-book'],
  ['lyssa-1', 'creature', 'lyssa', 1, 9, 'Glimmer Moth', 'fairy'],
  ['lyssa-2', 'creature', 'lyssa', 2, 14, 'Masked Reveller', 'carnival-mask'],
  ['lyssa-3', 'creature', 'lyssa', 3, 1, 'Mirror Image', 'duality'],
  ['lyssa-4', 'creature', 'lyssa', 4, 12, 'Unchained Noble', 'sharp-crown'],
  ['lyssa-5', 'creature', 'lyssa', 5, 7, 'Laughing Phantasm', 'imp-laugh'],
  ['lyssa-6', 'creature', 'lyssa', 6, 5, 'Twin Duelist', 'crossed-sabres'],
  ['lyssa-7', 'creature', 'lyssa', 7, 11, 'Unchained Wizard', 'wizard-face'],
  ['lyssa-8', 'creature', 'lyssa', 8, 2, 'Dream Eater', 'brain-tentacle'],
  ['lyssa-9', 'creature', 'lyssa', 9, 16, 'Chaos Elemental', 'vortex'],
  ['lyssa-10', 'creature', 'lyssa', 10, 3, 'Horrid Illusion', 'terror'],
  ['lyssa-15', 'boss', 'lyssa', 15, 19, 'Mistress of Masks', 'drama-masks'],
  ['dirge-lyssa', 'dirge', 'lyssa', null, 0, 'Dirge of Lyssa', 'lyre'],
  ['bronze-lyssa', 'bronze', 'lyssa', null, -2, 'Whispers Agent', 'cloak-dagger'],
  ['silver-lyssa', 'silver', 'lyssa', null, -4, 'King Zoran', 'throne-king'],
  ['balthazar-1', 'creature', 'balthazar', 1, 2, 'Stray Ember', 'burning-embers'],
  ['balthazar-2', 'creature', 'balthazar', 2, 4, 'Fire Imp', 'imp'],
  ['balthazar-3', 'creature', 'balthazar', 3, 6, 'Ash Hound', 'hound'],
  ['balthazar-4', 'creature', 'balthazar', 4, 8, 'Mercenary Scout', 'hooded-figure'],
  ['balthazar-5', 'creature', 'balthazar', 5, 10, 'Mercenary Archer', 'archer'],
  ['balthazar-6', 'creature', 'balthazar', 6, 12, 'Cinder Drake', 'spiked-dragon-head'],
  ['balthazar-7', 'creature', 'balthazar', 7, 14, 'Unchained Brute', 'brute'],
  ['balthazar-8', 'creature', 'balthazar', 8, 16, 'Flame Zealot', 'pyromaniac'],
  ['balthazar-9', 'creature', 'balthazar', 9, 18, 'Magma Elemental', 'ifrit'],
  ['balthazar-10', 'creature', 'balthazar', 10, 20, 'Mercenary Captain', 'spartan-helmet'],
  ['balthazar-15', 'boss', 'balthazar', 15, 30, 'Herald of War', 'warlord-helmet'],
  ['dirge-balthazar', 'dirge', 'balthazar', null, 0, 'Dirge of Balthazar', 'hunting-horn'],
  ['bronze-balthazar', 'bronze', 'balthazar', null, -2, 'Explorer Hiffa', 'treasure-map'],
  ['abaddon-1', 'abaddon', null, null, 20, 'Abaddon', 'warlock-eye'],
  ['abaddon-2', 'abaddon', null, null, 20, 'Abaddon', 'bleeding-eye'],
  ['abaddon-3', 'abaddon', null, null, 20, 'Abaddon', 'beast-eye'],
  ['abaddon-4', 'abaddon', null, null, 20, 'Abaddon', 'semi-closed-eye'],
];

function cardOfRow([id, kind, suit, number, points, name, icon]: Row): Card {
  return { ...rankOf({ kind, suit, number, effect: null }), id, points, name, names: {}, icon };
}

export const OUR_DECK: Deck = makeDeck(ROWS.map(cardOfRow));

/** Names a deck by its cards' ids and values, so that a record is never replayed with other cards than it was made with. */
function deckId({ cards }: Deck): string {
  const values = cards.map((card) => `${card.id} ${valuesOf(card)}`).sort();
  return `viajero-${below(2 ** 32, seededRandom(values.join())).toString(16)}`;
}

export const OUR_DECK_ID = deckId(OUR_DECK);

/** What a record means if it names no deck. */
export const FIRST_DECK_ID = 'viajero-eaaa5d15';
