import { basename } from 'node:path';
import type { ReplayFile } from '../../shared/bridge';
import { decodeText } from '../../shared/records/text';
import { MAX_REPLAY_BYTES } from '../../shared/replay/problem';
import { causeOf, isAbsence, readBounded, TOO_LARGE } from './files';

export async function readReplayFile(path: string): Promise<ReplayFile> {
  const name = basename(path);
  try {
    return { name, text: decodeText(await readBounded(path, MAX_REPLAY_BYTES)) };
  } catch (error) {
    const cause = causeOf(error);
    return { name, problem: cause === TOO_LARGE ? 'tooLarge' : isAbsence(error) ? 'missing' : 'unreadable' };
  }
}
