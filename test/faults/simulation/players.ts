import { controlsOf } from '../../../src/playground/stand-in/interactions.js';

const JOINS = [
  'rounds:1',
  'rounds:3 pace:quick',
  'rounds:1 pace:quick',
  'rounds:2 pace:quick',
  'rounds:2',
  '',
  'limit:30',
  'pace:slow',
];
/** How much each button tempts someone who is not on turn. Any other has a weight of 1. */
const APPEAL = { join: 6, start: 6, resume: 4, hand: 3, trail: 10, end: 8, forget: 8, abandon: 8, leave: 0.3 };

const actionOf = ({ custom_id }) => custom_id.split(':')[0];
const enabledControls = (message) => controlsOf(message).filter(({ disabled }) => !disabled);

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

  async step() {
    const { dice, people, places, venue, clock } = this.sim;
    await this.#pause();
    const present = people.filter(({ id }) => (this.#backAtMs.get(id) ?? 0) <= clock.now());
    if (dice.chance(0.7) && present.some((person) => this.#tapAny(person, venue, 'move'))) return;
    const person = dice.pick(present);
    if (!person) return;
    const place = dice.chance(0.85) ? venue : dice.pick(places);
    const deed = dice.weighted({ wait: 6, browse: 8, walk: 3, stale: 3, command: 4, absent: 0.5, dismiss: 0.3 });
    if (deed === 'browse') this.#browse(person, place);
    else if (deed === 'walk' && !this.#tapAny(person, place, 'trail')) {
      this.#run(person, place, `/sendero start private:${dice.chance(0.4)}`);
    } else if (deed === 'stale') this.#tapOld(person);
    else if (deed === 'command') this.#run(person, place, this.#anyCommand());
    else if (deed === 'absent') this.#backAtMs.set(person.id, clock.now() + dice.between(20_000, 300_000));
    else if (deed === 'dismiss') {
      const own = this.sim.discord.messages(person, place).findLast(({ ownerId }) => ownerId);
      if (own) this.sim.discord.dismiss(person, own);
    }
  }

  #pause() {
    const { dice, clock } = this.sim;
    const pauses = { hasty: [5, 200], usual: [400, 4000], slow: [15_000, 70_000], long: [720_000, 1_200_000] };
    return clock.advance(dice.between(...pauses[dice.weighted({ hasty: 15, usual: 80, slow: 4, long: 0.5 })]));
  }

  #anyCommand() {
    const { dice, people } = this.sim;
    const player = `player:${dice.pick(people).id}`;
    return dice.weighted({
      [`/onepath join ${dice.pick(JOINS)}`]: 6,
      '/onepath hand': 3,
      '/onepath board': 3,
      '/onepath leave': 1,
      [`/onepath remove ${player}`]: 1,
      [`/onepath end ${player}`]: 1,
      '/onepath leaderboard': 0.3,
      '/sendero start': 2,
      '/sendero abandon': 1,
      '/viajero forget': 0.3,
    });
  }

  #offers(person, place) {
    const messages = this.sim.discord.messages(person, place).slice(-8);
    return messages.flatMap((message) => enabledControls(message).map((control) => ({ message, control })));
  }

  /** Taps a button of this kind on the lowest message that has one. */
  #tapAny(person, place, action) {
    const offers = this.#offers(person, place).filter(({ control }) => actionOf(control) === action);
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

  #run(person, place, line) {
    const { sim } = this;
    if (!sim.discord.canAct(person, place)) return;
    const interaction = sim.discord.command(person, place, line);
    sim.note(`${person.name} runs ${line} in ${place.name} (${interaction.id})`);
    sim.ledger.asked(interaction);
  }
}
