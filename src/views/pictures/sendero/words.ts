import { SENDERO_PICTURES as EN, type SenderoPictures } from '../../text/en/sendero-pictures.js';
import { SENDERO_PICTURES as ES } from '../../text/es/sendero-pictures.js';
import type { Language } from '../../text/language.js';

export const WORDS: Record<Language, SenderoPictures> = { en: EN, es: ES };
