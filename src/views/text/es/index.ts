import { Locale } from 'discord-api-types/v10';
import type { EN } from '../en/index.js';
import { commands, options, viajero } from './commands.js';
import { common, refusals } from './common.js';
import { onePathPictures } from './onepath-pictures.js';
import { rules } from './rules.js';
import { SENDERO_CARDS as senderoCards } from './sendero/cards.js';
import { SENDERO_PICTURES as senderoPictures } from './sendero/pictures.js';
import { sendero } from './sendero/run.js';
import { TALES as tales } from './sendero/tales.js';
import { VIGNETTES as vignettes } from './sendero/vignettes.js';
import { ONE_PATH_CARDS } from './table/cards.js';
import { hand, log } from './table/hand.js';
import { lobby, onePath, scores } from './table/table.js';

export const ES: typeof EN = {
  language: 'es',
  locales: [Locale.SpanishES, Locale.SpanishLATAM],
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
  onePathCard: (id) => ONE_PATH_CARDS[id],
};
