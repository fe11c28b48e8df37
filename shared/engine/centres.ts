import { type Kind, type Point, parsePairs } from '../rules/ruleset';
import type { Piece } from './piece';

// Fumen and the bot protocol place a Modern piece by the cell that it turns about, and not by the corner of its box.
const CENTRES: Partial<Record<Kind, readonly Point[]>> = {
  I: parsePairs('1,2 2,2 2,1 1,1'),
  O: parsePairs('0,0 0,1 1,1 1,0'),
};

function offsetOf(kind: Kind, rotation: number): Point {
  return CENTRES[kind]?.[rotation] ?? [1, 1];
}

export function centreOf({ kind, rotation, x, y }: Piece): Point {
  const [dx, dy] = offsetOf(kind, rotation);
  return [x + dx, y + dy];
}

export function centredAt(kind: Kind, rotation: number, [x, y]: Point): Piece {
  const [dx, dy] = offsetOf(kind, rotation);
  return { kind, rotation, x: x - dx, y: y - dy };
}
