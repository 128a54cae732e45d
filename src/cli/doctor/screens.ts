import type { Logger } from 'pino';
import { COMMANDS } from '../../../commands/index.js';
import type { Person } from '../../discord/incoming/interaction.js';
import { offerDecks } from '../../play/onepath/decks.js';
import { IN_MEMORY } from '../../store/file.js';
import { openStore } from '../../store/open.js';
import type { Action } from '../../views/actions.js';
import { COLOURS } from '../../views/screen.js';
import { type Control, controlsOf, Rehearsal, type Shown, type Venue } from './rehearsal.js';

/** No scripted game is this long, so a script that has gone wrong ends all the same. */
const MOST_STEPS = 600;
/** No Discord account has one of these ids. */
const GUESTS = ['Ben', 'Carmen', 'Diego', 'Elena'].map((name, index) => ({
  userId: `1000000000000000${index}0`,
  name,
}));

interface Specimen {
  readonly shown: Shown;
  readonly features: readonly string[];
}

/** Plays short games, and on the side tries each command and each control that turns up. */
class Tour {
  /** One screen for each combination of features. */
  readonly found = new Map<string, Specimen>();
  readonly #tried = new Set<string>();
  /** The latest screen of each message, in the order of their last changes. */
  readonly #onShow = new Map<string, Shown>();

  constructor(
    private readonly rehearsal: Rehearsal,
    private readonly venue: Venue,
    private readonly host: Person,
  ) {}

  async run(person: Person, line: string): Promise<void> {
    await this.#show(await this.rehearsal.run(person, line));
  }

