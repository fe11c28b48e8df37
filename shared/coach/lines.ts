import { placementKey } from '../bot/path';
import type { Placement } from '../engine/piece';
import { play, playLine } from '../engine/play';
import type { Situation } from '../engine/situation';
import { type Plan, Planner, perfectClearAfter, perfectClearIn } from './planner';
import { extraHoles } from './reasons';
import { type Standard, standardsFor } from './standards';
import { MAX_LOSS, THRESHOLDS } from './verdict';

/** The search counts on mending a hole with just the pieces in view, so each covered cell costs this much more. */
const LOSS_PER_HOLE = 0.2;
const CLOSE = 0.25;
/** A perfect clear of more pieces than this is hard to see, so missing it is only an inaccuracy. */
const PLAIN_TO_SEE = 4;

/** Play for the pieces in view, and the value that it loses against the best, in the unit of the grades. */
export interface Line {
  readonly placements: Placement[];
  readonly loss: number;
}

/** The best line, and the one from the played placement on. That is empty if it is the best. */
export interface Comparison {
  readonly loss: number;
  readonly line: Placement[];
  readonly followUp: Placement[];
}

/** A perfect clear, and the best start on the empty well with what is then left in view. */
function carriedOn(situation: Situation, clear: Placement[], { weights }: Standard): Placement[] {
  const after = playLine(situation, clear).at(-1)?.after;
  return after?.queue ? [...clear, ...(new Planner(after, weights).best()?.line ?? [])] : clear;
}

function compare(situation: Situation, played: Placement, { weights, mistake }: Standard): Comparison {
  const { rules } = situation;
  const planner = new Planner(situation, weights);
  const favourite: Plan | null = planner.best();
  const [first] = favourite?.line ?? [];
  // Where every placement ends the game, none is a fault.
  if (!favourite || !first || play(situation, first).topsOut) return { loss: 0, line: [played], followUp: [] };
  if (placementKey(rules, first) === placementKey(rules, played))
    return { loss: 0, line: favourite.line, followUp: [] };

  // A placement that kept up in the shared beam is good, and needs no closer look.
  const seen = planner.runnerUp(played);
  const keptUp = seen && (favourite.value - seen.value) / mistake < CLOSE;
  const [mine, rival] = keptUp ? [seen, favourite] : [planner.after(played), planner.after(first)];
  const lost = (rival.value - mine.value) / mistake;
  if (lost <= 0) return { loss: 0, line: mine.line, followUp: [] };
  const holes = keptUp ? 0 : extraHoles(play(situation, played), play(situation, first));
  return { loss: lost + Math.min(lost, LOSS_PER_HOLE * holes), line: rival.line, followUp: mine.line };
}

/** Sets the best line that starts with a placement against the best of all. */
export function lineThrough(situation: Situation, played: Placement, excusedAbove = MAX_LOSS): Comparison {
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

/** The best `count` lines, best first, each with another first placement. The first of them is graded best. */
export function lines(situation: Situation, count: number): Line[] {
  const [standard] = standardsFor(situation);
  const planner = new Planner(situation, standard.weights);
  const clear = perfectClearIn(situation);
  const favourite = planner.best()?.line;
  const placements = clear ? carriedOn(situation, clear, standard) : favourite;
  if (!placements?.[0]) return [];
  const found: Line[] = [{ placements, loss: 0 }];
  const best = placementKey(situation.rules, placements[0]);
  for (const first of count > 1 ? planner.candidates() : []) {
    if (placementKey(situation.rules, first) === best) continue;
    const { loss, line, followUp } = lineThrough(situation, first);
    if (found.push({ placements: followUp.length > 0 ? followUp : line, loss }) === count) break;
  }
  return found.sort((a, b) => a.loss - b.loss);
}
