import { parseBoard } from '../../engine/board';
import { bottomRow, dropped, fits, type Piece, shifted } from '../../engine/piece';
import { play, type Step } from '../../engine/play';
import type { Turn } from '../../engine/turn';
import { coveredBy } from './cover';

/** A piece that came down just as it appeared. */
export function isUnsteered({ situation, played: { piece } }: Turn): boolean {
  const [x] = situation.rules.pieces[piece.kind].spawn;
  return piece.rotation === 0 && piece.x === x && piece.kind === situation.queue[0];
}

/** The places that one key more or fewer would have given, and that cover nothing. */
export function cleanNeighbours({ before, placement: { piece } }: Step): Step[] {
  const { rules } = before;
  const board = parseBoard(rules, before.board);
  const { length } = rules.pieces[piece.kind].states;
  const turned = [1, length - 1].map((by) => ({ ...piece, rotation: (piece.rotation + by) % length }));
  return [shifted(piece, -1, 0), shifted(piece, 1, 0), ...turned]
    .map((other): Piece => shifted(other, 0, before.board.length - bottomRow(rules, other)))
    .filter((above) => fits(rules, board, above))
    .map((above) => play(before, { piece: dropped(rules, board, above), spin: 'none' }))
    .filter((step) => !step.topsOut && coveredBy(step).length === 0);
}
