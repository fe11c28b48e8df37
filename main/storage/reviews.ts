import { createHash } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import type { ReviewName } from '../../shared/bridge';
import type { ReviewSummary } from '../../shared/coach/report/summary-format';
import { ReviewSummarySchema } from '../../shared/coach/report/summary-format';
import { parseLoosely } from '../../shared/loose-json';
import { isRecord } from '../../shared/records/format';
import { Queue, writeAtomically } from './files';

const SUMMARIES = 'summaries';

const sealOf = (coach: string, text: string): string => createHash('sha256').update(coach).update(text).digest('hex');

/** Reviews, as far as they got. All can be made again, so grades that are damaged, refused or from another coach are simply absent. */
export class Reviews {
  private readonly queue = new Queue();

  constructor(private readonly folder: string) {}

  read({ key, coach }: ReviewName): Promise<string | null> {
    return this.queue.run(() => this.load(key, coach));
  }

  /** Of every coach: an old figure is better than none. */
  list(): Promise<string> {
    return this.queue.run(async () => JSON.stringify(await this.summaries()));
  }

  save({ key, coach }: ReviewName, summary: ReviewSummary | undefined, text: string): Promise<void> {
    return this.queue.run(async () => {
      if (summary)
        await this.store(SUMMARIES, '', JSON.stringify({ ...(await this.summaries()), [key]: { ...summary, coach } }));
      await this.store(key, coach, text);
    });
  }

  remove(key: string): Promise<void> {
    return this.queue.run(() => rm(this.pathOf(key), { force: true }).catch(() => {}));
  }

  private pathOf(name: string): string {
    return join(this.folder, `${name}.review`);
  }

  private async linesOf(name: string): Promise<string[]> {
    return (await readFile(this.pathOf(name), 'utf8').catch(() => '')).split('\n');
  }

  /** The seal is not checked, since earlier releases sealed this file with their own coach. */
  private async summaries(): Promise<Record<string, ReviewSummary>> {
    const { value } = parseLoosely((await this.linesOf(SUMMARIES))[1] ?? '');
    const entries = Object.entries(isRecord(value) ? value : {});
    return Object.fromEntries(entries.flatMap(([key, each]) => (v.is(ReviewSummarySchema, each) ? [[key, each]] : [])));
  }

  private async load(name: string, coach: string): Promise<string | null> {
    const [seal, text = ''] = await this.linesOf(name);
    return seal === sealOf(coach, text) ? text : null;
  }

  private store(name: string, coach: string, text: string): Promise<void> {
    return writeAtomically(this.pathOf(name), `${sealOf(coach, text)}\n${text}`).catch(() => {});
  }
}
