import { type Board, cellOf, EMPTY } from '../../shared/engine/board';
import { cellsOf, type Piece } from '../../shared/engine/piece';
import type { Point, Ruleset } from '../../shared/rules/ruleset';
import { PLATFORM } from '../input/platform';
import { DANGER_ROWS } from './feats';
import type { Speck } from './particles';
import type { Tiles } from './tiles';

export interface Outline {
  readonly cells: readonly Point[];
  /** A `spot` is a ring in each cell, so that covered cells do not look like a piece. */
  readonly tone: keyof typeof OUTLINE_COLOURS | 'spot';
}

export interface Picture {
  readonly board: Board;
  readonly piece?: Piece | null;
  readonly ghost?: Piece | null;
  /** Cells that are yet to be built, drawn faintly where the well is empty. Its strength is from 1 to 3. */
  readonly sketch?: { readonly board: Board; readonly strength: number };
  readonly outlines?: readonly Outline[];
  /** Light on each cell, from 0 to 1, by the cell's index in the board. */
  readonly glow?: ReadonlyMap<number, number>;
  /** They fly behind every tile. */
  readonly specks?: readonly Speck[];
  /** Reddens the top rows. */
  readonly warns?: boolean;
}

const GRID_COLOUR = '#8fa0ff1a';
const DANGER_COLOUR = '#f44f61';
const OUTLINE_COLOURS = { good: '#5eead4', plain: '#ffffff', mark: '#ff5470' };
/** How many rows above the well show a piece that pokes out. */
export const HEADROOM = 3;

