import { ComponentType } from 'discord-api-types/v10';
import { RULEBOOK_CHOICE } from '../../../src/play/onepath/decks.js';
import { controlsOf } from '../../../src/playground/stand-in/interactions.js';
import { anyDeckFile } from './decks.js';

const JOINS = [
  'rounds:1',
  'rounds:3 pace:quick',
  'rounds:1 pace:quick',
  'rounds:2 pace:quick',
  'rounds:2',
  '',
  'limit:30',
  'pace:slow',
  'rounds:1 rules:brisk',
];
/** How much each button tempts someone who is not on turn. Any other has a weight of 1. */
const APPEAL = {
  'quick-game': 3,
  'post-here': 6,
  join: 6,
  start: 6,
  resume: 4,
  hand: 3,
  trail: 10,
  end: 8,
  forget: 8,
  abandon: 8,
  leave: 0.3,
};

const actionOf = ({ custom_id }) => custom_id.split(':')[0];
const enabledControls = (message) =>
  controlsOf(message).filter(({ disabled, type }) => !disabled && type <= ComponentType.StringSelect);

/** People who know only what their screens show, and tap late, twice, out of turn and on old buttons. */
export class Players {
  #oldScreens = [];
  #backAtMs = new Map();

  constructor(sim) {
    this.sim = sim;
    sim.discord.events.on('message', (message, change) => {
      if (change !== 'deleted' && sim.dice.chance(0.2)) this.#oldScreens.push(message);
    });
  }

  /** Sets up the usual start of an evening, which faults may spoil like anything else. */
  async gather() {
    const { dice, people, venue } = this.sim;
    const [host, ...guests] = people;
    if (this.#deckMaker) await this.#addDeck(true);
    if (this.sim.seed % 10 === 1 && people[2]) await this.#startDailyPost(people[2]);
    if (this.sim.seed % 20 === 3) await this.#setOutFromHome(host, venue);
    if (this.sim.holdsNight) return this.#gatherNight();
    if (!this.#deckMaker && dice.chance(0.3)) this.#alwaysThreads();
    if (dice.chance(this.sim.chat ? 0.5 : 0.1)) return this.#challenge(host, guests[0]);
    this.#run(host, venue, `/onepath join ${dice.pick(JOINS)}`);
    await this.#pause();
    for (const guest of guests.filter(() => dice.chance(0.7))) {
      this.#tapAny(guest, venue, 'join');
      await this.#pause();
    }
    if (dice.chance(0.4)) this.#tapAny(host, venue, 'add-computer');
    await this.#pause();
    this.#tapAny(host, venue, 'start');
  }

  /** On one evening in four, whoever manages the server. */
  get #deckMaker() {
    return this.sim.seed % 4 === 0 ? this.sim.people[2] : undefined;
  }

  async #addDeck(asDefault = false) {
    const { dice, channel, disk, guild } = this.sim;
    this.#run(this.#deckMaker, channel, '/onepath deck', anyDeckFile(dice, asDefault ? 'House.csv' : undefined));
    await this.#pause();
    this.#tapAny(this.#deckMaker, channel, 'deck-add');
    await this.#pause();
    if (!asDefault) return;
    const settings = JSON.stringify({ rules: { ...RULEBOOK_CHOICE, deck: { key: '', name: 'House' } } });
    disk.db.prepare('INSERT OR IGNORE INTO servers (scope, settings) VALUES (?, ?)').run(guild.id, settings);
  }

