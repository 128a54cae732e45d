import { onePathCommand, seatRefusals } from './command.js';
import { careers, lobby, seats } from './lobby.js';

export const LOBBY = { onePathCommand, seatRefusals, careers, lobby, seats };
