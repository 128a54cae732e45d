import { moveRefusals, playCommand } from './command.js';
import { hand, log } from './hand.js';
import { onePath, scores } from './table.js';

export const TABLE = { moveRefusals, playCommand, hand, log, onePath, scores };
