import { DAY_MS, MINUTE_MS } from '../clock.js';
import { MOST_THIN_NIGHTS, type Weekly } from '../play/night/weekly.js';
import type { Text } from '../text.js';
import { facts, fullTime, heading, lines, small } from './format.js';
import { keepButton, nightHead } from './night.js';
import { confirmation, notice } from './notice.js';
import { type Block, type Button, button, COLOURS, type Screen } from './screen.js';
import { zoneLabel } from './server/settings.js';

/** A weekly night, and when the next one starts. */
export interface WeeklyView extends Weekly {
  readonly nextMs: number;
}

/** For a date in days since 1970. */
export function weekdayName(date: number, { language }: Text): string {
  return new Date(date * DAY_MS).toLocaleDateString(language, { weekday: 'long', timeZone: 'UTC' });
}

function habit({ date, minutes }: Weekly, text: Text): string {
  const time = new Date(minutes * MINUTE_MS).toLocaleTimeString(text.language, { timeStyle: 'short', timeZone: 'UTC' });
  return text('weekly-every', { day: weekdayName(date, text), time });
}

function nextLine({ nextMs }: WeeklyView, text: Text): string {
  return text('weekly-next', { when: fullTime(nextMs) });
}

function buttons({ id }: Weekly, text: Text): Button[] {
  return [button(text('weekly-skip'), 'weekly-skip', { id }), button(text('weekly-end'), 'weekly-end', { id })];
}

export function weeklyScreen(weekly: WeeklyView, text: Text): Screen {
  const { ending, zone, nextMs, roleId } = weekly;
  if (ending) return notice(`🌙 ${text(`weekly-ending-${ending}`, { nights: MOST_THIN_NIGHTS })}`);
  return {
    colour: COLOURS.onePath,
    head: nightHead(weekly, text, text('weekly-title')),
    body: [
      heading(habit(weekly, text), zoneLabel(zone, nextMs, text)),
      lines(nextLine(weekly, text), small(text('weekly-sign-up', { role: roleId ? `<@&${roleId}>` : 'none' }))),
    ],
    rows: [buttons(weekly, text)],
  };
}

/** A server's weekly nights, in its settings. */
export function weeklySettings(weeklies: readonly WeeklyView[], text: Text): Block[] {
  if (weeklies.length === 0) return [text('weekly-how')];
  return weeklies.flatMap((weekly) => [
    heading(`🌙 ${habit(weekly, text)}`, facts(`<#${weekly.channelId}>`, nextLine(weekly, text))),
    buttons(weekly, text),
  ]);
}

/** The answer names the night, so that a second one cannot skip the week after. */
export function skipQuestion({ id, nextMs }: WeeklyView, text: Text): Screen {
  const yes = button(text('weekly-skip-it'), 'weekly-skip', { id, detail: String(nextMs) });
  return confirmation(text('weekly-skip-question', { when: fullTime(nextMs) }), yes, text, keepButton(text));
}

export function endQuestion({ id }: Weekly, text: Text): Screen {
  const yes = button(text('weekly-end-it'), 'weekly-end', { id, detail: 'yes' });
  return confirmation(text('weekly-end-question'), yes, text, keepButton(text));
}
