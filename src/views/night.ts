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
import type { NightAction } from './actions.js';
import { channelLink, fullTime, lines, liveTime, plainName, small } from './format.js';
import { confirmation, notice } from './notice.js';
import { houseRulesLine } from './onepath/house-rules.js';
import { paceName } from './onepath/lobby.js';
import { type Button, COLOURS, chunks, MENU_SIZE, makeButtonId, type Screen } from './screen.js';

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

function button({ id }: Night, action: NightAction, label: string, style?: Button['style']): Button {
  return { id: makeButtonId(action, { id }), label, style };
}

export function nightHead(
  { settings: { end, pace, rules } }: Pick<Night, 'settings'>,
  text: Text,
  title = text('night-title'),
): string {
  const length = 'rounds' in end && text('lobby-rounds', { rounds: end.rounds });
  const facts = ['One Path Ends', length, paceName(pace, text)].filter(Boolean).join(' · ');
  const house = houseRulesLine(rules, text);
  return lines(`## 🌙 ${title}`, small(facts), house && small(house));
}

function signUpScreen(night: Night, text: Text): Screen {
  const { entrants, startsAtMs, checkIn } = night;
  const names = namer(night, text);
  const [ready, awaited] = [1, 0].map((flag) => names(entrants.filter(({ checkedIn }) => checkedIn === flag)));
  const heats = heatsFor(entrants.length);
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
      [
        ...(checkIn === 'open' ? [button(night, 'night-enter', text('night-check-in'), 'main')] : []),
        button(night, 'night-join', text('night-join'), 'main'),
        button(night, 'night-leave', text('night-leave')),
      ],
      [
        button(night, 'night-start', text('night-start'), 'good'),
        button(night, 'night-remove', text('night-remove')),
        button(night, 'night-cancel', text('night-cancel')),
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
    if (!table.over) return lines(`🃏 ${title}`, players && small(players));
    return players
      ? `✅ ${title}\n${small(text('night-went-through', { names: players }))}`
      : `➖ ${title}\n${small(text('night-nobody-through'))}`;
  });
  return lines(...heats);
}

function finalLines(night: Night, text: Text): string {
  const finalists = namer(night, text)(withStanding(night, 'finalist', 'champion'));
  return night.final ? lines(`🏆 ${tableTitle(night, null, night.final, text)}`, finalists && small(finalists)) : '';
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
        button(night, 'night-table', text('night-my-table'), 'main'),
        button(night, 'night-time', text('night-call-time')),
        button(night, 'night-cancel', text('night-cancel')),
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
    return {
      colour: COLOURS.quiet,
      head: `🌙 ${text(`night-ending-${ending}`, { minSeats: MIN_SEATS, hours: SIGN_UP_MS / HOUR_MS })}`,
    };
  return stageOf(night) === 'sign-up' ? signUpScreen(night, text) : playScreen(night, text);
}

/** Tells a player where they play now, or why they do not. `seated` is whether they hold a seat at a table in play. */
export function ownTableScreen(night: Night, userId: string, seated: boolean, text: Text): Screen {
  const entrant = night.entrants.find((each) => each.userId === userId);
  if (!entrant) return notice(text('night-own-watching'));
  const heat = night.final ? null : entrant.heat;
  const table = heat === null ? night.final : night.heats[heat];
  const awaitsFinal = entrant.standing !== 'entered' && !night.final;
  const dropOut = button(night, 'night-drop', text('night-drop'));
  if (awaitsFinal) return { ...notice(text('night-own-through')), rows: [[dropOut]] };
  if (!table || !seated) return notice(text('night-own-out'));
  const name = tableName(night, heat, text);
  return notice(
    table.threadId
      ? text('night-own-in-thread', { link: `<#${table.threadId}>` })
      : text('night-own-in-place', { table: name }),
  );
}

/** For someone at a table that has ended, whose thread does not show the night's message. */
export function whatNextScreen(night: Night, userId: string, seated: boolean, text: Text): Screen {
  const screen = nightScreen(night, text);
  if (night.ending) return screen;
  const checkIn = night.checkIn === 'open' ? [button(night, 'night-enter', text('night-check-in'), 'main')] : [];
  if (stageOf(night) === 'sign-up') return { ...screen, rows: [checkIn] };
  return { ...ownTableScreen(night, userId, seated, text), body: screen.body };
}

/** The answer names the stage, so that one meant for the heats cannot end the final. */
export function timeQuestion(night: Night, seated: boolean, text: Text): Screen {
  const yes = {
    id: makeButtonId('night-time', { id: night.id, detail: stageOf(night) }),
    label: text('night-end-now'),
  };
  return confirmation(lines(text('night-time-question'), seated && text('night-time-cost')), yes, text);
}

export function dropQuestion({ id }: Night, text: Text): Screen {
  const yes = { id: makeButtonId('night-drop', { id, detail: 'yes' }), label: text('night-give-up-place') };
  return confirmation(text('night-drop-question'), yes, text);
}

/** The usual Cancel, which backs out of a question, would be ambiguous here. */
export function cancelQuestion({ id, weeklyId }: Night, seated: boolean, text: Text): Screen {
  const yes = { id: makeButtonId('night-cancel', { id, detail: 'yes' }), label: text('night-call-off') };
  const cost = lines(seated && text('seats-end-counts-as-leaving'), weeklyId !== null && text('weekly-goes-on'));
  return confirmation(lines(text('night-cancel-question'), cost), yes, text, {
    id: makeButtonId('cancel'),
    label: text('night-keep'),
  });
}

/** Tells a night's role that its sign-up is open. */
export function callScreen(night: Night, roleId: string, text: Text): Screen {
  const call = text('night-call', { when: night.startsAtMs ? fullTime(night.startsAtMs) : 'none' });
  const rows = [[button(night, 'night-enter', text('night-count-me-in'), 'main')]];
  return { colour: COLOURS.onePath, head: `🌙 <@&${roleId}> ${call}`, rows, ping: [], pingRole: roleId };
}

/** Names those who have yet to check in. An edit pings nobody again. Null once there are none. */
export function checkInScreen(night: Night, text: Text): Screen | null {
  const ping = night.entrants.flatMap(({ userId, checkedIn }) => (checkedIn || userId === null ? [] : userId));
  if (ping.length === 0) return null;
  return {
    colour: COLOURS.onePath,
    head: lines(`🌙 ${text('night-check-in-call')}`, ping.map((userId) => `<@${userId}>`).join(' ')),
    rows: [[button(night, 'night-enter', text('night-check-in'), 'main')]],
    ping,
  };
}

export function removalScreen({ id, entrants }: Night, text: Text): Screen {
  const options = entrants.flatMap(({ userId, name }) =>
    userId === null ? [] : { label: readableName(name), description: `ID ${userId}`, value: userId },
  );
  const menus = chunks(options, MENU_SIZE).map((some, index) => ({
    id: makeButtonId('night-remove', { id, detail: String(index) }),
    placeholder: text('boards-pick-player'),
    options: some,
  }));
  return { ...notice(text(menus.length > 0 ? 'night-remove-question' : 'night-nobody-to-remove')), rows: menus };
}
