// For scripts that were written against a release. The game itself uses `turns.ts`.
import type { Lock } from '../engine/events';
import type { FinesseKey } from '../engine/finesse';
import { type Hands, handsOf } from '../engine/hands';
import { type Layout, layoutOf, type Position } from '../engine/position';
import { Stats } from '../engine/stats';
import { type Game, type Listener, playerAt, positionAt, type Seat } from '../modes/mode';
import { incomingRows } from '../modes/versus';
import type { RulesId } from '../rules/ruleset';

/** A position that Practice can start from, with the same pieces to come. */
export interface Scene {
  readonly rules: RulesId;
  readonly seed: number;
  readonly layout: Layout;
}

/** One piece: where it began, and how it locked. */
export interface Moment {
  readonly scene: Scene;
  readonly incoming: number;
  readonly beganAt: number;
  readonly lock: Lock;
  readonly lockedAt: number;
  readonly hands?: Hands;
  /** The fewest presses, if the player used more. */
  readonly shorterKeys?: readonly FinesseKey[] | null;
}

export function sceneOf(game: Game, seat: Seat = 0): Scene {
  const position = positionAt(game, seat);
  return { rules: position.rules.id, seed: seedOf(position, game), layout: layoutOf(position) };
}

// Each round of Versus has a seed of its own.
function seedOf({ source }: Position, game: Game): number {
  return typeof source === 'number' ? source : game.setup.seed;
}

/** A listener that reports each of one seat's pieces as it locks. `current` is the scene of a piece already in play. */
export function watchMoments(report: (moment: Moment) => void, current?: Scene, watched: Seat = 0): Listener {
  let start = current && { scene: current, incoming: 0, beganAt: 0 };
  const stats = new Stats();
  let hands: Hands | undefined;
  return (event, seat, game) => {
    if (seat !== watched) return;
    stats.observe(event, playerAt(game, seat), game.time);
    // A clear may raise the level, so this is read before it.
    if (event.type === 'locking') hands = handsOf(playerAt(game, seat));
    if (event.type === 'spawned' || event.type === 'replaced') {
      start = { scene: sceneOf(game, seat), incoming: incomingRows(game, seat), beganAt: game.time };
    } else if (event.type === 'locked' && start) {
      report({ ...start, lock: event, lockedAt: game.time, hands, shorterKeys: stats.shorterKeys });
    }
  };
}
