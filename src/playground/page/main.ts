import type { Action, Update } from '../wire.js';
import { CommandBox } from './command-box.js';
import { ask, askValues, findSelect } from './controls.js';
import { byId, el } from './dom.js';
import { clearErrors, drawClock, languageField, nameField, showError, showFull, showOffline } from './frame.js';
import { clock, nameOf, tickRelativeTimes } from './markdown.js';
import { View } from './view.js';

const RECONNECT_MS = 1000;

let view: View | undefined;
const commandBox = new CommandBox(() => view?.commands.filter(({ isOnMenu }) => !isOnMenu) ?? [], run);
let isTurnedAway = false;

function connect(): void {
  const query = new URLSearchParams(location.search);
  if (!query.has('language')) query.set('language', navigator.language);
  const socket = new WebSocket(`ws://${location.host}/live?${query}`);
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
      clock.aheadMs = update.room.aheadMs;
      showOffline(update.room.isBotAway);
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
async function act(action: Action, file?: File): Promise<boolean> {
  clearErrors();
  try {
    const json = JSON.stringify(action);
    const query = new URLSearchParams({
      player: view?.room.me.id ?? '',
      ...(file && { file: file.name, action: json }),
    });
    const response = await fetch(`/action?${query}`, { method: 'POST', body: file ?? json });
    if (!response.ok) showError(await response.text());
    return response.ok;
  } catch {
    showOffline(true);
    return false;
  }
}

function run(line: string, file?: File): Promise<boolean> {
  return act({ kind: 'line', channelId: view?.channel?.id ?? '', line }, file);
}

function go(channelId: string): void {
  byId('people', HTMLElement).togglePopover(false);
  view?.go(channelId);
  byId('title', HTMLElement).focus();
}

async function use(control: HTMLElement): Promise<void> {
  const { customId, channel, fill, run: line, dismiss, person } = control.dataset;
  const hours = Number(control.dataset.hours);
  const messageId = control.closest('article')?.dataset.id ?? '';
  if (control.ariaBusy === 'true') return;
  if (fill) commandBox.fill(fill.endsWith(':') ? fill : `${fill.trimEnd()} `);
  else if (channel) go(channel);
  else if (line) await run(line);
  else if (dismiss) await act({ kind: 'dismiss', messageId });
  else if (person && view) await openMenu(person, view);
  else if (hours === 1 || hours === 24 || hours === 168) await actBy(control, { kind: 'wait', hours });
  else if (customId) {
    const values = await valuesFrom(control, messageId, customId);
    if (values !== null) await actBy(control, { kind: 'tap', messageId, customId, values });
  }
}

async function actBy(control: HTMLElement, action: Action): Promise<void> {
  control.ariaBusy = 'true';
  await act(action);
  control.ariaBusy = null;
}

async function openMenu(targetId: string, { commands, room, channel }: View): Promise<void> {
  byId('people', HTMLElement).togglePopover(false);
  const offered = commands.filter(({ isOnMenu }) => isOnMenu);
  const buttons = offered.map(({ name, description }) =>
    el('button', { class: 'button primary', value: name }, description),
  );
  const name = await ask(nameOf(targetId, room), buttons);
  if (name) await act({ kind: 'menu', channelId: channel?.id ?? '', name, targetId });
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
  void act({ kind: 'profile', name: nameField.value, locale: languageField.value });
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
for (const tick of [tickRelativeTimes, drawClock]) setInterval(tick, 1000);
connect();
