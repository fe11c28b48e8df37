import type { Placement } from '../engine/piece';
import type { Point } from '../rules/ruleset';
import { LOSS } from './tuning';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** Every number is 1 or more. */
export type Reason =
  // Harm. Burying is also an opinion, where the coach cannot show a plain way round it.
  | { readonly type: 'topsOut' | 'spoilsSpin' }
  | { readonly type: 'buries' | 'blocksDig'; readonly cells: number }
  // Missed chances. A perfect clear that is several pieces away is an opinion.
  | { readonly type: 'missedPerfectClear' }
  | { readonly type: 'missedSpin' | 'missedClear'; readonly lines: number }
  // Opinions.
  | { readonly type: 'wastesT' | 'deepGap' | 'rough' }
  | { readonly type: 'coversHole'; readonly cells: number }
  | { readonly type: 'tower' | 'missedCancel' | 'sendsLess'; readonly rows: number }
  | { readonly type: 'staysHigh' | 'digsLess'; readonly lines: number }
  | { readonly type: 'finishesLater'; readonly pieces: number };

/** Cells on one of the two boards, as its first piece locks. */
export interface MarkedCells {
  readonly side: 'yours' | 'better';
  readonly cells: readonly Point[];
}

/** A reason and the cells that it speaks of, by default on the player's board. The words are made from it alone. */
export interface Finding extends Partial<MarkedCells> {
  readonly reason: Reason;
  readonly cells: readonly Point[];
}

/** A T-spin or a perfect clear, so many pieces on. */
export interface Payoff {
  readonly step: number;
  readonly lines: number;
  readonly isPerfect: boolean;
}

/** Of `grade.ts`. Only `harm` and `chance` are facts. */
export type RuleName = 'book' | 'payoff' | 'harm' | 'chance' | 'setUp' | 'preference' | 'sound';

export interface Verdict {
  readonly grade: Grade;
  /** The rule that decided it. */
  readonly rule: RuleName;
  /** The value lost against `best`, as far as its grade allows. */
  readonly loss: number;
  /** The played placement itself, if nothing better was found. */
  readonly best: Placement;
  /** None for `best` and `good`, and otherwise the one that decided the grade. */
  readonly reasons: Reason[];
  readonly mark?: MarkedCells;
  /** The best play for the pieces in view, from `best` on. */
  readonly line: readonly Placement[];
  /** The same from the played placement on. Empty if that is the best. */
  readonly followUp: readonly Placement[];
  /** The openers of which it is a book move. */
  readonly book?: readonly string[];
  /** By which the player's own continuation showed it to be sound. */
  readonly setsUp?: Payoff;
  /** The harm was a slip of the hand, and no choice. */
  readonly isMisdrop?: boolean;
  /** Nothing that this player knows would have been better. It is not counted. */
  readonly isAdvanced?: boolean;
}

export function explained({ reason, cells, side = 'yours' }: Finding): Pick<Verdict, 'reasons' | 'mark'> {
  return { reasons: [reason], mark: { side, cells } };
}

export function isAtLeast(grade: Grade, severity: Grade): boolean {
  return GRADES.indexOf(grade) >= GRADES.indexOf(severity);
}

export function withinGrade(loss: number, grade: Grade): number {
  const next = GRADES[GRADES.indexOf(grade) + 1] as Exclude<Grade, 'best'> | undefined;
  return Math.max(grade === 'best' ? 0 : LOSS[grade], Math.min(loss, next ? LOSS[next] - 0.01 : LOSS.most));
}

/** Whether it rests on something that anyone can see, and that this player could have done otherwise. */
export function isFault(verdict: Verdict | undefined): verdict is Verdict {
  return (verdict?.rule === 'harm' || verdict?.rule === 'chance') && !verdict.isAdvanced;
}

/** What a fault can be called. */
export const FAULT_KINDS = ['blunder', 'mistake', 'misdrop', 'chance'] as const;
/** All that a move can be called. */
export const LABELS = ['book', 'best', 'good', 'inaccuracy', ...FAULT_KINDS] as const;
export type Label = (typeof LABELS)[number];

export function labelOf({ grade, rule, isMisdrop }: Verdict): Label {
  if (rule === 'book' || rule === 'chance') return rule;
  return isMisdrop ? 'misdrop' : grade;
}
