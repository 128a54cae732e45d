import type { Handler } from '../discord/hosted.js';
import { type Answer, type Interaction, later, replace, reply } from '../discord/incoming/interaction.js';
import type { Change } from '../play/context.js';
import { keptReview, startTableReview } from '../play/onepath/rounds.js';
import { Refusal } from '../play/refusal.js';
import { reviewOf, sealOf, startRunReview } from '../play/sendero/review.js';
import { isFinished, ownRun } from '../play/sendero/run.js';
import { runView } from '../play/sendero/view.js';
import { notice } from '../views/notice.js';
import { tableReviewScreen } from '../views/onepath/review.js';
import type { Screen } from '../views/screen.js';
import { runReviewScreen, sealedScreen } from '../views/sendero/review.js';
import { atTable } from './onepath/seating.js';

/** Shows a sign of progress until a worker's review has been kept, and then what `draw` makes of it. */
function onceMade({ text }: Interaction, making: Promise<Change>, draw: (later: Interaction) => Screen | null): Answer {
  const finish = (interaction: Interaction, keep: Change): Answer => {
    keep(interaction.context);
    return reply(draw(interaction) ?? notice(interaction.text('refusal-review-not-ready')));
  };
  return later(making, finish, notice(text('review-working')));
}

/** A button with a page in its `detail` is on the review's own screen, and turns it. */
export const showRunReview: Handler = (interaction, { id, detail }) => {
  const { context, user } = interaction;
  const run = ownRun(context, user, id);
  const sealed = run.day !== null && sealOf(context, run, run.day);
  if (sealed) return reply(sealedScreen(sealed, interaction.text));
  if (run.kind === 'rulebook' || !isFinished(run)) throw new Refusal('nothing-to-review');
  const draw = ({ context, text }: Interaction): Screen | null => {
    const kept = ownRun(context, user, id);
    const review = reviewOf(kept);
    return review && runReviewScreen(runView(context.store, kept), review, Number(detail) || 0, text);
  };
  const screen = draw(interaction);
  if (!screen) return onceMade(interaction, startRunReview(context, run), draw);
  return detail === '' ? reply(screen) : replace(screen);
};

/** From a day's board, which knows the day and not the reader's run. */
export const showDayReview: Handler = (interaction, button) => {
  const { context, user } = interaction;
  const run = context.store.runs.ofDay(user, button.id);
  if (!run) throw new Refusal('nothing-to-review');
  return showRunReview(interaction, { ...button, id: run.id });
};

export const showTableReview: Handler = atTable((interaction, table) => {
  const { userId } = interaction.user;
  const draw = ({ context, text }: Interaction): Screen | null => {
    const marks = keptReview(context.store, table.id, userId);
    return marks && tableReviewScreen(table.rules.deck, marks, text);
  };
  const screen = draw(interaction);
  return screen ? reply(screen) : onceMade(interaction, startTableReview(interaction.context, table, userId), draw);
});
