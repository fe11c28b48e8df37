import { statSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import * as v from 'valibot';
import type { ReplayList } from '../../shared/bridge';
import type { ReplayProblem } from '../../shared/replay/problem';
import { writeAtomically } from './files';
import { readParsed } from './replay-file';

/** Main must stay free to pass keys on. */
const STATS_AT_ONCE = 500;
const READS_AT_ONCE = 32;
const READING_MS = { first: 80, later: 700 };

/** What one kind of file is listed as. */
export interface Indexed<Summary> {
  readonly extension: string;
  /** The most bytes that a file may have. */
  readonly limit: number;
  readonly schema: v.GenericSchema<Summary>;
  /** Throws a `ReplayError`. */
  summarise(file: string, text: string): Summary;
}

export interface FolderList<Summary> extends Pick<ReplayList, 'bad' | 'unread'> {
  /** Newest first. */
  games: Summary[];
}

type Known<Summary> = { stamp: string; summary: Summary | ReplayProblem };

// Ten thousand promised stats take several times as long as the calls themselves.
function look(folder: string, file: string): { file: string; stamp: string; changedAt: number } {
  try {
    const { size, mtimeMs } = statSync(`${folder}/${file}`);
    return { file, stamp: `${size}:${mtimeMs}`, changedAt: mtimeMs };
  } catch {
    return { file, stamp: '', changedAt: 0 };
  }
}

/** Lists a folder of games, reading only the files that changed. Its cache file is disposable. */
export class ReplayIndex<Summary extends { file: string; date: string }> {
  private known?: Map<string, Known<Summary>>;
  private readingMs = READING_MS.first;

  constructor(
    private readonly folder: string,
    private readonly cachePath: string,
    private readonly kind: Indexed<Summary>,
  ) {}

  /** Many new files are read over several calls, newest first, so that the history opens at once. */
  async list(): Promise<FolderList<Summary>> {
    const before = this.known ?? (await this.readCache());
    const known = new Map<string, Known<Summary>>();
    const unread: ReturnType<typeof look>[] = [];
    for (const file of await readdir(this.folder).catch(() => [])) {
      if (!file.toLowerCase().endsWith(`.${this.kind.extension}`)) continue;
      const seen = look(this.folder, file);
      const entry = before.get(file);
      if (entry?.stamp === seen.stamp && entry.summary !== 'unreadable') known.set(file, entry);
      else unread.push(seen);
      if ((known.size + unread.length) % STATS_AT_ONCE === 0) await yieldToEvents();
    }
    const hasChanged = unread.length > 0 || known.size !== before.size;
    unread.sort((a, b) => a.changedAt - b.changedAt);
    for (const until = performance.now() + this.readingMs; unread.length > 0 && performance.now() < until; ) {
      const batch = unread.splice(-READS_AT_ONCE);
      await Promise.all(
        batch.map(async ({ file, stamp }) => known.set(file, { stamp, summary: await this.summarise(file) })),
      );
    }
    this.known = known;
    this.readingMs = unread.length > 0 ? READING_MS.later : READING_MS.first;
    if (hasChanged && unread.length === 0) await this.writeCache(known);

    const list: FolderList<Summary> = { games: [], bad: [], unread: unread.length };
    for (const [file, { summary }] of known) {
      if (typeof summary === 'string') list.bad.push({ file, problem: summary });
      else list.games.push(summary);
    }
    list.games.sort((a, b) => (a.date > b.date || (a.date === b.date && a.file < b.file) ? -1 : 1));
    list.bad.sort((a, b) => (a.file < b.file ? -1 : 1));
    return list;
  }

  private summarise(file: string): Promise<Summary | ReplayProblem> {
    return readParsed(join(this.folder, file), (text) => this.kind.summarise(file, text), this.kind.limit);
  }

  private readCache(): Promise<Map<string, Known<Summary>>> {
    return readFile(this.cachePath, 'utf8')
      .then(
        (text) =>
          new Map<string, Known<Summary>>(
            v
              .parse(v.array(v.object({ stamp: v.string(), summary: this.kind.schema })), JSON.parse(text))
              .map((entry) => [entry.summary.file, entry]),
          ),
      )
      .catch(() => new Map());
  }

  /** Failing to keep it only makes the next listing slower. */
  private writeCache(known: Map<string, Known<Summary>>): Promise<void> {
    const good = [...known.values()].filter(({ summary }) => typeof summary !== 'string');
    return writeAtomically(this.cachePath, JSON.stringify(good)).catch(() => {});
  }
}
