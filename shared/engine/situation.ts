import type { Kind, Ruleset } from '../rules/ruleset';
import { spawnNext } from './actions';
import { SILENT } from './events';
import { garbageOf, rowsIn } from './garbage';
import type { Hands } from './hands';
import type { Phase } from './phase';
import type { Placement } from './piece';
import type { Layout, Position } from './position';
import { createPosition, layoutOf } from './position';
import type { Streaks } from './scoring';

export const GOALS = ['classic', 'sprint', 'dig', 'score', 'attack'] as const;
export type Goal = (typeof GOALS)[number];

export const SKILLS = ['hold', 'tuck', 'spin'] as const;
export type Skills = Readonly<Record<(typeof SKILLS)[number], boolean>>;
/** The sets of skills that a player can choose to be advised for. */
export const LEVELS = ['beginner', 'intermediate', 'advanced'] as const;
export type Level = (typeof LEVELS)[number];

/** A position as plain data: what the player sees at the start of a piece, and what they are playing for. */
export interface Situation extends Readonly<Streaks> {
  readonly rules: Ruleset;
  readonly goal: Goal;
  /** Rows of letters, top first, ending at the floor. */
  readonly board: string[];
  /** The pieces in view, the current one first. */
  readonly queue: string;
  readonly hold: Kind | null;
  /** Whether hold is still free for the current piece. */
  readonly canHold: boolean;
  /** Garbage rows waiting to rise. */
  readonly incoming: number;
  /** Without one, the opening is over and nothing has grown. */
  readonly phase?: Phase;
  /** In a race, the lines that would end it. */
  readonly linesLeft?: number;
  /** What the player could not know. Only Practice reads it, to play on with the same pieces and holes. */
  readonly unseen?: { readonly seed: number } & Pick<Layout, 'queue' | 'drawn' | 'garbage'>;
  /** Without them, every placement that the rules allow is within reach. */
  readonly hands?: Hands;
  /** Where the current piece is, if it may have left its spawn. */
  readonly moved?: Placement;
  /** The player is stacking for quads, and is not to be told to spin or burn instead. */
  readonly stacksForQuads?: boolean;
  /** What advice may ask of the player; without them, anything. No grade depends on them. */
  readonly skills?: Skills;
}

/** `seed` deals the pieces that follow the layout's own. */
export function situationFrom(rules: Ruleset, goal: Goal, layout: Layout, seed = 0): Situation {
  const { board, hold, combo, backToBack, chain = 0, drawn, garbage, phase } = layout;
  const queue = layout.queue.slice(0, 1 + rules.previews);
  const unseen = { seed, drawn, garbage, queue: layout.queue.slice(queue.length) };
  return {
    rules,
    goal,
    board,
    queue,
    hold,
    canHold: rules.hold,
    combo,
    backToBack,
    chain,
    incoming: rowsIn(garbage ?? []),
    unseen,
    ...(phase && { phase }),
  };
}

/** At any point of a piece, also once hold is spent. */
export function viewOf(position: Position, goal: Goal): Situation {
  const { rules, holdUsed, source } = position;
  const situation = situationFrom(rules, goal, layoutOf(position), typeof source === 'number' ? source : 0);
  return holdUsed ? { ...situation, canHold: false } : situation;
}

export function layoutFrom(situation: Situation): Layout {
  const { board, queue, hold, combo, backToBack, chain, incoming, phase, unseen } = situation;
  return {
    board,
    queue: queue + (unseen?.queue ?? ''),
    drawn: unseen?.drawn ?? 0,
    hold,
    combo,
    backToBack,
    ...(chain > 0 && { chain }),
    ...(incoming > 0 && { garbage: unseen?.garbage ?? garbageOf(incoming) }),
    ...(phase && { phase }),
  };
}

/** When all else has been played, the held piece stands in for the unseen one that it would be swapped with. */
export function withPieceInPlay(situation: Situation): Situation {
  return situation.queue ? situation : { ...situation, queue: situation.hold ?? '', hold: null };
}

/** The live form, with its piece in play. */
export function positionOf(situation: Situation): Position {
  const { rules, unseen, moved, canHold } = situation;
  const position = createPosition(rules, unseen?.seed ?? 0, layoutFrom(withPieceInPlay(situation)));
  spawnNext(position, SILENT);
  return Object.assign(position, moved, { holdUsed: !canHold });
}
