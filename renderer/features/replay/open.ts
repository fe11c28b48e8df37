import type { ReplayFile } from '../../../shared/bridge';
import { importFileName } from '../../../shared/import/stored';
import { formatReplay, replayFileName } from '../../../shared/replay/format';
import { t } from '../../i18n';
import { isOwnFile } from '../../services/game-history';
import { keep, parseOrTell } from '../../services/importing';
import type { Recording } from '../../services/recordings';
import { recordingOf, recordingOfLine } from '../../services/recordings';
import type { ReplaySource } from '../../services/routes';
import type { Services } from '../../services/services';
import { withProgress } from '../../services/slices';

function fileOf(
  { bridge }: Services,
  source: Exclude<ReplaySource, { line: unknown }>,
): Promise<ReplayFile> | ReplayFile {
  if ('incoming' in source) return source.incoming.read();
  if ('stored' in source) return bridge.readReplay(source.stored);
  return { name: replayFileName(source.played.id), text: formatReplay(source.played) };
}

/** Null if there is no true game to show. The player has then been told why, or is on the way to a study's board. */
export async function openRecording(services: Services, source: ReplaySource): Promise<Recording | null> {
  if ('line' in source) return recordingOfLine(source.line, source.title);
  const file = await fileOf(services, source);
  const parsed = await parseOrTell(services, file);
  if (!parsed) return null;
  const stored = 'incoming' in source ? await keep(services, parsed) : file.name;
  if (stored && 'incoming' in source) services.notices.tell(t().history.imported(file.name));
  if ('study' in parsed) {
    services.router.push({ name: 'board', source: stored ? { study: stored } : { line: parsed.study }, exit: 'back' });
    return null;
  }
  // The other player's copy of this match may be the one that the history holds.
  if ('incoming' in source && stored && 'stored' in parsed && stored !== importFileName(parsed.stored.id))
    return openRecording(services, { stored });
  return withProgress(services, t().notices.opening(file.name), recordingOf(services, parsed, isOwnFile(stored)));
}
