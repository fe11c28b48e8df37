// Cancelling and rising, for every mode, the coach's lines and the kernel.
import type { Ruleset } from '../rules/ruleset';
import { type Board, raiseGarbage } from './board';

/** One attack that waits to rise. */
export interface Garbage {
  readonly rows: number;
  /** Null until the hole is chosen, as the rows rise. */
  readonly hole: number | null;
  /** Without a time, it is ready. */
  readonly readyAt?: number;
}

/** What differs from one mode to another. */
export interface Rising {
  readonly now?: number;
  /** In place of the ruleset's. */
  readonly cap?: number;
  /** The hole for all rows of one lock that have none. Without it, they rise sealed. */
  chooseHole?(): number;
}

/** What a lock did to the waiting garbage. */
export interface Exchange {
  readonly cancelled: number;
  readonly rose: number;
  /** Whether the rise pushed a cell out of the top of the well. */
  readonly overflows: boolean;
}

export const rowsIn = (waiting: readonly Garbage[]): number => waiting.reduce((sum, { rows }) => sum + rows, 0);

export const garbageOf = (rows: number): Garbage[] => (rows > 0 ? [{ rows, hole: null }] : []);

/** The most waiting rows that a lock takes: a clear cancels them with its attack, and any other lock lets them rise. */
export const mostTaken = (cap: number, lines: number, attack: number): number => (lines > 0 ? attack : cap);

/** Parts the queue into its first `limit` rows that are ready, and the rest. */
export function takeRows<Each extends Garbage>(
  waiting: readonly Each[],
  limit: number,
  now = Infinity,
): [Each[], Each[]] {
  const [taken, left]: [Each[], Each[]] = [[], []];
  let room = limit;
  for (const garbage of waiting) {
    const rows = (garbage.readyAt ?? -Infinity) <= now ? Math.min(garbage.rows, room) : 0;
    room -= rows;
    if (rows > 0) taken.push({ ...garbage, rows });
    if (rows < garbage.rows) left.push({ ...garbage, rows: garbage.rows - rows });
  }
  return [taken, left];
}

export function exchangeGarbage(
  well: { readonly rules: Ruleset; readonly board: Board; garbage: readonly Garbage[] },
  { lines, attack }: { lines: number; attack: number },
  { now, cap = well.rules.garbage.cap, chooseHole }: Rising = {},
): Exchange {
  const [taken, left] = takeRows(well.garbage, mostTaken(cap, lines, attack), lines > 0 ? Infinity : now);
  well.garbage = left;
  if (lines > 0) return { cancelled: rowsIn(taken), rose: 0, overflows: false };
  const chosen = chooseHole && taken.some(({ hole }) => hole === null) ? chooseHole() : null;
  const holes = taken.flatMap(({ rows, hole }) => Array<number | null>(rows).fill(hole ?? chosen));
  const fitted = holes.map((hole) => raiseGarbage(well.rules, well.board, hole));
  return { cancelled: 0, rose: holes.length, overflows: fitted.includes(false) };
}
