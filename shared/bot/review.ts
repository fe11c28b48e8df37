import { stepOf, stepsOf } from './line';
import { placementKey } from './path';
import { type Plan, Planner, perfectClearAfter, perfectClearIn } from './planner';
import { extraHoles, findingsOf } from './reasons';
import { GEOMETRY } from './shapes';
import type { Placement, Situation } from './situation';
import { type Standard, standardsFor } from './standards';
import { gradeOf, MAX_LOSS, THRESHOLDS, type Verdict } from './verdict';

/** The search counts on mending a hole with just the pieces in view, so each covered cell costs this much more. */
const LOSS_PER_HOLE = 0.2;
const CLOSE = 0.25;
/** A perfect clear of more pieces than this is hard to see, so missing it is only an inaccuracy. */
const PLAIN_TO_SEE = 4;

interface Comparison {
  readonly loss: number;
  readonly line: Placement[];
  readonly followUp: Placement[];
}

/** A perfect clear, and the best start on the empty well with what is then left in view. */
function carriedOn(situation: Situation, clear: Placement[], { weights }: Standard): Placement[] {
  const after = stepsOf(situation, clear).at(-1)?.after;
  return after?.queue ? [...clear, ...(new Planner(after, weights).best()?.line ?? [])] : clear;
}

function compare(situation: Situation, played: Placement, { weights, mistake }: Standard): Comparison {
  const { rules } = GEOMETRY[situation.rules];
  const planner = new Planner(situation, weights);
  const favourite: Plan | null = planner.best();
  const [first] = favourite?.line ?? [];
  // Where every placement ends the game, none is a fault.
  if (!favourite || !first || stepOf(situation, first).topsOut) return { loss: 0, line: [played], followUp: [] };
  if (placementKey(rules, first) === placementKey(rules, played))
    return { loss: 0, line: favourite.line, followUp: [] };

  // A placement that kept up in the shared beam is good, and needs no closer look.
  const seen = planner.runnerUp(played);
  const keptUp = seen && (favourite.value - seen.value) / mistake < CLOSE;
  const [mine, rival] = keptUp ? [seen, favourite] : [planner.after(played), planner.after(first)];
  const lost = (rival.value - mine.value) / mistake;
  if (lost <= 0) return { loss: 0, line: mine.line, followUp: [] };
  const holes = keptUp ? 0 : extraHoles(stepOf(situation, played), stepOf(situation, first));
  return { loss: lost + Math.min(lost, LOSS_PER_HOLE * holes), line: rival.line, followUp: mine.line };
}

function judge(situation: Situation, played: Placement, excusedAbove: number): Comparison {
  const [standard, ...others] = standardsFor(situation);
  const clear = perfectClearIn(situation);
  const kept = clear && perfectClearAfter(situation, played);
  if (kept) return { loss: 0, line: carriedOn(situation, kept, standard), followUp: [] };

  const comparison = compare(situation, played, standard);
  let { loss } = comparison;
  for (const other of others)
    if (Math.min(loss, excusedAbove) >= THRESHOLDS.inaccuracy)
      loss = Math.min(loss, Math.max(THRESHOLDS.good, compare(situation, played, other).loss));
  if (!clear) return { ...comparison, loss };
  return {
    loss: Math.max(loss, THRESHOLDS[clear.length <= PLAIN_TO_SEE ? 'mistake' : 'inaccuracy']),
    line: carriedOn(situation, clear, standard),
    followUp: comparison.loss > 0 ? comparison.followUp : comparison.line,
  };
}

/** The best play for the pieces in view; empty if there is none. `reviewPlacement` grades its first placement best. */
export function advise(situation: Situation): Placement[] {
  const [standard] = standardsFor(situation);
  const clear = perfectClearIn(situation);
  return clear ? carriedOn(situation, clear, standard) : (new Planner(situation, standard.weights).best()?.line ?? []);
}

/** Grades a placement by the value that it loses against the best one. Hindsight may know that it lost no more than `atMost`. */
export function reviewPlacement(situation: Situation, played: Placement, atMost = MAX_LOSS): Verdict {
  const { line, followUp, ...judged } = judge(situation, played, atMost);
  const loss = Math.min(judged.loss, atMost);
  const findings = loss >= THRESHOLDS.inaccuracy ? findingsOf(situation, followUp, line) : [];
  const best = loss > 0 ? (line[0] as Placement) : played;
  return { grade: gradeOf(loss), loss, best, reasons: findings.map(({ reason }) => reason), line, followUp };
}
