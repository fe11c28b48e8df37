/** The address of a board: one bit mask a column, with bit 0 on the floor. Three vectors hold it; spare columns are 0. */
export type Board = usize;

export const BOARD_BYTES: i32 = 48;
/** The rows that a mask holds. */
export const ROWS: i32 = 30;

export function columnAt(board: Board, x: i32): i32 {
  return load<i32>(board + 4 * x);
}

export function setColumn(board: Board, x: i32, column: i32): void {
  store<i32>(board + 4 * x, column);
}

export function heightOf(mask: i32): i32 {
  return 32 - clz(mask);
}

function inAnyLane(lanes: v128): i32 {
  const halves = v128.or(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) | i32x4.extract_lane(halves, 1);
}

export function inEveryLane(lanes: v128): i32 {
  const halves = v128.and(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) & i32x4.extract_lane(halves, 1);
}

/** A mask of the x whose columns are not 0. */
export function columnsInUse(left: v128, middle: v128, right: v128): i32 {
  const bytes = i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(left, middle), i16x8.narrow_i32x4_s(right, right));
  return ~i8x16.bitmask(i8x16.eq(bytes, i8x16.splat(0))) & 0xfff;
}

/** A mask of the rows that have a cell. */
export function occupiedRows(board: Board): i32 {
  return inAnyLane(v128.or(v128.or(v128.load(board), v128.load(board, 16)), v128.load(board, 32)));
}

export function copyBoard(from: Board, to: Board): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
}

export function removeRows(board: Board, rows: i32): void {
  for (let left = rows; left !== 0; left &= (1 << (31 - clz(left))) - 1) {
    const below = i32x4.splat((1 << (31 - clz(left))) - 1);
    for (let at = board; at < board + BOARD_BYTES; at += 16)
      v128.store(at, v128.bitselect(v128.load(at), i32x4.shr_u(v128.load(at), 1), below));
  }
}

function aboveGaps(columns: v128): v128 {
  return v128.and(columns, i32x4.add(columns, i32x4.splat(1)));
}

/** A mask of the x that have a cell over an empty one. */
export function overhangsOf(board: Board): i32 {
  return columnsInUse(aboveGaps(v128.load(board)), aboveGaps(v128.load(board, 16)), aboveGaps(v128.load(board, 32)));
}
