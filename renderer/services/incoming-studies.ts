import type { ReplayFile } from '../../shared/bridge';
import { readFumen } from '../../shared/fumen';
import { isAnnotated, treeOfFumen } from '../../shared/fumen/line';
import { FumenError } from '../../shared/fumen/problem';
import { isStudyText, parseStudy, type Study } from '../../shared/records/study';
import { problemOf } from '../../shared/replay/problem';
import { modern } from '../../shared/rules/modern';
import type { Work } from '../../shared/work';
import { t } from '../i18n';
import { studyOf } from './board';
import { Unreadable } from './recordings';

export interface IncomingStudy {
  readonly study: Study;
  /** It came as a fumen. */
  readonly isLine: boolean;
}

function* annotatedLineIn(text: string, now: Date): Work<Study | undefined> {
  try {
    const fumen = readFumen(text);
    if (!isAnnotated(fumen)) return undefined;
    const { rules } = fumen.heading ?? { rules: modern };
    return studyOf({ rules }, yield* treeOfFumen(fumen, rules), t().imports.sources.fumen, now);
  } catch (error) {
    // It may still be a game, and if not, that reading says why.
    if (error instanceof FumenError) return undefined;
    throw error;
  }
}

/** A study's file, or a fumen with notes or grades. Undefined for anything else. Throws an `Unreadable`. */
export function* studyIn(file: ReplayFile, now: Date): Work<IncomingStudy | undefined> {
  if ('problem' in file) return undefined;
  const { text } = file;
  if (!isStudyText(text)) {
    const study = /^\s*\{/.test(text) ? undefined : yield* annotatedLineIn(text, now);
    return study && { study, isLine: true };
  }
  try {
    return { study: parseStudy(text), isLine: false };
  } catch (error) {
    throw new Unreadable(t().replayProblems[problemOf(error)]);
  }
}
