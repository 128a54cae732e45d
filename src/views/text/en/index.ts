import type { Locale } from 'discord-api-types/v10';
import { type CardId, cardOf } from '../../../games/onepath/cards.js';
import type { Language } from '../language.js';
import { commands, options, viajero } from './commands.js';
import { common, refusals } from './common.js';
import { onePathPictures } from './onepath-pictures.js';
import { rules } from './rules.js';
import { SENDERO_CARDS as senderoCards } from './sendero/cards.js';
import { SENDERO_PICTURES as senderoPictures } from './sendero/pictures.js';
import { sendero } from './sendero/run.js';
import { TALES as tales } from './sendero/tales.js';
import { VIGNETTES as vignettes } from './sendero/vignettes.js';
import { hand, log } from './table/hand.js';
import { lobby, onePath, scores } from './table/table.js';

interface Identity {
  readonly language: Language;
  /** The locales whose command descriptions are in this language. English is the default, and needs none. */
  readonly locales: readonly Locale[];
}

const identity: Identity = { language: 'en', locales: [] };

export const EN = {
  ...identity,
  common,
  refusals,
  commands,
  options,
  viajero,
  rules,
  sendero,
  senderoCards,
  senderoPictures,
  tales,
  vignettes,
  onePath,
  lobby,
  hand,
  log,
  scores,
  onePathPictures,
  onePathCard: (id: CardId): string => cardOf(id).name,
};
