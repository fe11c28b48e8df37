import { Board } from './board';

/** A position some pieces ahead. It starts with its board. */
@unmanaged
export class Node {
  left: v128 = i32x4.splat(0);
  middle: v128 = i32x4.splat(0);
  right: v128 = i32x4.splat(0);
  /** What the moves so far have earned, and that plus the worth of the position. */
  earned: f64 = 0;
  value: f64 = 0;
  /** Which of the first moves led here. */
  root: i32 = 0;
  /** The last move, and where the search has noted the moves before it. */
  move: i32 = 0;
  trail: i32 = 0;
  /** The piece that can be played instead of the next one, or -1. */
  reserve: i32 = 0;
  combo: i32 = 0;
  /** The back-to-back chain, or -1; and the rows that breaking it would send. */
  chain: i32 = 0;
  charge: i32 = 0;
  /** Garbage rows that can still be cancelled, that have risen, and that were on the board to begin with. */
  incoming: i32 = 0;
  risen: i32 = 0;
  garbage: i32 = 0;
  /** A beam's own: the position's hash, and where the node stands in the heap. */
  hash: i32 = 0;
  place: i32 = 0;
}

/** In whole vectors. */
export const NODE_BYTES: i32 = (i32(offsetof<Node>()) + 15) & ~15;

export function boardOf(node: Node): Board {
  return changetype<Board>(node);
}

export function copyNode(from: Node, to: Node): void {
  for (let at = 0; at < NODE_BYTES; at += 16) v128.store(boardOf(to) + at, v128.load(boardOf(from) + at));
}

export function nodeValue(node: Node): f64 {
  return node.value;
}

export function nodeRoot(node: Node): i32 {
  return node.root;
}

export function nodeMove(node: Node): i32 {
  return node.move;
}

export function nodeTrail(node: Node): i32 {
  return node.trail;
}

export function nodeCombo(node: Node): i32 {
  return node.combo;
}

export function nodeRisen(node: Node): i32 {
  return node.risen;
}

export function nodeReserve(node: Node): i32 {
  return node.reserve;
}
