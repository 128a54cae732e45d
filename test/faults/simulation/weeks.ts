import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../src/clock.js';
import { regionOf } from '../../../src/play/server/zones.js';
import { controlsOf } from '../../../src/playground/stand-in/interactions.js';
import { StandIn } from '../../../src/playground/stand-in/stand-in.js';
import { Store } from '../../../src/store/store.js';
import { registerCommands } from '../../support/direct.js';
import { labelsOf, Player, textOf } from '../../support/player.js';
import { VirtualClock } from '../../support/virtual-clock.js';
import { walkBest } from '../../support/walks.js';
import { makeDice } from './dice.js';
import { Disk } from './disk.js';
import { Host } from './host.js';
import { Network } from './network.js';
import { addDays, momentIn, Timetable } from './timetable.js';

/** A Monday, a zone whose clocks change on the next Sunday, and the zone that the server moves to later. */
const CALENDARS = [
  ['2026-03-02', 'America/New_York', 'Asia/Kolkata'],
  ['2026-10-19', 'Europe/Madrid', 'America/Los_Angeles'],
  ['2026-03-30', 'Australia/Sydney', 'Pacific/Honolulu'],
  ['2026-10-26', 'America/Denver', 'Pacific/Auckland'],
];
const DAYS = 28;
/** The Tuesday on which the zone changes, at noon in UTC. */
const MOVING_DAY = 15;
const NOTHING = () => {};

/** Four weeks of a server that has a daily post and a Friday night, under faults that are aimed at them. */
export class Weeks {
  trace = [];
  counts = {};
  // Whether taps are answered and turns are fair is the evening simulation's business.
  ledger = { cutOff: NOTHING, isDamaged: () => false, wasCutOff: () => true };
  gaps = { cutOff: NOTHING, reconnected: () => this.network.forgive() };
  isChat = () => false;
  #failure = null;
  #noted = new Set();
  #spared = true;

