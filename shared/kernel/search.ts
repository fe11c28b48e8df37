// The steps of a beam search, for `bot/search.ts` to take in order. One search runs at a time.
import { Beam, beamBytes } from './beam';
import { Board, copyBoard } from './board';
import { KINDS, moveKind, Well } from './geometry';
import { Ply, play, TOP_OUT, UNKNOWN } from './lookahead';
import { generateMoves, MAX_MOVES } from './moves';
import { boardOf, copyNode, NODE_BYTES, Node } from './node';
import { surgeOf } from './scoring';
import { workspace } from './workspace';

const MOVES: usize = memory.data(4 * MAX_MOVES, 4);
const start: Node = changetype<Node>(memory.data(NODE_BYTES, 16));
const child: Node = changetype<Node>(memory.data(NODE_BYTES, 16));
const ply: Ply = changetype<Ply>(memory.data(offsetof<Ply>(), 4));
let filling: Beam = changetype<Beam>(memory.data(offsetof<Beam>(), 8));
let filled: Beam = changetype<Beam>(memory.data(offsetof<Beam>(), 8));
let well: Well = changetype<Well>(0);
let halfTurns: bool = false;

/** Returns the node that the search starts from. */
export function begin(
  inWell: Well,
  withHalfTurns: bool,
  board: Board,
  reserve: i32,
  combo: i32,
  chain: i32,
  incoming: i32,
  risen: i32,
  garbage: i32,
): Node {
  well = inWell;
  halfTurns = withHalfTurns;
  copyBoard(board, boardOf(start));
  start.earned = 0;
  start.reserve = reserve;
  start.combo = combo;
  start.chain = chain;
  start.charge = surgeOf(chain);
  start.incoming = incoming;
  start.risen = risen;
  start.garbage = garbage;
  return start;
}

export function setPly(index: i32, kind: i32, next: i32, waitForT: i32): void {
  ply.index = index;
  ply.kind = kind;
  ply.next = next;
  ply.waitForT = waitForT;
}

function playFromStart(move: i32): void {
  play(well, ply, start, move, moveKind(move) === ply.kind ? start.reserve : ply.kind, child, -Infinity);
}

export function advanceStart(move: i32): void {
  playFromStart(move);
  copyNode(child, start);
}

export function openBeams(width: i32): void {
  const at = workspace(2 * beamBytes(width));
  filling.open(at, width);
  filled.open(at + beamBytes(width), width);
}

/** Returns the move's value. */
export function offerFirst(move: i32, root: i32): f64 {
  playFromStart(move);
  child.root = root;
  child.trail = -1;
  filling.offer(child);
  return child.value;
}

/** Closes the beam that was being filled, and returns its size. */
export function turnBeams(): i32 {
  const closed = filling;
  filling = filled;
  filled = closed;
  filling.clear();
  return filled.size;
}

/** Of the beam that was closed last. */
export function nodeAt(entry: i32): Node {
  return filled.at(entry);
}

function expandWith(parent: Node, kind: i32, reserve: i32): void {
  const count = generateMoves(well, boardOf(parent), kind, halfTurns, parent.combo > 0, MOVES);
  for (let index = 0; index < count; index++) {
    play(well, ply, parent, load<i32>(MOVES + 4 * index), reserve, child, filling.floor);
    filling.offer(child);
  }
}

/** Offers every move of the ply's piece and of the reserve. */
export function expand(parent: Node, trail: i32): void {
  child.trail = trail;
  expandWith(parent, ply.kind, parent.reserve);
  if (parent.reserve !== UNKNOWN && parent.reserve !== ply.kind) expandWith(parent, parent.reserve, ply.kind);
}

/** What a node is worth if any piece is as likely to come next as any other. */
export function meanOverKinds(parent: Node): f64 {
  let total: f64 = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    const count = generateMoves(well, boardOf(parent), kind, halfTurns, parent.combo > 0, MOVES);
    let best = parent.value - TOP_OUT;
    for (let index = 0; index < count; index++) {
      play(well, ply, parent, load<i32>(MOVES + 4 * index), UNKNOWN, child, best);
      if (child.value > best) best = child.value;
    }
    total += best;
  }
  return total / KINDS;
}

export function endsGame(node: Node): bool {
  return node.value < -TOP_OUT / 2;
}
