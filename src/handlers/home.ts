import { final, type Handler, type Hosted } from '../discord/hosted.js';
import { type Answer, type Interaction, replace, reply } from '../discord/incoming/interaction.js';
import { LEVELS, type Level } from '../games/onepath/baseline.js';
import { FULL_GAME, homeOf, QUICK_GAME, USUAL_OPPONENTS } from '../play/home.js';
import type { Settings } from '../play/onepath/table.js';
import { messageText } from '../play/server/settings.js';
import type { HomeAction } from '../views/actions.js';
import { aboutScreen, forgetScreen, greetingScreen, helpScreen, homeScreen, moreScreen } from '../views/home.js';
import type { Screen } from '../views/screen.js';
import { requireManager } from './guards.js';
import { careerPage, ratingsPage } from './onepath/careers.js';
import { playSolo } from './onepath/hand.js';
import { takeSeat } from './onepath/seating.js';
import { openBoards, openStats } from './sendero/buttons.js';
import { openRun } from './sendero/runs.js';
import { openHall } from './server/boards.js';
import { settingsScreen } from './server/settings.js';

function home(interaction: Interaction): Screen {
  const { context, user, place, text } = interaction;
  return homeScreen(homeOf(context, user), place.inServer && interaction.userHolds('ManageGuild'), text);
}

export function openHome(interaction: Interaction): Answer {
  return reply(home(interaction));
}

/** What the home screen's buttons open, as their commands do. */
export const PAGES = {
  settings: (interaction) => {
    requireManager(interaction);
    return reply(settingsScreen(interaction, 'server'));
  },
  boards: openBoards,
  runs: (interaction) => openStats(interaction, null),
  career: (interaction) => reply(careerPage(interaction, interaction.user)),
  ratings: (interaction) => reply(ratingsPage(interaction, 0)),
  champions: openHall,
  about: ({ text }) => reply(aboutScreen(text)),
  forget: ({ text }) => reply(forgetScreen(text)),
  help: ({ text }) => reply(helpScreen(text)),
} satisfies Record<string, (interaction: Interaction) => Answer>;

/** Deals against computers of the level that the button names. */
function deal(settings: Settings, usual: Level): Handler {
  return (interaction, { detail }) => {
    const level = LEVELS.find((each) => each === detail) ?? usual;
    return playSolo(interaction, settings, Array<Level>(USUAL_OPPONENTS).fill(level));
  };
}

export const HOME_BUTTONS: Readonly<Record<HomeAction, Handler>> = {
  home: openHome,
  'home-page': (interaction, { detail }) =>
    replace(detail === 'more' ? moreScreen(interaction.place.inServer, interaction.text) : home(interaction)),
  'home-open': (interaction, { detail }) => (new Map(Object.entries(PAGES)).get(detail) ?? PAGES.help)(interaction),
  'quick-game': deal(QUICK_GAME, 'easy'),
  'full-game': deal(FULL_GAME, 'normal'),
  'open-table': (interaction) => takeSeat(interaction, {}),
  'start-run': (interaction, { detail }) => openRun(interaction, null, detail === 'crossroads' ? detail : 'rulebook'),
};

/** A greeting is hosted only until it has been posted. It names nobody, and has no row but its message's. */
export const HOSTED_GREETINGS: Hosted = {
  kind: 'greeting',
  setAside() {},
  forget() {},
  draw: (store, _id, message) => final(greetingScreen(messageText(store, message))),
};
