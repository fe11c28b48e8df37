import type { Situation } from '../../shared/engine/situation';
import type { StoredTree } from '../../shared/modes/stored-tree';
import { storedRules } from '../../shared/rules/stored';
import type { Exit } from './routes';
import type { Services } from './services';

interface Opening {
  readonly tree: StoredTree;
  readonly exit: Exit;
  /** Switches the coach on, whatever the player last chose. */
  readonly coach?: boolean;
  readonly gravity?: boolean;
}

/** Opens a line on the analysis board, under the rules and with the pieces to come of a situation in it. */
export function openBoard(
  { games, router }: Services,
  { rules, unseen }: Pick<Situation, 'rules' | 'unseen'>,
  { gravity = false, ...route }: Opening,
): void {
  const contest = { mode: 'practice', ...storedRules(rules), gravity } as const;
  games.announceEnding(contest);
  router.push({ name: 'practice', game: { contest, seed: unseen?.seed ?? 0 }, ...route });
}
