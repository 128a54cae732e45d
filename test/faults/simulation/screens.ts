import { MINUTE_MS } from '../../../src/clock.js';
import { markerOf } from '../../../src/discord/outgoing/payload.js';
import { drawMessage } from '../../../src/handlers/onepath/messages.js';
import { parseGameKey } from '../../../src/play/game-key.js';
import { textsOf } from '../../../src/playground/stand-in/components.js';
import { controlsOf } from '../../../src/playground/stand-in/interactions.js';
import { Store } from '../../../src/store/store.js';
import { containerOf } from '../../../src/views/screen.js';

/** A token lasts 15 minutes, of which the bot leaves the end unused. */
const REACH_MS = 14.5 * MINUTE_MS;

const wordsOf = (message) =>
  [...textsOf(message.components), ...controlsOf(message).map(({ custom_id }) => custom_id)].join('\n');
const wordsFor = ({ screen }) => wordsOf({ components: [containerOf(screen, null, null)] });

/** Watches what Discord shows: screens land in order, nothing is posted twice, and in the end all is current. */
export class Screens {
  /** Every row of `messages` that there has been, by its marker. A dropped one keeps its last drawing. */
  #rows = new Map();
  /** For each Discord message, the requests that posted and last changed it, and the last tap that was answered on it. */
  #known = new Map();
  /** What each purged message last showed, by gameKey and role. */
  #purged = new Map();
  #pinged = new Map();
  #allRows;

  constructor(sim) {
    this.sim = sim;
    this.#allRows =
      sim.disk.db.prepare(`SELECT id, subject AS gameKey, slot AS role, channel_id AS channelId, owner_id AS ownerId,
      private, locale, discord_id AS discordId, retired FROM messages`);
    this.store = new Store(sim.disk.db);
    const { events } = sim.discord;
    events.on('message', (message, change) => this.#changed(message, change));
    events.on('answer', (interaction) => this.#answered(interaction));
    events.on('ping', (ping) => this.#ping(ping));
  }

  committed() {
    const markers = new Set();
    for (const row of this.#allRows.all()) {
      const marker = markerOf(row.id);
      const old = this.#rows.get(marker);
      if (row.retired && !old?.retired) this.sim.note(`row ${row.id} is retired`);
      markers.add(marker);
      this.#rows.set(marker, Object.assign(row, { addedAtMs: old?.addedAtMs ?? this.sim.clock.now() }));
    }
    for (const [marker, row] of this.#rows) {
      if (markers.has(marker) || row.droppedAtMs) continue;
      row.droppedAtMs = this.sim.clock.now();
      this.sim.note(`row ${row.id} is dropped`);
      row.last = this.#draw(row);
    }
  }

  /** Call it when nothing has gone wrong or changed for a while. */
  checkCurrent() {
    const { sim } = this;
    for (const place of sim.places) {
      const channel = sim.discord.state.channels.get(place.id);
      if (!channel || (channel.guildId !== null && sim.guild.status === 'removed')) continue;
      if (sim.forgotten.has(channel.recipientId)) continue;
      const shown = new Map();
      for (const message of channel.messages.values()) {
        const row = this.#rowOf(message);
        if (!row || this.#isBeyondUs(message, row)) continue;
        this.#checkShows(message, row);
        const role = `${row.gameKey} ${row.role}`;
        if (row.private || row.role === 'run') continue;
        if (shown.has(role)) sim.fail(`${role} is there twice, as ${shown.get(role)} and ${message.id}`);
        shown.set(role, message.id);
      }
      for (const game of sim.ledger.games.values()) if (game.channelId === place.id) this.#checkPosted(game, shown);
    }
  }

  #draw(row) {
    return row.retired ? null : drawMessage(this.store, row);
  }

  #rowOf({ id, components }) {
    const followed = [...this.#rows.values()].findLast(({ discordId }) => discordId === id);
    return followed ?? this.#rows.get(components[0]?.id);
  }

  /** What Discord does not let the bot put right, and what the bot has been asked to forget. */
  #isBeyondUs(message, row) {
    const { sim } = this;
    const { post, postedAs, postReachMs, tap } = this.#known.get(message.id);
    if (sim.forgotten.has(row.ownerId) || sim.ledger.isDamaged(parseGameKey(row.gameKey))) return true;
    if (!row.private) return row.discordId !== message.id && sim.everLost.has('ReadMessageHistory');
    // Nothing can list private messages, so a follow-up whose id was never stored is lost until it is tapped.
    const named = post.request.route.startsWith('/interactions') || (post.heard && row.discordId === message.id);
    const byPost = named && markerOf(row.id) === postedAs ? postReachMs : 0;
    const byTap = tap?.answeredMs >= row.addedAtMs ? tap.createdMs + REACH_MS : 0;
    return Math.max(byPost, byTap) < (row.droppedAtMs ?? sim.clock.now());
  }

  #checkShows(message, row) {
    const { sim } = this;
    const drawing = row.droppedAtMs ? row.last : this.#draw(row);
    const name = `Message ${message.id} (row ${row.id}, ${row.gameKey} ${row.role})`;
    sim.tally('messages checked');
    if (!drawing) return sim.fail(`${name} should have been deleted`);
    if (row.droppedAtMs && !drawing.final) return sim.fail(`${name} is no longer followed`);
    if (wordsOf(message) !== wordsFor(drawing)) {
      return sim.fail(`${name} is behind. It shows\n${wordsOf(message)}\n\nand should show\n${wordsFor(drawing)}`);
    }
    const [attached] = message.attachments;
    const picture = attached && Buffer.from(attached.data).toString();
    if (picture === JSON.stringify(drawing.screen.picture?.picture)) return;
    if (attached || sim.everLost.size === 0) sim.fail(`${name} has the wrong picture`);
  }

  /** The bot is not told of a deletion, so a purged message is owed only once it has something new to show. */
  #checkPosted({ gameKey, channelId, state }, shown) {
    const boards = Array.from({ length: state.play?.game.roundNumber ?? 1 }, (_, index) => `board:${index + 1}`);
    for (const role of [...boards, 'standings:0', 'paused:0']) {
      const key = `${gameKey} ${role}`;
      if (shown.has(key)) continue;
      const drawing = this.#draw({ gameKey, role, channelId, ownerId: null, locale: null });
      const purged = this.#purged.get(key);
      const owed = purged ? drawing?.essential && !drawing.final && !purged.includes(wordsFor(drawing)) : drawing;
      if (owed && !this.sim.everLost.has('ReadMessageHistory')) this.sim.fail(`${key} is missing`);
    }
  }

