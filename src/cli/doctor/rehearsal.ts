import Database from 'better-sqlite3';
import type { Logger } from 'pino';
import { COMMANDS } from '../../../commands/index.js';
import { type Clock, SECOND_MS } from '../../clock.js';
import type { Answer } from '../../discord/incoming/answer.js';
import { Guards } from '../../discord/incoming/guards.js';
import type { Person, RawInteraction } from '../../discord/incoming/interaction.js';
import { PrivateThreads } from '../../discord/incoming/private-threads.js';
import { Router } from '../../discord/incoming/router.js';
import { drawMessage } from '../../discord/outgoing/drawing.js';
import { BUTTONS, hostedGames } from '../../handlers/index.js';
import type { Transact } from '../../play/context.js';
import { parseGameKey } from '../../play/game-key.js';
import type { Message } from '../../store/messages.js';
import { Store } from '../../store/store.js';
import type { Screen } from '../../views/screen.js';
import { commandFrom, type Holder, type Place, tapFrom } from './interactions.js';

/** With nobody to think for it, a hard computer plays as a normal one. */
const GAMES = hostedGames(async () => null);

export interface Shown extends Holder {
  /** A followed message's kind and role, such as `table board`, or else the command or action that it answers. */
  readonly name: string;
  readonly screen: Screen;
  /** Whether it is kept up to date. */
  readonly followed: boolean;
  /** Null if anyone can tap it. */
  readonly ownerId: string | null;
}

/** The real handlers on a database in memory, with no Discord, and a time that moves only when told to. */
export class Rehearsal {
  readonly #db: Database.Database;
  readonly #store: Store;
  readonly #router: Router;
  #seeds = 0;

  constructor(
    image: Buffer,
    private readonly place: Place,
    private readonly logger: Logger,
    private nowMs: number,
  ) {
    this.#db = new Database(image);
    this.#store = new Store(this.#db);
    const clock: Clock = { now: () => this.nowMs, elapsed: () => this.nowMs, after: () => () => {} };
    const [guards, privateThreads] = [new Guards(clock, 0), new PrivateThreads()];
    const parts = { clock, logger, guards, privateThreads, change: this.#change };
    this.#router = new Router({ ...parts, commands: COMMANDS, buttons: BUTTONS });
  }

  /** Runs `work` on a copy, so that what it does changes nothing here. */
  async aside(work: (copy: Rehearsal) => Promise<void>): Promise<void> {
    const copy = new Rehearsal(this.#db.serialize(), this.place, this.logger, this.nowMs);
    await work(copy).finally(() => copy.close());
  }

  close(): void {
    this.#db.close();
  }

  /** This and the next two return every screen that has changed. */
  run(person: Person, line: string): Promise<Shown[]> {
    return this.#route(commandFrom(this.place, person, line), person, line.split(' ', 2).join(' '));
  }

  tap(person: Person, shown: Shown, control: { readonly id: string; readonly value?: string }): Promise<Shown[]> {
    return this.#route(tapFrom(this.place, person, shown, control), person, control.id.split(':', 1).join());
  }

  /** Skips to the next thing that happens by itself. Null if nothing will. */
  async wait(): Promise<Shown[] | null> {
    const dues = GAMES.flatMap(({ schedule }) => {
      const due = schedule?.next(this.#store, []);
      return schedule && due ? { ...due, schedule } : [];
    });
    const [soonest] = dues.sort((one, other) => one.dueAtMs - other.dueAtMs);
    if (!soonest) return null;
    this.nowMs = Math.max(this.nowMs, soonest.dueAtMs);
    const next = await this.#change((context) => soonest.schedule.attend(context, soonest.id));
    if (next) this.#change(next);
    return this.#redraw();
  }

  readonly #change: Transact = (work) => {
    const { nowMs } = this;
    const newSeed = (): string => `rehearsal-${this.#seeds++}`;
    const context = { store: this.#store, nowMs, beatMs: SECOND_MS, newSeed, games: GAMES, log: () => {} };
    return this.#store.transaction(() => work(context));
  };

  async #route(raw: RawInteraction, { userId }: Person, name: string): Promise<Shown[]> {
    const answers: Answer[] = [];
    this.nowMs += 2 * SECOND_MS;
    await this.#router.route(raw, async (answer) => void answers.push(answer));
    const [answer] = answers;
    if (!answer || answer.kind === 'acknowledge') return this.#redraw();
    if ('messageId' in answer) {
      this.#store.messages.touch(this.#store.messages.get(answer.messageId)?.gameKey ?? '');
      return this.#redraw();
    }
    const fixed = {
      name,
      screen: answer.screen,
      followed: false,
      discordId: '0',
      private: answer.kind !== 'share',
      ownerId: userId,
    };
    return [...this.#redraw(), fixed];
  }

  #redraw(): Shown[] {
    const { messages } = this.#store;
    const changed = [...messages.touched].flatMap((gameKey) => messages.of(gameKey));
    messages.touched.clear();
    return changed.flatMap((message) => this.#draw(message) ?? []);
  }

  /** Does to the store what delivering the message would. */
  #draw(message: Message): Shown | null {
    const { id, gameKey, role, ownerId } = message;
    const { messages } = this.#store;
    const drawing = message.retired ? null : drawMessage(this.#store, GAMES, message);
    const discordId = message.discordId ?? String(id);
    if (!drawing || drawing.final) messages.drop(id);
    else messages.setDiscordId(id, discordId);
    const name = `${parseGameKey(gameKey).kind} ${role.split(':', 1).join()}`;
    return drawing && { name, screen: drawing.screen, followed: true, discordId, private: message.private, ownerId };
  }
}
