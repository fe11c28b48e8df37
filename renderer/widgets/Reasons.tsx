import type { VNode } from 'preact';
import type { Reason } from '../../shared/bot/verdict';
import { t } from '../i18n';

export function sentenceOf(reason: Reason): string {
  return (t().reasons[reason.type] as (reason: Reason) => string)(reason);
}

export function Reasons({ reasons }: { reasons: readonly Reason[] }): VNode | null {
  return reasons.length === 0 ? null : (
    <ul class="reasons">
      {reasons.map((reason) => (
        <li key={reason.type}>{sentenceOf(reason)}</li>
      ))}
    </ul>
  );
}
