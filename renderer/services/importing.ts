import * as v from 'valibot';
import type { ReplayFile } from '../../shared/bridge';
import type { ImportFacts } from '../../shared/import/stored';
import { ImportFactsSchema, importFileName } from '../../shared/import/stored';
import { t } from '../i18n';
import type { Parsed } from './recordings';
import { parsing, Unreadable } from './recordings';
import type { IncomingFile } from './routes';
import type { Services } from './services';
import { inSlices, withProgress } from './slices';

/** Of many files that fail, only the first few are told of one by one. */
const MOST_TOLD = 3;

/** Null if it is no game. The player has then been told why. */
export async function parseOrTell(services: Services, file: ReplayFile): Promise<Parsed | null> {
  const { notices, clock } = services;
  try {
    return await withProgress(services, t().notices.opening(file.name), parsing(file, clock.date()));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    notices.tell(t().notices.badReplay(file.name, error.message), true);
    return null;
  }
}

/** Adds a game to the history. Resolves to the name that it has there, or to null if the disk refused it. */
export async function keep({ bridge }: Services, parsed: Parsed): Promise<string | null> {
  if ('timeline' in parsed) return bridge.importReplay(parsed.timeline.replay);
  return (await bridge.storeImport(parsed.stored)) ? importFileName(parsed.stored.id) : null;
}

/** One file at a time, so that a large folder is never in memory at once. Resolves to the games from elsewhere. */
export async function importAll(services: Services, files: readonly IncomingFile[]): Promise<ImportFacts[]> {
  const { notices, clock } = services;
  const games: ImportFacts[] = [];
  const kept = new Set<string>();
  let failed = 0;
  for (const [done, { name, read }] of files.entries()) {
    notices.progress.value = { label: t().imports.importing(done + 1, files.length), share: done / files.length };
    try {
      const parsed = await inSlices(clock, parsing(await read(), clock.date()));
      const stored = await keep(services, parsed);
      if (stored) kept.add(stored);
      else failed++;
      if (stored && 'stored' in parsed) games.push(v.parse(ImportFactsSchema, parsed.stored));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      if (failed++ < MOST_TOLD) notices.tell(t().notices.badReplay(name, error.message), true);
    } finally {
      notices.progress.value = null;
    }
  }
  notices.tell(t().imports.done(kept.size, failed), failed > 0);
  return games;
}
