// An exhaustive search for a shorter way to a puzzle's aim, half turns included.

import type { Columns } from '../bot/columns';
import { countBits, createColumns, parseColumns, removeRows } from '../bot/columns';
import { applyMove, generateMoves, MAX_MOVES } from '../bot/moves';
import { geometryOf, type Move, moveSpin } from '../bot/shapes';
import { modern } from '../rules/modern';
import type { Kind } from '../rules/ruleset';
import { KINDS, SPINS } from '../rules/ruleset';
import type { Aim, Challenge } from './challenge';

const geometry = geometryOf(modern);
const T = KINDS.indexOf('T');
/** About ten milliseconds. */
const MOST_BOARDS = 16_000;

const cellsIn = (board: Columns): number => board.reduce((sum, column) => sum + countBits(column), 0);

/** The empty cells of a row, as a mask of columns. */
function gapsAt(board: Columns, y: number): number {
  let gaps = 0;
  for (let x = 0; x < modern.width; x++) gaps |= ((~(board[x] as number) >> y) & 1) << x;
  return gaps;
}

const rowsWithGaps = new Int32Array(modern.width + 1);

/** The empty cells of the fullest rows. */
function gapsInFullest(board: Columns, rows: number): number {
  rowsWithGaps.fill(0)[modern.width] = rows;
  for (let y = 0, gaps = 0; gaps < modern.width; y++) {
    gaps = countBits(gapsAt(board, y));
    (rowsWithGaps[gaps] as number)++;
  }
  let total = 0;
  for (let gaps = 0, left = rows; left > 0; left -= rowsWithGaps[gaps++] as number)
    total += gaps * Math.min(left, rowsWithGaps[gaps] as number);
  return total;
}

/** No piece fills the holes of two garbage rows that are not in line. */
function piecesToDig(board: Columns, grey: number): number {
  let pieces = 0;
  for (let y = 0; grey >> y !== 0; y++)
    if ((grey >> y) & 1 && !((grey >> (y + 1)) & 1 && gapsAt(board, y) & gapsAt(board, y + 1))) pieces++;
  return pieces;
}

/** False only if so many pieces cannot do it. `grey` is a mask of the garbage rows. */
function mayReach(aim: Aim, board: Columns, grey: number, pieces: number): boolean {
  if (aim.type === 'spin') return gapsInFullest(board, aim.lines) <= 4 * pieces;
  if (aim.type !== 'perfectClear') return piecesToDig(board, grey) <= pieces;
  const cells = cellsIn(board);
  for (let used = 1; used <= pieces; used++) if ((cells + 4 * used) % modern.width === 0) return true;
  return false;
}

/** 52 bits, so two of one search's boards are alike about once in thirty million searches. A string would take most of the time. */
function hashOf(board: Columns, state: number): number {
  let [high, low] = [state, ~state];
  for (let x = 0; x < modern.width; x++) {
    high = Math.imul(high ^ (high >>> 15), 0x2c1b3c6d) + (board[x] as number);
    low = Math.imul(low ^ (low >>> 13), 0x297a2d39) + (board[x] as number);
  }
  return (high >>> 0) * 2 ** 20 + (Math.imul(low, 0x297a2d39) >>> 12);
}

/** Whether so many pieces can reach the aim. True also if the search would take too long to rule it out. */
function mayBeDoneIn({ layout, aim }: Challenge, most: number): boolean {
  const [first = -1, ...queue] = [...((layout.hold ?? '') + layout.queue)].map((kind) => KINDS.indexOf(kind as Kind));
  const lists = Array.from({ length: most }, () => new Int32Array(MAX_MOVES));
  const boards = lists.map(createColumns);
  const garbage = new Int32Array(1);
  const seen = new Set<number>();
  const lastT = queue.slice(0, most).lastIndexOf(T);
  let met = 0;
  const searchWith = (board: Columns, grey: number, kind: number, kept: number, ply: number): boolean => {
    const mustSpin = aim.type === 'spin' && ply === most - 1;
    if (kind < 0 || met > MOST_BOARDS || (mustSpin && kind !== T)) return false;
    const list = lists[ply] as Int32Array;
    const after = boards[ply] as Columns;
    const count = generateMoves(geometry, board, kind, true, list);
    for (let index = 0; index < count; index++) {
      const move = list[index] as Move;
      const isSpin = SPINS[moveSpin(move)] === 'full';
      if (mustSpin && !isSpin) continue;
      const rows = applyMove(geometry, board, move, after);
      garbage[0] = grey;
      if (rows !== 0) {
        removeRows(garbage, 1, rows);
        if (aim.type === 'spin' && isSpin && countBits(rows) >= aim.lines) return true;
        if (aim.type === 'downstack' && garbage[0] === 0) return true;
        if (aim.type === 'perfectClear' && cellsIn(after) === 0) return true;
      }
      if (search(after, garbage[0], kept, ply + 1)) return true;
    }
    return false;
  };
  const search = (board: Columns, grey: number, held: number, ply: number): boolean => {
    const lacksT = aim.type === 'spin' && held !== T && ply > lastT;
    if (ply === most || ++met > MOST_BOARDS || lacksT || !mayReach(aim, board, grey, most - ply)) return false;
    if (seen.size === seen.add(hashOf(board, (grey << 6) | ((held + 1) << 3) | ply)).size) return false;
    const next = queue[ply] ?? -1;
    return searchWith(board, grey, next, held, ply) || searchWith(board, grey, held, next, ply);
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
