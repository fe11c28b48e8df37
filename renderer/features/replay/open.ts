import { IMPORTED_PREFIX, type ReplayFile } from '../../../shared/bridge';
import { orFumenProblem } from '../../../shared/fumen/problem';
import { formatReplay, replayFileName } from '../../../shared/replay/format';
import { problemOf, type ReplayProblem } from '../../../shared/replay/problem';
import { Timeline } from '../../../shared/replay/timeline';
import { Study } from '../../../shared/review/study';
import type { ReplaySource } from '../../app/routes';
import type { Services } from '../../app/services';
import { inSlices } from '../../app/slices';
import type { Subject } from '../../coach/analysis';
import { t } from '../../i18n';

/** A replay that takes longer than this to verify is shown meanwhile. */
const PATIENCE_MS = 40;
/** With more entries than this it surely does, so it is not waited for at all. */
const LONG_ENTRIES = 20_000;

interface Opened {
  readonly timeline: Timeline;
  /** Resolves to false if it turns out not to be true. The player has then been told. */
  readonly verified: Promise<boolean>;
}

export interface Recording extends Opened {
  /** Only the player's own mistakes become drills. */
  readonly isOwn: Promise<boolean>;
  /** Stops work that only its screen would have used. */
  close?(): void;
}

async function read({ notices, clock }: Services, file: ReplayFile, signal?: AbortSignal): Promise<Opened | null> {
  const refuse = (problem: ReplayProblem): null => {
    notices.report({ type: 'badReplay', file: file.name, problem });
    return null;
  };
  if ('problem' in file) return refuse(file.problem);
  const timeline = await inSlices(clock, Timeline.reading(file.text)).catch((error) => refuse(problemOf(error)));
  if (!timeline) return null;
  const verified = inSlices(clock, timeline.verifying(), signal).then(
    () => true,
    (error) => !signal?.aborted && Boolean(refuse(problemOf(error))),
  );
  if (timeline.entries.length > LONG_ENTRIES) return { timeline, verified };
  const isTrueSoFar = await Promise.race([
    verified,
    new Promise((resolve) => clock.after(PATIENCE_MS, () => resolve(true))),
  ]);
  return isTrueSoFar ? { timeline, verified } : null;
}

/** Main gives an import its own name only if the player's history or scores already know the game. */
const isOwnFile = (stored: string | null): boolean => stored !== null && !stored.startsWith(IMPORTED_PREFIX);

/** Resolves to the name that it is stored under. It goes on even if the viewer is closed meanwhile. */
async function importOnceVerified(services: Services, name: string, opened: Opened): Promise<string | null> {
  const stored = (await opened.verified) ? await services.bridge.importReplay(opened.timeline.replay) : null;
  if (stored) services.notices.tell(t().history.imported(name));
  return stored;
}

async function importAll(services: Services, files: readonly ReplayFile[]): Promise<Recording | null> {
  let last: Recording | null = null;
  for (const file of files) {
    // One at a time, so that many long games are not all in memory at once.
    await last?.isOwn;
    const opened = await read(services, file);
    if (opened) last = { ...opened, isOwn: importOnceVerified(services, file.name, opened).then(isOwnFile) };
  }
  return last;
}

/** Null if there is no true replay to show. The player has then been told why. */
export async function openRecording(services: Services, source: ReplaySource): Promise<Recording | null> {
  if ('imports' in source) return importAll(services, source.imports);
  const file =
    'stored' in source
      ? await services.bridge.readReplay(source.stored)
      : { name: replayFileName(source.played.id), text: formatReplay(source.played) };
  const untilClosed = new AbortController();
  const opened = await read(services, file, untilClosed.signal);
  return opened && { ...opened, isOwn: Promise.resolve(isOwnFile(file.name)), close: () => untilClosed.abort() };
}

/** Null if the text is no game. The player has then been told why. */
export async function openFumen({ notices, clock }: Services, text: string): Promise<Subject | null> {
  const [{ readFumen }, { gameOf }] = await Promise.all([
    import('../../../shared/fumen'),
    import('../../../shared/fumen/game'),
  ]);
  const moments = orFumenProblem(() => gameOf(readFumen(text)));
  if (Array.isArray(moments))
    return { moments, goal: 'attack', study: await inSlices(clock, Study.of('attack', moments)), isOwn: false };
  const { fumenProblems, review } = t();
  notices.tell(
    typeof moments === 'string'
      ? fumenProblems[moments]
      : review.notAGame(moments.page, review.pageProblems[moments.problem]),
    true,
  );
  return null;
}
