import { signal } from '@preact/signals';
import type { Performance } from '../../../shared/train/schedule';
import type { Exercise, Ruling } from './courses/course';

/** How the exercises of one round went. Only the first attempt at each says what the player knew. */
export class Scorecard {
  /** By exercise. One that was skipped has none. */
  readonly results = signal<readonly (Performance | undefined)[]>([]);
  private help: Performance = 'solved';
  private hear?: Exercise['record'];
  private index = 0;

  begin({ record }: Exercise, index: number): void {
    [this.hear, this.index, this.help] = [record, index, 'solved'];
    if (index === 0) this.results.value = [];
  }

  noteHint(showsPlace: boolean): void {
    if (this.help !== 'led') this.help = showsPlace ? 'led' : 'hinted';
  }

  record({ isSolved, isRough }: Ruling): void {
    const result = !isSolved ? 'failed' : isRough && this.help === 'solved' ? 'hinted' : this.help;
    const results = [...this.results.peek()];
    const isFirst = results[this.index] === undefined;
    results[this.index] ??= result;
    this.results.value = results;
    this.hear?.(result, isFirst);
  }
}
