import type { Command } from '../../src/discord/incoming/command.js';

export const NIGHT_COMMANDS: Command['subcommands'] = {};
