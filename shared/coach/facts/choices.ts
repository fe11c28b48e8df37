import { routesIn } from '../../bot/reach';
import { Search } from '../../bot/search';
import { play, type Step } from '../../engine/play';
import type { Situation } from '../../engine/situation';
import { SKILLS_AT } from '../skills';

/** What else could have been played, of the placements that `isWanted`. A plain one is steered and dropped. */
export function choiceIn(situation: Situation, isWanted: (step: Step) => boolean, isPlain = true): Step | undefined {
  const search = new Search(situation, { width: 1, halfTurns: true });
  const routeTo = routesIn({ ...situation, skills: isPlain ? SKILLS_AT.beginner : undefined });
  for (const placement of search.lookahead.placementsAfter([], search.firstMoves())) {
    const step = play(situation, placement);
    if (!step.topsOut && isWanted(step) && routeTo(placement)) return step;
  }
  return undefined;
}
