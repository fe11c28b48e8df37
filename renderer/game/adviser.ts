import { signal } from '@preact/signals';
import { type Goal, type Placement, situationIn } from '../../shared/bot/situation';
import { type Keystroke, keystrokesFor } from '../../shared/engine/keys';
import { soloist } from '../../shared/modes/mode';
import type { Session } from '../../shared/session/session';
import type { Services } from '../app/services';

/** Hint: the coach's placement for the current piece, and the keys that lead to it from wherever the piece is. */
export class Adviser {
  readonly placement = signal<Placement | null>(null);
  readonly keys = signal<readonly Keystroke[] | null>(null);
  private asking?: AbortController;

  constructor(private readonly services: Services) {}

  async toggle(session: Session, goal: Goal): Promise<void> {
    const wasShown = this.placement.peek() !== null;
    this.clear();
    if (wasShown || !soloist(session.game).position.piece) return;
    this.asking = new AbortController();
    const { signal: untilStale } = this.asking;
    const stop = session.feed.onEvent(({ type }) => (type === 'locked' || type === 'replaced') && this.clear());
    untilStale.addEventListener('abort', stop);
    try {
      await this.advise(session, goal, untilStale);
    } catch {
      if (!untilStale.aborted) this.services.notices.coachFailed();
    }
  }

  clear(): void {
    this.asking?.abort();
    this.placement.value = null;
    this.keys.value = null;
  }

  private async advise({ game, feed }: Session, goal: Goal, untilStale: AbortSignal): Promise<void> {
    const { position, handling } = soloist(game);
    const [ranked, { pathTo }] = await Promise.all([
      this.services.coach.ask('hint', [situationIn(position, goal)], { signal: untilStale }),
      import('../../shared/bot/path'),
    ]);
    // An instant soft drop cannot stop in mid-air, so a placement that needs that is no use to its player.
    const canStop = (position.rules.timing.softDropMs ?? handling.softDropMs) > 0;
    const best = ranked.find((placement) => {
      const path = pathTo(position, placement);
      return path && (canStop || !path.includes('soft'));
    });
    if (!best || untilStale.aborted) return;
    const follow = (): void => {
      const path = pathTo(position, best);
      this.keys.value = path && keystrokesFor(position, path, true);
    };
    this.placement.value = best;
    follow();
    untilStale.addEventListener('abort', feed.onChange(follow));
  }
}
