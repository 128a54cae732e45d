import type { Handler } from '../../discord/hosted.js';
import { type Interaction, type Person, replace, reply } from '../../discord/incoming/interaction.js';
import { entryOf, leaderboardOf } from '../../play/leaderboard.js';
import { careerOf, ratingsIn } from '../../play/onepath/ratings.js';
import { notice } from '../../views/notice.js';
import {
  careerScreen,
  type Figures,
  ratingsScreen,
  sharedCareerScreen,
  sharedRatingsScreen,
} from '../../views/onepath/standings.js';
import type { Screen } from '../../views/screen.js';

export function ratingsPage({ context: { store }, user, place, text }: Interaction, page: number): Screen {
  store.names.rename(user.scope, user.userId, user.name);
  return ratingsScreen(leaderboardOf(ratingsIn(store, user.scope), user.userId, page), place.inServer, text);
}

function figuresOf({ context: { store }, user: { scope } }: Interaction, { userId, name }: Person): Figures {
  const titles = store.titles.kindsWonBy(scope, userId);
  const rated = entryOf(ratingsIn(store, scope), userId);
  return { userId, name, titles, rated, career: careerOf(store, scope, userId) };
}

export function careerPage(interaction: Interaction, person: Person): Screen {
  const { context, user, place, text } = interaction;
  context.store.names.rename(user.scope, person.userId, person.name);
  return careerScreen(figuresOf(interaction, person), place.inServer, text);
}

export const CAREER_BUTTONS = {
  'ratings-page': (interaction, { id }) => replace(ratingsPage(interaction, id)),
  'ratings-share': (interaction, { id }) => {
    const board = leaderboardOf(ratingsIn(interaction.context.store, interaction.user.scope), null, id);
    // A new season may have begun since the button was drawn.
    if (board.entries.length === 0) return replace(ratingsPage(interaction, 0));
    return interaction.share((text) => sharedRatingsScreen(board, text));
  },
  'career-share': (interaction, { detail: userId }) => {
    const { context, user, place, text } = interaction;
    const name = place.inServer ? context.store.names.get(user.scope, userId) : null;
    if (name === null) return reply(notice(text('careers-no-games')));
    return interaction.share((shared) => sharedCareerScreen(figuresOf(interaction, { userId, name }), shared));
  },
} satisfies Record<string, Handler>;