  constructor(seed) {
    [this.monday, ...this.zones] = CALENDARS[seed % CALENDARS.length];
    this.clock = new VirtualClock(momentIn(this.zones[0], this.monday, '12:00'));
    const discord = new StandIn({ clock: this.clock, rateLimits: true });
    registerCommands(discord);
    const guild = discord.addGuild();
    Object.assign(this, { seed, discord, guild, dice: makeDice(`weeks-${seed}`), channel: discord.addChannel(guild) });
    this.role = discord.addRole(guild, 'Players');
    [this.admin, ...this.players] = ['Admin', 'Ana', 'Beto', 'Cruz'].map(
      (name) => new Player(this, discord.addUser({ name }), this.channel),
    );
    this.admin.holds('ManageGuild', 'ManageEvents');
    this.disk = new Disk(this);
    this.store = new Store(this.disk.db);
    this.network = new Network(this);
    this.host = new Host(this);
    this.timetable = new Timetable(this);
    discord.events.on('message', (message, change) => change === 'created' && this.#posted(message));
  }

  get bot() {
    return this.host.life.bot;
  }

  note(text) {
    if (!this.#failure) this.trace.push(`${new Date(this.clock.now()).toISOString()} ${text}`);
  }

  tally(what) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  fail(text) {
    this.note(`FAILED: ${text}`);
    this.#failure ??= new Error(`Seed ${this.seed}: ${text}`);
  }

  /** Sets the end of a fault. */
  later(delayMs, callback) {
    this.timetable.fault(delayMs);
    this.clock.after(delayMs, callback);
  }

  async wait(ms) {
    await this.clock.advance(ms);
    if (this.#failure) throw this.#failure;
  }

  settle() {
    return this.wait(SECOND_MS);
  }

  async run() {
    try {
      this.#plan();
      this.host.start();
      await this.settle();
      await this.#moveTo(this.zones[0]);
      await this.admin.run('/viajero play');
      await this.admin.tap('Daily post here');
      await this.admin.run('/onepath night day:friday time:8pm weekly:true role:@Players rounds:1');
      await this.#live();
      this.timetable.checkNoneMissed();
      this.#checkNights();
      await this.settle();
    } finally {
      this.disk.db.close();
    }
  }

  #at(day, time) {
    return momentIn(this.zones[Number(day > MOVING_DAY)], addDays(this.monday, day), time);
  }

  #plan() {
    const { timetable, dice, clock } = this;
    this.movesAtMs = Date.parse(`${addDays(this.monday, MOVING_DAY)}T12:00Z`);
    for (let day = 0; day <= DAYS; day++) {
      const date = addDays(this.monday, day);
      const [midnight, nine, end] = [this.#at(day, '00:00'), this.#at(day, '09:00'), this.#at(day + 1, '00:00')];
      // Around the change a day is of neither zone, so its post is only held to coming once.
      if (Math.abs(day - MOVING_DAY) <= 1) timetable.expect(`daily post ${date}`, 0, end, { anyTime: true });
      else timetable.expect(`daily post ${date}`, Math.max(nine, clock.now()), end, { calmFromMs: midnight });
      if (day % 7 === 0 && day > 0)
        timetable.expect(`trail title ${addDays(date, -7)}`, midnight + HOUR_MS, Infinity, { calmFromMs: midnight });
      if (day % 7 !== 4) continue;
      const startMs = this.#at(day, '20:00');
      timetable.expect(`role ping ${startMs}`, startMs - DAY_MS, startMs);
      timetable.expect(`check-in ${startMs}`, startMs - 10 * MINUTE_MS, startMs, { optional: true });
      timetable.expect(`start ${startMs}`, startMs, Infinity);
    }
    for (const { dueMs } of timetable.entries.filter((entry) => entry.dueMs > clock.now() && dice.chance(0.6)))
      clock.after(dueMs - clock.now() - dice.between(1, 30 * MINUTE_MS), () => this.#strike());
  }

  #strike() {
    const { host, network, disk, dice } = this;
    // The timetable takes the zone to change on its day.
    const untilMoveMs = this.movesAtMs + HOUR_MS - this.clock.now();
    if (this.#spared || !host.reachable || (untilMoveMs > 0 && untilMoveMs < 32 * HOUR_MS)) return;
    const fault = dice.weighted({ kill: 6, downtime: 3, gateway: 1, requests: 2, disk: 1, 'clock set back': 1 });
    const forMs = dice.between(MINUTE_MS, fault === 'downtime' ? 30 * HOUR_MS : HOUR_MS);
    this.note(`${fault}, ${forMs} ms`);
    this.tally(fault);
    if (fault === 'kill') host.crashIn = dice.between(1, 12) - 1;
    if (fault === 'downtime') host.crash(forMs);
    if (fault === 'gateway') host.loseGateway(dice.chance(0.5), forMs);
    if (fault === 'requests') network.trouble = 0.5;
    if (fault === 'disk') disk.fault = 'full';
    if (fault === 'requests') this.later(forMs, () => (network.trouble = 0));
    if (fault === 'disk') this.later(forMs, () => (disk.fault = null));
    // Later, so that the bot lives through the same moment twice.
    if (fault === 'clock set back')
      this.clock.after(35 * MINUTE_MS, () => {
        host.clockErrorMs = -HOUR_MS;
        this.later(2 * HOUR_MS, () => (host.clockErrorMs = 0));
      });
  }

  /** People look in every few minutes. What takes them many taps, they do while nothing is wrong. */
  async #live() {
    const { clock, host, timetable } = this;
    const endMs = this.#at(DAYS, '20:00');
    let [walkedAtMs, moved] = [0, false];
    while (clock.now() < endMs) {
      this.#spared = false;
      await this.wait(this.#night ? 3 * MINUTE_MS : 30 * MINUTE_MS);
      const nowMs = clock.now();
      if (!host.reachable || timetable.calm(nowMs - MINUTE_MS, nowMs + MINUTE_MS) < 2 * MINUTE_MS) continue;
      const { crashIn } = host;
      [this.#spared, host.crashIn] = [true, null];
      if (!moved && nowMs >= this.movesAtMs) moved = await this.#moveTo(this.zones[1]);
      if (nowMs > walkedAtMs + 3 * DAY_MS) {
        await walkBest(this.dice.pick(this.players));
        walkedAtMs = nowMs;
      }
      await this.#attendNight();
      host.crashIn = crashIn;
    }
  }

  async #moveTo(zone) {
    await this.admin.run('/viajero settings');
    await this.admin.pick('set-region', regionOf(zone));
    return this.admin.pick('set-zone', zone);
  }

  get #night() {
    const source = 'SELECT id, snapshot FROM nights WHERE due_at IS NOT NULL';
    const row = this.disk.db.prepare(source).get();
    return row && { id: row.id, ...JSON.parse(row.snapshot), entrants: this.store.nights.entrantsOf(row.id) };
  }

  /** All three join, and Cruz never checks in. The admin calls time once they have looked at their cards. */
  async #attendNight() {
    const night = this.#night;
    const { admin, players } = this;
    const tap = (player, label) => player.with(label) && player.tap(label);
    if (night?.final && admin.with('Call time')) {
      for (const player of players.filter(({ threads }) => threads.length > 0)) await tap(player.inThread(), 'My hand');
      await admin.tap('Call time');
      await admin.tap('End them now');
    }
    if (!night || night.final) return;
    for (const player of players) {
      const entrant = night.entrants.find(({ userId }) => userId === player.id);
      if (!entrant && night.checkIn !== 'open') await tap(player, 'Join');
      if (entrant && !entrant.checkedIn && night.checkIn === 'open' && player !== players[2])
        await tap(player, 'Check in');
    }
    const checkIn = this.timetable.entries.find(({ what }) => what === `check-in ${night.startsAtMs}`);
    if (night.checkIn === 'planned' && night.entrants.length === players.length) checkIn.optional = false;
  }

  #posted(message) {
    if (message.ownerId !== null || message.origin) return;
    const { timetable } = this;
    const labels = labelsOf(message);
    if (message.mentions.includes(`&${this.role.id}`))
      timetable.saw(`role ping ${/<t:(\d+):F>/.exec(textOf(message))[1] * SECOND_MS}`);
    else if (labels.join() === 'Check in') {
      const { snapshot } = this.store.nights.get(Number(controlsOf(message)[0].custom_id.split(':')[1]));
      timetable.saw(`check-in ${JSON.parse(snapshot).startsAtMs}`);
    } else if (labels.includes('Walk today’s trail')) {
      const [, day] = /### \D*(\d+)/.exec(textOf(message));
      const nearby = [-2, -1, 0, 1].map((days) => addDays(new Date(this.clock.now()).toISOString(), days));
      timetable.saw(`daily post ${nearby.find((date) => Number(date.slice(-2)) === Number(day))}`);
    }
  }

