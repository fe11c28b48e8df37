import { placementKey } from '../bot/path';
import { routeOf } from '../bot/reach';
import type { Placement } from '../engine/piece';
import { play, playLine } from '../engine/play';
import type { Situation } from '../engine/situation';
import { SKILLS } from '../engine/situation';
import { bookLines } from '../openers/book';
import { type Plan, Planner, perfectClearAfter, perfectClearIn } from './planner';
import { extraHoles } from './reasons';
import { FINISHING, type Standard, standardsFor, tidyStandard } from './standards';
import { THRESHOLDS } from './verdict';

/** The search counts on mending a hole with just the pieces in view, so each covered cell costs this much more. */
const LOSS_PER_HOLE = 0.2;
const CLOSE = 0.25;
/** For each piece more that a race then takes. */
const LOSS_PER_PIECE = THRESHOLDS.inaccuracy;
/** With fewer cells on the board, any stack is the start of some opener. */
const OPENER_CELLS = 16;

/** Play for the pieces in view, and the value that it loses against the best, in the unit of the grades. */
export interface Line {
  readonly placements: Placement[];
  readonly loss: number;
}

/** The best line, and the one from the played placement on. That is empty if it is the best. */
export interface Comparison {
  readonly loss: number;
  readonly line: readonly Placement[];
  readonly followUp: readonly Placement[];
}

/** A line, and the best play with what is then left in view. */
function carriedOn(situation: Situation, start: Placement[]): Placement[] {
  const after = playLine(situation, start).at(-1)?.after;
  if (!after?.queue || after.linesLeft === 0) return start;
  return [...start, ...(new Planner(after, standardsFor(after)[0].weights).best()?.line ?? [])];
}

/** The fewest pieces in view that end a race; null if they cannot. */
function finishOf(situation: Situation): Placement[] | null {
  const { linesLeft = Infinity, board, queue } = situation;
  if (linesLeft === 0) return [];
  const cells = board.slice(-linesLeft).join('').replaceAll('.', '').length;
  for (
    let depth = Math.max(1, Math.ceil((situation.rules.width * linesLeft - cells) / 4) - 2);
    depth <= queue.length;
    depth++
  ) {
    const line = new Planner(situation, FINISHING, depth).best()?.line ?? [];
    if (playLine(situation, line).at(-1)?.after.linesLeft === 0) return line;
  }
  return null;
}

/** How the book goes on, once the player is plainly building one of its openers. */
function bookLineIn(situation: Situation): Placement[] | null {
  const own = situation.board.join('').replace(/[.X#]/g, '').length;
  if (own < OPENER_CELLS && !situation.backToBack) return null;
  for (const { placements } of bookLines(situation))
    if (playLine(situation, placements).every(({ before, placement }) => routeOf(before, placement))) return placements;
  return null;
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
export function lineThrough(situation: Situation, played: Placement): Comparison {
  const [standard, ...others] = standardsFor(situation);
  const finish = finishOf(situation);
  const ownFinish = finish && finishOf(play(situation, played).after);
  if (finish && ownFinish) {
    const [line, extra] = [[played, ...ownFinish], 1 + ownFinish.length - finish.length];
    return extra > 0 ? { loss: LOSS_PER_PIECE * extra, line: finish, followUp: line } : { loss: 0, line, followUp: [] };
  }
  const clear = perfectClearIn(situation);
  const kept = clear && perfectClearAfter(situation, played);
  if (kept) return { loss: 0, line: carriedOn(situation, kept), followUp: [] };

  const comparison = compare(situation, played, standard);
  let { loss } = comparison;
  for (const other of others)
    if (loss >= THRESHOLDS.inaccuracy)
      loss = Math.min(loss, Math.max(THRESHOLDS.good, compare(situation, played, other).loss));
  const sure = finish ?? clear ?? (loss >= THRESHOLDS.inaccuracy ? bookLineIn(situation) : null);
  if (!sure) return { ...comparison, loss };
  return {
    loss: Math.max(loss, THRESHOLDS.inaccuracy),
    line: carriedOn(situation, sure),
    followUp: comparison.loss > 0 ? comparison.followUp : comparison.line,
  };
}

/** The best `count` lines, best first, each with another first placement. The first of them is graded best, and the others by `through`. */
export function lines(situation: Situation, count: number, through = lineThrough): Line[] {
  const { skills } = situation;
  const planner = new Planner(situation, standardsFor(situation)[0].weights);
  const favourite = planner.best()?.line;
  const knowsAll = SKILLS.every((skill) => skills?.[skill] !== false);
  const sure = finishOf(situation) ?? (knowsAll ? (perfectClearIn(situation) ?? bookLineIn(situation)) : null);
  const placements = sure ? carriedOn(situation, sure) : favourite;
  if (!placements?.[0]) return [];
  const found: Line[] = [{ placements, loss: 0 }];
  const best = placementKey(situation.rules, placements[0]);
  for (const first of count > 1 ? planner.candidates() : []) {
    if (placementKey(situation.rules, first) === best) continue;
    const { loss, line, followUp } = through(situation, first);
    const own = [...(followUp.length > 0 ? followUp : line)];
    if (
      found.push({ placements: own.length < situation.queue.length ? carriedOn(situation, own) : own, loss }) === count
    )
      break;
  }
  return found.sort((a, b) => a.loss - b.loss);
}

/** The value that the piece itself takes from the board, beside the tidiest place for it, whatever either might earn later. */
export function harmOf(situation: Situation, played: Placement): number {
  const { weights, mistake } = tidyStandard(situation);
  const planner = new Planner(situation, weights, 1);
  return ((planner.best()?.value ?? -Infinity) - planner.after(played).value) / mistake;
}
