import { type Columns, countBits, createColumns, heightOf, MAX_WIDTH, removeRows } from './columns';
import { findSlot, type Slot } from './slots';
import type { Weights } from './weights';

const WALL = 32;
/** Column x is at x + 2, between two columns of wall on each side. */
const heights = new Int32Array(MAX_WIDTH + 4).fill(WALL);
const slot: Slot = { upright: false, rows: 0, gaps: 0 };
const afterFirstSpin = createColumns();
const afterSecondSpin = createColumns();

const MAX_COVER = 6;
const MAX_GAPS = 8;
const MAX_WELL_DEPTH = 8;
/** Rows under the top of the well at which the two penalties for a high stack start. */
const HIGH = 10;
const DANGER = 5;

// Math.min and Math.max branch, and on heights the processor guesses those branches wrong half of the time.
const lesser = (a: number, b: number): number => (b + ((a - b) & ((a - b) >> 31))) | 0;
const greater = (a: number, b: number): number => (a - ((a - b) & ((a - b) >> 31))) | 0;

/** Judges boards of one well by one set of weights. */
export class Evaluator {
  private readonly weights: Weights;
  private readonly width: number;
  private readonly top: number;
  /** No board's holes are worth more. */
  private readonly mostForHoles: number;
  /** By `WALL` plus the difference in height of two neighbours. */
  private readonly steps = new Float64Array(2 * WALL + 1);
  /** By `WALL` plus how far a column lies below both its neighbours. */
  private readonly pits = new Float64Array(2 * WALL + 1);
  /** By the well's column. */
  private readonly wells: Float64Array;
  /** By the difference in height of the well's two banks. */
  private readonly banks: Float64Array;
  /** By lines: four for a slot that points down, then four for an upright one. */
  private readonly slots: Float64Array;

  constructor(weights: Weights, width: number, top: number) {
    const w = weights;
    this.weights = weights;
    this.width = width;
    this.top = top;
    const holeWeights = [w.anyHole, w.holeRow, w.closedHole, w.openHole, w.roof, w.holeSide, w.cover, w.lid];
    this.mostForHoles = Math.max(...holeWeights) <= 0 ? 0 : Infinity;
    for (let rows = 1; rows <= WALL; rows++) {
      const step = rows === 1 ? w.step1 : rows === 2 ? w.step2 : w.step3 + (rows - 3) * w.stepBeyond;
      this.steps[WALL + rows] = step;
      this.steps[WALL - rows] = step;
      this.pits[WALL + rows] = rows === 1 ? 0 : rows === 2 ? w.pit2 : w.pit3 + (rows - 3) * w.pitBeyond;
    }
    const fromWall = [w.wellAtWall, w.wellAt1, w.wellAt2, w.wellAt3, 0];
    this.wells = new Float64Array(width).map((_, x) => fromWall[Math.min(x, width - 1 - x)] as number);
    this.banks = Float64Array.of(w.banksLevel, w.banks1, w.banks2, 0);
    this.slots = Float64Array.of(w.slot0, w.slot1, w.slot2, 0, w.upright0, w.upright1, w.upright2, w.upright3);
  }

  /**
   * `lift` is the garbage that will come in under the board, and `waitForT` the pieces before the next T.
   * A board that is worth no more than `floor` may be given any value up to that.
   */
  evaluate(board: Columns, lift: number, waitForT: number, floor: number): number {
    const { weights: w, width } = this;
    let occupied = 0;
    let overhangs = 0;
    for (let x = 0; x < width; x++) {
      const column = board[x] as number;
      occupied |= column;
      overhangs |= column & (column + 1);
    }
    const height = heightOf(occupied) + lift;
    const high = greater(0, height - this.top + HIGH);
    const danger = greater(0, height - this.top + DANGER);
    let value = w.peak * height + w.high * high * high + w.danger * danger * danger;

    // A slot looks like a hole, so the board is judged as it will be after the spin.
    let judged = board;
    if (overhangs !== 0 && w.slot2 !== 0 && findSlot(board, width, slot, afterFirstSpin)) {
      value += this.slotValue() + w.slotWait * waitForT;
      if (countBits(slot.rows) >= 2) {
        removeRows(afterFirstSpin, width, slot.rows);
        judged = afterFirstSpin;
        if (findSlot(judged, width, slot, afterSecondSpin)) {
          value += this.slotValue() + w.secondSlot;
          if (countBits(slot.rows) >= 2) {
            removeRows(afterSecondSpin, width, slot.rows);
            judged = afterSecondSpin;
          }
        }
      }
    }
    value += this.surfaceValue(judged, high);
    if (overhangs === 0 || value + this.mostForHoles <= floor) return value;
    return value + this.holesValue(judged);
  }

