import { endsGame } from './lookahead';
import { reasonsFor } from './reasons';
import { type Budget, type Line, Search } from './search';
import { GEOMETRY, moveOf, placementOf } from './shapes';
import type { Goal, Placement, Situation } from './situation';
import { gradeOf, isAtLeast, MAX_LOSS, type Verdict } from './verdict';

const BUDGET: Budget = { width: 70, halfTurns: true };

/** The search value that a mistake loses. Each goal's weights have their own scale. */
const MISTAKE: Readonly<Record<Goal, number>> = { classic: 300, sprint: 300, dig: 300, score: 400, attack: 400 };

/** Grades a placement by the value that it loses against the best one. */
export function reviewPlacement(situation: Situation, played: Placement): Verdict {
  const geometry = GEOMETRY[situation.rules];
  const search = new Search(situation, BUDGET);
  const move = moveOf(geometry, played);
  const [favourite] = search.rank(search.firstMoves());
  if (!favourite || favourite.move === move) return { grade: 'best', loss: 0, best: played, reasons: [] };

  // A beam soon drops a move that only pays later, such as a T-spin set-up, so each of the two gets a beam of its own.
  const [mine] = search.rank([move]) as [Line];
  const [rival] = search.rank([favourite.move]) as [Line];
  const loss = Math.min(Math.max((rival.value - mine.value) / MISTAKE[situation.goal], 0), MAX_LOSS);
  const grade = gradeOf(loss);
  const best = loss > 0 ? placementOf(geometry, rival.move) : played;
  const topsOut = endsGame(mine.value);
  return {
    grade,
    loss,
    best,
    reasons: isAtLeast(grade, 'inaccuracy') ? reasonsFor(situation, played, best, topsOut) : [],
  };
}
