import { type Columns, heightOf, MAX_WIDTH } from './columns';
import { type Geometry, type Kicks, type PieceShapes, packMove, type Shape } from './shapes';

/** More than any board allows for one piece. */
export const MAX_MOVES = 1024;

const MINI = 1;
const FULL = 2;
/** Where the fifth kick starts in a list of shifts. */
const FIFTH_KICK = 8;
/** With this many clear rows under its spawn, a piece can turn any way and reach any column. */
const TURNING_ROOM = 4;

// Each table holds a mask of heights for every rotation and x. The margins stay 0, so that kicks need no bounds check.
const STRIDE = 16;
const MARGIN = 4;
const SIZE = 4 * STRIDE + MARGIN;
const free = new Int32Array(SIZE);
const reached = new Int32Array(SIZE);
const turnedInto = new Int32Array(SIZE);
const fifthKickedInto = new Int32Array(SIZE);
const threeCorners = new Int32Array(SIZE);
const frontCorners = new Int32Array(SIZE);
/** For each rotation, a mask of the x whose reached heights have yet to be spread. */
const pending = new Int32Array(4);
/** For each rotation, a mask of the x that only a turn could add something to. */
const wanted = new Int32Array(4);

/** Fills `free`, and `reached` with what a straight drop passes. True if the piece could rest under an overhang. */
function mapFreeSpace(geometry: Geometry, board: Columns, shape: Shape, base: number): boolean {
  const { cells } = shape;
  const inside = (1 << (geometry.ceiling - shape.height + 1)) - 1;
  const lastX = geometry.width - shape.width;
  const x0 = cells[0] as number;
  const y0 = cells[1] as number;
  const x1 = cells[2] as number;
  const y1 = cells[3] as number;
  const x2 = cells[4] as number;
  const y2 = cells[5] as number;
  const x3 = cells[6] as number;
  const y3 = cells[7] as number;
  let sheltered = 0;
  for (let x = 0; x <= lastX; x++) {
    const blocked =
      ((board[x + x0] as number) >> y0) |
      ((board[x + x1] as number) >> y1) |
      ((board[x + x2] as number) >> y2) |
      ((board[x + x3] as number) >> y3);
    const open = ~blocked & inside;
    const sky = open & (-1 << (32 - Math.clz32(blocked)));
    free[base + x] = open;
    reached[base + x] = sky;
    sheltered |= open ^ sky;
  }
  for (let x = lastX + 1; x < MAX_WIDTH; x++) {
    free[base + x] = 0;
    reached[base + x] = 0;
  }
  return sheltered !== 0;
}

/** Adds to `heights` all that a fall from them passes. */
function withFalls(heights: number, open: number): number {
  let all = heights;
  for (let lower = (all >> 1) & open & ~all; lower !== 0; lower = (lower >> 1) & open) all |= lower;
  return all;
}

/** Slides the piece under overhangs from each side. Returns a mask of the x with free space still out of reach. */
function tuck(base: number, lastX: number): number {
  for (let at = base + 1; at <= base + lastX; at++) {
    const open = free[at] as number;
    reached[at] = withFalls((reached[at] as number) | ((reached[at - 1] as number) & open), open);
  }
  let missed = 0;
  for (let at = base + lastX; at >= base; at--) {
    const open = free[at] as number;
    reached[at] = withFalls((reached[at] as number) | ((reached[at + 1] as number) & open), open);
    if (reached[at] !== open) missed |= 1 << (at - base);
  }
  return missed;
}

/** The heights at which the cell `dy` above a piece's corner, in column `x`, is solid. */
function solidAt(board: Columns, width: number, x: number, dy: number): number {
  if (x < 0 || x >= width) return -1;
  return dy < 0 ? ((board[x] as number) << 1) | 1 : (board[x] as number) >> dy;
}

