import { HOUR_MS, MINUTE_MS } from '../clock.js';
import { MIN_SEATS } from '../games/onepath/rules.js';
import { readableName } from '../names.js';
import { HEAT_SIZE, heatsFor, MAX_ENTRANTS, placesFrom } from '../play/night/bracket.js';
import {
  CHECK_IN_MS,
  type Entrant,
  type Night,
  type NightTable,
  stageOf,
  tableName,
  withStanding,
} from '../play/night/night.js';
import { SIGN_UP_MS } from '../play/night/sign-up.js';
import type { Text } from '../text.js';
import { channelLink, facts, fullTime, lines, liveTime, plainName, small } from './format.js';
import { confirmation, notice } from './notice.js';
import { houseRulesLine } from './onepath/house-rules.js';
import { endName, paceName } from './onepath/lobby.js';
import { type Button, button, COLOURS, chunks, MENU_SIZE, menu, row, type Screen } from './screen.js';

/** Escaping can double a name, and 48 of those would leave no room in the message for the rest. */
const ROOM_FOR_NAMES = 2400;
const SHORT_NAME = 20;

/** Writes some of a night's players on a line. */
function namer({ entrants }: Night, text: Text): (players: readonly Entrant[]) => string {
  const crowded = entrants.map(({ name }) => plainName(name)).join('').length > ROOM_FOR_NAMES;
  const shown = ({ userId, name }: Entrant): string => {
    if (userId === null) return text('seats-former-player');
    const letters = Array.from(name);
    return plainName(crowded && letters.length > SHORT_NAME ? `${letters.slice(0, SHORT_NAME).join('')}…` : name);
  };
  return (players) => players.map(shown).join(' · ');
}

function checkInButton({ id }: Night, text: Text): Button {
  return button(text('night-check-in'), 'night-enter', { id, style: 'main' });
}

/** The usual Cancel, which backs out of a question, would be ambiguous in one about calling a night off. */
export function keepButton(text: Text): Button {
  return button(text('night-keep'), 'cancel');
}

export function nightHead(
  { settings: { end, pace, rules } }: Pick<Night, 'settings'>,
  text: Text,
  title = text('night-title'),
): string {
  const about = facts('One Path Ends', 'rounds' in end && endName(end, text), paceName(pace, text));
  return lines(`## 🌙 ${title}`, small(about), small(houseRulesLine(rules, text)));
}

function signUpScreen(night: Night, text: Text): Screen {
  const { id, entrants, startsAtMs, checkIn } = night;
  const names = namer(night, text);
  const [ready, awaited] = [1, 0].map((flag) => names(entrants.filter(({ checkedIn }) => checkedIn === flag)));
  const heats = heatsFor(entrants.length);
  const join = button(text('night-join'), 'night-join', { id, style: 'main' });
  const start = button(text('night-start'), 'night-start', { id, style: 'good' });
  const when =
    startsAtMs &&
    lines(
      text('night-starts-at', { countdown: liveTime(startsAtMs) }),
      small(fullTime(startsAtMs)),
      checkIn !== 'none' && small(text(`night-check-in-${checkIn}`, { minutes: CHECK_IN_MS / MINUTE_MS })),
    );
  return {
    colour: COLOURS.onePath,
    head: nightHead(night, text),
    body: [
      when || text('night-starts-on-tap'),
      lines(
        text('night-players', { players: entrants.length, most: MAX_ENTRANTS }),
        ready && `✅ ${ready}`,
        awaited && `${checkIn === 'open' ? '⏳ ' : ''}${awaited}`,
        entrants.length === 0 && text('night-nobody-yet'),
      ),
      lines(
        small(
          heats > 1
            ? `${text('night-heats', { heats })} ${text('night-through', { places: placesFrom(heats) })}`
            : text('night-one-table', { heatSize: HEAT_SIZE }),
        ),
        small(text('night-learn')),
      ),
    ],
    rows: [
      row(checkIn === 'open' && checkInButton(night, text), join, button(text('night-leave'), 'night-leave', { id })),
      [
        start,
        button(text('night-remove'), 'night-remove', { id }),
        button(text('night-cancel'), 'night-cancel', { id }),
      ],
    ],
  };
}

