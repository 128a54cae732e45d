import { MINUTE_MS } from '../../../src/clock.js';
import { drawMessage, waitsForOthers } from '../../../src/discord/outgoing/next-step.js';
import { containerOf, Ids, plainOf } from '../../../src/discord/rest/components.js';
import { markerOf } from '../../../src/discord/rest/payload.js';
import { HOSTED } from '../../../src/handlers/index.js';
import { parseGameKey } from '../../../src/play/hosting.js';
import { controlsOf } from '../../../src/playground/stand-in/interactions.js';
import { Store } from '../../../src/store/store.js';
import { textOf } from '../../support/player.js';

/** Longer than any request is on its way. */
const TRAVEL_MS = 40_000;
/** A token lasts 15 minutes, of which the bot leaves the end unused. */
const REACH_MS = 14.5 * MINUTE_MS;

const wordsOf = (message) => [textOf(message), ...controlsOf(message).map(({ custom_id }) => custom_id)].join('\n');

function wordsFor(ids, { screen }, pictured = false) {
  if (!screen.ping) return wordsOf({ components: [containerOf(ids, screen, pictured ? 'picture' : null)] });
  const { content, rows } = plainOf(ids, screen);
  return wordsOf({ content, components: rows });
}

/** Watches what Discord shows: screens land in order, nothing is posted twice, and in the end all is current. */
export class Screens {
  /** Every row of `messages` that there has been, by its marker. A dropped one keeps its last drawing. */
  #rows = new Map();
  /** For each Discord message, the requests that posted and last changed it, and the last tap that was answered on it. */
  #known = new Map();
  /** What each purged message last showed, by gameKey and role. */
  #purged = new Map();
  #pinged = new Set();
  ids = new Ids();
  #allRows;
  #anyWithheld;
  #withheldAtMs = -Infinity;
  #threads = new Set();
  /** When the bot was last without Read Message History or Attach Files, or Infinity while it is. */
  #lostUntilMs = { ReadMessageHistory: -Infinity, AttachFiles: -Infinity };
  /** The bot's clock was set on, so that it took the tokens that it then had for expired. */
  steppedOnAtMs = -Infinity;

