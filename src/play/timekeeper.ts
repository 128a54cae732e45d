import { type Clock, SECOND_MS } from '../clock.js';
import { type Move, makeMoveText } from '../games/onepath/moves.js';
import { legalMoves, type RoundEvent } from '../games/onepath/round.js';
import type { SeatView } from '../games/onepath/view.js';
import { isStorageFault, type Store } from '../store/store.js';
import type { Context } from './context.js';
import { setAside } from './game-key.js';
import { attend, movesAtOnce, needsThought, viewOnTurn } from './onepath/due.js';
import { historyOf } from './onepath/record.js';
import { loadTable } from './onepath/snapshot.js';
import type { Play, Table } from './onepath/table.js';

/** Asks a hard computer for its move. Null if it is too busy or has failed. */
export type Think = (view: SeatView, history: readonly RoundEvent[], seed: string) => Promise<Move | null>;

export interface TimekeeperParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly think: Think;
  /** Runs one change in a transaction. */
  readonly change: (work: (context: Context) => void) => void;
  /** Called after each change, and told of a failure. */
  readonly changed: () => void;
  readonly failed: (error: unknown, tableId: number | null) => void;
}

interface Thought {
  readonly revision: number;
  readonly move: Move | null;
}

/** A shorter gap in the gateway costs nobody a tap, since Discord replays it in time to be answered. */
const HARMLESS_GAP_MS = 2 * SECOND_MS;
/** Restarting a clock edits a board, so this keeps within what Discord allows. */
const RESTART_SPACING_MS = 25;
/** In one commit, which every other table waits for. */
const MAX_MOVES_AT_ONCE = 8;
const STORAGE_RETRY_MS = 2 * SECOND_MS;

/** Attends to each table when it falls due. The due times are in the store; this holds one timer for the soonest. */
export class Timekeeper {
  readonly #parts: TimekeeperParts;
  readonly #thinking = new Set<number>();
  #running = false;
  #cancel: (() => void) | null = null;
  #awakeSinceMs = 0;
  #lostAtMs: number | null = null;
  #restAtMs = 0;
  #nextRestartMs = 0;

  constructor(parts: TimekeeperParts) {
    this.#parts = parts;
  }

  start(): void {
    this.#running = true;
    this.excuse();
  }

  stop(): void {
    this.#running = false;
    this.#cancel?.();
  }

  /** Players could not move until now, so every running clock starts again. */
  excuse(): void {
    this.#awakeSinceMs = this.#parts.clock.now();
    this.plan();
  }

  setConnected(connected: boolean): void {
    const nowMs = this.#parts.clock.now();
    if (connected && this.#lostAtMs !== null && nowMs - this.#lostAtMs >= HARMLESS_GAP_MS) this.#awakeSinceMs = nowMs;
    this.#lostAtMs = connected ? null : (this.#lostAtMs ?? nowMs);
    this.plan();
  }

  /** Sets the timer. Call it after any change to a table. */
  plan(): void {
    const { clock } = this.#parts;
    this.#cancel?.();
    if (!this.#running) return;
    const atMs = this.#guard(null, () => this.#next()?.dueAtMs);
    if (atMs === undefined && this.#restAtMs <= clock.now()) return;
    this.#cancel = clock.after(Math.max(atMs ?? 0, this.#restAtMs, clock.now()) - clock.now(), () => this.#tick());
  }

  #next(): { readonly id: number; readonly dueAtMs: number; readonly restart?: true } | null {
    const { store, clock } = this.#parts;
    const due = store.tables.nextDue([...this.#thinking]);
    if (due && due.dueAtMs <= Math.max(clock.now(), this.#nextRestartMs)) return due;
    const id = this.#lostAtMs === null ? store.tables.onTheClockBefore(this.#awakeSinceMs) : null;
    return id === null ? due : { id, dueAtMs: this.#nextRestartMs, restart: true };
  }

  #tick(): void {
    const nowMs = this.#parts.clock.now();
    const next = this.#guard(null, () => this.#next());
    if (next?.restart) this.#nextRestartMs = Math.max(this.#nextRestartMs, nowMs + RESTART_SPACING_MS);
    if (next && next.dueAtMs <= nowMs) this.#attend(next.id, null);
    this.plan();
  }

  #attend(id: number, thought: Thought | null): void {
    this.#guard(id, () =>
      this.#parts.change((context) => {
        const table = loadTable(context.store, id);
        if (thought && thought.revision !== table.revision) return;
        if (!thought && table.play && needsThought(table, table.play)) this.#think(context, table, table.play);
        else this.#moveOn(context, table, thought?.move ?? null);
      }),
    );
    this.#parts.changed();
  }

  /** Moves that follow one another without a pause share one commit. */
  #moveOn(context: Context, table: Table, thought: Move | null): void {
    const awakeSinceMs = this.#lostAtMs === null ? this.#awakeSinceMs : Infinity;
    attend(context, table, awakeSinceMs, thought);
    for (let moves = 1; moves < MAX_MOVES_AT_ONCE && movesAtOnce(context, table); moves++) {
      attend(context, table, awakeSinceMs, null);
    }
  }

  #think({ store, newSeed }: Context, { id, revision }: Table, play: Play): void {
    const view = viewOnTurn(play);
    const legal = legalMoves(view, view.hand).map(makeMoveText);
    const thinking = this.#parts.think(view, historyOf(store, id, play), newSeed());
    this.#thinking.add(id);
    void thinking
      .catch(() => null)
      .then((move) => {
        this.#thinking.delete(id);
        if (this.#running)
          this.#attend(id, { revision, move: move && legal.includes(makeMoveText(move)) ? move : null });
        this.plan();
      });
  }

  /** A fault of the disk rests every table for a moment. Any other fault stops only the table that caused it. */
  #guard<Result>(id: number | null, work: () => Result): Result | undefined {
    const { store, clock, failed } = this.#parts;
    try {
      return work();
    } catch (error) {
      failed(error, id);
      if (id !== null && !isStorageFault(error)) {
        this.#guard(null, () => store.transaction(() => setAside(store, { kind: 'table', id })));
      } else {
        this.#restAtMs = clock.now() + STORAGE_RETRY_MS;
        this.#awakeSinceMs = clock.now();
      }
      return undefined;
    }
  }
}