/** A mention shows its thread's name. The result stays after the threads have gone, and so it links by name. */
function tableTitle(night: Night, heat: number | null, { threadId }: NightTable, text: Text): string {
  const name = tableName(night, heat, text);
  if (!threadId) return `**${name}**`;
  return night.ending ? `**${channelLink(name, night.scope, threadId)}**` : `<#${threadId}>`;
}

/** Who is at each heat or, once it is over, who went through. */
function heatLines(night: Night, text: Text): string {
  const names = namer(night, text);
  const finalists = withStanding(night, 'finalist', 'champion');
  const heats = night.heats.map((table, heat) => {
    const title = tableTitle(night, heat, table, text);
    const players = names((table.over ? finalists : night.entrants).filter((entrant) => entrant.heat === heat));
    if (!table.over) return lines(`🃏 ${title}`, small(players));
    if (!players) return lines(`➖ ${title}`, small(text('night-nobody-through')));
    return lines(`✅ ${title}`, small(text('night-went-through', { names: players })));
  });
  return lines(...heats);
}

function finalLines(night: Night, text: Text): string {
  const finalists = namer(night, text)(withStanding(night, 'finalist', 'champion'));
  return night.final ? lines(`🏆 ${tableTitle(night, null, night.final, text)}`, small(finalists)) : '';
}

function playScreen(night: Night, text: Text): Screen {
  const qualifying = `${text('night-through', { places: placesFrom(night.heats.length) })} ${text('night-ties')}`;
  const limit = text('night-time-limit', { countdown: liveTime(night.deadlineMs) });
  return {
    colour: COLOURS.onePath,
    head: nightHead(night, text),
    body: [heatLines(night, text), finalLines(night, text), small(night.final ? limit : `${qualifying} ${limit}`)],
    rows: [
      [
        button(text('night-my-table'), 'night-table', { id: night.id, style: 'main' }),
        button(text('night-call-time'), 'night-time', { id: night.id }),
        button(text('night-cancel'), 'night-cancel', { id: night.id }),
      ],
    ],
  };
}

function resultScreen(night: Night, text: Text): Screen {
  const winners = withStanding(night, 'champion');
  const tables = [finalLines(night, text), heatLines(night, text)];
  if (winners.length === 0)
    return { colour: COLOURS.quiet, head: lines(nightHead(night, text), text('night-no-champion')), body: tables };
  const [champions, players] = [winners.length, night.entrants.length];
  const names = winners.map(({ userId, name }) => (userId === null ? text('seats-former-player') : plainName(name)));
  return {
    colour: COLOURS.gold,
    head: lines(
      `## 🏆 ${text('night-champions', { names, champions })}`,
      small(night.final ? text('night-summary', { players }) : text('night-lone-qualifier')),
    ),
    picture: {
      picture: { kind: 'champion', champions, players, language: text.language },
      alt: text('night-trophy', { champions, players }),
    },
    body: tables,
  };
}

/** A night's own message, from its sign-up to its champion. */
export function nightScreen(night: Night, text: Text): Screen {
  const { ending } = night;
  if (ending === 'played') return resultScreen(night, text);
  if (ending)
    return notice(`🌙 ${text(`night-ending-${ending}`, { minSeats: MIN_SEATS, hours: SIGN_UP_MS / HOUR_MS })}`);
  return stageOf(night) === 'sign-up' ? signUpScreen(night, text) : playScreen(night, text);
}

