import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../src/clock.js';
import { BOT_PERMISSIONS } from '../../../src/playground/stand-in/payloads.js';

const exists = ({ discord }, { id }) => discord.state.channels.has(id);

/** Sets a property of a part of the simulation for a while. */
function spell(sim, part, key, value, longestMs) {
  const usual = part[key];
  if (usual) return;
  part[key] = value;
  sim.later(sim.dice.between(200, longestMs), () => {
    sim.note(`${key} is over`);
    part[key] = usual;
    sim.network.forgive();
  });
}

/** Changes something at Discord for a while. */
function change(sim, place, apply, undo) {
  if (!exists(sim, place)) return;
  apply();
  sim.later(sim.dice.between(100, 180_000), () => {
    if (!exists(sim, place)) return;
    sim.note('undone');
    sim.network.forgive();
    undo();
  });
}

function setThread(sim, flags) {
  const { discord, gaps } = sim;
  const thread = sim.dice.pick(sim.places.filter((place) => place.thread));
  const set = (state) => {
    discord.setThread(thread, state);
    gaps.placesChanged();
  };
  change(
    sim,
    thread,
    () => set(flags),
    () => set({ locked: false, archived: false }),
  );
}

function setGuild(sim, status) {
  if (sim.guild.status === 'removed') return;
  sim.note(`the server is ${status}`);
  sim.discord.setGuildStatus(sim.guild, status);
  sim.gaps.placesChanged();
}

/** A connection that keeps dropping for a few seconds. */
function shortGaps(sim, count) {
  sim.host.loseGateway(true, sim.dice.between(2000, 4000));
  if (count > 1) sim.later(sim.dice.between(5000, 100_000), () => shortGaps(sim, count - 1));
}

function stepClock(sim) {
  const stepMs = sim.dice.pick([-1, 1]) * sim.dice.between(3 * SECOND_MS, 30 * DAY_MS);
  // Much further on, and the bot would rightly delete games as 30 days old.
  sim.host.clockErrorMs = Math.min(sim.host.clockErrorMs + stepMs, 10 * DAY_MS);
  sim.days.clockWasSet = true;
  if (stepMs > 0) sim.screens.steppedOnAtMs = sim.clock.now();
  sim.note(`the clock is set by ${stepMs} ms`);
  sim.later(MINUTE_MS, () => {});
}

/** Each fault, with how often it comes among the others. */
const MISHAPS = {
  'failing edits': [3, (sim) => spell(sim, sim.network, 'editTrouble', sim.dice.pick([0.3, 1]), 90_000)],
  'bad network': [8, (sim) => spell(sim, sim.network, 'trouble', sim.dice.pick([0.1, 0.3, 0.6, 1]), 90_000)],
  'slow workers': [1, (sim) => spell(sim, sim.host, 'workersFail', true, 30_000)],
  'full disk': [2, (sim) => spell(sim, sim.disk, 'fault', 'full', 60_000)],
  'locked database': [2, (sim) => spell(sim, sim.disk, 'fault', 'locked', 10_000)],
  crash: [4, (sim) => Object.assign(sim.host, { crashIn: sim.dice.between(1, 25) - 1 })],
  SIGTERM: [1, (sim) => sim.host.stop()],
  'lost gateway': [3, (sim) => sim.host.loseGateway(sim.dice.chance(0.6))],
  'short gaps': [2, (sim) => shortGaps(sim, sim.dice.between(2, 8))],
  'clock step': [2, stepClock],
  401: [
    1.5,
    (sim) => {
      sim.discord.unauthorized = sim.dice.between(1, 4);
      sim.later(MINUTE_MS, () => (sim.discord.unauthorized = 0));
    },
  ],
  'blocked address': [
    0.5,
    (sim) => {
      const forMs = sim.dice.between(5, 300) * SECOND_MS;
      const status = sim.dice.pick([429, 403]);
      // A 403 does not say how long it lasts, so the bot tries again once a minute.
      const waitMs = forMs + (status === 403 ? MINUTE_MS + 15 * SECOND_MS : SECOND_MS);
      sim.discord.blockAddress(forMs, status);
      sim.ledger.cutOff();
      sim.network.blockedUntilMs = Math.max(sim.network.blockedUntilMs, sim.clock.now() + waitMs);
      sim.later(waitMs, () => {});
    },
  ],
  'pictures not kept': [0.5, (sim) => (sim.discord.uploadsOnly = true)],
  purge: [
    3,
    ({ discord, places, venue: usual, dice }) => {
      const venue = dice.chance(0.7) ? usual : dice.pick(places);
      const all = dice.chance(0.5);
      for (const message of discord.messages({ id: '' }, venue)) {
        if (all || dice.chance(0.4)) discord.deleteMessage(message);
      }
    },
  ],
  'lost permission': [
    3,
    (sim) => {
      const lost = sim.dice.pick([...BOT_PERMISSIONS.map((name) => [name]), BOT_PERMISSIONS]);
      const set = (permissions) => {
        sim.discord.setBotPermissions(sim.channel, permissions);
        sim.screens.permissionsChanged(permissions);
        sim.gaps.placesChanged();
      };
      const kept = BOT_PERMISSIONS.filter((name) => !lost.includes(name));
      change(
        sim,
        sim.channel,
        () => set(kept),
        () => set(BOT_PERMISSIONS),
      );
    },
  ],
  'locked thread': [2, (sim) => setThread(sim, { locked: true, archived: sim.dice.chance(0.5) })],
  'archived thread': [2, (sim) => setThread(sim, { archived: true })],
  outage: [
    0.7,
    (sim) => {
      if (sim.guild.status !== 'joined') return;
      setGuild(sim, 'outage');
      sim.later(sim.dice.between(1000, 120_000), () => setGuild(sim, 'joined'));
    },
  ],
  'deleted channel': [
    0.4,
    (sim) => {
      const place = sim.dice.pick(sim.places.filter(({ guildId }) => guildId !== null));
      if (exists(sim, place) && sim.guild.status === 'joined') sim.discord.deleteChannel(place);
    },
  ],
  'removed bot': [0.2, (sim) => setGuild(sim, 'removed')],
  'backup and erasure': [
    1,
    (sim) => {
      sim.backups.take();
      sim.players.forget(sim.dice.pick(sim.people));
    },
  ],
  'down over midnight': [
    0.5,
    (sim) => {
      sim.players.setOut(sim.dice.pick(sim.people));
      const downMs = DAY_MS - (sim.clock.now() % DAY_MS) + sim.dice.between(MINUTE_MS, 30 * HOUR_MS);
      sim.later(SECOND_MS, () => sim.host.crash(downMs));
    },
  ],
  'damaged game': [0.3, (sim) => sim.ledger.damageOne()],
};

/** Each seed gets its own few kinds of fault, so that rare pairs meet more often than if all came every time. */
export function chooseMishaps(dice) {
  const kinds = Object.entries(MISHAPS).filter(([name]) => name === 'bad network' || dice.chance(0.5));
  return Object.fromEntries(kinds.map(([name, [weight]]) => [name, weight]));
}

export function strike(sim, name) {
  sim.note(`MISHAP ${name}`);
  sim.tally(`mishaps: ${name}`);
  sim.network.forgive();
  sim.turns.disturbed();
  MISHAPS[name][1](sim);
}
