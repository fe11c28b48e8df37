import { type Columns, countBits, heightOf } from './columns';

/** A place where a T could spin in. */
export interface Slot {
  /** Upright under a roof, entered by the fifth kick, as for a triple; otherwise pointing down, as for a double. */
  upright: boolean;
  /** The mask of the rows that the spin would clear. */
  rows: number;
  /** How many other cells of the T's rows are still empty. */
  gaps: number;
}

function fill(board: Columns, width: number, filled: Columns, slot: Slot, rows: number): void {
  let full = rows;
  let gaps = 0;
  for (let x = 0; x < width; x++) {
    const column = (board[x] as number) | (filled[x] as number);
    filled[x] = column;
    full &= column;
    if ((~column & rows) !== 0) gaps += countBits(~column & rows);
  }
  slot.rows = full;
  slot.gaps = gaps;
}

function columnAt(board: Columns, width: number, x: number): number {
  return x < 0 || x >= width ? -1 : (board[x] as number);
}

/**
 * Looks beside the overhang in column `roof`, towards `side` (1 or -1), for one of the two usual slots.
 * If there is one, describes it in `slot` and writes the board with the T in it to `filled`.
 */
function findBeside(board: Columns, width: number, roof: number, side: number, slot: Slot, filled: Columns): boolean {
  const near = roof + side;
  const far = near + side;
  const roofColumn = board[roof] as number;
  const nearColumn = board[near] as number;
  const nearHeight = heightOf(nearColumn);
  const farHeight = heightOf(board[far] as number);

  if (nearHeight < farHeight) {
    const stem = farHeight - 1;
    if (((roofColumn >> stem) & 0b111) !== 0b101) return false;
    for (let x = 0; x < width; x++) filled[x] = 0;
    filled[roof] = 0b10 << stem;
    filled[near] = 0b11 << stem;
    filled[far] = 0b10 << stem;
    slot.upright = false;
    fill(board, width, filled, slot, 0b11 << stem);
    return true;
  }

  const foot = nearHeight - 3;
  if (foot < 0 || ((roofColumn >> foot) & 0b11111) !== 0b10000 || (nearColumn >> foot) & 0b10) return false;
  const behind = columnAt(board, width, roof - side) >> foot;
  if (((nearColumn >> foot) & 1) + (behind & 1) + ((behind >> 2) & 1) < 2) return false;
  // The T slides under the roof along the top of the near column, or kicks in off a wall.
  const approach = (columnAt(board, width, far + side) >> nearHeight) & 0b11;
  if (approach === 0b01 || approach === 0b10) return false;
  for (let x = 0; x < width; x++) filled[x] = 0;
  filled[roof] = 0b111 << foot;
  filled[near] = 0b010 << foot;
  slot.upright = true;
  fill(board, width, filled, slot, 0b111 << foot);
  return true;
}

/** A quick guess by shape, for the evaluation. Only the move generator knows for certain that a T gets there. */
export function findSlot(board: Columns, width: number, slot: Slot, filled: Columns): boolean {
  for (let x = 0; x < width; x++) {
    const column = board[x] as number;
    if ((column & (column + 1)) === 0) continue;
    // Either slot has a roof with an empty cell under it, and no cell beside it on the open side, nor above that.
    const roofs = column & (~column << 1) & ~1;
    if (x + 2 < width && roofs > (board[x + 1] as number) && findBeside(board, width, x, 1, slot, filled)) return true;
    if (x >= 2 && roofs > (board[x - 1] as number) && findBeside(board, width, x, -1, slot, filled)) return true;
  }
  return false;
}
