import { signal } from '@preact/signals';
import type { Step } from '../../../shared/bot/line';
import type { Diagram } from '../../../shared/fumen';
import type { Services } from '../../app/services';
import { copyFumen } from '../../game/clipboard';

export type Extract = 'position' | 'yours' | 'better' | 'ahead' | 'game';

/** Only the whole game may take a while. */
type Extracts = Partial<Record<Exclude<Extract, 'game'>, () => Diagram[]>> & { game(): Diagram[] | Promise<Diagram[]> };

export function diagramsOf(steps: readonly Step[]): Diagram[] {
  return steps.map(({ before: { board, queue, hold }, placement: { piece } }) => ({ board, queue, hold, piece }));
}

/** Asks which part of a game is to go to the clipboard as a fumen. */
export class Copier {
  /** The parts on offer; null while nothing is being asked. */
  readonly offered = signal<readonly Extract[] | null>(null);

  constructor(
    private readonly services: Services,
    /** A fumen's field is ten cells wide. */
    readonly isPossible: boolean,
    private readonly extracts: Extracts,
  ) {}

  readonly ask = (): void => {
    const all = Object.keys(this.extracts) as Extract[];
    this.offered.value = all.filter((extract) => extract === 'game' || this.extracts[extract]?.().length);
  };

  readonly cancel = (): void => {
    this.offered.value = null;
  };

  async copy(extract: Extract): Promise<void> {
    this.cancel();
    const diagrams = (await this.extracts[extract]?.()) ?? [];
    return copyFumen(this.services, ({ writePages }) => writePages(diagrams));
  }
}
