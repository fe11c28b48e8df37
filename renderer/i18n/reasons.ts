import type { Reason } from '../../shared/coach/verdict';
import { t } from '.';
import { openerName } from './names';

export function sentenceOf(reason: Reason): string {
  const named = 'opener' in reason ? { ...reason, opener: openerName(reason.opener) } : reason;
  return (t().reasons[reason.type] as (reason: Reason) => string)(named);
}
