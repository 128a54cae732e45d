import { type CardId, cardOf, MAX_FUERZA, MAX_VIDA, RANKS, START, SUITS } from '../../games/sendero/cards.js';
import { type Language, type Text, textOf } from '../../text.js';
import { drawIcon } from '../pictures/kit.js';
import { signOf } from '../pictures/sendero/frame.js';
import { BARGAIN_FIGURES, cardEffect, fightCosts } from '../sendero/cards.js';
import { MARGIN, makePdf, type Page, type Paper } from './page.js';

const TITLE = 'El Sendero del Norte';

/** All that an ordinary pack needs, on one page. */
export function printTrail({ paper, language }: { paper: Paper; language: Language }): Buffer {
  const text = textOf(language);
  const draw = (page: Page): void => {
    page.y -= 10;
    page.heading(TITLE, 20, 'heavy');
    page.prose(text('print-trail-rules', { ...START, ...BARGAIN_FIGURES }), 9.5);
    page.y += 3;
    for (const ids of [...RANKS.map((rank) => SUITS.map((suit) => `${rank}${suit}` as const)), ['X1', 'X2'] as const]) {
      page.boxes<CardId>(ids, 33, (id, x, y, width) => drawCard(page, id, x, y, width, text));
    }
    const track = (count: number, step: number): string[] => Array.from({ length: count }, (_, at) => `${at * step}`);
    const tracks = {
      vida: [[...track(MAX_VIDA / 10 + 1, 10), ...track(10, 1).map((units) => `+${units}`)]],
      fuerza: [track(MAX_FUERZA + 1, 1)],
      relics: [track(11, 100), [10, 1].flatMap((step) => track(10, step)).map((part) => `+${part}`)],
    };
    for (const stat of ['vida', 'fuerza', 'relics'] as const) {
      page.y += 3;
      page.heading(text(`sendero-stat-${stat}`), 10);
      for (const cells of tracks[stat]) page.labels(cells, 24);
    }
    page.write(text('print-trail-credits'), MARGIN, page.y + 13, page.room, { size: 7.5 });
  };
  return makePdf(TITLE, paper, [draw]);
}

function effectLines(id: CardId, text: Text): string[] {
  const { suit, encounter } = cardOf(id);
  if (encounter.kind === 'combat') return fightCosts(encounter.enemy, text);
  if (encounter.kind === 'bargain') return [text('print-trail-bargain', BARGAIN_FIGURES)];
  // A Joker's box is twice as wide.
  return suit ? cardEffect(id, text).split(', ') : [cardEffect(id, text)];
}

function drawCard(page: Page, id: CardId, x: number, y: number, width: number, text: Text): void {
  const { rank, suit } = cardOf(id);
  const { icon, colour } = signOf(suit);
  page.write(rank ?? '', x + 10, y + 13, 16, { face: 'serif', colour, align: 'center' });
  drawIcon(page.context, icon, x + 10, y + 21, 10);
  page.write(text(`sendero-card-${id}`), x + 20, y + 10, width - 23, { face: 'serif', size: 8 });
  effectLines(id, text).forEach((line, index) => page.write(line, x + 20, y + 20 + 9 * index, width - 23, { size: 8 }));
}
