import { IMPORTED_PREFIX, type ReplayFile } from '../../../shared/bridge';
import { recordOf } from '../../../shared/coach/game-record';
import { orFumenProblem } from '../../../shared/fumen/problem';
import { formatReplay, replayFileName } from '../../../shared/replay/format';
import { problemOf, type ReplayProblem } from '../../../shared/replay/problem';
import { Timeline } from '../../../shared/replay/timeline';
import { t } from '../../i18n';
import type { Subject } from '../../services/grading';
import type { ReplaySource } from '../../services/routes';
import type { Services } from '../../services/services';
import { inSlices, withProgress } from '../../services/slices';

export interface Recording {
  readonly timeline: Timeline;
  /** Only the player's own mistakes become drills. */
  readonly isOwn: boolean;
}

async function read(services: Services, file: ReplayFile): Promise<Timeline | null> {
  const refuse = (problem: ReplayProblem): null => {
    services.notices.report({ type: 'badReplay', file: file.name, problem });
    return null;
  };
  if ('problem' in file) return refuse(file.problem);
  return withProgress(services, t().notices.opening(file.name), Timeline.opening(file.text)).catch((error) =>
    refuse(problemOf(error)),
  );
}

/** Main gives an import its own name only if the player's history or scores already know the game. */
const isOwnFile = (stored: string | null): boolean => stored !== null && !stored.startsWith(IMPORTED_PREFIX);

async function importAll(services: Services, files: readonly ReplayFile[]): Promise<Recording | null> {
  let last: Recording | null = null;
  for (const file of files) {
    const timeline = await read(services, file);
    if (!timeline) continue;
    const stored = await services.bridge.importReplay(timeline.replay);
    if (stored) services.notices.tell(t().history.imported(file.name));
    last = { timeline, isOwn: isOwnFile(stored) };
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
  const timeline = await read(services, file);
  return timeline && { timeline, isOwn: isOwnFile(file.name) };
}

/** Null if the text is no game. The player has then been told why. */
export async function openFumen({ notices, clock }: Services, text: string): Promise<Subject | null> {
  const [{ readFumen }, { gameOf }] = await Promise.all([
    import('../../../shared/fumen'),
    import('../../../shared/fumen/game'),
  ]);
  const turns = orFumenProblem(() => gameOf(readFumen(text)));
  if (Array.isArray(turns)) return { record: await inSlices(clock, recordOf([turns])), isOwn: false };
  const { fumenProblems, review } = t();
  notices.tell(
    typeof turns === 'string' ? fumenProblems[turns] : review.notAGame(turns.page, review.pageProblems[turns.problem]),
    true,
  );
  return null;
}
