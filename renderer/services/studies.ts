import { parseStudy, type Study } from '../../shared/records/study';
import { problemOf, ReplayError } from '../../shared/replay/problem';
import type { Services } from './services';

/** Null if it cannot be read. The player has then been told why. */
export async function readStudy({ bridge, notices }: Services, file: string): Promise<Study | null> {
  const content = await bridge.readReplay(file);
  try {
    if ('problem' in content) throw new ReplayError(content.problem);
    return parseStudy(content.text);
  } catch (error) {
    notices.report({ type: 'badReplay', file, problem: problemOf(error) });
    return null;
  }
}
