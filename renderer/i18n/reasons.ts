import type { Reason } from '../../shared/coach/verdict';
import { t } from '.';

export function sentenceOf(reason: Reason): string {
  return (t().reasons[reason.type] as (reason: Reason) => string)(reason);
}
