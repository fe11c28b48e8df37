// For scripts that were written against a release. The coach is in `shared/coach`.

import { judge } from '../coach/judge';
import { lines } from '../coach/lines';
import type { Verdict } from '../coach/verdict';
import { gradeOf, MAX_LOSS, THRESHOLDS } from '../coach/verdict';
import type { Placement } from '../engine/piece';
import { type AnySituation, withRuleset } from './situation';

export function advise(situation: AnySituation): Placement[] {
  return lines(withRuleset(situation), 1)[0]?.placements ?? [];
}

export function reviewPlacement(situation: AnySituation, played: Placement, atMost = MAX_LOSS): Verdict {
  const verdict = judge(withRuleset(situation), played);
  if (verdict.loss <= atMost) return verdict;
  return {
    ...verdict,
    loss: atMost,
    grade: gradeOf(atMost),
    ...(atMost < THRESHOLDS.inaccuracy && { reasons: [], marks: [] }),
  };
}
