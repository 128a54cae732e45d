import { onePathPictures as onePathEn } from '../text/en/onepath-pictures.js';
import { SENDERO_CARDS as cardsEn } from '../text/en/sendero/cards.js';
import { SENDERO_PICTURES as senderoEn } from '../text/en/sendero/pictures.js';
import { onePathPictures as onePathEs } from '../text/es/onepath-pictures.js';
import { SENDERO_CARDS as cardsEs } from '../text/es/sendero/cards.js';
import { SENDERO_PICTURES as senderoEs } from '../text/es/sendero/pictures.js';

/** The words that are painted. All of `TEXTS` would load much of the bot into the painter's thread: 29 MB more. */
export const PICTURE_TEXTS = {
  en: { onePathPictures: onePathEn, senderoPictures: senderoEn, senderoCards: cardsEn },
  es: { onePathPictures: onePathEs, senderoPictures: senderoEs, senderoCards: cardsEs },
};
