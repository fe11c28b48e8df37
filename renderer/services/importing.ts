import * as v from 'valibot';
import type { ReplayFile } from '../../shared/bridge';
import type { ImportFacts } from '../../shared/import/stored';
import { ImportFactsSchema, importFileName } from '../../shared/import/stored';
import type { Work } from '../../shared/work';
import { t } from '../i18n';
import { type IncomingStudy, studyIn } from './incoming-studies';
import { matchKeyOf } from './match-facts';
import type { Parsed } from './recordings';
import { parsing, Unreadable } from './recordings';
import type { IncomingFile } from './routes';
import type { Services } from './services';
import { inSlices, withProgress } from './slices';
import { fileOfLine, readStudy } from './studies';

/** Of many files that fail, only the first few are told of one by one. */
const MOST_TOLD = 3;

function* reading(file: ReplayFile, now: Date): Work<Parsed | IncomingStudy> {
  return (yield* studyIn(file, now)) ?? (yield* parsing(file, now));
}

/** Null if it is neither a game nor a study. The player has then been told why. */
export async function parseOrTell(services: Services, file: ReplayFile): Promise<Parsed | IncomingStudy | null> {
  const { notices, clock } = services;
  try {
    return await withProgress(services, t().notices.opening(file.name), reading(file, clock.date()));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    notices.tell(t().notices.badReplay(file.name, error.message), true);
    return null;
  }
}

async function keepStudy(services: Services, { study, isLine }: IncomingStudy): Promise<string | null> {
  if (!isLine) return services.bridge.importStudy(study);
  const file = fileOfLine(study);
  if ((await readStudy(services, file)) === 'missing') await services.bridge.saveStudy({ file, study });
  return file;
}

/** Adds it to the history. Resolves to the name that it has there, or to null if the disk refused it. */
export async function keep(services: Services, parsed: Parsed | IncomingStudy): Promise<string | null> {
  const { bridge, stores } = services;
  try {
    if ('study' in parsed) return await keepStudy(services, parsed);
    if ('timeline' in parsed) return await bridge.importReplay(parsed.timeline.replay);
    return await bridge.storeImport(parsed.stored);
  } finally {
    stores.history.markChanged();
  }
}

/**
 * One file at a time, so that a large folder is never in memory at once. Resolves to the games from elsewhere.
 * If the player cancels, those that are in stay.
 */
export async function importAll(services: Services, files: readonly IncomingFile[]): Promise<ImportFacts[]> {
  const { notices, clock, workers, matches } = services;
  const counting: Promise<void>[] = [];
  const games: ImportFacts[] = [];
  const kept = new Set<string>();
  const work = new AbortController();
  const cancel = (): void => work.abort();
  let [done, failed] = [0, 0];
  for (const { name, read } of files) {
    notices.progress.value = {
      label: t().imports.importing(done + 1, files.length),
      share: done / files.length,
      cancel,
    };
    try {
      const parsed = await inSlices(clock, reading(await read(), clock.date()), work.signal);
      const stored = await keep(services, parsed);
      if (stored) kept.add(stored);
      else failed++;
      if (stored && 'stored' in parsed) {
        games.push(v.parse(ImportFactsSchema, parsed.stored));
        // The workers count its figures while the next files are read.
        if (stored === importFileName(parsed.stored.id) && parsed.stored.players.length > 1)
          counting.push(matches.count(matchKeyOf(parsed.stored), parsed.stored.text));
        if (counting.length > workers.size) await counting.shift();
      }
    } catch (error) {
      if (work.signal.aborted) break;
      if (!(error instanceof Unreadable)) throw error;
      if (failed++ < MOST_TOLD) notices.tell(t().notices.badReplay(name, error.message), true);
    } finally {
      notices.progress.value = null;
    }
    done++;
    if (work.signal.aborted) break;
  }
  if (done < files.length) notices.tell(t().imports.cancelled(done, files.length));
  else notices.tell(t().imports.done(kept.size, failed, done - failed - kept.size), failed > 0);
  return games;
}
