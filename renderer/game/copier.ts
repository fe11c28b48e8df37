import { signal } from '@preact/signals';
import type { Turn } from '../../shared/engine/turn';
import type { PageContent } from '../../shared/fumen';
import type { Heading } from '../../shared/fumen/heading';
import { FUMEN_COLUMNS } from '../../shared/fumen/problem';
import type { Services } from '../services/services';
import { copyFumen } from './clipboard';

export type Extract = 'position' | 'yours' | 'better' | 'ahead' | 'branch' | 'line' | 'game';

/** The pieces of a whole game may take a while to come. */
type Extracts = Partial<Record<Extract, () => PageContent[] | Promise<PageContent[]>>>;

export function pagesOf(turns: readonly Turn[]): PageContent[] {
  return turns.map(({ situation: { board, queue, hold }, played: { piece } }) => ({ board, queue, hold, piece }));
}

/** Asks which part of a game is to go to the clipboard as a fumen. */
export class Copier {
  /** The parts on offer; null while nothing is being asked. */
  readonly offered = signal<readonly Extract[] | null>(null);
  readonly isPossible: boolean;

  constructor(
    private readonly services: Services,
    private readonly heading: Heading | undefined,
    private readonly extracts: Extracts,
    private readonly onClose?: () => void,
  ) {
    this.isPossible = heading?.rules.width === FUMEN_COLUMNS;
  }

  readonly ask = async (): Promise<void> => {
    const all = Object.keys(this.extracts) as Extract[];
    const pages = await Promise.all(all.map((extract) => this.extracts[extract]?.()));
    this.offered.value = all.filter((_, index) => pages[index]?.length);
  };

  readonly cancel = (): void => {
    this.offered.value = null;
    this.onClose?.();
  };

  async copy(extract: Extract): Promise<void> {
    this.cancel();
    const diagrams = (await this.extracts[extract]?.()) ?? [];
    return copyFumen(this.services, ({ writePages }) => writePages(diagrams, this.heading));
  }
}
