import { randomUUID } from 'node:crypto';
import { DiscordAPIError, type REST } from 'discord.js';
import { Locale, Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import { systemClock } from '../../clock.js';
import { type Account, ask, explain } from '../../discord/connection/account.js';
import { CommandList } from '../../discord/connection/command-list.js';
import { Ids } from '../../discord/outgoing/components.js';
import { createHttp } from '../../discord/outgoing/http.js';
import { Payloads } from '../../discord/outgoing/payload.js';
import { PictureCache } from '../../discord/outgoing/picture-cache.js';
import { OperatorError } from '../../operator-error.js';
import { paint } from '../../views/pictures/paint.js';
import { stopSignal } from '../host.js';
import { createLogger } from '../logger.js';
import { check, type Finding, say } from './check.js';
import { everyScreen } from './screens.js';
import { Trial } from './trial.js';

const LANGUAGES = { English: Locale.EnglishUS, Spanish: Locale.SpanishLATAM } as const;
const channelSchema = z.object({ name: z.string().nullish(), guild_id: z.string().optional() });
const emojisSchema = z.object({ items: z.array(z.object({ id: z.string(), name: z.string() })) });

interface Target {
  readonly rest: REST;
  readonly account: Account;
  readonly applicationId: string;
  /** Where the commands are registered, if in one server. */
  readonly guildId: string | undefined;
  readonly channelId: string;
}

/** Posts every kind of screen in a real channel, edits one, and deletes them all, even after Ctrl+C. */
export async function tryChannel(target: Target): Promise<void> {
  const guildId = await check('Channel', () => checkChannel(target));
  const ids = guildId && (await check('Emojis', () => learnIds(target)));
  if (!guildId || !ids) return;
  // A clock with no timers, since nobody here waits for a picture with three seconds to spare.
  const pictures = new PictureCache(
    async (picture) => paint(picture),
    { ...systemClock, after: () => () => {} },
    randomUUID(),
  );
  const trial = new Trial(createHttp(target.account), new Payloads(ids, pictures), systemClock, target.channelId);
  const stopped = stopSignal();
  try {
    const posted = await check('Screens', () => postAll(trial, { ...target, guildId }, ids.userId, stopped));
    if (posted) await check('Edit', () => checkEdit(trial));
  } finally {
    await check('Clean-up', async () => {
      const faults = await trial.deleteAll();
      if (faults.length > 0) throw new OperatorError(faults.join('\n'));
      return { text: 'Every message that was posted has been deleted.' };
    });
  }
}

/** Gives the id of the channel's server. */
async function checkChannel({ rest, channelId }: Target): Promise<Finding<string>> {
  try {
    const { name, guild_id: value } = channelSchema.parse(await rest.get(Routes.channel(channelId)));
    if (value)
      return { text: `Trying every kind of screen in #${name}. That takes a minute or two, and pings nobody.`, value };
  } catch (error) {
    if (!(error instanceof DiscordAPIError) || error.status === 401) throw explain(error, rest);
    throw new OperatorError(
      `The bot cannot see channel ${channelId}: ${error.message} (code ${error.code}). Check the id, and give it View Channel there.`,
    );
  }
  throw new OperatorError(`${channelId} is a direct message: name a channel of a server.`);
}

/** Screens show the bot's own emojis and commands by id, and Discord checks those. */
async function learnIds({ rest, applicationId, guildId }: Target): Promise<Finding<Ids>> {
  const value = new Ids();
  value.userId = (await ask(rest, Routes.user(), z.object({ id: z.string() }))).id;
  const { items } = await ask(rest, Routes.applicationEmojis(applicationId), emojisSchema);
  for (const { name, id } of items) value.emojis.set(name, id);
  // The Commands line has reported any failure to read them.
  const commands = await new CommandList(rest, applicationId, guildId).ids().catch(() => []);
  for (const { name, id } of commands) value.commands.set(name, id);
  if (items.length > 0) return { text: `The application has ${items.length}.`, value };
  return { note: true, text: 'None is uploaded yet, so they go untried: start the bot once first.', value };
}

async function postAll(
  trial: Trial,
  { guildId, channelId }: { readonly guildId: string; readonly channelId: string },
  botId: string,
  stopped: AbortSignal,
): Promise<Finding<boolean>> {
  const logger = createLogger({ logLevel: 'error' });
  let [tried, taken] = [0, 0];
  for (const [language, locale] of Object.entries(LANGUAGES)) {
    for (const { name, screen } of await everyScreen({ guildId, channelId, locale }, botId, Date.now(), logger)) {
      if (stopped.aborted) throw new OperatorError(`Stopped after ${tried}.`);
      const fault = await trial.post(screen);
      tried += 1;
      if (fault) say('FAIL', 'Screen', `${name}, in ${language}: ${fault}.`);
      else taken += 1;
    }
  }
  return { text: `Discord took ${taken} of ${tried}, in English and Spanish.`, note: taken < tried, value: true };
}

async function checkEdit(trial: Trial): Promise<Finding> {
  const fault = await trial.editKeepingPicture();
  if (!fault) return { text: 'A message kept its picture through an edit.' };
  throw new OperatorError(
    `A message did not keep its picture through an edit: ${fault}. If Discord refuses that, the bot uploads each picture again.`,
  );
}
