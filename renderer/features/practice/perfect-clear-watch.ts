import { signal } from '@preact/signals';
import { handsOf } from '../../../shared/engine/hands';
import type { Placement } from '../../../shared/engine/piece';
import { layoutOf } from '../../../shared/engine/position';
import { pieceAt } from '../../../shared/engine/random';
import type { Situation } from '../../../shared/engine/situation';
import { viewAt } from '../../../shared/modes';
import { soloist } from '../../../shared/modes/mode';
import type { Session } from '../../../shared/session/session';
import { diagramOf } from '../../../shared/train/diagram';
import type { Services } from '../../services/services';

/** Enough for four rows from an empty well, with one to hold. */
const PIECES_KNOWN = 11;
const FEWEST_ROWS = 4;

export type Outlook =
  | { readonly state: 'off' | 'searching' | 'lost' | 'unknown' }
  /** `isInView` is false if some pieces of the line have yet to show in the previews. */
  | {
      readonly state: 'on';
      readonly rows: readonly string[];
      readonly line: readonly Placement[];
      readonly isInView: boolean;
    };

/** Says after each piece whether a perfect clear is still on with the pieces to come, for as long as it is asked to. */
export class PerfectClearWatch {
  readonly outlook = signal<Outlook>({ state: 'off' });
  private asking?: AbortController;

  constructor(private readonly services: Services) {}

  toggle(session: Session): void {
    this.asking?.abort();
    if (this.outlook.peek().state === 'off') void this.look(session);
    else this.outlook.value = { state: 'off' };
  }

  follow(session: Session, untilLeft: AbortSignal): void {
    let isStale = false;
    session.feed.onEvent(({ type }) => {
      isStale ||= type === 'spawned' || type === 'replaced' || type === 'held';
    });
    session.feed.onChange(() => {
      if (isStale && this.outlook.peek().state !== 'off') void this.look(session);
      isStale = false;
    });
    untilLeft.addEventListener('abort', () => this.asking?.abort());
  }

  private async look({ game }: Session): Promise<void> {
    this.asking?.abort();
    this.asking = new AbortController();
    const { signal: untilStale } = this.asking;
    const { position } = soloist(game);
    const { queue: seen, drawn } = layoutOf(position);
    const inView = { ...viewAt(game, 0), hands: handsOf(soloist(game)) };
    const { board, hold } = inView;
    const more = Array.from({ length: PIECES_KNOWN }, (_, index) =>
      pieceAt(position.rules, position.source, drawn + index),
    );
    const queue = (seen + more.join('')).slice(0, PIECES_KNOWN - (hold ? 1 : 0));
    const ask = (situation: Situation, lines: number): Promise<Placement[] | null> =>
      this.services.workers.ask('perfectClear', [situation, lines], { signal: untilStale });
    this.outlook.value = { state: 'searching' };
    try {
      const near = await ask(inView, position.rules.visibleRows);
      const line = near ?? (await ask({ ...inView, queue }, Math.max(FEWEST_ROWS, board.length + 1)));
      this.outlook.value = line
        ? { state: 'on', rows: diagramOf(board, line, 'X'), line, isInView: near !== null }
        : { state: 'lost' };
    } catch {
      if (!untilStale.aborted) this.outlook.value = { state: 'unknown' };
    }
  }
}
