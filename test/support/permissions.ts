import { BOT_PERMISSIONS } from '../../src/playground/stand-in/payloads.js';

/** The bot's usual permissions, less some. */
export const without = (...lost) => BOT_PERMISSIONS.filter((name) => !lost.includes(name));
