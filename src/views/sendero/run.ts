import { CARD_IDS, type CardId, type Enemy } from '../../games/sendero/cards.js';
import { attackCost } from '../../games/sendero/encounter.js';
import type { RulebookView, RunView } from '../../play/sendero/view.js';
import { lines, small } from '../format.js';
import { confirmation, notice } from '../notice.js';
import { LIGHTS } from '../pictures/picture.js';
import { type Button, COLOURS, makeButtonId, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { cardTitle, trailheadLine, vignette } from './cards.js';
import { crossroadsScreen } from './crossroads.js';
import { abandonedScreen, endingScreen } from './ending.js';
import {
  bargainButtons,
  FATAL,
  fightButtons,
  gauges,
  heading,
  moveId,
  passageStory,
  throwOf,
  walkedPast,
} from './parts.js';

/** What the screen is waiting for. */
interface Prompt {
  readonly colour: number;
  readonly says: string;
  readonly buttons: readonly Button[];
}

/** A run of the author's game, in progress. */
export function rulebookScreen(run: RulebookView, text: Text): Screen {
  const { phase, passed, drawn, stats } = run.trail;
  const { language, sendero } = text;
  const pending = 'card' in phase ? phase.card : null;
  const last = pending ? undefined : passed.at(-1);
  const card = pending ?? last?.card ?? null;
  const title = card ? cardTitle(card, text) : sendero.trailhead;
  const opening = card ? vignette(card, run.storySeed, language) : trailheadLine(run.storySeed, language);
  const light = Math.floor((drawn * LIGHTS) / (CARD_IDS.length + 1));
  const { colour, says, buttons } = promptOf(run, text);
  return {
    colour,
    head: heading(run, title, text),
    picture: {
      picture: { kind: 'scene', card, light, fell: throwOf(last), language },
      alt: sendero.sceneAlt(card ? text.senderoCards[card] : title),
    },
    body: [
      walkedPast(passed.slice(run.shownFrom, last ? -1 : undefined), text),
      last ? passageStory(last, run, text) : `*${opening}*`,
      gauges(stats, text),
      says,
    ],
    rows: [[...buttons, { id: makeButtonId('sendero-rules'), label: text.common.rules }]],
  };
}

function promptOf(run: RulebookView, text: Text): Prompt {
  const { phase, drawn, stats } = run.trail;
  const { sendero } = text;
  if (phase.kind === 'combat') return combatPrompt(run, phase.card, phase.enemy, text);
  if (phase.kind === 'bargain') {
    return { colour: COLOURS.gold, says: sendero.bargain(stats.vida), buttons: bargainButtons(run, text) };
  }
  const buttons: Button[] = [
    { id: moveId(run, null, 'draw'), label: sendero.moves.draw, style: 'main' },
    { id: moveId(run, null, 'walk'), label: sendero.moves.walk },
  ];
  return { colour: COLOURS.sendero, says: lines(drawn === 0 && sendero.aim, small(sendero.howToWalk)), buttons };
}

function combatPrompt(run: RulebookView, card: CardId, enemy: Enemy, text: Text): Prompt {
  const { sendero } = text;
  const buttons = fightButtons(run, card, text);
  const [attack, flee] = buttons;
  const says = lines(
    sendero.facing(sendero.enemy(enemy)),
    attack?.disabled
      ? `🚫 **${sendero.moves.attack}** ${sendero.tooWeak(attackCost(enemy).fuerza, run.trail.stats.fuerza)}`
      : small(sendero.chooseInFight),
    attack?.emoji === FATAL && `${FATAL} **${sendero.moves.attack}** ${sendero.fatal}`,
    flee?.emoji === FATAL && `${FATAL} **${sendero.moves.flee}** ${sendero.fatal}`,
  );
  return { colour: COLOURS.danger, says, buttons };
}

export function runScreen(run: RunView, isPrivate: boolean, text: Text): Screen {
  if (run.status === 'abandoned') return abandonedScreen(run, text);
  if (run.status !== 'playing') return endingScreen(run, isPrivate, text);
  return run.kind === 'rulebook' ? rulebookScreen(run, text) : crossroadsScreen(run, text);
}

/** The button says which moment the question was about. */
export function abandonScreen({ id, revision, trail }: RunView, text: Text): Screen {
  const yes = { id: makeButtonId('abandon', { id, detail: String(revision) }), label: text.sendero.abandon };
  return confirmation(text.sendero.abandonQuestion(trail.drawn, trail.stats.relics), yes, text);
}

/** For a player who asks for a new run, and has another. */
export function oneAtATimeScreen({ id, kind, trail }: RunView, { sendero }: Text): Screen {
  return {
    ...notice(sendero.oneAtATime(sendero.kinds[kind], trail.drawn)),
    rows: [[{ id: makeButtonId('resume-run', { id }), label: sendero.resume, style: 'main' }]],
  };
}
