import { HOUR_MS } from '../../clock.js';
import { baselineMove, randomMove } from '../../games/onepath/baseline.js';
import { legalMoves } from '../../games/onepath/round.js';
import { isSameMove, type Move } from '../../games/onepath/rules.js';
import { seededRandom } from '../../random.js';
import type { Change, Context, HostedKind, Schedule } from '../context.js';
import { lostTime } from '../gaps.js';
import { makeGameKey } from '../hosting.js';
import { loadNight, tablesInPlay } from '../night/night.js';
import { closeTablesIn, holdTablesIn, settleThread } from './channels.js';
import { dueOf, waitingFor } from './clock.js';
import { handsOf, postBoard, postFinale, publicMessage } from './messages.js';
import { applyMove, dealNextRound } from './moves.js';
import { historyOf, viewOnTurn } from './rounds.js';
import { endTable, keepOpen, saveTable } from './save.js';
import { forgetAtTables, unseat } from './seats.js';
import { loadTable } from './storage.js';
import { type Ending, MISSES_TO_BE_AWAY, type Play, seatedHumans, type Table, traitsOf } from './table.js';

/** In one commit, which every other table waits for. */
const MAX_MOVES_AT_ONCE = 8;
/** A countdown that is out by less than one part in this many is left as it is. */
const NOTICEABLE = 50;

const SCHEDULE: Schedule = {
  next(store, except) {
    const due = store.tables.nextDue(except);
    return due && { id: due.id, dueAtMs: due.dueAtMs + lostTime(store).totalMs };
  },
  attend(context, id) {
    const table = loadTable(context.store, id);
    if (table.play && needsThought(table, table.play)) return thinkOver(context, table, table.play);
    return makeDueMoves(context, table, null);
  },
  afterGap({ store, nowMs }, gapMs) {
    const soonMs = nowMs - lostTime(store).totalMs + Math.max(HOUR_MS, NOTICEABLE * Math.abs(gapMs));
    for (const id of store.tables.dueBefore(soonMs)) store.messages.markBehind(makeGameKey('table', id));
  },
};

export const TABLES: HostedKind = {
  kind: 'table',
  countOpen: (store) => store.tables.countOpen(),
  setAside: (store, id) => store.tables.setAside(id),
  retry: { ids: (store) => store.tables.setAsideIds(), bringBack: bringTableBack },
  prune: (store, endedBeforeMs, limit) => store.tables.prune(endedBeforeMs, limit),
  forget: forgetAtTables,
  schedule: SCHEDULE,
  channels: {
    hasOpen: (store, channelId) => store.tables.openIn(channelId).length > 0,
    close: closeTablesIn,
    hold: holdTablesIn,
  },
};

/** Moves that follow one another without a pause share one commit. */
function makeDueMoves(context: Context, table: Table, thought: Move | null): void {
  attend(context, table, thought);
  for (let moves = 1; moves < MAX_MOVES_AT_ONCE && movesAtOnce(context, table); moves++) attend(context, table, null);
}

function thinkOver(context: Context, table: Table, play: Play): Promise<Change> {
  const { id, revision } = table;
  return askHard(context, table, play).then((move) => (later: Context) => {
    const current = loadTable(later.store, id);
    if (current.revision === revision) makeDueMoves(later, current, move);
  });
}

/** What `hard`, on its worker, would do in the seat on turn. Null if it is too busy or has failed. */
export function askHard({ store, newSeed, jobs }: Context, table: Table, play: Play): Promise<Move | null> {
  const view = viewOnTurn(play);
  const legal = legalMoves(table.rules, view, view.hand);
  return jobs.think(table.rules, view, historyOf(store, table, play), newSeed()).then(
    (move) => legal.find((other) => move && isSameMove(other, move)) ?? null,
    () => null,
  );
}

