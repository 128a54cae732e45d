import { COMMANDS } from '../../commands/index.js';
import { definitionsOf } from '../../src/discord/incoming/command.js';
import { readFailure } from '../../src/discord/rest/http.js';
import { APPLICATION_ID, BOT_USER, guildPayload, hasBot } from '../../src/playground/stand-in/payloads.js';

/** Hands one of the bot's requests to the stand-in without a socket, and reads the answer as the real client does. */
export function deliver(discord, { method, route, asBot, query, body, files }) {
  const search = query ? `?${new URLSearchParams(query).toString()}` : '';
  const headers = asBot ? { authorization: `Bot ${discord.token}` } : {};
  const path = route.replace('%40original', '@original') + search;
  const response = discord.request({ method, path, headers, body: body && JSON.parse(JSON.stringify(body)), files });
  if (response.status < 300) return { kind: 'done', body: response.body };
  return readFailure(response.status, response.headers['retry-after'], response.body);
}

export function registerCommands(discord) {
  const body = definitionsOf(COMMANDS, discord.userInstalls);
  return deliver(discord, { method: 'PUT', route: `/applications/${APPLICATION_ID}/commands`, asBot: true, body });
}

/** Gives the bot a new gateway session without a socket. Returns a function that ends it. */
export function connect(discord, bot) {
  const receive = ({ type, data }) => bot.receive({ op: 0, s: 0, t: type, d: data });
  const guilds = [...discord.state.guilds.values()].filter(hasBot);
  const listed = guilds.map(({ id }) => ({ id, unavailable: true }));
  receive({ type: 'READY', data: { user: BOT_USER, application: { id: APPLICATION_ID }, guilds: listed } });
  for (const guild of guilds) {
    if (guild.status === 'joined') receive({ type: 'GUILD_CREATE', data: guildPayload(discord.state, guild) });
  }
  discord.events.on('dispatch', receive);
  bot.setConnected(true);
  return () => {
    discord.events.off('dispatch', receive);
    bot.setConnected(false);
  };
}
