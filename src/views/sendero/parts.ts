import { CARD_IDS, type CardId, cardOf, MAX_FUERZA, MAX_VIDA, type Stats } from '../../games/sendero/cards.js';
import { isThrow, meet, type Throw, winsBargain } from '../../games/sendero/encounter.js';
import type { Passage } from '../../games/sendero/trail.js';
import type { RunMove } from '../../play/sendero/moves.js';
import type { RunView } from '../../play/sendero/view.js';
import type { Text } from '../../text.js';
import { facts, lines, plainName, small, titled } from '../format.js';
import { type Button, button, makeButtonId, type ScreenPicture } from '../screen.js';
import { cardSign, cardTitle, outcomeLine, passageEffect, vignette } from './cards.js';

const GAUGE_CELLS = 10;
/** A longer list of cards goes without our emojis, whose ids would take it past Discord's limit on text. */
const MOST_WITH_EMOJIS = 20;

/** Such as `Dec 25`, for `2026-12-25`. */
export function dateText(date: string, { language }: Text): string {
  return new Date(date).toLocaleDateString(language, { day: 'numeric', month: 'short', timeZone: 'UTC' });
}

export function dailyTitle(date: string, text: Text): string {
  return text('daily-title', { date: dateText(date, text) });
}

export function walkButton(text: Text): Button {
  return button(text('daily-walk'), 'daily', { style: 'main' });
}

/** A card's scene, or the trailhead for null. */
export function scenePicture(card: CardId | null, light: number, fell: Throw | null, text: Text): ScreenPicture {
  const scene = text(card ? `sendero-card-${card}` : 'sendero-trailhead');
  const alt = text('sendero-scene-alt', { scene });
  return { picture: { kind: 'scene', card, light, fell, language: text.language }, alt };
}

export function gameName(run: RunView, text: Text): string {
  return run.kind !== 'rulebook' && run.daily ? dailyTitle(run.daily.date, text) : text(`sendero-kind-${run.kind}`);
}

/** Whose run of what. A daily run is private, so it needs no name. */
export function runTitle(run: RunView, text: Text): string {
  return run.kind === 'daily' ? gameName(run, text) : `${gameName(run, text)} · ${plainName(run.name)}`;
}

/** Empty at the trailhead. */
export function progress({ trail }: RunView, text: Text): string {
  return trail.drawn > 0 ? text('trail-picture-cards', { drawn: trail.drawn, total: CARD_IDS.length }) : '';
}

export function runHeading(run: RunView, title: string, text: Text): string {
  return titled(facts(runTitle(run, text), progress(run, text)), title);
}

export function throwOf(passage: Passage | undefined): Throw | null {
  const choice = passage?.choice ?? null;
  return isThrow(choice) ? choice : null;
}

export function walkedPast(passages: readonly Passage[], text: Text): string {
  if (passages.length === 0) return '';
  const title = ({ card }: Passage): string =>
    passages.length > MOST_WITH_EMOJIS ? `${cardSign(card)} ${text(`sendero-card-${card}`)}` : cardTitle(card, text);
  const line = (passage: Passage): string => `${title(passage)}: ${passageEffect(passage, text)}`;
  return lines(...[`**${text('sendero-on-the-way')}**`, ...passages.map(line)].map(small));
}

export function storyOf(passage: Passage, { storySeed }: RunView, text: Text): string {
  return `*${outcomeLine(passage, storySeed, text) ?? vignette(passage.card, storySeed, text)}*`;
}

export function resultOf(passage: Passage, text: Text): string {
  return `**${choiceText(passage, text)}${passageEffect(passage, text)}**`;
}

export function passageStory(passage: Passage, run: RunView, text: Text): string {
  return lines(storyOf(passage, run, text), resultOf(passage, text));
}

function choiceText({ choice }: Passage, text: Text): string {
  if (choice === null) return '';
  if (!isThrow(choice)) return `${text(`sendero-chose-${choice}`)}: `;
  const fell =
    typeof choice === 'number'
      ? `🎲 ${text('sendero-rolled', { number: choice })}`
      : `🪙 ${text(`trail-picture-${choice}`)}`;
  return `${fell}. ${winsBargain(choice) ? text('sendero-won-bargain') : text('sendero-lost-bargain')}: `;
}

/** A gauge is empty only at 0, and full only at its top. */
function gauge(value: number, full: number): string {
  const cells = value >= full ? GAUGE_CELLS : Math.min(GAUGE_CELLS - 1, Math.ceil((GAUGE_CELLS * value) / full));
  return '▰'.repeat(cells).padEnd(GAUGE_CELLS, '▱');
}

export function gauges({ vida, fuerza, relics }: Stats, text: Text): string {
  return lines(
    `❤️ ${gauge(vida, MAX_VIDA)} **${text('sendero-stat-vida')} ${vida}** / ${MAX_VIDA}`,
    `⚡ ${gauge(fuerza, MAX_FUERZA)} **${text('sendero-stat-fuerza')} ${fuerza}** / ${MAX_FUERZA}`,
    `🏺 **${text('sendero-stat-relics')} ${relics}**`,
  );
}

export const FATAL = '☠️';

/** At the Crossroads a move names its card. */
export function moveId({ id, revision, kind }: RunView, card: CardId | null, move: RunMove | null): string {
  return makeButtonId('trail', { id, revision, detail: [kind !== 'rulebook' && card, move].filter(Boolean).join(':') });
}

export function coinButton(run: RunView, text: Text): Button {
  return { id: moveId(run, 'KD', 'coin'), label: text('sendero-move-coin'), emoji: '🪙', style: 'main' };
}

/** `Attack` and `Flee`, each with what it would really take, so that the next screen tells the same figures. */
export function fightButtons(run: RunView, card: CardId, text: Text): Button[] {
  const before = run.trail.stats;
  const { encounter } = cardOf(card);
  const canAttack = 'vida' in meet(before, encounter, 'attack');
  return (['attack', 'flee'] as const).map((move): Button => {
    const after = meet(before, encounter, move);
    const needed = 'needed' in after ? after.needed : 0;
    const outcome =
      'code' in after ? text('sendero-needs', { fuerza: needed }) : passageEffect({ card, before, after }, text);
    const label = facts(text(`sendero-move-${move}`), outcome);
    const shown = { id: moveId(run, card, move), label, emoji: move === 'attack' ? '⚔️' : '🏃' };
    if ('code' in after) return { ...shown, disabled: true };
    if (after.vida === 0) return { ...shown, emoji: FATAL, style: 'danger' };
    return { ...shown, style: move === 'flee' && canAttack ? 'plain' : 'main' };
  });
}
