// The bot's inner loops, in AssemblyScript. `npm run kernel` compiles them to `bot/kernel.json`, which `bot/kernel.ts` loads.
import { BOARD_BYTES, Board, copyBoard } from './board';
import { Well } from './geometry';
import { MAX_MOVES } from './moves';
import { FILLED, findSlot, slot } from './slots';

export { useWeights } from './evaluate';
export { fittingMoves } from './fitting';
export { addArrival, addCell, addCorner, addShape, addWell, applyMove, setRules, setSpawn } from './geometry';
export { generateMoves } from './moves';
export { nodeCombo, nodeMove, nodeReserve, nodeRisen, nodeRoot, nodeTrail, nodeValue } from './node';
export { perft } from './perft';
export * from './search';
export * from './weights';

/** Where the caller puts a board and a list, and finds the answers. */
export const BOARD: Board = memory.data(BOARD_BYTES, 16);
export const LIST: usize = memory.data(4 * MAX_MOVES, 4);

/** Puts a T into the board's slot, and returns the lines that it would clear; -1 without a slot. */
export function fillSlot(well: Well, board: Board): i32 {
  if (!findSlot(board, well.width)) return -1;
  copyBoard(FILLED, board);
  return popcnt(slot.rows);
}
