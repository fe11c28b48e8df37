import type { Shape } from '../coach/blueprint';
import { mirroredRows } from '../coach/blueprint';
import { shapesOf } from '../coach/book/shapes';
import type { Placement } from '../engine/piece';
import type { Training } from '../records/training';
import { diagramOf, piecesIn } from './diagram';
import { openerKey } from './path';

export type Payoff = 'spin1' | 'spin2' | 'spin3' | 'perfect';

export interface Opener {
  readonly name: string;
  /** Its name in the stored training. */
  readonly key?: string;
  /** Its variants and later bags. The player's own are plain drawings. */
  readonly shapes: readonly Shape[];
  /** What one of the book's achieves, in order. */
  readonly earns?: readonly Payoff[];
}

/** The book's openers, in the order in which to learn them. */
const EARNINGS: Readonly<Record<string, readonly Payoff[]>> = {
  TKI: ['spin2'],
  'DT Cannon': ['spin2', 'spin3'],
  PCO: ['perfect'],
  MKO: ['spin2'],
  'Albatross Special': ['spin2', 'spin3'],
  Hachispin: ['spin1', 'spin3'],
  SDPC: ['spin1', 'spin2', 'perfect'],
  'Mountainous 2': ['spin3', 'perfect'],
  'Honey Cup': ['spin3', 'spin2', 'perfect'],
  'Stray Cannon': ['spin3', 'perfect'],
  Gamushiro: ['spin3', 'perfect'],
  'Grace System': ['perfect'],
  'Trustworthy DT': ['spin2'],
  '2(LT)': ['spin2'],
  'Amino TSD': ['spin2', 'spin2'],
  'Olive Stacking': ['spin3', 'perfect'],
  'Pancake Stacking': ['spin3', 'perfect'],
  'Riif Stacking': ['spin3', 'perfect'],
  'Mr. T-Spin’s STD': ['spin1', 'spin3'],
  Flamingo: ['spin2', 'spin2'],
  Pelican: ['spin2', 'spin2'],
  Gassho: ['spin2'],
  'Number One': ['spin2'],
  'QT Cannon': ['spin2'],
  'BT Cannon': ['spin2'],
  'Captain Stacking': ['spin2', 'spin2'],
};

export const OPENERS: readonly Opener[] = Object.entries(EARNINGS).map(([name, earns]) => ({
  name,
  key: openerKey(name),
  earns,
  shapes: shapesOf(name),
}));

/** These, and then the player's own. */
export function openersOf({ shapes }: Training): Opener[] {
  const own = Object.entries(shapes).filter(([, { rows }]) => rows.length > 0);
  return [
    ...OPENERS,
    ...own.map(([name, { rows, others = [] }]) => ({
      // An earlier release allowed the names that the book has since taken.
      name: Object.hasOwn(EARNINGS, name) ? `${name} *` : name,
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
