import type { Placement } from '../engine/piece';
import { cellsOf } from '../engine/piece';
import { modern } from '../rules/modern';
import type { Kind, Point } from '../rules/ruleset';
import { isKind } from '../rules/ruleset';

/** A drawing with more cells, which are given where they stand once its full rows have cleared. */
export function withCells(drawing: readonly string[], cells: readonly [Point, string][]): string[] {
  const rows = drawing.toReversed().map((row) => [...row]);
  const open = rows.filter((row) => row.includes('.'));
  for (const [[x, y], letter] of cells) {
    while (open.length <= y) open.push(rows[rows.push(Array<string>(modern.width).fill('.')) - 1] as string[]);
    (open[y] as string[])[x] = letter;
  }
  return rows.reverse().map((row) => row.join(''));
}

/** Rows with each placement drawn where it goes, and no row cleared. With `ground`, the board's own cells take that letter. */
export function diagramOf(
  board: readonly string[],
  line: readonly Pick<Placement, 'piece'>[],
  ground?: string,
): string[] {
  return line
    .reduce(
      (rows, { piece }) =>
        withCells(
          rows,
          cellsOf(modern, piece).map((cell) => [cell, piece.kind]),
        ),
      board.map((row) => row.replace(/[^.]/g, (letter) => (ground ? '#' : letter))),
    )
    .map((row) => row.replaceAll('#', ground ?? ''));
}

export const piecesIn = (rows: readonly string[]): number => [...rows.join('')].filter(isKind).length / 4;

/** The cells that are there from the start, without the empty rows above them. */
export function groundOf(rows: readonly string[]): string[] {
  const ground = rows.map((row) => row.replace(/[^X]/g, '.')).filter((row) => row.includes('.'));
  const top = ground.findIndex((row) => row.includes('X'));
  return top < 0 ? [] : ground.slice(top);
}

/** A fraction, if that colour does not make whole pieces. */
export function piecesOfKind(rows: readonly string[], kind: Kind): number {
  return [...rows.join('')].filter((letter) => letter === kind).length / 4;
}

const MIRRORED: Readonly<Record<string, string>> = { J: 'L', L: 'J', S: 'Z', Z: 'S' };

export function mirroredLetters(letters: string): string {
  return letters.replace(/[JLSZ]/g, (letter) => MIRRORED[letter] as string);
}

export function mirroredRows(rows: readonly string[]): string[] {
  return rows.map((row) => mirroredLetters([...row].reverse().join('')));
}
