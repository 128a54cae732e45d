import { CARD_IDS, type CardId, type Enemy } from '../../games/sendero/cards.js';
import { attackCost, BARGAIN } from '../../games/sendero/encounter.js';
import type { RulebookView, RunView } from '../../play/sendero/view.js';
import type { Text } from '../../text.js';
import { lines, small } from '../format.js';
import { confirmation, notice } from '../notice.js';
import { LIGHTS } from '../pictures/picture.js';
import { type Button, button, COLOURS, type Screen } from '../screen.js';
import { BARGAIN_FIGURES, cardTitle, trailheadLine, vignette } from './cards.js';
import { crossroadsScreen } from './crossroads.js';
import { abandonedScreen, endingScreen } from './ending.js';
import {
  coinButton,
  FATAL,
  fightButtons,
  gauges,
  moveId,
  passageStory,
  runHeading,
  scenePicture,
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
function rulebookScreen(run: RulebookView, text: Text): Screen {
  const { phase, passed, drawn, stats } = run.trail;
  const pending = 'card' in phase ? phase.card : null;
  const last = pending ? undefined : passed.at(-1);
  const card = pending ?? last?.card ?? null;
  const title = card ? cardTitle(card, text) : text('sendero-trailhead');
  const opening = card ? vignette(card, run.storySeed, text) : trailheadLine(run.storySeed, text);
  const light = Math.floor((drawn * LIGHTS) / (CARD_IDS.length + 1));
  const { colour, says, buttons } = promptOf(run, text);
  return {
    colour,
    head: runHeading(run, title, text),
    picture: scenePicture(card, light, throwOf(last), text),
    body: [
      walkedPast(passed.slice(run.shownFrom, last ? -1 : undefined), text),
      last ? passageStory(last, run, text) : `*${opening}*`,
      gauges(stats, text),
      says,
    ],
    rows: [[...buttons, button(text('common-rules'), 'sendero-rules')]],
  };
}

function promptOf(run: RulebookView, text: Text): Prompt {
  const { phase, drawn, stats } = run.trail;
  if (phase.kind === 'combat') return combatPrompt(run, phase.card, phase.enemy, text);
  if (phase.kind === 'bargain') {
    const says = text('sendero-bargain', { ...BARGAIN_FIGURES, left: stats.vida, fatal: stats.vida <= BARGAIN.vida });
    const die: Button = { id: moveId(run, 'KD', 'die'), label: text('sendero-move-die'), emoji: '🎲', style: 'main' };
    return { colour: COLOURS.gold, says, buttons: [coinButton(run, text), die] };
  }
  const buttons: Button[] = [
    { id: moveId(run, null, 'draw'), label: text('sendero-move-draw'), style: 'main' },
    { id: moveId(run, null, 'walk'), label: text('sendero-move-walk') },
  ];
  const opening = lines(
    text('sendero-aim', { cards: CARD_IDS.length }),
    small(text('sendero-how-to-walk')),
    small(text('sendero-author')),
  );
  return { colour: COLOURS.sendero, says: drawn === 0 ? opening : '', buttons };
}

function combatPrompt(run: RulebookView, card: CardId, enemy: Enemy, text: Text): Prompt {
  const buttons = fightButtons(run, card, text);
  const [attack, flee] = buttons;
  const says = lines(
    text('sendero-facing', { enemy: text('sendero-enemy', enemy) }),
    attack?.disabled
      ? text('sendero-too-weak', { needed: attackCost(enemy).fuerza, held: run.trail.stats.fuerza })
      : small(text('sendero-choose-in-fight')),
    attack?.emoji === FATAL && `${FATAL} ${text('sendero-fatal', { move: 'attack' })}`,
    flee?.emoji === FATAL && `${FATAL} ${text('sendero-fatal', { move: 'flee' })}`,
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
  const yes = button(text('sendero-abandon'), 'abandon', { id, detail: String(revision) });
  return confirmation(text('sendero-abandon-question', { drawn: trail.drawn, relics: trail.stats.relics }), yes, text);
}

/** For a player who asks for a new run, and has another. */
export function oneAtATimeScreen({ id, kind, trail }: RunView, text: Text): Screen {
  return {
    ...notice(text('sendero-one-at-atime', { game: text(`sendero-kind-${kind}`), drawn: trail.drawn })),
    rows: [[button(text('sendero-resume'), 'resume-run', { id, style: 'main' })]],
  };
}
