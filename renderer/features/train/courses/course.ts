import type { Label } from '../../../../shared/coach/verdict';
import type { Keystroke } from '../../../../shared/engine/keys';
import type { Placement } from '../../../../shared/engine/piece';
import type { Situation } from '../../../../shared/engine/situation';
import type { Turn } from '../../../../shared/engine/turn';
import type { Point } from '../../../../shared/rules/ruleset';
import type { PathStep } from '../../../../shared/train/path';
import type { Performance } from '../../../../shared/train/schedule';
import type { DayPart } from '../../../services/today';

/** Words are made when they are shown, since the language may change meanwhile. */
export type Words = () => string;

interface TurningPoint {
  /** How many pieces came before it. */
  readonly kept: number;
  readonly played: readonly Point[];
  /** Where a way to the aim goes instead. */
  readonly better: readonly Point[];
}

export interface Ruling {
  readonly isSolved: boolean;
  readonly grade?: Label;
  readonly why?: readonly Words[];
  /** The keys that should have been pressed. */
  readonly keys?: readonly Keystroke[];
  /** An exercise that goes straight on from where this one ended. */
  readonly sequel?: Exercise;
  /** The last piece is taken back, and the attempt goes on. */
  readonly takesBack?: boolean;
  /** The attempt goes back to the piece that lost it. */
  readonly turningPoint?: TurningPoint;
  /** Stands in for “Solved”. */
  readonly praise?: Words;
  /** It is solved, but not well enough for full credit. */
  readonly isRough?: boolean;
}

export interface Guide {
  readonly rows: readonly string[];
  readonly strength: number;
}

/** What an exercise offers beside the Hint key. */
interface Help {
  /** Whether it starts with every hint showing. */
  readonly isGuided?: boolean;
  /** Whether the presses are judged, so that a hint has to start from the first. */
  readonly countsKeys?: boolean;
  readonly oldMove?: readonly Point[];
  /** Rows to draw faintly in the well, with a strength from 1 to 3. */
  guide?(played: readonly Placement[], now: Situation): Promise<Guide | null>;
  /** Takes it out of the training for good. */
  remove?(): void;
}

/** A position, a judge and a solution. Lessons, mistakes, openers and puzzles differ only in those. */
export interface Exercise {
  readonly start: Situation;
  /** The most pieces that an attempt may take. */
  readonly limit: number;
  /** Whether its queue holds all the pieces there are. */
  readonly isClosed?: boolean;
  readonly task: Words;
  readonly note?: Words;
  /** Asked after each piece. Null while the attempt may go on. */
  judge(turns: readonly Turn[], untilLeft: AbortSignal): Promise<Ruling | null>;
  /** The rest of a solution; null if none is known from there. */
  solve(played: readonly Placement[], now: Situation, untilLeft: AbortSignal): Promise<readonly Placement[] | null>;
  /** Hears how each attempt went. Only the first says what the player knew. */
  record?(result: Performance, isFirst: boolean): void;
  readonly help?: Help;
}

/** Exercises of one kind, in a row. */
export interface Course {
  readonly title: Words;
  readonly length: number;
  /** Whether another round follows the last exercise. */
  readonly isEndless?: boolean;
  /** Whether a solve leads on without asking. */
  readonly flows?: boolean;
  /** The part of the daily plan that finishing it does. */
  readonly part?: DayPart;
  /** Its place on the path. */
  readonly step?: PathStep;
  /** Null if there is none to be had. The player has then been told why. */
  exercise(index: number): Exercise | Promise<Exercise | null>;
}

export const placementsIn = (turns: readonly Turn[]): Placement[] => turns.map(({ played }) => played);
