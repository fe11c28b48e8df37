import { type Columns, MAX_WIDTH } from './columns';
import { BOARD, kernel, LIST, putBoard, readInto, wellOf } from './kernel';
import type { Geometry, Move } from './shapes';

/** More than any board allows for one piece. */
export const MAX_MOVES = 1024;

/**
 * Writes every way to lock a newly spawned piece into `moves`, and returns how many there are.
 * The same cells come once for each spin that they can be locked with.
 */
export function generateMoves(
  geometry: Geometry,
  board: Columns,
  kind: number,
  halfTurns: boolean,
  moves: Int32Array,
  afterClear = false,
): number {
  const count = kernel.generateMoves(wellOf(geometry), putBoard(board), kind, halfTurns, afterClear, LIST);
  readInto(moves, LIST, count);
  return count;
}

/** As `generateMoves`, but only those that may lead to a perfect clear of `rows`, the most promising first. */
export function fittingMoves(
  geometry: Geometry,
  board: Columns,
  kind: number,
  rows: number,
  moves: Int32Array,
): number {
  const count = kernel.fittingMoves(wellOf(geometry), putBoard(board), kind, rows, LIST);
  readInto(moves, LIST, count);
  return count;
}

/** Writes the board after a move to `after`, and returns the mask of the rows that it cleared. */
export function applyMove(geometry: Geometry, before: Columns, move: Move, after: Columns): number {
  const rows = kernel.applyMove(wellOf(geometry), putBoard(before), move, BOARD);
  readInto(after, BOARD, MAX_WIDTH);
  return rows;
}

/** Writes the board with a T in its slot to `filled`, and returns the lines that the spin would clear; -1 without a slot. */
export function fillSlot(geometry: Geometry, board: Columns, filled: Columns): number {
  const lines = kernel.fillSlot(wellOf(geometry), putBoard(board));
  readInto(filled, BOARD, MAX_WIDTH);
  return lines;
}
