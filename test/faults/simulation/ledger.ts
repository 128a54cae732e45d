import { isDeepStrictEqual } from 'node:util';
import { MINUTE_MS } from '../../../src/clock.js';
import { markerOf } from '../../../src/discord/rest/payload.js';
import { replayOnePath } from '../../../src/games/onepath/replay.js';
import { recordOfTable } from '../../../src/play/onepath/rounds.js';
import { loadTable } from '../../../src/play/onepath/storage.js';
import { ANSWER_WITHIN_MS } from '../../../src/playground/stand-in/interactions.js';
import { Store } from '../../../src/store/store.js';
import { parseButtonId } from '../../../src/views/screen.js';
import { checkDecks } from './decks.js';

const DAMAGE = '{"cut off';

/** A run's choices, of which the Crossroads has one for each card. */
const choicesOf = ({ choices, moves }) => choices ?? moves;
const runRevision = ({ drawn, choices, moves }) =>
  moves ? moves.length + moves.filter((move) => move.includes(':')).length : drawn + choices.length;

/** Keeps its own account of every tap and commit: each tap is answered, each move counts once, and clocks are fair. */
export class Ledger {
  /** The latest state of each game that can be read, by gameKey. */
  games = new Map();
  /** The messages on which a page has been asked for. In a solo game it takes the hand's place. */
  paged = new Set();
  /** The taps that turned a page. Their tokens are the page's, also where a hand was to have taken its place. */
  pageTurns = new Set();
  /** The games that went with their only player, who asked to be forgotten. */
  erased = new Set();
  #asked = new Map();
  #tappedMoves = new Set();
  #damaged = new Set();
  #snapshots;
  #moveAt;

