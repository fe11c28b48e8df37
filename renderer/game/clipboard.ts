import { orFumenProblem } from '../../shared/fumen/problem';
import { t } from '../i18n';
import type { Services } from '../services/services';

/** Puts a fumen on the clipboard and says so, or says why there is none. */
export async function copyFumen(
  { bridge, notices }: Services,
  write: (fumens: typeof import('../../shared/fumen')) => string,
): Promise<void> {
  const fumens = await import('../../shared/fumen');
  const written = orFumenProblem(() => ({ text: write(fumens) }));
  if (typeof written === 'string') {
    notices.tell(t().fumenProblems[written], true);
    return;
  }
  await bridge.writeClipboard(written.text);
  notices.tell(t().practice.copied);
}
