import { Locale } from 'discord-api-types/v10';
import type { EN } from '../en/index.js';
import { common, rules, sharedRefusals } from './common.js';
import { DECK } from './deck/index.js';
import { LOBBY } from './lobby/index.js';
import { onePathPictures } from './onepath-pictures.js';
import { SENDERO } from './sendero/index.js';
import { SERVER } from './server/index.js';
import { TABLE } from './table/index.js';

export const ES: typeof EN = {
  language: 'es',
  locales: [Locale.SpanishES, Locale.SpanishLATAM],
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
