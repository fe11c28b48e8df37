import { Board, columnsInUse, heightOf, occupiedRows } from './board';
import { FIFTH_KICK, moveKind, OTHER_KICKS, Piece, packMove, pieceOf, placeOf, Shape, shapeOf, Well } from './geometry';
import { arrivalsAt, FREE, mapBoard, mapSpace, REACHED, SOLID, spreadFromSky, spreadFromSpawn } from './reach';

/** More than any board allows for one piece. */
export const MAX_MOVES: i32 = 1024;
export const MINI: i32 = 1;
export const FULL: i32 = 2;
/** With this many clear rows under its spawn, a piece can turn any way and reach any column. */
const TURNING_ROOM: i32 = 4;

/** Appends `move` once for each of the heights, lowest first, and returns the new end of the list. */
function emit(end: usize, move: i32, heights: i32): usize {
  let at = end;
  for (let left = heights; left !== 0; left ^= 1 << (31 - clz(left))) {
    store<i32>(at, move | (clz(left) << 4));
    at += 4;
  }
  return at;
}

function restingAt(place: i32): i32 {
  return load<i32>(REACHED + place) & ~(load<i32>(FREE + place) >>> 1);
}

function restingFrom(place: i32): v128 {
  return v128.andnot(v128.load(REACHED + place), i32x4.shr_u(v128.load(FREE + place), 1));
}

function withoutHighest(heights: v128): v128 {
  return v128.and(heights, i32x4.add(heights, i32x4.splat(-1)));
}

/** The moves to the highest of each column's `heights`. `moves` are at the row of bit 0, less a float's bias. */
function highestOf(moves: v128, heights: v128): v128 {
  const float = f32x4.abs(f32x4.convert_i32x4_s(v128.and(heights, i32x4.neg(heights))));
  return i32x4.sub(moves, i32x4.shr_u(float, 23 - 4));
}

function emitPlain(well: Well, shape: Shape, move: i32, end: usize): usize {
  const row = placeOf(shape.twin, 0);
  const left = restingFrom(row);
  const middle = restingFrom(row + 16);
  const right = restingFrom(row + 32);
  const columns = well.width - shape.width + 1;
  let xs = columnsInUse(left, middle, right);
  let at = end;
  // As a rule every column has a move, and few have more.
  const hasAll = xs === (1 << columns) - 1;
  if (hasAll) {
    const moves = i32x4.add(i32x4.splat(move + ((31 + 127) << 4)), i32x4(0, 1, 2, 3));
    const four = i32x4.splat(4);
    v128.store(at, highestOf(moves, left));
    v128.store(at, highestOf(i32x4.add(moves, four), middle), 16);
    v128.store(at, highestOf(i32x4.add(i32x4.add(moves, four), four), right), 32);
    at += 4 * columns;
    xs = columnsInUse(withoutHighest(left), withoutHighest(middle), withoutHighest(right));
  }
  for (; xs !== 0; xs &= xs - 1) {
    const heights = restingAt(row + 4 * ctz(xs));
    at = emit(at, move | ctz(xs), heights & (heights - i32(hasAll)));
  }
  return at;
}

/** The heights of the piece at which this corner is in a cell, a wall or the floor. */
function blockedAt(corner: i32, x: i32): i32 {
  const onFloor = u64(load<u32>(SOLID + 4 * (x + (corner & 15) - 1))) | (u64(1) << 32);
  return i32((onFloor << u64((corner >> 4) & 15)) >> 1);
}

/** The heights at a place from which the piece could move up or sideways. */
function looseAt(place: i32): i32 {
  return (load<i32>(FREE + place) << 1) | load<i32>(FREE + place - 4) | load<i32>(FREE + place + 4);
}

/** Which of the `wanted` heights a turn can end in, in any rotation with the shape's cells. */
function turnedInto(well: Well, kind: i32, twin: i32, x: i32, wanted: i32, halfTurns: bool): i32 {
  let found = 0;
  for (let rotation = twin; rotation < pieceOf(well, kind).rotations; rotation++) {
    const shape = shapeOf(well, kind, rotation);
    if (shape.twin === twin) found |= arrivalsAt(shape, x, wanted, halfTurns, OTHER_KICKS | FIFTH_KICK);
  }
  return found;
}

