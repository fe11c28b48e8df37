import { IMPORTED_PREFIX, type ReplayFile } from '../../../shared/bridge';
import { orFumenProblem } from '../../../shared/fumen/problem';
import { formatReplay, replayFileName } from '../../../shared/replay/format';
import { problemOf } from '../../../shared/replay/problem';
import { Timeline } from '../../../shared/replay/timeline';
import type { ReplaySource } from '../../app/routes';
import type { Services } from '../../app/services';
import type { Subject } from '../../coach/analysis';
import { t } from '../../i18n';

export interface Recording {
  readonly timeline: Timeline;
  /** Only the player's own mistakes become drills. */
  readonly isOwn: boolean;
}

function verify({ notices }: Services, file: ReplayFile): Timeline | null {
  try {
    if ('text' in file) return Timeline.open(file.text);
    notices.report({ type: 'badReplay', file: file.name, problem: file.problem });
  } catch (error) {
    notices.report({ type: 'badReplay', file: file.name, problem: problemOf(error) });
  }
  return null;
}

/** Main gives an import its own name only if the player's history or scores already know the game. */
const isOwnFile = (stored: string | null): boolean => stored !== null && !stored.startsWith(IMPORTED_PREFIX);

async function importAll(services: Services, files: readonly ReplayFile[]): Promise<Recording | null> {
  let last: Recording | null = null;
  for (const file of files) {
    const timeline = verify(services, file);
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
  const timeline = verify(services, file);
  return timeline && { timeline, isOwn: isOwnFile(file.name) };
}

/** Null if the text is no game. The player has then been told why. */
export async function openFumen({ notices }: Services, text: string): Promise<Subject | null> {
  const [{ readFumen }, { gameOf }] = await Promise.all([
    import('../../../shared/fumen'),
    import('../../../shared/fumen/game'),
  ]);
  const moments = orFumenProblem(() => gameOf(readFumen(text)));
  if (Array.isArray(moments)) return { moments, goal: 'attack', isOwn: false };
  const { fumenProblems, review } = t();
  notices.tell(
    typeof moments === 'string'
      ? fumenProblems[moments]
      : review.notAGame(moments.page, review.pageProblems[moments.problem]),
    true,
  );
  return null;
}
