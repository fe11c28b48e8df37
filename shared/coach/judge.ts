import type { Placement } from '../engine/piece';
import type { Situation } from '../engine/situation';
import { lineThrough } from './lines';
import { findingsOf } from './reasons';
import type { Verdict } from './verdict';
import { gradeOf, MAX_LOSS, THRESHOLDS } from './verdict';

/** Grades a placement by the value that it loses against the best one. Hindsight may know that it lost no more than `atMost`. */
export function judge(situation: Situation, played: Placement, atMost = MAX_LOSS): Verdict {
  const { line, followUp, ...compared } = lineThrough(situation, played, atMost);
  const loss = Math.min(compared.loss, atMost);
  const findings = loss >= THRESHOLDS.inaccuracy ? findingsOf(situation, followUp, line) : [];
  const best = loss > 0 ? (line[0] as Placement) : played;
  const [reasons, marks] = [findings.map(({ reason }) => reason), findings.map(({ mark }) => mark)];
  return { grade: gradeOf(loss), loss, best, reasons, marks, line, followUp };
}
