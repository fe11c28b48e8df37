// The drawings in a fumen. Pages that follow on from each other make one.

import { diagramOf, mirroredRows, piecesIn, withCells } from '../diagram/rows';
import { cellsOf } from '../engine/piece';
import { modern } from '../rules/modern';
import type { Point } from '../rules/ruleset';
import { isKind } from '../rules/ruleset';
import type { Page } from './decode';
import { boardOf } from './decode';
import { paintedPiece } from './game';
import { pagesIn } from './paste';
import { FUMEN_COLUMNS, FUMEN_ROWS, FumenError } from './problem';

/** One page with this many pieces is a shape. A page that paints more on it shows a way to go on. */
const WHOLE_SHAPE = 6;
const EMPTY_ROW = '.'.repeat(FUMEN_COLUMNS);

/** The cells that a page paints on what the page before left. Null if it changes any, or starts afresh. */
function paintedOn({ field, carried }: Page): [Point, string][] | null {
  const [now, before] = [boardOf({ field }).toReversed(), boardOf({ field: carried }).toReversed()];
  const isKept = before.every((row, y) => [...row].every((letter, x) => letter === '.' || letter === now[y]?.[x]));
  const painted = now.flatMap((row, y) =>
    [...row].flatMap((letter, x): [Point, string][] => (letter === (before[y]?.[x] ?? '.') ? [] : [[[x, y], letter]])),
  );
  return isKept && before.length > 0 && painted.every(([, letter]) => letter !== 'X') ? painted : null;
}

function afterLock(rows: string[], { piece, locks, rises, mirrors, field }: Page): string[] {
  const locked = piece && locks ? diagramOf(rows, [{ piece }]) : rows;
  const waiting = field
    .slice(0, FUMEN_COLUMNS)
    .map((cell) => (cell === 0 ? '.' : 'X'))
    .join('');
  const risen = rises ? [...locked, waiting] : locked;
  return mirrors ? mirroredRows(risen) : risen;
}

/** Each drawing, with every piece that its pages lock, and no row cleared. Throws a `FumenError`. */
export function* drawingsIn(pasted: string): Generator<string[]> {
  let rows: string[] = [];
  let isStepwise = false;
  for (const page of pagesIn(pasted)) {
    const cells = page.piece && page.locks ? cellsOf(modern, page.piece) : [];
    if (cells.some(([x, y]) => x < 0 || x >= FUMEN_COLUMNS || y < 0)) throw new FumenError('damaged');
    const painted = paintedOn(page);
    const isWhole: boolean = !isStepwise && piecesIn(rows) >= WHOLE_SHAPE && painted?.length !== 0;
    isStepwise = painted !== null && !isWhole && rows.length <= FUMEN_ROWS;
    if (!isStepwise && rows.length > 0) yield rows;
    rows = afterLock(painted && isStepwise ? withCells(rows, painted) : boardOf(page), page);
  }
  yield rows;
}

/** The parts of a drawing that empty rows set apart, the lowest first. */
export function blocksOf(rows: readonly string[]): string[][] {
  const blocks: string[][] = [[]];
  for (const row of rows.toReversed()) {
    if (row === EMPTY_ROW) blocks.push([]);
    else blocks.at(-1)?.unshift(row);
  }
  return blocks.filter(({ length }) => length > 0);
}

/** The cells that hang together with `from`, through cells that `joins` accepts. */
function groupOf(rows: readonly string[], from: readonly Point[], joins: (letter: string) => boolean): Set<string> {
  const group = new Set<string>();
  for (const waiting = [...from]; waiting.length > 0; ) {
    const [x, y] = waiting.pop() as Point;
    if (group.has(`${x},${y}`) || !joins(rows[y]?.[x] ?? '.')) continue;
    group.add(`${x},${y}`);
    waiting.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
  }
  return group;
}

const mapped = (rows: readonly string[], change: (letter: string, x: number, y: number) => string): string[] =>
  rows.map((row, y) => [...row].map((letter, x) => change(letter, x, y)).join(''));

/** What stands on the floor, and what hangs in the air. */
export function standingIn(rows: readonly string[]): [string[], string[]] {
  const floor = Array.from({ length: FUMEN_COLUMNS }, (_, x): Point => [x, rows.length - 1]);
  const group = groupOf(rows, floor, (letter) => letter !== '.');
  const part = (stands: boolean): string[] =>
    mapped(rows, (letter, x, y) => (group.has(`${x},${y}`) === stands ? letter : '.')).filter(
      (row) => row !== EMPTY_ROW,
    );
  return [part(true), part(false)];
}

/** Gives each patch of four cells the colour of the piece that it is. An editor's mirror leaves the colours as they were. */
export function recoloured(rows: readonly string[]): string[] {
  return mapped(rows, (letter, x, y) => {
    const group = isKind(letter) ? groupOf(rows, [[x, y]], (other) => other === letter) : undefined;
    const alone = group?.size === 4 && mapped(rows, (_, atX, atY) => (group.has(`${atX},${atY}`) ? letter : '.'));
    return (alone && paintedPiece([], alone)?.kind) || letter;
  });
}
