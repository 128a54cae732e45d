import type { Context, HostedKind } from '../play/context.js';
import type { Message } from '../store/messages.js';
import type { Store } from '../store/store.js';
import type { ButtonId, Screen } from '../views/screen.js';
import type { Answer, Interaction } from './incoming/interaction.js';

/** What a button does. Like a command's handler, it is synchronous and runs in one transaction. */
export type Handler = (interaction: Interaction, button: ButtonId) => Answer;

/** What a message should show now. */
export interface Drawing {
  readonly screen: Screen;
  /** It will never change again. */
  readonly final: boolean;
  /** A public message that is posted again if it is deleted. */
  readonly essential: boolean;
  /** Nobody waits for it, so it goes after all others. */
  readonly unhurried?: true;
  /** Asks for a public thread on this message. The game must stop asking once `threadSettled` has been called. */
  readonly thread?: { readonly name: string };
  /** The number of the turn, if a clock runs for this message's owner. It waits until Discord has taken the message. */
  readonly turn?: number | undefined;
}

export const live = (screen: Screen): Drawing => ({ screen, final: false, essential: false });
export const essential = (screen: Screen): Drawing => ({ screen, final: false, essential: true });
export const final = (screen: Screen): Drawing => ({ screen, final: true, essential: false });

/** A kind of game, night or post, with how its messages are drawn. */
export interface Hosted extends HostedKind {
  /** From the store alone. Null if the message should not exist. */
  readonly draw: (store: Store, id: number, message: Message) => Drawing | null;
  /** Whether messages in this role ping. Such a message cannot become a notice, so it goes if its game cannot be read. */
  readonly pings?: (role: string) => boolean;
  /** Discord has made one of its public messages private. */
  readonly unseen?: (context: Context, id: number) => void;
  /** Gives a drawing's turn its whole time again, if it is still that turn. */
  readonly restartClock?: (context: Context, id: number, turn: number) => void;
  /** The thread that a drawing asked for is there, or, if `threadId` is null, cannot be made. */
  readonly threadSettled?: (context: Context, id: number, threadId: string | null) => void;
}
