import { KINDS, type Kind, type Ruleset } from '../rules/ruleset';

/** The well, row by row from the floor. A cell is an index into `CELL_LETTERS`. */
export type Board = Uint8Array;

export const CELL_LETTERS = `.${KINDS.join('')}X`;
export const EMPTY = 0;
export const GARBAGE = CELL_LETTERS.indexOf('X');
/** A row of garbage whose hole is not known. It never clears, and no file holds one. */
export const SEALED_LETTER = '#';
const LETTERS = CELL_LETTERS + SEALED_LETTER;
const SEALED = LETTERS.indexOf(SEALED_LETTER);

export function cellOf(kind: Kind): number {
  return CELL_LETTERS.indexOf(kind);
}

const SLAB_BYTES = 64 * 1024;
let slab = new ArrayBuffer(SLAB_BYTES);
let slabUsed = 0;

/** Cut from a shared slab: a buffer for each copy was a third of the time that opening a long replay took. */
export function copyBoard(board: Board): Board {
  if (slabUsed + board.length > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    slabUsed = 0;
  }
  const copy = new Uint8Array(slab, slabUsed, board.length);
  copy.set(board);
  slabUsed += board.length;
  return copy;
}

/** Everything outside the well is solid. */
export function isSolid(rules: Ruleset, board: Board, x: number, y: number): boolean {
  return x < 0 || x >= rules.width || y < 0 || y >= rules.height || board[y * rules.width + x] !== EMPTY;
}

export function stackHeight(rules: Ruleset, board: Board): number {
  let end = board.length;
  while (end > 0 && board[end - 1] === EMPTY) end--;
  return Math.ceil(end / rules.width);
}

export function rowOf(rules: Ruleset, board: Board, y: number): Board {
  return board.subarray(y * rules.width, (y + 1) * rules.width);
}

/** Lowest first. */
export function fullRows(rules: Ruleset, board: Board): number[] {
  const rows: number[] = [];
  for (let y = 0; y < rules.height; y++) {
    let x = 0;
    while (x < rules.width && board[y * rules.width + x] !== EMPTY) x++;
    if (x === rules.width && board[y * rules.width] !== SEALED) rows.push(y);
  }
  return rows;
}

export function removeRows(rules: Ruleset, board: Board, lowestFirst: readonly number[]): void {
  for (const y of lowestFirst.toReversed()) {
    board.copyWithin(y * rules.width, (y + 1) * rules.width).fill(EMPTY, -rules.width);
  }
}

/** Pushes a garbage row in from below. False if that pushed a cell out of the top. */
export function raiseGarbage(rules: Ruleset, board: Board, hole: number | null): boolean {
  const hadRoom = stackHeight(rules, board) < rules.height;
  board.copyWithin(rules.width, 0).fill(hole === null ? SEALED : GARBAGE, 0, rules.width);
  if (hole !== null) board[hole] = EMPTY;
  return hadRoom;
}

/** Rows of letters, top first, ending at the floor, without the empty rows above. */
export function formatBoard(rules: Ruleset, board: Board): string[] {
  const rows: string[] = [];
  for (let y = stackHeight(rules, board) - 1; y >= 0; y--) {
    let row = '';
    for (let x = 0; x < rules.width; x++) row += LETTERS[board[y * rules.width + x] ?? EMPTY];
    rows.push(row);
  }
  return rows;
}

/** Why `rows` is not a board of this ruleset, or null if it is one. */
export function boardProblem(rules: Ruleset, rows: readonly string[]): string | null {
  if (rows.length > rules.height) return `the board has ${rows.length} rows, but the well has ${rules.height}`;
  for (const [index, row] of rows.entries()) {
    if (row.length !== rules.width) return `board row ${index + 1} has ${row.length} cells, not ${rules.width}`;
    const stranger = [...row].find((letter) => !CELL_LETTERS.includes(letter));
    if (stranger) return `board row ${index + 1} holds "${stranger}", which is not one of ${CELL_LETTERS}`;
  }
  return null;
}

/** The inverse of `formatBoard`, for rows without a `boardProblem`. */
export function parseBoard(rules: Ruleset, rows: readonly string[]): Board {
  const board = new Uint8Array(rules.width * rules.height);
  const letters = rows.toReversed().join('');
  for (let index = 0; index < letters.length; index++) board[index] = LETTERS.indexOf(letters.charAt(index));
  return board;
}
