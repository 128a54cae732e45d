async function confirm(player, command, label) {
  await player.run(command);
  return player.tap(label);
}

export const leave = (player) => confirm(player, '/onepath leave', 'Leave game');
export const remove = (player, name) => confirm(player, `/onepath remove player:${name}`, 'Remove player');
export const end = (player) => confirm(player, '/onepath end', 'End table');
