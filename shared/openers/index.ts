import type { Shape } from '../diagram/blueprint';
import { diagramOf, mirroredRows, piecesIn } from '../diagram/rows';
import type { Placement } from '../engine/piece';
import type { Training } from '../records/training';
import { BOOK, openerKey, type Payoff, shapesOf } from './shapes';

export interface Opener {
  readonly name: string;
  /** Its name in the stored training. */
  readonly key?: string;
  /** Its variants and later bags. The player's own are plain drawings. */
  readonly shapes: readonly Shape[];
  /** What one of the book's achieves, in order. */
  readonly earns?: readonly Payoff[];
  readonly isAfterClear?: boolean;
}

export const OPENERS: readonly Opener[] = Object.entries(BOOK).map(([name, { earns, isAfterClear }]) => ({
  name,
  key: openerKey(name),
  earns,
  isAfterClear,
  shapes: shapesOf(name),
}));

/** These, and then the player's own. */
export function openersOf({ shapes }: Training): Opener[] {
  const own = Object.entries(shapes).filter(([, { rows }]) => rows.length > 0);
  return [
    ...OPENERS,
    ...own.map(([name, { rows, others = [] }]) => ({
      // An earlier release allowed the names that the book has since taken.
      name: Object.hasOwn(BOOK, name) ? `${name} *` : name,
      key: name,
      shapes: [rows, ...others].map((each) => ({ rows: each })),
    })),
  ];
}

/** The opener of which a game began with a first shape, or its mirror. */
export function openerBegunWith(known: readonly Opener[], played: readonly Placement[]): Opener | undefined {
  return known.find(({ shapes }) =>
    shapes.some(({ rows }) =>
      [rows, mirroredRows(rows)].some((side) => side.join() === diagramOf([], played.slice(0, piecesIn(rows))).join()),
    ),
  );
}
