// Cancelling and rising, for every mode, the coach's lines and the kernel.
import type { Ruleset } from '../rules/ruleset';
import { sumOf } from '../sum';
import { type Board, raiseGarbage } from './board';
import type { Phase } from './phase';

/** One attack that waits to rise. */
export interface Garbage {
  readonly rows: number;
  /** Null until the hole is chosen, as the rows rise. */
  readonly hole: number | null;
  /** In the round's time. Without one, it is ready. */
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
  /** The attacks that were left for the rival. */
  readonly sent: readonly number[];
  readonly rose: number;
  /** Whether the rise pushed a cell out of the top of the well. */
  readonly overflows: boolean;
}

export const NO_EXCHANGE: Exchange = { cancelled: 0, sent: [], rose: 0, overflows: false };

/** What garbage needs of a position. */
export interface Target {
  readonly rules: Ruleset;
  readonly board: Board;
  garbage: readonly Garbage[];
  phase?: Phase;
}

export const rowsIn = (waiting: readonly Garbage[]): number => waiting.reduce((sum, { rows }) => sum + rows, 0);

export const garbageOf = (rows: number): Garbage[] => (rows > 0 ? [{ rows, hole: null }] : []);

/** What a clear's attacks do, one after another, to so many waiting rows. */
export function cancelling(
  { garbage: { opener = 0 } }: Ruleset,
  phase: Phase | undefined,
  waiting: number,
  attacks: readonly number[],
): Pick<Exchange, 'cancelled' | 'sent'> {
  const sent: number[] = [];
  let left = waiting;
  for (const rows of attacks) {
    const isDoubled = phase && phase.pieces < opener && left >= phase.sent + sumOf(sent, Number);
    const taken = Math.min(left, isDoubled ? 2 * rows : rows);
    left -= taken;
    if (rows > taken) sent.push(rows - taken);
  }
  return { cancelled: waiting - left, sent };
}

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

function cancel(well: Target, attacks: readonly number[]): Exchange {
  const { cancelled, sent } = cancelling(well.rules, well.phase, rowsIn(well.garbage), attacks);
  [, well.garbage] = takeRows(well.garbage, cancelled);
  return { ...NO_EXCHANGE, cancelled, sent };
}

function raise(well: Target, { now, cap = well.rules.garbage.cap, chooseHole }: Rising): Exchange {
  const [taken, left] = takeRows(well.garbage, cap, now);
  well.garbage = left;
  const chosen = chooseHole && taken.some(({ hole }) => hole === null) ? chooseHole() : null;
  const holes = taken.flatMap(({ rows, hole }) => Array<number | null>(rows).fill(hole ?? chosen));
  const fitted = holes.map((hole) => raiseGarbage(well.rules, well.board, hole));
  return { ...NO_EXCHANGE, rose: holes.length, overflows: fitted.includes(false) };
}

/** A clear cancels waiting rows, and any other lock lets them rise. Either moves the round's phase on. */
export function exchangeGarbage(
  well: Target,
  { lines, attacks }: { lines: number; attacks: readonly number[] },
  rising: Rising = {},
): Exchange {
  const exchange = lines > 0 ? cancel(well, attacks) : raise(well, rising);
  well.phase &&= {
    ms: well.phase.ms,
    pieces: well.phase.pieces + 1,
    sent: well.phase.sent + sumOf(exchange.sent, Number),
    spent: well.phase.spent + exchange.cancelled + exchange.rose,
  };
  return exchange;
}
