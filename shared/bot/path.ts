import type { Action } from '../engine/actions';
import { cellsOf, dropped, fits, shifted, spawned, turned } from '../engine/piece';
import type { Position } from '../engine/position';
import type { Kind, Ruleset } from '../rules/ruleset';
import type { Placement } from './situation';

interface Step extends Placement {
  readonly action: Action | null;
  readonly previous: Step | null;
}

/** Plainer keys are tried first: a route stops the piece in mid-air only if nothing else gets there. */
const REPERTOIRES: readonly (readonly Action[])[] = [
  ['cw', 'ccw', 'left', 'right'],
  ['cw', 'ccw', 'left', 'right', 'sink'],
  ['cw', 'ccw', 'left', 'right', 'sink', 'flip', 'soft'],
];

/** The same for all placements with the same cells and spin. */
export function placementKey(rules: Ruleset, { piece, spin }: Placement): string {
  return `${piece.kind} ${spin} ${cellsOf(rules, piece).join(' ')}`;
}

function stateKey({ piece, spin }: Placement): number {
  const place = ((piece.y + 8) * 32 + piece.x + 8) * 4 + piece.rotation;
  return place * 3 + (spin === 'none' ? 0 : spin === 'mini' ? 1 : 2);
}

function landed({ rules, board }: Position, from: Placement): Placement {
  const piece = dropped(rules, board, from.piece);
  return piece.y === from.piece.y ? from : { piece, spin: 'none' };
}

function after(position: Position, from: Placement, action: Action): Placement | null {
  const { rules, board } = position;
  if (action === 'sink') return landed(position, from);
  if (action === 'cw' || action === 'ccw' || action === 'flip') return turned(rules, board, from.piece, action);
  const dx = action === 'left' ? -1 : action === 'right' ? 1 : 0;
  const piece = shifted(from.piece, dx, dx === 0 ? -1 : 0);
  return fits(rules, board, piece) ? { piece, spin: 'none' } : null;
}

/** Breadth first, so each placement is filed under its shortest route. */
function explore(position: Position, start: Placement, actions: readonly Action[], heavy: boolean): Map<string, Step> {
  const stepTo = (to: Placement, action: Action | null, previous: Step | null): Step => {
    const { piece, spin } = heavy ? landed(position, to) : to;
    return { piece, spin, action, previous };
  };
  const steps = [stepTo(start, null, null)];
  const seen = new Set(steps.map(stateKey));
  const landings = new Set<number>();
  const routes = new Map<string, Step>();
  for (const step of steps) {
    const landing = landed(position, step);
    if (!landings.has(stateKey(landing))) {
      landings.add(stateKey(landing));
      const key = placementKey(position.rules, landing);
      if (!routes.has(key)) routes.set(key, step);
    }
    for (const action of actions) {
      const result = after(position, step, action);
      const next = result && stepTo(result, action, step);
      if (!next || seen.has(stateKey(next))) continue;
      seen.add(stateKey(next));
      steps.push(next);
    }
  }
  return routes;
}

/** Where a piece of this kind would start from: the current piece, or the one that hold brings. */
function startOf(position: Position, kind: Kind): Placement | null {
  const { rules, board, piece, spin, hold, holdUsed, queue } = position;
  if (!piece) return null;
  if (piece.kind === kind) return { piece, spin };
  const swapped = rules.hold && !holdUsed && (hold ?? queue[0]) === kind ? spawned(rules, board, kind) : null;
  return swapped && { piece: swapped, spin: 'none' };
}

/** The actions for the first of `targets` that can be reached. A `heavy` piece falls to the floor after each one. */
export function pathToFirst(position: Position, targets: readonly Placement[], heavy: boolean): Action[] | null {
  const explored = new Map<string, Map<string, Step>>();
  for (const target of targets) {
    const { kind } = target.piece;
    const start = startOf(position, kind);
    if (!start) continue;
    for (const [index, actions] of REPERTOIRES.entries()) {
      const routes = explored.get(kind + index) ?? explore(position, start, actions, heavy);
      explored.set(kind + index, routes);
      const last = routes.get(placementKey(position.rules, target));
      if (!last) continue;
      const path: Action[] = ['hard'];
      for (let step: Step | null = last; step?.action; step = step.previous) path.unshift(step.action);
      return kind === position.piece?.kind ? path : ['hold', ...path];
    }
  }
  return null;
}

/** Short actions that lock the piece at `target` with its spin, from where it is now; null if there are none. */
export function pathTo(position: Position, target: Placement): Action[] | null {
  return pathToFirst(position, [target], false);
}
