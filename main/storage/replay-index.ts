import { statSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import * as v from 'valibot';
import type { ReplayList, ReplaySummary } from '../../shared/bridge';
import { OUTCOMES } from '../../shared/modes/mode';
import { ContestSchema } from '../../shared/modes/setup';
import { DateSchema, parseReplay, REPLAY_EXTENSION } from '../../shared/replay/format';
import { problemOf, type ReplayProblem } from '../../shared/replay/problem';
import { writeAtomically } from './files';
import { readReplayFile } from './replay-file';

/** Main must stay free to pass keys on. */
const STATS_AT_ONCE = 500;
const READS_AT_ONCE = 32;
const READING_MS = { first: 80, later: 700 };

const CacheSchema = v.array(
  v.object({
    stamp: v.string(),
    summary: v.object({
      file: v.string(),
      id: v.string(),
      check: v.string(),
      date: DateSchema,
      contest: ContestSchema,
      outcome: v.picklist(OUTCOMES),
      score: v.number(),
      lines: v.number(),
      pieces: v.number(),
      timeMs: v.number(),
    }),
  }),
);
type Known = { stamp: string; summary: ReplaySummary | ReplayProblem };

async function summarise(folder: string, file: string): Promise<ReplaySummary | ReplayProblem> {
  const content = await readReplayFile(join(folder, file));
  if ('problem' in content) return content.problem;
  try {
    const { id, check, date, setup, result } = parseReplay(content.text);
    const { outcome, score, lines, pieces, timeMs } = result;
    const contest = 'layout' in setup.contest ? { ...setup.contest, layout: undefined } : setup.contest;
    return { file, id, check, date, contest, outcome, score, lines, pieces, timeMs };
  } catch (error) {
    return problemOf(error);
  }
}

// Ten thousand promised stats take several times as long as the calls themselves.
function look(folder: string, file: string): { file: string; stamp: string; changedAt: number } {
  try {
    const { size, mtimeMs } = statSync(`${folder}/${file}`);
    return { file, stamp: `${size}:${mtimeMs}`, changedAt: mtimeMs };
  } catch {
    return { file, stamp: '', changedAt: 0 };
  }
}

/** Lists a folder of replays, reading only the files that changed. Its cache file is disposable. */
export class ReplayIndex {
  private known?: Map<string, Known>;
  private readingMs = READING_MS.first;

  constructor(
    private readonly folder: string,
    private readonly cachePath: string,
  ) {}

  /** Many new files are read over several calls, newest first, so that the history opens at once. */
  async list(): Promise<ReplayList> {
    const before = this.known ?? (await this.readCache());
    const known = new Map<string, Known>();
    const unread: ReturnType<typeof look>[] = [];
    for (const file of await readdir(this.folder).catch(() => [])) {
      if (!file.toLowerCase().endsWith(`.${REPLAY_EXTENSION}`)) continue;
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
        batch.map(async ({ file, stamp }) => known.set(file, { stamp, summary: await summarise(this.folder, file) })),
      );
    }
    this.known = known;
    this.readingMs = unread.length > 0 ? READING_MS.later : READING_MS.first;
    if (hasChanged && unread.length === 0) this.writeCache(known);

    const list: ReplayList = { replays: [], bad: [], unread: unread.length };
    for (const [file, { summary }] of known) {
      if (typeof summary === 'string') list.bad.push({ file, problem: summary });
      else list.replays.push(summary);
    }
    list.replays.sort((a, b) => (a.date > b.date || (a.date === b.date && a.file < b.file) ? -1 : 1));
    list.bad.sort((a, b) => (a.file < b.file ? -1 : 1));
    return list;
  }

  private readCache(): Promise<Map<string, Known>> {
    return readFile(this.cachePath, 'utf8')
      .then(
        (text) =>
          new Map<string, Known>(v.parse(CacheSchema, JSON.parse(text)).map((entry) => [entry.summary.file, entry])),
      )
      .catch(() => new Map());
  }

  /** Failing to keep it only makes the next listing slower. */
  private writeCache(known: Map<string, Known>): void {
    const good = [...known.values()].filter(({ summary }) => typeof summary !== 'string');
    void writeAtomically(this.cachePath, JSON.stringify(good)).catch(() => {});
  }
}