// A cell's look is one number, so that comparing two pictures is cheap.
const TILE = 0xf;
const GHOST = 1 << 4;
const LIVE = 1 << 5;
const GLOW_SHIFT = 6;
const GLOW_STEPS = 15;
const OUTLINE_SHIFT = { plain: 10, good: 15, mark: 20 };
const SKETCH_SHIFT = 25;
const WARNS = 1 << 27;
const SPOT = 1 << 28;
const SKETCH_ALPHAS = [1, 0.1, 0.2, 0.36];
const OUTLINED = 1 << 4;
const SIDES: readonly Point[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

export function shownRows(rules: Ruleset): number {
  return Math.min(rules.height, rules.visibleRows + HEADROOM);
}

/** White on a dark rim, which shows on an empty cell and on any piece. */
function paintRing(pen: CanvasRenderingContext2D, x: number, y: number, cell: number): void {
  pen.globalAlpha = 1;
  pen.beginPath();
  pen.arc(x, y, 0.27 * cell, 0, 2 * Math.PI);
  for (const [strokeStyle, share] of [
    ['#0b0e1a', 0.26],
    ['#ffffff', 0.13],
  ] as const) {
    Object.assign(pen, { strokeStyle, lineWidth: share * cell });
    pen.stroke();
  }
}

/** Draws a well, touching only the cells that look different from last time. */
export class WellPainter {
  private readonly pen: CanvasRenderingContext2D;
  private readonly rows: number;
  private readonly shown: Int32Array;
  private readonly looks: Int32Array;
  private tiles?: Tiles;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly rules: Ruleset,
  ) {
    // Desynchronized, a stroke goes to the screen without waiting for the page's own frame. Chromium does not
    // promise that for a translucent canvas with elements above it, and only on Linux has it been seen to work.
    this.pen = canvas.getContext('2d', { desynchronized: PLATFORM === 'linux' }) as CanvasRenderingContext2D;
    this.rows = shownRows(rules);
    this.looks = new Int32Array(rules.width * this.rows);
    this.shown = new Int32Array(this.looks.length).fill(-1);
  }

  paint(picture: Picture, tiles: Tiles): void {
    if (tiles !== this.tiles) this.shown.fill(-1);
    this.tiles = tiles;
    this.compose(picture);
    const specked = this.specksByCell(picture.specks ?? []);
    for (let index = 0; index < this.looks.length; index++) {
      const look = this.looks[index] as number;
      const specks = look & TILE ? undefined : specked.get(index);
      if (look !== this.shown[index] || specks) this.paintCell(index, look, tiles, specks);
      this.shown[index] = specks ? -1 : look;
    }
  }

  private specksByCell(specks: readonly Speck[]): Map<number, Speck[]> {
    const { width, visibleRows } = this.rules;
    const byCell = new Map<number, Speck[]>();
    for (const speck of specks) {
      for (let y = Math.max(0, Math.floor(speck.y)); y < Math.min(visibleRows, speck.y + speck.size); y++)
        for (let x = Math.max(0, Math.floor(speck.x)); x < Math.min(width, speck.x + speck.size); x++)
          byCell.set(y * width + x, [...(byCell.get(y * width + x) ?? []), speck]);
    }
    return byCell;
  }

  private compose({ board, piece, ghost, outlines = [], glow, sketch, warns }: Picture): void {
    const { looks, rules } = this;
    const add = (index: number, bits: number): void => {
      looks[index] = (looks[index] ?? 0) | bits;
    };
    looks.set(board.subarray(0, looks.length));
    for (let index = 0; sketch && index < looks.length; index++)
      if (looks[index] === EMPTY && sketch.board[index])
        looks[index] = (sketch.board[index] as number) | (sketch.strength << SKETCH_SHIFT);
    for (const [shape, style] of [
      [ghost, GHOST],
      [piece, LIVE],
    ] as const) {
      if (shape) for (const [x, y] of cellsOf(rules, shape)) looks[y * rules.width + x] = cellOf(shape.kind) | style;
    }
    for (let below = 1; warns && below <= DANGER_ROWS * rules.width; below++)
      add(rules.visibleRows * rules.width - below, WARNS);
    for (const [index, light] of glow ?? []) add(index, Math.round(light * GLOW_STEPS) << GLOW_SHIFT);
    for (const { cells, tone } of outlines) {
      for (const [x, y] of cells) {
        const open = SIDES.map(([dx, dy], side) =>
          cells.some((cell) => cell[0] === x + dx && cell[1] === y + dy) ? 0 : 1 << side,
        );
        add(
          y * rules.width + x,
          tone === 'spot' ? SPOT : open.reduce((all, side) => all | side, OUTLINED) << OUTLINE_SHIFT[tone],
        );
      }
    }
  }

  private paintCell(index: number, look: number, tiles: Tiles, specks?: readonly Speck[]): void {
    const { pen, canvas, rules, rows } = this;
    const column = index % rules.width;
    const row = Math.floor(index / rules.width);
    // Rounding each edge puts every cell on whole device pixels, with no gap between cells.
    const x = Math.round((column * canvas.width) / rules.width);
    const y = Math.round(((rows - 1 - row) * canvas.height) / rows);
    const width = Math.round(((column + 1) * canvas.width) / rules.width) - x;
    const height = Math.round(((rows - row) * canvas.height) / rows) - y;
    const line = Math.max(1, Math.round(canvas.width / rules.width / 40));
    const fill = (colour: string, alpha: number, inset = 0): void => {
      pen.fillStyle = colour;
      pen.globalAlpha = alpha;
      pen.fillRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
    };

    // After clearRect, Chromium would put the whole canvas on the screen again, and not only this cell.
    pen.globalCompositeOperation = 'destination-out';
    fill('#000000', 1);
    pen.globalCompositeOperation = 'source-over';
    if (row < rules.visibleRows) {
      pen.fillStyle = GRID_COLOUR;
      if (column > 0) pen.fillRect(x, y, line, height);
      pen.fillRect(x, y, width, line);
      if (look & WARNS) fill(DANGER_COLOUR, 0.07 * (row - rules.visibleRows + DANGER_ROWS + 1));
    }
    const cell = look & TILE;
    if (cell !== EMPTY) {
      pen.globalAlpha = look & GHOST ? 0.16 : (SKETCH_ALPHAS[(look >> SKETCH_SHIFT) & 3] as number);
      pen.drawImage(tiles.sprite(cell, width, height), x, y);
    }
    if (look & GHOST) {
      Object.assign(pen, { globalAlpha: 0.8, strokeStyle: tiles.colour(cell), lineWidth: 2 * line });
      pen.beginPath();
      pen.roundRect(x + 3 * line, y + 3 * line, width - 5 * line, height - 5 * line, 3 * line);
      pen.stroke();
    }
    const light = (look >> GLOW_SHIFT) & GLOW_STEPS;
    if (light > 0) fill('#ffffff', light / GLOW_STEPS, line);
    for (const speck of specks ?? []) {
      const across = (at: number): number => x + Math.round(Math.min(1, Math.max(0, at - column)) * width);
      const down = (at: number): number => y + Math.round(Math.min(1, Math.max(0, row + 1 - at)) * height);
      const [left, top] = [across(speck.x), down(speck.y + speck.size)];
      pen.fillStyle = speck.colour;
      pen.globalAlpha = speck.alpha;
      pen.fillRect(left, top, across(speck.x + speck.size) - left, down(speck.y) - top);
    }
    if (look & SPOT) paintRing(pen, x + width / 2, y + height / 2, width);
    for (const tone of ['plain', 'good', 'mark'] as const) {
      const sides = look >> OUTLINE_SHIFT[tone];
      if (!(sides & OUTLINED)) continue;
      fill(OUTLINE_COLOURS[tone], cell === EMPTY || look & GHOST ? 0.25 : 0);
      pen.globalAlpha = 1;
      const edge = (width > 24 * line ? 3 : 2) * line;
      if (sides & 1) pen.fillRect(x, y, width, edge);
      if (sides & 2) pen.fillRect(x + width - edge, y, edge, height);
      if (sides & 4) pen.fillRect(x, y + height - edge, width, edge);
      if (sides & 8) pen.fillRect(x, y, edge, height);
    }
    pen.globalAlpha = 1;
  }
}
