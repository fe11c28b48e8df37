// What the player's own next pieces show of a placement.

import { Search } from '../bot/search';
import type { Move } from '../bot/shapes';
import type { Lock } from '../engine/events';
import type { Placement } from '../engine/piece';
import { cellsOf } from '../engine/piece';
import type { Step } from '../engine/play';
import { playLine } from '../engine/play';
import type { Situation } from '../engine/situation';
import type { Point } from '../rules/ruleset';
import { standardsFor } from './standards';

/** The placements that followed one, as if no garbage had risen meanwhile, and all the pieces that came into view. */
export interface Continuation {
  readonly placements: readonly Placement[];
  readonly queue: string;
}

/** A piece's part in its continuation. */
export interface Part {
  /** How many of the cells that it covered the player then did nothing with. */
  readonly buried: number;
  /** Whether it covered cells, and the player went on to use them all. */
  readonly isRoof: boolean;
  /** The steps, counted from the piece itself, that complete a T-spin or a perfect clear that it was part of. */
  readonly payoffs: readonly { readonly step: number; readonly lock: Lock }[];
}

/** A perfect clear of four rows, and one piece to spare. */
const PERFECT_CLEAR_PIECES = 11;
/** The roof of a slot also covers the way in, so each cell that the T fills accounts for this many. */
const COVERED_FOR_A_SPIN = 2;
/** A small overhang may be made on purpose, to tuck a piece under or for a T-spin to take off. Mending a bigger one is a repair. */
const OVERHANG_CELLS = 2;
const LOSS_PER_BURIED_CELL = 0.3;
/** A set-up has to stand for a while, so the boards on the way count for little, as in the bot's own play. */
const ON_THE_WAY = 5;
const WIDTH = 20;
const MOST_PAYOFFS = 2;

/** The open cells that a piece puts a roof over, once its rows have cleared. */
export function coveredBy({ before, placement, lock }: Step): Point[] {
  const own = cellsOf(before.rules, placement.piece);
  const isOpen = (x: number, y: number): boolean => (before.board.at(-1 - y)?.[x] ?? '.') === '.';
  const covered: Point[] = [];
  for (const [x, y] of own) {
    const column = own.filter((cell) => cell[0] === x);
    if (y !== column[0]?.[1] || column.every((cell) => lock.rows.includes(cell[1]))) continue;
    for (let below = y - 1; below >= 0 && isOpen(x, below); below--) covered.push([x, below]);
  }
  return covered;
}

function afterClearing(cells: readonly Point[], rows: readonly number[]): Point[] {
  return cells.flatMap(([x, y]): Point[] => (rows.includes(y) ? [] : [[x, y - rows.filter((row) => row < y).length]]));
}

/** Follows the piece's cells, and those under it, through the continuation. */
export function partOf(situation: Situation, played: Placement, { placements, queue }: Continuation): Part {
  const [first, ...later] = playLine({ ...situation, queue, incoming: 0 }, [played, ...placements]) as [
    Step,
    ...Step[],
  ];
  let own = afterClearing(cellsOf(situation.rules, played.piece), first.lock.rows);
  let under = afterClearing(coveredBy(first), first.lock.rows);
  const covered = under.length;
  let used = 0;
  const payoffs: Part['payoffs'][number][] = [];
  for (const [index, { lock }] of later.entries()) {
    const cells = cellsOf(situation.rules, lock.piece);
    const isSpin = lock.lines > 0 && lock.spin === 'full';
    const touches = own.some(([x, y]) =>
      cells.some((cell) => Math.abs(cell[0] - x) <= 1 && Math.abs(cell[1] - y) <= 1),
    );
    const open = under.filter(([x, y]) => !cells.some((cell) => cell[0] === x && cell[1] === y));
    const filled = under.length - open.length;
    if (isSpin) used += COVERED_FOR_A_SPIN * filled;
    else if (covered <= OVERHANG_CELLS) used += filled;
    const isPerfect = lock.perfect && index + 1 < PERFECT_CLEAR_PIECES;
    if (isPerfect || (isSpin && (touches || filled > 0))) payoffs.push({ step: index + 1, lock });
    own = afterClearing(own, lock.rows);
    const left = afterClearing(open, lock.rows);
    // A cell that has been dug out was buried all the same.
    under = left.filter(([x, y]) => own.some((cell) => cell[0] === x && cell[1] > y));
    if (isSpin && covered <= OVERHANG_CELLS) used += left.length - under.length;
  }
  const buried = Math.max(0, covered - used);
  return { buried, isRoof: covered > 0 && buried === 0, payoffs };
}

/**
 * What a placement loses when it is followed to its pay-off, against the coach's play with the same pieces. Either side
 * may play on as well as it can, so a good set-up is not blamed for the slips that came after it.
 */
export function lossInHindsight(
  situation: Situation,
  [played, better]: readonly [Placement, Placement],
  continuation: Continuation,
  { buried, payoffs }: Part,
): number {
  const [{ weights, mistake }] = standardsFor({ ...situation, stacksForQuads: false });
  const lossAt = ({ step, lock }: Part['payoffs'][number]): number => {
    // No line is better than one that ends in a perfect clear, here as when the pieces are in view.
    if (lock.perfect) return 0;
    const budget = { width: WIDTH, depth: step + 1, halfTurns: true };
    const search = new Search({ ...situation, queue: continuation.queue }, budget, {
      ...weights,
      onTheWay: ON_THE_WAY,
    });
    const moveOf = (placement: Placement): Move => search.lookahead.moveOf(placement);
    const worthOf = (first: readonly Move[], guide?: readonly Move[]): number =>
      search.rank(first, [], guide)[0]?.value ?? -Infinity;
    const own = worthOf([moveOf(played)], [played, ...continuation.placements].map(moveOf));
    const coachs = Math.max(worthOf(search.firstMoves()), worthOf([moveOf(better)]));
    return Math.max(0, coachs - own) / mistake + LOSS_PER_BURIED_CELL * buried;
  };
  const perfect = payoffs.filter(({ lock }) => lock.perfect);
  return Math.min(...(perfect.length > 0 ? perfect : payoffs.slice(0, MOST_PAYOFFS)).map(lossAt));
}
