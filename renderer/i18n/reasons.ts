import type { Aftermath } from '../../shared/coach/report/aftermath';
import type { Reason } from '../../shared/coach/verdict';
import { t } from '.';

export function sentenceOf(reason: Reason): string {
  return (t().reasons[reason.type] as (reason: Reason) => string)(reason);
}

export function aftermathSentence({ pieces, fate }: Aftermath): string {
  const { aftermath } = t().overview;
  if (!fate) return aftermath.never(pieces);
  // How many singles, doubles, triples and quads.
  const clears = [1, 2, 3, 4].map((lines) => fate.clears.filter((each) => each === lines).length);
  return fate.by === 'tuck' || fate.clears.length === 0 ? aftermath.filled(pieces) : aftermath.opened(pieces, clears);
}
