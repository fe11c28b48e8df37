// Where a piece can get to. The tables are shared and hold one piece at a time, since a search must make no garbage.
import { acrossOf, downOf, FIFTH_KICK, OTHER_KICKS, sourceOf, triesBefore, upOf } from './arrivals';
import { type Columns, MAX_WIDTH } from './columns';
import type { Geometry, PieceShapes, Shape } from './shapes';

// Each table holds a mask of heights for every rotation and x. The margins stay 0, so that kicks need no bounds check.
const STRIDE = 16;
const MARGIN = 4;
/** Where the piece fits. Rotations with the same cells share the first one's row. */
const free = new Int32Array(4 * STRIDE + MARGIN);
/** Where it can get to. Once that is known, the first of such rotations has the heights of both. */
const reached = new Int32Array(4 * STRIDE + MARGIN);
/** For each rotation, a mask of the x that have free heights not yet reached. */
const missed = new Int32Array(4);

/** An exported name is looked up at each use, so both files work with constants of their own. That is a third faster. */
export const TABLES = { free, reached, STRIDE, MARGIN };

/** Fills `free`, and `reached` with what a straight drop passes. True if the piece fits anywhere under an overhang. */
export function mapSpace({ width, ceiling }: Geometry, board: Columns, rotations: readonly Shape[]): boolean {
  let anywhere = 0;
  for (let rotation = 0; rotation < rotations.length; rotation++) {
    const shape = rotations[rotation] as Shape;
    if (shape.twin !== rotation) continue;
    const { cells } = shape;
    const x0 = cells[0] as number;
    const y0 = cells[1] as number;
    const x1 = cells[2] as number;
    const y1 = cells[3] as number;
    const x2 = cells[4] as number;
    const y2 = cells[5] as number;
    const x3 = cells[6] as number;
    const y3 = cells[7] as number;
    const inside = (1 << (ceiling - shape.height + 1)) - 1;
    const base = rotation * STRIDE + MARGIN;
    const lastX = width - shape.width;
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
      // The sign says whether they differ, with no branch to guess wrong.
      sheltered |= ((sky - open) >>> 31) << x;
    }
    for (let x = lastX + 1; x < MAX_WIDTH; x++) free[base + x] = reached[base + x] = 0;
    missed[rotation] = sheltered;
    anywhere |= sheltered;
  }
  return anywhere !== 0;
}

/** Adds to `heights` all that a fall from them passes, in strides that double. */
function withFalls(heights: number, open: number): number {
  let all = heights | ((heights >> 1) & open);
  let through = open & (open >> 1);
  all |= (all >> 2) & through;
  through &= through >> 2;
  all |= (all >> 4) & through;
  through &= through >> 4;
  all |= (all >> 8) & through;
  return all | ((all >> 16) & through & (through >> 8));
}

/** Which of the `wanted` heights at `x` a turn can end in, from what is reached so far, by one of the `kicks`. */
export function arrivalsAt(shape: Shape, x: number, wanted: number, halfTurns: boolean, kicks: number): number {
  const { arrivals } = shape;
  const target = shape.twin * STRIDE + MARGIN + x;
  let landed = 0;
  for (let index = 0, end = halfTurns ? arrivals.length : shape.quarterArrivals; index < end; index++) {
    const arrival = arrivals[index] as number;
    const across = acrossOf(arrival);
    let from =
      ((wanted >> upOf(arrival)) << downOf(arrival)) &
      (reached[sourceOf(arrival) * STRIDE + MARGIN + x - across] as number);
    if (from === 0 || (arrival & kicks) === 0) continue;
    // A turn takes the first kick that fits.
    for (let earlier = index - triesBefore(arrival); earlier < index; earlier++) {
      const other = arrivals[earlier] as number;
      from &= ~(((free[target - across + acrossOf(other)] as number) >> upOf(other)) << downOf(other));
    }
    landed |= (from >> downOf(arrival)) << upOf(arrival);
  }
  return landed;
}

