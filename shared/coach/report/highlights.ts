// The best moments of a round.
import type { Step } from '../../engine/play';
import type { Graded } from './faults';

const BEST_LISTED = 5;
const LONG_COMBO = 5;
/** A bag, and a piece more. */
const CLEAN_PIECES = 8;

/** Something that went well, over the pieces `from` to `at`. */
export interface BestMoment {
  readonly type: 'perfectClear' | 'spin' | 'combo' | 'clear' | 'clean';
  readonly from: number;
  readonly at: number;
  /** The lines of a spin or a clear, the clears of a combo, or the pieces of a clean stretch. */
  readonly size: number;
  readonly merit: number;
}

/** The clears that earned most. A player who has few big ones gets their longest stretches without a fault, once the `verdicts` are whole. */
export function bestOf(steps: readonly Step[], verdicts: readonly Graded[] | null): BestMoment[] {
  const found: BestMoment[] = [];
  const isClean = (at: number): boolean => verdicts !== null && at < steps.length && verdicts[at]?.rule !== 'harm';
  let [lastClear, cleanFrom] = [-1, 0];
  for (const [at, { lock }] of steps.entries()) {
    const { lines, combo, spin, perfect, attack } = lock;
    if (lines > 0) {
      const isCombo = !perfect && combo + 1 >= LONG_COMBO && !steps[at + 1]?.lock.lines;
      const type = perfect ? 'perfectClear' : isCombo ? 'combo' : spin === 'full' ? 'spin' : 'clear';
      const isBig = type !== 'clear' || lines === 4;
      const merit = isBig ? 100 + attack + (isCombo ? combo : 0) : 4 * lines;
      found.push({
        type,
        at,
        merit,
        ...(isCombo ? { from: at - combo, size: combo + 1 } : { from: lastClear + 1, size: lines }),
      });
      lastClear = at;
    }
    if (!isClean(at)) cleanFrom = at + 1;
    const size = at + 1 - cleanFrom;
    if (size >= CLEAN_PIECES && !isClean(at + 1))
      found.push({ type: 'clean', from: cleanFrom, at, size, merit: Math.min(99, size) });
  }
  return found.sort((a, b) => b.merit - a.merit).slice(0, BEST_LISTED);
}
