// A puzzle is the last few pieces before a goal, in a game that was really played. So its board looks like one, and it has a solution.
import { createColumns, heightOf, holesOf, parseColumns } from '../bot/columns';
import { applyMove } from '../bot/moves';
import { Solver } from '../bot/perfect-clear';
import { isInAnyReach } from '../bot/reach';
import { type Budget, Search, think } from '../bot/search';
import { geometryOf, type Move, placementOf } from '../bot/shapes';
import { profileIn } from '../coach/profile';
import type { Step } from '../engine/play';
import { play, playLine } from '../engine/play';
import { MAX_SEED, piecesOf, randomAt, STREAMS } from '../engine/random';
import type { Goal, Situation } from '../engine/situation';
import { modern } from '../rules/modern';
import { type Aim, type Challenge, isReached, layoutWith, outcomeOf, startOf } from './challenge';
import { PUZZLE_PIECES, type Theme } from './themes';

/** Gives the next random number below a limit. */
type Dice = (limit: number) => number;

const geometry = geometryOf(modern);
const PLAYER: Budget = { width: 6, depth: 4 };
const GAME_PIECES = 42;
const COMBO_CLEARS = 4;

const movesIn = (situation: Situation): Move[] =>
  new Search({ ...situation, queue: situation.queue.slice(0, 2) }, PLAYER).firstMoves();

/** The bot's play, until `isDone` or until the pieces run low. */
function played(start: Situation, goal: Goal, isDone: (steps: Step[]) => boolean): Step[] {
  const steps: Step[] = [];
  for (let at = start; at.queue.length > modern.previews; ) {
    const [placement] = think({ ...at, goal, queue: at.queue.slice(0, 1 + modern.previews) }, PLAYER);
    if (!placement) break;
    steps.push(play(at, placement));
    if (isDone(steps)) return steps;
    at = (steps.at(-1) as Step).after;
  }
  return [];
}

/** The move that covers nothing, clears nothing and costs least, give or take a little; undefined if there is none. */
function tidiest(at: Situation, dice: Dice, cost: (heights: number[]) => number): Step | undefined {
  const before = parseColumns(modern, at.board);
  const after = createColumns();
  let best: { move: Move; cost: number } | undefined;
  for (const move of movesIn(at)) {
    if (applyMove(geometry, before, move, after) !== 0 || after.some((column) => holesOf(column) !== 0)) continue;
    const total = cost([...after].map(heightOf)) + dice(3);
    if (total < (best?.cost ?? Infinity)) best = { move, cost: total };
  }
  return best && play(at, placementOf(geometry, best.move));
}

function unevenness(heights: readonly number[]): number {
  return heights
    .slice(1)
    .reduce((sum, height, x) => sum + Math.abs(height - (heights[x] as number)), Math.max(...heights));
}

function spinGame(start: Situation, pieces: number): Step[] {
  return played(start, 'attack', (steps) => {
    const run = steps.slice(-pieces);
    const isBuiltAnew = run.length === pieces && profileIn((run[0] as Step).before).slotLines < 2;
    return isBuiltAnew && steps.length > pieces + 2 && isReached({ type: 'spin', lines: 2 }, run);
  });
}

function perfectGame(start: Situation, dice: Dice): Step[] {
  let at = start;
  for (let placed = 0; placed < 4; placed++) {
    const step = tidiest(at, dice, (heights) =>
      Math.max(...heights) > 4 ? Infinity : unevenness(heights) - Math.max(...heights),
    );
    if (!step) return [];
    at = step.after;
  }
  return playLine(at, new Solver().solve({ ...at, queue: at.queue.slice(0, at.hold ? 6 : 7), lines: 4 }) ?? []);
}

function clearsFrom(at: Situation, count: number): Step[] | null {
  if (count === 0) return [];
  const [before, after] = [parseColumns(modern, at.board), createColumns()];
  for (const move of movesIn(at)) {
    if (applyMove(geometry, before, move, after) === 0) continue;
    const step = play(at, placementOf(geometry, move));
    const rest = clearsFrom(step.after, count - 1);
    if (rest) return [step, ...rest];
  }
  return null;
}

function comboGame(start: Situation, pieces: number, dice: Dice): Step[] {
  const width = 2 + dice(3);
  const left = [0, modern.width - width, 1 + dice(modern.width - width - 1)][dice(3)] as number;
  const cost = (heights: number[]): number => {
    const walls = heights.toSpliced(left, width);
    const inWell = heights.slice(left, left + width).reduce((sum, height) => sum + height);
    return inWell > width ? Infinity : unevenness(walls) - 2 * Math.min(...walls) - 2 * inWell;
  };
  for (let at = start; at.board.length < 14 && at.queue.length > 2 * pieces; ) {
    const combo = at.board.length > pieces ? clearsFrom(at, pieces) : null;
    const step = combo ? undefined : tidiest(at, dice, cost);
    if (!step) return combo ?? [];
    at = step.after;
  }
  return [];
}

function downstackGame(start: Situation, pieces: number, dice: Dice): Step[] {
  let hole = dice(modern.width);
  const board = Array.from({ length: pieces + 1 }, () => {
    hole = (hole + 1 + dice(modern.width - 1)) % modern.width;
    return `${'X'.repeat(hole)}.`.padEnd(modern.width, 'X');
  });
  const steps = played({ ...start, board }, 'dig', (run) => isReached({ type: 'downstack' }, run));
  const garbage = steps.at(-pieces)?.before.board.filter((row) => row.includes('X')).length ?? 0;
  return garbage >= 2 ? steps : [];
}

function gameFor(theme: Theme, start: Situation, pieces: number, dice: Dice): [Aim, Step[]] {
  if (theme === 't-spin') return [{ type: 'spin', lines: 2 }, spinGame(start, pieces)];
  if (theme === 'combo') return [{ type: 'combo', clears: pieces }, comboGame(start, pieces, dice)];
  if (theme === 'downstack') return [{ type: 'downstack' }, downstackGame(start, pieces, dice)];
  return [{ type: 'perfectClear' }, perfectGame(start, dice)];
}

/** The same seed gives the same puzzle. It takes `difficulty` pieces, or two more for a combo. */
export function puzzleOf(theme: Theme, seed: number, difficulty: number): Challenge {
  const pieces = difficulty + (theme === 'combo' ? COMBO_CLEARS - PUZZLE_PIECES.fewest : 0);
  let draws = 0;
  const dice: Dice = (limit) => randomAt(seed, STREAMS.training, draws++, limit);
  for (;;) {
    const start = startOf(layoutWith({ queue: piecesOf(modern, dice(MAX_SEED), GAME_PIECES) }));
    const [aim, game] = gameFor(theme, start, pieces, dice);
    const steps = game.slice(-pieces);
    const [first, last] = [steps[0], steps.at(-1)];
    if (!first || !last || steps.length < pieces) continue;
    const { board, hold, queue } = first.before;
    const layout = layoutWith({
      board: [...board],
      hold,
      queue: queue.slice(0, queue.length - last.after.queue.length),
    });
    const solution = steps.map(({ placement }) => placement);
    const puzzle = { layout, incoming: 0, aim, limit: pieces, solution };
    const endsLast = solution.every(
      (_, count) => outcomeOf(puzzle, solution.slice(0, count + 1)) === (count + 1 < pieces ? null : 'solved'),
    );
    if (endsLast && isInAnyReach(steps)) return puzzle;
  }
}
