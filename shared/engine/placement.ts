import type { Kind, Ruleset } from '../rules/ruleset';
import { act, lock, spawnNext } from './actions';
import { type Host, SILENT } from './events';
import type { Placement } from './piece';
import { createPosition, type Layout, layoutOf, type Position } from './position';

/** Locks a placement without its inputs, holding first if need be. */
export function place(position: Position, { piece, spin }: Placement, host: Host = SILENT): void {
  if (position.piece?.kind !== piece.kind) act(position, 'hold', host);
  position.spin = spin;
  lock(position, piece, host);
}

// The rest is here for scripts that were written against a release. The game itself uses `play`.

/** Stands for the pieces that a layout does not name. */
const UNSEEN: readonly Kind[] = ['T'];

/** A layout with its first piece in play. `drawn` counts the made-up pieces behind its own. */
export function positionFrom(rules: Ruleset, layout: Omit<Layout, 'drawn'>): Position {
  const position = createPosition(rules, UNSEEN, { ...layout, drawn: 0 });
  spawnNext(position, SILENT);
  return position;
}

/** What a placement leaves of a layout. No new piece joins its queue. */
export function layoutAfter(rules: Ruleset, layout: Layout, placement: Placement, host: Host = SILENT): Layout {
  const position = positionFrom(rules, layout);
  place(position, placement, host);
  const after = layoutOf(position);
  const queue = after.queue.slice(0, Math.max(0, after.queue.length - position.drawn));
  return { ...after, queue, drawn: layout.drawn };
}
