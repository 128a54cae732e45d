import { readableName } from '../../names.js';
import type { Player } from '../../play/onepath/table.js';
import type { TableView } from '../../play/onepath/view.js';
import type { Hall, HeldTitle, TitleKind } from '../../play/server/boards.js';
import type { Text } from '../../text.js';
import { lines, plainName, small } from '../format.js';
import { pageButtons } from '../leaderboard.js';
import type { Honour } from '../pictures/picture.js';
import { button, COLOURS, makeButtonId, type Screen } from '../screen.js';

const ICONS = { night: '🌙', trail: '🥾', season: '⭐' } as const;
/** No name can hold it. */
const MARK = '🏅';

const honourOf = (kind: TitleKind): Honour => (kind === 'night' || kind === 'trail' ? kind : 'season');

/** What follows a reigning champion's name at a table. */
export function championMark({ champions }: TableView, player: Player): string {
  return player.kind === 'human' && champions.some((id) => id === player.userId) ? ` ${MARK}` : '';
}

function titleLine({ kind, event, date, name }: HeldTitle, text: Text): string {
  const day = new Date(date).toLocaleDateString(text.language, { dateStyle: 'medium', timeZone: 'UTC' });
  const title =
    kind === 'night' || kind === 'trail'
      ? text(`champions-${kind}`, { day })
      : text(`champions-${kind}`, { season: event });
  return `${ICONS[honourOf(kind)]} **${plainName(name)}** · ${title}`;
}

export function sharedHallScreen({ titles, reigning }: Hall, text: Text): Screen {
  const holders = (honour: Honour): string[] => [
    ...new Set(reigning.filter(({ kind }) => honourOf(kind) === honour).map(({ name }) => readableName(name))),
  ];
  const names = { night: holders('night'), trail: holders('trail'), season: holders('season') };
  return {
    colour: COLOURS.gold,
    head: `### ${text('champions-title')}`,
    picture: { picture: { kind: 'hall', names, language: text.language }, alt: text('champions-alt') },
    body: [
      lines(...titles.entries.map((title) => titleLine(title, text))) || text('champions-none'),
      small(text('champions-reign', { mark: MARK })),
    ],
  };
}

export function hallScreen(hall: Hall, text: Text): Screen {
  const { titles } = hall;
  const pages = pageButtons(titles, (id) => makeButtonId('champions', { id }), text);
  const share = button(text('common-share'), 'champions', { id: titles.page, detail: 'share' });
  return { ...sharedHallScreen(hall, text), rows: titles.entries.length > 0 ? [[...pages, share]] : [] };
}

/** For a player's stats. Empty if they have won nothing. */
export function titlesLine(kinds: readonly TitleKind[], text: Text): string {
  const honours = kinds.map(honourOf);
  const titles = [...new Set(honours)].map((honour) =>
    text(`champions-count-${honour}`, { count: honours.filter((each) => each === honour).length }),
  );
  return titles.length > 0 ? `${MARK} ${text('champions-titles', { titles })}` : '';
}
