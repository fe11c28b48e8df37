import { diagramOf } from '../train/diagram';
import type { Fumen } from './index';

/** The rows that a fumen builds: its first field, with every piece that its pages lock. Throws a `FumenError`. */
export function shapeIn(fumen: Fumen): string[] {
  const pages = Array.from({ length: fumen.count }, (_, index) => fumen.page(index));
  const line = pages.flatMap(({ piece, locks }) => (piece && locks ? [{ piece, spin: 'none' as const }] : []));
  return diagramOf(fumen.page(0).layout.board, line);
}
