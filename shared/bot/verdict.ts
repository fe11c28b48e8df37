import type { Placement } from './situation';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** One way in which the played placement is worse than the best one. Every number is 1 or more. */
export type Reason =
  /** It ends the game, at once or within the pieces in view. */
  | { readonly type: 'topsOut' }
  /** The best placement empties the board. */
  | { readonly type: 'missedPerfectClear' }
  /** The best placement is a T-spin that clears 1, 2 or 3 lines. */
  | { readonly type: 'missedSpin'; readonly lines: number }
  /** It spends a T without a spin while a slot stands ready or could be built. */
  | { readonly type: 'wastesT' }
  /** It covers this many more empty cells. */
  | { readonly type: 'buries'; readonly cells: number }
  /** It ruins a T-spin slot that was there. */
  | { readonly type: 'spoilsSpin' }
  /** The best placement clears 1 to 4 lines, and this one fewer. */
  | { readonly type: 'missedClear'; readonly lines: number }
  /** It fills or covers the deep column that was kept open for a clear. */
  | { readonly type: 'blocksWell' }
  /** Its plain clear ends a back-to-back chain. */
  | { readonly type: 'breaksBackToBack' }
  /** The best placement builds a T-spin slot. */
  | { readonly type: 'missedSetup' }
  /** It leaves the stack this many rows higher, 2 or more. */
  | { readonly type: 'tower'; readonly rows: number }
  /** It puts this many more cells on top of holes that have yet to be dug out. */
  | { readonly type: 'coversHole'; readonly cells: number }
  /** It leaves another gap, one wide and three or more deep, that only an I fills. */
  | { readonly type: 'deepGap' }
  /** It clears 1 to 3 lines that were worth more as part of a bigger clear. */
  | { readonly type: 'smallClear'; readonly lines: number }
  /** It leaves a more jagged surface. */
  | { readonly type: 'rough' }
  /** The boards look alike, but the pieces in view fit the best one better. Only ever the sole reason. */
  | { readonly type: 'outlook' };

export interface Verdict {
  readonly grade: Grade;
  /** The value lost against `best`, from 0 to `MAX_LOSS`. In every mode a mistake starts at 1. */
  readonly loss: number;
  /** The played placement itself, if nothing better was found. */
  readonly best: Placement;
  /** Most important first. Empty for `best` and `good`, and never for a worse grade. */
  readonly reasons: Reason[];
}

export const MAX_LOSS = 10;

/** The least loss that earns each grade. */
const THRESHOLDS: Readonly<Record<Grade, number>> = { best: 0, good: 0.05, inaccuracy: 0.4, mistake: 1, blunder: 2 };

export function gradeOf(loss: number): Grade {
  return GRADES.findLast((grade) => loss >= THRESHOLDS[grade]) ?? 'best';
}

export function isAtLeast(grade: Grade, severity: Grade): boolean {
  return GRADES.indexOf(grade) >= GRADES.indexOf(severity);
}

/** From 0 to 100. A placement earns 100 with no loss, 20 where a mistake starts and 6 where a blunder does. */
export function accuracy(verdicts: readonly Pick<Verdict, 'loss'>[]): number {
  if (verdicts.length === 0) return 100;
  return verdicts.reduce((sum, { loss }) => sum + 100 / (1 + 4 * loss * loss), 0) / verdicts.length;
}
