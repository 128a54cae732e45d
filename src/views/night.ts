import { SECOND_MS } from '../clock.js';
import {
  type Entrant,
  heatsFor,
  MAX_ENTRANTS,
  type Night,
  type NightTable,
  placesFrom,
  stageOf,
  withStanding,
} from '../play/night/night.js';
import { TURN_MS } from '../play/onepath/table.js';
import { lines, liveTime, plainName, small } from './format.js';
import { confirmation, notice } from './notice.js';
import { houseRulesLine } from './onepath/house-rules.js';
import { type Button, COLOURS, makeButtonId, type Screen } from './screen.js';
import type { NightAction } from './server/settings.js';
import type { Text } from './text/text.js';

/** Escaping can double a name, and 48 of those would leave no room in the message for the rest. */
const ROOM_FOR_NAMES = 2400;
const SHORT_NAME = 20;

/** Writes some of a night's players on a line. */
function namer({ entrants }: Night): (players: readonly Entrant[]) => string {
  const crowded = entrants.map(({ name }) => plainName(name)).join('').length > ROOM_FOR_NAMES;
  const shown = ({ name }: Entrant): string => {
    const letters = Array.from(name);
    return plainName(crowded && letters.length > SHORT_NAME ? `${letters.slice(0, SHORT_NAME).join('')}…` : name);
  };
  return (players) => players.map(shown).join(' · ');
}

export function tableName({ heats }: Night, heat: number | null, { night: words }: Text): string {
  if (heat !== null) return words.heat(heat + 1);
  return heats.length > 0 ? words.final : words.onlyTable;
}

function button({ id }: Night, action: NightAction, label: string, style?: Button['style']): Button {
  return { id: makeButtonId(action, { id }), label, style };
}

function head({ settings: { end, pace, rules } }: Night, text: Text): string {
  const length = 'rounds' in end && text.lobby.rounds(end.rounds);
  const facts = ['One Path Ends', length, text.lobby.paces[pace](TURN_MS[pace])].filter(Boolean).join(' · ');
  const house = houseRulesLine(rules, text);
  return lines(`## 🌙 ${text.night.title}`, small(facts), house && small(house));
}

function signUpScreen(night: Night, text: Text): Screen {
  const { entrants, startsAtMs } = night;
  const words = text.night;
  const heats = heatsFor(entrants.length);
  const when =
    startsAtMs && lines(words.startsAt(liveTime(startsAtMs)), small(`<t:${Math.ceil(startsAtMs / SECOND_MS)}:f>`));
  return {
    colour: COLOURS.onePath,
    head: head(night, text),
    body: [
      when || words.startsOnTap,
      lines(words.players(entrants.length, MAX_ENTRANTS), namer(night)(entrants) || words.nobodyYet),
      lines(
        small(heats > 1 ? `${words.heats(heats)} ${words.through(placesFrom(heats))}` : words.oneTable),
        small(words.learn),
      ),
    ],
    rows: [
      [
        button(night, 'night-join', words.join, 'main'),
        button(night, 'night-leave', words.leave),
        button(night, 'night-start', words.start, 'good'),
        button(night, 'night-cancel', words.cancel),
      ],
    ],
  };
}

/** A link shows its thread's name. The result stays after the threads have gone, and so it names them too. */
function tableTitle(night: Night, heat: number | null, { threadId }: NightTable, text: Text): string {
  const name = `**${tableName(night, heat, text)}**`;
  if (!threadId) return name;
  return night.ending ? `${name} <#${threadId}>` : `<#${threadId}>`;
}

/** Who is at each heat or, once it is over, who went through. */
function heatLines(night: Night, text: Text): string {
  const names = namer(night);
  const finalists = withStanding(night, 'finalist', 'champion');
  const heats = night.heats.map((table, heat) => {
    const title = tableTitle(night, heat, table, text);
    const players = names((table.over ? finalists : night.entrants).filter((entrant) => entrant.heat === heat));
    if (!table.over) return lines(`🃏 ${title}`, players && small(players));
    return players
      ? `✅ ${title}\n${small(text.night.wentThrough(players))}`
      : `➖ ${title}\n${small(text.night.nobodyThrough)}`;
  });
  return lines(...heats);
}

