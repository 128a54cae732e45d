/** For each player. */
export const MAX_COMMANDS_PER_MINUTE = 60;
/** How many games and public messages one player may open, by command or by button. */
export const MAX_OPENINGS_PER_MINUTE = 12;
