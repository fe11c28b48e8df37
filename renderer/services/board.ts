import type { Situation } from '../../shared/engine/situation';
import type { StoredTree } from '../../shared/modes/stored-tree';
import { clipped } from '../../shared/plain-text';
import { MAX_STUDY_NAME, type Study } from '../../shared/records/study';
import { storedRules } from '../../shared/rules/stored';
import type { Exit } from './routes';
import type { Services } from './services';

type Well = Pick<Situation, 'rules' | 'unseen'>;

interface Opening {
  readonly tree: StoredTree;
  /** Names it in the history, if it comes to be kept. */
  readonly title: string;
  readonly exit: Exit;
  /** Switches the coach on, whatever the player last chose. */
  readonly coach?: boolean;
  readonly gravity?: boolean;
}

/** A line under the rules, and with the pieces to come, of a situation in it. */
export function studyOf({ rules, unseen }: Well, tree: StoredTree, title: string, now: Date): Study {
  const name = clipped(title, MAX_STUDY_NAME);
  return { ...storedRules(rules), name, date: now.toISOString(), seed: unseen?.seed ?? 0, tree };
}

/** Opens a line on the analysis board. That is no game, so it ends none. */
export function openBoard({ router, clock }: Services, well: Well, { tree, title, ...route }: Opening): void {
  const line = { ...studyOf(well, tree, title, clock.date()), isDraft: true };
  router.push({ name: 'board', source: { line }, ...route });
}
