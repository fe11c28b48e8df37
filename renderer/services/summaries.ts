import type { ReviewSummary } from '../../shared/coach/report/summary-format';
import type { Platform } from './platform';

/** Of the games that have been reviewed, by `reviewKeyOf`. They are a cache, so nothing may be decided by which are there. */
export type Summaries = Readonly<Record<string, ReviewSummary>>;

export async function loadSummaries({ bridge }: Platform): Promise<Summaries> {
  return JSON.parse(await bridge.listReviews()) as Summaries;
}
