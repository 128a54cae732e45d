import { arrivals, Crowd, controlsLike } from '../crowd.mjs';
import { compared, counted, percentile, rounded } from '../figures.mjs';
import { withHall } from '../hall.mjs';

const WARM_UP_S = 20;
const MEASURE_S = 60;
const ANSWERS_KEPT = 500;

export const title = 'Tap to answer, against a bare discord.js bot';

export async function measure(options) {
  const ours = await withHall(options, (hall) => viajero(hall, options));
  const bare = await withHall(options, (hall) => bareBot(hall, options, ours.answers));
  const line = (name, share, most) =>
    compared(name, percentile(ours.times, share), percentile(bare.times, share), { unit: 'ms', most });
  const bytes = ({ data, files }) => JSON.stringify(data).length + (files[0]?.data.length ?? 0);
  const meanKb = ours.answers.reduce((sum, answer) => sum + bytes(answer), 0) / ours.answers.length / 1000;
  return {
    lines: [line('p50', 0.5, 2), line('p99', 0.99, 3)],
    notes: [
      `${counted(ours.times.length)} taps over ${options.tables} tables made ${counted(ours.moves)} moves and ${counted(ours.requests)} requests.`,
      `Answers averaged ${rounded(meanKb)} kB; ${ours.answers.length} of ${ours.seen} sampled were replayed by the bare bot, ${ours.answers.filter(({ files }) => files.length > 0).length} with a picture.`,
      `Viajero: ${ours.load}.`,
      `Bare: ${bare.load}.`,
    ],
  };
}

async function viajero(hall, { tables, rate, length }) {
  const { discord } = hall;
  await hall.start();
  const crowd = new Crowd(hall);
  await crowd.open(tables);
  await crowd.play(rate, WARM_UP_S * length);
  const answers = [];
  let seen = 0;
  hall.server.intercept = ({ path, body, files = [] }, proceed) => {
    if (path.includes('/callback') && answers.length < ANSWERS_KEPT) {
      seen += 1;
      // Copied first, because the stand-in fills in what it is given.
      if (body.data) answers.push({ data: structuredClone(body.data), files });
    }
    return proceed();
  };
  const [moves, requests] = [hall.storedMoves(), discord.counts.requests];
  const result = await hall.metered(async () => ({ times: await crowd.play(rate, MEASURE_S * length) }));
  return { ...result, answers, seen, moves: hall.storedMoves() - moves, requests: discord.counts.requests - requests };
}

async function bareBot(hall, { tables, rate, length }, recorded) {
  const { discord } = hall;
  // An answer that keeps its picture cites one that only the original message held.
  const answers = recorded.map(({ data, files }) => {
    const [container] = data.components;
    const components = container.components.filter(({ items }) => !items || files.length > 0);
    return { data: { ...data, components: [{ ...container, components }] }, files };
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
