import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../src/clock.js';
import { StandIn } from '../../../src/playground/stand-in/stand-in.js';
import { isChat } from '../../../src/store/channels.js';
import { registerCommands } from '../../support/direct.js';
import { VirtualClock } from '../../support/virtual-clock.js';
import { Backups } from './backups.js';
import { Days } from './days.js';
import { makeDice } from './dice.js';
import { Disk } from './disk.js';
import { Gaps } from './gaps.js';
import { Host } from './host.js';
import { Ledger } from './ledger.js';
import { chooseMishaps, strike } from './mishaps.js';
import { Network } from './network.js';
import { Players } from './players.js';
import { Screens } from './screens.js';
import { Secrets } from './secrets.js';
import { Turns } from './turns.js';

/** Longer than any wait that the bot can have worked up to during one fault. */
const RECOVERY_MS = 5 * MINUTE_MS;
/** Time enough to bring every message up to date within Discord's limits. */
const STILL_MS = 15 * SECOND_MS;

/** One evening of play under faults, all decided by its seed. */
export class Simulation {
  clock = new VirtualClock();
  /** What happened, in order. */
  trace = [];
  counts = {};
  /** The users who have asked to be forgotten. */
  forgotten = new Set();
  tableChangedAtMs = 0;
  #startMs = this.clock.now();
  #faultsEndAtMs = 0;
  #faultyMs = 0;
  #failure = null;

  constructor(seed) {
    const dice = makeDice(`faults-${seed}`);
    const discord = new StandIn({ clock: this.clock, rateLimits: true });
    // On one evening in seven, they meet in a group that the bot is not in, and B has not even added the app.
    discord.userInstalls = seed % 7 === 6;
    this.chat = discord.userInstalls ? discord.addChat() : null;
    registerCommands(discord);
    const language = () => (dice.chance(0.2) ? 'es-ES' : 'en-US');
    const guild = discord.addGuild({ locale: language() });
    const channel = discord.addChannel(guild);
    const thread = discord.addThread(channel);
    const holdsNight = !this.chat && dice.chance(0.15);
    const people = Array.from('ABCDEFGH')
      .slice(0, dice.pick(holdsNight ? [3, 7, 7, 8] : [2, 3, 3, 4]))
      .map((name) =>
        discord.addUser({
          name,
          hasApp: this.chat !== null && name !== 'B',
          locale: language(),
          permissions: name === 'C' ? ['ManageMessages', 'ManageGuild'] : [],
        }),
      );
    const dm = discord.addDm(people[0]);
    const venue =
      this.chat ?? (holdsNight ? channel : { channel, thread, dm }[dice.weighted({ channel: 5, thread: 4, dm: 1 })]);
    Object.assign(this, { seed, dice, discord, guild, channel, thread, people, venue, places: [channel, thread, dm] });
    if (this.chat) this.places.push(this.chat);
    this.holdsNight = holdsNight;
    discord.events.on('dispatch', ({ type, data }) => {
      if (type !== 'THREAD_CREATE' || this.places.some(({ id }) => id === data.id)) return;
      this.places.push(discord.channel(data.id));
      this.screens.threadMade(data.id);
    });
    this.disk = new Disk(this);
    this.turns = new Turns(this);
    this.network = new Network(this);
    this.host = new Host(this);
    this.gaps = new Gaps(this);
    this.ledger = new Ledger(this);
    this.backups = new Backups(this);
    this.days = new Days(this);
    this.secrets = new Secrets(this);
    this.screens = new Screens(this);
    this.players = new Players(this);
  }

  /** Rejects with the first broken promise. */
  async run() {
    try {
      this.host.start();
      await this.#evening(this.dice.between(15, 90) * (this.holdsNight ? 2 : 1), true);
      if (this.dice.chance(0.3)) await this.#evening(this.dice.between(5, 30), false);
      await this.#aftermath();
    } finally {
      this.disk.db.close();
    }
  }

  /** By Discord's id for it or by the bot's. A channel of a server that the bot has left is a chat too. */
  isChat(channelId) {
    return channelId === this.chat?.id || isChat(channelId ?? '');
  }

