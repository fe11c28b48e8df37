import type { ReviewSummary } from '../../shared/coach/summary';
import type { Platform } from './platform';

/** Of the games that have been reviewed, by `reviewKeyOf`. */
export type Summaries = Readonly<Record<string, ReviewSummary>>;

export async function loadSummaries({ bridge, coachVersion }: Platform): Promise<Summaries> {
  return JSON.parse(await bridge.listReviews(coachVersion)) as Summaries;
}