  #answered(interaction) {
    const known = this.#known.get(interaction.tappedId);
    if (known && interaction.originalId === interaction.tappedId) known.tap = interaction;
  }

  #changed(message, change) {
    const { sim } = this;
    const trip = sim.network.landing;
    const row = this.#rows.get(message.components[0]?.id);
    sim.note(`    ${change} ${message.id}, row ${row?.id} ${row?.gameKey} ${row?.role}`);
    if (change === 'deleted') {
      const key = `${row?.gameKey} ${row?.role}`;
      if (!trip) this.#purged.set(key, [...(this.#purged.get(key) ?? []), wordsOf(message)]);
      return;
    }
    if (!trip) return;
    // The rules name cards, and a record comes only when its game is over.
    if (row || message.ownerId === null) sim.secrets.check(message);
    if (row && (message.ownerId ?? false) !== (row.private ? row.ownerId : false)) {
      sim.fail(`Message ${message.id} (${row.gameKey} ${row.role}) is shown to the wrong people`);
    }
    if (change === 'created') {
      const postReachMs = (sim.discord.state.interactions.get(message.origin?.id)?.createdMs ?? 0) + REACH_MS;
      const postedAs = message.components[0].id;
      this.#known.set(message.id, { post: trip, last: trip, postedAs, postReachMs, tap: null });
      return;
    }
    const known = this.#known.get(message.id);
    // A request that the bot has given up on is out of its hands. It must be put right later.
    const abandoned = trip.signal.aborted || !trip.life.alive;
    if (row && trip.number < known.last.number && !abandoned) sim.fail(`An older screen landed on ${message.id}`);
    known.last = trip;
  }

  #ping({ target, messageId, channelId }) {
    const { sim } = this;
    const row = this.#rows.get(sim.discord.current({ id: messageId, channelId }).components[0].id);
    if (!row?.role.startsWith('reminder')) return sim.fail(`Message ${messageId} pinged ${target}, and is no reminder`);
    const key = `${row.gameKey} ${row.role}`;
    const blind = this.#purged.has(key) || sim.everLost.has('ReadMessageHistory');
    if (this.#pinged.has(key) && !blind) sim.fail(`${key} pinged twice`);
    this.#pinged.set(key, target);
  }
}
