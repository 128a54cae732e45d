import { isDeepStrictEqual } from 'node:util';
import type { Handler } from '../../discord/hosted.js';
import { type Answer, type Interaction, later, replace, reply } from '../../discord/incoming/interaction.js';
import type { Level } from '../../games/onepath/baseline.js';
import { makeGameKey } from '../../play/hosting.js';
import { followPlayer } from '../../play/onepath/channels.js';
import { askHard } from '../../play/onepath/due.js';
import { noteName, noteOverridden, openSolo } from '../../play/onepath/lobby.js';
import { handsOf, hasLiveHand } from '../../play/onepath/messages.js';
import { comeBack, giveHint, pickUpCards, readOn, submit, wantsHint } from '../../play/onepath/moves.js';
import { recordOfTable, scoredRound, wholeLog } from '../../play/onepath/rounds.js';
import { soloOf } from '../../play/onepath/seats.js';
import { loadTable } from '../../play/onepath/storage.js';
import {
  computerLevels,
  humanOf,
  isPaused,
  type Settings,
  seatedHuman,
  type Table,
  traitsOf,
} from '../../play/onepath/table.js';
import { tableView } from '../../play/onepath/view.js';
import { Refusal } from '../../play/refusal.js';
import type { TableAction } from '../../views/actions.js';
import { notice } from '../../views/notice.js';
import { NEXT, parseRequest } from '../../views/onepath/choices.js';
import { sharedFinaleScreen } from '../../views/onepath/finale.js';
import { finalePage, moreScreen, movesPage, scoresPage } from '../../views/onepath/pages.js';
import type { ButtonId, Screen } from '../../views/screen.js';
import { sendRecord } from '../files.js';
import { elsewhere } from '../guards.js';
import { showTableReview } from '../reviews.js';
import { resultOf } from './drawing.js';
import { atTable, isBuried, openHand, ownHand } from './seating.js';

/** Without a round, the latest to be scored. */
function scoresOf({ context, user, text }: Interaction, table: Table, round: number): Screen {
  const view = tableView(table, user.userId);
  const { play, own } = view;
  const scored = play && scoredRound(context.store, table.id, round || play.roundsScored, own?.seat ?? null);
  if (!play || !scored) throw new Refusal('illegal-move');
  return scoresPage(view, play, scored, text);
}

/** A solo game is one message, so there a page takes the hand's place, and the hand is not updated until it is back. */
function openPage(interaction: Interaction, table: Table, page: Screen): Answer {
  const onSoloHand = !traitsOf(table).public && interaction.tappedInPrivate;
  return onSoloHand && interaction.releaseTapped(makeGameKey('table', table.id)) ? replace(page) : reply(page);
}

/** Brings back the user's solo game, or deals one. `asked` is whether they chose the settings or the computers just now. */
export function playSolo(
  interaction: Interaction,
  settings: Settings,
  computers: readonly Level[],
  asked = false,
): Answer {
  const { context, user } = interaction;
  const inProgress = soloOf(context.store, user);
  if (inProgress) {
    const alike = isDeepStrictEqual([settings, computers], [inProgress.settings, computerLevels(inProgress)]);
    if (asked && !alike) noteOverridden(context, inProgress, user);
    followPlayer(context, inProgress, user.channelId);
    return openHand(interaction, inProgress);
  }
  const pointer = elsewhere(interaction);
  if (pointer) return pointer;
  interaction.countOpening();
  return openHand(interaction, openSolo(context, user, settings, computers));
}

/** For a button that turns the tapped message into a hand. On a public message, that would show everyone the cards. */
function inPrivate(handle: Handler): Handler {
  return (interaction, button) => {
    if (!interaction.tappedInPrivate) throw new Refusal('illegal-move');
    return handle(interaction, button);
  };
}

/** Answers with the hand, in place or else at the bottom of the channel. `act` runs before it is drawn. */
function showHandAfter(interaction: Interaction, table: Table, act?: () => void): Answer {
  const hand = ownHand(interaction, table);
  return isBuried(interaction, table) ? interaction.open(hand, act) : interaction.refresh(hand, act);
}

function move(interaction: Interaction, table: Table, { revision, detail }: ButtonId): Answer {
  const { context, user } = interaction;
  // The button under a round's scores carries that round's number in place of a revision.
  if (detail === NEXT) return showHandAfter(interaction, table, () => readOn(context, table, user, revision));
  const request = parseRequest(table.rules.deck, detail);
  if (!request) throw new Refusal('illegal-move');
  return showHandAfter(interaction, table, () => submit(context, table, user, revision, request));
}

