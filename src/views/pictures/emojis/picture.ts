import type { Card } from '../../../games/onepath/cards.js';
import type { Suit as SenderoSuit } from '../../../games/sendero/cards.js';
import type { God } from '../onepath/picture.js';

export type EmojiSubject =
  | { readonly of: 'card'; readonly card: Card }
  | { readonly of: 'god'; readonly god: God }
  /** Null is the joker. */
  | { readonly of: 'suit'; readonly suit: SenderoSuit | null };

export type EmojiPicture = EmojiSubject & { readonly kind: 'emoji' };
