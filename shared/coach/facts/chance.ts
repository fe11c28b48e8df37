// What stood ready, and is gone after the placement.
import { cellsOf, type Placement } from '../../engine/piece';
import { playLine, type Step } from '../../engine/play';
import type { Situation } from '../../engine/situation';
import type { Kind } from '../../rules/ruleset';
import { perfectClearIn } from '../lines';
import { profileIn } from '../profile';
import { spinsPay } from '../standards';
import { WITHIN } from '../tuning';
import type { Finding } from '../verdict';
import { choiceIn } from './choices';

export interface Chance extends Finding {
  /** The pieces that would have taken it. */
  readonly line: readonly Placement[];
}

export const isPayoff = ({ lock }: Pick<Step, 'lock'>): boolean =>
  lock.perfect || lock.lines === 4 || (lock.spin === 'full' && lock.lines > 1);

const isAtHand = ({ rules, queue, hold, canHold }: Situation, kind: Kind): boolean =>
  queue[0] === kind || (rules.hold && canHold && (hold ?? queue[1]) === kind);

function readySpin(situation: Situation): Step | undefined {
  if (!spinsPay(situation) || !isAtHand(situation, 'T') || profileIn(situation).slotLines < 2) return undefined;
  return choiceIn(situation, (step) => step.lock.spin === 'full' && isPayoff(step), false);
}

/** In a race a quad is worth no more than its four lines. */
function readyQuad(situation: Situation): Step | undefined {
  const mayBeReady = situation.goal !== 'sprint' && situation.goal !== 'dig' && profileIn(situation).gaps.length > 0;
  return mayBeReady && isAtHand(situation, 'I') ? choiceIn(situation, ({ lock }) => lock.lines === 4) : undefined;
}

export function chanceIn(step: Step): Chance | undefined {
  const { before, after } = step;
  if (isPayoff(step)) return undefined;
  const clear =
    before.board.length <= 4 && perfectClearIn({ ...before, queue: before.queue.slice(0, 1 + WITHIN.readyClear) });
  if (clear && !perfectClearIn(after)) {
    const { lock } = playLine(before, clear)[0] as Step;
    return {
      reason: { type: 'missedPerfectClear' },
      cells: cellsOf(before.rules, lock.piece),
      side: 'better',
      line: clear,
    };
  }
  // One that is still at hand has only been put off.
  const ready = [readySpin, readyQuad].map((find) => find(before) && !find(after) && find(before)).find(Boolean);
  if (!ready) return undefined;
  const { lines, piece } = ready.lock;
  const reason = { type: lines === 4 ? 'missedClear' : 'missedSpin', lines } as const;
  return { reason, cells: cellsOf(before.rules, piece), side: 'better', line: [ready.placement] };
}
