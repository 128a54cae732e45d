import { onePathCommand, seatRefusals } from './command.js';
import { careers, lobby, seats, waiting } from './lobby.js';
import { result } from './result.js';

export const LOBBY = { onePathCommand, seatRefusals, careers, lobby, result, seats, waiting };
