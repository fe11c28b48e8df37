import type { Ruleset } from '../rules/ruleset';

/** A board as one bit mask a column, with bit 0 on the floor. */
export type Columns = Int32Array;

export const MAX_WIDTH = 10;
/** The rows that a mask holds. The bot ignores cells above them, ten rows over the top of the Modern well. */
const ROWS = 30;

export function createColumns(): Columns {
  return new Int32Array(MAX_WIDTH);
}

/** From rows of letters, top first. */
export function parseColumns(rules: Ruleset, rows: readonly string[]): Columns {
  const columns = createColumns();
  for (let y = 0; y < Math.min(rows.length, ROWS); y++) {
    const row = rows[rows.length - 1 - y] as string;
    for (let x = 0; x < rules.width; x++) if (row[x] !== '.') columns[x] = (columns[x] as number) | (1 << y);
  }
  return columns;
}

/** Rows of a ten-wide board, top first, with every cell grey. */
export function formatColumns(columns: Columns): string[] {
  const rowAt = (y: number): string => [...columns].map((column) => ((column >> y) & 1 ? 'X' : '.')).join('');
  return Array.from({ length: Math.max(...columns.map(heightOf)) }, (_, y) => rowAt(y)).reverse();
}

export function countBits(mask: number): number {
  const pairs = (mask - ((mask >>> 1) & 0x55555555)) | 0;
  const nibbles = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function heightOf(mask: number): number {
  return 32 - Math.clz32(mask);
}

/** The empty cells of a column that have a cell somewhere above them. */
export function holesOf(mask: number): number {
  return ~mask & ((1 << (32 - Math.clz32(mask))) - 1);
}

export function removeRows(columns: Columns, width: number, rows: number): void {
  for (let left = rows; left !== 0; ) {
    const below = (1 << (31 - Math.clz32(left))) - 1;
    for (let x = 0; x < width; x++) {
      const column = columns[x] as number;
      columns[x] = (column & below) | ((column >> 1) & ~below);
    }
    left &= below;
  }
}