  private slotValue(): number {
    const base = this.slots[countBits(slot.rows) + (slot.upright ? 4 : 0)] as number;
    return base + this.weights.slotGap * Math.min(slot.gaps, MAX_GAPS);
  }

  /** Also fills `heights`. The lowest column is the well, and the surface is measured as if it were not there. */
  private surfaceValue(board: Columns, high: number): number {
    const { weights: w, width, steps, pits } = this;
    let lowestAndWell = WALL << 4;
    let total = 0;
    let parity = 0;
    let value = 0;
    // The rows that are empty in one column or more, and in two or more.
    let once = 0;
    let twice = 0;
    let before = WALL;
    let height = 32 - Math.clz32(board[0] as number);
    for (let x = 0; x < width; x++) {
      const empty = ~(board[x] as number);
      const after = x + 1 < width ? 32 - Math.clz32(board[x + 1] as number) : WALL;
      heights[x + 2] = height;
      twice |= once & empty;
      once |= empty;
      total = (total + height) | 0;
      parity = ((height & 1) - parity) | 0;
      lowestAndWell = lesser(lowestAndWell, (height << 4) | x);
      value += (pits[WALL + lesser(before, after) - height] as number) + (steps[WALL + height - before] as number);
      before = height;
      height = after;
    }
    heights[width + 2] = WALL;
    const well = lowestAndWell & 15;
    const lowest = lowestAndWell >> 4;
    const left = heights[well + 1] as number;
    const right = heights[well + 3] as number;
    const wellDepth = lesser(left, right) - lowest;

    value -= (steps[heights[2] as number] as number) + (pits[WALL + wellDepth] as number);
    if (well > 0) value -= steps[WALL + left - lowest] as number;
    if (well < width - 1) value -= steps[WALL + right - lowest] as number;
    if (well > 0 && well < width - 1) value += steps[WALL + left - right] as number;

    const ready = ~twice >> lowest;
    const readyRows = 31 - Math.clz32(~ready & (ready + 1));
    const mean = total / width;
    const rims =
      (well > 1 ? (heights[2] as number) - mean : 0) + (well < width - 2 ? (heights[width + 1] as number) - mean : 0);
    return (
      value +
      (this.wells[well] as number) +
      (this.banks[lesser(Math.abs(left - right), 3)] as number) +
      (w.wellDepth + w.wellWhenHigh * high) * lesser(wellDepth, MAX_WELL_DEPTH) +
      w.wellBeyondFour * greater(wellDepth - 4, 0) +
      w.readyRow * lesser(readyRows, 4) +
      (readyRows >= 4 ? w.readyFour : 0) +
      w.mean * mean +
      w.meanSquared * mean * mean +
      w.rims * rims +
      w.parity * Math.abs(parity)
    );
  }

  private holesValue(board: Columns): number {
    const { weights: w, width } = this;
    let rows = 0;
    let holes = 0;
    let open = 0;
    let roofs = 0;
    let cover = 0;
    let topHole = 0;
    let lid = 0;
    let sides = 0;
    for (let x = 0; x < width; x++) {
      const column = board[x] as number;
      if ((column & (column + 1)) === 0) continue;
      const height = heights[x + 2] as number;
      const empty = ~column & ((1 << height) - 1);
      const fromLeft = greater(heights[x] as number, heights[x + 1] as number);
      const fromRight = greater(heights[x + 3] as number, heights[x + 4] as number);
      const holeHeight = heightOf(empty);
      rows |= empty;
      holes += countBits(empty);
      open += countBits(empty >> lesser(fromLeft, fromRight));
      roofs += countBits(empty & (column >> 1));
      sides += countBits(x > 0 ? empty & (board[x - 1] as number) : empty);
      sides += countBits(x < width - 1 ? empty & (board[x + 1] as number) : empty);
      cover += lesser(height - holeHeight, MAX_COVER);
      if (holeHeight > topHole) {
        topHole = holeHeight;
        lid = height - holeHeight;
      }
    }
    return (
      (rows === 0 ? 0 : w.anyHole) +
      w.holeRow * countBits(rows) +
      w.closedHole * (holes - open) +
      w.openHole * open +
      w.roof * roofs +
      w.holeSide * sides +
      w.cover * cover +
      w.lid * lid
    );
  }
}
