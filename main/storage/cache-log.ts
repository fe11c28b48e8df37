import { createHash } from 'node:crypto';
import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Queue, writeAtomically } from './files';

const sealOf = (key: string, json: string): string => createHash('sha256').update(key).update(json).digest('base64');

/**
 * Small derived values by key, which are wanted all at once. Each is one appended line, so saving costs the same however many there are.
 * A line that is damaged or refused is simply absent.
 */
export class CacheLog {
  private readonly queue = new Queue();

  constructor(private readonly path: string) {}

  /** A key has no tab, and compact JSON has neither that nor a line break. */
  save(key: string, json: string): Promise<void> {
    return this.queue.run(async () => {
      await mkdir(dirname(this.path), { recursive: true })
        .then(() => appendFile(this.path, `\n${key}\t${sealOf(key, json)}\t${json}`))
        .catch(() => {});
    });
  }

  /** The latest value of each key, as one JSON object. */
  list(): Promise<string> {
    return this.queue.run(async () => {
      const lines = (await readFile(this.path, 'utf8').catch(() => '')).split('\n').filter(Boolean);
      const latest = new Map<string, { line: string; json: string }>();
      for (const line of lines) {
        const [key = '', seal, json = ''] = line.split('\t');
        if (seal === sealOf(key, json)) latest.set(key, { line, json });
      }
      if (lines.length > 2 * latest.size)
        await writeAtomically(this.path, [...latest.values()].map(({ line }) => line).join('\n')).catch(() => {});
      return `{${[...latest].map(([key, { json }]) => `${JSON.stringify(key)}:${json}`).join()}}`;
    });
  }
}
