import type { VNode } from 'preact';
import { type Improvement, improvementOn } from '../../shared/train/improvement';
import { t } from '../i18n';
import { useStores } from '../services/context';
import { stepName } from '../services/today';

function wordsFor(improvement: Improvement | undefined): string {
  const { today, themes } = t().train;
  if (!improvement) return today.keptGoing;
  if (improvement.type === 'rating') return today.rose(themes[improvement.theme], improvement.from, improvement.to);
  return improvement.type === 'mended' ? today.mended(improvement.count) : today.learnt(stepName(improvement.step));
}

/** The end of today's plan. */
export function DayDone({ now }: { now: Date }): VNode {
  const { today } = t().train;
  return (
    <div class="day-done">
      <b>{today.done}</b>
      <p>{wordsFor(improvementOn(now, useStores().training.value))}</p>
      <small>{today.tomorrow}</small>
    </div>
  );
}
