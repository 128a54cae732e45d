import { PDFDocument, type SKRSContext2D } from '@napi-rs/canvas';
import { type Face, fitText, font } from '../pictures/kit.js';

// A page has all of a canvas's methods, though the package declares only some.
declare module '@napi-rs/canvas' {
  interface PDFDocument {
    beginPage(width: number, height: number): SKRSContext2D;
  }
}

/** In points, as is everything on a page. */
const PAPERS = { a4: { width: 595, height: 842 }, letter: { width: 612, height: 792 } } as const;
export type Paper = keyof typeof PAPERS;

export const MM = 72 / 25.4;
export const MARGIN = 14 * MM;
const BLACK = '#1c1820';
export const GREY = '#8a8590';

interface Style {
  readonly face?: Face;
  readonly size?: number;
  readonly colour?: string;
  readonly align?: 'left' | 'center';
}

/** A page that is written from the top down. */
export class Page {
  /** Where the next thing goes. */
  y = MARGIN;
  /** Between the margins. */
  readonly room: number;

  constructor(
    readonly context: SKRSContext2D,
    readonly width: number,
    readonly height: number,
  ) {
    this.room = width - 2 * MARGIN;
  }

  /** One line, made smaller if it would pass `width`. */
  write(text: string, x: number, y: number, width: number, style: Style = {}): void {
    const { face = 'book', size = 11, colour = BLACK, align = 'left' } = style;
    Object.assign(this.context, { fillStyle: colour, textAlign: align, fontVariantNumeric: 'lining-nums' });
    fitText(this.context, text, x, y, { face, size, width });
  }

  /** Only a game's title may be `heavy`: in a PDF that face loses its tildes, and the dot of a Turkish i. */
  heading(text: string, size: number, face: Face = 'serif'): void {
    this.write(text, MARGIN, (this.y += size), this.room, { face, size });
    this.y += size / 3;
  }

  /** Each line of the text is a paragraph, or a heading if it begins with "# ". */
  prose(text: string, size = 13): void {
    for (const paragraph of text.split('\n')) {
      if (paragraph.startsWith('# ')) {
        this.y += size / 2;
        this.heading(paragraph.slice(2), size);
        continue;
      }
      this.context.font = font('book', size, paragraph);
      const lines: string[] = [];
      for (const word of paragraph.split(' ')) {
        const longer = `${lines.at(-1)} ${word}`;
        if (lines.length > 0 && this.context.measureText(longer).width <= this.room) lines.splice(-1, 1, longer);
        else lines.push(word);
      }
      for (const line of lines) this.write(line, MARGIN, (this.y += 1.25 * size), this.room, { size });
      this.y += size / 3;
    }
  }

  /** Rules a row of equal boxes across the page, and gives each to `fill` by its top left corner. */
  boxes<Cell>(
    cells: readonly Cell[],
    height: number,
    fill: (cell: Cell, x: number, y: number, width: number) => void,
  ): void {
    const width = this.room / cells.length;
    for (const [index, cell] of cells.entries()) {
      Object.assign(this.context, { strokeStyle: GREY, lineWidth: 0.4 });
      this.context.strokeRect(MARGIN + index * width, this.y, width, height);
      fill(cell, MARGIN + index * width, this.y, width);
    }
    this.y += height;
  }

  /** Boxes with a word or a number in the middle of each. */
  labels(cells: readonly string[], height: number): void {
    this.boxes(cells, height, (cell, x, y, width) => {
      this.write(cell, x + width / 2, y + height / 2 + 3.5, width - 4, { align: 'center' });
    });
  }
}

export function makePdf(
  title: string,
  paper: Paper,
  pages: readonly ((page: Page) => void)[],
  jpegQuality = 70,
): Buffer {
  const { width, height } = PAPERS[paper];
  const pdf = new PDFDocument({ title, creator: 'Viajero', encodingQuality: jpegQuality });
  for (const draw of pages) {
    draw(new Page(pdf.beginPage(width, height), width, height));
    pdf.endPage();
  }
  return pdf.close();
}