/** Puts a table that was set aside back in play, with a fresh turn. It throws if the step that is due still fails. */
function bringTableBack(context: Context, id: number): void {
  const { store } = context;
  store.tables.bringBack(id);
  const table = loadTable(store, id);
  const { play, ending, kind } = table;
  if (ending) return saveTable(context, table);
  if (!store.channels.get(table.home)) throw new Error('Its channel has gone');
  for (const human of seatedHumans(table)) {
    if (human.userId === null) unseat(context, table, human, 'left');
    else human.extraTime = play !== null;
  }
  if (play) play.turn = { ...play.turn, clock: null, reminder: 'unplanned' };
  keepOpen(context, table);
  const leftBehind =
    kind.name === 'night' && !tablesInPlay(loadNight(store, kind.nightId)).some(({ tableId }) => tableId === id);
  if (leftBehind) endTable(context, table, 'stopped');
  else if (traitsOf(table).posts) postBoard(context, table);
  attend(context, table, null);
}

/** Does what a table has come due for. `thought` is a hard computer's choice; without one it plays as a normal one. */
export function attend(context: Context, table: Table, thought: Move | null): void {
  const { play } = table;
  const due = dueOf(table);
  if (due && due.atMs <= context.nowMs) {
    if (table.ending) showFinale(context, table, table.ending);
    else if (!play || due.task === 'close') endTable(context, table, 'idle');
    else if (due.task === 'move') moveOn(context, table, play, thought);
    else if (due.task === 'play-in-place') settleThread(context, table, null);
    else if (due.task === 'time-out') timeOut(context, table, play);
    else remind(context, table, play);
  }
  saveTable(context, table);
}

function showFinale(context: Context, table: Table, ending: Ending): void {
  table.ending = { ...ending, finaleAtMs: null };
  postFinale(context, table);
}

function moveOn(context: Context, table: Table, play: Play, thought: Move | null): void {
  const awaited = waitingFor(table, play);
  if (awaited.kind === 'deal') return dealNextRound(context, table, play);
  // A forced move is the only legal one, so any chooser finds it.
  const choose = awaited.kind === 'computer' && awaited.level !== 'easy' ? baselineMove : randomMove;
  const move = thought ?? choose(table.rules, viewOnTurn(play), seededRandom(context.newSeed()));
  applyMove(
    context,
    table,
    play,
    move,
    awaited.kind !== 'computer' ? 'rule' : awaited.standsIn ? 'stand-in' : 'computer',
  );
}

/** A reminder is for one player, so it takes the language of their hand. */
function remind(context: Context, table: Table, play: Play): void {
  const awaited = waitingFor(table, play);
  const userId = awaited.kind === 'human' ? awaited.human.userId : null;
  const locale = handsOf(context, table, userId).at(-1)?.locale ?? null;
  play.turn.reminder = 'shown';
  context.store.messages.add({ ...publicMessage(table, `reminder:${play.turn.number}`), locale });
}

/** The computer finishes the whole turn, and that is one miss. */
function timeOut(context: Context, table: Table, play: Play): void {
  const awaited = waitingFor(table, play);
  const { number } = play.turn;
  const random = seededRandom(context.newSeed());
  play.reading = play.reading.filter((seat) => seat !== play.game.round.phase.seat);
  while (play.turn.number === number) {
    const view = viewOnTurn(play);
    // A draw is taken wherever it is allowed, so that a missed turn never shows whether the player had a match.
    const draw = legalMoves(table.rules, view, view.hand).find(({ kind }) => kind === 'draw');
    applyMove(context, table, play, draw ?? baselineMove(table.rules, view, random), 'timeout');
  }
  if (awaited.kind !== 'human') return;
  awaited.human.extraTime = false;
  awaited.human.misses += 1;
  if (awaited.human.misses >= MISSES_TO_BE_AWAY) awaited.human.presence = 'away';
}

/** Whether the table's next move is due already, and needs no thought. */
function movesAtOnce({ nowMs }: Context, table: Table): boolean {
  const due = dueOf(table);
  return table.play !== null && due?.task === 'move' && due.atMs <= nowMs && !needsThought(table, table.play);
}

/** Whether the table waits for a hard computer that has a real choice to make. */
function needsThought(table: Table, play: Play): boolean {
  const awaited = waitingFor(table, play);
  if (dueOf(table)?.task !== 'move' || awaited.kind !== 'computer' || awaited.level !== 'hard') return false;
  const view = viewOnTurn(play);
  return legalMoves(table.rules, view, view.hand).length > 1;
}