/** Slides one rotation sideways and down into what it has missed, as far as that goes. */
function slide(rotation: number, twin: number): void {
  const base = rotation * STRIDE + MARGIN;
  let left = missed[rotation] as number;
  for (let xs = left; xs !== 0; ) {
    const x = 31 - Math.clz32(xs);
    xs ^= 1 << x;
    const open = free[twin * STRIDE + MARGIN + x] as number;
    const before = reached[base + x] as number;
    const entered = ((reached[base + x - 1] as number) | (reached[base + x + 1] as number)) & open & ~before;
    if (entered === 0) continue;
    const after = before | withFalls(entered, open);
    reached[base + x] = after;
    if (after === open) left ^= 1 << x;
    xs |= ((5 << x) >> 1) & left;
  }
  missed[rotation] = left;
}

/**
 * Asks of each place that is still missed whether a turn leads into it, until none does.
 * There are few such places, and many to turn from, so this looks backwards.
 */
function turnIn(rotations: readonly Shape[], halfTurns: boolean): void {
  let hasGrown = false;
  for (
    let rotation = 0, idle = 0;
    idle < rotations.length;
    rotation = rotation + 1 === rotations.length ? 0 : rotation + 1
  ) {
    const shape = rotations[rotation] as Shape;
    idle++;
    for (let xs = missed[rotation] as number; xs !== 0; xs &= missed[rotation] as number) {
      const x = 31 - Math.clz32(xs);
      xs ^= 1 << x;
      const at = rotation * STRIDE + MARGIN + x;
      const open = free[shape.twin * STRIDE + MARGIN + x] as number;
      const landed = arrivalsAt(shape, x, open & ~(reached[at] as number), halfTurns, OTHER_KICKS | FIFTH_KICK);
      if (landed === 0) continue;
      reached[at] = (reached[at] as number) | withFalls(landed, open);
      if (reached[at] === open) missed[rotation] = (missed[rotation] as number) ^ (1 << x);
      slide(rotation, shape.twin);
      idle = 0;
      hasGrown = true;
    }
  }
  for (let rotation = 1; hasGrown && rotation < rotations.length; rotation++) {
    const { twin } = rotations[rotation] as Shape;
    for (let at = MARGIN; twin !== rotation && at < MARGIN + MAX_WIDTH; at++)
      reached[twin * STRIDE + at] =
        (reached[twin * STRIDE + at] as number) | (reached[rotation * STRIDE + at] as number);
  }
}

/** For a board low enough that every straight drop can be made. On most, sliding leaves no turn to try. */
export function spreadFromSky(rotations: readonly Shape[], halfTurns: boolean): void {
  let left = 0;
  for (let rotation = 0; rotation < rotations.length; rotation++) {
    if ((rotations[rotation] as Shape).twin !== rotation) continue;
    slide(rotation, rotation);
    left |= missed[rotation] as number;
  }
  if (left === 0) return;
  for (let rotation = 1; rotation < rotations.length; rotation++) {
    const { twin } = rotations[rotation] as Shape;
    if (twin === rotation) continue;
    missed[rotation] = missed[twin] as number;
    for (let at = MARGIN; at < MARGIN + MAX_WIDTH; at++)
      reached[rotation * STRIDE + at] = reached[twin * STRIDE + at] as number;
  }
  turnIn(rotations, halfTurns);
}

/** For a board so high that nothing is certain but the piece's `entry`, a mask of one height. */
export function spreadFromSpawn(
  width: number,
  { rotations, spawnX }: PieceShapes,
  entry: number,
  halfTurns: boolean,
): void {
  reached.fill(0);
  for (let rotation = 0; rotation < rotations.length; rotation++)
    missed[rotation] = (2 << (width - (rotations[rotation] as Shape).width)) - 1;
  reached[MARGIN + spawnX] = withFalls(entry, free[MARGIN + spawnX] as number);
  slide(0, 0);
  turnIn(rotations, halfTurns);
}
