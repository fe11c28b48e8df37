import { statSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import * as v from 'valibot';
import type { ReplayList, ReplaySummary } from '../../shared/bridge';
import { OUTCOMES } from '../../shared/modes/mode';
import { ContestSchema } from '../../shared/modes/setup';
import { DateSchema, parseReplay, REPLAY_EXTENSION } from '../../shared/replay/format';
import { problemOf, type ReplayProblem } from '../../shared/replay/problem';
import { writeAtomically } from './files';
import { readReplayFile } from './replay-file';

const BATCH = 64;

const CacheSchema = v.array(
  v.object({
    stamp: v.string(),
    summary: v.object({
      file: v.string(),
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
type Cached = { stamp: string; summary: ReplaySummary };

async function summarise(folder: string, file: string): Promise<ReplaySummary | ReplayProblem> {
  const content = await readReplayFile(join(folder, file));
  if ('problem' in content) return content.problem;
  try {
    const { date, setup, result } = parseReplay(content.text);
    const { outcome, score, lines, pieces, timeMs } = result;
    const contest = setup.contest.mode === 'practice' ? { ...setup.contest, layout: undefined } : setup.contest;
    return { file, date, contest, outcome, score, lines, pieces, timeMs };
  } catch (error) {
    return problemOf(error);
  }
}

// Ten thousand promised stats take several times as long as the calls themselves.
function stampOf(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${size}:${mtimeMs}`;
  } catch {
    return '';
  }
}

/** Lists a folder of replays, reading only the files that changed. The cache is disposable. */
export async function listReplays(folder: string, cachePath: string): Promise<ReplayList> {
  const stored = await readFile(cachePath, 'utf8')
    .then((text): Cached[] => v.parse(CacheSchema, JSON.parse(text)))
    .catch(() => []);
  const cache = new Map(stored.map((entry) => [entry.summary.file, entry]));
  const files = (await readdir(folder).catch(() => [])).filter((file) => file.endsWith(`.${REPLAY_EXTENSION}`));
  const current: Cached[] = [];
  const bad: ReplayList['bad'] = [];
  const list = async (file: string): Promise<void> => {
    const stamp = stampOf(join(folder, file));
    const cached = cache.get(file);
    const summary = cached?.stamp === stamp ? cached.summary : await summarise(folder, file);
    if (typeof summary === 'string') bad.push({ file, problem: summary });
    else current.push(summary === cached?.summary ? cached : { stamp, summary });
  };
  for (let start = 0; start < files.length; start += BATCH) {
    await Promise.all(files.slice(start, start + BATCH).map(list));
    await breathe();
  }
  if (current.length !== stored.length || current.some((entry) => entry !== cache.get(entry.summary.file))) {
    // Failing to keep the cache only makes the next listing slower.
    void writeAtomically(cachePath, JSON.stringify(current)).catch(() => {});
  }
  return { replays: current.map(({ summary }) => summary), bad };
}