  note(text) {
    if (!this.#failure) this.trace.push(`${((this.clock.now() - this.#startMs) / 1000).toFixed(3)} ${text}`);
  }

  tally(what) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  /** Not thrown here, since the bot would catch it. */
  fail(text) {
    this.note(`FAILED: ${text}`);
    this.#failure ??= new Error(text);
  }

  /** Sets the end of a fault. */
  later(delayMs, callback) {
    const endMs = Math.max(this.#faultsEndAtMs, this.clock.now() + delayMs);
    this.#faultyMs += endMs - Math.max(this.#faultsEndAtMs, this.clock.now());
    this.#faultsEndAtMs = endMs;
    this.clock.after(delayMs, callback);
  }

  /** All the time so far in which no fault was at work. */
  get calmMs() {
    return Math.max(this.#faultsEndAtMs, this.clock.now()) - this.#startMs - this.#faultyMs;
  }

  committed() {
    this.ledger.committed();
    this.screens.committed();
    this.backups.committed();
    this.days.committed();
  }

  #verify() {
    if (this.#failure) throw this.#failure;
  }

  async #wait(ms) {
    await this.clock.advance(ms);
    this.turns.check();
    this.#verify();
  }

  /** Play under faults, and then a lull in which everything must come right without a tap. */
  async #evening(steps, gathers) {
    const { dice, clock } = this;
    const mishaps = chooseMishaps(dice);
    const odds = dice.pick([0.05, 0.15, 0.3]);
    const mayStrike = (chance) => dice.chance(chance) && strike(this, dice.weighted(mishaps));
    await this.#wait(SECOND_MS);
    if (gathers) {
      mayStrike(0.25);
      await this.players.gather();
    }
    for (let step = 0; step < steps; step++) {
      // A message that the last tap leaves behind has no later change to put it right.
      if (step === steps - 2) mayStrike(0.7);
      await this.players.step();
      // In the middle of the answer to that tap, as often as not.
      await this.#wait(dice.between(1, 300));
      mayStrike(odds);
    }
    // The faults outlast the players, to meet tables as they run down and pause.
    for (let spells = dice.between(1, 12) - 1; spells > 0; spells--) {
      await this.#wait(dice.between(5 * SECOND_MS, 2 * MINUTE_MS));
      mayStrike(0.7);
    }
    await this.#wait(5 * SECOND_MS);
    this.host.crashIn = null;
    await this.#wait(Math.max(0, this.#faultsEndAtMs - clock.now()));
    this.note('The faults are over');
    await this.#wait(RECOVERY_MS);
    await this.#checkWhenStill();
  }

  async #checkWhenStill() {
    const giveUpAtMs = this.clock.now() + HOUR_MS;
    while (this.clock.now() - this.tableChangedAtMs < STILL_MS) {
      if (this.clock.now() > giveUpAtMs) this.fail('A table plays on by itself');
      await this.#wait(SECOND_MS);
    }
    this.ledger.checkAtRest();
    this.screens.checkCurrent();
    this.#verify();
  }

  /** Whatever was killed or failed, each run has had its review, and each share counts once for its week. */
  #checkReviews() {
    const count = (source) => this.disk.db.prepare(source).pluck().get();
    const owed = count('SELECT count(*) FROM runs WHERE review_due_at IS NOT NULL');
    if (owed > 0) this.fail(`${owed} runs have no review`);
    if (count('SELECT total(share) FROM daily_scores') !== count('SELECT total(total) FROM weekly_scores'))
      this.fail('The weekly board is not the sum of the shares');
    if (count('SELECT count(review) FROM runs') > 0) this.tally('runs reviewed');
  }

  /** A slow turn must run out in spite of a gap every few hours. */
  async #slowDay() {
    for (let gaps = 0; gaps < 5; gaps++) {
      strike(this, this.dice.pick(['short gaps', 'clock step', 'SIGTERM']));
      await this.#wait(3 * HOUR_MS);
    }
    this.tally('slow turns followed');
  }

  /** Everyone has gone home. Some seeds sit out the week in which every table must close. */
  async #aftermath() {
    const waitsAWeek = this.dice.chance(0.2);
    await this.#wait((this.holdsNight ? 4 * 60 : 50) * MINUTE_MS);
    this.ledger.checkStopped();
    if (this.turns.anyIsSlow) await this.#slowDay();
    if (waitsAWeek) await this.#wait(8 * DAY_MS);
    await this.#checkWhenStill();
    this.ledger.checkEnd(waitsAWeek);
    this.#checkReviews();
    // With nothing due for a day, the bot takes up to an hour to notice that its clock was set, and then redraws.
    await this.#wait(10 * MINUTE_MS);
    const { sent } = this.network;
    const postedDay = () => this.screens.store.dailyPosts.of(this.guild.id)?.postedDay;
    const dayBefore = postedDay();
    await this.#wait(HOUR_MS);
    const owed = postedDay() === dayBefore ? 0 : 1;
    if (this.network.sent > sent + owed) this.fail('The bot still sends requests with nothing to show');
    this.counts.requests = sent;
    this.days.checkStreaks();
    this.backups.checkRestore();
    this.#verify();
  }
}
