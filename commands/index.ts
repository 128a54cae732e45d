import type { Command } from '../src/discord/incoming/command.js';
import { onepath } from './onepath.js';
import { sendero } from './sendero.js';
import { viajero } from './viajero.js';

export const COMMANDS: readonly Command[] = [sendero, onepath, viajero];
