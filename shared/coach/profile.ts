import { type Columns, createColumns, heightOf, holesOf, parseColumns } from '../bot/columns';
import { fillSlot } from '../bot/moves';
import type { Geometry } from '../bot/shapes';
import { geometryOf } from '../bot/shapes';
import type { Step } from '../engine/play';
import type { Point, Ruleset } from '../rules/ruleset';
import { boardLeftBy } from './game-record';

const DEEP = 3;

/** A board in a player's terms. */
export interface Profile {
  readonly heights: readonly number[];
  readonly peak: number;
  /** The empty cells that have another above them. */
  readonly covered: number;
  /** Of those, all but the ones that a waiting T-spin would fill. */
  readonly holes: number;
  readonly holeCells: readonly Point[];
  /** Where the T of that spin would go. */
  readonly slotCells: readonly Point[];
  /** The lines that a T-spin would clear, or -1 without a slot. */
  readonly slotLines: number;
  /** The columns that lie three or more rows below both neighbours, lowest first. */
  readonly gaps: readonly number[];
  readonly roughness: number;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, value) => total + value, 0);
}

function rowsIn(mask: number): number[] {
  return [...Array(heightOf(mask)).keys()].filter((y) => (mask >> y) & 1);
}

export function profileIn({ rules, board }: { rules: Ruleset; board: readonly string[] }): Profile {
  return profileOf(geometryOf(rules), parseColumns(rules, board));
}

/** The board that a step's piece leaves, before any garbage rises. */
export function profileLeftBy(step: Step): Profile {
  return profileIn({ rules: step.before.rules, board: boardLeftBy(step) });
}

export function profileOf(geometry: Geometry, board: Columns): Profile {
  const { width, rules } = geometry;
  const columns = [...board.subarray(0, width)];
  const heights = columns.map(heightOf);
  const heightAt = (x: number): number => heights[x] ?? Infinity;
  const filled = createColumns();
  const slotLines = rules.pieces.T.spinCorners ? fillSlot(geometry, board, filled) : -1;
  const hasSlot = slotLines >= 0;
  const cellsIn = (maskOf: (column: number, x: number) => number): Point[] =>
    columns.flatMap((column, x) => rowsIn(maskOf(column, x)).map((y): Point => [x, y]));
  const holeCells = cellsIn((column, x) => holesOf(column) & ~(hasSlot ? (filled[x] as number) : 0));
  return {
    covered: cellsIn(holesOf).length,
    holeCells,
    slotCells: hasSlot ? cellsIn((column, x) => (filled[x] as number) & ~column) : [],
    heights,
    peak: Math.max(...heights),
    holes: holeCells.length,
    slotLines,
    gaps: [...heights.keys()]
      .filter((x) => Math.min(heightAt(x - 1), heightAt(x + 1)) - heightAt(x) >= DEEP)
      .sort((a, b) => heightAt(a) - heightAt(b)),
    roughness: sum(heights.slice(1).map((height, x) => Math.abs(height - heightAt(x)))),
  };
}
