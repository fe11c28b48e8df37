// The moves that the perfect-clear solver tries.
import { BOARD_BYTES, Board, columnAt } from './board';
import { applyMove, moveSpin, moveY, shapeOfMove, Well } from './geometry';
import { generateMoves } from './moves';

const AFTER: Board = memory.data(BOARD_BYTES, 16);

/** False if a wall parts the board into sides that whole pieces cannot fill. Clearing rows never opens such a wall. */
function isDivisible(board: Board, width: i32, rows: i32): bool {
  const full = (1 << rows) - 1;
  let empty = 0;
  for (let x = 0; x < width - 1; x++) {
    empty += rows - popcnt(columnAt(board, x));
    if ((columnAt(board, x) | columnAt(board, x + 1)) === full && (empty & 3) !== 0) return false;
  }
  return true;
}

function rankOf(move: i32): i32 {
  return 4 * moveY(move) + moveSpin(move);
}

/**
 * Writes to `moves` those that stay within `rows` and leave a board that whole pieces may fill, and returns how many there are.
 * Low and plain ones come first, since they lead to a solution soonest and are the easiest to play.
 */
export function fittingMoves(well: Well, board: Board, kind: i32, rows: i32, moves: usize): i32 {
  const count = generateMoves(well, board, kind, false, false, moves);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const move = load<i32>(moves + 4 * index);
    if (moveY(move) + shapeOfMove(well, move).height > rows) continue;
    const cleared = popcnt(applyMove(well, board, move, AFTER));
    if (!isDivisible(AFTER, well.width, rows - cleared)) continue;
    let place = moves + 4 * kept++;
    for (; place > moves && rankOf(load<i32>(place - 4)) > rankOf(move); place -= 4)
      store<i32>(place, load<i32>(place - 4));
    store<i32>(place, move);
  }
  return kept;
}
