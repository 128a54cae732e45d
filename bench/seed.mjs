import { DAY_MS } from '../dist/src/clock.js';
import { attend } from '../dist/src/play/onepath/due.js';
import { joinTable, openLobby, settingsFor, startGame } from '../dist/src/play/onepath/lobby.js';
import { boardMessage } from '../dist/src/play/onepath/messages.js';
import { careerOf, saveCareer } from '../dist/src/play/onepath/ratings.js';
import { loadRun, startRun } from '../dist/src/play/sendero/run.js';
import { enterOnBoards } from '../dist/src/play/sendero/standings.js';
import { KEPT_DAYS } from '../dist/src/play/upkeep.js';
import { seededRandom } from '../dist/src/random.js';
import { openStore } from '../dist/src/store/open.js';

const SERVERS = 100;
const TABLES_PER_CHANNEL = 5;
const RUNS_PER_PLAYER = 20;
const HISTORY_MS = 365 * DAY_MS;

/** Opens a table and starts its game, as its players' taps would. */
function seatTable(context, users, settings) {
  const table = openLobby(context, users[0], settings, []);
  for (const user of users) joinTable(context, table, user);
  startGame(context, table, users[0]);
  return table;
}

/**
 * Fills the hall's database and stand-in with slow tables in play, and a year of finished runs. Half of everything is
 * in one server, whose tables are returned.
 */
export function seed({ discord, databasePath }, { tables, runs }) {
  const { store, db, close } = openStore(databasePath);
  db.pragma('cache_size = -500000');
  const random = seededRandom('seed');
  const context = { store, nowMs: Date.now(), beatMs: 0, hosted: [], log() {}, newSeed: () => String(random()) };
  const guilds = Array.from({ length: SERVERS }, () => discord.addGuild());
  const scopeOf = (index, count) =>
    guilds[Math.max(0, Math.ceil((2 * index + 1 - count) * ((SERVERS - 1) / count)))].id;
  const players = Array.from({ length: runs / RUNS_PER_PLAYER }, (_, index) => ({
    userId: discord.addUser().id,
    name: `Player ${index}`,
    scope: scopeOf(index, runs / RUNS_PER_PLAYER),
  }));
  const members = new Map(guilds.map(({ id }) => [id, players.filter(({ scope }) => scope === id)]));
  const seeded = store.transaction(() => {
    addCareers(store, players, random);
    addRuns(context, players, random);
    store.meta.set('awake-at', String(context.nowMs));
    let channel = null;
    return Array.from({ length: tables }, (_, index) => {
      const scope = scopeOf(index, tables);
      if (index % TABLES_PER_CHANNEL === 0 || channel.guildId !== scope) channel = discord.addChannel({ id: scope });
      const there = members.get(scope);
      const users = [0, 1, 2, 3].map((seat) => {
        const stranger = () => ({ userId: discord.addUser().id, name: 'Guest', scope });
        return {
          ...(there[(4 * index + seat) % Math.max(there.length, 4 * TABLES_PER_CHANNEL)] ?? stranger()),
          channelId: channel.id,
          locale: 'en-US',
        };
      });
      return { id: addTable(discord, context, users), channel };
    });
  });
  close();
  return seeded.filter(({ channel }) => channel.guildId === guilds[0].id);
}

function addCareers(store, players, random) {
  for (const { scope, userId, name } of players) {
    const games = { games: 10, wins: 3 };
    const career = {
      ...careerOf(store, scope, null),
      all: games,
      rated: games,
      skill: { mu: 15 + 20 * random(), sigma: 5 },
    };
    store.names.set(scope, userId, name);
    saveCareer(store, scope, userId, career);
  }
}

/** The results are random, since playing a million runs would take minutes. The snapshot only takes up its room. */
function addRuns(context, players, random) {
  const { store, nowMs } = context;
  const { snapshot } = loadRun(store, startRun(context, players.at(-1), null).id);
  store.runs.forget(players.at(-1).scope, players.at(-1).userId);
  const count = players.length * RUNS_PER_PLAYER;
  for (let index = 0; index < count; index++) {
    const { scope, userId } = players[index % players.length];
    const atMs = Math.round(nowMs - HISTORY_MS * (1 - index / count));
    const kept = atMs > nowMs - (KEPT_DAYS - 1) * DAY_MS;
    const run = {
      scope,
      userId,
      startedAtMs: atMs,
      kind: 'rulebook',
      day: null,
      firstOfDay: 1,
      snapshot: kept ? snapshot : null,
    };
    const score = {
      runId: store.runs.add(run),
      relics: 5 * Math.floor(160 * random() * random()),
      survived: Number(random() < 0.1),
      endedAtMs: atMs,
    };
    store.runs.end(score.runId, {
      ...score,
      status: score.survived ? 'victory' : 'defeat',
      fatalCard: score.survived ? null : 'KS',
    });
    if (atMs > nowMs - 7 * DAY_MS) enterOnBoards(context, run, score);
    else
      for (const survivors of score.survived ? [false, true] : [false])
        store.bests.offer({ scope, survivors, period: 'all' }, userId, score);
  }
}

function addTable(discord, context, users) {
  const { store } = context;
  const [{ channelId, scope }] = users;
  store.channels.record({ id: channelId, scope, parentId: null, locale: '', pictures: true });
  const table = seatTable(context, users, settingsFor(store, scope, { rounds: 3, pace: 'slow' }));
  store.messages.add(boardMessage(table));
  attend(context, table, null);
  for (const { id, role } of store.messages.of(boardMessage(table).gameKey)) {
    const content = 'As the bot left it';
    const body = role.includes('board') ? { flags: 1 << 15, components: [{ type: 10, content }] } : { content };
    const headers = { authorization: `Bot ${discord.token}` };
    const posted = discord.request({ method: 'POST', path: `/channels/${channelId}/messages`, headers, body });
    store.messages.setDiscordId(id, posted.body.id);
    store.messages.markCurrent(id);
  }
  return table.id;
}
