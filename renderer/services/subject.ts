import type { GameRecord } from '../../shared/coach/game-record';
import type { Barrage } from '../../shared/engine/barrage';
import type { Scoreline, Seat } from '../../shared/modes/mode';
import type { StoredTree } from '../../shared/modes/stored-tree';
import type { Reel } from '../../shared/replay/reel';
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
  /** The reviewed player's. The scoreboard's sides are by seat. */
  readonly seat: Seat;
  readonly scoreboard: readonly Scoreline[];
  /** The reviewed player's, and the rival's. */
  names(): readonly [string, string];
  /** By round. Undefined for one that was not played out. */
  readonly hasWon: readonly (boolean | undefined)[];
  /** By round: the attacks on the reviewed player. */
  readonly barrages: readonly (Barrage | undefined)[];
  /** Where the rival's side of a round can be watched. Undefined if it could not be reproduced. */
  rivalReel(round: number): RivalReel | undefined;
}

export interface RivalReel {
  readonly reel: Reel;
  readonly seat: Seat;
  /** The reel's time at the round's start. */
  readonly startsAt: number;
}

/** What the analysis board needs of a round beside its turns. */
export function rivalryIn({ match }: Subject, round: number): Pick<StoredTree, 'barrage' | 'rival'> {
  const barrage = match?.barrages[round];
  if (!match || !barrage) return {};
  const turns = match.rival.rounds[round] ?? [];
  const wells = turns.map(({ situation: { phase, board } }) => ({ at: phase?.ms ?? 0, board }));
  return { barrage, rival: { name: match.names()[1], wells } };
}

export function canRematch({ match, record }: Subject, round: number): boolean {
  return match?.hasWon[round] === false && match.barrages[round] !== undefined && Boolean(record.rounds[round]?.length);
}
