import { basename } from 'node:path';
import type { Notice, ReplayFile } from '../../shared/bridge';
import { decodeText } from '../../shared/records/text';
import { MAX_REPLAY_BYTES, problemOf, type ReplayProblem } from '../../shared/replay/problem';
import { causeOf, isAbsence, readBounded, TOO_LARGE } from './files';

export type Failure = 'notSaved' | 'notCopied' | 'notDeleted' | 'notRestored';

export async function readReplayFile(path: string, limit = MAX_REPLAY_BYTES): Promise<ReplayFile> {
  const name = basename(path);
  try {
    return { name, text: decodeText(await readBounded(path, limit)) };
  } catch (error) {
    const cause = causeOf(error);
    return { name, problem: cause === TOO_LARGE ? 'tooLarge' : isAbsence(error) ? 'missing' : 'unreadable' };
  }
}

/** Reads and parses a file, or says what is wrong with it. `parse` throws a `ReplayError`. */
export async function readParsed<T>(
  path: string,
  parse: (text: string) => T,
  limit?: number,
): Promise<T | ReplayProblem> {
  const content = await readReplayFile(path, limit);
  try {
    return 'problem' in content ? content.problem : parse(content.text);
  } catch (error) {
    return problemOf(error);
  }
}

/** Resolves to the cause of a failure, of which the player has then been told, or to null. */
export function reportingFailure(
  work: Promise<void>,
  path: string,
  type: Failure,
  notify: (notice: Notice) => void,
): Promise<string | null> {
  return work.then(
    () => null,
    (error: unknown) => {
      notify({ type, file: basename(path), cause: causeOf(error) });
      return causeOf(error);
    },
  );
}
