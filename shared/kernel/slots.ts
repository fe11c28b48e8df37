import { BOARD_BYTES, Board, columnAt, columnsInUse, copyBoard, heightOf, setColumn } from './board';

/** A place where a T could spin in. */
@unmanaged
class Slot {
  /** Upright under a roof, entered by the fifth kick, as for a triple; otherwise pointing down, as for a double. */
  upright: bool = false;
  /** The mask of the rows that the spin would clear. */
  rows: i32 = 0;
  /** How many other cells of the T's rows are still empty. */
  gaps: i32 = 0;
}

/** The last one found, and its board with the T in it. */
export const slot: Slot = changetype<Slot>(memory.data(offsetof<Slot>(), 4));
export const FILLED: Board = memory.data(BOARD_BYTES, 16);

function fill(x: i32, cells: i32): void {
  setColumn(FILLED, x, columnAt(FILLED, x) | cells);
}

function describe(width: i32, rows: i32, upright: bool): bool {
  let full = rows;
  let gaps = 0;
  for (let x = 0; x < width; x++) {
    full &= columnAt(FILLED, x);
    gaps += popcnt(~columnAt(FILLED, x) & rows);
  }
  slot.upright = upright;
  slot.rows = full;
  slot.gaps = gaps;
  return true;
}

function columnOrWall(board: Board, width: i32, x: i32): i32 {
  return x < 0 || x >= width ? -1 : columnAt(board, x);
}

/** Looks beside the overhang in column `roof`, towards `side` (1 or -1), for one of the two usual slots. */
function findBeside(board: Board, width: i32, roof: i32, side: i32): bool {
  const near = roof + side;
  const far = near + side;
  const roofColumn = columnAt(board, roof);
  const nearColumn = columnAt(board, near);
  const nearHeight = heightOf(nearColumn);
  const farHeight = heightOf(columnAt(board, far));

  if (nearHeight < farHeight) {
    const stem = farHeight - 1;
    if (((roofColumn >> stem) & 0b111) !== 0b101) return false;
    copyBoard(board, FILLED);
    fill(roof, 0b10 << stem);
    fill(near, 0b11 << stem);
    fill(far, 0b10 << stem);
    return describe(width, 0b11 << stem, false);
  }

  const foot = nearHeight - 3;
  if (foot < 0 || ((roofColumn >> foot) & 0b11111) !== 0b10000 || (nearColumn >> foot) & 0b10) return false;
  const behind = columnOrWall(board, width, roof - side) >> foot;
  if (((nearColumn >> foot) & 1) + (behind & 1) + ((behind >> 2) & 1) < 2) return false;
  // The T slides under the roof along the top of the near column, or kicks in off a wall.
  const approach = (columnOrWall(board, width, far + side) >> nearHeight) & 0b11;
  if (approach === 0b01 || approach === 0b10) return false;
  copyBoard(board, FILLED);
  fill(roof, 0b111 << foot);
  fill(near, 0b010 << foot);
  return describe(width, 0b111 << foot, true);
}

/** Either slot has a roof with an empty cell under it, and no cell beside it on the open side, nor above that. */
function roofsOf(columns: v128): v128 {
  return v128.andnot(columns, v128.or(i32x4.shl(columns, 1), i32x4.splat(1)));
}

function overNext(columns: v128, after: v128): v128 {
  return i32x4.gt_s(roofsOf(columns), i32x4.shuffle(columns, after, 1, 2, 3, 4));
}

function overPrevious(before: v128, columns: v128): v128 {
  return i32x4.gt_s(roofsOf(columns), i32x4.shuffle(before, columns, 3, 4, 5, 6));
}

/** A quick guess by shape, for the evaluation: only the move generator knows for certain that a T gets there. */
export function findSlot(board: Board, width: i32): bool {
  const first = v128.load(board);
  const second = v128.load(board, 16);
  const third = v128.load(board, 32);
  const right =
    columnsInUse(overNext(first, second), overNext(second, third), overNext(third, third)) & ((1 << (width - 2)) - 1);
  const left =
    columnsInUse(overPrevious(first, first), overPrevious(first, second), overPrevious(second, third)) & ~0b11;
  for (let xs = right | left; xs !== 0; xs &= xs - 1) {
    const x = ctz(xs);
    if ((right >> x) & 1 && findBeside(board, width, x, 1)) return true;
    if ((left >> x) & 1 && findBeside(board, width, x, -1)) return true;
  }
  return false;
}
