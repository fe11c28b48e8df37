// A tree's moves as the coach and Review take them.
import type { Hands } from '../engine/hands';
import { type Goal, type Situation, viewOf } from '../engine/situation';
import type { Turn } from '../engine/turn';
import type { Tree } from './tree';

/** What a tree's own origin does not say. */
export interface Circumstances {
  readonly goal: Goal;
  readonly hands?: Hands;
}

function linesLeftAt(tree: Tree): number | undefined {
  let left = tree.origin?.linesLeft ?? 0;
  for (let at: Tree | null = tree; at && left > 0; at = at.parent) left -= at.node.lines;
  // Beyond the finish, play goes on as if there were none.
  return left > 0 ? left : undefined;
}

/** As the piece came. */
export function situationOn(tree: Tree, { goal, hands }: Circumstances): Situation {
  const { origin, node } = tree;
  return {
    ...viewOf(node.start, origin?.goal ?? goal),
    hands,
    stacksForQuads: origin?.stacksForQuads,
    linesLeft: linesLeftAt(tree),
  };
}

/** Edits are left out. */
export function turnsOn(line: readonly Tree[], circumstances: Circumstances): Turn[] {
  return line.flatMap(({ parent, node: { played } }) =>
    parent && played ? [{ situation: situationOn(parent, circumstances), played }] : [],
  );
}
