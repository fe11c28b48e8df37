// Where a piece can get to. Masks are upside down here, with row y at bit 31 - y, so that a fall is the carry of a sum.
import { Board, columnsInUse, copyBoard } from './board';
import { Arrival, FIFTH_KICK, OTHER_KICKS, pieceOf, placeOf, Shape, STRIDE, shapeOf, Well } from './geometry';

/** The margins of a table stay 0, so that kicks need no bounds check. */
const MARGIN: i32 = 16;
const TABLE_BYTES: i32 = 4 * STRIDE + 2 * MARGIN;
/** Where the piece fits. Rotations with the same cells share the first one's row. */
export const FREE: usize = memory.data(TABLE_BYTES, 16) + MARGIN;
/** Where it can get to. Once that is known, the first of such rotations has the heights of both. */
export const REACHED: usize = memory.data(TABLE_BYTES, 16) + MARGIN;
/** The board, between walls. */
export const SOLID: usize = memory.data(MARGIN + STRIDE, 16) + MARGIN;

const BYTES_REVERSED: usize = memory.data<u8>([3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12], 16);
const BITS_REVERSED: usize = memory.data<u8>([0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15], 16);

function upsideDown(columns: v128): v128 {
  const bytes = i8x16.swizzle(columns, v128.load(BYTES_REVERSED));
  const halves = v128.load(BITS_REVERSED);
  const lowHalf = i8x16.splat(15);
  const low = i8x16.swizzle(halves, v128.and(bytes, lowHalf));
  return v128.or(i16x8.shl(low, 4), i8x16.swizzle(halves, v128.and(i16x8.shr_u(bytes, 4), lowHalf)));
}

export function mapBoard(well: Well, board: Board): void {
  v128.store(SOLID - MARGIN, i32x4.splat(-1));
  v128.store(SOLID, upsideDown(v128.load(board)));
  v128.store(SOLID, upsideDown(v128.load(board, 16)), 16);
  v128.store(SOLID, v128.or(upsideDown(v128.load(board, 32)), well.walls), 32);
  v128.store(SOLID, i32x4.splat(-1), 48);
}

function blockedBy(cell: i32, at: usize): v128 {
  return i32x4.shl(v128.load(SOLID + at + 4 * (cell & 15)), (cell >> 4) & 15);
}

/** Four columns of `mapSpace`. Returns the heights that are under an overhang. */
function mapColumns(cells: i32, row: usize, inside: v128, at: usize): v128 {
  const blocked = v128.or(
    v128.or(blockedBy(cells, at), blockedBy(cells >> 8, at)),
    v128.or(blockedBy(cells >> 16, at), blockedBy(cells >> 24, at)),
  );
  const open = v128.andnot(inside, blocked);
  const sky = v128.and(open, i32x4.add(blocked, i32x4.splat(-1)));
  v128.store(FREE + at + row, open);
  v128.store(REACHED + at + row, sky);
  return v128.xor(open, sky);
}

/** Fills `FREE`, and `REACHED` with what a straight drop passes. True if the shape fits anywhere under an overhang. */
export function mapSpace(well: Well, shape: Shape): bool {
  const cells = shape.cells;
  const row = placeOf(shape.twin, 0);
  const inside = i32x4.splat(-1 << (31 - well.ceiling + shape.height));
  const sheltered = v128.or(mapColumns(cells, row, inside, 0), mapColumns(cells, row, inside, 16));
  return v128.any_true(v128.or(sheltered, mapColumns(cells, row, inside, 32)));
}

/** Those of `heights` that are open, and all that a fall from them passes. */
function withFalls(heights: v128, open: v128): v128 {
  const starts = v128.and(heights, open);
  return v128.or(starts, v128.andnot(open, i32x4.add(open, starts)));
}

function withNeighbours(before: v128, own: v128, after: v128): v128 {
  return v128.or(own, v128.or(i32x4.shuffle(before, own, 3, 4, 5, 6), i32x4.shuffle(own, after, 1, 2, 3, 4)));
}

/** Slides one rotation sideways and down, as far as that goes. Returns a mask of the x that it has still not filled. */
function slide(rotation: i32, twin: i32): i32 {
  const free = FREE + placeOf(twin, 0);
  const reached = REACHED + placeOf(rotation, 0);
  const none = i32x4.splat(0);
  const openLeft = v128.load(free);
  const openMiddle = v128.load(free, 16);
  const openRight = v128.load(free, 32);
  let left = v128.load(reached);
  let middle = v128.load(reached, 16);
  let right = v128.load(reached, 32);
  let gained: v128;
  do {
    const nextLeft = withFalls(withNeighbours(none, left, middle), openLeft);
    const nextMiddle = withFalls(withNeighbours(left, middle, right), openMiddle);
    const nextRight = withFalls(withNeighbours(middle, right, none), openRight);
    gained = v128.or(v128.or(v128.xor(nextLeft, left), v128.xor(nextMiddle, middle)), v128.xor(nextRight, right));
    left = nextLeft;
    middle = nextMiddle;
    right = nextRight;
  } while (v128.any_true(gained));
  v128.store(reached, left);
  v128.store(reached, middle, 16);
  v128.store(reached, right, 32);
  return columnsInUse(v128.xor(left, openLeft), v128.xor(middle, openMiddle), v128.xor(right, openRight));
}

