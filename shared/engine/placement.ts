import { act, lock } from './actions';
import { type Host, SILENT } from './events';
import type { Placement } from './piece';
import type { Position } from './position';

/** Locks a placement without its inputs, holding first if need be. */
export function place(position: Position, { piece, spin }: Placement, host: Host = SILENT): void {
  if (position.piece?.kind !== piece.kind) act(position, 'hold', host);
  if (position.over) return;
  position.spin = spin;
  lock(position, piece, host);
}