  /** From the home screen. Someone then walks the trail from the post, so that it has news. */
  async #startDailyPost(manager) {
    const { dice, channel, people } = this.sim;
    this.#run(manager, channel, '/viajero play');
    await this.#pause();
    this.#tapAny(manager, channel, 'post-here');
    await this.#pause();
    await this.#trek(dice.pick(people), channel);
  }

  /** Follows one of the home screen's ways to its end, and plays any game that lies on it. */
  async #setOutFromHome(person, place) {
    const { clock, dice } = this.sim;
    this.#run(person, place, '/viajero play');
    for (const action of dice.pick([['quick-game', 'full-game'], ['open-table'], ['home-page', 'start-run']])) {
      for (let tries = 0; tries < 100; tries++) {
        await clock.advance(dice.between(600, 3000));
        if (this.#tapAny(person, place, action)) break;
        this.#tapAny(person, place, 'move');
      }
    }
  }

  async #challenge(host, rival) {
    this.#run(host, this.sim.venue, `/onepath challenge player:${rival.id} rules:brisk`);
    await this.#pause();
    this.#tapAny(rival, this.sim.venue, 'offer', /accept/);
  }

  async #gatherNight() {
    const { dice, people, venue } = this.sim;
    const timed = dice.chance(0.3);
    this.#run(people[2], venue, `/onepath night rounds:1 pace:quick rules:brisk${timed ? ' starts_in:1' : ''}`);
    await this.#pause();
    for (const person of people) {
      this.#tapAny(person, venue, 'night-join');
      await this.sim.clock.advance(dice.between(5, 1000));
    }
    if (!timed) this.#tapAny(people[2], venue, 'night-start');
  }

  #alwaysThreads() {
    const { disk, guild } = this.sim;
    disk.db.prepare('INSERT INTO servers (scope, settings) VALUES (?, ?)').run(guild.id, '{"threads":"always"}');
  }

  /** The thread that someone was last brought into, or else where the evening began. */
  #whereabouts({ id }) {
    const { discord, venue } = this.sim;
    const threads = discord.state.channels.has(venue.id) ? discord.threadsOf(venue) : [];
    return threads.findLast((place) => place !== this.sim.thread && place.thread.memberIds.includes(id)) ?? venue;
  }

  async step() {
    const { dice, people, places, clock } = this.sim;
    await this.#pause();
    if (this.#deckMaker && dice.chance(0.05)) await this.#addDeck();
    const present = people.filter(({ id }) => (this.#backAtMs.get(id) ?? 0) <= clock.now());
    if (dice.chance(0.7) && present.some((person) => this.#takeTurn(person))) return;
    const person = dice.pick(present);
    if (!person) return;
    const place = dice.chance(0.85) ? this.#whereabouts(person) : dice.pick(places);
    const deed = dice.weighted({
      wait: 6,
      browse: 8,
      walk: 3,
      stale: 3,
      command: 4,
      absent: 0.5,
      trek: 0.4,
      review: 2,
      dismiss: 0.3,
    });
    if (deed === 'browse') this.#browse(person, place);
    else if (deed === 'walk' && !this.#tapAny(person, place, 'trail')) {
      this.#run(person, place, `/sendero start private:${dice.chance(0.4)}`);
    } else if (deed === 'trek') await this.#trek(person, place);
    else if (deed === 'review') this.#tapAny(person, place, 'table-review');
    else if (deed === 'stale') this.#tapOld(person);
    else if (deed === 'command') this.#run(person, place, this.#anyCommand());
    else if (deed === 'absent') this.#backAtMs.set(person.id, clock.now() + dice.between(20_000, 300_000));
    else if (deed === 'dismiss') {
      const own = this.sim.discord.messages(person, place).findLast(({ ownerId }) => ownerId);
      if (own) this.sim.discord.dismiss(person, own);
    }
  }

  forget(person) {
    this.#run(person, this.sim.venue, '/viajero forget');
    this.sim.later(1500, () => this.#tapAny(person, this.sim.venue, 'forget'));
  }

  /** Begins the daily trail. */
  setOut(person) {
    this.#run(person, this.sim.venue, '/sendero daily');
  }

  /** Walks the daily trail in one go, since scattered taps would hardly ever reach its end and its review. */
  async #trek(person, place) {
    const { clock, dice } = this.sim;
    if (!this.#tapAny(person, place, 'daily')) this.#run(person, place, '/sendero daily');
    for (let misses = 0, taps = 0; misses < 5 && taps < 60; taps++) {
      await clock.advance(dice.between(600, 1200));
      if (!this.#tapAny(person, place, 'trail')) misses++;
    }
  }

  #takeTurn(person) {
    const place = this.#whereabouts(person);
    const hasHand = this.sim.discord.messages(person, place).some(({ ownerId }) => ownerId);
    // In a chat nobody is called to their turn, so they look in now and then.
    const looksIn = place === this.sim.chat && this.sim.dice.chance(0.15);
    return this.#tapAny(person, place, hasHand && !looksIn ? 'move' : 'hand');
  }

  #pause() {
    const { dice, clock } = this.sim;
    const pauses = { hasty: [5, 200], usual: [400, 4000], slow: [15_000, 70_000], long: [720_000, 1_200_000] };
    return clock.advance(
      dice.between(...pauses[dice.weighted({ hasty: 15, usual: 80, slow: 4, long: this.sim.chat ? 5 : 0.5 })]),
    );
  }

  #anyCommand() {
    const { dice, people } = this.sim;
    const player = `player:${dice.pick(people).id}`;
    return dice.weighted({
      [`/onepath join ${dice.pick(JOINS)}`]: 6,
      [`/onepath challenge ${player}`]: 2,
      '/onepath hand': 3,
      '/onepath board': 3,
      '/onepath leave': 1,
      [`/onepath remove ${player}`]: 1,
      [`/onepath end ${player}`]: 1,
      '/onepath leaderboard': 0.3,
      '/onepath solo rounds:1': 1,
      '/sendero start': 2,
      '/sendero start trail:crossroads': 1,
      '/sendero daily': 1,
      '/sendero abandon': 1,
      '/viajero play': 2,
      '/viajero forget': 0.3,
    });
  }

  #offers(person, place) {
    const messages = this.sim.discord.messages(person, place).slice(-8);
    return messages.flatMap((message) => enabledControls(message).map((control) => ({ message, control })));
  }

  /** Taps a button of this kind on the lowest message that has one. */
  #tapAny(person, place, action, id = /./) {
    const offers = this.#offers(person, place).filter(
      ({ control }) => actionOf(control) === action && id.test(control.custom_id),
    );
    const offer = this.sim.dice.pick(offers.filter(({ message }) => message === offers.at(-1).message));
    return offer !== undefined && this.#tap(person, offer);
  }

  #browse(person, place) {
    const offers = this.#offers(person, place);
    if (offers.length === 0) return this.#run(person, place, '/onepath join rounds:1');
    const weights = Object.fromEntries(offers.map(({ control }, index) => [index, APPEAL[actionOf(control)] ?? 1]));
    return this.#tap(person, offers[this.sim.dice.weighted(weights)]);
  }

  #tapOld(person) {
    const { dice } = this.sim;
    const message = dice.pick(this.#oldScreens.filter(({ ownerId }) => ownerId === null || ownerId === person.id));
    const control = message && dice.pick(enabledControls(message));
    if (control && this.#tap(person, { message, control })) this.sim.tally('stale taps');
  }

  #tap(person, { message, control }, again = false) {
    const { sim } = this;
    const { discord, dice } = sim;
    if (!discord.canAct(person, { id: message.channelId })) return false;
    if (sim.guild.status === 'removed' && !message.origin?.owners?.[1] && discord.channel(message.channelId).guildId)
      return false;
    const id = control.custom_id;
    const value = control.options && dice.pick(control.options).value;
    const interaction = value ? discord.pick(person, message, id, value) : discord.press(person, message, id);
    sim.note(`${person.name} taps ${id} on ${message.id} (${interaction.id})`);
    sim.ledger.asked(interaction, id, value);
    if (again || !dice.chance(0.1)) return true;
    sim.tally('double taps');
    sim.clock.after(dice.between(1, 300), () => this.#tap(person, { message, control }, true));
    return true;
  }

  #run(person, place, line, file) {
    const { sim } = this;
    if (!sim.discord.canAct(person, place)) return;
    const needsApp = place === sim.chat || (place.guildId !== null && sim.guild.status === 'removed');
    if (needsApp && !person.hasApp) return;
    const interaction = sim.discord.command(person, place, line, file);
    sim.note(`${person.name} runs ${line} in ${place.name} (${interaction.id})`);
    sim.ledger.asked(interaction);
  }
}