/** Raised, if `rows` is negative. */
function lowered(heights: i32, rows: i32): i32 {
  return i32((u64(heights) << 32) >> u64(32 - rows));
}

/** Which of the `wanted` heights at `x` a turn can end in, from what is reached so far, by one of the `kicks`. */
export function arrivalsAt(shape: Shape, x: i32, wanted: i32, halfTurns: bool, kicks: i32): i32 {
  const end = halfTurns ? shape.arrivalsEnd : shape.quarterArrivalsEnd;
  const reached = REACHED + placeOf(0, x);
  const target = FREE + placeOf(shape.twin, x);
  let landed = 0;
  for (let at = shape.arrivals; at < end; at += offsetof<Arrival>()) {
    const arrival = changetype<Arrival>(at);
    let from = lowered(wanted, arrival.dy) & load<i32>(reached + arrival.source);
    if (from === 0 || (arrival.kind & kicks) === 0) continue;
    // A turn takes the first kick that fits.
    const free = target - arrival.across;
    for (let earlier = arrival.first; earlier < at && from !== 0; earlier += offsetof<Arrival>()) {
      const other = changetype<Arrival>(earlier);
      from &= ~lowered(load<i32>(free + other.across), other.dy);
    }
    landed |= lowered(from, -arrival.dy);
  }
  return landed;
}

/** For each rotation, a mask of the x that have free heights not yet reached. */
const MISSED: usize = memory.data(16, 16);

/**
 * Asks of each place that is still missed whether a turn leads into it, until none does.
 * There are few such places, and many to turn from, so this looks backwards.
 */
function turnIn(well: Well, kind: i32, halfTurns: bool): void {
  const rotations = pieceOf(well, kind).rotations;
  let hasGrown = false;
  for (let rotation = 0, idle = 0; idle < rotations; rotation = rotation + 1 === rotations ? 0 : rotation + 1) {
    const shape = shapeOf(well, kind, rotation);
    let gained = 0;
    for (let xs = load<i32>(MISSED + 4 * rotation); xs !== 0; xs &= xs - 1) {
      const reached = REACHED + placeOf(rotation, ctz(xs));
      const wanted = load<i32>(FREE + placeOf(shape.twin, ctz(xs))) & ~load<i32>(reached);
      const landed = arrivalsAt(shape, ctz(xs), wanted, halfTurns, OTHER_KICKS | FIFTH_KICK);
      if (landed !== 0) store<i32>(reached, load<i32>(reached) | landed);
      gained |= landed;
    }
    idle = gained === 0 ? idle + 1 : 1;
    if (gained === 0) continue;
    store<i32>(MISSED + 4 * rotation, slide(rotation, shape.twin));
    hasGrown = true;
  }
  for (let rotation = 1; hasGrown && rotation < rotations; rotation++) {
    const own = REACHED + placeOf(rotation, 0);
    const twin = REACHED + placeOf(shapeOf(well, kind, rotation).twin, 0);
    for (let at: usize = 0; twin !== own && at < 48; at += 16)
      v128.store(twin + at, v128.or(v128.load(twin + at), v128.load(own + at)));
  }
}

/** For a board low enough that every straight drop can be made. On most, sliding leaves no turn to try. */
export function spreadFromSky(well: Well, kind: i32, halfTurns: bool): void {
  let left = 0;
  for (let rotation = 0; rotation < pieceOf(well, kind).rotations; rotation++) {
    const twin = shapeOf(well, kind, rotation).twin;
    const missed = twin === rotation ? slide(rotation, twin) : load<i32>(MISSED + 4 * twin);
    if (twin !== rotation) copyBoard(REACHED + placeOf(twin, 0), REACHED + placeOf(rotation, 0));
    store<i32>(MISSED + 4 * rotation, missed);
    left |= missed;
  }
  if (left !== 0) turnIn(well, kind, halfTurns);
}

/** For a board so high that nothing is certain but the piece's `entry`, a mask of one height. */
export function spreadFromSpawn(well: Well, kind: i32, entry: i32, halfTurns: bool): void {
  const piece = pieceOf(well, kind);
  for (let at: usize = 0; at < usize(4 * STRIDE); at += 16) v128.store(REACHED + at, i32x4.splat(0));
  store<i32>(REACHED + placeOf(0, piece.spawnX), entry);
  for (let rotation = 0; rotation < piece.rotations; rotation++)
    store<i32>(MISSED + 4 * rotation, slide(rotation, shapeOf(well, kind, rotation).twin));
  turnIn(well, kind, halfTurns);
}
