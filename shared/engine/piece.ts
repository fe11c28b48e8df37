import {
  type Kind,
  type Point,
  parsePairs,
  QUARTERS,
  type Ruleset,
  type Spin,
  type TurnDirection,
} from '../rules/ruleset';
import { type Board, isSolid } from './board';

/** x and y place the piece's origin. */
export interface Piece {
  readonly kind: Kind;
  readonly rotation: number;
  readonly x: number;
  readonly y: number;
}

/** A piece in its place, and what locking it there would count as. One of another kind than the current piece implies hold. */
export interface Placement {
  readonly piece: Piece;
  readonly spin: Spin;
}

export const FIFTH_KICK = 4;
const SIDES = parsePairs('0,1 1,0 -1,0 0,-1');

export function offsetsOf(rules: Ruleset, piece: Piece): readonly Point[] {
  return rules.pieces[piece.kind].states[piece.rotation] ?? [];
}

/** Sorted by y and then x. */
export function cellsOf(rules: Ruleset, piece: Piece): Point[] {
  return offsetsOf(rules, piece)
    .map((offset): Point => [piece.x + offset[0], piece.y + offset[1]])
    .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

export function bottomRow(rules: Ruleset, piece: Piece): number {
  let lowest = Infinity;
  for (const offset of offsetsOf(rules, piece)) lowest = Math.min(lowest, offset[1]);
  return piece.y + lowest;
}

function isFree(rules: Ruleset, board: Board, offsets: readonly Point[], x: number, y: number): boolean {
  for (let index = 0; index < offsets.length; index++) {
    const offset = offsets[index] as Point;
    if (isSolid(rules, board, x + offset[0], y + offset[1])) return false;
  }
  return true;
}

export function fits(rules: Ruleset, board: Board, piece: Piece, dx = 0, dy = 0): boolean {
  return isFree(rules, board, offsetsOf(rules, piece), piece.x + dx, piece.y + dy);
}

export function shifted(piece: Piece, dx: number, dy: number): Piece {
  return { kind: piece.kind, rotation: piece.rotation, x: piece.x + dx, y: piece.y + dy };
}

/** Moves the piece in one direction until it is stopped. */
export function slid(rules: Ruleset, board: Board, piece: Piece, dx: number, dy: number): Piece {
  const offsets = offsetsOf(rules, piece);
  let steps = 0;
  while (isFree(rules, board, offsets, piece.x + dx * (steps + 1), piece.y + dy * (steps + 1))) steps++;
  return shifted(piece, dx * steps, dy * steps);
}

export function dropped(rules: Ruleset, board: Board, piece: Piece): Piece {
  return slid(rules, board, piece, 0, -1);
}

/** Null if the spawn cells are not free. `afterClear` is whether the last lock cleared lines. */
export function spawned(rules: Ruleset, board: Board, kind: Kind, afterClear = false): Piece | null {
  const [x, y] = rules.pieces[kind].spawn;
  let piece = { kind, rotation: 0, x, y };
  while (rules.clutch && afterClear && piece.y < rules.height && !fits(rules, board, piece))
    piece = shifted(piece, 0, 1);
  if (!fits(rules, board, piece)) return null;
  return rules.dropsOnSpawn && fits(rules, board, piece, 0, -1) ? shifted(piece, 0, -1) : piece;
}

function spinOf(rules: Ruleset, board: Board, piece: Piece, byFifthKick: boolean): Spin {
  const corners = rules.pieces[piece.kind].spinCorners?.[piece.rotation] ?? [];
  const solid = corners.map(([x, y]) => isSolid(rules, board, piece.x + x, piece.y + y));
  if (solid.filter(Boolean).length < 3)
    return rules.spins.anyPiece && !SIDES.some(([dx, dy]) => fits(rules, board, piece, dx, dy)) ? 'mini' : 'none';
  return (byFifthKick && rules.spins.fifthKickInto.includes(piece.rotation)) || (solid[0] && solid[1])
    ? 'full'
    : 'mini';
}

/** Null if no kick fits. */
export function turned(rules: Ruleset, board: Board, piece: Piece, turn: TurnDirection): Placement | null {
  const { states, kicks } = rules.pieces[piece.kind];
  const target = {
    kind: piece.kind,
    rotation: (piece.rotation + QUARTERS[turn]) % states.length,
    x: piece.x,
    y: piece.y,
  };
  const tries = kicks[turn][piece.rotation] ?? [];
  const index = tries.findIndex((kick) => fits(rules, board, target, kick[0], kick[1]));
  const kick = tries[index];
  if (!kick) return null;
  const result = shifted(target, kick[0], kick[1]);
  return { piece: result, spin: spinOf(rules, board, result, turn !== 'flip' && index === FIFTH_KICK) };
}
