import type { VNode } from 'preact';
import { type ShownLine, TwoLines } from '../../game/TwoLines';
import { t } from '../../i18n';
import { FOR_MOUSE, Key } from '../../widgets/Hints';
import type { ReviewController } from './review-controller';

export const FOLLOW_UP_KEYS = ['Slash', 'Pad6'];

/** The player's line and the better one. */
export function Lines({ controller }: { controller: ReviewController }): VNode | null {
  const { review } = t();
  const { player, grading, showsFollowUp } = controller;
  const situation = grading.record.turns[controller.selected.value]?.situation;
  if (!situation || controller.turns.value.length === 0) return null;
  const verdict = controller.verdict.value;
  const mark = verdict?.mark;
  const yours: ShownLine = {
    name: 'yours',
    title: review.yours,
    steps: controller.yours.value,
    mark: mark?.side === 'yours' ? mark : undefined,
    extra: Boolean(verdict?.followUp.length) && (
      <button type="button" {...FOR_MOUSE} onClick={() => controller.toggleFollowUp()}>
        {showsFollowUp.value ? review.thenBest : review.asPlayed}
        <Key controls={FOLLOW_UP_KEYS} />
      </button>
    ),
  };
  const better: ShownLine = {
    name: 'better',
    steps: controller.better.value,
    mark: mark?.side === 'better' ? mark : undefined,
    title: verdict?.reasons.length || (verdict?.loss && !controller.payoff) ? review.better : review.coachs,
  };
  return (
    <TwoLines
      situation={situation}
      lines={[yours, better]}
      player={player}
      note={controller.rowsMet > 0 ? t().rematch.met(controller.rowsMet) : undefined}
    />
  );
}
