import type { Placement } from '../engine/piece';
import { cellsOf, FIFTH_KICK } from '../engine/piece';
import {
  KINDS,
  type Kind,
  type Point,
  QUARTERS,
  type Ruleset,
  SPINS,
  type Spin,
  type TurnDirection,
} from '../rules/ruleset';

/** One kick by which a turn can end in a rotation. Its shift is between the corners of the two shapes. */
interface Arrival {
  readonly source: number;
  readonly dx: number;
  readonly dy: number;
  /** The kicks that the turn tries before this one. */
  readonly tries: number;
  readonly isHalfTurn: boolean;
  /** Whether it makes any T-spin a full one. */
  readonly promotes: boolean;
}

/** One rotation of a piece. The bot places it by the bottom left corner of its cells, which is never negative. */
export interface PieceShape {
  /** From that corner. */
  readonly cells: readonly Point[];
  /** As `cells`, for the corners that decide a spin; empty for a piece that cannot spin. */
  readonly spinCorners: readonly Point[];
  readonly width: number;
  readonly height: number;
  /** From the engine's origin to the corner. */
  readonly left: number;
  readonly bottom: number;
  /** The first rotation with the same cells. */
  readonly twin: number;
  /** Those of quarter turns come first. */
  readonly arrivals: readonly Arrival[];
}

interface PieceShapes {
  readonly rotations: readonly PieceShape[];
  readonly spawn: Point;
}

/** A ruleset's geometry, in the form that bitboards need. Pieces are indexed as in `KINDS`. */
export interface Geometry {
  readonly rules: Ruleset;
  readonly width: number;
  readonly pieces: readonly PieceShapes[];
}

function cornerOf(cells: readonly Point[]): Point {
  return [Math.min(...cells.map(([x]) => x)), Math.min(...cells.map(([, y]) => y))];
}

function pieceShapes(rules: Ruleset, kind: Kind): PieceShapes {
  const { states, kicks, spawn, spinCorners } = rules.pieces[kind];
  const corners = states.map(cornerOf);
  const fromCorner = (points: readonly Point[], rotation: number): Point[] => {
    const [left, bottom] = corners[rotation] as Point;
    return points.map(([x, y]) => [(x - left) | 0, (y - bottom) | 0]);
  };
  const outlines = states.map((state, rotation) => fromCorner(state, rotation).sort().join());
  const rotations = states.map((state, rotation): PieceShape => {
    const [left, bottom] = corners[rotation] as Point;
    const cells = fromCorner(state, rotation);
    const arrivalsBy = (turn: TurnDirection): Arrival[] => {
      const from = (rotation + 4 - QUARTERS[turn]) % states.length;
      const [fromLeft, fromBottom] = corners[from] as Point;
      return (kicks[turn][from] ?? []).map(([dx, dy], tries) => ({
        source: from,
        dx: dx + left - fromLeft,
        dy: dy + bottom - fromBottom,
        tries,
        isHalfTurn: turn === 'flip',
        promotes: turn !== 'flip' && tries === FIFTH_KICK && rules.spins.fifthKickInto.includes(rotation),
      }));
    };
    return {
      cells,
      spinCorners: fromCorner(spinCorners?.[rotation] ?? [], rotation),
      width: Math.max(...cells.map(([x]) => x)) + 1,
      height: Math.max(...cells.map(([, y]) => y)) + 1,
      left: left | 0,
      bottom: bottom | 0,
      twin: outlines.indexOf(outlines[rotation] as string),
      arrivals: [...arrivalsBy('cw'), ...arrivalsBy('ccw'), ...arrivalsBy('flip')],
    };
  });
  return { rotations, spawn: cornerOf(cellsOf(rules, { kind, rotation: 0, x: spawn[0], y: spawn[1] })) };
}

const byIdentity = new WeakMap<Ruleset, Geometry>();
const byContent = new Map<string, Geometry>();

/** Equal rulesets share one, since a worker gets a new copy of its ruleset with each job. */
export function geometryOf(rules: Ruleset): Geometry {
  const known = byIdentity.get(rules);
  if (known) return known;
  const content = JSON.stringify(rules);
  const geometry = byContent.get(content) ?? {
    rules,
    width: rules.width,
    pieces: KINDS.map((kind) => pieceShapes(rules, kind)),
  };
  byContent.set(content, geometry);
  byIdentity.set(rules, geometry);
  return geometry;
}

/** A placement packed in one integer. Kind and spin are indexes into `KINDS` and `SPINS`. */
export type Move = number;

export function packMove(kind: number, rotation: number, x: number, y: number, spin: number): Move {
  return x | (y << 4) | (rotation << 10) | (spin << 12) | (kind << 14);
}

const moveX = (move: Move): number => move & 15;
const moveY = (move: Move): number => (move >> 4) & 63;
const moveRotation = (move: Move): number => (move >> 10) & 3;
export const moveSpin = (move: Move): number => (move >> 12) & 3;
export const moveKind = (move: Move): number => move >> 14;

function shapeOf(geometry: Geometry, move: Move): PieceShape {
  return (geometry.pieces[moveKind(move)] as PieceShapes).rotations[moveRotation(move)] as PieceShape;
}

export function placementOf(geometry: Geometry, move: Move, lift = 0): Placement {
  const { left, bottom } = shapeOf(geometry, move);
  const kind = KINDS[moveKind(move)] as Kind;
  return {
    piece: { kind, rotation: moveRotation(move), x: moveX(move) - left, y: moveY(move) - bottom + lift },
    spin: SPINS[moveSpin(move)] as Spin,
  };
}

/** Placements with the same cells and spin give the same move. */
export function moveOf(geometry: Geometry, { piece, spin }: Placement): Move {
  const kind = KINDS.indexOf(piece.kind);
  const { twin, left, bottom } = (geometry.pieces[kind] as PieceShapes).rotations[piece.rotation] as PieceShape;
  return packMove(kind, twin, piece.x + left, piece.y + bottom, SPINS.indexOf(spin));
}
