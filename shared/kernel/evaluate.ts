import { BOARD_BYTES, Board, columnAt, copyBoard, heightOf, occupiedRows, overhangsOf, removeRows } from './board';
import { Well } from './geometry';
import { FILLED, findSlot, slot } from './slots';
import { heightAt, holesIn, surfaceValue, tabulateSurface } from './surface';
import * as w from './weights';

const MAX_COVER: i32 = 6;
const MAX_GAPS: i32 = 8;
/** Rows under the top of the well at which the two penalties for a high stack start. */
const HIGH: i32 = 10;
const DANGER: i32 = 5;
const SPINS_AHEAD: i32 = 2;
/** More than sums in another order can differ by. */
const ROUNDING: f64 = 1e-6;

const AFTER_SPIN: Board = memory.data(BOARD_BYTES, 16);
/** No board's holes are worth more than the first, and the others for each column that has one and for each hole. */
let mostForAnyHoles: f64 = 0;
let mostForColumn: f64 = 0;
let mostForHole: f64 = 0;

/** To be called once the weights have changed. */
export function useWeights(): void {
  const isBounded = max(max(w.holeRow, w.lid), max(w.roof, w.cover)) <= 0;
  mostForAnyHoles = isBounded ? w.anyHole + w.holeRow + w.lid + ROUNDING : Infinity;
  mostForColumn = w.roof + w.cover;
  mostForHole = max(w.closedHole, w.openHole) + 2 * max(w.holeSide, 0);
  tabulateSurface();
}

function slotValue(): f64 {
  const lines = popcnt(slot.rows);
  const upright = lines === 0 ? w.upright0 : lines === 1 ? w.upright1 : lines === 2 ? w.upright2 : w.upright3;
  const flat = lines === 0 ? w.slot0 : lines === 1 ? w.slot1 : w.slot2;
  return (slot.upright ? upright : flat) + w.slotGap * min(slot.gaps, MAX_GAPS);
}

/** For the board that `surfaceValue` has just measured. */
function holesValue(board: Board, width: i32, overhangs: i32): f64 {
  let rows = 0;
  let holes = 0;
  let open = 0;
  let roofs = 0;
  let cover = 0;
  let topHole = 0;
  let lid = 0;
  let sides = 0;
  for (let xs = overhangs; xs !== 0; xs &= xs - 1) {
    const x = ctz(xs);
    const column = columnAt(board, x);
    const height = heightAt(x);
    const empty = ~column & ((1 << height) - 1);
    const way = min(max(heightAt(x - 2), heightAt(x - 1)), max(heightAt(x + 1), heightAt(x + 2)));
    const holeHeight = heightOf(empty);
    rows |= empty;
    holes += popcnt(empty);
    open += popcnt(empty >> way);
    roofs += popcnt(empty & (column >> 1));
    sides += popcnt(empty & select(columnAt(board, x - 1), -1, x > 0));
    sides += popcnt(empty & select(columnAt(board, x + 1), -1, x < width - 1));
    cover += min(height - holeHeight, MAX_COVER);
    lid = select(height - holeHeight, lid, holeHeight > topHole);
    topHole = max(topHole, holeHeight);
  }
  const ofCells = w.closedHole * (holes - open) + w.openHole * open + w.holeSide * sides;
  return w.anyHole + w.holeRow * popcnt(rows) + ofCells + (w.roof * roofs + w.cover * cover + w.lid * lid);
}

/**
 * `lift` is the garbage that will come in under the board, and `waitForT` the pieces before the next T.
 * A board that is worth no more than `floor` may be given any value up to that.
 */
export function evaluate(well: Well, board: Board, lift: i32, waitForT: i32, floor: f64): f64 {
  const height = heightOf(occupiedRows(board)) + lift;
  const high = f64(max(0, height - well.visibleRows + HIGH));
  const danger = f64(max(0, height - well.visibleRows + DANGER));
  let value = w.peak * height + w.high * high * high + w.danger * danger * danger;

  // A slot looks like a hole, so the board is judged as it will be after the spin.
  let judged = board;
  for (let spins = 0; spins < SPINS_AHEAD && w.slot2 !== 0 && findSlot(judged, well.width); spins++) {
    value += slotValue() + (spins === 0 ? w.slotWait * waitForT : w.secondSlot);
    if (popcnt(slot.rows) < 2) break;
    judged = AFTER_SPIN;
    copyBoard(FILLED, judged);
    removeRows(judged, slot.rows);
  }
  value += surfaceValue(well, judged, high);
  const overhangs = overhangsOf(judged);
  if (overhangs === 0) return value;
  // Most moves make a hole and are out of the running, which shows without a close look at each column.
  const most = value + mostForAnyHoles + mostForColumn * popcnt(overhangs) + mostForHole * holesIn(judged);
  return most <= floor ? most : value + holesValue(judged, well.width, overhangs);
}
