import type { Placement } from '../engine/piece';
import { cellsOf } from '../engine/piece';
import { modern } from '../rules/modern';

/** Rows with each placement drawn where it goes, and no row cleared. With `ground`, the board's own cells take that letter. */
export function diagramOf(board: readonly string[], line: readonly Placement[], ground?: string): string[] {
  const rows = board.toReversed().map((row) => [...row.replace(/[^.]/g, (letter) => (ground ? '#' : letter))]);
  const open = rows.filter((row) => row.includes('.'));
  for (const { piece } of line) {
    for (const [x, y] of cellsOf(modern, piece)) {
      while (open.length <= y) open.push(rows[rows.push(Array<string>(modern.width).fill('.')) - 1] as string[]);
      (open[y] as string[])[x] = piece.kind;
    }
    open.splice(0, open.length, ...open.filter((row) => row.includes('.')));
  }
  return rows.reverse().map((row) => row.join('').replaceAll('#', ground ?? ''));
}

/** The cells that are there from the start, without the empty rows above them. */
export function groundOf(rows: readonly string[]): string[] {
  const ground = rows.map((row) => row.replace(/[^X]/g, '.')).filter((row) => row.includes('.'));
  const top = ground.findIndex((row) => row.includes('X'));
  return top < 0 ? [] : ground.slice(top);
}
