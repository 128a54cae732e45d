import type { HostedGame } from '../../discord/hosted.js';
import { closeTablesIn, holdTablesIn } from '../../play/onepath/channel.js';
import { forgetAtTables } from '../../play/onepath/forget.js';
import { parseRole } from '../../play/onepath/messages.js';
import { type Think, tableSchedule } from '../../play/onepath/schedule.js';
import { threadSettled } from '../../play/onepath/threads.js';
import { drawTable } from './drawing.js';

export function hostedTables(think: Think): HostedGame {
  return {
    kind: 'table',
    countOpen: (store) => store.tables.countOpen(),
    setAside: (store, id) => store.tables.setAside(id),
    prune: (store, endedBeforeMs, limit) => store.tables.prune(endedBeforeMs, limit),
    forget: forgetAtTables,
    schedule: tableSchedule(think),
    channels: {
      hasOpen: (store, channelId) => store.tables.openIn(channelId).length > 0,
      close: closeTablesIn,
      hold: holdTablesIn,
    },
    draw: drawTable,
    pings: (role) => ['arrival', 'reminder'].includes(parseRole(role).kind),
    threadSettled,
  };
}