  constructor(sim) {
    this.sim = sim;
    sim.host.giveEmojis(this);
    this.#allRows =
      sim.disk.db.prepare(`SELECT id, game_key AS gameKey, role, channel_id AS channelId, owner_id AS ownerId,
      private, locale, discord_id AS discordId, retired, 0 AS liveUntilMs FROM messages`);
    this.#anyWithheld = sim.disk.db.prepare('SELECT 1 FROM channels WHERE NOT pictures');
    this.store = new Store(sim.disk.db);
    const { events } = sim.discord;
    events.on('message', (message, change) => this.#changed(message, change));
    events.on('answer', (interaction) => this.#answered(interaction));
    events.on('ping', (ping) => this.#ping(ping));
  }

  permissionsChanged(permissions) {
    for (const [name, untilMs] of Object.entries(this.#lostUntilMs)) {
      this.#lostUntilMs[name] = permissions.includes(name) ? Math.min(untilMs, this.sim.clock.now()) : Infinity;
    }
    this.#markBlind();
  }

  threadMade(messageId) {
    const { gameKey } = this.#rowOf(this.#known.get(messageId).message);
    if (this.#threads.has(gameKey)) this.sim.fail(`${gameKey} has a second thread`);
    this.#threads.add(gameKey);
    this.sim.tally('threads made');
  }

  /** A post that is unconfirmed while the bot cannot read history may be doubled. No other is excused. */
  #markBlind() {
    if (this.#lostUntilMs.ReadMessageHistory < this.sim.clock.now()) return;
    for (const row of this.#rows.values()) if (row.discordId === null && !row.droppedAtMs) row.blind = true;
  }

  committed() {
    const markers = new Set();
    for (const row of this.#allRows.all()) {
      const marker = markerOf(row.id);
      const old = this.#rows.get(marker);
      if (row.retired && !old?.retired) this.sim.note(`row ${row.id} is retired`);
      markers.add(marker);
      this.#rows.set(
        marker,
        Object.assign(row, {
          private: row.private === 1,
          retired: row.retired === 1,
          addedAtMs: old?.addedAtMs ?? this.sim.clock.now(),
          blind: old?.blind,
          drawnFor: old?.drawnFor ?? row.ownerId,
        }),
      );
    }
    for (const [marker, row] of this.#rows) {
      if (markers.has(marker) || row.droppedAtMs) continue;
      row.droppedAtMs = this.sim.clock.now();
      this.sim.note(`row ${row.id} is dropped`);
      row.last = this.#draw(row);
    }
    this.#markBlind();
    if (this.#anyWithheld.get()) this.#withheldAtMs = this.sim.clock.now();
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
        if (row.private || row.role === 'run' || this.#isRevived(message, row)) continue;
        if (shown.has(role)) sim.fail(`${role} is there twice, as ${shown.get(role)} and ${message.id}`);
        shown.set(role, message.id);
      }
      for (const game of sim.ledger.games.values())
        if (game.channelId !== null) this.#checkPosted(game, place.id, shown);
    }
  }

  #draw(row) {
    // In a chat, a board whose successor never came cannot be posted again, and so goes on in its place.
    const standsIn =
      row.retired &&
      !row.private &&
      this.sim.isChat(row.channelId) &&
      waitsForOthers(this.store, row, () => false).awaitsSuccessor;
    return row.retired && !standsIn ? null : drawMessage(this.store, HOSTED, row);
  }

  #rowOf({ id, components }) {
    const followed = [...this.#rows.values()].findLast(({ discordId }) => discordId === id);
    return followed ?? this.#rows.get(components[0]?.id);
  }

  /** What Discord does not let the bot put right, and what the bot has been asked to forget. */
  #isBeyondUs(message, row) {
    const { sim } = this;
    const { postedAs, opening, tap, followsUp } = this.#known.get(message.id);
    if (sim.forgotten.has(row.ownerId) || sim.ledger.isDamaged(parseGameKey(row.gameKey))) return true;
    // Its rows go at once, since they say where its player was. What was posted stays.
    if (sim.ledger.erased.has(row.gameKey) && !row.private) return true;
    // An archived thread takes no edit, and a new post would ping again.
    if (row.role === 'offer' && sim.discord.channel(message.channelId).thread?.archived) return true;
    if (parseGameKey(row.gameKey).kind === 'daily-post' && this.#isLetGo(row)) return true;
    if (!row.private && !sim.isChat(row.channelId)) return row.discordId !== message.id && row.blind;
    if (row.droppedAtMs && sim.ledger.paged.has(message.id) && sim.ledger.games.get(row.gameKey)?.solo) return true;
    const reachMs = ({ createdMs }) => (createdMs > this.steppedOnAtMs ? createdMs + REACH_MS : 0);
    const byPost = markerOf(row.id) === postedAs || (followsUp && row.discordId === message.id) ? reachMs(opening) : 0;
    const byTap = tap?.answeredMs >= row.addedAtMs ? reachMs(tap) : 0;
    return Math.max(byPost, byTap) < (row.droppedAtMs ?? sim.clock.now());
  }

  /** In a chat, a replaced board may be beyond deleting. Tapped once its game is over, it shows the result as well. */
  #isRevived(message, { id, gameKey, role, channelId, addedAtMs }) {
    if (!this.sim.isChat(channelId) || this.#known.get(message.id).postedAs === markerOf(id)) return false;
    return [...this.#rows.values()].some(
      (other) =>
        other.gameKey === gameKey && other.role === role && other.last?.final && other.droppedAtMs <= addedAtMs,
    );
  }

  /** A day's post is left as it is once a later day has one, and while the posts are stopped. */
  #isLetGo({ gameKey, role, droppedAtMs }) {
    const isLater = (other) => other.gameKey === gameKey && parseInt(other.role, 10) > parseInt(role, 10);
    if (droppedAtMs) return [...this.#rows.values()].some(isLater);
    return this.store.dailyPosts.get(parseGameKey(gameKey).id).stopped !== null;
  }

  /** A countdown of hours is not drawn again for a gap of seconds, nor is the age of a message in a chat. */
  #alike(gameKey, ...texts) {
    const game = this.sim.ledger.games.get(gameKey);
    const slow = game?.state.settings?.pace === 'slow' || this.sim.isChat(game?.channelId);
    const [one, other] = texts.map((text) => (slow ? text.replace(/<t:-?\d+/g, '<t:') : text));
    return one === other;
  }

  #checkShows(message, row) {
    const { sim } = this;
    const drawing = row.droppedAtMs ? row.last : this.#draw(row);
    const name = `Message ${message.id} (row ${row.id}, ${row.gameKey} ${row.role})`;
    sim.tally('messages checked');
    if (!drawing) return sim.fail(`${name} should have been deleted`);
    if (row.droppedAtMs && !drawing.final) return sim.fail(`${name} is no longer followed`);
    const [attached] = message.attachments;
    const words = wordsFor(this.ids, drawing, Boolean(attached));
    if (!this.#alike(row.gameKey, wordsOf(message), words))
      return sim.fail(`${name} is behind. It shows\n${wordsOf(message)}\n\nand should show\n${words}`);
    const picture = attached && Buffer.from(attached.data).toString();
    if (picture === JSON.stringify(drawing.screen.picture?.picture)) return;
    if (attached || !this.#known.get(message.id).mayLackPicture) sim.fail(`${name} has the wrong picture`);
  }

  /** The bot is not told of a deletion, so a purged message is owed only once it has something new to show. */
  #checkPosted({ gameKey, channelId: playedIn, home, solo, state }, channelId, shown) {
    const roles = [
      channelId === home && !solo && 'board',
      channelId === playedIn && channelId !== home && !solo && 'thread-board',
      channelId === playedIn && !solo && state.play && 'paused',
    ];
    for (const role of roles.filter(Boolean)) {
      const key = `${gameKey} ${role}`;
      if (shown.has(key)) continue;
      const drawing = this.#draw({ gameKey, role, channelId, ownerId: null, locale: null });
      const purged = this.#purged.get(key);
      const owed = purged
        ? drawing?.essential &&
          !drawing.final &&
          !purged.some((words) => this.#alike(gameKey, words, wordsFor(this.ids, drawing)))
        : drawing;
      if (owed && !this.#wasBlind(key)) this.sim.fail(`${key} is missing`);
    }
  }

  #wasBlind(key) {
    return [...this.#rows.values()].some(({ gameKey, role, blind }) => blind && `${gameKey} ${role}` === key);
  }

  #answered(interaction) {
    const known = this.#known.get(interaction.tappedId);
    const taken = interaction.originalId === interaction.tappedId && !this.sim.host.ignored.has(interaction.id);
    if (known && taken && !this.sim.ledger.pageTurns.has(interaction.id)) known.tap = interaction;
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
    const followsUp = trip.key.startsWith('POST /webhooks/');
    if (followsUp) sim.tally('follow-ups');
    if (row || followsUp || message.ownerId === null) sim.secrets.check(message, row?.gameKey);
    if (row && (message.ownerId ?? false) !== (row.private ? row.drawnFor : false)) {
      sim.fail(`Message ${message.id} (${row.gameKey} ${row.role}) is shown to the wrong people`);
    }
    // The bot goes without pictures until an interaction shows it that it may attach them again.
    const withheld = this.store.channels.get(row?.channelId ?? message.channelId)?.pictures === false;
    const mayLackPicture =
      withheld || sim.clock.now() < Math.max(this.#lostUntilMs.AttachFiles, this.#withheldAtMs) + TRAVEL_MS;
    if (change === 'created') {
      const opening = sim.discord.state.interactions.get(message.origin?.id);
      this.#known.set(message.id, {
        message,
        last: trip,
        postedAs: message.components[0]?.id,
        opening,
        tap: null,
        followsUp,
      });
    }
    const known = Object.assign(this.#known.get(message.id), { mayLackPicture });
    // A request that the bot has given up on is out of its hands. It must be put right later.
    const abandoned = trip.signal.aborted || !trip.life.alive;
    if (row && trip.number < known.last.number && !abandoned) sim.fail(`An older screen landed on ${message.id}`);
    known.last = trip;
  }

  #ping({ target, messageId, channelId }) {
    const { sim } = this;
    const row = this.#rows.get(sim.discord.current({ id: messageId, channelId }).components[0].id);
    if (!/^(offer|reminder|arrival|call)/.test(row?.role))
      return sim.fail(`Message ${messageId} (${row?.role}) pinged ${target}`);
    const key = `${row.gameKey} ${row.role}`;
    const excused = this.#purged.has(key) || this.#wasBlind(key);
    if (this.#pinged.has(`${key} ${target}`) && !excused) sim.fail(`${key} pinged twice`);
    this.#pinged.add(`${key} ${target}`);
  }
}