  constructor(sim) {
    this.sim = sim;
    const { db } = sim.disk;
    this.#snapshots =
      db.prepare(`SELECT 'table:' || id AS gameKey, id, channel_id AS channelId, home, solo, NULL AS userId, status, snapshot
      FROM tables UNION ALL SELECT 'run:' || id, id, NULL, NULL, NULL, user_id, status, snapshot FROM runs`);
    this.#moveAt = db.prepare('SELECT move FROM moves WHERE table_id = ? AND revision = ?').pluck();
    sim.discord.events.on('answer', (interaction) => this.#answered(interaction));
  }

  asked(interaction, customId, value) {
    const { sim } = this;
    const button = parseButtonId(customId ?? '');
    const kind = { move: 'table', trail: 'run' }[button?.action];
    const move = kind && { gameKey: `${kind}:${button.id}`, revision: button.revision, text: value ?? button.detail };
    const cutOff = !sim.host.reachable || interaction.createdMs < sim.network.blockedUntilMs;
    const tap = { interaction, move, cutOff, refused: false };
    this.#asked.set(interaction.id, tap);
    sim.tally('interactions');
    if (button) sim.tally(`taps: ${button.action}`);
    sim.network.forgive();
    if (['more', 'finale-more', 'scores'].includes(button?.action)) this.paged.add(interaction.tappedId);
    if (button?.action.endsWith('-page')) this.pageTurns.add(interaction.id);
    if (button?.action === 'forget') sim.forgotten.add(interaction.userId);
    sim.clock.after(ANSWER_WITHIN_MS + 1, () => {
      const shutOut = sim.gaps.wasShut(interaction.channelId, interaction.createdMs);
      const excused = tap.cutOff || shutOut || sim.network.hindered.has(interaction.id);
      if (interaction.answeredMs === null && !excused)
        sim.fail(`Interaction ${interaction.id} was not answered in time`);
    });
  }

  wasCutOff(interactionId) {
    return this.#asked.get(interactionId)?.cutOff ?? false;
  }

  /** The bot can no longer hear or answer, so the taps that still wait may never be answered. */
  cutOff() {
    const nowMs = this.sim.clock.now();
    for (const tap of this.#asked.values()) tap.cutOff ||= tap.interaction.createdMs >= nowMs - ANSWER_WITHIN_MS;
  }

  damageOne() {
    const game = this.sim.dice.pick([...this.games.values()].filter(({ status }) => /lobby|playing/.test(status)));
    if (!game) return;
    this.sim.disk.db
      .prepare(`UPDATE ${game.gameKey.split(':')[0]}s SET snapshot = ? WHERE id = ?`)
      .run(DAMAGE, game.id);
    this.#damaged.add(game.gameKey);
    this.games.delete(game.gameKey);
  }

  isDamaged({ kind, id }) {
    return this.#damaged.has(`${kind}:${id}`);
  }

  committed() {
    const rows = this.#snapshots.all();
    for (const { gameKey, userId, state } of this.games.values()) {
      if (rows.some((row) => row.gameKey === gameKey)) continue;
      const owner = userId ?? state.players.find(({ kind }) => kind === 'human')?.userId;
      if (owner && !this.sim.forgotten.has(owner)) this.sim.fail(`${gameKey} has vanished`);
      this.erased.add(gameKey);
      this.games.delete(gameKey);
    }
    for (const row of rows) {
      const old = this.games.get(row.gameKey);
      if (this.#damaged.has(row.gameKey)) {
        if (row.snapshot !== DAMAGE) this.sim.fail(`The unreadable ${row.gameKey} was overwritten`);
      } else if (row.status === 'set-aside') this.sim.fail(`${row.gameKey} was set aside, though it was sound`);
      else if (old?.snapshot !== row.snapshot || old.status !== row.status) {
        const game = { ...row, state: JSON.parse(row.snapshot) };
        this.games.set(row.gameKey, game);
        if (row.channelId === null) this.#runChanged(old, game);
        else this.#tableChanged(old, game);
      }
    }
  }

  /** With the faults over and the players gone, a table waits only for a human, and never under a clock. */
  checkAtRest() {
    const { sim } = this;
    for (const { gameKey, channelId, solo, status, state } of this.games.values()) {
      if (channelId === null || status === 'ended') continue;
      if (!sim.gaps.canTap(channelId) && !solo && !sim.isChat(channelId))
        sim.fail(`${gameKey} is still open, though its channel is gone`);
      if (state.heldAtMs) sim.fail(`${gameKey} is still held, though its players can tap`);
    }
  }

  /** Every table has ended or paused, or waits for its only human, who has no clock. */
  checkStopped() {
    const { db } = this.sim.disk;
    for (const { id, snapshot, due_at } of db.prepare('SELECT * FROM nights').all()) {
      const tables = [...this.games.values()]
        .filter(({ state }) => state.kind?.nightId === id)
        .map(({ state }) => state.name);
      const entrants = db.prepare('SELECT count(*) FROM entrants WHERE night_id = ?').pluck().get(id);
      if (tables.length > 3 || new Set(tables).size < tables.length)
        this.sim.fail(`night:${id} of ${entrants} made ${tables.join(', ')}`);
      if (due_at !== null && tables.length > 0) this.sim.fail(`night:${id} is stuck`);
      this.sim.tally(`nights ${JSON.parse(snapshot).ending?.reason ?? JSON.parse(snapshot).ending ?? 'never begun'}`);
    }
    for (const { gameKey, channelId, status, state } of this.games.values()) {
      if (channelId === null || status !== 'playing' || state.settings.pace === 'slow') continue;
      const { outAfter, round } = state.play.game;
      const isIn = ({ presence }, seat) => outAfter[seat] === null && (presence === 'here' || presence === 'away');
      const humans = state.players.filter(isIn);
      const paused = humans.every(({ presence }) => presence === 'away');
      const alone =
        humans.length + state.latecomers.length === 1 &&
        (round.phase.kind === 'over' || state.players[round.phase.seat] === humans[0]);
      const waits = round.phase.kind === 'over' || humans.includes(state.players[round.phase.seat]);
      if (paused) this.sim.tally('tables paused');
      else if (waits && this.sim.isChat(channelId)) this.sim.tally('tables waiting in a chat');
      else if (!alone) this.sim.fail(`${gameKey} has neither ended nor paused`);
    }
  }

  checkEnd(weekPassed) {
    const { sim } = this;
    checkDecks(sim);
    for (const { taps, gameKey, revision, text } of this.#tappedMoves) {
      if (taps.every(({ refused }) => refused)) sim.fail(`${gameKey} made move ${revision}, whose tap was refused`);
      const stored = text && this.games.has(gameKey) && this.#moveAt.get(this.games.get(gameKey).id, revision + 1);
      if (stored !== false && stored !== text) sim.fail(`${gameKey} has lost move ${revision}, ${text}`);
    }
    const store = new Store(sim.disk.db);
    for (const { gameKey, id, channelId, status, state } of this.games.values()) {
      if (channelId === null) {
        if (status !== 'playing') sim.tally('runs ended');
        continue;
      }
      if (status !== 'ended' && weekPassed) sim.fail(`${gameKey} is still open after a week untouched`);
      if (state.play) {
        if (state.players.some(({ latecomer }) => latecomer)) sim.tally('tables with latecomers');
        if (state.players.some(({ presence }) => presence === 'left')) sim.tally('tables with leavers');
        if (state.kind.name === 'challenge') sim.tally('challenges played');
        if (state.ending) sim.tally(`tables ${state.ending.reason}`);
        // Only a table that has ended has a record.
        const ending = state.ending ?? { reason: 'stopped', ratings: [] };
        const replayed = replayOnePath(recordOfTable(store, { ...loadTable(store, id), ending }));
        const game = replayed.ok ? replayed.rounds.at(-1).after : replayed.error;
        if (!isDeepStrictEqual(game, state.play.game)) sim.fail(`The moves of ${gameKey} do not lead to its state`);
      }
    }
  }

  #answered(interaction) {
    const tap = this.#asked.get(interaction.id);
    const { type, data } = this.sim.network.landing.request.body;
    // The apology for an answer that Discord refused is bare text, and does not say whether the move was made.
    if (data?.components?.length === 0) return;
    // A refusal is a new message that is not kept up to date. A guard against double taps only acknowledges.
    tap.refused = interaction.originalId !== interaction.tappedId && data.components[0].id === undefined;
    const game = tap.move && !tap.refused && type !== 6 && this.games.get(tap.move.gameKey);
    if (!game || game.status !== 'playing') return;
    const { gameKey, revision, text } = tap.move;
    if (game.channelId === null) {
      if (runRevision(game.state) <= revision) this.sim.fail(`${gameKey} answered move ${revision} without making it`);
      return;
    }
    const asksSuit = text === 'back' || text === 'next' || /^abaddon-\d$/.test(text);
    const seated = game.state.players.some(
      ({ userId, presence }) => userId === interaction.userId && presence === 'here',
    );
    if (seated && !asksSuit && game.state.revision <= revision) {
      this.sim.fail(`${gameKey} answered move ${revision}, ${text}, without making it`);
    }
  }

  /** A player's move must come from a tap on the screen that showed the state just before it. */
  #claim(gameKey, revision, text, userId) {
    const taps = [...this.#asked.values()].filter(
      ({ move, interaction }) =>
        move?.gameKey === gameKey &&
        move.revision === revision &&
        (text === false || (move.text === text && interaction.userId === userId)),
    );
    if (taps.length === 0) this.sim.fail(`${gameKey} made move ${revision}, which nobody tapped`);
    this.#tappedMoves.add({ taps, gameKey, revision, text });
    this.sim.tally('moves by tap');
  }

