import type { Printing } from '../play/jobs.js';
import { printDeck } from '../views/print/onepath.js';
import { printTrail } from '../views/print/sendero.js';

export function print({ deck, ...choices }: Printing): Uint8Array {
  return deck ? printDeck({ deck, ...choices }) : printTrail(choices);
}
