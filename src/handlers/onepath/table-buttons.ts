import type { Handler } from '../../discord/hosted.js';
import { comeBack, submit } from '../../play/onepath/moves.js';
import { recordOfTable } from '../../play/onepath/record.js';
import { humanOf, seatedHuman } from '../../play/onepath/table.js';
import { Refusal } from '../../play/refusal.js';
import { parseRequest } from '../../views/onepath/choices.js';
import type { TableAction } from '../../views/onepath/table-actions.js';
import { sendRecord } from '../record.js';
import { atTable, openHand, ownHand } from './seating.js';

// A handler answers before it plays, because play asks whose hands are live, and the answer stores this tap's token.
export const TABLE_BUTTONS: Readonly<Record<TableAction, Handler>> = {
  hand: atTable((interaction, table) => {
    if (!humanOf(table, interaction.user.userId)) throw new Refusal(table.ending ? 'table-over' : 'not-seated');
    return openHand(interaction, table);
  }),
  resume: atTable((interaction, table) => {
    const { context, user, tappedInPrivate } = interaction;
    const answer = tappedInPrivate ? interaction.refresh(ownHand(interaction, table)) : openHand(interaction, table);
    if (!tappedInPrivate || seatedHuman(table, user.userId)) comeBack(context, table, user);
    return answer;
  }),
  move: atTable((interaction, table, { revision, detail }) => {
    const request = parseRequest(table.rules.deck, detail);
    // Answering on a public message would put the hand there.
    if (!request || !interaction.tappedInPrivate) throw new Refusal('illegal-move');
    const answer = interaction.refresh(ownHand(interaction, table));
    submit(interaction.context, table, interaction.user, revision, request);
    return answer;
  }),
  'table-record': atTable((interaction, table) =>
    sendRecord(interaction, `onepath-${table.id}.json`, recordOfTable(interaction.context.store, table)),
  ),
};
