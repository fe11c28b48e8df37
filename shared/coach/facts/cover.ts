// The cells that a piece covers, and what became of them.
import type { Lock } from '../../engine/events';
import { cellsOf } from '../../engine/piece';
import type { Step } from '../../engine/play';
import type { Point, Ruleset } from '../../rules/ruleset';
import type { Sequel } from '../context';
import { boardLeftBy } from '../game-record';
import { profileIn } from '../profile';

const isFilled = (board: readonly string[], x: number, y: number): boolean => (board.at(-1 - y)?.[x] ?? '.') !== '.';

const has = (cells: readonly Point[], [x, y]: Point): boolean => cells.some((cell) => cell[0] === x && cell[1] === y);

/** The open cells that a piece puts a roof over, and that its own clear does not open again. */
export function coveredBy({ before, lock }: Step): Point[] {
  const own = cellsOf(before.rules, lock.piece);
  const covered: Point[] = [];
  for (const [x, y] of own) {
    const column = own.filter((cell) => cell[0] === x);
    if (y !== column[0]?.[1] || column.every((cell) => lock.rows.includes(cell[1]))) continue;
    for (let below = y - 1; below >= 0 && !isFilled(before.board, x, below); below--) covered.push([x, below]);
  }
  return covered;
}

/** The hole of the topmost garbage row. */
export function nextGarbageHole(board: readonly string[]): Point | undefined {
  const row = board.findIndex((letters) => letters.includes('X'));
  const x = board[row]?.indexOf('.') ?? -1;
  return x < 0 ? undefined : [x, board.length - 1 - row];
}

/** Where a cell is once a piece has locked. Undefined if it has cleared. */
export function carried([x, y]: Point, { rows }: Lock): Point | undefined {
  return rows.includes(y) ? undefined : [x, y - rows.filter((row) => row < y).length];
}

/** Where a T would spin in. None if a hole keeps one of those rows from filling, or the stack is at the top. */
function realSlot(rules: Ruleset, board: readonly string[]): readonly Point[] {
  if (board.length >= rules.visibleRows) return [];
  const { slotCells, holeCells } = profileIn({ rules, board });
  return holeCells.some(([, y]) => slotCells.some((cell) => cell[1] === y)) ? [] : slotCells;
}

/** Whether a T there fills the cell, comes in through it, or clears all that is over it. */
function servesSpin(spin: readonly Point[], [x, y]: Point, board: readonly string[]): boolean {
  const rows = spin.map((cell) => cell[1]);
  const isOnWay = has(spin, [x, y]) || has(spin, [x, y - 1]);
  return (
    isOnWay || (spin.length > 0 && board.every((_, row) => row <= y || rows.includes(row) || !isFilled(board, x, row)))
  );
}

/** How a covered cell stopped being a hole, so many pieces on. */
export interface Fate {
  readonly by: 'spin' | 'slot' | 'tuck' | 'clear';
  readonly after: number;
  /** The lines of each clear that took rows from over it. */
  readonly clears: readonly number[];
}

/** Undefined for a cell that stays covered to the end. For `slotWithin` pieces, a slot counts as the spin that it waits for. */
export function fateOf(cell: Point, step: Step, continuation: readonly Sequel[], slotWithin = -1): Fate | undefined {
  const { rules } = step.before;
  const clears: number[] = [];
  let at = cell;
  for (const [after, { lock, risen, left }] of [
    { ...step, risen: 0, left: boardLeftBy(step) },
    ...continuation,
  ].entries()) {
    const [piece, lifted]: [Point[], Point] = [cellsOf(rules, lock.piece), [at[0], at[1] + risen]];
    const isSpin = after > 0 && lock.spin !== 'none' && lock.lines > 0;
    if (has(piece, lifted)) return { by: isSpin ? 'spin' : 'tuck', after, clears };
    if (after > 0 && lock.rows.some((row) => row > lifted[1])) clears.push(lock.lines);
    at = carried(lifted, lock) ?? lifted;
    const isOpen = left.every((_, y) => y <= at[1] || !isFilled(left, at[0], y));
    if (isOpen) return { by: isSpin ? 'spin' : 'clear', after, clears };
    if (after <= slotWithin && servesSpin(realSlot(rules, left), at, left)) return { by: 'slot', after, clears };
  }
  return undefined;
}
