import { signal } from '@preact/signals';
import type { Placement } from '../../../shared/engine/piece';
import type { Session } from '../../../shared/session/session';
import { Adviser } from '../../game/adviser';
import type { Services } from '../../services/services';

/** Each press of Hint shows more: which piece and roughly where, then its place, then its keys. The next plays the solution. */
export const HINT_STAGES = { none: 0, idea: 1, place: 2, keys: 3 };

/** The hint for one attempt, and how much of it shows. */
export class Hints extends Adviser {
  readonly stage = signal(HINT_STAGES.none);
  /** Whether no way leads on from the pieces so far. */
  readonly isAstray = signal(false);

  constructor(
    services: Services,
    private readonly solve: (untilStale: AbortSignal) => Promise<readonly Placement[] | null>,
  ) {
    super(services);
  }

  /** False also once the piece has gone where its place is out of reach. */
  get isFollowable(): boolean {
    return this.cells.value ? this.keys.value !== null : !this.isAstray.value;
  }

  reset(stage: number): void {
    this.stage.value = stage;
    this.isAstray.value = false;
  }

  /** Resolves to whether there is one to follow. */
  async find(session: Session): Promise<boolean> {
    this.isAstray.value = await this.show(session, async (untilStale) => (await this.solve(untilStale))?.[0]);
    return !this.isAstray.peek();
  }
}
