import { CARD_IDS, type CardId, type Enemy, MAX_FUERZA, MAX_VIDA, type Stats } from '../../games/sendero/cards.js';
import { attackCost, fleeCost, type Passage, type Throw, winsBargain } from '../../games/sendero/trail.js';
import type { RunMove } from '../../play/sendero/runs.js';
import type { RunView } from '../../play/sendero/view.js';
import { makeButtonId } from '../button-id.js';
import { lines, plainName, small } from '../format.js';
import { confirmation } from '../notice.js';
import { LIGHTS } from '../pictures/sendero/picture.js';
import { type Button, COLOURS, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { cardTitle, costText, passageEffect } from './cards.js';
import { abandonedLine, endingLine, outcomeLine, trailheadLine, vignette } from './story.js';

const GAUGE_CELLS = 10;
/** Relics have no top, so their gauge fills at what a good run gathers. */
const GOOD_RELICS = 500;

/** What the screen is waiting for. */
interface Prompt {
  readonly colour: number;
  readonly says: string;
  readonly buttons: readonly Button[];
}

export function runScreen(run: RunView, text: Text): Screen {
  if (run.status === 'abandoned') return abandonedScreen(run, text);
  if (run.status !== 'playing') return endingScreen(run, text);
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

export function abandonScreen({ id, trail }: RunView, text: Text): Screen {
  const yes = { id: makeButtonId('abandon', { id }), label: text.sendero.abandon };
  return confirmation(text.sendero.abandonQuestion(trail.drawn, trail.stats.relics), yes, text);
}

function heading({ name, trail }: RunView, title: string, text: Text): string {
  const count = text.senderoPictures.cards(trail.drawn, CARD_IDS.length);
  return lines(small(`El Sendero del Norte · ${plainName(name)} · ${count}`), `### ${title}`);
}

function throwOf(passage: Passage | undefined): Throw | null {
  const choice = passage?.choice ?? null;
  return choice === 'attack' || choice === 'flee' ? null : choice;
}

function walkedPast(passages: readonly Passage[], text: Text): string {
  if (passages.length === 0) return '';
  const line = (passage: Passage): string => `${cardTitle(passage.card, text)}: ${passageEffect(passage, text)}`;
  return lines(...[`**${text.sendero.onTheWay}**`, ...passages.map(line)].map(small));
}

function passageStory(passage: Passage, { storySeed }: RunView, text: Text): string {
  const story = outcomeLine(passage, storySeed, text.language) ?? vignette(passage.card, storySeed, text.language);
  return lines(`*${story}*`, `**${choiceText(passage, text)}${passageEffect(passage, text)}**`);
}

function choiceText({ choice }: Passage, { sendero, senderoPictures }: Text): string {
  if (choice === null) return '';
  if (choice === 'attack' || choice === 'flee') return `${sendero.chose[choice]}: `;
  const fell = typeof choice === 'number' ? `🎲 ${sendero.rolled(choice)}` : `🪙 ${senderoPictures[choice]}`;
  return `${fell}. ${winsBargain(choice) ? sendero.wonBargain : sendero.lostBargain}: `;
}

function gauges({ vida, fuerza, relics }: Stats, { sendero: { stats } }: Text): string {
  // A gauge is empty only at 0, and full only at its top.
  const cells = (value: number, full: number): number =>
    value >= full ? GAUGE_CELLS : Math.min(GAUGE_CELLS - 1, Math.ceil((GAUGE_CELLS * value) / full));
  const gauge = (value: number, full: number): string => '▰'.repeat(cells(value, full)).padEnd(GAUGE_CELLS, '▱');
  return lines(
    `❤️ ${gauge(vida, MAX_VIDA)} **${stats.vida} ${vida}** / ${MAX_VIDA}`,
    `⚡ ${gauge(fuerza, MAX_FUERZA)} **${stats.fuerza} ${fuerza}** / ${MAX_FUERZA}`,
    `🏺 ${gauge(relics, GOOD_RELICS)} **${stats.relics} ${relics}**`,
  );
}

function moveButton({ id, revision }: RunView, move: RunMove, text: Text): Button {
  return { id: makeButtonId('trail', { id, revision, detail: move }), label: text.sendero.moves[move] };
}

function promptOf(run: RunView, text: Text): Prompt {
  const { phase, drawn, stats } = run.trail;
  const { sendero } = text;
  if (phase.kind === 'combat') return combatPrompt(run, phase.enemy, text);
  if (phase.kind === 'bargain') {
    const coin: Button = { ...moveButton(run, 'coin', text), emoji: '🪙', style: 'main' };
    const die: Button = { ...moveButton(run, 'die', text), emoji: '🎲', style: 'main' };
    return { colour: COLOURS.gold, says: sendero.bargain(stats.vida), buttons: [coin, die] };
  }
  const buttons: Button[] = [{ ...moveButton(run, 'draw', text), style: 'main' }, moveButton(run, 'walk', text)];
  return { colour: COLOURS.sendero, says: lines(drawn === 0 && sendero.aim, small(sendero.howToWalk)), buttons };
}

function combatPrompt(run: RunView, enemy: Enemy, text: Text): Prompt {
  const { sendero } = text;
  const { vida, fuerza } = run.trail.stats;
  const canAttack = attackCost(enemy).fuerza <= fuerza;
  const choices = (['attack', 'flee'] as const).map((move) => {
    const cost = move === 'attack' ? attackCost(enemy) : fleeCost(enemy);
    const disabled = move === 'attack' && !canAttack;
    const fatal = !disabled && cost.vida >= vida;
    const plain = moveButton(run, move, text);
    const warning = disabled ? sendero.tooWeak(cost.fuerza, fuerza) : fatal && sendero.fatal;
    const button: Button = {
      ...plain,
      label: `${plain.label} · ${costText(cost, text)}`,
      emoji: fatal ? '☠️' : move === 'attack' ? '⚔️' : '🏃',
      style: fatal ? 'danger' : move === (canAttack ? 'attack' : 'flee') ? 'main' : 'plain',
      disabled,
    };
    return { button, warning: warning && `${fatal ? '☠️' : '🚫'} **${plain.label}** ${warning}` };
  });
  const says = lines(
    sendero.facing(sendero.enemy(enemy)),
    small(sendero.chooseInFight),
    ...choices.map(({ warning }) => warning),
  );
  return { colour: COLOURS.danger, says, buttons: choices.map(({ button }) => button) };
}

function playAgain({ id }: RunView, text: Text): Button {
  return { id: makeButtonId('again', { id }), label: text.sendero.playAgain, style: 'main' };
}

function abandonedScreen(run: RunView, text: Text): Screen {
  return {
    colour: COLOURS.quiet,
    head: heading(run, text.sendero.turnedBack, text),
    body: [`*${abandonedLine(run.storySeed, text.language)}*`, text.sendero.noScore],
    rows: [[playAgain(run, text)]],
  };
}

function endingScreen(run: RunView, text: Text): Screen {
  const { id, trail, standing } = run;
  const { language, sendero, common } = text;
  const survived = run.status === 'victory';
  const last = trail.passed.at(-1);
  const point = ({ card, after }: Passage): Pick<Stats, 'vida' | 'relics'> & { card: CardId } => ({
    card,
    vida: after.vida,
    relics: after.relics,
  });
  return {
    colour: survived ? COLOURS.gold : COLOURS.danger,
    head: heading(run, survived ? sendero.victory : sendero.defeat, text),
    picture: {
      picture: { kind: 'ending', survived, trail: trail.passed.map(point), fell: throwOf(last), language },
      alt: sendero.endingAlt(trail.drawn, trail.stats),
    },
    body: [
      walkedPast(trail.passed.slice(run.shownFrom, -1), text),
      last ? lines(`**${cardTitle(last.card, text)}**`, passageStory(last, run, text)) : '',
      `*${endingLine(trail, run.storySeed, language)}*`,
      gauges(trail.stats, text),
      lines(
        `### ${sendero.score(trail.stats.relics)}`,
        standing && (standing.isBest ? sendero.newBest : sendero.best(standing.best)),
        standing?.rank && sendero.rank(standing.rank.place, standing.rank.of),
      ),
    ],
    rows: [
      [
        playAgain(run, text),
        { id: makeButtonId('bests'), label: common.leaderboard },
        { id: makeButtonId('run-record', { id }), label: common.record },
      ],
    ],
  };
}
