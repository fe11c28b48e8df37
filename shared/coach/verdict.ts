import type { Placement } from '../engine/piece';
import type { Kind, Point } from '../rules/ruleset';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** One way in which the played placement is worse than the best one. Every number is 1 or more. */
export type Reason =
  | {
      readonly type: /** It ends the game, at once or within the pieces in view. */
        | 'topsOut'
        /** The better line empties the board. */
        | 'missedPerfectClear'
        /** It spends a T without a spin while a slot stands ready or could be built. */
        | 'wastesT'
        /** It ruins a T-spin slot that was there. */
        | 'spoilsSpin'
        /** It fills or covers the deep column that was kept open for a clear. */
        | 'blocksWell'
        /** Its plain clear ends a back-to-back chain. */
        | 'breaksBackToBack'
        /** The best placement builds a T-spin slot. */
        | 'missedSetup'
        /** It leaves another gap, one wide and three or more deep, that only an I fills. */
        | 'deepGap'
        /** It leaves a more jagged surface. */
        | 'rough'
        /** Only the better line ends with a T-spin slot. */
        | 'laterSetup'
        /** Its line ends with a deep gap more, or with a more jagged surface. */
        | 'laterGap'
        | 'laterRough'
        /** The better line keeps its well further from the wall, where T-spins can use it. */
        | 'wellAtWall'
        /** Nothing concrete tells the lines apart. Only ever the sole reason. */
        | 'outlook';
    }
  | {
      readonly type: /** The best placement is a T-spin, or a clear, of this many lines. */
        | 'missedSpin'
        | 'missedClear'
        /** It clears lines that were worth more as part of a bigger clear. */
        | 'smallClear'
        /** Only the better line goes on to a T-spin, or a clear, of this many lines. */
        | 'laterSpin'
        | 'laterClear'
        /** Its line has to spend this many more lines on small clears. */
        | 'forcesBurn'
        /** The better line sends, or digs out, this many more. */
        | 'sendsLess'
        | 'digsLess';
      readonly lines: number;
    }
  | {
      readonly type: /** It covers this many more empty cells. */
        | 'buries'
        /** It puts this many more cells on top of holes that have yet to be dug out. */
        | 'coversHole'
        /** Its line leaves this many more cells covered. */
        | 'laterHoles';
      readonly cells: number;
    }
  | {
      readonly type: /** It leaves the stack this many rows higher, at once or at the end of its line. */
        | 'tower'
        | 'laterHigher'
        /** The better line ends with this many more rows ready for an I. */
        | 'fewerReady';
      readonly rows: number;
    }
  | {
      readonly type: /** It leaves no place for this coming piece that covers nothing. */
        | 'noPlace'
        /** Its line has to spend this piece for nothing, and the better one does not. */
        | 'spends';
      readonly kind: Kind;
    };

/** Cells on one of the two boards, as it stands when that step's piece has locked and its rows have yet to clear. */
export interface MarkedCells {
  readonly side: 'yours' | 'better';
  readonly step: number;
  readonly cells: readonly Point[];
}

export interface Verdict {
  readonly grade: Grade;
  /** The value lost against `best`, from 0 to `MAX_LOSS`. In every mode a mistake starts at 1. */
  readonly loss: number;
  /** The played placement itself, if nothing better was found. */
  readonly best: Placement;
  /** Most important first. Empty for `best` and `good`, and never for a worse grade. */
  readonly reasons: Reason[];
  /** For each reason, the cells that it speaks of. */
  readonly marks: MarkedCells[];
  /** The best play for the pieces in view, from `best` on. */
  readonly line: readonly Placement[];
  /** The same from the played placement on. Empty if that is the best. */
  readonly followUp: readonly Placement[];
}

export const MAX_LOSS = 10;

/** The least loss that earns each grade. */
export const THRESHOLDS: Readonly<Record<Grade, number>> = {
  best: 0,
  good: 0.05,
  inaccuracy: 0.4,
  mistake: 1,
  blunder: 2,
};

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
