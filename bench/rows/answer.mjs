import { arrivals, Crowd, controlsLike } from '../crowd.mjs';
import { buildEarlier } from '../earlier.mjs';
import { compared, counted, percentile } from '../figures.mjs';
import { withHall } from '../hall.mjs';

const WARM_UP_S = 20;
const MEASURE_S = 40;
const ANSWERS_KEPT = 500;

export const title = 'The work for each move, against earlier code; and tap to answer, against a bare discord.js bot';

export async function measure(options) {
  const ours = await withHall(options, (hall) => viajero(hall, options));
  const build = buildEarlier(options.folder, options.against);
  const earlier = await withHall({ ...options, build, profile: null }, (hall) => viajero(hall, options));
  const bare = await withHall({ ...options, profile: null }, (hall) => bareBot(hall, options, ours));
  const cpu = ({ cpuMs, moves }) => cpuMs / moves;
  const kb = ({ bytes, times }) => bytes / times.length / 1000;
  const time = (name, share, yardstick) =>
    compared(name, percentile(ours.times, share), percentile(yardstick.times, share), 'ms');
  const work = ({ times, moves, requests, load }) =>
    `${counted(times.length)} taps made ${counted(moves)} moves and ${counted(requests)} requests; ${load}.`;
  return {
    lines: [
      compared('Processor time a move, against earlier code', cpu(ours), cpu(earlier), 'ms'),
      compared('Bytes sent a tap, against earlier code', kb(ours), kb(earlier), 'kB'),
      time('Tap to answer, p50, against earlier code', 0.5, earlier),
      time('Tap to answer, p99, against earlier code', 0.99, earlier),
      time('Tap to answer, p50, against the bare bot', 0.5, bare),
      time('Tap to answer, p99, against the bare bot', 0.99, bare),
    ],
    notes: [`Viajero: ${work(ours)}`, `Earlier: ${work(earlier)}`, `Bare: ${bare.load}.`],
  };
}

async function viajero(hall, { tables, rate, length }) {
  const { discord } = hall;
  await hall.start();
  await hall.emojisUploaded();
  const crowd = new Crowd(hall);
  await crowd.open(tables);
  await crowd.play(rate, WARM_UP_S * length);
  const answers = [];
  let bytes = 0;
  hall.server.intercept = ({ path, body, files = [] }, proceed) => {
    bytes += Buffer.byteLength(JSON.stringify(body ?? '')) + files.reduce((sum, { data }) => sum + data.length, 0);
    // Copied first, because the stand-in fills in what it is given.
    if (path.includes('/callback') && body.data && answers.length < ANSWERS_KEPT)
      answers.push({ data: structuredClone(body.data), files });
    return proceed();
  };
  const [moves, requests] = [hall.storedMoves(), discord.counts.requests];
  const result = await hall.metered(async () => ({ times: await crowd.play(rate, MEASURE_S * length) }));
  return {
    ...result,
    answers,
    emojis: discord.state.emojis,
    bytes,
    moves: hall.storedMoves() - moves,
    requests: discord.counts.requests - requests,
  };
}

async function bareBot(hall, { tables, rate, length }, { answers: recorded, emojis }) {
  const { discord } = hall;
  discord.state.emojis = emojis;
  // An answer that keeps its picture cites one that only the original message held.
  const answers = recorded.map(({ data, files }) => {
    const [container] = data.components;
    const components = container.components.filter(({ items }) => !items || files.length > 0);
    return { data: { flags: data.flags & ~64, components: [{ ...container, components }] }, files };
  });
  const guild = discord.addGuild();
  const user = discord.addUser();
  const messages = Array.from({ length: tables }, () => {
    const channelId = discord.addChannel(guild).id;
    const { data, files } = answers[0];
    const headers = { authorization: `Bot ${discord.token}` };
    const { body } = discord.request({
      method: 'POST',
      path: `/channels/${channelId}/messages`,
      headers,
      body: data,
      files,
    });
    return { id: body.id, channelId };
  });
  await hall.start({ file: './bare-bot.mjs' });
  await hall.ask('load', { answers });
  let next = 0;
  const tap = async () => {
    const message = discord.current(messages[next++ % tables]);
    return (await hall.use(user, message, controlsLike(message, /./)[0])).ms;
  };
  await arrivals(rate, WARM_UP_S * length, tap);
  return hall.metered(async () => ({ times: await arrivals(rate, MEASURE_S * length, tap) }));
}
