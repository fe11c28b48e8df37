import type { GameRecord } from '../../shared/coach/game-record';
import type { Origin } from '../../shared/train/mistakes';

/** One player's side of a game, to be reviewed. */
export interface Subject {
  readonly record: GameRecord;
  title(): string;
  /** Names its review on disk. Without one, the review is not kept. */
  readonly key?: string;
  readonly origin: Origin;
  /** Only the player's own mistakes become drills. */
  isOwn(): boolean;
  /** False for an imported round that did not come to its file's totals. */
  isReproduced?(round: number): boolean;
  readonly match?: SubjectMatch;
}

export interface SubjectMatch {
  readonly rival: GameRecord;
  /** The reviewed player's, and the rival's. */
  names(): readonly [string, string];
  /** By round. Undefined for one that was not played out. */
  readonly hasWon: readonly (boolean | undefined)[];
}
