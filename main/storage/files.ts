import { mkdir, open, readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** The system's name for what went wrong, such as ENOSPC. */
export function causeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}

export const TOO_LARGE = 'EFBIG';

/** Reads an ordinary file. One over `limit` bytes is refused unread, with the cause `TOO_LARGE`. */
export async function readBounded(path: string, limit: number): Promise<Buffer<ArrayBuffer>> {
  const info = await stat(path);
  const code = !info.isFile() ? 'EISDIR' : info.size > limit ? TOO_LARGE : null;
  if (code) throw Object.assign(new Error(code), { code });
  return readFile(path);
}

// On Windows a virus scanner or an indexer may hold the target for a moment.
async function renamePatiently(from: string, to: string, triesLeft = 5): Promise<void> {
  try {
    await rename(from, to);
  } catch (error) {
    if (triesLeft === 0 || !['EPERM', 'EBUSY', 'EACCES'].includes(causeOf(error))) throw error;
    await sleep(40);
    await renamePatiently(from, to, triesLeft - 1);
  }
}

async function flushFolder(path: string): Promise<void> {
  // Windows cannot open a folder, and needs no flush of one.
  const folder = await open(path, 'r').catch(() => null);
  await folder?.sync().catch(() => {});
  await folder?.close();
}

/** Replaces a file whole or not at all. Written by hand because the usual libraries miss a short write. */
export async function writeAtomically(path: string, content: string | Uint8Array): Promise<void> {
  const temporary = `${path}.tmp`;
  await mkdir(dirname(path), { recursive: true });
  try {
    const file = await open(temporary, 'w');
    try {
      await file.writeFile(content);
      await file.sync();
    } finally {
      await file.close();
    }
    await renamePatiently(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw error;
  }
  await flushFolder(dirname(path));
}

/** A name beside `path` for a damaged file: `scores.damaged-TIME.json` for `scores.json`. */
export function asidePath(path: string, extension: string, why = 'damaged'): string {
  return path.replace(/\.\w+$/, `.${why}-${new Date().toISOString().replace(/[-:.]/g, '')}.${extension}`);
}

/** Runs tasks one after another, so that writes reach the disk in the order they were asked for. */
export class Queue {
  private tail: Promise<unknown> = Promise.resolve();

  run<T>(task: () => Promise<T>): Promise<T> {
    const result = this.tail.then(task);
    this.tail = result.catch(() => {});
    return result;
  }
}
