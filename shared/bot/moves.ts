import { FIFTH_KICK, OTHER_KICKS } from './arrivals';
import { type Columns, heightOf } from './columns';
import { arrivalsAt, mapSpace, spreadFromSky, spreadFromSpawn, TABLES } from './reach';
import { type Geometry, type PieceShapes, packMove, type Shape } from './shapes';

/** More than any board allows for one piece. */
export const MAX_MOVES = 1024;

const { free, reached, STRIDE, MARGIN } = TABLES;

const MINI = 1;
const FULL = 2;
/** With this many clear rows under its spawn, a piece can turn any way and reach any column. */
const TURNING_ROOM = 4;

/** The board with a floor under it and walls beside it: column x is at x + 1, and row y at bit y + 1. */
const solid = new Int32Array(STRIDE);

/** Appends `move` once for each of the heights. */
function emit(moves: Int32Array, from: number, move: number, heights: number): number {
  let count = from;
  for (let left = heights; left !== 0; left &= left - 1) moves[count++] = move | ((31 - Math.clz32(left & -left)) << 4);
  return count;
}

function emitPlain(width: number, shape: Shape, move: number, moves: Int32Array, from: number): number {
  const base = shape.twin * STRIDE + MARGIN;
  let count = from;
  for (let x = 0, lastX = width - shape.width; x <= lastX; x++)
    count = emit(moves, count, move | x, (reached[base + x] as number) & ~((free[base + x] as number) << 1));
  return count;
}

/** For a piece that can spin. `spawned` is the height at which it starts in this rotation, as a mask, at `spawnX`. */
function emitWithSpins(
  width: number,
  shape: Shape,
  halfTurns: boolean,
  spawnX: number,
  spawned: number,
  move: number,
  moves: Int32Array,
  from: number,
): number {
  const base = shape.twin * STRIDE + MARGIN;
  const corners = shape.spinCorners;
  const ax = (corners[0] as number) + 1;
  const ay = (corners[1] as number) + 1;
  const bx = (corners[2] as number) + 1;
  const by = (corners[3] as number) + 1;
  const cx = (corners[4] as number) + 1;
  const cy = (corners[5] as number) + 1;
  const dx = (corners[6] as number) + 1;
  const dy = (corners[7] as number) + 1;
  let count = from;
  for (let x = 0, lastX = width - shape.width; x <= lastX; x++) {
    const at = base + x;
    const a = (solid[x + ax] as number) >> ay;
    const b = (solid[x + bx] as number) >> by;
    const c = (solid[x + cx] as number) >> cy;
    const d = (solid[x + dx] as number) >> dy;
    let plain = (reached[at] as number) & ~((free[at] as number) << 1);
    const cornered = plain & ((a & b & (c | d)) | (c & d & (a | b)));
    if (cornered !== 0) {
      const turned = arrivalsAt(shape, x, cornered, halfTurns, OTHER_KICKS);
      const full = (turned & a & b) | arrivalsAt(shape, x, cornered, halfTurns, FIFTH_KICK);
      count = emit(moves, count, move | packMove(0, 0, x, 0, FULL), full);
      count = emit(moves, count, move | packMove(0, 0, x, 0, MINI), turned & ~(a & b));
      const slidInto = ((reached[at] as number) >> 1) | (reached[at - 1] as number) | (reached[at + 1] as number);
      plain &= ~cornered | slidInto | (x === spawnX ? spawned : 0);
    }
    count = emit(moves, count, move | x, plain);
  }
  return count;
}

/** The height at which a piece starts, as a mask: where it appears, or a row lower. 0 if it cannot spawn. */
function entryOf(geometry: Geometry, { spawnX, spawnY }: PieceShapes): number {
  const open = free[MARGIN + spawnX] as number;
  const appears = open & (1 << spawnY);
  return (geometry.rules.dropsOnSpawn ? open & (appears >> 1) : 0) || appears;
}

/**
 * Writes every way to lock a newly spawned piece into `moves`, and returns how many there are.
 * The same cells come once for each spin that they can be locked with.
 */
export function generateMoves(
  geometry: Geometry,
  board: Columns,
  kind: number,
  halfTurns: boolean,
  moves: Int32Array,
): number {
  const { width } = geometry;
  const piece = geometry.pieces[kind] as PieceShapes;
  const { rotations } = piece;
  let occupied = 0;
  for (let x = 0; x < width; x++) occupied |= board[x] as number;

  const isSheltered = mapSpace(geometry, board, rotations);
  let entry = 0;
  if (heightOf(occupied) > piece.spawnY - TURNING_ROOM) {
    entry = entryOf(geometry, piece);
    if (entry === 0) return 0;
    spreadFromSpawn(width, piece, entry, halfTurns);
  } else if (isSheltered) {
    spreadFromSky(rotations, halfTurns);
  }

  const spins = (rotations[0] as Shape).spinCorners.length > 0;
  if (spins) {
    for (let x = 0; x < width; x++) solid[x + 1] = ((board[x] as number) << 1) | 1;
    solid[0] = solid[width + 1] = -1;
  }
  let count = 0;
  for (let rotation = 0; rotation < rotations.length; rotation++) {
    const shape = rotations[rotation] as Shape;
    if (shape.twin !== rotation) continue;
    const move = packMove(kind, rotation, 0, 0, 0);
    count = spins
      ? emitWithSpins(width, shape, halfTurns, piece.spawnX, rotation === 0 ? entry : 0, move, moves, count)
      : emitPlain(width, shape, move, moves, count);
  }
  return count;
}
