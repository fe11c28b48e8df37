import type { Study } from '../../../../shared/records/study';
import type { Route } from '../../../services/routes';
import type { Services } from '../../../services/services';
import { fileOfLine, newStudyFile, readStudy } from '../../../services/studies';
import { StudyKeeper } from '../../../services/study-keeper';

/** A board's file is its only copy, so its game is not saved to be continued. */
function keeperOf(services: Services, file: string, study: Study, hasFile: boolean, gravity = false): StudyKeeper {
  const { rules, rulesVersion, changes, seed, tree } = study;
  const contest = { mode: 'practice', rules, rulesVersion, changes, gravity } as const;
  const session = services.games.beginUnsaved({ contest, seed });
  session.input({ type: 'open', tree });
  return new StudyKeeper(services, session, file, study, hasFile);
}

async function keeperOfStudy(services: Services, file: string): Promise<StudyKeeper | null> {
  const study = await readStudy(services, file);
  if (typeof study === 'object') return keeperOf(services, file, study, true);
  services.notices.report({ type: 'badReplay', file, problem: study });
  return null;
}

async function keeperOfLine(services: Services, line: Study, gravity?: boolean): Promise<StudyKeeper> {
  const file = fileOfLine(line);
  const kept = services.openStudies.get(file) ?? (await readStudy(services, file));
  if (kept === 'missing') return keeperOf(services, file, line, false, gravity);
  if (typeof kept === 'string') {
    services.notices.report({ type: 'badReplay', file, problem: kept });
    return keeperOf(services, newStudyFile(services), line, false, gravity);
  }
  const keeper = kept instanceof StudyKeeper ? kept : keeperOf(services, file, kept, true, gravity);
  keeper.session.input({ type: 'visit', tree: line.tree });
  return keeper;
}

/** Null if there is nothing to show. The player has then been told why. */
export async function keeperFor(services: Services, { source, gravity }: Route<'board'>): Promise<StudyKeeper | null> {
  if ('line' in source) return keeperOfLine(services, source.line, gravity);
  return services.openStudies.get(source.study) ?? keeperOfStudy(services, source.study);
}
