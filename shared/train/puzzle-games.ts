// The games that puzzles are cut from. A program plays each until it reaches a theme's aim, so the puzzle has a solution.

import { createColumns, heightOf, holesOf, parseColumns } from '../bot/columns';
import { applyMove } from '../bot/moves';
import { Solver } from '../bot/perfect-clear';
import { type Budget, Search, think } from '../bot/search';
import { geometryOf, type Move, placementOf } from '../bot/shapes';
import { profileIn } from '../coach/profile';
import { shifted } from '../engine/piece';
import type { Step } from '../engine/play';
import { play, playLine } from '../engine/play';
import { MAX_SEED, piecesOf } from '../engine/random';
import type { Goal, Situation } from '../engine/situation';
import type { Opener } from '../openers';
import { OPENERS } from '../openers';
import { modern } from '../rules/modern';
import { playOpener } from './build';
import { type Aim, isReached, layoutWith, startOf } from './challenge';
import type { Theme } from './themes';

/** Gives the next random number below a limit. */
export type Dice = (limit: number) => number;

const geometry = geometryOf(modern);
const PLAYER: Budget = { width: 6, depth: 4 };
const GAME_PIECES = 42;

/** What a puzzle is to ask. */
export interface Ask {
  readonly pieces: number;
  readonly hasGarbage: boolean;
  readonly isTriple: boolean;
}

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

function garbageRows(rows: number, dice: Dice): string[] {
  let hole = dice(modern.width);
  return Array.from({ length: rows }, () => {
    hole = (hole + 1 + dice(modern.width - 1)) % modern.width;
    return `${'X'.repeat(hole)}.`.padEnd(modern.width, 'X');
  });
}

function spinGame(start: Situation, { pieces, hasGarbage }: Ask, dice: Dice): Step[] {
  return played({ ...start, board: garbageRows(hasGarbage ? 3 + dice(4) : 0, dice) }, 'attack', (steps) => {
    const run = steps.slice(-pieces);
    const isBuiltAnew = run.length === pieces && profileIn((run[0] as Step).before).slotLines < 2;
    return isBuiltAnew && steps.length > pieces + 2 && isReached({ type: 'spin', lines: 2 }, run);
  });
}

/** The bot hardly ever builds a triple, so they come from the book's openers, on garbage if that is asked for. */
function tripleGame({ hasGarbage }: Ask, dice: Dice): Step[] {
  const openers = OPENERS.filter(({ earns }) => earns?.includes('spin3'));
  const { steps } = playOpener({ ...(openers[dice(openers.length)] as Opener), earns: [] }, dice(MAX_SEED));
  const line = steps.slice(0, 1 + steps.findIndex(({ lock }) => lock.spin === 'full' && lock.lines === 3));
  const board = garbageRows(hasGarbage ? 1 + dice(4) : 0, dice);
  const lifted = line.map(({ placement: { piece, spin } }) => ({ piece: shifted(piece, 0, board.length), spin }));
  return line[0] ? playLine({ ...line[0].before, board }, lifted) : [];
}

/** A stack with no hole and no care for its surface, so that few places are left for each piece. */
function stackingGame(start: Situation, pieces: number, dice: Dice): Step[] {
  const steps: Step[] = [];
  for (let left = pieces + 3 + dice(6); left > 0; left--) {
    const step = tidiest(steps.at(-1)?.after ?? start, dice, (heights) => Math.max(...heights) + dice(3));
    if (!step) return [];
    steps.push(step);
  }
  return steps.slice(-pieces).some(({ placement }) => 'SZ'.includes(placement.piece.kind)) ? steps : [];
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

const dealt = (dice: Dice): Situation => startOf(layoutWith({ queue: piecesOf(modern, dice(MAX_SEED), GAME_PIECES) }));

/** Down through rows whose holes are never in line. Empty if the pieces run out first. */
export function deepDig(rows: number, dice: Dice, start = dealt(dice)): Step[] {
  return played({ ...start, board: garbageRows(rows, dice) }, 'dig', (run) => isReached({ type: 'downstack' }, run));
}

function downstackGame(start: Situation, pieces: number, dice: Dice): Step[] {
  const steps = deepDig(pieces + 1, dice, start);
  const garbage = steps.at(-pieces)?.before.board.filter((row) => row.includes('X')).length ?? 0;
  return garbage >= 2 ? steps : [];
}

/** The steps are empty if this game did not get there. */
export function gameFor(theme: Theme, ask: Ask, dice: Dice): [Aim, Step[]] {
  const { pieces, isTriple } = ask;
  const start = dealt(dice);
  if (theme === 't-spin')
    return [{ type: 'spin', lines: isTriple ? 3 : 2 }, isTriple ? tripleGame(ask, dice) : spinGame(start, ask, dice)];
  if (theme === 'combo') return [{ type: 'combo', clears: pieces }, comboGame(start, pieces, dice)];
  if (theme === 'downstack') return [{ type: 'downstack' }, downstackGame(start, pieces, dice)];
  if (theme === 'stacking') return [{ type: 'clean', pieces }, stackingGame(start, pieces, dice)];
  return [{ type: 'perfectClear' }, perfectGame(start, dice)];
}
