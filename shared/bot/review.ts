import { endsGame } from './lookahead';
import { reasonsFor } from './reasons';
import { type Budget, type Line, Search } from './search';
import { GEOMETRY, moveOf, placementOf } from './shapes';
import type { Placement, Situation } from './situation';
import { gradeOf, isAtLeast, MAX_LOSS, type Verdict } from './verdict';
import { type Style, styleOf, WEIGHTS, type Weights } from './weights';

const BUDGET: Budget = { width: 110, halfTurns: true };

/**
 * The bot can mend almost any board within its previews, and a player cannot be counted on to.
 * So each board on the way counts for this percentage of the last one, which is more than in play.
 */
const ON_THE_WAY = 20;

/** The search value that a mistake loses. Each set of weights has its own scale. */
const MISTAKE: Readonly<Record<Style, number>> = {
  classic: 350,
  rescue: 600,
  sprint: 350,
  dig: 500,
  score: 460,
  attack: 460,
};

/** The bot sprints on a low stack. Stacking beside a well for fours takes no more pieces, so it is not marked down. */
const ANY_HEIGHT: Partial<Weights> = { peak: -10, mean: 0, meanSquared: 0, landing: -10, wellDepth: -15, readyFour: 0 };

function weightsFor(style: Style): Weights {
  return { ...WEIGHTS[style], ...(style === 'sprint' && ANY_HEIGHT), onTheWay: ON_THE_WAY };
}

/** Grades a placement by the value that it loses against the best one. */
export function reviewPlacement(situation: Situation, played: Placement): Verdict {
  const geometry = GEOMETRY[situation.rules];
  const style = styleOf(situation);
  const search = new Search(situation, BUDGET, weightsFor(style));
  const move = moveOf(geometry, played);
  const [favourite] = search.rank(search.firstMoves());
  if (!favourite || favourite.move === move) return { grade: 'best', loss: 0, best: played, reasons: [] };

  // A beam soon drops a move that only pays later, such as a T-spin set-up, so each of the two gets a beam of its own.
  const [mine] = search.rank([move]) as [Line];
  const [rival] = search.rank([favourite.move]) as [Line];
  const loss = Math.min(Math.max((rival.value - mine.value) / MISTAKE[style], 0), MAX_LOSS);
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