/** Fills the corner tables. Returns a mask of the x where the piece could rest with three solid corners. */
function mapCorners(width: number, board: Columns, shape: Shape, base: number): number {
  const corners = shape.spinCorners;
  let cornered = 0;
  for (let x = 0; x <= width - shape.width; x++) {
    const a = solidAt(board, width, x + (corners[0] as number), corners[1] as number);
    const b = solidAt(board, width, x + (corners[2] as number), corners[3] as number);
    const c = solidAt(board, width, x + (corners[4] as number), corners[5] as number);
    const d = solidAt(board, width, x + (corners[6] as number), corners[7] as number);
    const open = free[base + x] as number;
    const three = ((a & b & (c | d)) | (c & d & (a | b))) & open & ~(open << 1);
    threeCorners[base + x] = three;
    frontCorners[base + x] = a & b;
    turnedInto[base + x] = 0;
    fifthKickedInto[base + x] = 0;
    if (three !== 0) cornered |= 1 << x;
  }
  return cornered;
}

function reach(rotation: number, x: number, heights: number): void {
  const at = rotation * STRIDE + MARGIN + x;
  if ((heights & ~(reached[at] as number)) === 0) return;
  reached[at] = (reached[at] as number) | heights;
  pending[rotation] = (pending[rotation] as number) | (1 << x);
}

/** Lets the piece fall, shift and turn from every height reached at one rotation and x, all at once. */
function spread(shape: Shape, rotation: number, x: number, halfTurns: boolean): void {
  const at = rotation * STRIDE + MARGIN + x;
  const heights = withFalls(reached[at] as number, free[at] as number);
  reached[at] = heights;
  reach(rotation, x - 1, heights & (free[at - 1] as number));
  reach(rotation, x + 1, heights & (free[at + 1] as number));

  for (let turn = 0; turn < shape.turns.length; turn++) {
    const { to, halfTurn, shifts } = shape.turns[turn] as Kicks;
    if (halfTurn && !halfTurns) continue;
    let unturned = heights;
    for (let kick = 0; kick < shifts.length && unturned !== 0; kick += 2) {
      const toX = x + (shifts[kick] as number);
      const dy = shifts[kick + 1] as number;
      const target = to * STRIDE + MARGIN + toX;
      const landed = (dy < 0 ? unturned >> -dy : unturned << dy) & (free[target] as number);
      if (landed === 0) continue;
      unturned ^= dy < 0 ? landed << -dy : landed >> dy;
      if (kick === FIFTH_KICK && !halfTurn) fifthKickedInto[target] = (fifthKickedInto[target] as number) | landed;
      else turnedInto[target] = (turnedInto[target] as number) | landed;
      reach(to, toX, landed);
    }
  }
}

/** A mask of the x from which one shift or turn could end at a wanted x. */
function approaches(shape: Shape, rotation: number, halfTurns: boolean): number {
  let xs = ((wanted[rotation] as number) << 1) | ((wanted[rotation] as number) >> 1);
  for (let turn = 0; turn < shape.turns.length; turn++) {
    const { to, halfTurn, shifts } = shape.turns[turn] as Kicks;
    const targets = (wanted[to] as number) << MARGIN;
    if (targets === 0 || (halfTurn && !halfTurns)) continue;
    for (let kick = 0; kick < shifts.length; kick += 2) xs |= targets >> (MARGIN + (shifts[kick] as number));
  }
  return xs;
}

function flood(rotations: readonly Shape[], halfTurns: boolean): void {
  for (let busy = true; busy; ) {
    busy = false;
    for (let rotation = 0; rotation < rotations.length; rotation++) {
      for (let xs = pending[rotation] as number; xs !== 0; xs = pending[rotation] as number) {
        const x = 31 - Math.clz32(xs);
        pending[rotation] = xs ^ (1 << x);
        spread(rotations[rotation] as Shape, rotation, x, halfTurns);
        busy = true;
      }
    }
  }
}

/** Appends `move` once for each of the heights. */
function emit(moves: Int32Array, from: number, move: number, heights: number): number {
  let count = from;
  for (let left = heights; left !== 0; left &= left - 1) {
    moves[count++] = move | packMove(0, 0, 0, 31 - Math.clz32(left & -left), 0);
  }
  return count;
}

