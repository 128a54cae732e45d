import type { Locale } from 'discord-api-types/v10';
import type { Language } from '../language.js';
import { common, rules, sharedRefusals } from './common.js';
import { DECK } from './deck/index.js';
import { LOBBY } from './lobby/index.js';
import { onePathPictures } from './onepath-pictures.js';
import { SENDERO } from './sendero/index.js';
import { SERVER } from './server/index.js';
import { TABLE } from './table/index.js';

interface Identity {
  readonly language: Language;
  /** The locales whose command descriptions are in this language. English is the default, and needs none. */
  readonly locales: readonly Locale[];
}

const identity: Identity = { language: 'en', locales: [] };

export const EN = {
  ...identity,
  common,
  rules,
  ...SENDERO,
  ...DECK,
  ...LOBBY,
  ...TABLE,
  ...SERVER,
  onePathPictures,
  refusals: {
    ...sharedRefusals,
    ...SENDERO.runRefusals,
    ...LOBBY.seatRefusals,
    ...TABLE.moveRefusals,
    ...SERVER.serverRefusals,
  },
};
