import type { Handler } from '../../discord/hosted.js';
import { type Answer, acknowledge, guarded, reply } from '../../discord/incoming/answer.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import { giveHint } from '../../play/onepath/hint.js';
import { handsOf, hasLiveHand } from '../../play/onepath/messages.js';
import { comeBack, pickUpCards, readOn, submit } from '../../play/onepath/moves.js';
import { recordOfTable } from '../../play/onepath/record.js';
import { humanOf, isPaused, seatedHuman, type Table } from '../../play/onepath/table.js';
import { moverOf } from '../../play/onepath/turn.js';
import { Refusal } from '../../play/refusal.js';
import { notice } from '../../views/notice.js';
import { NEXT, parseRequest } from '../../views/onepath/choices.js';
import type { TableAction } from '../../views/onepath/table-actions.js';
import { sendRecord } from '../record.js';
import { isBuried, openHand, ownHand } from './own-hand.js';
import { PAGE_BUTTONS } from './pages.js';
import { atTable } from './seating.js';
import { SOLO_BUTTONS } from './solo.js';

/** Whether the player's hand now has buttons that a second tap could press unseen. */
function asksAgain(table: Table, { user }: Interaction): boolean {
  const mover = table.play && moverOf(table, table.play);
  if (table.ending || mover?.kind === 'deal') return true;
  return mover?.kind === 'human' && mover.human.userId === user.userId;
}

/** Does what a tap on a hand asks, and shows the hand. A guard belongs to one message, so one that needs it stays put. */
function onHand(interaction: Interaction, table: Table, act: () => void): Answer {
  // Answering on a public message would put the hand there.
  if (!interaction.tappedInPrivate) throw new Refusal('illegal-move');
  if (interaction.tooSoon) return acknowledge();
  const refresh = (): Answer => interaction.refresh(ownHand(interaction, table));
  // Play asks whose hands are live, so a hand that may not be takes this tap's token first.
  const inPlace = isBuried(interaction, table) ? null : refresh();
  act();
  return asksAgain(table, interaction) ? guarded(inPlace ?? refresh()) : (inPlace ?? openHand(interaction, table));
}

export function showCards(interaction: Interaction, table: Table): Answer {
  const { context, user } = interaction;
  const sawScores = hasLiveHand(context, table, user.userId);
  const answer = openHand(interaction, table);
  pickUpCards(context, table, user, sawScores);
  return answer;
}

function resume(interaction: Interaction, table: Table): Answer {
  const { context, user, text } = interaction;
  if (interaction.tappedInPrivate) {
    return onHand(interaction, table, () => seatedHuman(table, user.userId) && comeBack(context, table, user));
  }
  if (isPaused(table) && table.latecomers.some(({ userId }) => userId === user.userId)) {
    return reply(notice(text.onePath.resumeLater));
  }
  const answer = showCards(interaction, table);
  comeBack(context, table, user);
  return answer;
}

export const TABLE_BUTTONS: Readonly<Record<TableAction, Handler>> = {
  ...PAGE_BUTTONS,
  ...SOLO_BUTTONS,
  hand: atTable((interaction, table) => {
    if (humanOf(table, interaction.user.userId)) return showCards(interaction, table);
    throw new Refusal(table.ending ? 'table-over' : table.nightId === null ? 'not-seated' : 'only-watching');
  }),
  resume: atTable(resume),
  move: atTable((interaction, table, { revision, detail }) =>
    onHand(interaction, table, () => {
      const { context, user } = interaction;
      if (detail === NEXT) return readOn(context, table, user, revision);
      const request = parseRequest(table.rules.deck, detail);
      if (!request) throw new Refusal('illegal-move');
      submit(context, table, user, revision, request);
    }),
  ),
  hint: atTable((interaction, table, { revision }) =>
    onHand(interaction, table, () => giveHint(interaction.context, table, interaction.user, revision)),
  ),
  // The page that was tapped becomes the hand, in place of the one that it buried.
  'back-to-hand': atTable((interaction, table) => {
    const { context, user } = interaction;
    if (!interaction.tappedInPrivate) throw new Refusal('illegal-move');
    const others = handsOf(context, table, user.userId).filter(
      ({ discordId }) => discordId !== interaction.raw.message?.id,
    );
    for (const { id } of others) context.store.messages.retire(id);
    return guarded(interaction.refresh(ownHand(interaction, table)));
  }),
  'table-record': atTable((interaction, table) =>
    sendRecord(interaction, `onepath-${table.id}.json`, recordOfTable(interaction.context.store, table)),
  ),
};