/** For a piece that can spin. `spawned` is the height at which it starts in this rotation, as a mask, at `spawnX`. */
function emitWithSpins(
  well: Well,
  shape: Shape,
  halfTurns: bool,
  spawnX: i32,
  spawned: i32,
  move: i32,
  end: usize,
): usize {
  const corners = shape.corners;
  let at = end;
  for (let x = 0; x <= well.width - shape.width; x++) {
    const place = placeOf(shape.twin, x);
    const a = blockedAt(corners >> 24, x);
    const b = blockedAt(corners >> 16, x);
    const c = blockedAt(corners >> 8, x);
    const d = blockedAt(corners, x);
    let plain = restingAt(place);
    const cornered = corners === 0 ? 0 : plain & ((a & b & (c | d)) | (c & d & (a | b)));
    const stuck = well.anyPieceSpins ? plain & ~cornered & ~looseAt(place) : 0;
    if (stuck !== 0) {
      // Only a turn leads to such a place, unless the piece appeared in it.
      const appeared = x === spawnX ? stuck & spawned : 0;
      const returned = appeared === 0 ? 0 : turnedInto(well, moveKind(move), shape.twin, x, appeared, halfTurns);
      at = emit(at, move | packMove(0, 0, x, 0, MINI), (stuck & ~appeared) | returned);
      plain &= ~stuck | appeared;
    }
    if (cornered !== 0) {
      const turned = arrivalsAt(shape, x, cornered, halfTurns, OTHER_KICKS);
      const full = (turned & a & b) | arrivalsAt(shape, x, cornered, halfTurns, FIFTH_KICK);
      at = emit(at, move | packMove(0, 0, x, 0, FULL), full);
      at = emit(at, move | packMove(0, 0, x, 0, MINI), turned & ~(a & b));
      const reached = REACHED + place;
      const slidInto = (load<i32>(reached) << 1) | load<i32>(reached - 4) | load<i32>(reached + 4);
      plain &= ~cornered | slidInto | (x === spawnX ? spawned : 0);
    }
    at = emit(at, move | x, plain);
  }
  return at;
}

/** The height at which a piece starts, as a mask: where it appears, or a row lower. 0 if it cannot spawn. */
function entryOf(well: Well, piece: Piece, afterClear: bool): i32 {
  const open = load<i32>(FREE + placeOf(0, piece.spawnX));
  const above = open & (-1 >>> piece.spawnY);
  const isLifted = well.clutch && afterClear && above !== 0;
  const appears = open & (1 << (31 - (isLifted ? clz(above) : piece.spawnY)));
  const dropped = well.dropsOnSpawn ? open & (appears << 1) : 0;
  return dropped !== 0 ? dropped : appears;
}

/**
 * Writes every way to lock a newly spawned piece into `moves`, and returns how many there are.
 * The same cells come once for each spin that they can be locked with.
 */
export function generateMoves(
  well: Well,
  board: Board,
  kind: i32,
  halfTurns: bool,
  afterClear: bool,
  moves: usize,
): i32 {
  const piece = pieceOf(well, kind);
  mapBoard(well, board);
  let isSheltered = false;
  for (let rotation = 0; rotation < piece.rotations; rotation++) {
    const shape = shapeOf(well, kind, rotation);
    if (shape.twin === rotation && mapSpace(well, shape)) isSheltered = true;
  }
  let entry = 0;
  if (heightOf(occupiedRows(board)) > piece.spawnY - TURNING_ROOM) {
    entry = entryOf(well, piece, afterClear);
    if (entry === 0) return 0;
    spreadFromSpawn(well, kind, entry, halfTurns);
  } else if (isSheltered) {
    spreadFromSky(well, kind, halfTurns);
  }

  let end = moves;
  for (let rotation = 0; rotation < piece.rotations; rotation++) {
    const shape = shapeOf(well, kind, rotation);
    if (shape.twin !== rotation) continue;
    const move = packMove(kind, rotation, 0, 0, 0);
    end =
      shape.corners === 0 && !(well.anyPieceSpins && isSheltered)
        ? emitPlain(well, shape, move, end)
        : emitWithSpins(well, shape, halfTurns, piece.spawnX, rotation === 0 ? entry : 0, move, end);
  }
  return i32((end - moves) >> 2);
}
