// An exhaustive search for a way to a challenge's aim, half turns included.

import type { Columns } from '../bot/columns';
import { countBits, createColumns, holesOf, parseColumns, removeRows } from '../bot/columns';
import { applyMove, generateMoves, MAX_MOVES } from '../bot/moves';
import { placementKey } from '../bot/path';
import { perfectClearWithin } from '../bot/reachable-clear';
import { geometryOf, type Move, moveSpin, placementOf } from '../bot/shapes';
import { ANY_HANDS, type Hands } from '../engine/hands';
import type { Placement } from '../engine/piece';
import { modern } from '../rules/modern';
import type { Kind } from '../rules/ruleset';
import { KINDS, SPINS } from '../rules/ruleset';
import { type Aim, type Challenge, outcomeOf, situationAfter } from './challenge';

/** The placements that are left to play. `unknown` if the search was too long to finish. */
export type Way = readonly Placement[] | 'none' | 'unknown';

const T = KINDS.indexOf('T');
/** About ten milliseconds while puzzles are made, and a third of a second for a player. */
const MOST_BOARDS = { quick: 16_000, thorough: 500_000 };
/** These depend on the clears before, and not on the board alone. */
const STREAK_AIMS: readonly Aim['type'][] = ['combo', 'send', 'backToBack', 'cancel'];

const cellsIn = (board: Columns): number => board.reduce((sum, column) => sum + countBits(column), 0);

const hasHoles = (board: Columns): boolean => board.some((column) => holesOf(column) !== 0);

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
function mayReach(aim: Aim, board: Columns, grey: number, pieces: number, width: number): boolean {
  // The column that a narrower well lacks counts as a gap in every row.
  if (aim.type === 'spin' || aim.type === 'clear')
    return gapsInFullest(board, aim.lines) - aim.lines * (modern.width - width) <= 4 * pieces;
  if (aim.type === 'downstack') return piecesToDig(board, grey) <= pieces;
  if (aim.type !== 'perfectClear') return true;
  const cells = cellsIn(board);
  for (let used = 1; used <= pieces; used++) if ((cells + 4 * used) % modern.width === 0) return true;
  return false;
}

/** False only if the piece that left this board has not done it. The engine has the last word. */
function mayBeReached(aim: Aim, board: Columns, grey: number, lines: number, isSpin: boolean): boolean {
  if (aim.type === 'spin') return isSpin && lines >= aim.lines;
  if (aim.type === 'clear') return lines >= aim.lines;
  if (aim.type === 'downstack') return grey === 0;
  if (aim.type === 'perfectClear') return lines > 0 && cellsIn(board) === 0;
  return STREAK_AIMS.includes(aim.type) ? lines > 0 : !hasHoles(board);
}

