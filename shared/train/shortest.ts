// An exhaustive search for a shorter way to a puzzle's aim, half turns included.

import type { Columns } from '../bot/columns';
import { countBits, createColumns, heightOf, parseColumns, removeRows } from '../bot/columns';
import { applyMove, generateMoves, MAX_MOVES } from '../bot/moves';
import { geometryOf, moveSpin } from '../bot/shapes';
import { modern } from '../rules/modern';
import type { Kind } from '../rules/ruleset';
import { KINDS, SPINS } from '../rules/ruleset';
import { sumOf } from '../sum';
import type { Aim, Challenge } from './challenge';

const geometry = geometryOf(modern);
const T = KINDS.indexOf('T');
/** About ten milliseconds. */
const MOST_BOARDS = 16_000;

const cellsIn = (board: Columns): number => board.reduce((sum, column) => sum + countBits(column), 0);

/** The empty cells of each row, from the floor up, as masks of columns. */
function gapsIn(board: Columns): number[] {
  const gaps = Array<number>(heightOf(board.reduce((all, column) => all | column))).fill(0);
  for (let x = 0; x < board.length; x++)
    for (let y = 0; y < gaps.length; y++) (gaps[y] as number) |= ((~(board[x] as number) >> y) & 1) << x;
  return gaps;
}

/** False only if so many pieces cannot do it. `grey` is a mask of the garbage rows. */
function mayReach(aim: Aim, board: Columns, grey: number, pieces: number): boolean {
  if (aim.type === 'perfectClear')
    return Array.from({ length: pieces }, (_, less) => cellsIn(board) + 4 * (pieces - less)).some(
      (cells) => cells % modern.width === 0,
    );
  const gaps = gapsIn(board);
  if (aim.type === 'spin') {
    const fullest = [...gaps.map(countBits), ...Array<number>(aim.lines).fill(modern.width)].sort((a, b) => a - b);
    return sumOf(fullest.slice(0, aim.lines), Number) <= 4 * pieces;
  }
  // No piece fills the holes of two garbage rows that are not in line.
  return (
    gaps.filter((gap, y) => (grey >> y) & 1 && !((grey >> (y + 1)) & 1 && gap & (gaps[y + 1] as number))).length <=
    pieces
  );
}

/** Whether so many pieces can reach the aim. True also if the search would take too long to rule it out. */
function mayBeDoneIn({ layout, aim }: Challenge, most: number): boolean {
  const [first = -1, ...queue] = [...((layout.hold ?? '') + layout.queue)].map((kind) => KINDS.indexOf(kind as Kind));
  const lists = Array.from({ length: most }, () => new Int32Array(MAX_MOVES));
  const boards = lists.map(createColumns);
  const garbage = new Int32Array(1);
  const seen = new Set<string>();
  let met = 0;
  const search = (board: Columns, grey: number, held: number, ply: number): boolean => {
    const [list, next = -1, left] = [lists[ply], queue[ply], most - ply];
    const hasT = held === T || queue.slice(ply, most).includes(T);
    if (!list || ++met > MOST_BOARDS || (aim.type === 'spin' && !hasT) || !mayReach(aim, board, grey, left))
      return false;
    if (seen.size === seen.add(`${board} ${grey} ${held} ${ply}`).size) return false;
    for (const [kind, kept] of [
      [next, held],
      [held, next],
    ] as const) {
      if (kind < 0 || met > MOST_BOARDS || (aim.type === 'spin' && left === 1 && kind !== T)) continue;
      for (const move of list.subarray(0, generateMoves(geometry, board, kind, true, list))) {
        const after = boards[ply] as Columns;
        const rows = applyMove(geometry, board, move, after);
        garbage[0] = grey;
        removeRows(garbage, 1, rows);
        const isSpun = aim.type === 'spin' && SPINS[moveSpin(move)] === 'full' && countBits(rows) >= aim.lines;
        if (
          isSpun ||
          (aim.type === 'downstack' && garbage[0] === 0) ||
          (aim.type === 'perfectClear' && cellsIn(after) === 0)
        )
          return true;
        if (search(after, garbage[0] as number, kept, ply + 1)) return true;
      }
    }
    return false;
  };
  const grey = layout.board.reduce((mask, row) => (mask << 1) | Number(row.includes('X')), 0);
  return search(parseColumns(modern, layout.board), grey, first, 0) || met > MOST_BOARDS;
}

/** Whether it is certain that fewer pieces than its limit cannot reach the aim. The other aims count their pieces. */
export function isShortest(challenge: Challenge): boolean {
  return (
    !['spin', 'downstack', 'perfectClear'].includes(challenge.aim.type) || !mayBeDoneIn(challenge, challenge.limit - 1)
  );
}
