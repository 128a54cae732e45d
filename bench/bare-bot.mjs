// The yardstick: discord.js, answering each tap with the next of the answers that it was handed.
import { Client, Events, GatewayIntentBits } from 'discord.js';

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
let answers = [];
let next = 0;

process.on('message', (message) => {
  if (message.ask !== 'load') return;
  answers = message.answers;
  process.send({});
});
client.on(Events.InteractionCreate, (interaction) => {
  const { data, files } = answers[next++ % answers.length];
  const uploads = files.map(({ name, data }) => ({
    name,
    attachment: Buffer.from(data.buffer, data.byteOffset, data.length),
  }));
  void interaction.update({ flags: data.flags, components: data.components, files: uploads });
});
client.once(Events.ClientReady, () => console.log('The bare bot is ready'));
await client.login(process.env.DISCORD_TOKEN);
