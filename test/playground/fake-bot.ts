import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { Client, GatewayIntentBits } from 'discord.js';
import { onTestFinished } from 'vitest';
import { startPlayground } from '../../src/playground/playground.js';
import { VirtualClock } from '../support/virtual-clock.js';
import { button, EPHEMERAL, GAME, gallery, menu, row, text, V2, v2 } from './scene.js';

const markdown = (commandId) => `## The table
-# Small print
**Bold**, *slanted*, \`code\`, snake_case_name and \\*not slanted\\*
> A quote with a [link](https://example.invalid/rules) and [no link](javascript:void)
- One item
- Another, for </game start:${commandId}>`;

export function picture(count) {
  const canvas = createCanvas(800, 320);
  Object.assign(canvas.getContext('2d'), { fillStyle: `hsl(${count * 70}, 40%, 45%)` }).fillRect(0, 0, 800, 320);
  return { name: 'table.png', attachment: canvas.toBuffer('image/png') };
}

function board({ user, member, client }, count, note) {
  const thumbnail = { type: 11, media: { url: 'attachment://table.png' }, description: 'A thumbnail' };
  const options = [
    { label: 'Apple', value: 'apple', description: 'Crisp', emoji: { name: '🍎' } },
    { label: 'Pear', value: 'pear', description: 'Soft' },
  ];
  const components = [
    { type: 9, components: [text(markdown(client.application.commands.cache.first().id))], accessory: thumbnail },
    gallery('table.png'),
    text(`Count ${count} by <@${user.id}> (${member.displayName}), ${note}, due <t:${Date.UTC(2030, 0, 1) / 1000}:R>`),
    { type: 9, components: [text('Yours alone')], accessory: button('secret', { label: 'Secret', style: 2 }) },
    row(
      button(`count:${count + 1}`, { label: 'Count', emoji: { name: '🎲' } }),
      button('yes', { label: 'Yes, and on a line of its own', style: 3 }),
      button('no', { label: 'No', style: 4 }),
      button('off', { label: 'Off', style: 2, disabled: true }),
    ),
    row(
      menu([], { options, placeholder: 'Fruit: choose whichever one you would most like to carry on the long road' }),
    ),
    { type: 13, file: { url: 'attachment://record.txt' } },
  ];
  const files = [picture(count), { name: 'record.txt', attachment: Buffer.from('the record') }];
  return { ...v2({ type: 17, accent_color: 0xe9b44c, components }), files, allowedMentions: { parse: [] } };
}

const ANYWHERE = { integration_types: [0, 1], contexts: [0, 1, 2] };
const COMMANDS = [
  GAME,
  {
    name: 'echo',
    description: 'Send a file back',
    options: [{ type: 11, name: 'file', description: 'Any' }],
    ...ANYWHERE,
  },
  { type: 2, name: 'Wave', ...ANYWHERE },
];

async function respond(interaction) {
  if (interaction.isUserContextMenuCommand()) {
    await interaction.reply(`Waved at ${interaction.targetUser.displayName} in context ${interaction.context}`);
  } else if (interaction.commandName === 'echo') {
    const { name, url } = interaction.options.getAttachment('file');
    const files = [{ name, attachment: Buffer.from(await (await fetch(url)).arrayBuffer()) }];
    await interaction.reply({ ...v2({ type: 13, file: { url: `attachment://${name}` } }), files });
  } else if (interaction.isChatInputCommand()) {
    const { options, locale, memberPermissions } = interaction;
    if (options.getSubcommand() === 'break') await interaction.reply(v2(row(button('twin'), button('twin'))));
    if (options.getSubcommand() !== 'start') return;
    const given = options.data[0].options.map(({ name, value }) => `${name}=${value}`);
    const note = [locale, memberPermissions.has('ManageGuild') ? 'moderator' : 'member', ...given].join(' ');
    await interaction.reply(board(interaction, 0, note));
  } else if (interaction.customId === 'secret') {
    const components = [text(`Secret of ${interaction.member.displayName}`), gallery('table.png')];
    await interaction.reply({ flags: V2 | EPHEMERAL, components, files: [picture(3)] });
  } else {
    const count = Number(interaction.customId.split(':')[1] ?? 0);
    await interaction.update(board(interaction, count, `picked ${interaction.values ?? 'nothing'}`));
  }
}

export function freshStatePath() {
  const folder = mkdtempSync(join(tmpdir(), 'viajero-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'data', 'playground.json');
}

/** A playground with a small bot logged in, whose `/game start` shows one of every component. */
export async function startWithBot({ statePath = freshStatePath(), port = 0, movePortIfBusy = false } = {}) {
  const clock = new VirtualClock();
  const playground = await startPlayground({ port, movePortIfBusy, statePath, clock, suggestions: ['/game start'] });
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: playground.apiUrl } });
  client.on('interactionCreate', (interaction) => void respond(interaction).catch(() => {}));
  let stopping;
  const stop = () => (stopping ??= client.destroy().then(() => playground.close()));
  onTestFinished(stop);
  await Promise.all([once(client, 'clientReady'), client.login(playground.token)]);
  await client.application.commands.set(COMMANDS);
  return {
    ...playground,
    movable: playground.clock,
    port: Number(new URL(playground.url).port),
    statePath,
    clock,
    client,
    stop,
  };
}
