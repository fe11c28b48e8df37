// From a pasted fumen to the shapes of an opener.

import type { Shape } from '../diagram/blueprint';
import { Blueprint } from '../diagram/blueprint';
import { piecesIn, piecesOfKind } from '../diagram/rows';
import { boardProblem } from '../engine/board';
import { readFumen } from '../fumen';
import { blocksOf, drawingsIn, recoloured, standingIn } from '../fumen/drawings';
import type { FumenProblem } from '../fumen/problem';
import { orFumenProblem } from '../fumen/problem';
import { modern } from '../rules/modern';
import type { Kind } from '../rules/ruleset';
import { KINDS } from '../rules/ruleset';
import type { ShapeProblem } from './shape-problem';
import { MAX_SHAPE_PIECES } from './shape-problem';

/** Of one fumen, so many drawings are tried. */
const MAX_SHAPES = 40;
/** A drawing with this many of one piece can be cut up in very many ways, so a fumen gets only a few of them. */
const INTRICATE = { ofOneKind: 4, most: 3 };

/** A T that is drawn in a slot spins in, if any order lets it. */
export function shapeFrom(rows: readonly string[]): Shape | ShapeProblem {
  if (boardProblem(modern, rows)) return 'notPieces';
  if (piecesIn(rows) > MAX_SHAPE_PIECES) return 'tooMany';
  const spinning = new Blueprint({ rows, spins: true });
  if (piecesIn(rows) === 0 || spinning.start.length === 0) return 'notPieces';
  if (spinning.anyOrder() !== null) return spinning.shape;
  return rows.join().includes('T') && new Blueprint({ rows }).anyOrder() !== null ? { rows } : 'unbuildable';
}

const isShape = (rows: readonly string[]): boolean => typeof shapeFrom(rows) === 'object';
const kindsIn = (rows: readonly string[]): Kind[] => KINDS.filter((kind) => rows.join().includes(kind));
const outlineOf = (rows: readonly string[]): string => rows.join().replace(/[A-Z]/g, 'X');

/** A variant may show only the pieces that go elsewhere. They take the place of the same pieces in the whole. */
function substituted(whole: readonly string[], part: readonly string[]): string[] | undefined {
  const kinds: string[] = kindsIn(part);
  const rest = whole.map((row) => row.replace(/[A-Z]/g, (letter) => (kinds.includes(letter) ? '.' : letter)));
  const placed = [...Array(rest.length + 1).keys()].flatMap((lift) => {
    const rows = Array.from({ length: Math.max(rest.length, part.length + lift) }, (_, y) =>
      [...(rest.at(-1 - y) ?? '.'.repeat(modern.width))]
        .map((letter, x) => (letter === '.' && y >= lift ? (part.at(lift - 1 - y)?.[x] ?? '.') : letter))
        .join(''),
    ).reverse();
    return piecesIn(rows) === piecesIn(rest) + piecesIn(part) ? blocksOf(rows).slice(0, 1) : [];
  });
  const complete = placed.filter((rows) => piecesIn(rows) >= piecesIn(whole));
  return complete.find((rows) => outlineOf(rows) === outlineOf(whole) && isShape(rows)) ?? complete.find(isShape);
}

/** Where a variant is drawn over its shape with no empty row between, the two apart. */
function parted(block: string[]): string[][] {
  if (isShape(block)) return [block];
  const cuts = block.slice(1).map((_, cut): [string[], string[]] => [block.slice(cut + 1), block.slice(0, cut + 1)]);
  const isVariant = ([lower, upper]: [string[], string[]]): boolean =>
    Number.isInteger(piecesIn(upper)) &&
    kindsIn(upper).every((kind) => kindsIn(lower).includes(kind)) &&
    kindsIn(lower).length >= KINDS.length - 1 &&
    isShape(lower);
  return [standingIn(block), ...cuts].find(isVariant) ?? [recoloured(block)];
}

export interface PastedOpener {
  /** Its variants and later bags, as they come: page by page, and the lowest first. */
  readonly shapes: string[][];
  /** The drawings that cannot be built, or were not tried. */
  readonly leftOut: number;
  readonly comment: string;
}

const isIntricate = (rows: readonly string[]): boolean =>
  KINDS.some((kind) => piecesOfKind(rows, kind) >= INTRICATE.ofOneKind);

function readOpener(pasted: string): PastedOpener | { shape: ShapeProblem } {
  const shapes = new Map<string, string[]>();
  let problem: ShapeProblem | undefined;
  let [tried, intricate, leftOut] = [0, 0, 0];
  for (const drawing of drawingsIn(pasted)) {
    let base: string[] | undefined;
    for (const block of blocksOf(drawing).filter((rows) => piecesIn(rows) > 0 && !shapes.has(rows.join()))) {
      const isTried = ++tried <= MAX_SHAPES && (!isIntricate(block) || ++intricate <= INTRICATE.most);
      if (!isTried) leftOut++;
      for (const part of !isTried ? [] : isIntricate(block) ? [block] : parted(block)) {
        const isPartial = base && piecesIn(part) < piecesIn(base) && !part.join().includes('X');
        const rows = (base && isPartial && substituted(base, part)) || part;
        const shape = isPartial && piecesIn(rows) < piecesIn(base ?? []) - 1 ? 'unbuildable' : shapeFrom(rows);
        if (typeof shape === 'string') {
          problem ??= shape;
          leftOut++;
        } else {
          base ??= rows;
          shapes.set(rows.join(), rows);
        }
      }
    }
  }
  if (shapes.size === 0) return { shape: problem ?? 'notPieces' };
  return { shapes: [...shapes.values()], leftOut, comment: readFumen(pasted).page(0).comment };
}

export function openerIn(pasted: string): PastedOpener | { shape: ShapeProblem } | FumenProblem {
  return orFumenProblem(() => readOpener(pasted));
}
