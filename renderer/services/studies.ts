import { idOf } from '../../shared/import/facts';
import { fingerprintOf } from '../../shared/modes/stored-tree';
import { parseStudy, STUDY_EXTENSION, type Study } from '../../shared/records/study';
import { problemOf, type ReplayProblem } from '../../shared/replay/problem';
import type { Services } from './services';

export async function readStudy({ bridge }: Services, file: string): Promise<Study | ReplayProblem> {
  const content = await bridge.readReplay(file);
  try {
    return 'problem' in content ? content.problem : parseStudy(content.text);
  } catch (error) {
    return problemOf(error);
  }
}

/** One line has one file, so a second look at it finds what was made of it at the first. */
export function fileOfLine({ rules, changes, seed, tree }: Study): string {
  return `board-${idOf(JSON.stringify([rules, changes, seed, tree.goal, fingerprintOf(tree)]))}.${STUDY_EXTENSION}`;
}

export function newStudyFile({ clock, chance }: Services): string {
  return `${clock.date().toISOString().slice(0, 10)}-${chance().toString(36)}.${STUDY_EXTENSION}`;
}

export async function renameStudy(services: Services, file: string, name: string): Promise<void> {
  const open = services.openStudies.get(file);
  const study = open ? await open.rename(name) : await readStudy(services, file);
  if (typeof study === 'string') services.notices.report({ type: 'badReplay', file, problem: study });
  if (typeof study === 'object')
    await services.bridge.saveStudy({ file, study: { ...study, name, isDraft: undefined } });
}
