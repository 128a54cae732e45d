import { type Card, EFFECTS, KINDS, type Rank, SUITS } from '../../games/onepath/cards.js';
import {
  DECK_SIZES,
  ID_RULE,
  isCardId,
  LONGEST_NAME,
  NUMBERS,
  POINTS,
  rankFaults,
  rankOf,
  rulebookPoints,
} from '../../games/onepath/custom-deck.js';
import { quoted } from '../../games/record-fields.js';
import { iconOutline } from '../../views/pictures/icons.js';
import type { Column, Remark, SheetRow } from './sheet.js';

const DASHES = /[\p{Pd}−]/gu;

/** One kind of card, as a row of a deck file gives it. It is only to be trusted if there are no `faults`. */
export class CardRow {
  readonly faults: Remark[] = [];
  readonly notes: Remark[] = [];
  readonly card: Rank & Pick<Card, 'name' | 'nameEs' | 'points' | 'icon'>;
  readonly copies: number;
  readonly id: string | null;

  constructor(readonly source: SheetRow) {
    const name = this.name('name') ?? this.refuse('name', 'is missing');
    const rank = this.rank();
    const points = this.wholeNumber('points', POINTS) ?? (rank && this.usualPoints(rank));
    this.copies = this.wholeNumber('copies', { least: 1, most: DECK_SIZES.most }) ?? 1;
    this.id = this.cell('id')?.toLowerCase() ?? null;
    if (this.id !== null && !isCardId(this.id)) this.mustBe('id', ID_RULE);
    this.card = {
      ...(rank ?? rankOf({ kind: 'abaddon', suit: null, number: null, effect: null })),
      name: name ?? '',
      nameEs: this.name('name_es'),
      points: points ?? 0,
      icon: this.icon(),
    };
  }

  /** Keeps the first fault of each cell, since the others follow from it. */
  refuse(column: Column, message: string): null {
    if (!this.faults.some((fault) => fault.column === column))
      this.faults.push({ row: this.source.row, column, message });
    return null;
  }

  private mustBe(column: Column, wanted: string): null {
    return this.refuse(column, `must be ${wanted}, not ${quoted(this.cell(column))}`);
  }

  /** Null for a blank, or for the lone dash that people write in its place. */
  private cell(column: Column): string | null {
    const text = this.source.cells[column] ?? '';
    return text === '' || text.replace(DASHES, '-') === '-' ? null : text;
  }

  private name(column: Column): string | null {
    const name = this.cell(column);
    const { length } = Array.from(name ?? '');
    return length > LONGEST_NAME
      ? this.refuse(column, `must have at most ${LONGEST_NAME} characters, not ${length}`)
      : name;
  }

  private word<Word extends string>(column: Column, words: readonly Word[]): Word | null {
    const text = this.cell(column)?.normalize('NFKC').toLowerCase().replace(DASHES, '-').replace(/[ _]/g, '-');
    if (text === undefined) return null;
    return words.find((word) => word === text) ?? this.mustBe(column, `one of ${words.join(', ')}`);
  }

  /** A spreadsheet may have shown it with a sign, with zeros for decimals, or in brackets for a minus. */
  private wholeNumber(column: Column, { least, most }: { least: number; most: number }): number | null {
    const text = this.cell(column)
      ?.normalize('NFKC')
      .replace(DASHES, '-')
      .replace(/^\((.*)\)$/, '-$1');
    if (text === undefined) return null;
    const [, sign, digits] = /^([+-]?) ?(\d+)(?:[.,]00?)?$/.exec(text) ?? [];
    const value = sign === '-' ? 0 - Number(digits) : Number(digits);
    return value >= least && value <= most ? value : this.mustBe(column, `a whole number from ${least} to ${most}`);
  }

  private rank(): Rank | null {
    const kind = this.word('kind', KINDS) ?? this.refuse('kind', `is missing: it must be one of ${KINDS.join(', ')}`);
    const values = {
      suit: this.word('suit', SUITS),
      number: this.wholeNumber('number', NUMBERS),
      effect: this.word('effect', EFFECTS),
    };
    if (!kind) return null;
    for (const { field, message } of rankFaults({ kind, ...values })) this.refuse(field, message);
    return rankOf({ kind, ...values });
  }

  private usualPoints(rank: Rank): number | null {
    return (
      rulebookPoints(rank) ??
      this.refuse('points', 'is missing: the rulebook has no rule for the points of Lyssa’s creatures')
    );
  }

  private icon(): string | null {
    const icon = this.cell('icon')
      ?.toLowerCase()
      .replace(/^game-icons:/, '')
      .replace(/[ _]/g, '-');
    if (icon === undefined || iconOutline(icon) !== null) return icon ?? null;
    const message = `${quoted(icon)} is not an icon of game-icons.net, so the card gets the usual one`;
    this.notes.push({ row: this.source.row, column: 'icon', message });
    return null;
  }
}
