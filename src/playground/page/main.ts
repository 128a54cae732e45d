import type { Action, Update } from '../wire.js';
import { CommandBox } from './command-box.js';
import { byId } from './dom.js';
import { clearErrors, drawFrame, languageField, nameField, showError, showOffline } from './frame.js';
import { Log } from './log.js';
import { tickRelativeTimes } from './time.js';

const RECONNECT_MS = 1000;

const log = new Log();
const commandBox = new CommandBox(run);

function myId(): string | null {
  return new URLSearchParams(location.search).get('player');
}

function connect(): void {
  const query = new URLSearchParams(location.search);
  if (!query.has('language')) query.set('language', navigator.language);
  const socket = new WebSocket(`ws://${location.host}/live?${query}`);
  socket.addEventListener('open', () => showOffline(false));
  // oxlint-disable-next-line typescript/no-unsafe-argument -- both ends are compiled against the one Update type
  socket.addEventListener('message', ({ data }: MessageEvent<string>) => apply(JSON.parse(data)));
  socket.addEventListener('close', () => {
    showOffline(true);
    setTimeout(connect, RECONNECT_MS);
  });
}

function apply(update: Update): void {
  switch (update.kind) {
    case 'room':
      // The address names the player, so a reload or a restart keeps the tab's seat.
      history.replaceState(null, '', `/?player=${update.room.me.id}`);
      drawFrame(update.room);
      commandBox.commands = update.room.commands;
      return log.setPlayers(update.room.players);
    case 'history':
      return log.replaceAll(update.messages);
    case 'message': {
      const { id, isPrivate, used } = update.message;
      const isNewForMe = !log.has(id) && (isPrivate || used?.userId === myId());
      log.show(update.message);
      return isNewForMe ? log.scrollToBottom() : undefined;
    }
    case 'gone':
      return log.remove(update.id);
    case 'error':
      return showError(update.text);
  }
}

/** Resolves once the bot has answered, with whether it did. */
async function act(action: Action): Promise<boolean> {
  clearErrors();
  try {
    const response = await fetch(`/action?player=${myId()}`, { method: 'POST', body: JSON.stringify(action) });
    if (!response.ok) showError(await response.text());
    return response.ok;
  } catch {
    showOffline(true);
    return false;
  }
}

function run(line: string): Promise<boolean> {
  return act({ kind: 'command', line });
}

async function use(control: HTMLElement): Promise<void> {
  const { customId, fill, run: line, dismiss } = control.dataset;
  const messageId = control.closest('article')?.dataset.id ?? '';
  if (fill) commandBox.fill(fill.endsWith(':') ? fill : `${fill.trimEnd()} `);
  else if (line) await run(line);
  else if (dismiss) await act({ kind: 'dismiss', messageId });
  else if (customId && control.ariaBusy !== 'true') {
    const values = control instanceof HTMLSelectElement ? [control.value] : undefined;
    if (control instanceof HTMLSelectElement) control.selectedIndex = 0;
    control.ariaBusy = 'true';
    await act({ kind: 'tap', messageId, customId, values });
    control.ariaBusy = null;
  }
}

function saveProfile(event: Event): void {
  event.preventDefault();
  const locale = languageField.value === 'es-ES' ? 'es-ES' : 'en-US';
  void act({ kind: 'profile', name: nameField.value, locale });
}

document.addEventListener('click', ({ target }) => {
  const control = target instanceof Element && target.closest<HTMLElement>('button, [data-fill]');
  if (control) void use(control);
});
byId('messages', HTMLElement).addEventListener('change', ({ target }) => {
  if (target instanceof HTMLSelectElement) void use(target);
});
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  commandBox.fill('/');
});
for (const type of ['change', 'submit']) byId('profile', HTMLFormElement).addEventListener(type, saveProfile);
setInterval(tickRelativeTimes, 1000);
connect();
