import { signal } from '@preact/signals';
import { piecesIn } from '../../../shared/diagram/rows';
import { piecesOf } from '../../../shared/engine/random';
import { type Opener, openersOf } from '../../../shared/openers';
import type { Training } from '../../../shared/records/training';
import { modern } from '../../../shared/rules/modern';
import { KINDS } from '../../../shared/rules/ruleset';
import type { Services } from '../../services/services';
import { standingWith } from './courses/openers';

const OPTIONS = { fewest: 3, most: 5 };

export interface BagQuestion {
  readonly queue: string;
  readonly openers: readonly Opener[];
  readonly allowed: readonly boolean[];
}

/** The openers that the player has built or pasted, and the first of the book's until there are enough to choose from. */
function knownOpeners(training: Training): Opener[] {
  const all = openersOf(training).filter(
    ({ shapes: [first] }) => first && !first.rows.join().includes('X') && piecesIn(first.rows) <= KINDS.length,
  );
  const known = all.filter((opener) => !opener.earns || standingWith(training, opener).built > 0);
  return [...new Set([...known, ...all])].slice(0, Math.max(OPTIONS.fewest, known.length));
}

/** Deals a bag, and asks which openers it allows. */
export class BagQuiz {
  readonly question = signal<BagQuestion | null>(null);
  /** Undefined until the question is answered. */
  readonly isRight = signal<boolean | undefined>(undefined);

  constructor(private readonly services: Services) {}

  async deal(): Promise<void> {
    const { stores, workers, chance, notices } = this.services;
    const openers = knownOpeners(stores.training.peek());
    while (openers.length > OPTIONS.most) openers.splice(chance() % openers.length, 1);
    const queue = piecesOf(modern, chance(), KINDS.length);
    const allowed = await Promise.all(openers.map((opener) => workers.ask('allows', [opener, queue]))).catch(() =>
      notices.coachFailed(),
    );
    this.isRight.value = undefined;
    this.question.value = allowed ? { queue, openers, allowed } : null;
  }

  answer(chosen: readonly boolean[]): void {
    const isRight = this.question.peek()?.allowed.every((is, index) => is === Boolean(chosen[index]));
    this.isRight.value = isRight;
    this.services.speaker.play(isRight ? 'solved' : 'missed');
  }

  readonly close = (): void => {
    this.question.value = null;
  };
}
