import { type Night, stageOf } from '../../play/night/night.js';
import { makeButtonId } from '../button-id.js';
import { confirmation, notice } from '../notice.js';
import type { Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { nightScreen, tableName } from './night.js';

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