  #runChanged(old, { gameKey, state }) {
    if (!old) return;
    const kept = isDeepStrictEqual(choicesOf(state).slice(0, choicesOf(old.state).length), choicesOf(old.state));
    if (!kept || state.drawn < old.state.drawn || !isDeepStrictEqual(state.deck, old.state.deck)) {
      this.sim.fail(`${gameKey} has changed its past`);
    }
    if (runRevision(state) > runRevision(old.state)) this.#claim(gameKey, runRevision(old.state), false);
  }

  #tableChanged(old, game) {
    const { sim } = this;
    const { gameKey, id, channelId, state } = game;
    sim.secrets.learn(game);
    sim.turns.tableChanged(game);
    const sameTurn = old?.state.play?.turn.clock && old.state.play.turn.number === state.play?.turn.number;
    game.turnBeganAtMs = sameTurn ? old.turnBeganAtMs : sim.clock.now();
    sim.tableChangedAtMs = sim.clock.now();
    sim.note(`${gameKey} is ${game.status} at revision ${state.revision}${state.heldAtMs ? ', held' : ''}`);
    if (!old?.state.play || state.revision === old.state.revision) return;
    const { revision, players, play } = old.state;
    if (state.revision < revision) sim.fail(`${gameKey} went back to revision ${state.revision}`);
    const by = state.play.log.at(-1)?.by;
    if (by === 'player') {
      if (state.revision !== revision + 1) sim.fail(`${gameKey} made several moves for one tap`);
      this.#claim(gameKey, revision, this.#moveAt.get(id, revision + 1), players[play.game.round.phase.seat].userId);
    }
    if (by === 'player' && sim.isChat(channelId)) sim.tally('moves in a chat');
    if (by !== 'timeout') return;
    if (sim.isChat(channelId)) sim.fail(`${gameKey} has a clock, though it is in a chat`);
    sim.tally('time-outs');
    const ownerId = players[play.game.round.phase.seat].userId;
    const hand = sim.screens.store.messages
      .of(gameKey)
      .findLast((row) => row.role === 'hand' && row.ownerId === ownerId);
    const failing = hand && !hand.retired && sim.network.failing.get(markerOf(hand.id));
    const neverCame = failing?.fromMs <= old.turnBeganAtMs && failing.toMs > sim.clock.now() - 30_000;
    if (neverCame && sim.clock.now() < old.turnBeganAtMs + 2 * MINUTE_MS)
      sim.fail(`${gameKey} timed out a player whose hand never came`);
    const wholeMs = play.turn.clock.deadlineMs - play.turn.clock.startedAtMs;
    const hadMs = sim.clock.now() - old.turnBeganAtMs - sim.gaps.lostSince(old.turnBeganAtMs);
    if (hadMs < wholeMs - 1 || sim.gaps.wouldCharge(channelId, sim.clock.now() - Math.min(wholeMs, MINUTE_MS))) {
      sim.fail(`${gameKey} charged a player for time when they could not tap`);
    }
  }
}
