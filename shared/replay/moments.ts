import type { Lock } from '../engine/events';
import { type Layout, layoutOf, type Position } from '../engine/position';
import type { Game, Listener } from '../modes/mode';
import { incomingRows } from '../modes/versus';
import type { RulesId } from '../rules/ruleset';

/** A position that Practice can start from, with the same pieces to come. */
export interface Scene {
  readonly rules: RulesId;
  readonly seed: number;
  readonly layout: Layout;
}

/** One of the player's pieces: where it began, and how it locked. */
export interface Moment {
  readonly scene: Scene;
  readonly incoming: number;
  readonly beganAt: number;
  readonly lock: Lock;
  readonly lockedAt: number;
}

export function sceneOf(game: Game): Scene {
  const { position } = game.players[0];
  return { rules: position.rules.id, seed: seedOf(position, game), layout: layoutOf(position) };
}

// Each round of Versus has a seed of its own.
function seedOf({ source }: Position, game: Game): number {
  return typeof source === 'number' ? source : game.setup.seed;
}

/** A listener that reports each of the player's pieces as it locks. `current` is the scene of a piece already in play. */
export function watchMoments(report: (moment: Moment) => void, current?: Scene): Listener {
  let start = current && { scene: current, incoming: 0, beganAt: 0 };
  return (event, seat, game) => {
    if (seat !== 0) return;
    if (event.type === 'spawned' || event.type === 'replaced') {
      start = { scene: sceneOf(game), incoming: incomingRows(game, 0), beganAt: game.time };
    } else if (event.type === 'locked' && start) {
      report({ ...start, lock: event, lockedAt: game.time });
    }
  };
}
