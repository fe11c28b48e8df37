// What a move leads to, and what that is worth.
import { columnAt, occupiedRows } from './board';
import { evaluate } from './evaluate';
import { applyMove, moveKind, moveSpin, moveY, pieceOf, shapeOf, shapeOfMove, Well } from './geometry';
import { FULL, MINI } from './moves';
import { boardOf, Node } from './node';
import { chainAfter, points, rowsCancelled, scoreClear, surgeOf } from './scoring';
import * as w from './weights';

export const UNKNOWN: i32 = -1;
/** The cost of ending the game: more than anything else can add up to. */
export const TOP_OUT: f64 = 1_000_000;
/** Where every move loses, each piece survived is still worth more than a tidy board. */
const REPRIEVE: f64 = 5000;
/** Of two ways to one position, the one that clears sooner is better: the other leaves it to pieces not yet seen. */
const DISCOUNT_PER_PIECE: f64 = 0.01;

// As in `KINDS` of the rules.
const I: i32 = 0;
const T: i32 = 5;

/** One place in the queue. */
@unmanaged
export class Ply {
  index: i32 = 0;
  /** The piece that comes up, and the one after it. */
  kind: i32 = 0;
  next: i32 = 0;
  /** The pieces between this one and the next T. */
  waitForT: i32 = 0;
}

function clearBonus(lines: i32, spin: i32): f64 {
  if (spin === MINI) return w.miniSpin;
  if (spin === FULL) return lines === 1 ? w.spin1 : lines === 2 ? w.spin2 : w.spin3;
  return lines === 1 ? w.clear1 : lines === 2 ? w.clear2 : lines === 3 ? w.clear3 : w.clear4;
}

function clear(ply: Ply, parent: Node, spin: i32, rows: i32, child: Node): f64 {
  const lines = popcnt(rows);
  const perfect = occupiedRows(boardOf(child)) === 0 && parent.risen === 0;
  const dug = popcnt(rows & ((1 << parent.garbage) - 1));
  const attack = scoreClear(lines, spin, parent.combo, parent.chain, perfect, dug);
  child.combo = parent.combo + 1;
  child.chain = chainAfter();
  child.charge = child.chain > 0 ? surgeOf(child.chain) : 0;
  child.incoming = parent.incoming === 0 ? 0 : parent.incoming - rowsCancelled(parent.incoming, ply.index);
  child.risen = parent.risen;
  child.garbage = parent.garbage - dug;
  return w.attack * attack + (w.point === 0 ? 0 : w.point * points()) + w.dug * dug + clearBonus(lines, spin);
}

/** A piece beyond the previews is taken to be a T, whose spawn cells the other pieces mostly share. */
function blocksSpawn(well: Well, node: Node, next: i32): bool {
  if (well.clutch && node.combo > 0) return false;
  const kind = next === UNKNOWN ? T : next;
  const piece = pieceOf(well, kind);
  const row = piece.spawnY - node.risen;
  if (row < 0) return true;
  if (occupiedRows(boardOf(node)) >> row === 0) return false;
  const shape = shapeOf(well, kind, 0);
  let overlap = 0;
  for (let x = 0; x < shape.width; x++)
    overlap |= columnAt(boardOf(node), piece.spawnX + x) & (columnAt(shape.masks, x) << row);
  return overlap !== 0;
}

/** Writes to `child` the result of a move, with `reserve` as the piece not played. A value at or under `floor` is not exact. */
export function play(well: Well, ply: Ply, parent: Node, move: i32, reserve: i32, child: Node, floor: f64): void {
  const rows = applyMove(well, boardOf(parent), move, boardOf(child));
  child.root = parent.root;
  child.move = move;
  child.reserve = reserve;
  let earned = parent.earned + w.landing * (moveY(move) + f64(shapeOfMove(well, move).height) / 2);
  if (rows === 0) {
    child.combo = 0;
    child.chain = parent.chain;
    child.charge = parent.charge;
    const rising = min(parent.incoming, well.garbageCap);
    child.incoming = parent.incoming - rising;
    child.risen = parent.risen + rising;
    child.garbage = parent.garbage;
  } else {
    earned += clear(ply, parent, moveSpin(move), rows, child) * (1 - DISCOUNT_PER_PIECE * ply.index);
  }
  if (moveKind(move) === T && (rows === 0 || moveSpin(move) === 0)) earned += w.wastedT;
  if (moveY(move) + parent.risen >= well.lockOutRow || blocksSpawn(well, child, ply.next))
    earned -= TOP_OUT - REPRIEVE * ply.index;

  const waitForT = reserve === T ? 0 : ply.waitForT;
  // A charged chain is attack in hand. Otherwise breaking it would look like a gain.
  const chain = w.backToBack * i32(child.chain >= 0) + w.attack * child.charge;
  const inHand = chain + (reserve === T ? w.reserveT : reserve === I ? w.reserveI : 0);
  const worth =
    evaluate(well, boardOf(child), child.incoming + child.risen, waitForT, floor - earned - inHand) + inHand;
  child.value = earned + worth;
  // Plans change as pieces come into view, so the boards on the way count for something too.
  child.earned = earned + (worth * w.onTheWay) / 100;
}
