import type { Action } from '../engine/actions';
import type { Lock } from '../engine/events';
import { ANY_HANDS } from '../engine/hands';
import { layoutAfter, type Placement, positionFrom } from '../engine/placement';
import type { Position } from '../engine/position';
import { RULESETS } from '../rules';
import { pathTo, routeFinder, type Stroke } from './path';
import type { Situation } from './situation';

/** One piece of a line of play. */
export interface Step {
  readonly before: Situation;
  readonly placement: Placement;
  readonly lock: Lock;
  /** No new piece has come into view. */
  readonly after: Situation;
  readonly topsOut: boolean;
}

export function positionOf(situation: Situation): Position {
  // When all else has been played, the held piece stands in for the unseen one that it would be swapped with.
  const { queue, hold } = situation;
  const position = positionFrom(
    RULESETS[situation.rules],
    queue ? situation : { ...situation, queue: hold ?? '', hold: null },
  );
  return Object.assign(position, situation.moved, { holdUsed: !situation.canHold });
}

export function stepOf(before: Situation, placement: Placement): Step {
  const rules = RULESETS[before.rules];
  let lock: Lock | undefined;
  let topsOut = false;
  const start = before.queue ? before : { ...before, queue: before.hold ?? '', hold: null };
  const { board, queue, hold, combo, backToBack } = layoutAfter(rules, { ...start, drawn: 0 }, placement, {
    emit(event): void {
      if (event.type === 'locked') lock = event;
      if (event.type === 'toppedOut') topsOut = true;
    },
  });
  const { lines, attack } = lock as Lock;
  const incoming = lines > 0 ? Math.max(0, before.incoming - attack) : 0;
  const after = { ...before, board, queue, hold, combo, backToBack, incoming, canHold: rules.hold, moved: undefined };
  return { before, placement, lock: lock as Lock, after, topsOut };
}

/** Plays a line on the engine, up to a top-out. Waiting garbage is cancelled, but none rises: its holes are not known. */
export function stepsOf(situation: Situation, line: readonly Placement[]): Step[] {
  const steps: Step[] = [];
  for (const placement of line) {
    const last = steps.at(-1);
    if (last?.topsOut) break;
    steps.push(stepOf(last?.after ?? situation, placement));
  }
  return steps;
}

/**
 * Gives the presses with which this player would make a placement; null if it is out of their reach.
 * One that needs gravity to lower the piece just so is out of reach too, and could not be tried again without it.
 */
export function routesIn(situation: Situation): (placement: Placement) => Stroke[] | null {
  const { hands } = situation;
  const position = positionOf(situation);
  const falling = routeFinder(position, hands);
  if (!hands || hands.gravityMs === null) return falling;
  const still = routeFinder(position, { ...hands, gravityMs: null });
  return (placement) => still(placement) && falling(placement);
}

export function routeOf(situation: Situation, placement: Placement): Stroke[] | null {
  return routesIn(situation)(placement);
}

/** A line as the inputs of a case. */
export function inputsOf(situation: Situation, line: readonly Placement[]): string {
  return stepsOf(situation, line)
    .flatMap(({ before, placement }): Action[] => {
      const path = pathTo(positionOf(before), placement) ?? [];
      return before.queue ? path : ['hold', ...path];
    })
    .join(' ');
}

export function isInAnyReach(steps: readonly Step[]): boolean {
  return steps.every(({ before, placement }) => routeOf({ ...before, hands: ANY_HANDS }, placement));
}
