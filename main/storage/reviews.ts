import { createHash } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { ReviewName } from '../../shared/bridge';
import type { ReviewSummary } from '../../shared/review/summary';
import { Queue, writeAtomically } from './files';

const SUMMARIES = 'summaries';

const sealOf = (coach: string, text: string): string => createHash('sha256').update(coach).update(text).digest('hex');

/** Finished reviews. All can be made again, so a file that is damaged, refused or from another coach is simply absent. */
export class Reviews {
  private readonly queue = new Queue();

  constructor(private readonly folder: string) {}

  read({ key, coach }: ReviewName): Promise<string | null> {
    return this.queue.run(() => this.load(key, coach));
  }

  list(coach: string): Promise<string> {
    return this.queue.run(async () => (await this.load(SUMMARIES, coach)) ?? '{}');
  }

  save({ key, coach }: ReviewName, summary: ReviewSummary, verdicts: string): Promise<void> {
    return this.queue.run(async () => {
      const summaries = JSON.parse((await this.load(SUMMARIES, coach)) ?? '{}') as Record<string, ReviewSummary>;
      await this.store(SUMMARIES, coach, JSON.stringify({ ...summaries, [key]: summary }));
      await this.store(key, coach, verdicts);
    });
  }

  remove(key: string): Promise<void> {
    return this.queue.run(() => rm(this.pathOf(key), { force: true }).catch(() => {}));
  }

  private pathOf(name: string): string {
    return join(this.folder, `${name}.review`);
  }

  private async load(name: string, coach: string): Promise<string | null> {
    const [seal, text = ''] = (await readFile(this.pathOf(name), 'utf8').catch(() => '')).split('\n');
    return seal === sealOf(coach, text) ? text : null;
  }

  private store(name: string, coach: string, text: string): Promise<void> {
    return writeAtomically(this.pathOf(name), `${sealOf(coach, text)}\n${text}`).catch(() => {});
  }
}
