import type { Action, Update } from '../wire.js';
import { CommandBox } from './command-box.js';
import { askValues, findSelect } from './controls.js';
import { byId } from './dom.js';
import { clearErrors, languageField, nameField, showError, showFull, showOffline } from './frame.js';
import { tickRelativeTimes } from './markdown.js';
import { View } from './view.js';

const RECONNECT_MS = 1000;

const commandBox = new CommandBox(run);
let view: View | undefined;
let isTurnedAway = false;

function connect(): void {
  const query = new URLSearchParams(location.search);
  if (!query.has('language')) query.set('language', navigator.language);
  const socket = new WebSocket(`ws://${location.host}/live?${query}`);
  socket.addEventListener('open', () => showOffline(false));
  // oxlint-disable-next-line typescript/no-unsafe-argument -- both ends are compiled against the one Update type
  socket.addEventListener('message', ({ data }: MessageEvent<string>) => apply(JSON.parse(data)));
  socket.addEventListener('close', () => {
    if (isTurnedAway) return;
    showOffline(true);
    setTimeout(connect, RECONNECT_MS);
  });
}

function apply(update: Update): void {
  switch (update.kind) {
    case 'full':
      isTurnedAway = true;
      return showFull(update.text, update.players);
    case 'room':
      view ??= new View(update.room);
      commandBox.commands = update.room.commands;
      return view.setRoom(update.room);
    case 'history':
      return view?.setHistory(update.messages);
    case 'message':
      return view?.show(update.message);
    case 'gone':
      return view?.remove(update.id);
    case 'error':
      return showError(update.text);
  }
}

/** Resolves once the bot has answered, with whether it did. */
async function act(action: Action): Promise<boolean> {
  clearErrors();
  try {
    const response = await fetch(`/action?player=${view?.room.me.id}`, {
      method: 'POST',
      body: JSON.stringify(action),
    });
    if (!response.ok) showError(await response.text());
    return response.ok;
  } catch {
    showOffline(true);
    return false;
  }
}

function run(line: string): Promise<boolean> {
  return act({ kind: 'line', channelId: view?.channel?.id ?? '', line });
}

function go(channelId: string): void {
  byId('people', HTMLElement).togglePopover(false);
  view?.go(channelId);
  byId('title', HTMLElement).focus();
}

async function use(control: HTMLElement): Promise<void> {
  const { customId, channel, fill, run: line, dismiss } = control.dataset;
  const messageId = control.closest('article')?.dataset.id ?? '';
  if (fill) commandBox.fill(fill.endsWith(':') ? fill : `${fill.trimEnd()} `);
  else if (channel) go(channel);
  else if (line) await run(line);
  else if (dismiss) await act({ kind: 'dismiss', messageId });
  else if (customId && control.ariaBusy !== 'true') {
    const values = await valuesFrom(control, messageId, customId);
    if (values === null) return;
    control.ariaBusy = 'true';
    await act({ kind: 'tap', messageId, customId, values });
    control.ariaBusy = null;
  }
}

/** What was picked from a menu: undefined for a button, and null if the player backs out. */
async function valuesFrom(
  control: HTMLElement,
  messageId: string,
  customId: string,
): Promise<string[] | null | undefined> {
  if (control instanceof HTMLSelectElement) {
    const { value } = control;
    control.selectedIndex = 0;
    return [value];
  }
  const select = findSelect(view?.messages.get(messageId)?.components ?? [], customId);
  return select && view ? askValues(select, view.room) : undefined;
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
byId('fill', HTMLFormElement).addEventListener('submit', (event) => {
  event.preventDefault();
  void act({ kind: 'fill', channelId: view?.channel?.id ?? '', count: Number(byId('count', HTMLInputElement).value) });
});
setInterval(tickRelativeTimes, 1000);
connect();
