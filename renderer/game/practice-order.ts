import type { Scene } from '../../shared/replay/moments';
import type { Order } from '../../shared/session/session';

/** Practice from a scene, with the same pieces to come. */
export function practiceOf({ rules, seed, layout }: Scene, gravity: boolean): Order {
  return { contest: { mode: 'practice', rules, gravity, layout }, seed };
}
