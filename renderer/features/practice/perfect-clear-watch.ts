import { signal } from '@preact/signals';
import { diagramOf } from '../../../shared/diagram/rows';
import { handsOf } from '../../../shared/engine/hands';
import type { Placement } from '../../../shared/engine/piece';
import { layoutOf } from '../../../shared/engine/position';
import { pieceAt } from '../../../shared/engine/random';
import type { Situation } from '../../../shared/engine/situation';
import { viewAt } from '../../../shared/modes';
import { soloist } from '../../../shared/modes/mode';
import type { Session } from '../../../shared/session/session';
import type { Services } from '../../services/services';

/** Enough for four rows from an empty well, with one to hold. */
const PIECES_KNOWN = 11;
/** Each further row takes many times as long as the one before. */
const PATIENCE_MS = 8000;

export type Outlook =
  | { readonly state: 'off' }
  /** There is none of up to so many `lines`. It is `lost` if the known `pieces` reach no higher, and `unknown` if the search stopped short. */
  | { readonly state: 'searching' | 'lost' | 'unknown'; readonly lines: number; readonly pieces: number }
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
      if (isStale && !untilLeft.aborted && this.outlook.peek().state !== 'off') void this.look(session);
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
    const queue = (seen + more.join('')).slice(0, Math.max(seen.length, PIECES_KNOWN - (hold ? 1 : 0)));
    const pieces = queue.length + (hold ? 1 : 0);
    const { width, visibleRows } = position.rules;
    const highest = Math.min(visibleRows, Math.floor((board.join('').replaceAll('.', '').length + 4 * pieces) / width));
    const patience = new AbortController();
    const stopWaiting = this.services.clock.after(PATIENCE_MS, () => patience.abort());
    const signal = AbortSignal.any([untilStale, patience.signal]);
    const ask = (situation: Situation, rows: number): Promise<Placement[] | null> =>
      this.services.workers.ask('perfectClear', [situation, rows], { signal });
    let lines = 0;
    try {
      this.outlook.value = { state: 'searching', lines, pieces };
      const near = await ask(inView, visibleRows);
      let line = near;
      for (let rows = Math.max(1, board.length); !line && rows <= highest; lines = rows++) {
        this.outlook.value = { state: 'searching', lines, pieces };
        line = await ask({ ...inView, queue }, rows);
      }
      this.outlook.value = line
        ? { state: 'on', rows: diagramOf(board, line, 'X'), line, isInView: near !== null }
        : { state: 'lost', lines, pieces };
    } catch {
      if (!untilStale.aborted) this.outlook.value = { state: 'unknown', lines, pieces };
    }
    stopWaiting();
  }
}
