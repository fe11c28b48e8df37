import { BOARD_BYTES, Board } from './board';
import { applyMove, packMove, shapeOf, Well } from './geometry';
import { generateMoves, MAX_MOVES } from './moves';
import { workspace } from './workspace';

/** A board, and then its moves. */
const PLY_BYTES: i32 = BOARD_BYTES + 4 * MAX_MOVES;

/** Keeps one move for each set of cells. */
function dropSpins(moves: usize, count: i32): i32 {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const move = load<i32>(moves + 4 * index) & ~packMove(0, 0, 0, 0, 3);
    let earlier = kept - 1;
    while (earlier >= 0 && load<i32>(moves + 4 * earlier) !== move) earlier--;
    if (earlier < 0) store<i32>(moves + 4 * kept++, move);
  }
  return kept;
}

function countFrom(well: Well, board: Board, kinds: usize, pieces: i32): f64 {
  const kind = load<i32>(kinds);
  const moves = board + BOARD_BYTES;
  const generated = generateMoves(well, board, kind, false, false, moves);
  const count = shapeOf(well, kind, 0).corners === 0 ? generated : dropSpins(moves, generated);
  if (pieces === 1) return count;
  let total: f64 = 0;
  for (let index = 0; index < count; index++) {
    applyMove(well, board, load<i32>(moves + 4 * index), board + PLY_BYTES);
    total += countFrom(well, board + PLY_BYTES, kinds + 4, pieces - 1);
  }
  return total;
}

export function perft(well: Well, kinds: usize, pieces: i32): f64 {
  const board = workspace(pieces * PLY_BYTES);
  memory.fill(board, 0, BOARD_BYTES);
  return pieces === 0 ? 1 : countFrom(well, board, kinds, pieces);
}
