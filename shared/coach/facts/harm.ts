// What a placement did that anyone can see, and that a plain alternative avoided. None of it needs a search.
import { cellsOf } from '../../engine/piece';
import type { Step } from '../../engine/play';
import type { Point } from '../../rules/ruleset';
import type { Context, Sequel } from '../context';
import { profileIn, profileLeftBy } from '../profile';
import { spinsPay } from '../standards';
import { HARM, WITHIN } from '../tuning';
import type { Finding } from '../verdict';
import { isPayoff } from './chance';
import { choiceIn } from './choices';
import { coveredBy, fateOf, nextGarbageHole } from './cover';
import { buriedBy } from './set-up';

export interface Harm extends Finding {
  /** People also do this on purpose. */
  readonly isDoubtful?: boolean;
  isAvoidedBy(other: Step): boolean;
}

function topsOut(step: Step, { continuation }: Context): Harm | undefined {
  // Another game's garbage may have waited a moment longer than ours would.
  if (!step.topsOut || continuation.length > 0) return undefined;
  const cells = cellsOf(step.before.rules, step.lock.piece);
  return { reason: { type: 'topsOut' }, cells, isAvoidedBy: (other) => !other.topsOut };
}

/** Whether an overhang of one cell may have a purpose for all that can be seen: in a first bag, or with a pay-off close behind. */
function mayBeMeant({ before }: Step, continuation: readonly Sequel[]): boolean {
  const cells = before.board.join('').replaceAll('.', '').length;
  const isOpening = cells < HARM.openingCells && cells % 4 === 0 && !before.board.join().includes('X');
  return isOpening || continuation.slice(0, WITHIN.payoff).some(isPayoff);
}

function buries(step: Step, { continuation }: Context): Harm | undefined {
  const cells = buriedBy(step, continuation);
  if (cells.length <= (step.lock.lines > 0 ? HARM.earnedByClear : 0)) return undefined;
  const covered = coveredBy(step).length;
  const isDoubtful = step.before.goal === 'attack' && covered < HARM.blunderCells;
  if (isDoubtful && covered === 1 && mayBeMeant(step, continuation)) return undefined;
  const isAvoidedBy = (other: Step): boolean => 2 * coveredBy(other).length < covered;
  return { reason: { type: 'buries', cells: cells.length }, cells, isDoubtful, isAvoidedBy };
}

/** It thickens the lid over the next garbage hole. In a match, people do that to build an attack. */
function blocksDig(step: Step, { continuation }: Context): Harm | undefined {
  const { board, rules, goal } = step.before;
  const hole = nextGarbageHole(board);
  if (!hole || goal !== 'dig') return undefined;
  const [x, y] = hole;
  const lid = board.slice(0, -1 - y).filter((letters) => letters[x] !== '.').length;
  const addedBy = ({ lock }: Step): Point[] =>
    cellsOf(rules, lock.piece).filter((cell) => cell[0] === x && !lock.rows.includes(cell[1]));
  const cells = addedBy(step);
  if (lid === 0 || lid > HARM.lid.thin || cells.length < HARM.lid.added || step.lock.lines > 0) return undefined;
  if (fateOf(hole, step, continuation.slice(0, WITHIN.dig))) return undefined;
  const isAvoidedBy = (other: Step): boolean => addedBy(other).length === 0 && coveredBy(other).length === 0;
  return { reason: { type: 'blocksDig', cells: cells.length }, cells, isDoubtful: true, isAvoidedBy };
}

function spoilsSpin(step: Step): Harm | undefined {
  const { slotLines, slotCells: cells } = profileIn(step.before);
  const isAvoidedBy = (other: Step): boolean => other.lock.spin !== 'none' || profileLeftBy(other).slotLines >= 1;
  if (!spinsPay(step.before) || slotLines < 2 || step.lock.lines > 0 || isAvoidedBy(step)) return undefined;
  return { reason: { type: 'spoilsSpin' }, cells, isAvoidedBy };
}

const FINDERS = [topsOut, buries, spoilsSpin, blocksDig];

export const mayHarm = (step: Step, context: Context): boolean => FINDERS.some((find) => find(step, context));

export function harmIn(step: Step, context: Context): Harm | undefined {
  return FINDERS.map((find) => find(step, context)).find((harm) => harm && choiceIn(step.before, harm.isAvoidedBy));
}
