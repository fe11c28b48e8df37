import { createHash } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { ReviewName } from '../../shared/bridge';
import type { ReviewSummary } from '../../shared/coach/report/summary-format';
import { CacheLog } from './cache-log';
import { Queue, writeAtomically } from './files';

const sealOf = (coach: string, text: string): string => createHash('sha256').update(coach).update(text).digest('hex');

/** Reviews, as far as they got. All can be made again, so grades that are damaged, refused or from another coach are simply absent. */
export class Reviews {
  /** Of every coach: an old figure is better than none. */
  readonly summaries: CacheLog;
  readonly matches: CacheLog;
  private readonly queue = new Queue();

  constructor(private readonly folder: string) {
    this.summaries = new CacheLog(join(folder, 'summaries.log'));
    this.matches = new CacheLog(join(folder, 'matches.log'));
  }

  read({ key, coach }: ReviewName): Promise<string | null> {
    return this.queue.run(async () => {
      const [seal, text = ''] = (await readFile(this.pathOf(key), 'utf8').catch(() => '')).split('\n');
      return seal === sealOf(coach, text) ? text : null;
    });
  }

  async save({ key, coach }: ReviewName, summary: ReviewSummary | undefined, text: string): Promise<void> {
    await Promise.all([
      summary && this.summaries.save(key, JSON.stringify({ ...summary, coach })),
      this.queue.run(() => writeAtomically(this.pathOf(key), `${sealOf(coach, text)}\n${text}`).catch(() => {})),
    ]);
  }

  remove(key: string): Promise<void> {
    return this.queue.run(() => rm(this.pathOf(key), { force: true }).catch(() => {}));
  }

  private pathOf(name: string): string {
    return join(this.folder, `${name}.review`);
  }
}
