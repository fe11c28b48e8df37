import { placementKey } from '../bot/path';
import { routeOf } from '../bot/reach';
import { perfectClearWithin } from '../bot/reachable-clear';
import type { Placement } from '../engine/piece';
import { play, playLine } from '../engine/play';
import type { Situation } from '../engine/situation';
import { SKILLS } from '../engine/situation';
import { bookLines } from '../openers/book';
import { Planner } from './planner';
import { type Standard, spinsPay, standardsFor } from './standards';
import { FINISHING_WEIGHTS, LOSS, SEARCH } from './tuning';

/** The best line, and the one from the played placement on. That is empty if it is the best. */
export interface Comparison {
  readonly loss: number;
  readonly line: readonly Placement[];
  readonly followUp: readonly Placement[];
}

export const plannerFor = (situation: Situation): Planner => new Planner(situation, standardsFor(situation)[0].weights);

/** A line, and the best play with what is then left in view. */
export function carriedOn(situation: Situation, start: Placement[]): Placement[] {
  const after = playLine(situation, start).at(-1)?.after;
  if (!after?.queue || after.linesLeft === 0) return start;
  return [...start, ...(plannerFor(after).best()?.line ?? [])];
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
    const line = new Planner(situation, FINISHING_WEIGHTS, depth).best()?.line ?? [];
    if (playLine(situation, line).at(-1)?.after.linesLeft === 0) return line;
  }
  return null;
}

/** How the book goes on, once the player is plainly building one of its openers. */
function bookLineIn(situation: Situation): Placement[] | null {
  const own = situation.board.join('').replace(/[.X#]/g, '').length;
  if (own < SEARCH.openerCells && !situation.backToBack) return null;
  for (const { placements } of bookLines(situation))
    if (playLine(situation, placements).every(({ before, placement }) => routeOf(before, placement))) return placements;
  return null;
}

/** A perfect clear with the pieces in view, if one pays in this mode and the player can make it. */
export function perfectClearIn(situation: Situation): Placement[] | null {
  const { incoming, board } = situation;
  return spinsPay(situation) && incoming === 0 ? perfectClearWithin(situation, board.length + 4) : null;
}

function compare(situation: Situation, played: Placement, { weights, mistake }: Standard): Comparison {
  const planner = new Planner(situation, weights);
  const favourite = planner.best();
  const [first] = favourite?.line ?? [];
  // Where every placement ends the game, none is a fault.
  if (!favourite || !first || play(situation, first).topsOut) return { loss: 0, line: [played], followUp: [] };
  if (placementKey(situation.rules, first) === placementKey(situation.rules, played))
    return { loss: 0, line: favourite.line, followUp: [] };
  const seen = planner.runnerUp(played);
  const keptUp = seen && (favourite.value - seen.value) / mistake < SEARCH.close;
  const [mine, rival] = keptUp ? [seen, favourite] : [planner.after(played), planner.after(first)];
  const loss = (rival.value - mine.value) / mistake;
  return loss > 0 ? { loss, line: rival.line, followUp: mine.line } : { loss: 0, line: mine.line, followUp: [] };
}

/** Sets the best line that starts with a placement against the best of all. */
export function lineThrough(situation: Situation, played: Placement): Comparison {
  const { after } = play(situation, played);
  const finish = finishOf(situation);
  const sure = finish ?? perfectClearIn(situation);
  const kept = sure && (finish ? finishOf(after) : perfectClearIn(after));
  if (kept) {
    const line = carriedOn(situation, [played, ...kept]);
    const isLater = finish && 1 + kept.length > finish.length;
    return isLater ? { loss: LOSS.inaccuracy, line: finish, followUp: line } : { loss: 0, line, followUp: [] };
  }
  const [standard, other] = standardsFor(situation);
  const compared = compare(situation, played, standard);
  const isDoubted = compared.loss >= LOSS.inaccuracy;
  const loss = other && isDoubted ? Math.min(compared.loss, compare(situation, played, other).loss) : compared.loss;
  const line = sure ?? (isDoubted ? bookLineIn(situation) : null);
  if (!line) return { ...compared, loss };
  const followUp = compared.loss > 0 ? compared.followUp : compared.line;
  return { loss: Math.max(loss, sure ? LOSS.inaccuracy : 0), line: carriedOn(situation, line), followUp };
}

/** The line that is graded best. With `skills`, the best that they allow. */
export function bestLine(situation: Situation, planner = plannerFor(situation)): Placement[] {
  const favourite = planner.best()?.line ?? [];
  const knowsAll = SKILLS.every((skill) => situation.skills?.[skill] !== false);
  const sure = finishOf(situation) ?? (knowsAll ? (perfectClearIn(situation) ?? bookLineIn(situation)) : null);
  return sure ? carriedOn(situation, sure) : favourite;
}
