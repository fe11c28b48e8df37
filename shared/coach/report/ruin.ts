// What a solo game topped out from, as its last board shows it.
import type { Placement } from '../../engine/piece';
import { cellsOf } from '../../engine/piece';
import type { Step } from '../../engine/play';
import type { Point } from '../../rules/ruleset';
import { choiceIn } from '../facts/choices';
import { coveredBy } from '../facts/cover';
import { boardLeftBy, type GameRecord } from '../game-record';
import { profileIn, profileLeftBy } from '../profile';
import { type Graded, isHopeless, listedIn } from './faults';

export interface Ruin {
  readonly cause: 'emptyColumn' | 'tower' | 'holes';
  /** The rows for which the column stayed empty, the columns that were under half the well, or the covered cells. */
  readonly amount: number;
  /** Of an empty column, from 0. */
  readonly column?: number;
  /** A piece from while the game could still be saved, where else it could have gone, and the cells to look at. */
  readonly example: number;
  readonly better?: Placement;
  readonly cells: readonly Point[];
}

/** A column shows as left out once it is this deep, and a tower once it stands this far over the median column. */
const PLAIN_ROWS = 6;
const FEWEST_HOLES = 4;

const medianOf = (heights: readonly number[]): number => heights.toSorted((a, b) => a - b)[heights.length >> 1] ?? 0;

/** The longest unbroken run of empty cells in a column, below the median column's top. */
function shaftIn(board: readonly string[], x: number, below: number): Point[] {
  let [longest, run]: [Point[], Point[]] = [[], []];
  for (let y = 0; y < below; y++) {
    run = board.at(-1 - y)?.[x] === '.' ? [...run, [x, y]] : [];
    if (run.length > longest.length) longest = run;
  }
  return longest;
}

/** The pieces since the stack was last low, as long as it could be saved. */
function lastClimb({ steps, turns }: GameRecord): [number, Step][] {
  const from = steps.findLastIndex(({ before }) => before.board.length < PLAIN_ROWS) + 1;
  const hopeless = turns.findIndex((turn, index) => index >= from && isHopeless(turn));
  const isLow = ([, { before }]: [number, Step]): boolean => before.board.length <= 0.75 * before.rules.visibleRows;
  return [...steps.entries()].slice(from, hopeless < 0 ? -1 : hopeless).filter(isLow);
}

function emptyColumn(record: GameRecord, column: number, amount: number): Ruin | undefined {
  const cellsAt = ({ before }: Step): Point[] => shaftIn(before.board, column, medianOf(profileIn(before).heights));
  const climb = lastClimb(record).filter(([, step]) => cellsAt(step).length >= PLAIN_ROWS);
  const fills = ({ before, lock }: Step): boolean => cellsOf(before.rules, lock.piece).some(([x]) => x === column);
  for (const lines of [4, 2, 1, 0])
    for (const [example, step] of climb.filter(([, each]) => !fills(each))) {
      const isBetter = (other: Step): boolean =>
        fills(other) && other.lock.lines >= lines && coveredBy(other).length === 0;
      const better = choiceIn(step.before, isBetter)?.placement;
      if (better) return { cause: 'emptyColumn', amount, column, example, better, cells: cellsAt(step) };
    }
  const [first] = climb;
  return first && { cause: 'emptyColumn', amount, column, example: first[0], cells: cellsAt(first[1]) };
}

function tower(record: GameRecord, amount: number): Ruin | undefined {
  const risesOver = (step: Step): number =>
    Math.max(...cellsOf(step.before.rules, step.lock.piece).map(([, y]) => y + 1)) -
    medianOf(profileIn(step.before).heights);
  const [example, step] = lastClimb(record).find(([, each]) => risesOver(each) >= PLAIN_ROWS) ?? [];
  if (example === undefined || !step) return undefined;
  const isLow = (other: Step): boolean => risesOver(other) <= PLAIN_ROWS / 2;
  const better =
    choiceIn(step.before, (other) => isLow(other) && coveredBy(other).length === 0) ?? choiceIn(step.before, isLow);
  return {
    cause: 'tower',
    amount,
    example,
    better: better?.placement,
    cells: cellsOf(step.before.rules, step.lock.piece),
  };
}

/** Its example is the worst listed mistake of the last climb that buried cells. */
function holes(record: GameRecord, verdicts: readonly Graded[], amount: number): Ruin | undefined {
  const climb = new Set(lastClimb(record).map(([index]) => index));
  const burying = listedIn(record, verdicts).filter((index) => verdicts[index]?.reasons[0]?.type === 'buries');
  const example = burying.find((index) => climb.has(index)) ?? burying[0];
  const verdict = verdicts[example ?? -1];
  if (example === undefined || !verdict?.mark) return undefined;
  return { cause: 'holes', amount, example, better: verdict.best, cells: verdict.mark.cells };
}

/** Undefined unless the game topped out, and its last board shows why. */
export function ruinOf(record: GameRecord, verdicts: readonly Graded[]): Ruin | undefined {
  const last = record.steps.at(-1);
  if (!last?.topsOut) return undefined;
  const [board, { heights, holeCells }] = [boardLeftBy(last), profileLeftBy(last)];
  const half = last.before.rules.visibleRows / 2;
  if (medianOf(heights) < half) return tower(record, heights.filter((height) => height < half).length);
  const depths = heights.map((_, x) => shaftIn(board, x, medianOf(heights)).length);
  const deepest = Math.max(...depths);
  const own = holeCells.filter(([, y]) => !board.at(-1 - y)?.includes('X'));
  const column = deepest >= half ? emptyColumn(record, depths.lastIndexOf(deepest), deepest) : undefined;
  return column ?? (own.length >= FEWEST_HOLES ? holes(record, verdicts, own.length) : undefined);
}
