import { isDeepStrictEqual } from 'node:util';
import { CARD_IDS, type CardId, cardOf, SUITS } from '../../games/sendero/cards.js';
import { unseenCards } from '../../games/sendero/crossroads.js';
import { BARGAIN, meet } from '../../games/sendero/encounter.js';
import type { Passage } from '../../games/sendero/trail.js';
import type { CrossroadsRunView } from '../../play/sendero/view.js';
import type { Text } from '../../text.js';
import { suitEmoji } from '../emojis.js';
import { lines, small } from '../format.js';
import { type Block, type Button, button, COLOURS, type Screen } from '../screen.js';
import { cardEffect, cardTitle, changesText, passageEffect } from './cards.js';
import { coinButton, FATAL, fightButtons, gauges, moveId, progress, resultOf, runTitle, storyOf } from './parts.js';
import { reviewButton } from './review.js';

const SIDES = ['left', 'right'] as const;
type Side = (typeof SIDES)[number];
const ARROWS: Readonly<Record<Side, string>> = { left: '⬅️', right: '➡️' };
/** With a word before it, a longer effect would be cut off its button on a phone. */
const LONGEST_EFFECT = 28;

/** A run at the Crossroads, in progress. The cards not yet seen take the picture's place, so that it fits a phone. */
export function crossroadsScreen(run: CrossroadsRunView, text: Text): Screen {
  const { fork, passed, stats } = run.trail;
  const [left, right] = fork;
  const last = passed.at(-1);
  const names = fork.flatMap((card) => (card ? text(`sendero-card-${card}`) : []));
  const alt = text('crossroads-alt', { ways: names.length, left: names[0] ?? '', right: names[1] ?? '' });
  const choices = SIDES.flatMap((side, index) => {
    const card = fork[index];
    return card ? choiceBlocks(run, card, side, text) : [];
  });
  return {
    colour: run.kind === 'daily' ? COLOURS.gold : COLOURS.sendero,
    head: {
      text: lines(small(runTitle(run, text)), last && small(progress(run, text))),
      beside: unseenButton(run, text),
    },
    ...(!run.showsUnseen && { picture: { picture: { kind: 'fork', left, right }, alt } }),
    body: [
      run.showsUnseen ? unseenText(run, text) : '',
      run.daily?.late ? text('daily-closed') : '',
      last ? justMet(last, run, text) : introduction(run, text),
      gauges(stats, text),
      ...choices,
    ],
    rows: [otherButtons(run, text)],
  };
}

/** The result of a fight or of the Bargain is too long to share a line with the card's name. */
function justMet(passage: Passage, run: CrossroadsRunView, text: Text): string {
  const told = [cardTitle(passage.card, text), resultOf(passage, text)].join(passage.choice === null ? ' · ' : '\n');
  return lines(told, storyOf(passage, run, text));
}

function introduction({ kind }: CrossroadsRunView, text: Text): string {
  return lines(
    text('crossroads-aim', { cards: CARD_IDS.length }),
    small(kind === 'daily' ? text('daily-aim') : text('crossroads-practice')),
  );
}

/** A face-up card: its name, and under it the buttons that meet it. */
function choiceBlocks(run: CrossroadsRunView, card: CardId, side: Side, text: Text): Block[] {
  const before = run.trail.stats;
  const { encounter } = cardOf(card);
  const title = `${ARROWS[side]} **${cardTitle(card, text)}**`;
  if (encounter.kind === 'combat') return [title, fightButtons(run, card, text)];
  const after = meet(before, encounter, null);
  if ('code' in after) {
    const loss = changesText({ vida: -Math.min(before.vida, BARGAIN.vida) }, text);
    const stakes = text('crossroads-stakes', {
      loss: before.vida <= BARGAIN.vida ? `${loss} ${FATAL}` : loss,
      prize: BARGAIN.relics,
    });
    // The luck was drawn with the deck, so there is nothing to choose between a coin and a die.
    return [lines(title, stakes), [coinButton(run, text)]];
  }
  const effect = passageEffect({ card, before, after }, text);
  const promised = cardEffect(card, text);
  const label = isDeepStrictEqual(before, after) ? text('crossroads-no-effect') : effect;
  const fatal = after.vida === 0;
  const warns = cardOf(card).suit === null && run.turnedUp.includes(card) && !run.trail.fork.includes(null);
  const go: Button = {
    id: moveId(run, card, null),
    label: label.length > LONGEST_EFFECT ? label : `${text('crossroads-go')} · ${label}`,
    emoji: fatal ? FATAL : suitEmoji(cardOf(card).suit),
    style: fatal ? 'danger' : 'main',
  };
  // What a card would do at another time is what makes it worth leaving for later.
  const inFull = !fatal && promised !== effect && small(text('crossroads-in-full', { effect: promised }));
  return [lines(title, inFull, warns && text('crossroads-joker')), [go]];
}

function unseenText({ trail }: CrossroadsRunView, text: Text): string {
  const unseen = unseenCards(trail).map(cardOf);
  const bySuit = [...SUITS, null].map((suit) => {
    const names = unseen.filter((card) => card.suit === suit).map(({ id, rank }) => rank ?? text(`sendero-card-${id}`));
    return `${suitEmoji(suit)} ${names.join(suit ? ' ' : ', ') || '—'}`;
  });
  return lines(`**${text('crossroads-unseen', { cards: unseen.length })}**`, ...bySuit);
}

function unseenButton({ id, showsUnseen }: CrossroadsRunView, text: Text): Button {
  const label = text(showsUnseen ? 'crossroads-show-picture' : 'crossroads-show-unseen');
  return button(label, 'unseen', { id, detail: showsUnseen ? 'hide' : 'show' });
}

/** Once under way, the screen ends with its moves. `Rules` then comes with the cards not yet seen. */
function otherButtons({ trail, showsUnseen, daily }: CrossroadsRunView, text: Text): Button[] {
  if (trail.drawn > 0 && !showsUnseen) return [];
  const rules = button(text('common-rules'), 'sendero-rules', { detail: 'crossroads' });
  const previous = daily?.previous;
  if (!previous) return [rules];
  if (previous.canFinish) return [rules, button(text('daily-finish-yesterday'), 'resume-run', { id: previous.id })];
  return [rules, reviewButton(previous.id, text('review-last-trail'))];
}
