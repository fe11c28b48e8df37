import type { Barrage } from '../engine/barrage';
// The moves of a Practice game. Nothing here is changed in place, so copying a game does not copy its tree.
import type { Placement } from '../engine/piece';
import type { Position } from '../engine/position';
import type { Goal } from '../engine/situation';

/** In UTF-16 units. No fumen's comment is longer. */
export const MAX_NOTE_LENGTH = 4095;

/** A move, and the position that it leads to. */
export interface TreeNode {
  /** As its piece came. */
  readonly start: Position;
  /** The root has none, and nor has an edit. */
  readonly played?: Placement;
  /** The rows that the move cleared. */
  readonly lines: number;
  readonly note?: string;
  /** As a fumen or a study gave it. */
  readonly grade?: string;
  /** Its place among the stored moves that it was opened from. */
  readonly number?: number;
  /** It came with a line that was opened, so its position may hold garbage that Practice would not have sent. */
  readonly isGiven?: boolean;
  /** The first is the main line. */
  readonly children: readonly TreeNode[];
  /** The child that was last come back from. */
  readonly last?: number;
  /** Where undo found the piece, for redo to put it back. */
  readonly leftAt?: Position;
}

/** The other side of a round: their well after each of their pieces, at the round's times. */
export interface Rival {
  readonly name: string;
  readonly wells: readonly { readonly at: number; readonly board: readonly string[] }[];
}

/** What must be known of the game that a tree was opened from. */
export interface TreeOrigin {
  readonly goal?: Goal;
  /** At the root. */
  readonly linesLeft?: number;
  readonly stacksForQuads?: boolean;
  readonly barrage?: Barrage;
  readonly rival?: Rival;
  /** The depth at which it was opened. */
  readonly entry: number;
}

/** A tree, held by one of its nodes. The nodes above it learn of a change only as `up` comes to them. */
export interface Tree {
  readonly node: TreeNode;
  readonly parent: Tree | null;
  /** Its place among the children of its parent. */
  readonly index: number;
  readonly depth: number;
  readonly origin?: TreeOrigin;
}

export const treeAt = (node: TreeNode, origin?: TreeOrigin): Tree => ({
  node,
  parent: null,
  index: 0,
  depth: 0,
  origin,
});

export const withNode = (tree: Tree, change: Partial<TreeNode>): Tree => ({
  ...tree,
  node: { ...tree.node, ...change },
});

export function up({ node, parent, index }: Tree): Tree | null {
  return parent && withNode(parent, { children: parent.node.children.with(index, node), last: index });
}

/** By default, along the line that was last followed. */
export function down(tree: Tree, index = tree.node.last ?? 0): Tree | null {
  const node = tree.node.children[index];
  return node ? { node, parent: tree, index, depth: tree.depth + 1, origin: tree.origin } : null;
}

/** Back or on along the line, as far as it goes. */
export function along(tree: Tree, by: number): Tree {
  let at = tree;
  for (let left = Math.abs(by); left > 0; left--) {
    const next = by < 0 ? up(at) : down(at);
    if (!next) break;
    at = next;
  }
  return at;
}

export const rootOf = (tree: Tree): TreeNode => along(tree, -Infinity).node;

/** The line through the held node, in order, with at most `before` nodes above it and `after` below. */
export function lineOf(tree: Tree, before = Infinity, after = Infinity): Tree[] {
  const line: Tree[] = [];
  for (let at: Tree | null = tree; at && line.length <= before; at = at.parent) line.push(at);
  line.reverse();
  for (let at = down(tree); at && at.depth - tree.depth <= after; at = down(at)) line.push(at);
  return line;
}

export function withChild(tree: Tree, child: TreeNode): Tree {
  return down(withNode(tree, { children: [...tree.node.children, child] }), tree.node.children.length) as Tree;
}

/** Makes the line through the held node the main one, at every fork on the way to it. */
export function promoted(tree: Tree): Tree {
  let at = tree;
  while (at.parent) {
    const others = at.parent.node.children.toSpliced(at.index, 1);
    at = withNode(at.parent, { children: [at.node, ...others], last: 0 });
  }
  return along(at, tree.depth);
}

/** Without the held node and all that follows it. Null at the root. */
export function pruned({ parent, index }: Tree): Tree | null {
  return parent && withNode(parent, { children: parent.node.children.toSpliced(index, 1), last: undefined });
}

/** Every node from `root` down, each before its children and the main line first. `parent` counts in the same list. */
export function nodesUnder(root: TreeNode): { node: TreeNode; parent: number }[] {
  const nodes: { node: TreeNode; parent: number }[] = [];
  // A game is too deep for recursion.
  for (const waiting = [{ node: root, parent: -1 }]; waiting.length > 0; ) {
    const next = waiting.pop() as (typeof nodes)[number];
    const parent = nodes.push(next) - 1;
    for (const node of next.node.children.toReversed()) waiting.push({ node, parent });
  }
  return nodes;
}

/** Stays the same through every change to a node. */
export const identityOf = ({ played, start }: TreeNode): object => played ?? start;

/** The same tree, held by another of its nodes. Undefined if that is no longer in it. */
export function heldBy(tree: Tree, wanted: TreeNode): Tree | undefined {
  const root = along(tree, -Infinity);
  const nodes = nodesUnder(root.node);
  const path: TreeNode[] = [];
  let at = nodes.find(({ node }) => identityOf(node) === identityOf(wanted));
  if (!at) return undefined;
  for (; at && at.parent >= 0; at = nodes[at.parent]) path.push(at.node);
  return path.reduceRight((above, node) => down(above, above.node.children.indexOf(node)) as Tree, root);
}

/** A node as it was before it lost its note, or before it was deleted from among the children of `parent`. */
export interface Removal {
  readonly node: TreeNode;
  readonly from?: { readonly parent: TreeNode; readonly index: number };
}

/** Held by the node that was put back. */
export function restored(tree: Tree, { node, from }: Removal): Tree | undefined {
  const at = heldBy(tree, from?.parent ?? node);
  if (!at) return undefined;
  if (!from)
    return withNode(at, { note: [node.note, at.node.note].filter(Boolean).join('\n').slice(0, MAX_NOTE_LENGTH) });
  const index = Math.min(from.index, at.node.children.length);
  return down(withNode(at, { children: at.node.children.toSpliced(index, 0, node) }), index) as Tree;
}

/** The nearest move, from the held one back, of which `isWanted` holds. */
export function nearest(tree: Tree, isWanted: (move: Tree) => boolean): Tree | undefined {
  let at: Tree | null = tree;
  while (at && !isWanted(at)) at = at.parent;
  return at ?? undefined;
}

export const hasSiblings = ({ parent }: Tree): boolean => (parent?.node.children.length ?? 0) > 1;

export function hasForkAhead(tree: Tree): boolean {
  let node: TreeNode | undefined = tree.node;
  while (node?.children.length === 1) [node] = node.children;
  return (node?.children.length ?? 0) > 1;
}
