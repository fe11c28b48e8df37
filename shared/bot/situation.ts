import type { Piece } from '../engine/piece';
import type { Layout } from '../engine/position';
import { rulesOf } from '../modes';
import type { Contest } from '../modes/setup';
import type { Kind, Ruleset, RulesId, Spin } from '../rules/ruleset';

export const GOALS = ['classic', 'sprint', 'dig', 'score', 'attack'] as const;
export type Goal = (typeof GOALS)[number];

/** All that the bot is told: what the player sees, as plain data that can be posted to a worker. */
export interface Situation {
  readonly rules: RulesId;
  readonly goal: Goal;
  /** Rows of letters, top first, ending at the floor. `X` is garbage. */
  readonly board: readonly string[];
  /** The current piece, then the previews. */
  readonly queue: string;
  readonly hold: Kind | null;
  /** Whether hold is still free for the current piece. */
  readonly canHold: boolean;
  /** Clears in a row so far. */
  readonly combo: number;
  readonly backToBack: boolean;
  /** Garbage rows waiting to rise. */
  readonly incoming: number;
}

/** Where a piece locks. One of another kind than the current piece implies hold. */
export interface Placement {
  readonly piece: Piece;
  readonly spin: Spin;
}

export function goalOf(contest: Contest): Goal {
  if (rulesOf(contest).id === 'classic') return 'classic';
  if (contest.mode === 'sprint' || contest.mode === 'dig') return contest.mode;
  return contest.mode === 'marathon' || contest.mode === 'ultra' ? 'score' : 'attack';
}

/** The situation at the start of a piece, without the part of the queue that the player cannot see. */
export function situationOf(rules: Ruleset, goal: Goal, layout: Layout, incoming = 0): Situation {
  const { board, hold, combo, backToBack } = layout;
  const queue = layout.queue.slice(0, 1 + rules.previews);
  return { rules: rules.id, goal, board, queue, hold, canHold: rules.hold, combo, backToBack, incoming };
}
