import type { Action } from '../engine/actions';
import { ANY_HANDS } from '../engine/hands';
import type { Placement } from '../engine/piece';
import type { Step } from '../engine/play';
import { play, playLine } from '../engine/play';
import type { Situation } from '../engine/situation';
import { positionOf } from '../engine/situation';
import { pathTo, routeFinder, type Stroke } from './path';

/**
 * Gives the presses with which this player would make a placement; null if it is out of their reach.
 * One that needs gravity to lower the piece just so is out of reach too, and could not be tried again without it.
 */
export function routesIn(situation: Situation): (placement: Placement) => Stroke[] | null {
  const { hands, skills } = situation;
  const position = positionOf(situation);
  const falling = routeFinder(position, hands);
  const still = hands && hands.gravityMs !== null ? routeFinder(position, { ...hands, gravityMs: null }) : undefined;
  return (placement) => {
    const route =
      (skills?.spin === false && placement.spin !== 'none') || still?.(placement) === null ? null : falling(placement);
    return route && skills?.tuck === false && isTuck(route) ? null : route;
  };
}

/** Whether a route does more than steer and drop. */
export function isTuck(route: readonly Stroke[]): boolean {
  return route.some(({ key }) => key === 'sink' || key === 'soft');
}

export function routeOf(situation: Situation, placement: Placement): Stroke[] | null {
  return routesIn(situation)(placement);
}

/** A line as the inputs of a case. */
export function inputsOf(situation: Situation, line: readonly Placement[]): string {
  return playLine(situation, line)
    .flatMap(({ before, placement }): Action[] => {
      const path = pathTo(positionOf(before), placement) ?? [];
      return before.queue ? path : ['hold', ...path];
    })
    .join(' ');
}

export function isInAnyReach(steps: readonly Step[]): boolean {
  return steps.every(({ before, placement }) => routeOf({ ...before, hands: ANY_HANDS }, placement));
}

/** A line that was found under other rules, as it is played under these, where a tuck may be a spin. Null if a piece cannot get there. */
export function lineUnder(start: Situation, line: readonly Placement[]): Placement[] | null {
  const found: Placement[] = [];
  let at: Situation = { ...start, hands: ANY_HANDS };
  for (const { piece, spin } of line) {
    const spins = spin === 'none' ? (['none', 'mini'] as const) : [spin];
    const placement = spins.map((each) => ({ piece, spin: each })).find(routesIn(at));
    if (!placement) return null;
    found.push(placement);
    at = play(at, placement).after;
  }
  return found;
}
