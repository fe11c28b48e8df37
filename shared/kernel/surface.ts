// The worth of a board's outline. Heights are bytes here, so that one vector holds every column's.
import { Board, inEveryLane } from './board';
import { Well } from './geometry';
import * as w from './weights';

const WALL: u8 = 32;
const MAX_WELL_DEPTH: i32 = 8;
const HEIGHTS: usize = memory.data<u8>([WALL, WALL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]) + 2;

/** The cells under the outline of the last board measured. */
let area: i32 = 0;

/** On the last board measured. There are two columns of wall on each side. */
export function heightAt(x: i32): i32 {
  return load<u8>(HEIGHTS + x);
}

/** A float's exponent is the place of its highest bit. Without the bit below that, it is never rounded up. */
function exponentsOf(columns: v128): v128 {
  return i32x4.shr_u(f32x4.convert_i32x4_s(v128.andnot(columns, i32x4.shr_u(columns, 1))), 23);
}

function heightsOf(board: Board): v128 {
  const low = i16x8.narrow_i32x4_s(exponentsOf(v128.load(board)), exponentsOf(v128.load(board, 16)));
  const high = i16x8.narrow_i32x4_s(exponentsOf(v128.load(board, 32)), i32x4.splat(0));
  return i8x16.sub_sat_u(i8x16.narrow_i16x8_u(low, high), i8x16.splat(126));
}

function nextOf(bytes: v128, last: v128): v128 {
  return i8x16.shuffle(bytes, last, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

function previousOf(bytes: v128, first: v128): v128 {
  return i8x16.shuffle(first, bytes, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
}

function leastOf(bytes: v128): i32 {
  let least = i8x16.min_u(bytes, i32x4.shuffle(bytes, bytes, 2, 3, 0, 1));
  least = i8x16.min_u(least, i64x2.shr_u(least, 32));
  least = i8x16.min_u(least, i64x2.shr_u(least, 16));
  return i8x16.extract_lane_u(i8x16.min_u(least, i64x2.shr_u(least, 8)), 0);
}

/** Of bytes under 32. A product with a one in every byte adds eight of them up in its top byte. */
function sumOf(bytes: v128): i32 {
  const ones: u64 = u64.MAX_VALUE / 255;
  return i32(((u64(i64x2.extract_lane(bytes, 0)) * ones) >> 56) + ((u64(i64x2.extract_lane(bytes, 1)) * ones) >> 56));
}

/** The empty cells under a roof, on the last board measured. */
export function holesIn(board: Board): i32 {
  const outer = i8x16.add(i8x16.popcnt(v128.load(board)), i8x16.popcnt(v128.load(board, 32)));
  return area - sumOf(i8x16.add(outer, i8x16.popcnt(v128.load(board, 16))));
}

function countOf(matches: v128): f64 {
  return popcnt(i8x16.bitmask(matches));
}

/** The sum over `depths`: `two` for a depth of two, `three` for any more, and `beyond` for each row past three. */
function depthsValue(depths: v128, two: f64, three: f64, beyond: f64): f64 {
  return (
    two * countOf(i8x16.eq(depths, i8x16.splat(2))) +
    three * countOf(i8x16.gt_s(depths, i8x16.splat(2))) +
    beyond * sumOf(i8x16.sub_sat_u(depths, i8x16.splat(3)))
  );
}

/** The rows that are full but for column `x`. */
function rowsFullBeside(well: Well, board: Board, x: i32): i32 {
  const own = i32x4.splat(x);
  const left = v128.or(v128.load(board), i32x4.eq(own, i32x4(0, 1, 2, 3)));
  const middle = v128.or(v128.load(board, 16), i32x4.eq(own, i32x4(4, 5, 6, 7)));
  const right = v128.or(v128.load(board, 32), i32x4.eq(own, i32x4(8, 9, 10, 11)));
  return inEveryLane(v128.and(v128.and(left, middle), v128.or(right, well.walls)));
}

const BY_WALL_DISTANCE: usize = memory.data(5 * 8, 8);
const BY_BANK_DIFFERENCE: usize = memory.data(4 * 8, 8);

/** To be called once the weights have changed. */
export function tabulateSurface(): void {
  store<f64>(BY_WALL_DISTANCE, w.wellAtWall);
  store<f64>(BY_WALL_DISTANCE, w.wellAt1, 8);
  store<f64>(BY_WALL_DISTANCE, w.wellAt2, 16);
  store<f64>(BY_WALL_DISTANCE, w.wellAt3, 24);
  store<f64>(BY_BANK_DIFFERENCE, w.banksLevel);
  store<f64>(BY_BANK_DIFFERENCE, w.banks1, 8);
  store<f64>(BY_BANK_DIFFERENCE, w.banks2, 16);
}

/** The lowest column is the well, and the surface is measured as if it were not there. */
export function surfaceValue(well: Well, board: Board, high: f64): f64 {
  const width = well.width;
  const xs = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const walls = i8x16.splat(WALL);
  const heights = heightsOf(board);
  const walled = v128.bitselect(heights, walls, i8x16.lt_s(xs, i8x16.splat(i8(width))));
  v128.store(HEIGHTS, walled);
  const lowest = leastOf(walled);
  const x = ctz(i8x16.bitmask(i8x16.eq(walled, i8x16.splat(i8(lowest)))));

  const rims = i8x16.min_u(previousOf(walled, walls), nextOf(walled, walls));
  const pits = v128.andnot(i8x16.sub_sat_u(rims, walled), i8x16.eq(xs, i8x16.splat(i8(x))));
  const others = i8x16.swizzle(walled, i8x16.sub(xs, i8x16.ge_s(xs, i8x16.splat(i8(x)))));
  const steps = v128.and(
    i8x16.abs(i8x16.sub(others, nextOf(others, walls))),
    i8x16.lt_s(xs, i8x16.splat(i8(width - 2))),
  );
  const outline =
    w.step1 * countOf(i8x16.eq(steps, i8x16.splat(1))) +
    depthsValue(steps, w.step2, w.step3, w.stepBeyond) +
    depthsValue(pits, w.pit2, w.pit3, w.pitBeyond);

  const depth = min(heightAt(x - 1), heightAt(x + 1)) - lowest;
  const readyRows = ctz(~(rowsFullBeside(well, board, x) >> lowest));
  const ofWell =
    load<f64>(BY_WALL_DISTANCE + 8 * min(x, width - 1 - x)) +
    load<f64>(BY_BANK_DIFFERENCE + 8 * min(abs(heightAt(x - 1) - heightAt(x + 1)), 3)) +
    (w.wellDepth + w.wellWhenHigh * high) * min(depth, MAX_WELL_DEPTH) +
    w.wellBeyondFour * max(depth - 4, 0) +
    w.readyRow * min(readyRows, 4) +
    w.readyFour * i32(readyRows >= 4);

  area = sumOf(heights);
  const mean = f64(area) / width;
  const sides = f64(x > 1) * (heightAt(0) - mean) + f64(x < width - 2) * (heightAt(width - 1) - mean);
  const odd = i8x16.bitmask(i16x8.shl(heights, 7));
  const parity = abs(popcnt(odd & 0x555) - popcnt(odd & 0xaaa));
  return outline + ofWell + (w.mean * mean + w.meanSquared * mean * mean + w.rims * sides + w.parity * parity);
}
