import { type Card, type Deck, type Kind, makeDeck, rankOf, type Suit } from './cards.js';

type Row = [
  id: string,
  kind: Kind,
  suit: Suit | null,
  number: number | null,
  points: number,
  name: string,
  nameEs: string,
  icon: string,
];

/**
 * The 72 cards, in the order in which a hand is sorted. The author's card list was not available, so this is a
 * reconstruction that keeps every card and value named in the rulebook.
 *
 * A record without `cards` means these ids and values, so other cards belong in a deck file and not here.
 */
const ROWS: readonly Row[] = [
  ['dwayna-1', 'creature', 'dwayna', 1, 1, 'Storm Mote', 'Mota de tormenta', 'spark-spirit'],
  ['dwayna-2', 'creature', 'dwayna', 2, 2, 'Risen Gull', 'Gaviota resurgida', 'seagull'],
  ['dwayna-3', 'creature', 'dwayna', 3, 3, 'Drowned Pilgrim', 'Peregrino ahogado', 'sinking-trap'],
  ['dwayna-4', 'creature', 'dwayna', 4, 4, 'Unchained Villager', 'Aldeano desatado', 'shambling-zombie'],
  ['dwayna-5', 'creature', 'dwayna', 5, 5, 'Unchained Acolyte', 'Acólito desatado', 'prayer'],
  ['dwayna-6', 'creature', 'dwayna', 6, 6, 'Risen Eagle', 'Águila resurgida', 'eagle-emblem'],
  ['dwayna-7', 'creature', 'dwayna', 7, 7, 'Gale Wraith', 'Espectro del vendaval', 'spectre'],
  ['dwayna-8', 'creature', 'dwayna', 8, 8, 'Unchained Surgeon', 'Cirujano desatado', 'doctor-face'],
  ['dwayna-9', 'creature', 'dwayna', 9, 9, 'Air Elemental', 'Elemental de aire', 'tornado'],
  ['dwayna-10', 'creature', 'dwayna', 10, 10, 'Unchained Priestess', 'Sacerdotisa desatada', 'nun-face'],
  ['dwayna-15', 'boss', 'dwayna', 15, 15, 'Unchained Wyvern', 'Guiverno desatado', 'wyvern'],
  ['dirge-dwayna', 'dirge', 'dwayna', null, 0, 'Dirge of Dwayna', 'Endecha de Dwayna', 'harp'],
  ['bronze-dwayna', 'bronze', 'dwayna', null, -2, 'Pact Medic', 'Médico del Pacto', 'caduceus'],
  ['gold-dwayna', 'gold', 'dwayna', null, -8, 'King Reza', 'Rey Reza', 'crown'],
  ['melandru-1', 'creature', 'melandru', 1, 1, 'Lava Slug', 'Babosa de lava', 'snail'],
  ['melandru-2', 'creature', 'melandru', 2, 2, 'Tide Crab', 'Cangrejo de marea', 'sad-crab'],
  ['melandru-3', 'creature', 'melandru', 3, 3, 'Risen Chicken', 'Gallina resurgida', 'chicken'],
  ['melandru-4', 'creature', 'melandru', 4, 4, 'Unchained Farmer', 'Granjero desatado', 'farmer'],
  ['melandru-5', 'creature', 'melandru', 5, 5, 'Coral Creeper', 'Trepador de coral', 'coral'],
  ['melandru-6', 'creature', 'melandru', 6, 6, 'Blighted Boar', 'Jabalí infecto', 'boar'],
  ['melandru-7', 'creature', 'melandru', 7, 7, 'Risen Drake', 'Draco resurgido', 'sea-dragon'],
  ['melandru-8', 'creature', 'melandru', 8, 8, 'Unchained Spider', 'Araña desatada', 'masked-spider'],
  ['melandru-9', 'creature', 'melandru', 9, 9, 'Earth Elemental', 'Elemental de tierra', 'rock-golem'],
  ['melandru-10', 'creature', 'melandru', 10, 10, 'Unchained Gorilla', 'Gorila desatado', 'gorilla'],
  ['melandru-15', 'boss', 'melandru', 15, 15, 'Gargantuan Grub', 'Larva colosal', 'maggot'],
  ['dirge-melandru', 'dirge', 'melandru', null, 0, 'Dirge of Melandru', 'Endecha de Melandru', 'pan-flute'],
  ['bronze-melandru', 'bronze', 'melandru', null, -2, 'Firstborn Dagonet', 'Primogénito Dagonet', 'holy-oak'],
  ['silver-melandru', 'silver', 'melandru', null, -4, 'Queen Mahtab', 'Reina Mahtab', 'woman-elf-face'],
  ['grenth-1', 'creature', 'grenth', 1, 1, 'Grave Rat', 'Rata de tumba', 'rat'],
  ['grenth-2', 'creature', 'grenth', 2, 2, 'Pale Shade', 'Sombra pálida', 'ghost'],
  ['grenth-3', 'creature', 'grenth', 3, 3, 'Unchained Thrall', 'Siervo desatado', 'imprisoned'],
  ['grenth-4', 'creature', 'grenth', 4, 4, 'Bone Archer', 'Arquero de hueso', 'bowman'],
  ['grenth-5', 'creature', 'grenth', 5, 5, 'Frost Wisp', 'Voluta de escarcha', 'fluffy-flame'],
  ['grenth-6', 'creature', 'grenth', 6, 6, 'Plague Carrier', 'Portador de la peste', 'plague-doctor-profile'],
  ['grenth-7', 'creature', 'grenth', 7, 7, 'Unchained Knight', 'Caballero desatado', 'black-knight-helm'],
  ['grenth-8', 'creature', 'grenth', 8, 8, 'Spectral Guard', 'Guardia espectral', 'haunting'],
  ['grenth-9', 'creature', 'grenth', 9, 9, 'Ice Elemental', 'Elemental de hielo', 'ice-golem'],
  ['grenth-10', 'creature', 'grenth', 10, 10, 'Unchained Abomination', 'Abominación desatada', 'frankenstein-creature'],
  ['grenth-15', 'boss', 'grenth', 15, 15, 'Reaper of the Shore', 'Segador de la costa', 'grim-reaper'],
  ['dirge-grenth', 'dirge', 'grenth', null, 0, 'Dirge of Grenth', 'Endecha de Grenth', 'ringing-bell'],
  ['bronze-grenth', 'bronze', 'grenth', null, -2, 'Priory Scholar', 'Erudito del Priorato', 'spell-book'],
  ['lyssa-1', 'creature', 'lyssa', 1, 9, 'Glimmer Moth', 'Polilla de luz', 'fairy'],
  ['lyssa-2', 'creature', 'lyssa', 2, 14, 'Masked Reveller', 'Juerguista con máscara', 'carnival-mask'],
  ['lyssa-3', 'creature', 'lyssa', 3, 1, 'Mirror Image', 'Imagen del espejo', 'duality'],
  ['lyssa-4', 'creature', 'lyssa', 4, 12, 'Unchained Noble', 'Noble desatado', 'sharp-crown'],
  ['lyssa-5', 'creature', 'lyssa', 5, 7, 'Laughing Phantasm', 'Fantasma risueño', 'imp-laugh'],
  ['lyssa-6', 'creature', 'lyssa', 6, 5, 'Twin Duelist', 'Duelista gemelo', 'crossed-sabres'],
  ['lyssa-7', 'creature', 'lyssa', 7, 11, 'Unchained Wizard', 'Mago desatado', 'wizard-face'],
  ['lyssa-8', 'creature', 'lyssa', 8, 2, 'Dream Eater', 'Devorasueños', 'brain-tentacle'],
  ['lyssa-9', 'creature', 'lyssa', 9, 16, 'Chaos Elemental', 'Elemental del caos', 'vortex'],
  ['lyssa-10', 'creature', 'lyssa', 10, 3, 'Horrid Illusion', 'Ilusión horrenda', 'terror'],
  ['lyssa-15', 'boss', 'lyssa', 15, 19, 'Mistress of Masks', 'Señora de las máscaras', 'drama-masks'],
  ['dirge-lyssa', 'dirge', 'lyssa', null, 0, 'Dirge of Lyssa', 'Endecha de Lyssa', 'lyre'],
  ['bronze-lyssa', 'bronze', 'lyssa', null, -2, 'Whispers Agent', 'Agente de los Susurros', 'cloak-dagger'],
  ['silver-lyssa', 'silver', 'lyssa', null, -4, 'King Zoran', 'Rey Zoran', 'throne-king'],
  ['balthazar-1', 'creature', 'balthazar', 1, 2, 'Stray Ember', 'Ascua errante', 'burning-embers'],
  ['balthazar-2', 'creature', 'balthazar', 2, 4, 'Fire Imp', 'Diablillo de fuego', 'imp'],
  ['balthazar-3', 'creature', 'balthazar', 3, 6, 'Ash Hound', 'Sabueso de ceniza', 'hound'],
  ['balthazar-4', 'creature', 'balthazar', 4, 8, 'Mercenary Scout', 'Batidor mercenario', 'hooded-figure'],
  ['balthazar-5', 'creature', 'balthazar', 5, 10, 'Mercenary Archer', 'Arquero mercenario', 'archer'],
  ['balthazar-6', 'creature', 'balthazar', 6, 12, 'Cinder Drake', 'Draco de brasas', 'spiked-dragon-head'],
  ['balthazar-7', 'creature', 'balthazar', 7, 14, 'Unchained Brute', 'Bruto desatado', 'brute'],
  ['balthazar-8', 'creature', 'balthazar', 8, 16, 'Flame Zealot', 'Fanático de la llama', 'pyromaniac'],
  ['balthazar-9', 'creature', 'balthazar', 9, 18, 'Magma Elemental', 'Elemental de magma', 'ifrit'],
  ['balthazar-10', 'creature', 'balthazar', 10, 20, 'Mercenary Captain', 'Capitán mercenario', 'spartan-helmet'],
  ['balthazar-15', 'boss', 'balthazar', 15, 30, 'Herald of War', 'Heraldo de la guerra', 'warlord-helmet'],
  ['dirge-balthazar', 'dirge', 'balthazar', null, 0, 'Dirge of Balthazar', 'Endecha de Balthazar', 'hunting-horn'],
  ['bronze-balthazar', 'bronze', 'balthazar', null, -2, 'Explorer Hiffa', 'Exploradora Hiffa', 'treasure-map'],
  ['abaddon-1', 'abaddon', null, null, 20, 'Abaddon', 'Abaddon', 'warlock-eye'],
  ['abaddon-2', 'abaddon', null, null, 20, 'Abaddon', 'Abaddon', 'bleeding-eye'],
  ['abaddon-3', 'abaddon', null, null, 20, 'Abaddon', 'Abaddon', 'beast-eye'],
  ['abaddon-4', 'abaddon', null, null, 20, 'Abaddon', 'Abaddon', 'semi-closed-eye'],
];

function cardOfRow([id, kind, suit, number, points, name, nameEs, icon]: Row): Card {
  return { ...rankOf({ kind, suit, number, effect: null }), id, points, name, nameEs, icon };
}

export const OUR_DECK: Deck = makeDeck(ROWS.map(cardOfRow));
