import { tokenOf } from '../../src/playground/stand-in/interactions.js';
import { APPLICATION_ID } from '../../src/playground/stand-in/payloads.js';
import { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { VirtualClock } from '../support/virtual-clock.js';

export const V2 = 32768;
export const EPHEMERAL = 64;
export const COMMANDS_PATH = `/applications/${APPLICATION_ID}/commands`;

export const text = (content) => ({ type: 10, content });
export const button = (custom_id, more = {}) => ({ type: 2, style: 1, label: custom_id, custom_id, ...more });
export const row = (...components) => ({ type: 1, components });
export const gallery = (name) => ({ type: 12, items: [{ media: { url: `attachment://${name}` }, description: name }] });
export const v2 = (...components) => ({ flags: V2, components });
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const file = (name, size = 4) => ({ name, data: Buffer.alloc(size, 1) });

export function menu(values, more = {}) {
  return { type: 3, custom_id: 'menu', options: values.map((value) => ({ label: value, value })), ...more };
}

export const GAME = {
  name: 'game',
  description: 'A game',
  description_localizations: { 'es-ES': 'Un juego' },
  options: [
    {
      type: 1,
      name: 'start',
      description: 'Start a game',
      options: [
        { type: 4, name: 'rounds', description: 'How many rounds', min_value: 1, max_value: 20 },
        { type: 5, name: 'private', description: 'Only for you' },
        { type: 6, name: 'player', description: 'Who with' },
        { type: 3, name: 'pace', description: 'How fast', choices: [{ name: 'Quick pace', value: 'quick' }] },
      ],
    },
    { type: 1, name: 'break', description: 'Send something that Discord refuses' },
    { type: 1, name: 'ignore', description: 'Get no answer' },
  ],
};

/** A guild with one channel, two users and `/game`, and shorthand for the bot's requests. */
export function scene(options = {}) {
  const clock = new VirtualClock();
  const discord = new StandIn({ clock, ...options });
  const guild = discord.addGuild();
  const channel = discord.addChannel(guild);
  const [ana, ben] = ['Ana', 'Ben'].map((name) => discord.addUser({ name }));
  const headers = { authorization: `Bot ${discord.token}` };
  const api = (method, path, body, files) => discord.request({ method, path, headers, body, files });
  api('PUT', COMMANDS_PATH, [GAME]);
  const dispatches = [];
  discord.events.on('dispatch', (dispatch) => dispatches.push(dispatch));
  const hook = (interaction) => `/webhooks/${APPLICATION_ID}/${tokenOf(interaction)}`;
  return {
    clock,
    discord,
    guild,
    channel,
    ana,
    ben,
    api,
    dispatches,
    start: (where = channel) => discord.command(ana, where, '/game start'),
    seen: (user, where = channel) => discord.messages(user, where),
    post: (body, files, where = channel) => api('POST', `/channels/${where.id}/messages`, body, files),
    edit: ({ body: { channel_id, id } }, body, files) =>
      api('PATCH', `/channels/${channel_id}/messages/${id}`, body, files),
    answer: (interaction, type, data, query = '') =>
      api('POST', `/interactions/${interaction.id}/${tokenOf(interaction)}/callback${query}`, { type, data }),
    followUp: (interaction, body) => api('POST', hook(interaction), body),
    byToken: (method, interaction, id, body) => api(method, `${hook(interaction)}/messages/${id}`, body),
  };
}

export const outcome = ({ status, body }) => (status < 300 ? 'ok' : `${status} ${body.code}`);
