import { COMMANDS } from '../../../commands/index.js';
import { sleep } from '../../../src/clock.js';
import { Bot } from '../../../src/discord/bot.js';
import { baselineMove } from '../../../src/games/onepath/baseline.js';
import { BUTTONS, HOSTED } from '../../../src/handlers/index.js';
import { Unreadable } from '../../../src/play/hosting.js';
import { seededRandom } from '../../../src/random.js';
import { isStorageFault } from '../../../src/store/store.js';
import { reviewGame } from '../../../src/workers/game-reviewer.js';
import { reviewRun } from '../../../src/workers/run-reviewer.js';
import { BEAT_MS } from '../../support/club.js';
import { connect } from '../../support/direct.js';
import { fileJobs } from '../../support/files.js';
import { giveEmojis } from '../../support/tables.js';

/** The bot's process and its gateway: started, killed, stopped, cut off and connected again. */
export class Host {
  /** Null while the bot is down. */
  life = null;
  /** How many more commits and requests the bot has to live, or null. */
  crashIn = null;
  workersFail = false;
  /** How far the machine's clock is from Discord's. */
  clockErrorMs = 0;
  /** The taps that came as the second half of a double tap. The bot takes nothing from them, not even their token. */
  ignored = new Set();
  #seeds = 0;

  constructor(sim) {
    this.sim = sim;
  }

  get reachable() {
    return this.life?.gateway === 'up';
  }

  start() {
    const { sim } = this;
    const life = { alive: true, gateway: 'lost', queue: [] };
    const after = (ms, callback) => sim.clock.after(ms, () => life.alive && callback());
    const clock = { now: () => sim.clock.now() + this.clockErrorMs, elapsed: sim.clock.elapsed, after };
    const complain = ({ err }, text) => {
      // A problem that is put in words for the operator has no error.
      if (!err) return;
      const expected =
        !life.alive || isStorageFault(err) || (err instanceof Unreadable && sim.ledger.isDamaged(err.game));
      if (!expected) sim.fail(`The bot logged "${text}": ${err?.stack}`);
    };
    const newSeed = () => `${sim.seed}-${this.#seeds++}`;
    const work = async (result) => {
      if (!this.workersFail) return result;
      await sleep(clock, sim.dice.between(10, 3000));
      return sim.dice.chance(0.3) ? null : result;
    };
    life.bot = new Bot({
      clock,
      giveWay: async () => {},
      newSeed,
      commands: COMMANDS,
      buttons: BUTTONS,
      hosted: HOSTED,
      jobs: {
        ...fileJobs(sim.discord, work),
        // A workbook is zipped in real time.
        template: ({ deck }) => work(Buffer.from(deck.name)),
        think: (rules, view) => work(baselineMove(rules, view, seededRandom(newSeed()))),
        reviewRun: (run) => work(reviewRun(run)),
        // The search takes too long for a whole game.
        reviewGame: ({ record, seat }) => {
          sim.tally('games reviewed');
          const [{ deck, moves }] = record.rounds;
          const opening = { ...record, seats: undefined, forfeits: [], rounds: [{ deck, moves: moves.slice(0, 3) }] };
          return work(reviewGame({ record: opening, seat }));
        },
      },
      beatMs: BEAT_MS,
      store: sim.disk.storeFor(life),
      http: sim.network.httpFor(life),
      logger: { debug() {}, info() {}, warn() {}, error: complain },
      paint: (picture) => work(Buffer.from(JSON.stringify(picture))),
    });
    this.giveEmojis(life.bot);
    this.life = life;
    sim.note('start');
    this.#identify(life);
  }

  /** In two seeds of three the bot has its own emojis, and names some cards by those alone. */
  giveEmojis(bot) {
    if (this.sim.seed % 3 !== 0) giveEmojis({ discord: this.sim.discord, bot });
  }

  mayCrash() {
    if (this.crashIn !== null && this.crashIn-- === 0) this.crash();
  }

  crash(downMs = null) {
    const { sim, life } = this;
    this.crashIn = null;
    if (!life) return;
    sim.note('down');
    sim.tally('restarts');
    life.alive = false;
    life.disconnect();
    this.life = null;
    sim.ledger.cutOff();
    sim.gaps.cutOff();
    sim.later(downMs ?? sim.dice.between(1000, sim.dice.chance(0.1) ? 3_600_000 : 60_000), () => this.start());
  }

  /** As on SIGTERM. */
  stop() {
    const { life } = this;
    void life?.bot.stop().then(() => life.alive && this.crash());
  }

  /** A resumed session replays what was missed, however late. A new one does not. */
  loseGateway(resumes, forMs = this.sim.dice.between(100, 120_000)) {
    const { sim, life } = this;
    if (!this.reachable) return;
    life.gateway = 'lost';
    life.bot.setConnected(false);
    sim.ledger.cutOff();
    // A shorter gap delays taps, and loses none.
    if (!resumes || forMs >= 2000) sim.gaps.cutOff();
    sim.later(resumes ? forMs : 2000 + forMs, () => {
      if (!life.alive) return;
      sim.note('gateway back');
      if (!resumes) return this.#identify(life);
      life.gateway = 'up';
      for (const event of life.queue.splice(0)) event();
      life.bot.setConnected(true);
      sim.gaps.reconnected();
    });
  }

  #identify(life) {
    const { sim } = this;
    const send = (event) => {
      life.queue.push(event);
      sim.clock.after(sim.dice.between(1, 60), () => life.alive && life.gateway === 'up' && life.queue.shift()?.());
    };
    life.disconnect?.();
    life.queue = [];
    life.gateway = 'up';
    life.disconnect = connect(sim.discord, {
      receive: (packet) =>
        send(() => {
          const { message, member, user } = packet.d;
          if (message && life.bot.guards.leftMs(message.id, (member?.user ?? user).id) > 0)
            this.ignored.add(packet.d.id);
          life.bot.receive(packet);
        }),
      setConnected: (connected) => connected && send(() => life.bot.setConnected(true)),
    });
    sim.gaps.reconnected();
  }
}