/** The search runs on a worker, and by its end the player may have moved. */
function hint(interaction: Interaction, table: Table, { revision }: ButtonId): Answer {
  const { context, user } = interaction;
  if (!table.play || !wantsHint(table, user, revision)) return showHandAfter(interaction, table);
  return later(askHard(context, table, table.play), (again, move) => {
    const current = loadTable(again.context.store, table.id);
    if (current.play && wantsHint(current, user, revision)) giveHint(again.context, current, current.play, move);
    return again.refresh(ownHand(again, current));
  });
}

export function showCards(interaction: Interaction, table: Table, afterwards?: () => void): Answer {
  const { context, user } = interaction;
  const sawScores = hasLiveHand(context, table, user.userId);
  noteName(context, table, user);
  followPlayer(context, table, user.channelId);
  return openHand(interaction, table, () => {
    pickUpCards(context, table, user, sawScores);
    afterwards?.();
  });
}

function resume(interaction: Interaction, table: Table): Answer {
  const { context, user, text } = interaction;
  if (interaction.tappedInPrivate) {
    return showHandAfter(interaction, table, () => seatedHuman(table, user.userId) && comeBack(context, table, user));
  }
  if (isPaused(table) && table.latecomers.some(({ userId }) => userId === user.userId)) {
    return reply(notice(text('table-resume-later')));
  }
  return showCards(interaction, table, () => comeBack(context, table, user));
}

function more(interaction: Interaction, table: Table): Answer {
  const view = tableView(table, interaction.user.userId);
  const { play, own } = view;
  // The hand itself says why there is nothing more to show.
  if (!play || !own || own.seat === null) return interaction.refresh(ownHand(interaction, table));
  return openPage(interaction, table, moreScreen(view, play, own, interaction.text));
}

/** The page that was tapped becomes the hand, in place of the one that it buried. */
function backToHand(interaction: Interaction, table: Table): Answer {
  const { context, user, raw } = interaction;
  const others = handsOf(context, table, user.userId).filter(({ discordId }) => discordId !== raw.message?.id);
  for (const { id } of others) context.store.messages.retire(id);
  return interaction.refresh(ownHand(interaction, table));
}

export const TABLE_BUTTONS: Readonly<Record<TableAction, Handler>> = {
  hand: atTable((interaction, table) => {
    if (humanOf(table, interaction.user.userId)) return showCards(interaction, table);
    throw new Refusal(table.ending ? 'table-over' : traitsOf(table).joinable ? 'not-seated' : 'only-watching');
  }),
  resume: atTable(resume),
  move: inPrivate(atTable(move)),
  hint: inPrivate(atTable(hint)),
  more: inPrivate(atTable(more)),
  'back-to-hand': inPrivate(atTable(backToHand)),
  'table-review': showTableReview,
  'table-record': atTable((interaction, table) =>
    sendRecord(interaction, `onepath-${table.id}.json`, recordOfTable(interaction.context.store, table)),
  ),
  scores: atTable((interaction, table) => openPage(interaction, table, scoresOf(interaction, table, 0))),
  'finale-more': atTable((interaction, table) => {
    const view = tableView(table, interaction.user.userId);
    if (!view.play || !view.ending) throw new Refusal('illegal-move');
    return openPage(interaction, table, finalePage(view, view.play, interaction.text));
  }),
  'scores-page': atTable((interaction, table, { detail }) => replace(scoresOf(interaction, table, Number(detail)))),
  'moves-page': atTable(({ context: { store }, user, text }, table, { detail }) => {
    const [round = 0, page = null] = detail.split('-').map(Number);
    const view = tableView(table, user.userId);
    const game = table.play?.game.roundNumber === round ? table.play.game : scoredRound(store, table.id, round, null);
    if (!game) throw new Refusal('illegal-move');
    return replace(movesPage(view, round, wholeLog(store, table, game, view.own?.seat ?? null), page, text));
  }),
  'solo-again': atTable((interaction, table) => playSolo(interaction, table.settings, computerLevels(table))),
  'solo-share': atTable((interaction, table) => {
    const { context, user } = interaction;
    if (!table.ending || !humanOf(table, user.userId)) throw new Refusal('not-seated');
    const result = resultOf(context.store, table, table.ending);
    return interaction.share((text) => sharedFinaleScreen(tableView(table, null), result, text));
  }),
};
