import type { REST } from 'discord.js';
import { COMMANDS } from '../../commands/index.js';
import {
  type Application,
  accountRest,
  checkAccount,
  explain,
  fetchApplication,
  hasUserInstalls,
  inviteLink,
  TAPS_GO_ELSEWHERE,
  userInstallAdvice,
} from '../discord/connection/account.js';
import { CommandList, isUninvited } from '../discord/connection/registration.js';
import { definitionsOf } from '../discord/incoming/command.js';
import { OperatorError } from '../problems.js';
import { backupDirOf, loadSettings, noToken, type Settings } from '../running/settings.js';
import { refuseStranger } from '../store/open.js';
import { check, checkBackups, checkDatabase, checkDecks, checkRunningBot, type Finding } from './doctor/machine.js';

/** It neither logs in nor changes the database or the commands, so it is safe beside a running bot. */
export async function doctor(channelId?: string): Promise<void> {
  const settings = await check('Settings', checkSettings);
  if (!settings) return;
  const { databasePath, token, apiUrl, guildId } = settings;
  const stored = await check('Database', () => checkDatabase(databasePath));
  await check('Backups', () => checkBackups(backupDirOf(settings, stored?.backupDir), databasePath, Date.now()));
  await check('Decks', () => checkDecks(settings.decksPath));
  await check('Bot', () => checkRunningBot(settings, stored));
  const rest = await check('Token', () => checkToken(token, apiUrl));
  if (!rest || !token) return;
  const application = await check('Application', () => checkApplication(rest, databasePath, stored?.ownerId ?? null));
  if (!application) return;
  const applicationId = application.id;
  await check('Commands', () => checkCommands(rest, application, guildId));
  if (channelId) {
    const { tryChannel } = await import('./doctor/channel.js');
    await tryChannel({ rest, account: { token, api: apiUrl }, applicationId, guildId, channelId });
  }
  console.log(`\nTo add the bot to a server, open ${inviteLink(applicationId, guildId)}`);
  console.log(userInstallAdvice(application, guildId));
}

function checkSettings(): Finding<Settings> {
  const value = loadSettings();
  return { text: value.warnings.join('\n') || 'All are valid.', note: value.warnings.length > 0, value };
}

async function checkToken(token: string | undefined, api: string | undefined): Promise<Finding<REST>> {
  if (!token) throw new OperatorError(`${noToken()}: put your bot's token in .env, as .env.example shows.`);
  const rest = accountRest({ token, api });
  const { shards, loginsLeft } = await checkAccount(rest);
  return { text: `Discord accepts it (shards: ${shards}, logins left today: ${loginsLeft}).`, value: rest };
}

async function checkApplication(rest: REST, path: string, ownerId: string | null): Promise<Finding<Application>> {
  const application = await fetchApplication(rest);
  refuseStranger(path, ownerId, application.id);
  if (application.interactions_endpoint_url) throw new OperatorError(TAPS_GO_ELSEWHERE);
  if (application.bot_require_code_grant) {
    throw new OperatorError('The invite link cannot work: turn off Requires OAuth2 Code Grant on the Bot page.');
  }
  return { text: `${application.name} (${application.id}).`, value: application };
}

async function checkCommands(rest: REST, application: Application, guildId: string | undefined): Promise<Finding> {
  const applicationId = application.id;
  const definitions = definitionsOf(COMMANDS, hasUserInstalls(application, guildId));
  const where = guildId ? `in server ${guildId}` : 'for every server';
  try {
    if (!(await new CommandList(rest, applicationId, guildId).matches(definitions))) {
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