function finalLines(night: Night, text: Text): string {
  const finalists = namer(night)(withStanding(night, 'finalist', 'champion'));
  return night.final ? lines(`🏆 ${tableTitle(night, null, night.final, text)}`, finalists && small(finalists)) : '';
}

function playScreen(night: Night, text: Text): Screen {
  const words = text.night;
  const qualifying = `${words.through(placesFrom(night.heats.length))} ${words.ties}`;
  const limit = words.timeLimit(liveTime(night.deadlineMs));
  return {
    colour: COLOURS.onePath,
    head: head(night, text),
    body: [heatLines(night, text), finalLines(night, text), small(night.final ? limit : `${qualifying} ${limit}`)],
    rows: [
      [
        button(night, 'night-table', words.myTable, 'main'),
        button(night, 'night-time', words.callTime),
        button(night, 'night-cancel', words.cancel),
      ],
    ],
  };
}

function resultScreen(night: Night, text: Text): Screen {
  const words = text.night;
  const winners = withStanding(night, 'champion');
  const tables = [finalLines(night, text), heatLines(night, text)];
  if (winners.length === 0)
    return { colour: COLOURS.quiet, head: lines(head(night, text), words.noChampion), body: tables };
  const [champions, players] = [winners.length, night.entrants.length];
  const names = winners.map(({ name }) => plainName(name));
  return {
    colour: COLOURS.gold,
    head: lines(`## 🏆 ${words.champions(names)}`, small(night.final ? words.summary(players) : words.loneQualifier)),
    picture: {
      picture: { kind: 'champion', champions, players, language: text.language },
      alt: words.trophy(champions, players),
    },
    body: tables,
  };
}

/** A night's one public message, from its sign-up to its champion. */
export function nightScreen(night: Night, text: Text): Screen {
  const { ending } = night;
  if (ending === 'played') return resultScreen(night, text);
  if (ending) return { colour: COLOURS.quiet, head: `🌙 ${text.night.endings[ending]}` };
  return stageOf(night) === 'sign-up' ? signUpScreen(night, text) : playScreen(night, text);
}

/** Tells a player where they play now, or why they do not. */
export function ownTableScreen(night: Night, userId: string, text: Text): Screen {
  const words = text.night.own;
  const entrant = night.entrants.find((each) => each.userId === userId);
  if (!entrant) return notice(words.watching);
  const heat = night.final ? null : entrant.heat;
  const table = heat === null ? night.final : night.heats[heat];
  const finalist = entrant.standing !== 'entered';
  if (!table || table.over || (night.final && !finalist)) return notice(finalist ? words.through : words.out);
  const name = tableName(night, heat, text);
  return notice(table.threadId ? words.inThread(name, `<#${table.threadId}>`) : words.inPlace(name));
}

/** For someone at a table that has ended, whose thread does not show the night's message. */
export function whatNextScreen(night: Night, userId: string, text: Text): Screen {
  const screen = nightScreen(night, text);
  if (night.ending) return screen;
  return { ...ownTableScreen(night, userId, text), body: screen.body };
}

/** The answer names the stage, so that one meant for the heats cannot end the final. */
export function timeQuestion(night: Night, text: Text): Screen {
  const yes = { id: makeButtonId('night-time', { id: night.id, detail: stageOf(night) }), label: text.night.endNow };
  return confirmation(text.night.timeQuestion, yes, text);
}

/** The usual Cancel, which backs out of a question, would be ambiguous here. */
export function cancelQuestion({ id }: Night, text: Text): Screen {
  const words = text.night;
  const yes = { id: makeButtonId('night-cancel', { id, detail: 'yes' }), label: words.callOff };
  return confirmation(words.cancelQuestion, yes, text, { id: makeButtonId('cancel'), label: words.keep });
}
