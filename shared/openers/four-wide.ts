// A 4-wide is a way of stacking, and not one shape, so the book knows it by its walls and its well.

import { countBits, heightOf, holesOf, parseColumns } from '../bot/columns';
import type { Step } from '../engine/play';
import { modern } from '../rules/modern';
import { sumOf } from '../sum';

export const FOUR_WIDES = { side: 'Side 4-wide', centre: 'Centre 4-wide' };

const WELL = 4;
/** The cells that stay in the well and keep the combo going. */
const RESIDUE = 3;
/** Lower walls are any first bag, or any low stack on garbage. */
const LEAST_WALL = { onFloor: 4, onGarbage: 7 };
/** After so many clears in a row, the walls may have run low. */
const RUNNING_COMBO = 3;
const MOST_UNEVEN = 4;
/** The rows that must stay free under the top of the well. */
const HEADROOM = 3;

/** The heights of the walls beside a well that starts at column `left`, and the cells in that well. Null if a wall has a hole. */
function wallsOf(rows: readonly string[], left: number): { heights: number[]; residue: number } | null {
  const columns = [...parseColumns(modern, rows)];
  const residue = sumOf(columns.splice(left, WELL), countBits);
  return columns.some((column) => holesOf(column) !== 0) ? null : { heights: columns.map(heightOf), residue };
}

const spreadOf = (heights: readonly number[]): number => Math.max(...heights) - Math.min(...heights);

/** The 4-wide that a step builds on evenly, or whose combo it keeps going. Both boards are without their garbage. */
export function fourWideOf({ lock, before }: Step, from: readonly string[], to: readonly string[]): string | undefined {
  const leastWall = from.length < before.board.length ? LEAST_WALL.onGarbage : LEAST_WALL.onFloor;
  const left = [0, 3, 6].find((column) => {
    const [old, now] = [wallsOf(from, column), wallsOf(to, column)];
    if (!old || !now || now.residue > RESIDUE) return false;
    if (lock.lines > 0)
      return old.residue === RESIDUE && Math.min(...old.heights) >= (before.combo >= RUNNING_COMBO ? 1 : leastWall);
    const isSafe = before.board.length + before.incoming < before.rules.visibleRows - HEADROOM;
    return (
      isSafe &&
      Math.min(...now.heights) >= leastWall &&
      spreadOf(now.heights) <= Math.max(MOST_UNEVEN, spreadOf(old.heights))
    );
  });
  return left === undefined ? undefined : FOUR_WIDES[left === 3 ? 'centre' : 'side'];
}
