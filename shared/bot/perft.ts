import { KINDS, type Kind } from '../rules/ruleset';
import { type Columns, createColumns } from './columns';
import { generateMoves, MAX_MOVES } from './moves';
import { applyMove, GEOMETRY, type Move, packMove } from './shapes';

const SPIN_BITS = packMove(0, 0, 0, 0, 3);

/** Keeps one move for each set of cells. */
function dropSpins(moves: Int32Array, count: number): number {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const move = (moves[index] as Move) & ~SPIN_BITS;
    let earlier = kept - 1;
    while (earlier >= 0 && moves[earlier] !== move) earlier--;
    if (earlier < 0) moves[kept++] = move;
  }
  return kept;
}

/** The number of ways to place a queue on an empty Modern well, without hold or half turns. */
export function perft(queue: readonly Kind[]): number {
  const geometry = GEOMETRY.modern;
  const plies = queue.map((kind) => ({
    kind: KINDS.indexOf(kind),
    spins: geometry.rules.pieces[kind].spinCorners !== undefined,
    moves: new Int32Array(MAX_MOVES),
    after: createColumns(),
  }));
  const countFrom = (board: Columns, depth: number): number => {
    const ply = plies[depth];
    if (!ply) return 1;
    const { kind, spins, moves, after } = ply;
    const generated = generateMoves(geometry, board, kind, false, moves);
    const count = spins ? dropSpins(moves, generated) : generated;
    if (depth === plies.length - 1) return count;
    let total = 0;
    for (let index = 0; index < count; index++) {
      applyMove(geometry, board, moves[index] as Move, after);
      total += countFrom(after, depth + 1);
    }
    return total;
  };
  return countFrom(createColumns(), 0);
}
