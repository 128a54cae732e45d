import { makeButtonId } from '../button-id.js';
import { lines, small } from '../format.js';
import { type Block, COLOURS, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';

export const PAGES = ['server', 'games', 'rules', 'boards'] as const;
export type Page = (typeof PAGES)[number];

/** One page of the settings, with the buttons that turn to the others. */
export function settingsPage(open: Page, body: readonly Block[], { settings }: Text): Screen {
  const tabs = PAGES.map((page) => ({
    id: makeButtonId('settings-page', { detail: page }),
    label: settings.pages[page],
    style: page === open ? ('main' as const) : ('plain' as const),
  }));
  return {
    colour: COLOURS.gold,
    head: lines(`### ${settings.title}`, small(settings.about[open])),
    body,
    rows: [tabs],
  };
}

export function heading(title: string, note?: string): string {
  return lines(`**${title}**`, note && small(note));
}
