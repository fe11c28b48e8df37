// What the player's own next pieces show of a placement.
import { cellsOf } from '../../engine/piece';
import type { Step } from '../../engine/play';
import type { Point } from '../../rules/ruleset';
import type { Sequel } from '../context';
import { spinsPay } from '../standards';
import { HARM, WITHIN } from '../tuning';
import type { Payoff } from '../verdict';
import { carried, coveredBy, fateOf } from './cover';

/** The cells that a piece covers for nothing: no slot needs them, and no skim or tuck follows. */
export function buriedBy(step: Step, continuation: readonly Sequel[]): Point[] {
  const covered = coveredBy(step);
  const fates = covered.map((cell) => fateOf(cell, step, continuation));
  // A triple takes long to build, and its roof always covers more than the T fills.
  if (fates.some((fate) => fate?.by === 'spin' && continuation[fate.after - 1]?.lock.lines === 3)) return [];
  const isOverhang = covered.length < HARM.blunderCells;
  // A skilled player makes a slot out of many a cave, so a wide roof has to be one at once.
  const slotWithin = spinsPay(step.before) ? (isOverhang ? WITHIN.spin : 1) : -1;
  return covered.filter((cell) => {
    const { by, after = Infinity } = fateOf(cell, step, continuation, slotWithin) ?? {};
    if (by === 'spin' || by === 'slot') return after > WITHIN.spin;
    return after > WITHIN.skim || (by === 'tuck' && !isOverhang && step.lock.lines === 0);
  });
}

/** The perfect clear that it was part of, or the T-spin that soon came beside it. */
export function payoffOf({ before, lock: first }: Step, continuation: readonly Sequel[]): Payoff | undefined {
  let own = cellsOf(before.rules, first.piece).flatMap((cell) =>
    [carried(cell, first)].filter((at) => at !== undefined),
  );
  for (const [index, { lock, risen }] of continuation.slice(0, WITHIN.perfectClear).entries()) {
    const lifted = own.map(([x, y]): Point => [x, y + risen]);
    const touches = cellsOf(before.rules, lock.piece).some(([x, y]) =>
      lifted.some((cell) => Math.abs(cell[0] - x) <= 1 && Math.abs(cell[1] - y) <= 1),
    );
    const isSpin = lock.spin === 'full' && lock.lines > 0 && touches && index < WITHIN.spin && spinsPay(before);
    if (lock.perfect || isSpin) return { step: index + 1, lines: lock.lines, isPerfect: lock.perfect };
    own = lifted.map((cell) => carried(cell, lock)).filter((at) => at !== undefined);
  }
  return undefined;
}
