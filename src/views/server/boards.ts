import type { People, Person } from '../../play/server/boards.js';
import type { Text } from '../../text.js';
import { heading, plainName } from '../format.js';
import { confirmation } from '../notice.js';
import {
  type Button,
  button,
  COLOURS,
  MENU_SIZE,
  type Menu,
  makeButtonId,
  menu,
  type Row,
  type Screen,
} from '../screen.js';
import { settingsPage } from './settings.js';

/** A stretch of the players, who are sorted by name. */
export interface Range {
  readonly from: number;
  readonly size: number;
}

export function parseRange(value: string): Range {
  const [from = 0, size = 0] = value.split('+').map(Number);
  return { from, size };
}

/** A label is never markdown, but it cannot be empty. */
const labelOf = (player: Person | undefined): string => player?.name.trim() || '?';

/** A menu of players or, where there are too many for one, of stretches of the alphabet that lead to them. */
function playerMenu(players: People, from: number, text: Text): Menu {
  if (players.length <= MENU_SIZE) {
    const options = players.slice(0, MENU_SIZE).map((player) => ({
      label: labelOf(player),
      description: `ID ${player.userId}`,
      value: player.userId,
    }));
    return menu(text('boards-pick-player'), 'strike-pick', options);
  }
  let size = MENU_SIZE;
  while (size * MENU_SIZE < players.length) size *= MENU_SIZE;
  const labelAt = (index: number): string => labelOf(players.slice(index, index + 1)[0]);
  const options = Array.from({ length: Math.ceil(players.length / size) }, (_, index) => ({
    label: `${labelAt(index * size)} … ${labelAt(Math.min((index + 1) * size, players.length) - 1)}`,
    value: `${from + index * size}+${size}`,
  }));
  return menu(text('boards-pick-range'), 'strike-range', options);
}

/** `news` says what the last tap did. */
export function boardsPage(players: People, range: Range | null, news: string, text: Text): Screen {
  if (players.length === 0) return settingsPage('boards', [news, text('boards-empty')], text);
  // The boards may have shrunk since the stretch was offered.
  const stretch = range && range.from < players.length && range.size > 0 ? range : null;
  // Discord's own menu can be searched by typing, but lists only those who are still members.
  const members: Row = {
    id: makeButtonId('strike-pick', { detail: 'member' }),
    placeholder: text('boards-pick-member'),
    of: 'members',
    picked: [],
  };
  const body = [
    news,
    heading(text('boards-strike-title'), text('boards-strike-note')),
    playerMenu(stretch ? players.slice(stretch.from, stretch.from + stretch.size) : players, stretch?.from ?? 0, text),
    players.length > MENU_SIZE ? members : [],
    heading(text('boards-season-title'), text('boards-season-note')),
    [button(text('boards-new-season'), 'new-season', { style: 'danger' })],
  ];
  return settingsPage('boards', body, text);
}

/** Unlike other questions, these lead back to the settings. */
function question(head: string, yes: Button, text: Text): Screen {
  const back = button(text('common-cancel'), 'settings-page', { detail: 'boards' });
  return confirmation(head, yes, text, back);
}

export function strikeQuestion({ userId, name }: Person, text: Text): Screen {
  const yes = button(text('boards-strike'), 'strike', { detail: userId });
  return question(text('boards-strike-question', { name: plainName(name) }), yes, text);
}

export function seasonQuestion(season: number, text: Text): Screen {
  const yes = button(text('boards-start-season'), 'new-season', { id: season, detail: 'yes' });
  return question(text('boards-season-question'), yes, text);
}

/** Leaves room under Discord's limit for emojis and commands, which grow when they are sent. */
const POST_SIZE = 3000;

/** The final boards as the texts of one message or, with long names, a few. */
export function seasonPosts(paragraphs: readonly string[], text: Text): string[] {
  const posts: string[] = [];
  let post = text('boards-season-over');
  for (const paragraph of paragraphs.filter(Boolean)) {
    const fits = post.length + paragraph.length < POST_SIZE;
    if (!fits) posts.push(post);
    post = fits ? `${post}\n\n${paragraph}` : paragraph;
  }
  return [...posts, post];
}

export function seasonScreen(post: string): Screen {
  return { colour: COLOURS.gold, head: post };
}
