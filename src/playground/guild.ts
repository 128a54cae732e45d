import { isSpanish } from './errors.js';
import { BOT_PERMISSIONS, type Permission } from './stand-in/permissions.js';
import type { StandIn } from './stand-in/stand-in.js';
import type { Channel, User } from './stand-in/state.js';

export const MAX_PLAYERS = 12;
const MAX_THREADS = 30;
const CHANNEL_NAMES = ['playground', 'lounge'];
const MODERATOR: readonly Permission[] = ['ManageGuild', 'ManageEvents', 'ManageMessages'];

/** Sets up the playground's one server, or brings a saved one up to date. */
export function furnish(standIn: StandIn): void {
  const [guild = standIn.addGuild({ name: 'Playground' })] = standIn.state.guilds.values();
  const channels = [...standIn.state.channels.values()];
  for (const name of CHANNEL_NAMES) {
    const channel = channels.find((each) => each.name === name && !each.thread) ?? standIn.addChannel(guild, name);
    standIn.setBotPermissions(channel, BOT_PERMISSIONS);
  }
  const [first] = playersOf(standIn);
  if (first) standIn.setPermissions(first, MODERATOR);
  standIn.events.on('channels', () => dropIdlestThread(standIn));
}

/** Bounds the saved file. */
function dropIdlestThread(standIn: StandIn): void {
  const threads = [...standIn.state.channels.values()].filter(({ thread }) => thread);
  const activeMs = ({ thread }: Channel): number => thread?.activeMs ?? 0;
  const [idlest] = threads.sort((one, other) => activeMs(one) - activeMs(other));
  if (idlest && threads.length > MAX_THREADS) standIn.deleteChannel(idlest);
}

/** The users whom a tab can play. The first is the moderator. */
export function playersOf(standIn: StandIn): User[] {
  return [...standIn.state.users.values()].filter(({ isScripted }) => !isScripted);
}

/** A tab that names nobody is the first player. One that names a stranger is a new player, or null if there is no room. */
export function playerFor(standIn: StandIn, playerId: string, language: string): User | null {
  const players = playersOf(standIn);
  const known = players.find(({ id }) => id === playerId || playerId === '');
  if (known || players.length >= MAX_PLAYERS) return known ?? null;
  const [word, locale] = isSpanish(language) ? ['Jugador', 'es-ES'] : ['Player', 'en-US'];
  return standIn.addUser({
    name: `${word} ${players.length + 1}`,
    locale,
    permissions: players.length > 0 ? [] : MODERATOR,
  });
}
