import { CARD_IDS, cardOf, MAX_VIDA, type Stats } from '../../games/sendero/cards.js';
import type { Move } from '../../games/sendero/crossroads.js';
import { isThrow, meet } from '../../games/sendero/encounter.js';
import { type CostlyChoice, type RunReview, shareOf, squaresOf, turningPoint } from '../../games/sendero/review.js';
import type { Sealed } from '../../play/sendero/review.js';
import type { RunView } from '../../play/sendero/view.js';
import type { Text } from '../../text.js';
import { lines, liveTime, small, titled } from '../format.js';
import { pageButtons } from '../leaderboard.js';
import { notice } from '../notice.js';
import { type Button, button, COLOURS, chunks, makeButtonId, row, type Screen } from '../screen.js';
import { cardEffect, cardSign, cardTitle, passageEffect } from './cards.js';
import { FATAL, gameName } from './parts.js';

const CHOICES_PER_PAGE = 3;

export function reviewButton(id: number, label: string): Button {
  return button(label, 'run-way', { id });
}

/** A survivor's share of the best, or how far a traveller came. It names no card and no score. */
export function outcomeText(review: RunReview, text: Text): string {
  const share = shareOf(review);
  if (share === null) return text('review-fell', { card: review.bestInReach.length - 1, cards: CARD_IDS.length });
  return share === 100 ? text('review-perfect') : text('review-share', { share });
}

/** What an ending says of its run: the row, the share and the turning point. */
export function verdictText(review: RunReview | null, text: Text): string {
  if (!review) return text('review-working');
  const turning = turningPoint(review);
  return lines(
    squaresOf(review).join(''),
    shareOf(review) !== null && `**${outcomeText(review, text)}**`,
    review.bestInReach[0] === null && text('sendero-hopeless'),
    turning && turningText(turning, text),
  );
}

function turningText({ index, played, better, cost, unlucky }: CostlyChoice, text: Text): string {
  const told = ({ card, choice }: Move): string =>
    text('review-move', { choice: choice ?? 'none', card: cardTitle(card, text) });
  const values = { number: index + 1, played: told(played), better: told(better), unlucky };
  return cost === null
    ? text('review-turning-lost', values)
    : text('review-turning-cost', { ...values, relics: text('sendero-relics', { relics: cost }) });
}

export function sealedScreen({ closesAtMs, earlierId }: Sealed, text: Text): Screen {
  const earlier = row(earlierId !== null && reviewButton(earlierId, text('review-last-trail')));
  return { ...notice(text('review-sealed', { when: liveTime(closesAtMs) })), rows: [earlier] };
}

export function runReviewScreen(run: RunView, review: RunReview, wanted: number, text: Text): Screen {
  const { id } = run;
  const { bestInReach, costly } = review;
  const [best = null] = bestInReach;
  const head = titled(gameName(run, text), text('review-title'));
  const record = button(text('common-record'), 'run-record', { id });
  if (best === null) return { colour: COLOURS.sendero, head, body: [text('sendero-hopeless')], rows: [[record]] };
  const pages = chunks(costly, CHOICES_PER_PAGE);
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  const pageId = (other: number): string => makeButtonId('run-way', { id, detail: String(other) });
  const share = shareOf(review);
  const squares = squaresOf(review);
  return {
    colour: COLOURS.sendero,
    head,
    picture: {
      picture: { kind: 'review', bestInReach, squares, language: text.language },
      alt: text('review-alt', { best }),
      fallback: squares.join(''),
    },
    body: [
      share === null || share === 100 ? outcomeText(review, text) : text('review-share-of', { share, best }),
      ...(pages[page] ?? []).map((choice) => choiceText(choice, text)),
      costly.length > 0 ? small(text('review-legend')) : '',
    ],
    rows: [[...pageButtons({ page, pages: pages.length || 1 }, pageId, text), record]],
  };
}

function choiceText({ index, stats, played, better, waitsFor, cost, unlucky }: CostlyChoice, text: Text): string {
  const number = index + 1;
  return lines(
    cost === null
      ? text('review-lost', { number })
      : text('review-costly', { number, relics: text('sendero-relics', { relics: cost }) }),
    small(`❤️ ${stats.vida} · ⚡ ${stats.fuerza} · 🏺 ${stats.relics}`),
    `❌ ${asOffered(played, stats, text)}`,
    wastesHealing(played, stats) && small(text('crossroads-in-full', { effect: cardEffect(played.card, text) })),
    `✅ ${asOffered(better, stats, text)}`,
    waitsFor && small(text('review-waits-for', { card: cardSign(played.card), other: cardTitle(waitsFor, text) })),
    unlucky && small(text('review-unlucky')),
  );
}

function wastesHealing({ card }: Move, { vida }: Stats): boolean {
  const { encounter } = cardOf(card);
  return encounter.kind === 'effect' && vida + (encounter.add.vida ?? 0) > MAX_VIDA;
}

/** A move as its button showed it, which at the Devil's Bargain was the stakes. */
function asOffered({ card, choice }: Move, before: Stats, text: Text): string {
  const after = meet(before, cardOf(card).encounter, choice);
  if (isThrow(choice) || 'code' in after) return `${cardTitle(card, text)}: ${cardEffect(card, text)}`;
  const deed = choice === null ? '' : `${text(`sendero-move-${choice}`)} · `;
  return `${cardTitle(card, text)}: ${deed}${passageEffect({ card, before, after }, text)}${after.vida === 0 ? ` ${FATAL}` : ''}`;
}
