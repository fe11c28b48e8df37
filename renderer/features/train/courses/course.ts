import type { Placement, Situation } from '../../../../shared/bot/situation';
import type { Grade } from '../../../../shared/bot/verdict';
import type { Keystroke } from '../../../../shared/engine/keys';
import type { Moment, Scene } from '../../../../shared/replay/moments';
import type { Point } from '../../../../shared/rules/ruleset';
import type { Result } from '../../../../shared/train/schedule';
import type { CourseOrder } from '../../../app/routes';

/** Words are made when they are shown, since the language may change meanwhile. */
export type Words = () => string;

export interface Ruling {
  readonly isSolved: boolean;
  readonly grade?: Grade;
  readonly why?: readonly Words[];
  /** The keys that should have been pressed. */
  readonly keys?: readonly Keystroke[];
  /** An exercise that goes straight on from where this one ended. */
  readonly sequel?: Exercise;
}

/** A position, a judge and a solution. Lessons, mistakes, openers and puzzles differ only in those. */
export interface Exercise {
  readonly scene: Scene;
  readonly task: Words;
  readonly note?: Words;
  /** The most pieces that an attempt may take. */
  readonly limit: number;
  /** Whether the scene's queue holds all the pieces there are. */
  readonly isClosed?: boolean;
  /** Whether it starts with every hint showing. */
  readonly isGuided?: boolean;
  /** Whether the presses are judged, so that a hint has to start from the first. */
  readonly countsKeys?: boolean;
  readonly oldMove?: readonly Point[];
  /** The garbage rows that wait after some placements. */
  waiting?(played: readonly Placement[]): number;
  /** Rows to draw faintly in the well, with a strength from 1 to 3. */
  guide?(played: readonly Placement[], now: Situation): { rows: readonly string[]; strength: number } | null;
  /** Asked after each piece. Null while the attempt may go on. */
  judge(moments: readonly Moment[], untilLeft: AbortSignal): Promise<Ruling | null>;
  /** The rest of a solution; null if none is known from there. */
  solve(played: readonly Placement[], now: Situation, untilLeft: AbortSignal): Promise<readonly Placement[] | null>;
  /** Hears how each attempt went. Only the first says what the player knew. */
  record?(result: Result, isFirst: boolean): void;
  /** Takes it out of the training for good. */
  remove?(): void;
}

/** Exercises of one kind, in a row. */
export interface Course {
  readonly title: Words;
  readonly length: number;
  /** Whether another round follows the last exercise. */
  readonly isEndless?: boolean;
  /** Whether a solve leads on without asking. */
  readonly flows?: boolean;
  /** The lesson after this one. */
  readonly following?: CourseOrder;
  exercise(index: number): Exercise | Promise<Exercise>;
}

export const placementsIn = (moments: readonly Moment[]): Placement[] =>
  moments.map(({ lock: { piece, spin } }) => ({ piece, spin }));
