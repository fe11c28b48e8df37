import type { Placement } from '../engine/piece';
import type { Kind, Point } from '../rules/ruleset';
import { sumOf } from '../sum';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** What a placement does to the board, or lets happen to it. */
export type Harm =
  | {
      readonly type: /** It ends the game, at once or within the pieces in view. */
        | 'topsOut'
        /** It ruins a T-spin slot that was there. */
        | 'spoilsSpin'
        /** It fills or covers the deep column that was kept open for a clear. */
        | 'blocksWell'
        /** It stands over the hole of the topmost garbage row. */
        | 'blocksDig'
        /** It leaves another gap, one wide and three or more deep, that only an I fills. */
        | 'deepGap'
        /** The piece itself leaves a much more jagged surface. */
        | 'rough';
    }
  /** It covers this many empty cells, or puts this many more cells on top of holes that have yet to be dug out. */
  | { readonly type: 'buries' | 'coversHole'; readonly cells: number }
  /** It leaves the stack this many rows higher, or lets this many rows rise that could have been cancelled. */
  | { readonly type: 'tower' | 'missedCancel'; readonly rows: number }
  /** Near the top, it passes over a clear of this many lines. */
  | { readonly type: 'staysHigh'; readonly lines: number }
  /** It leaves no place for this coming piece that covers nothing. */
  | { readonly type: 'noPlace'; readonly kind: Kind };

/** What the better line would have gained. */
export type Chance =
  | {
      readonly type: /** The better line empties the board. */
        | 'missedPerfectClear'
        /** It spends a T without a spin while a slot stands ready or could be built. */
        | 'wastesT'
        /** Its plain clear ends a back-to-back chain. */
        | 'breaksBackToBack';
    }
  | {
      readonly type: /** The better placement is a T-spin, or a clear, of this many lines. */
        | 'missedSpin'
        | 'missedClear'
        /** It clears lines that were worth more as part of a bigger clear. */
        | 'smallClear'
        /** Only the better line goes on to a T-spin, or a clear, of this many lines. */
        | 'laterSpin'
        | 'laterClear'
        /** The better line digs out this many more. */
        | 'digsLess';
      readonly lines: number;
    }
  /** The better line makes this many clears in a row, or ends the race this many pieces sooner. */
  | { readonly type: 'missedCombo' | 'finishesLater'; readonly pieces: number }
  /** The better line goes on with this opener. */
  | { readonly type: 'leavesBook'; readonly opener: string };

/** One way in which the played placement is worse than the better one. Every number is 1 or more. */
export type Reason = Harm | Chance;

const CHANCES: Record<Chance['type'], true> = {
  missedPerfectClear: true,
  wastesT: true,
  breaksBackToBack: true,
  missedSpin: true,
  missedClear: true,
  smallClear: true,
  laterSpin: true,
  laterClear: true,
  digsLess: true,
  missedCombo: true,
  finishesLater: true,
  leavesBook: true,
};

export const isChance = (reason: Reason | undefined): boolean => reason !== undefined && reason.type in CHANCES;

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
  /** The openers of which it is a book move. */
  readonly book?: readonly string[];
  /** The pay-off, so many pieces on, by which the player's own continuation showed it to be sound. */
  readonly setsUp?: { readonly step: number; readonly lines: number; readonly isPerfect: boolean };
  /** It is a fault, but nothing that this player knows would have been plainly better. It is not listed. */
  readonly isAdvanced?: boolean;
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

/** How a fault is shown: a missed chance is an inaccuracy, but is not called one. */
export const FAULT_KINDS = ['blunder', 'mistake', 'inaccuracy', 'chance'] as const;

export function labelOf({ grade, reasons }: Pick<Verdict, 'grade' | 'reasons'>): Grade | 'chance' {
  return grade === 'inaccuracy' && isChance(reasons[0]) ? 'chance' : grade;
}

/** All that a move can be called. */
export const LABELS = ['book', 'best', 'good', ...FAULT_KINDS] as const;
export type Label = (typeof LABELS)[number];

export const markFor = (verdict: Verdict): Label => (verdict.book ? 'book' : labelOf(verdict));

export function isAtLeast(grade: Grade, severity: Grade): boolean {
  return GRADES.indexOf(grade) >= GRADES.indexOf(severity);
}

/** From 0 to 100. A placement earns 100 with no loss, 20 where a mistake starts and 6 where a blunder does. */
export function accuracy(verdicts: readonly Pick<Verdict, 'loss'>[]): number {
  if (verdicts.length === 0) return 100;
  return sumOf(verdicts, ({ loss }) => 100 / (1 + 4 * loss * loss)) / verdicts.length;
}
