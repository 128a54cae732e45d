import type { Handler } from '../../discord/hosted.js';
import { type Answer, acknowledge, replace, reply } from '../../discord/incoming/answer.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import { handsOf } from '../../play/onepath/messages.js';
import { scoredRound, wholeLog } from '../../play/onepath/rounds.js';
import type { Table } from '../../play/onepath/table.js';
import { tableView } from '../../play/onepath/view.js';
import { Refusal } from '../../play/refusal.js';
import { moreScreen, movesPage, scoresPage } from '../../views/onepath/pages.js';
import type { Screen } from '../../views/screen.js';
import { ownHand } from './own-hand.js';
import { atTable } from './seating.js';

/** Without a round, the latest to be scored. */
function scoresOf({ context, user, text }: Interaction, table: Table, round: number): Screen {
  const view = tableView(table, user.userId);
  const { play, own } = view;
  const scored = play && scoredRound(context.store, table.id, round || play.roundsScored, own?.seat ?? null);
  if (!play || !scored) throw new Refusal('illegal-move');
  return scoresPage(view, play, scored, text);
}

/** A solo game is one message, so there a page takes the hand's place, and the hand is not updated until it is back. */
function openPage({ context, user, raw, tappedInPrivate }: Interaction, table: Table, page: Screen): Answer {
  if (!table.solo || !tappedInPrivate) return reply(page);
  const tapped = handsOf(context, table, user.userId).find(({ discordId }) => discordId === raw.message?.id);
  if (tapped) context.store.messages.drop(tapped.id);
  return replace(page);
}

export const PAGE_BUTTONS = {
  more: atTable((interaction, table) => {
    if (!interaction.tappedInPrivate) throw new Refusal('illegal-move');
    if (interaction.tooSoon) return acknowledge();
    const view = tableView(table, interaction.user.userId);
    const { play, own } = view;
    // The hand itself says why there is nothing more to show.
    if (!play || !own || own.seat === null) return interaction.refresh(ownHand(interaction, table));
    return openPage(interaction, table, moreScreen(view, play, own, interaction.text));
  }),
  scores: atTable((interaction, table) =>
    interaction.tooSoon ? acknowledge() : openPage(interaction, table, scoresOf(interaction, table, 0)),
  ),
  'scores-page': atTable((interaction, table, { detail }) => replace(scoresOf(interaction, table, Number(detail)))),
  'moves-page': atTable(({ context: { store }, user, text }, table, { detail }) => {
    const [round = 0, page = null] = detail.split('-').map(Number);
    const view = tableView(table, user.userId);
    const game = table.play?.game.roundNumber === round ? table.play.game : scoredRound(store, table.id, round, null);
    if (!game) throw new Refusal('illegal-move');
    return replace(movesPage(view, round, wholeLog(store, table, game, view.own?.seat ?? null), page, text));
  }),
} satisfies Record<string, Handler>;