  /** Starts and titles are seen in the store, since their messages may be posted again. */
  committed() {
    const rows = this.disk.db
      .prepare(`SELECT 'night ' || id AS key, 'start ' || (snapshot ->> 'startsAtMs') AS what FROM nights
        WHERE snapshot ->> 'final' IS NOT NULL OR ended_at IS NOT NULL
        UNION SELECT event, 'trail title ' || event FROM titles WHERE kind = 'trail'`)
      .all();
    for (const { key, what } of rows.filter((row) => !this.#noted.has(row.key))) {
      this.#noted.add(key);
      this.timetable.saw(what);
    }
  }

  #checkNights() {
    const { store, timetable } = this;
    const all = (source) => this.disk.db.prepare(source).pluck().all();
    const nights = all('SELECT id FROM nights').map((id) => ({ id, ...JSON.parse(store.nights.get(id).snapshot) }));
    for (const { id, startsAtMs, ending, final } of nights) {
      const entrants = store.nights.entrantsOf(id);
      const wasCalm = (fromMs, lengthMs) => timetable.calm(fromMs, fromMs + lengthMs) === lengthMs;
      const champions = entrants.filter(({ standing }) => standing === 'champion');
      const titles = store.titles
        .page(this.guild.id, 0, -1)
        .filter(({ kind, event }) => kind === 'night' && event === String(id));
      if (ending === 'missed' && wasCalm(startsAtMs - MINUTE_MS, 2 * MINUTE_MS)) this.fail(`Night ${id} was missed`);
      if (wasCalm(startsAtMs - DAY_MS / 2, DAY_MS / 2 + MINUTE_MS) && !(final && entrants.length === 2))
        this.fail(`Night ${id} was not dealt to the two who checked in`);
      if (titles.length !== champions.length) this.fail(`Night ${id} gave ${titles.length} titles`);
      this.tally(titles.length > 0 ? 'night title' : `night ${ending}`);
    }
    if (all('SELECT id FROM tables').length !== nights.filter(({ final }) => final).length)
      this.fail('A night was dealt twice');
    if (all('SELECT 1 FROM titles GROUP BY kind, event, user_id HAVING count(*) > 1').length > 0)
      this.fail('A title was given twice');
  }
}