  /** Uses the first control with this action on the player's latest screen that has one. False if none has. */
  async use(person: Person, action: Action): Promise<boolean> {
    for (const shown of [...this.#onShow.values()].reverse()) {
      if (shown.ownerId !== null && shown.ownerId !== person.userId) continue;
      const control = this.#controlsOf(shown).find((each) => each.action === action && !each.disabled);
      if (!control) continue;
      await this.#show(await this.rehearsal.tap(person, shown, control));
      return true;
    }
    return false;
  }

  async wait(): Promise<boolean> {
    const changed = await this.rehearsal.wait();
    await this.#show(changed ?? []);
    return changed !== null;
  }

  /** Until nobody has a move and nothing more happens by itself, or until a screen offers `end`. */
  async playOut(players: readonly Person[], action: Action, end?: Action): Promise<void> {
    const offersEnd = (shown: Shown): boolean => this.#controlsOf(shown).some((control) => control.action === end);
    for (let step = 0; step < MOST_STEPS && ![...this.#onShow.values()].some(offersEnd); step++) {
      let moved = false;
      for (const player of players) moved ||= await this.use(player, action);
      if (moved) continue;
      if (!(await this.wait())) return;
      // A player who is called to a table opens their hand there.
      const pinged = [...this.#onShow.values()].flatMap(({ screen }) => screen.ping ?? []);
      for (const player of players) if (pinged.includes(player.userId)) await this.run(player, '/onepath hand');
      for (const [key, { screen }] of this.#onShow) if (screen.ping) this.#onShow.delete(key);
    }
  }

  /** Controls are tried anew, since they may now lead elsewhere. */
  async tryEveryCommand(): Promise<void> {
    this.#tried.clear();
    await this.#explore(this.rehearsal, [...this.#onShow.values()]);
    for (const { definition } of COMMANDS) {
      for (const subcommand of definition.options ?? []) {
        const options = ('options' in subcommand && subcommand.options) || [];
        // Only a player is ever required.
        const needed = options.filter(({ required }) => required).map((each) => ` ${each.name}:${GUESTS[0]?.userId}`);
        const line = `/${definition.name} ${subcommand.name}${needed.join('')}`;
        await this.rehearsal.aside(async (copy) => this.#explore(copy, await copy.run(this.host, line)));
      }
    }
  }

  async #show(changed: readonly Shown[]): Promise<void> {
    for (const shown of changed) {
      const key = `${shown.name} ${shown.ownerId ?? shown.screen.ping?.join()}`;
      this.#onShow.delete(key);
      this.#onShow.set(key, shown);
    }
    await this.#explore(this.rehearsal, changed);
  }

  async #explore(rehearsal: Rehearsal, changed: readonly Shown[]): Promise<void> {
    for (const shown of changed) {
      const features = this.#featuresOf(shown);
      this.found.set(features.join(), { shown, features });
      const person = GUESTS.find(({ userId }) => userId === shown.ownerId) ?? this.host;
      const untried = this.#controlsOf(shown).filter(({ action, disabled }) => !disabled && !this.#tried.has(action));
      for (const { action } of untried) this.#tried.add(action);
      for (const control of untried) {
        await rehearsal.aside(async (copy) => this.#explore(copy, await copy.tap(person, shown, control)));
      }
    }
  }

  /** What makes a screen a kind of its own. Short notices all have one form, whatever they answer. */
  #featuresOf(shown: Shown): string[] {
    const { picture, file, ping, colour, body } = shown.screen;
    const actions = [...new Set(this.#controlsOf(shown).map(({ action }) => action))].sort();
    const isNotice = actions.length === 0 && colour === COLOURS.quiet && !body;
    // An answer with controls is known by those, however it was reached.
    const unnamed = shown.followed ? false : actions.length > 0 || !shown.name.startsWith('/');
    return [
      isNotice ? 'notice' : unnamed ? 'answer' : shown.name,
      ...actions.map((action) => `action ${action}`),
      ...(picture ? [`picture ${picture.picture.kind}`] : []),
      ...(file ? ['file'] : []),
      ...(ping ? ['ping'] : []),
    ];
  }

  #controlsOf({ screen }: Shown): Control[] {
    return controlsOf(screen, this.venue, this.host.userId);
  }
}

async function play(tour: Tour, host: Person): Promise<void> {
  const pair = [host, ...GUESTS.slice(0, 1)];
  await tour.run(host, '/sendero start');
  await tour.tryEveryCommand();
  await tour.playOut([host], 'trail', 'again');
  await tour.run(host, '/sendero daily');
  await tour.playOut([host], 'trail', 'daily-board');

  await tour.run(host, '/onepath solo opponents:1 rounds:1');
  await tour.playOut([host], 'move', 'solo-again');

  for (const player of pair) await tour.run(player, '/onepath join rounds:2');
  await tour.use(host, 'add-computer');
  await tour.use(host, 'start');
  for (const player of pair) await tour.run(player, '/onepath hand');
  await tour.tryEveryCommand();
  // Long enough for a turn to run out.
  for (let step = 0; step < 6; step++) await tour.wait();
  await tour.playOut(pair, 'move', 'rematch');
  await tour.tryEveryCommand();

  const everyone = [host, ...GUESTS];
  await tour.run(host, '/onepath night rounds:1');
  for (const guest of GUESTS) await tour.use(guest, 'night-join');
  await tour.use(host, 'night-start');
  await tour.playOut(everyone, 'move');
  await tour.run(host, '/viajero champions');

  await tour.run(host, '/onepath night starts_in:60');
  await tour.use(host, 'night-join');
  await tour.playOut([], 'move');
  await tour.run(host, '/onepath night time:8pm weekly:true');

  for (const file of ['Faulty.csv', 'Ours.csv']) await tour.run(host, `/onepath deck file:${file}`);
}

/** The fewest screens, near enough, that between them show every feature. They keep their order. */
function fewest(found: readonly Specimen[]): Shown[] {
  const missing = new Set(found.flatMap(({ features }) => features));
  const gain = ({ features }: Specimen): number => features.filter((each) => missing.has(each)).length;
  const chosen = new Set<Shown>();
  while (missing.size > 0) {
    const best = found.reduce((one, other) => (gain(other) > gain(one) ? other : one));
    chosen.add(best.shown);
    for (const feature of best.features) missing.delete(feature);
  }
  return found.map(({ shown }) => shown).filter((shown) => chosen.has(shown));
}

/** One of each kind of screen, as the real handlers draw it. The first player has the id `hostId`. */
export async function everyScreen(venue: Venue, hostId: string, nowMs: number, logger: Logger): Promise<Shown[]> {
  const { db, store, close } = openStore(IN_MEMORY);
  offerDecks(store, []);
  const rehearsal = new Rehearsal(db.serialize(), venue, logger, nowMs);
  close();
  const host = { userId: hostId, name: 'Ana' };
  const tour = new Tour(rehearsal, venue, host);
  await play(tour, host).finally(() => rehearsal.close());
  return fewest([...tour.found.values()]);
}