/** Whether that piece has ended the attempt, with so many left. */
function isLost(aim: Aim, board: Columns, lines: number, left: number): boolean {
  if ('pieces' in aim) return hasHoles(board);
  return lines === 0 && (aim.type === 'cancel' || (aim.type === 'combo' && left < aim.clears));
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

/** With `firstKind`, only the ways that begin with that piece. */
function searchWay(challenge: Challenge, played: readonly Placement[], mostBoards: number, firstKind?: Kind): Way {
  const { aim, limit } = challenge;
  const now = situationAfter(challenge, played);
  const { rules } = now;
  const geometry = geometryOf(rules);
  const most = limit - played.length;
  const [first = -1, ...queue] = [...((now.hold ?? '') + now.queue)].map((kind) => KINDS.indexOf(kind as Kind));
  const lists = Array.from({ length: most }, () => new Int32Array(MAX_MOVES));
  const boards = lists.map(createColumns);
  const garbage = new Int32Array(1);
  const seen = new Set<number>();
  const lastT = queue.slice(0, most).lastIndexOf(T);
  const isStreak = STREAK_AIMS.includes(aim.type);
  const moves: Move[] = [];
  const line = (): Placement[] => moves.map((move) => placementOf(geometry, move));
  let met = 0;

  const searchWith = (board: Columns, grey: number, kind: number, kept: number, clears: number): boolean => {
    const ply = moves.length;
    const left = most - ply - 1;
    const mustSpin = aim.type === 'spin' && left === 0;
    const isBarred = ply === 0 && firstKind !== undefined && KINDS[kind] !== firstKind;
    if (kind < 0 || met > mostBoards || (mustSpin && kind !== T) || isBarred) return false;
    const list = lists[ply] as Int32Array;
    const after = boards[ply] as Columns;
    const count = generateMoves(geometry, board, kind, true, list);
    for (let index = 0; index < count; index++) {
      const move = list[index] as Move;
      const isSpin = SPINS[moveSpin(move)] === 'full';
      if (mustSpin && !isSpin) continue;
      const rows = applyMove(geometry, board, move, after);
      const lines = countBits(rows);
      if (isLost(aim, after, lines, left)) continue;
      garbage[0] = grey;
      if (rows !== 0) removeRows(garbage, 1, rows);
      moves.push(move);
      const mayEnd = (left === 0 || !('pieces' in aim)) && mayBeReached(aim, after, garbage[0], lines, isSpin);
      const outcome = mayEnd ? outcomeOf(challenge, [...played, ...line()]) : null;
      const streak = isStreak ? Math.imul(clears, 17) + 3 * lines + moveSpin(move) : 0;
      if (outcome === 'solved' || (!outcome && search(after, garbage[0], kept, streak))) return true;
      moves.pop();
    }
    return false;
  };

  const search = (board: Columns, grey: number, spare: number, clears: number): boolean => {
    const ply = moves.length;
    const lacksT = aim.type === 'spin' && spare !== T && ply > lastT;
    if (ply === most || ++met > mostBoards || lacksT || !mayReach(aim, board, grey, most - ply, rules.width))
      return false;
    const state = ((isStreak ? clears : grey) << 8) | ((spare + 1) << 5) | ply;
    if (seen.size === seen.add(hashOf(board, state)).size) return false;
    const next = queue[ply] ?? -1;
    return searchWith(board, grey, spare, next, clears) || (rules.hold && searchWith(board, grey, next, spare, clears));
  };

  const grey = now.board.reduce((mask, row) => (mask << 1) | Number(row.includes('X')), 0);
  if (search(parseColumns(rules, now.board), grey, first, 0)) return line();
  return met > mostBoards ? 'unknown' : 'none';
}

/** How an attempt can go on to the aim; with the piece `preferred`, if that one can come next. */
export function wayOn(
  challenge: Challenge,
  played: readonly Placement[],
  hands: Hands = ANY_HANDS,
  preferred?: Kind,
): Way {
  const outcome = outcomeOf(challenge, played);
  if (outcome) return outcome === 'solved' ? [] : 'none';
  const now = situationAfter(challenge, played);
  const keyOf = (placement?: Placement): string | undefined => placement && placementKey(now.rules, placement);
  const isOnSolution = played.every((placement, index) => keyOf(placement) === keyOf(challenge.solution[index]));
  const known = isOnSolution ? challenge.solution.slice(played.length) : undefined;
  const isOther = preferred && known?.[0]?.piece.kind !== preferred;
  const own = isOther && searchWay(challenge, played, MOST_BOARDS.thorough, preferred);
  if (typeof own === 'object') return own;
  if (known) return known;
  if (challenge.aim.type !== 'perfectClear') return searchWay(challenge, played, MOST_BOARDS.thorough);
  const clear = perfectClearWithin({ ...now, hands }, modern.visibleRows);
  return clear && played.length + clear.length <= challenge.limit ? clear : 'none';
}

/** Whether it is certain that so many pieces cannot reach the aim. The other aims count their pieces. */
export function takesMoreThan(challenge: Challenge, pieces: number): boolean {
  return (
    !['spin', 'downstack', 'perfectClear'].includes(challenge.aim.type) ||
    searchWay({ ...challenge, limit: pieces }, [], MOST_BOARDS.quick) === 'none'
  );
}
