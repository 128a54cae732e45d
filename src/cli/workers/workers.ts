import type { Logger } from 'pino';
import { MINUTE_MS, SECOND_MS, systemClock } from '../../clock.js';
import type { WantedEmoji } from '../../discord/connection/emojis.js';
import type { Move } from '../../games/onepath/moves.js';
import type { RoundEvent } from '../../games/onepath/round.js';
import type { Rules } from '../../games/onepath/rules.js';
import type { SeatView } from '../../games/onepath/view.js';
import { packagePath } from '../../package-path.js';
import { OUR_EMOJIS } from '../../views/emojis.js';
import type { EmojiPicture } from '../../views/pictures/emojis/picture.js';
import type { Piece } from '../../views/pictures/jpeg/pieces.js';
import type { Patch } from '../../views/pictures/onepath/hand.js';
import type { Picture } from '../../views/pictures/picture.js';
import { Hands } from './hands.js';
import { type Limits, Thread } from './thread.js';

export type Question = [rules: Rules, view: SeatView, history: readonly RoundEvent[], seed: string];

export type PaintJob = Picture | EmojiPicture | { readonly kind: 'patches'; readonly patches: readonly Patch[] };
/** A file, or for patches their pieces. */
export type Painted = Uint8Array | Piece[];

export interface Workers {
  readonly paint: (picture: Picture) => Promise<Buffer | null>;
  readonly emojis: readonly WantedEmoji[];
  readonly think: (...question: Question) => Promise<Move | null>;
  readonly close: () => Promise<unknown>;
}

/** Each thread starts on first use. They work in real time, whichever clock the games follow. */
export function createWorkers(logger: Logger): Workers {
  const thread = <Input, Output>(name: string, limits: Limits): Thread<Input, Output> => {
    const file = packagePath('dist', 'src', 'cli', 'workers', `${name}.js`);
    return new Thread({ file, ...limits, clock: systemClock, logger: logger.child({ thread: name }) });
  };
  const painter = thread<PaintJob, Painted>('painter', {
    mostWaiting: 32,
    mostHanded: 16,
    deadlineMs: 2 * SECOND_MS,
  });
  const thinker = thread<Question, Move>('thinker', { mostWaiting: 16, deadlineMs: SECOND_MS });
  const paint = async (picture: Picture | EmojiPicture, deadlineMs?: number): Promise<Buffer | null> => {
    const bytes = await painter.run(picture, deadlineMs);
    return bytes instanceof Uint8Array ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength) : null;
  };
  const hands = new Hands(async (patches) => {
    const pieces = await painter.run({ kind: 'patches', patches });
    return Array.isArray(pieces) ? pieces : null;
  });
  return {
    paint: (picture) => (picture.kind === 'hand' ? hands.paint(picture) : paint(picture)),
    // No player waits for an emoji.
    emojis: OUR_EMOJIS.map(({ name, picture }) => ({ name, paint: () => paint(picture, MINUTE_MS) })),
    think: (...question) => thinker.run(question),
    close: () => Promise.all([painter.close(), thinker.close()]),
  };
}
