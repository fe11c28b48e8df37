import type { Stats } from 'node:fs';
import { existsSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { type FileHandle, mkdir, open, readdir, readFile, readlink, realpath, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { decodeText } from '../../shared/records/text';
import { renameAtOnce, renamePatiently } from './rename';

/** The system's name for what went wrong, such as ENOSPC. */
export function causeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}

/** ENOTDIR: a file stands where one of its folders should. */
export function isAbsence(error: unknown): boolean {
  return causeOf(error) === 'ENOENT' || causeOf(error) === 'ENOTDIR';
}

export const TOO_LARGE = 'EFBIG';
/** The game's own limit, and not the system's. */
const OVER_LIMIT = 'ELIMIT';

/** Reads an ordinary file. One over `limit` bytes is refused unread, with the cause `TOO_LARGE`. */
export async function readBounded(path: string, limit: number): Promise<Buffer<ArrayBuffer>> {
  const info = await stat(path);
  const code = !info.isFile() ? 'EISDIR' : info.size > limit ? TOO_LARGE : null;
  if (code) throw Object.assign(new Error(code), { code });
  return readFile(path);
}

const stampFrom = ({ ino, size, mtimeMs }: Stats): string => `${ino}:${size}:${mtimeMs}`;

/** Differs whenever the file was changed or replaced. Null if there is none to look at. */
export function stampOf(path: string): Promise<string | null> {
  return stat(path).then(stampFrom, () => null);
}

export function stampAtOnce(path: string): string | null {
  try {
    return stampFrom(statSync(path));
  } catch {
    return null;
  }
}

/** Null if it cannot be read. */
export function readAtOnce(path: string, limit: number): string | null {
  try {
    return statSync(path).size > limit ? null : decodeText(readFileSync(path));
  } catch {
    return null;
  }
}

/** Sends what was appended to the disk. A killed program loses none of it either way; a power cut might. */
export async function flushFile(path: string): Promise<void> {
  const file = await open(path, 'r+').catch(() => null);
  await file?.datasync().catch(() => {});
  await file?.close();
}

async function flushFolder(path: string): Promise<void> {
  // Windows cannot open a folder, and needs no flush of one.
  const folder = await open(path, 'r').catch(() => null);
  await folder?.sync().catch(() => {});
  await folder?.close();
}

/** Runs `create`, first making the folders that it lacks. A recursive `mkdir` would hide a read-only disk as ENOENT. */
async function inFolder<T>(path: string, create: () => Promise<T>): Promise<T> {
  try {
    return await create();
  } catch (error) {
    const folder = dirname(path);
    if (causeOf(error) !== 'ENOENT' || folder === path) throw error;
    await inFolder(folder, () => mkdir(folder)).catch(
      (failure) => causeOf(failure) === 'EEXIST' || Promise.reject(failure),
    );
    return create();
  }
}

/** The file that a symbolic link leads to, even if it is not there yet. Renaming onto the link would replace it. */
function targetOf(path: string): Promise<string> {
  return realpath(path)
    .catch(async () => resolve(dirname(path), await readlink(path)))
    .catch(() => path);
}

/** The temporary files that this run still needs. */
export const inUse = new Set<string>();

/** A longer file is added to, and not written again for each change. */
export const MOST_REWRITTEN = 32 * 1024;

/**
 * Replaces a file whole or not at all. Written by hand because the usual libraries miss a short write.
 * It refuses what is over the `limit` at which the file would be read back.
 */
export async function writeAtomically(named: string, content: string | Uint8Array, limit = Infinity): Promise<void> {
  if (Buffer.byteLength(content) > limit) throw Object.assign(new Error(OVER_LIMIT), { code: OVER_LIMIT });
  const path = await targetOf(named);
  const temporary = `${path}.tmp`;
  inUse.add(temporary);
  try {
    const file: FileHandle = await inFolder(temporary, () => open(temporary, 'w'));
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
  } finally {
    inUse.delete(temporary);
  }
  await flushFolder(dirname(path));
}

/** As `writeAtomically`, for when the process may be ended as soon as this returns. A failure can be told to nobody. */
export function writeAtOnce(named: string, content: string): void {
  try {
    const path = existsSync(named) ? realpathSync(named) : named;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.last.tmp`, content, { flush: true });
    renameAtOnce(`${path}.last.tmp`, path);
  } catch {
    // What was there before still is.
  }
}

/** Removes the temporary files that a kill left in a folder. */
export async function removeStrays(folder: string, names: RegExp): Promise<void> {
  for (const file of await readdir(folder).catch(() => [])) {
    if (!file.endsWith('.tmp') || !names.test(file)) continue;
    const real = await realpath(join(folder, file)).catch(() => '');
    const path = join(folder, file);
    if (!inUse.has(path) && !inUse.has(real)) await rm(path).catch(() => {});
  }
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
