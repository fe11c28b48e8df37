import type { Hands } from '../engine/hands';
import type { Placement } from '../engine/placement';
import { type Layout, layoutOf, type Position } from '../engine/position';
import { rulesOf } from '../modes';
import { type Game, positionAt, type Seat } from '../modes/mode';
import type { Contest, ModeId } from '../modes/setup';
import { incomingRows } from '../modes/versus';
import type { Ruleset, RulesId } from '../rules/ruleset';

export type { Placement } from '../engine/placement';

export const GOALS = ['classic', 'sprint', 'dig', 'score', 'attack'] as const;
export type Goal = (typeof GOALS)[number];

/** All that the bot is told: the part of a layout that the player sees, and what they are playing for. */
export interface Situation extends Readonly<Omit<Layout, 'drawn'>> {
  readonly rules: RulesId;
  readonly goal: Goal;
  /** Whether hold is still free for the current piece. */
  readonly canHold: boolean;
  /** Garbage rows waiting to rise. */
  readonly incoming: number;
  /** Without them, every placement that the rules allow is within reach. */
  readonly hands?: Hands;
  /** Where the current piece is, if it may have left its spawn. */
  readonly moved?: Placement;
  /** The player is stacking for quads, and is not to be told to spin or burn instead. */
  readonly stacksForQuads?: boolean;
}

const MODE_GOALS: Record<ModeId, Goal> = {
  classic: 'classic',
  marathon: 'score',
  sprint: 'sprint',
  ultra: 'score',
  dig: 'dig',
  versus: 'attack',
  duel: 'attack',
  practice: 'attack',
};

export function goalOf(contest: Contest): Goal {
  return rulesOf(contest).id === 'classic' ? 'classic' : MODE_GOALS[contest.mode];
}

/** The situation at the start of a piece, without the part of the queue that the player cannot see. */
export function situationOf(rules: Ruleset, goal: Goal, layout: Layout, incoming = 0): Situation {
  const { board, hold, combo, backToBack } = layout;
  const queue = layout.queue.slice(0, 1 + rules.previews);
  return { rules: rules.id, goal, board, queue, hold, canHold: rules.hold, combo, backToBack, incoming };
}

/** The situation at any point of a piece, also once hold is spent. */
export function situationIn(position: Position, goal: Goal, incoming = 0): Situation {
  const { rules, holdUsed } = position;
  return { ...situationOf(rules, goal, layoutOf(position), incoming), canHold: rules.hold && !holdUsed };
}

export function situationAt(game: Game, seat: Seat): Situation {
  return situationIn(positionAt(game, seat), goalOf(game.setup.contest), incomingRows(game, seat));
}
