// A ruleset's shapes and kicks, as `bot/kernel.ts` describes them. Pieces are placed by their bottom left corner.
import { BOARD_BYTES, Board, columnAt, inEveryLane, ROWS, removeRows, setColumn } from './board';

export const KINDS: i32 = 7;
/** A kick that makes any T-spin a full one. */
export const FIFTH_KICK: i32 = 1;
export const OTHER_KICKS: i32 = 2;

/** A table has a mask of heights for every rotation and x, in rows of this many bytes. */
export const STRIDE: i32 = 64;

/** From the start of a table. */
export function placeOf(rotation: i32, x: i32): i32 {
  return rotation * STRIDE + 4 * x;
}

/** One kick by which a turn can end in a rotation. */
@unmanaged
export class Arrival {
  /** In a table: from the column that the turn ends in to the rotation and column that it starts from, and the part that is columns. */
  source: i32 = 0;
  across: i32 = 0;
  dy: i32 = 0;
  /** The first kick that the same turn tries. The others before this one follow it. */
  first: usize = 0;
  kind: i32 = 0;
}

/** One rotation of a piece. */
@unmanaged
export class Shape {
  width: i32 = 0;
  height: i32 = 0;
  /** The first rotation with the same cells. */
  twin: i32 = 0;
  /** A byte for each cell, with x in the low half and y in the high one. */
  cells: i32 = 0;
  /** The same, each plus one, for the corners that decide a spin; 0 for a piece that cannot spin. */
  corners: i32 = 0;
  /** Its cells as a board, with an empty one before it, so that it can be read at any x. */
  masks: Board = 0;
  /** Those of quarter turns come first. */
  arrivals: usize = 0;
  quarterArrivalsEnd: usize = 0;
  arrivalsEnd: usize = 0;
}

@unmanaged
export class Piece {
  rotations: i32 = 0;
  spawnX: i32 = 0;
  spawnY: i32 = 0;
}

@unmanaged
export class Well {
  /** All ones in the spare columns of a board's last vector. */
  walls: v128 = i32x4.splat(0);
  width: i32 = 0;
  ceiling: i32 = 0;
  visibleRows: i32 = 0;
  /** A piece that locks on this row or higher ends the game. */
  lockOutRow: i32 = 0;
  garbageCap: i32 = 0;
  dropsOnSpawn: bool = false;
  clutch: bool = false;
  anyPieceSpins: bool = false;
  pieces: usize = heap.alloc(KINDS * offsetof<Piece>());
  shapes: usize = heap.alloc(KINDS * 4 * offsetof<Shape>());
}

export function pieceOf(well: Well, kind: i32): Piece {
  return changetype<Piece>(well.pieces + kind * offsetof<Piece>());
}

export function shapeOf(well: Well, kind: i32, rotation: i32): Shape {
  return changetype<Shape>(well.shapes + (4 * kind + rotation) * offsetof<Shape>());
}

/** The same bits as a `Move` of `bot/shapes.ts`. */
export function packMove(kind: i32, rotation: i32, x: i32, y: i32, spin: i32): i32 {
  return x | (y << 4) | (rotation << 10) | (spin << 12) | (kind << 14);
}

export function moveY(move: i32): i32 {
  return (move >> 4) & 63;
}

export function moveSpin(move: i32): i32 {
  return (move >> 12) & 3;
}

export function moveKind(move: i32): i32 {
  return move >> 14;
}

export function shapeOfMove(well: Well, move: i32): Shape {
  return shapeOf(well, moveKind(move), (move >> 10) & 3);
}

/** Writes the board after a move to `after`, and returns the mask of the rows that it cleared. */
export function applyMove(well: Well, before: Board, move: i32, after: Board): i32 {
  const shape = shapeOfMove(well, move);
  const masks = shape.masks - 4 * (move & 15);
  // A player can lock a piece higher than a mask reaches. That ends the game wherever it is put.
  const y = min(moveY(move), ROWS - shape.height);
  const left = v128.or(v128.load(before), i32x4.shl(v128.load(masks), y));
  const middle = v128.or(v128.load(before, 16), i32x4.shl(v128.load(masks, 16), y));
  const right = v128.or(v128.load(before, 32), i32x4.shl(v128.load(masks, 32), y));
  v128.store(after, left);
  v128.store(after, middle, 16);
  v128.store(after, right, 32);
  const full = inEveryLane(v128.and(v128.and(left, middle), v128.or(right, well.walls)));
  if (full !== 0) removeRows(after, full);
  return full;
}

/** From nine to twelve columns wide. */
export function addWell(width: i32, height: i32, visibleRows: i32, dropsOnSpawn: bool): Well {
  const well = new Well();
  well.walls = i32x4.ge_s(i32x4(8, 9, 10, 11), i32x4.splat(width));
  well.width = width;
  well.ceiling = min(height, ROWS);
  well.visibleRows = visibleRows;
  well.dropsOnSpawn = dropsOnSpawn;
  return well;
}

export function setRules(well: Well, lockOutRow: i32, garbageCap: i32, clutch: bool, anyPieceSpins: bool): void {
  well.lockOutRow = lockOutRow;
  well.garbageCap = garbageCap;
  well.clutch = clutch;
  well.anyPieceSpins = anyPieceSpins;
}

export function setSpawn(well: Well, kind: i32, x: i32, y: i32): void {
  pieceOf(well, kind).spawnX = x;
  pieceOf(well, kind).spawnY = y;
}

/** The piece's next rotation, with room for so many arrivals. */
export function addShape(well: Well, kind: i32, twin: i32, arrivals: i32): Shape {
  const shape = shapeOf(well, kind, pieceOf(well, kind).rotations++);
  shape.twin = twin;
  shape.masks = heap.alloc(2 * BOARD_BYTES) + BOARD_BYTES;
  shape.arrivals = heap.alloc(arrivals * offsetof<Arrival>());
  shape.quarterArrivalsEnd = shape.arrivals;
  shape.arrivalsEnd = shape.arrivals;
  return shape;
}

export function addCell(shape: Shape, x: i32, y: i32): void {
  shape.cells = (shape.cells << 8) | x | (y << 4);
  shape.width = max(shape.width, x + 1);
  shape.height = max(shape.height, y + 1);
  setColumn(shape.masks, x, columnAt(shape.masks, x) | (1 << y));
}

/** The two that the piece points at come first. */
export function addCorner(shape: Shape, x: i32, y: i32): void {
  shape.corners = (shape.corners << 8) | (x + 1) | ((y + 1) << 4);
}

export function addArrival(
  shape: Shape,
  source: i32,
  dx: i32,
  dy: i32,
  tries: i32,
  isHalfTurn: bool,
  promotes: bool,
): void {
  const arrival = changetype<Arrival>(shape.arrivalsEnd);
  arrival.source = placeOf(source, -dx);
  arrival.across = placeOf(0, dx);
  arrival.dy = dy;
  arrival.first = shape.arrivalsEnd - tries * offsetof<Arrival>();
  arrival.kind = promotes ? FIFTH_KICK : OTHER_KICKS;
  shape.arrivalsEnd += offsetof<Arrival>();
  if (!isHalfTurn) shape.quarterArrivalsEnd = shape.arrivalsEnd;
}