/** Where a piece starts: where it appears, or a row lower. -1 if it cannot spawn. */
function entryHeight(geometry: Geometry, piece: PieceShapes): number {
  const open = free[MARGIN + piece.spawnX] as number;
  if (((open >> piece.spawnY) & 1) === 0) return -1;
  return geometry.rules.dropsOnSpawn && (open >> (piece.spawnY - 1)) & 1 ? piece.spawnY - 1 : piece.spawnY;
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
  const roomy = heightOf(occupied) <= piece.spawnY - TURNING_ROOM;

  let anyWanted = 0;
  let spins = false;
  for (let rotation = 0; rotation < rotations.length; rotation++) {
    const shape = rotations[rotation] as Shape;
    const base = rotation * STRIDE + MARGIN;
    if (shape.twin !== rotation) {
      wanted[rotation] = wanted[shape.twin] as number;
      continue;
    }
    const missed = mapFreeSpace(geometry, board, shape, base) ? tuck(base, width - shape.width) : 0;
    const cornered = shape.spinCorners.length > 0 ? mapCorners(width, board, shape, base) : 0;
    wanted[rotation] = missed | cornered;
    anyWanted |= missed | cornered;
    if (cornered !== 0) spins = true;
  }

  // On most boards drops and tucks reach all the free space, and nothing need be searched.
  let entry = -1;
  if (!roomy || anyWanted !== 0) {
    for (let rotation = 0; rotation < rotations.length; rotation++) {
      const shape = rotations[rotation] as Shape;
      for (let x = 0; shape.twin !== rotation && x < MAX_WIDTH; x++) {
        free[rotation * STRIDE + MARGIN + x] = free[shape.twin * STRIDE + MARGIN + x] as number;
        reached[rotation * STRIDE + MARGIN + x] = reached[shape.twin * STRIDE + MARGIN + x] as number;
      }
      pending[rotation] = roomy ? approaches(shape, rotation, halfTurns) & ((2 << (width - shape.width)) - 1) : 0;
    }
    if (!roomy) {
      entry = entryHeight(geometry, piece);
      if (entry < 0) return 0;
      reached.fill(0);
      reach(0, piece.spawnX, 1 << entry);
    }
    flood(rotations, halfTurns);
    for (let rotation = 0; rotation < rotations.length; rotation++) {
      const { twin } = rotations[rotation] as Shape;
      for (let at = MARGIN; twin !== rotation && at < MARGIN + width; at++) {
        const first = twin * STRIDE + at;
        reached[first] = (reached[first] as number) | (reached[rotation * STRIDE + at] as number);
      }
    }
  }

  let count = 0;
  for (let rotation = 0; rotation < rotations.length; rotation++) {
    const shape = rotations[rotation] as Shape;
    if (shape.twin !== rotation) continue;
    for (let x = 0; x <= width - shape.width; x++) {
      const at = rotation * STRIDE + MARGIN + x;
      let plain = (reached[at] as number) & ~((free[at] as number) << 1);
      const cornered = spins ? plain & (threeCorners[at] as number) : 0;
      if (cornered !== 0) {
        const turned = cornered & (turnedInto[at] as number);
        const front = frontCorners[at] as number;
        const full = (turned & front) | (cornered & (fifthKickedInto[at] as number));
        count = emit(moves, count, packMove(kind, rotation, x, 0, FULL), full);
        count = emit(moves, count, packMove(kind, rotation, x, 0, MINI), turned & ~front);
        const spawnedHere = entry >= 0 && at === MARGIN + piece.spawnX ? 1 << entry : 0;
        const slidInto = ((reached[at] as number) >> 1) | (reached[at - 1] as number) | (reached[at + 1] as number);
        plain &= ~cornered | slidInto | spawnedHere;
      }
      count = emit(moves, count, packMove(kind, rotation, x, 0, 0), plain);
    }
  }
  return count;
}
