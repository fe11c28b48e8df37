import { playStyleOf, WEIGHTS, type Weights } from '../bot/weights';
import type { Situation } from '../engine/situation';
import { profileIn } from './profile';
import { HIGH_STACK, MISTAKE_VALUE, PLAIN_DEFENCE_WEIGHTS, QUAD_WEIGHTS, SPRINT_WEIGHTS } from './tuning';

/** One way to play well, by which a placement can be judged. */
export interface Standard {
  readonly weights: Weights;
  /** The search value that a mistake loses. */
  readonly mistake: number;
}

export const spinsPay = ({ goal }: Situation): boolean => goal === 'attack' || goal === 'score';

export const isHigh = ({ board, incoming, rules }: Situation): boolean =>
  board.length + incoming > HIGH_STACK * rules.visibleRows;

/** The standard by which the coach advises, and then any other that may speak for a placement. */
export function standardsFor(situation: Situation): [Standard, ...Standard[]] {
  const style = playStyleOf(situation);
  const ofMode = { weights: style === 'sprint' ? SPRINT_WEIGHTS : WEIGHTS[style], mistake: MISTAKE_VALUE[style] };
  // A T-spin double that stands ready is worth taking, whatever the player set out to do.
  const mayStack = style === 'sprint' || (spinsPay(situation) && profileIn(situation).slotLines < 2);
  const knowsNoSpins = spinsPay(situation) && situation.skills?.spin === false;
  if (!knowsNoSpins && !(situation.stacksForQuads && mayStack)) return [ofMode];
  if (style === 'defence') return [{ weights: PLAIN_DEFENCE_WEIGHTS, mistake: MISTAKE_VALUE.defence }, ofMode];
  return [{ weights: QUAD_WEIGHTS, mistake: MISTAKE_VALUE.quads }, ofMode];
}
