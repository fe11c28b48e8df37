import { signal } from '@preact/signals';
import type { Keystroke } from '../../shared/engine/keys';
import type { Placement } from '../../shared/engine/piece';
import { cellsOf } from '../../shared/engine/piece';
import type { Situation } from '../../shared/engine/situation';
import { soloist } from '../../shared/modes/mode';
import type { Kind, Point } from '../../shared/rules/ruleset';
import type { Session } from '../../shared/session/session';
import type { Services } from '../services/services';
import { playersSkills } from '../services/skills';

/** Hint: a placement for the current piece, and the fewest keys that lead to it from wherever the piece is. */
export class Adviser {
  readonly cells = signal<readonly Point[] | null>(null);
  readonly kind = signal<Kind | null>(null);
  /** Null too once the piece has gone where the placement is out of reach. */
  readonly keys = signal<readonly Keystroke[] | null>(null);
  private asking?: AbortController;

  constructor(private readonly services: Services) {}

  /** Shows the coach's choice, or hides it again. */
  async toggle(session: Session, situationOf: () => Promise<Situation>): Promise<void> {
    if (this.cells.peek()) return this.clear();
    await this.show(session, async (untilStale) => {
      const skills = await playersSkills(this.services);
      const situation = await situationOf();
      return (await this.services.workers.ask('hint', [{ ...situation, skills }], { signal: untilStale }))[0];
    });
  }

  /** Resolves to whether it found nothing that the piece can still reach. */
  async show(session: Session, choose: (untilStale: AbortSignal) => Promise<Placement | undefined>): Promise<boolean> {
    this.clear();
    if (!soloist(session.game).position.piece) return false;
    this.asking = new AbortController();
    const { signal: untilStale } = this.asking;
    const stop = session.feed.onEvent(({ type }) => (type === 'locked' || type === 'replaced') && this.clear());
    untilStale.addEventListener('abort', stop);
    try {
      const [target, { keysOf, routeFinder }] = await Promise.all([
        choose(untilStale),
        import('../../shared/bot/path'),
      ]);
      if (!target || untilStale.aborted) return !untilStale.aborted;
      const { position, handling } = soloist(session.game);
      const follow = (): void => {
        const route = routeFinder(position, { handling, gravityMs: null })(target);
        this.keys.value = route && position.piece && keysOf(position.rules, position.piece, route);
      };
      this.cells.value = cellsOf(position.rules, target.piece);
      this.kind.value = target.piece.kind;
      follow();
      untilStale.addEventListener('abort', session.feed.onChange(follow));
      return this.keys.peek() === null;
    } catch {
      if (!untilStale.aborted) this.services.notices.coachFailed();
      return false;
    }
  }

  clear(): void {
    this.asking?.abort();
    this.cells.value = null;
    this.keys.value = null;
  }
}
