import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { REST } from 'discord.js';
import { Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import { COMMANDS } from '../../commands/index.js';
import { accountRest, ask, checkAccount, explain, inviteLink } from '../discord/connection/account.js';
import { CommandList, isUninvited } from '../discord/connection/command-list.js';
import { OperatorError } from '../operator-error.js';
import { reading } from '../store/backup.js';
import { explained, IN_MEMORY } from '../store/file.js';
import { MIGRATIONS } from '../store/migrate.js';
import { loadSettings, noToken } from './settings.js';

const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  bot_require_code_grant: z.boolean().optional(),
  interactions_endpoint_url: z.string().nullish(),
});

/** What a check saw, and what the next one needs. A `note` is nothing that keeps the bot from working. */
interface Finding<Value = undefined> {
  readonly text: string;
  readonly note?: boolean;
  readonly value?: Value;
}

/** Only reads: it neither logs in nor changes the database or the commands, so it is safe beside a running bot. */
export async function doctor(): Promise<void> {
  const settings = await check('Settings', () => ({ text: 'All are valid.', value: loadSettings() }));
  if (!settings) return;
  const { databasePath, token, apiUrl, guildId } = settings;
  await check('Database', () => checkDatabase(databasePath));
  const rest = await check('Token', () => checkToken(token, apiUrl));
  if (!rest) return;
  const applicationId = await check('Application', () => checkApplication(rest));
  if (!applicationId) return;
  await check('Commands', () => checkCommands(rest, applicationId, guildId));
  console.log(`\nTo add the bot to a server, open ${inviteLink(applicationId, guildId)}`);
}

async function check<Value>(
  subject: string,
  examine: () => Finding<Value> | Promise<Finding<Value>>,
): Promise<Value | undefined> {
  const say = (verdict: string, text: string): void => console.log(`${verdict.padEnd(6)}${subject.padEnd(13)}${text}`);
  try {
    const { text, note, value } = await examine();
    say(note ? 'note' : 'ok', text);
    return value;
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    say('FAIL', error.message);
    process.exitCode = 1;
    return undefined;
  }
}

function checkDatabase(path: string): Finding {
  if (path === IN_MEMORY) return { note: true, text: 'It is in memory, so every game is lost when the bot stops.' };
  explained('write', path, () => {
    let folder = dirname(path);
    while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
    if (!statSync(folder).isDirectory()) throw new OperatorError(`${folder} is not a folder: change DATABASE_PATH.`);
    for (const needed of [folder, path, `${path}.lock`].filter(existsSync)) accessSync(needed, constants.W_OK);
  });
  const version = existsSync(path) ? reading(path, (_db, found) => found) : 0;
  if (version === 0) return { text: `${path} will be created at the first start.` };
  if (version < MIGRATIONS.length) return { note: true, text: `The next start will back up and upgrade ${path}.` };
  return { text: `${path} is sound (version ${version}, ${(statSync(path).size / 1e6).toFixed(1)} MB).` };
}

async function checkToken(token: string | undefined, api: string | undefined): Promise<Finding<REST>> {
  if (!token) throw new OperatorError(`${noToken()}: put your bot's token in .env, as .env.example shows.`);
  const rest = accountRest({ token, api });
  const { shards, loginsLeft } = await checkAccount(rest);
  return { text: `Discord accepts it (shards: ${shards}, logins left today: ${loginsLeft}).`, value: rest };
}

async function checkApplication(rest: REST): Promise<Finding<string>> {
  const application = await ask(rest, Routes.currentApplication(), applicationSchema);
  if (application.interactions_endpoint_url) {
    throw new OperatorError(
      'Discord sends every tap elsewhere: clear Interactions Endpoint URL on the General Information page.',
    );
  }
  if (application.bot_require_code_grant) {
    throw new OperatorError('The invite link cannot work: turn off Requires OAuth2 Code Grant on the Bot page.');
  }
  return { text: `${application.name} (${application.id}).`, value: application.id };
}

async function checkCommands(rest: REST, applicationId: string, guildId: string | undefined): Promise<Finding> {
  const where = guildId ? `in server ${guildId}` : 'for every server';
  try {
    if (!(await new CommandList(rest, applicationId, guildId).matches(COMMANDS.map(({ definition }) => definition)))) {
      return { note: true, text: `They are missing or out of date ${where}: the next start registers them.` };
    }
    if (guildId && !(await new CommandList(rest, applicationId, undefined).matches([]))) {
      return { note: true, text: 'They are also registered for every server: the next start removes those.' };
    }
    return { text: `They are up to date ${where}.` };
  } catch (error) {
    if (!isUninvited(error)) throw explain(error, rest);
    throw new OperatorError(`The bot is not ${where}: open the link below, or correct DISCORD_GUILD_ID.`);
  }
}
