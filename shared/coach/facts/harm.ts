// What a placement did that anyone can see, and that a plain alternative avoided. None of it needs a search.
import { cellsOf } from '../../engine/piece';
import type { Step } from '../../engine/play';
import type { Point } from '../../rules/ruleset';
import type { Context } from '../context';
import { profileIn, profileLeftBy } from '../profile';
import { isHigh, spinsPay } from '../standards';
import { HARM, WITHIN } from '../tuning';
import type { Finding } from '../verdict';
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

function buries(step: Step, { continuation }: Context): Harm | undefined {
  const cells = buriedBy(step, continuation);
  // A clear often leaves a small cover behind, and earns it. A high stack can afford less.
  const earned = step.lock.lines === 0 ? 0 : HARM.blunderCells - (isHigh(step.before) ? 2 : 1);
  if (cells.length <= earned) return undefined;
  const isAvoidedBy = (other: Step): boolean => 2 * coveredBy(other).length < cells.length;
  const isDoubtful = step.before.goal === 'attack' && cells.length < HARM.blunderCells;
  return { reason: { type: 'buries', cells: cells.length }, cells, isDoubtful, isAvoidedBy };
}

/** It thickens the lid over the next garbage hole. */
function blocksDig(step: Step, { continuation }: Context): Harm | undefined {
  const { board, rules } = step.before;
  const hole = nextGarbageHole(board);
  if (!hole) return undefined;
  const [x, y] = hole;
  const lid = board.slice(0, -1 - y).filter((letters) => letters[x] !== '.').length;
  const addedBy = ({ lock }: Step): Point[] =>
    cellsOf(rules, lock.piece).filter((cell) => cell[0] === x && !lock.rows.includes(cell[1]));
  const cells = addedBy(step);
  if (lid === 0 || lid > HARM.lid.thin || cells.length < HARM.lid.added || step.lock.lines > 0) return undefined;
  if (fateOf(hole, step, continuation.slice(0, WITHIN.dig), spinsPay(step.before))) return undefined;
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
