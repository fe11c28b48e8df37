import type { ReviewSummary } from '../../shared/review/summary';
import type { Machine } from '../app/machine';

/** Of the games that this coach has reviewed, by `reviewKeyOf`. */
export type Summaries = Readonly<Record<string, ReviewSummary>>;

export async function loadSummaries({ bridge, coachVersion }: Machine): Promise<Summaries> {
  return JSON.parse(await bridge.listReviews(coachVersion)) as Summaries;
}