/** Tells a player where they play now, or why they do not. `seated` is whether they hold a seat at a table in play. */
export function ownTableScreen(night: Night, userId: string, seated: boolean, text: Text): Screen {
  const entrant = night.entrants.find((each) => each.userId === userId);
  if (!entrant) return notice(text('night-own-watching'));
  const heat = night.final ? null : entrant.heat;
  const table = heat === null ? night.final : night.heats[heat];
  const awaitsFinal = entrant.standing !== 'entered' && !night.final;
  const dropOut = button(text('night-drop'), 'night-drop', { id: night.id });
  if (awaitsFinal) return { ...notice(text('night-own-through')), rows: [[dropOut]] };
  if (!table || !seated) return notice(text('night-own-out'));
  if (table.threadId) return notice(text('night-own-in-thread', { link: `<#${table.threadId}>` }));
  return notice(text('night-own-in-place', { table: tableName(night, heat, text) }));
}

/** For someone at a table that has ended, whose thread does not show the night's message. */
export function whatNextScreen(night: Night, userId: string, seated: boolean, text: Text): Screen {
  const screen = nightScreen(night, text);
  if (night.ending) return screen;
  const checkIn = row(night.checkIn === 'open' && checkInButton(night, text));
  if (stageOf(night) === 'sign-up') return { ...screen, rows: [checkIn] };
  return { ...ownTableScreen(night, userId, seated, text), body: screen.body };
}

/** The answer names the stage, so that one meant for the heats cannot end the final. */
export function timeQuestion(night: Night, seated: boolean, text: Text): Screen {
  const yes = button(text('night-end-now'), 'night-time', { id: night.id, detail: stageOf(night) });
  return confirmation(lines(text('night-time-question'), seated && text('night-time-cost')), yes, text);
}

export function dropQuestion({ id }: Night, text: Text): Screen {
  const yes = button(text('night-give-up-place'), 'night-drop', { id, detail: 'yes' });
  return confirmation(text('night-drop-question'), yes, text);
}

export function cancelQuestion({ id, weeklyId }: Night, seated: boolean, text: Text): Screen {
  const yes = button(text('night-call-off'), 'night-cancel', { id, detail: 'yes' });
  const cost = lines(seated && text('seats-end-counts-as-leaving'), weeklyId !== null && text('weekly-goes-on'));
  return confirmation(lines(text('night-cancel-question'), cost), yes, text, keepButton(text));
}

/** Tells a night's role that its sign-up is open. */
export function callScreen(night: Night, roleId: string, text: Text): Screen {
  const call = text('night-call', { when: night.startsAtMs ? fullTime(night.startsAtMs) : 'none' });
  const rows = [[button(text('night-count-me-in'), 'night-enter', { id: night.id, style: 'main' })]];
  return { colour: COLOURS.onePath, head: `🌙 <@&${roleId}> ${call}`, rows, ping: [], pingRole: roleId };
}

/** Names those who have yet to check in. An edit pings nobody again. Null once there are none. */
export function checkInScreen(night: Night, text: Text): Screen | null {
  const ping = night.entrants.flatMap(({ userId, checkedIn }) => (checkedIn || userId === null ? [] : userId));
  if (ping.length === 0) return null;
  return {
    colour: COLOURS.onePath,
    head: lines(`🌙 ${text('night-check-in-call')}`, ping.map((userId) => `<@${userId}>`).join(' ')),
    rows: [[checkInButton(night, text)]],
    ping,
  };
}

export function removalScreen({ id, entrants }: Night, text: Text): Screen {
  const options = entrants.flatMap(({ userId, name }) =>
    userId === null ? [] : { label: readableName(name), description: `ID ${userId}`, value: userId },
  );
  const menus = chunks(options, MENU_SIZE).map((some, index) =>
    menu(text('boards-pick-player'), 'night-remove', some, { id, detail: String(index) }),
  );
  return { ...notice(text(menus.length > 0 ? 'night-remove-question' : 'night-nobody-to-remove')), rows: menus };
}
