import { final, type Handler, type Hosted } from '../../discord/hosted.js';
import { type Answer, type Interaction, replace, reply } from '../../discord/incoming/interaction.js';
import { finalRatings } from '../../play/onepath/ratings.js';
import { Refusal } from '../../play/refusal.js';
import { endSeason, hallOf, type Person, strikeFromBoards, topTens, WEEK_SCHEDULE } from '../../play/server/boards.js';
import { sharedText } from '../../play/server/settings.js';
import type { BoardsAction } from '../../views/actions.js';
import { plainName } from '../../views/format.js';
import { finalRatingsText } from '../../views/onepath/standings.js';
import { senderoTopTens } from '../../views/sendero/daily-board.js';
import {
  boardsPage,
  parseRange,
  type Range,
  seasonPosts,
  seasonQuestion,
  seasonScreen,
  strikeQuestion,
} from '../../views/server/boards.js';
import { hallScreen, sharedHallScreen } from '../../views/server/champions.js';
import { asManager, cannotPost } from '../guards.js';

function showBoards({ context, user, text }: Interaction, news: string, range: Range | null = null): Answer {
  return replace(boardsPage(context.store.names.ranked(user.scope), range, news, text));
}

/** A handler for a button or a pick that names a player on the boards. */
function withRanked(handle: (interaction: Interaction, player: Person) => Answer): Handler {
  return asManager((interaction, { detail }) => {
    const { context, user, text } = interaction;
    const name = context.store.names.rankedName(user.scope, detail);
    if (name === null) return showBoards(interaction, text('boards-not-ranked'));
    return handle(interaction, { userId: detail, name });
  });
}

/** A question strikes once. It is known by its message, since the buttons of earlier releases name only the player. */
const strikeOn = ({ raw }: Interaction): string => `strike on ${raw.message?.id}`;

function askToStrike(interaction: Interaction, player: Person): Answer {
  interaction.context.store.spent.delete(strikeOn(interaction));
  return replace(strikeQuestion(player, interaction.text));
}

function strike(interaction: Interaction, player: Person): Answer {
  const { context, user, text } = interaction;
  // The player has earned a place since this question was answered, so it is asked again.
  if (!context.store.spent.add(strikeOn(interaction), context.nowMs)) return askToStrike(interaction, player);
  strikeFromBoards(context, user.scope, player.userId);
  return showBoards(interaction, text('boards-struck', { name: plainName(player.name) }));
}

/** The question names the season that it would end, so it can end no later one. */
function startSeason(interaction: Interaction, season: number): Answer {
  const { context, user, place, text } = interaction;
  const { store } = context;
  if (season !== store.servers.season(user.scope)) return showBoards(interaction, text('boards-season-stale'));
  if (place.botIsOutside) throw new Refusal('season-in-private-thread');
  const refused = cannotPost(interaction);
  if (refused) return refused;
  const shared = sharedText(store, user);
  const boards = [
    ...senderoTopTens(topTens(context, user.scope), shared),
    finalRatingsText(finalRatings(store, user.scope), shared),
  ];
  endSeason(context, user, seasonPosts(boards, shared));
  return showBoards(interaction, text('boards-season-begun'));
}

export const BOARDS_BUTTONS: Readonly<Record<BoardsAction, Handler>> = {
  'strike-range': asManager((interaction, { detail }) => showBoards(interaction, '', parseRange(detail))),
  'strike-pick': withRanked(askToStrike),
  strike: withRanked(strike),
  'new-season': asManager((interaction, { id, detail }) => {
    const { context, user, text } = interaction;
    if (detail === 'yes') return startSeason(interaction, id);
    return replace(seasonQuestion(context.store.servers.season(user.scope), text));
  }),
};

/** A season that has ended is hosted only until its final boards have been posted. */
export const HOSTED_SEASONS: Hosted = {
  kind: 'season',
  setAside: (store, id) => store.servers.deleteSeason(id),
  prune: (store) => store.servers.pruneSeasons(),
  forget({ store }, userId) {
    for (const scope of store.names.scopesOf(userId)) store.servers.deleteSeasonsIn(scope);
  },
  draw(store, id, { role }) {
    const post = store.servers.seasonPost(id, Number(role));
    return post === null ? null : final(seasonScreen(post));
  },
};

export function openHall({ context: { store }, user, place, text }: Interaction): Answer {
  if (!place.inServer) throw new Refusal('servers-only');
  store.names.rename(user.scope, user.userId, user.name);
  return reply(hallScreen(hallOf(store, user.scope, 0), text));
}

export const turnOrShareHall: Handler = (interaction, { id, detail }) => {
  const hall = hallOf(interaction.context.store, interaction.user.scope, id);
  if (detail === 'share') return interaction.share((text) => sharedHallScreen(hall, text));
  return replace(hallScreen(hall, interaction.text));
};

/** A week of the trail is hosted until it has been won. It has no message, and titles are never pruned. */
export const HOSTED_WEEKS: Hosted = {
  kind: 'week',
  setAside: (store, id) => void store.titles.takeWeek(id),
  forget: ({ store }, userId) => store.titles.forget(null, userId),
  schedule: WEEK_SCHEDULE,
  draw: () => null,
};
